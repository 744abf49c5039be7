package vcenter

import (
	"maps"
	"path"
	"slices"
	"strings"

	cnsmethods "github.com/vmware/govmomi/cns/methods"
	cnstypes "github.com/vmware/govmomi/cns/types"
	pbmmethods "github.com/vmware/govmomi/pbm/methods"
	pbmtypes "github.com/vmware/govmomi/pbm/types"
	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// SetPolicy creates or replaces a storage policy that matches exactly these datastores, and returns its id.
func (v *VCenter) SetPolicy(name string, datastores ...string) string {
	defer v.change()()
	v.policies[name] = refs[*mo.Datastore](v, datastores)
	return uuidOf("policy", name)
}

// RemovePolicy deletes a storage policy.
func (v *VCenter) RemovePolicy(name string) {
	defer v.change()()
	delete(v.policies, name)
}

func (o *overrides) PbmQueryProfile(*pbmtypes.PbmQueryProfile) soap.HasFault {
	response := &pbmtypes.PbmQueryProfileResponse{}
	for name := range o.v.policies {
		response.Returnval = append(response.Returnval, pbmtypes.PbmProfileId{UniqueId: uuidOf("policy", name)})
	}
	return &pbmmethods.PbmQueryProfileBody{Res: response}
}

func (o *overrides) PbmRetrieveContent(request *pbmtypes.PbmRetrieveContent) soap.HasFault {
	response := &pbmtypes.PbmRetrieveContentResponse{}
	for name := range o.v.policies {
		if id := uuidOf("policy", name); slices.ContainsFunc(request.ProfileIds, func(p pbmtypes.PbmProfileId) bool { return p.UniqueId == id }) {
			response.Returnval = append(response.Returnval, &pbmtypes.PbmCapabilityProfile{
				PbmProfile: pbmtypes.PbmProfile{ProfileId: pbmtypes.PbmProfileId{UniqueId: id}, Name: name}, Constraints: &pbmtypes.PbmCapabilityConstraints{}})
		}
	}
	return &pbmmethods.PbmRetrieveContentBody{Res: response}
}

func (o *overrides) PbmCheckRequirements(request *pbmtypes.PbmCheckRequirements) soap.HasFault {
	wanted := request.PlacementSubjectRequirement[0].(*pbmtypes.PbmPlacementCapabilityProfileRequirement).ProfileId.UniqueId
	for name, datastores := range o.v.policies {
		if uuidOf("policy", name) != wanted {
			continue
		}
		response := &pbmtypes.PbmCheckRequirementsResponse{}
		for _, hub := range request.HubsToSearch {
			result := pbmtypes.PbmPlacementCompatibilityResult{Hub: hub}
			if !slices.Contains(datastores, ref{Type: hub.HubType, Value: hub.HubId}) {
				result.Error = []types.LocalizedMethodFault{{Fault: &types.NotSupported{}, LocalizedMessage: "Datastore does not match the policy."}}
			}
			response.Returnval = append(response.Returnval, result)
		}
		return &pbmmethods.PbmCheckRequirementsBody{Res: response}
	}
	return refuse(&types.InvalidArgument{InvalidProperty: "profileId"})
}

// Disk is a volume in Cloud Native Storage. An ID that starts with "file:" makes it a file share.
type Disk struct {
	ID, ClusterID, PersistentVolume, Datastore string
	ChangeTracking                             bool

	datastore ref
	url       string
}

// PutDisk creates or replaces a disk.
func (v *VCenter) PutDisk(disk Disk) {
	defer v.change()()
	datastore := find[*mo.Datastore](v, disk.Datastore)
	disk.datastore, disk.url = datastore.Self, datastore.Summary.Url
	v.disks[disk.ID] = disk
}

// DiskOf returns the disk of a PersistentVolume.
func (v *VCenter) DiskOf(volume string) Disk {
	defer v.change()()
	for _, disk := range v.disks {
		if disk.PersistentVolume == volume {
			return disk
		}
	}
	v.t.Fatalf("vCenter %s has no disk for %s", v.Server, volume)
	return Disk{}
}

// RemoveDisk deletes a disk.
func (v *VCenter) RemoveDisk(id string) {
	defer v.change()()
	delete(v.disks, id)
}

// CnsQueryVolume says nothing of changed-block tracking, as vCenter 8 does not.
func (o *overrides) CnsQueryVolume(request *cnstypes.CnsQueryVolume) soap.HasFault {
	filter, ids := request.Filter.GetCnsQueryFilter(), sets.New[string]()
	for _, id := range filter.VolumeIds {
		ids.Insert(id.Id)
	}
	matched := slices.DeleteFunc(slices.Sorted(maps.Keys(o.v.disks)), func(id string) bool {
		return len(ids) > 0 && !ids.Has(id) || len(filter.ContainerClusterIds) > 0 && !slices.Contains(filter.ContainerClusterIds, o.v.disks[id].ClusterID)
	})
	cursor := cnstypes.CnsCursor{Limit: unaskedPage}
	if filter.Cursor != nil {
		cursor = *filter.Cursor
	}
	from := min(int(cursor.Offset), len(matched))
	to := min(from+min(int(cursor.Limit), o.v.pageSize), len(matched))
	result := cnstypes.CnsQueryResult{Cursor: cnstypes.CnsCursor{Offset: int64(to), Limit: cursor.Limit, TotalRecords: int64(len(matched))}}
	for _, id := range matched[from:to] {
		disk, kind := o.v.disks[id], cnstypes.CnsVolumeTypeBlock
		if strings.HasPrefix(id, "file:") {
			kind = cnstypes.CnsVolumeTypeFile
		}
		cluster := cnstypes.CnsContainerCluster{ClusterType: string(cnstypes.CnsClusterTypeKubernetes), ClusterId: disk.ClusterID, VSphereUser: account}
		result.Volumes = append(result.Volumes, cnstypes.CnsVolume{
			VolumeId: cnstypes.CnsVolumeId{Id: id}, Name: disk.PersistentVolume, VolumeType: string(kind), DatastoreUrl: disk.url,
			Metadata: cnstypes.CnsVolumeMetadata{ContainerCluster: cluster, ContainerClusterArray: []cnstypes.CnsContainerCluster{cluster},
				EntityMetadata: []cnstypes.BaseCnsEntityMetadata{&cnstypes.CnsKubernetesEntityMetadata{EntityType: string(cnstypes.CnsKubernetesEntityTypePV),
					CnsEntityMetadata: cnstypes.CnsEntityMetadata{EntityName: disk.PersistentVolume, ClusterID: disk.ClusterID}}}},
		})
	}
	return &cnsmethods.CnsQueryVolumeBody{Res: &cnstypes.CnsQueryVolumeResponse{Returnval: result}}
}

func (o *overrides) RetrieveVStorageObject(request *types.RetrieveVStorageObject) soap.HasFault {
	disk, ok := o.v.disks[request.Id.Id]
	if !ok || disk.datastore != request.Datastore {
		return refuse(&types.NotFound{})
	}
	object := types.VStorageObject{}
	object.Config.Id, object.Config.ChangedBlockTrackingEnabled = request.Id, &disk.ChangeTracking
	object.Config.Backing = &types.BaseConfigInfoBackingInfo{Datastore: disk.datastore}
	return &methods.RetrieveVStorageObjectBody{Res: &types.RetrieveVStorageObjectResponse{Returnval: object}}
}

// SetFile creates or deletes a file such as "[ds-a] kubevols/disk.vmdk". A folder exists while it holds a file.
func (v *VCenter) SetFile(name string, exists bool) {
	defer v.change()()
	if delete(v.files, name); exists {
		v.files[name] = true
	}
}

// SearchDatastoreTask returns a task that has finished. It ends in error if the datastore is not accessible.
func (o *overrides) SearchDatastoreTask(_ *simulator.Context, request *types.SearchDatastore_Task) soap.HasFault {
	datastore, ok := o.v.registry.Get(ref{Type: "Datastore", Value: strings.TrimPrefix(request.This.Value, "browser-")}).(*mo.Datastore)
	if !ok {
		return refuse(&types.ManagedObjectNotFound{Obj: request.This})
	}
	if o.v.hidden[datastore.Self] || slices.Contains(o.v.revoked[datastore.Self], "Datastore.Browse") {
		return refuse(&types.NoPermission{Object: &datastore.Self, PrivilegeId: "Datastore.Browse"})
	}
	folder, isRoot := request.DatastorePath+"/", strings.HasSuffix(request.DatastorePath, "]")
	if isRoot {
		folder = request.DatastorePath + " "
	}
	children := sets.New[string]()
	for file := range o.v.files {
		if rest, ok := strings.CutPrefix(file, folder); ok {
			child, _, _ := strings.Cut(rest, "/")
			children.Insert(child)
		}
	}

	// The same search gets the same task, so that tasks do not pile up.
	task := &mo.Task{Info: types.TaskInfo{State: types.TaskInfoStateError}}
	task.Self = ref{Type: "Task", Value: "task-" + uuidOf(request.DatastorePath, strings.Join(request.SearchSpec.MatchPattern, ","))}
	task.Info.Task = task.Self
	switch {
	case !datastore.Summary.Accessible:
		task.Info.Error = &types.LocalizedMethodFault{LocalizedMessage: "Datastore '" + datastore.Name + "' is not accessible.",
			Fault: &types.InaccessibleDatastore{InvalidDatastore: types.InvalidDatastore{Name: datastore.Name}}}
	case !isRoot && len(children) == 0:
		task.Info.Error = &types.LocalizedMethodFault{Fault: &types.FileNotFound{FileFault: types.FileFault{File: request.DatastorePath}}}
	default:
		results := types.HostDatastoreBrowserSearchResults{Datastore: &datastore.Self, FolderPath: request.DatastorePath}
		for _, child := range sets.List(children) {
			if slices.ContainsFunc(request.SearchSpec.MatchPattern, func(pattern string) bool { ok, _ := path.Match(pattern, child); return ok }) {
				results.File = append(results.File, &types.FileInfo{Path: child})
			}
		}
		task.Info.State, task.Info.Result = types.TaskInfoStateSuccess, results
	}
	o.v.registry.Put(task)
	return &methods.SearchDatastore_TaskBody{Res: &types.SearchDatastore_TaskResponse{Returnval: task.Self}}
}
