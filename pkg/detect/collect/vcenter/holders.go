package vcenter

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// holderBatch is how many disks one request asks about. vCenter looks each up on a host.
const holderBatch = 100

// readHolders returns the VMs that have the disks of stuck attachments. It asks only about those that are on no node's VM.
func (s *services) readHolders(ctx context.Context, query Query, nodes []foundVM) map[string]snapshot.Section[[]ref] {
	stuck := query.stuckVolumes()
	if len(stuck) == 0 {
		s.holders = memo[[]storedDisk, map[string]snapshot.Section[[]ref]]{}
		return nil
	}
	onNodes := map[string][]ref{}
	for _, node := range nodes {
		for _, disk := range node.vm.devices.disks {
			onNodes[disk.ID] = append(onNodes[disk.ID], node.self)
		}
	}
	holders := map[string]snapshot.Section[[]ref]{}
	var elsewhere []storedDisk
	for id, volume := range s.records.volumes(query.Cluster) {
		r := s.records.byID[id]
		switch datastore, visible := s.byURL[r.datastoreURL]; {
		case !stuck.Has(volume.Name) || r.file:
		case len(onNodes[id]) > 0:
			holders[id] = snapshot.Section[[]ref]{Value: onNodes[id]}
		case visible:
			elsewhere = append(elsewhere, storedDisk{id: id, datastore: datastore})
		case r.datastoreURL != "":
			holders[id] = snapshot.Section[[]ref]{Problem: unreadable()}
		}
	}
	slices.SortFunc(elsewhere, func(a, b storedDisk) int { return strings.Compare(a.id, b.id) })
	answer := s.holders.ask(ctx, s, elsewhere, s.askHolders)
	for _, disk := range elsewhere {
		vms, answered := answer.Value[disk.id]
		if !answered {
			vms.Problem = cmp.Or(answer.Problem, &snapshot.Problem{Reason: snapshot.ReasonFault, Message: "vCenter left the disk out of its answer"})
		}
		holders[disk.id] = vms
	}
	return holders
}

func (s *services) askHolders(ctx context.Context, disks []storedDisk) (map[string]snapshot.Section[[]ref], error) {
	client, holders := s.session.client, map[string]snapshot.Section[[]ref]{}
	for batch := range slices.Chunk(disks, holderBatch) {
		if client.ServiceContent.VStorageObjectManager == nil {
			return nil, errNoDiskManager
		}
		request := &types.RetrieveVStorageObjectAssociations{This: *client.ServiceContent.VStorageObjectManager}
		for _, disk := range batch {
			request.Ids = append(request.Ids, types.RetrieveVStorageObjSpec{Id: types.ID{Id: disk.id}, Datastore: disk.datastore})
		}
		response, err := methods.RetrieveVStorageObjectAssociations(ctx, client, request)
		if err != nil {
			return nil, err
		}
		for _, disk := range response.Returnval {
			var vms snapshot.Section[[]ref]
			for _, association := range disk.VmDiskAssociations {
				vms.Value = append(vms.Value, ref{Type: kindVM, Value: association.VmId})
			}
			if disk.Fault != nil && disk.Fault.Fault != nil {
				vms.Problem = s.problem(soap.WrapVimFault(disk.Fault.Fault))
			}
			holders[disk.Id.Id] = vms
		}
	}
	return holders, nil
}
