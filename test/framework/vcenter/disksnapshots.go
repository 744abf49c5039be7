package vcenter

import (
	"fmt"
	"time"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// RetrieveSnapshotInfo lists a disk's snapshots, each a day older than the one before.
func (o *overrides) RetrieveSnapshotInfo(request *types.RetrieveSnapshotInfo) soap.HasFault {
	disk, ok := o.v.disks[request.Id.Id]
	if !ok || disk.Gone || disk.datastore != request.Datastore {
		return refuse(&types.NotFound{})
	}
	response := &types.RetrieveSnapshotInfoResponse{}
	for i := range disk.Snapshots {
		name := fmt.Sprint("backup-", i)
		response.Returnval.Snapshots = append(response.Returnval.Snapshots, types.VStorageObjectSnapshotInfoVStorageObjectSnapshot{
			Id: &types.ID{Id: uuidOf(disk.ID, name)}, Description: name, CreateTime: time.Now().AddDate(0, 0, -i)})
	}
	return &methods.RetrieveSnapshotInfoBody{Res: response}
}
