package vcenter

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vmware/govmomi/cns"
	cnsmethods "github.com/vmware/govmomi/cns/methods"
	cnstypes "github.com/vmware/govmomi/cns/types"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	maxVolumes = 100_000
	// trackingReads is how many disks a round asks about changed-block tracking, where CNS does not say.
	// A round that also has a watch to set up asks about fewer.
	trackingReads, firstTrackingReads = 20, 4
)

type volumeReader struct {
	service   *soap.Client
	clusterID string
	found     map[string]snapshot.CNSVolume
	// undecided holds the datastore URL of each block volume whose tracking CNS did not give.
	undecided map[string]string
}

func (r *read) readVolumes(ctx context.Context, _ struct{}) ([]snapshot.CNSVolume, error) {
	cluster := r.query.Cluster
	if cluster.Preflight || cluster.Name == "" {
		return nil, nil
	}
	// cns.NewClient would negotiate the version with no deadline. vCenter's own API version is one that CNS knows.
	v := volumeReader{service: r.session.client.NewServiceClient(cns.Path, cns.Namespace), clusterID: cluster.Name,
		found: map[string]snapshot.CNSVolume{}, undecided: map[string]string{}}
	v.service.Version = r.result.Product.APIVersion
	r.session.transport.carry(v.service)

	if err := v.query(ctx, cnstypes.CnsQueryFilter{ContainerClusterIds: []string{cluster.Name}}); err != nil {
		return nil, err
	}
	// A statically provisioned volume may be registered under another cluster's id.
	var elsewhere []cnstypes.CnsVolumeId
	for _, volume := range cluster.Volumes.Value {
		if _, ok := v.found[volume.Handle]; !ok && volume.Handle != "" && volume.Claim != "" {
			elsewhere = append(elsewhere, cnstypes.CnsVolumeId{Id: volume.Handle})
		}
	}
	for batch := range slices.Chunk(elsewhere, pageSize) {
		if err := v.query(ctx, cnstypes.CnsQueryFilter{VolumeIds: batch}); err != nil {
			return nil, err
		}
	}

	r.tracking.refresh(ctx, r, v.undecided)
	volumes := slices.SortedFunc(maps.Values(v.found), func(a, b snapshot.CNSVolume) int { return strings.Compare(a.ID, b.ID) })
	for i, volume := range volumes {
		if enabled, ok := r.tracking.enabled[volume.ID]; ok {
			volumes[i].ChangeTracking = &enabled
		} else if _, asked := v.undecided[volume.ID]; asked {
			volumes[i].TrackingProblem = r.tracking.refusal
		}
	}
	return volumes, nil
}

func (v volumeReader) query(ctx context.Context, filter cnstypes.CnsQueryFilter) error {
	for filter.Cursor = (&cnstypes.CnsCursor{Limit: pageSize}); ; {
		response, err := cnsmethods.CnsQueryVolume(ctx, v.service, &cnstypes.CnsQueryVolume{This: cns.CnsVolumeManagerInstance, Filter: &filter})
		if err != nil {
			return err
		}
		for _, volume := range response.Returnval.Volumes {
			v.add(volume)
		}
		// The answer's cursor is where the next page starts.
		next := response.Returnval.Cursor
		if next.TotalRecords > maxVolumes {
			return fmt.Errorf("the cluster has more than %d volumes, which is %w", maxVolumes, errLimit)
		}
		if next.Offset >= next.TotalRecords {
			return nil
		}
		if next.Offset <= filter.Cursor.Offset {
			return fmt.Errorf("the list of volumes stopped at %d of %d", next.Offset, next.TotalRecords)
		}
		filter.Cursor = &cnstypes.CnsCursor{Offset: next.Offset, Limit: pageSize}
	}
}

func (v volumeReader) add(volume cnstypes.CnsVolume) {
	metadata := volume.Metadata
	kept := snapshot.CNSVolume{ID: volume.VolumeId.Id, Name: volume.Name,
		Ours: slices.ContainsFunc(append(metadata.ContainerClusterArray, metadata.ContainerCluster),
			func(c cnstypes.CnsContainerCluster) bool { return c.ClusterId == v.clusterID })}
	for _, base := range metadata.EntityMetadata {
		if entity, ok := base.(*cnstypes.CnsKubernetesEntityMetadata); ok && entity.EntityType == string(cnstypes.CnsKubernetesEntityTypePV) {
			kept.PersistentVolume = entity.EntityName
		}
	}
	switch {
	case volume.VolumeType == string(cnstypes.CnsVolumeTypeFile):
	case volume.ChangedBlockTracking == cnstypes.CnsVolumeCBTStatusEnabled, volume.ChangedBlockTracking == cnstypes.CnsVolumeCBTStatusDisabled:
		kept.ChangeTracking = ptr.To(volume.ChangedBlockTracking == cnstypes.CnsVolumeCBTStatusEnabled)
	default:
		v.undecided[kept.ID] = volume.DatastoreUrl
	}
	v.found[kept.ID] = kept
}

// trackingCache remembers disks' changed-block tracking across rounds. Older vCenters give it only disk by disk,
// so each round reads a few, taking them in turn.
type trackingCache struct {
	enabled map[string]bool
	last    string
	// refusal is set if the last round was not allowed to read a disk.
	refusal *snapshot.Problem
}

func (c *trackingCache) refresh(ctx context.Context, r *read, datastoreURLs map[string]string) {
	if c.enabled == nil {
		c.enabled = map[string]bool{}
	}
	maps.DeleteFunc(c.enabled, func(id string, _ bool) bool { _, ok := datastoreURLs[id]; return !ok })
	c.refusal = nil
	manager := r.session.client.ServiceContent.VStorageObjectManager
	disks := slices.Sorted(maps.Keys(datastoreURLs))
	start, _ := slices.BinarySearch(disks, c.last+"\x00")
	reads := trackingReads
	if r.startsWatch {
		reads = firstTrackingReads
	}
	for i := range min(len(disks), reads) {
		c.last = disks[(start+i)%len(disks)]
		datastores := r.tree.where(func(d ref) bool { return d.Type == kindDatastore && r.tree.urls[d] == datastoreURLs[c.last] })
		if manager == nil || len(datastores) == 0 {
			continue
		}
		// A disk that cannot be read stays undecided, and the check says how many are.
		if disk, err := methods.RetrieveVStorageObject(ctx, r.session.client, &types.RetrieveVStorageObject{
			This: *manager, Id: types.ID{Id: c.last}, Datastore: refOf(datastores[0])}); err == nil {
			c.enabled[c.last] = ptr.Deref(disk.Returnval.Config.ChangedBlockTrackingEnabled, false)
		} else if p := r.endpoint.problem(err); p.Reason == snapshot.ReasonNoPermission {
			c.refusal = p
		}
	}
}
