package vcenter

import (
	"cmp"
	"slices"
	"strings"
	"time"

	cnsmethods "github.com/vmware/govmomi/cns/methods"
	cnstypes "github.com/vmware/govmomi/cns/types"
	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// These are the changes that a CSI driver asks of Cloud Native Storage, one volume at a time.
// The task of such a request succeeds even if the change fails: the fault is in its result.

func (v *VCenter) finishVolume(ctx *simulator.Context, id string, on mo.Entity, result cnstypes.BaseCnsVolumeOperationResult) ref {
	batch := cnstypes.CnsVolumeOperationBatchResult{VolumeResults: []cnstypes.BaseCnsVolumeOperationResult{result}}
	return v.finish(ctx, "com.vmware.cns.tasks."+id, on, batch, nil)
}

func diskNotFound() *failure {
	return &failure{Fault: &types.NotFound{}, LocalizedMessage: "The object or item referred to could not be found."}
}

func diskInUse() *failure {
	return &failure{Fault: &types.ResourceInUse{Name: "volume"}, LocalizedMessage: "The resource 'volume' is in use."}
}

func diskIDs(vm *mo.VirtualMachine) (ids []string) {
	if vm.Config == nil {
		return nil
	}
	for _, device := range devicesOf(vm) {
		if disk, ok := device.(*types.VirtualDisk); ok && disk.VDiskId != nil {
			ids = append(ids, disk.VDiskId.Id)
		}
	}
	return ids
}

// holders returns the VMs that have a disk among their devices.
func (v *VCenter) holders(id string) (vms []*mo.VirtualMachine) {
	for _, e := range v.registry.All("VirtualMachine") {
		if vm := e.(*mo.VirtualMachine); slices.Contains(diskIDs(vm), id) {
			vms = append(vms, vm)
		}
	}
	return vms
}

func (o *overrides) CnsCreateVolume(ctx *simulator.Context, request *cnstypes.CnsCreateVolume) soap.HasFault {
	spec, result := request.CreateSpecs[0], &cnstypes.CnsVolumeCreateResult{}
	datastore, failed := o.v.placeDisk(ctx, spec)
	if result.Name, result.Fault = spec.Name, failed; failed == nil {
		// The ID follows from the name, so a request that is repeated makes no second disk.
		result.VolumeId.Id = uuidOf("disk", spec.Name)
		o.v.disks[result.VolumeId.Id] = Disk{ID: result.VolumeId.Id, ClusterID: spec.Metadata.ContainerCluster.ClusterId,
			PersistentVolume: spec.Name, Datastore: o.v.path(datastore), datastore: datastore.Self, url: datastore.Summary.Url}
	}
	task := o.v.finishVolume(ctx, "createvolume", o.v.entity(o.v.root()), result)
	return &cnsmethods.CnsCreateVolumeBody{Res: &cnstypes.CnsCreateVolumeResponse{Returnval: task}}
}

// placeDisk takes the emptiest of the offered datastores that meet the policy and can have the disk.
func (v *VCenter) placeDisk(ctx *simulator.Context, spec cnstypes.CnsVolumeCreateSpec) (*mo.Datastore, *failure) {
	offered := slices.Clone(spec.Datastores)
	for _, profile := range spec.Profile {
		for name := range v.policies {
			if uuidOf("policy", name) == profile.(*types.VirtualMachineDefinedProfileSpec).ProfileId {
				offered = slices.DeleteFunc(offered, func(d ref) bool { return !slices.Contains(v.policies[name], d) })
			}
		}
	}
	var fit []*mo.Datastore
	for _, object := range offered {
		d := v.entity(object).(*mo.Datastore)
		if takesDisks(d) && d.Summary.FreeSpace >= spec.BackingObjectDetails.GetCnsBackingObjectDetails().CapacityInMb<<20 {
			fit = append(fit, d)
		}
	}
	if len(fit) == 0 {
		const message = "No compatible datastore found for the volume."
		return nil, &failure{Fault: &cnstypes.CnsFault{Reason: message}, LocalizedMessage: "CnsFault error: " + message}
	}
	chosen := slices.MaxFunc(fit, func(a, b *mo.Datastore) int { return cmp.Compare(a.Summary.FreeSpace, b.Summary.FreeSpace) })
	if v.lacks(ctx, chosen.Self, "Datastore.FileManagement") {
		return nil, noPermission(chosen.Self, "Datastore.FileManagement")
	}
	return chosen, nil
}

func (o *overrides) CnsDeleteVolume(ctx *simulator.Context, request *cnstypes.CnsDeleteVolume) soap.HasFault {
	result := &cnstypes.CnsVolumeOperationResult{VolumeId: request.VolumeIds[0]}
	switch _, ok := o.v.disks[result.VolumeId.Id]; {
	case !ok:
		result.Fault = diskNotFound()
	case len(o.v.holders(result.VolumeId.Id)) > 0:
		result.Fault = diskInUse()
	default:
		delete(o.v.disks, result.VolumeId.Id)
	}
	task := o.v.finishVolume(ctx, "deletevolume", o.v.entity(o.v.root()), result)
	return &cnsmethods.CnsDeleteVolumeBody{Res: &cnstypes.CnsDeleteVolumeResponse{Returnval: task}}
}

func (o *overrides) CnsAttachVolume(ctx *simulator.Context, request *cnstypes.CnsAttachVolume) soap.HasFault {
	spec := request.AttachSpecs[0]
	vm, refused := o.v.vmFor(ctx, spec.Vm, "VirtualMachine.Config.AddExistingDisk")
	if refused != nil {
		return refuseWith(refused)
	}
	result := &cnstypes.CnsVolumeAttachResult{DiskUUID: strings.ToUpper(spec.VolumeId.Id)}
	result.VolumeId, result.Fault = spec.VolumeId, o.v.attach(ctx, vm, spec.VolumeId.Id)
	return &cnsmethods.CnsAttachVolumeBody{Res: &cnstypes.CnsAttachVolumeResponse{Returnval: o.v.finishVolume(ctx, "attachvolume", vm, result)}}
}

func (v *VCenter) attach(ctx *simulator.Context, vm *mo.VirtualMachine, id string) *failure {
	disk, ok := v.disks[id]
	if !ok || disk.Gone || disk.Unregistered {
		return diskNotFound()
	}
	switch datastore := v.entity(disk.datastore).(*mo.Datastore); {
	case len(v.holders(id)) > 0:
		return diskInUse()
	case !reachable(vm):
		return notConnected()
	case !reaches(*vm.Runtime.Host, datastore):
		return &failure{Fault: &types.InaccessibleDatastore{InvalidDatastore: types.InvalidDatastore{Name: datastore.Name}},
			LocalizedMessage: "Datastore '" + datastore.Name + "' is not accessible."}
	}
	v.changeDevices(vm, func(vm *mo.VirtualMachine) { v.addVolumeDisk(vm, disk) })
	v.post(time.Now(), caller(ctx), vm, DiskAdded(id))
	return nil
}

func (o *overrides) CnsDetachVolume(ctx *simulator.Context, request *cnstypes.CnsDetachVolume) soap.HasFault {
	spec := request.DetachSpecs[0]
	vm, refused := o.v.vmFor(ctx, spec.Vm, "VirtualMachine.Config.AddRemoveDevice")
	if refused != nil {
		return refuseWith(refused)
	}
	result := &cnstypes.CnsVolumeOperationResult{VolumeId: spec.VolumeId, Fault: o.v.detach(vm, spec.VolumeId.Id)}
	return &cnsmethods.CnsDetachVolumeBody{Res: &cnstypes.CnsDetachVolumeResponse{Returnval: o.v.finishVolume(ctx, "detachvolume", vm, result)}}
}

// DetachDiskTask is what "govc disk.detach" asks for.
func (o *overrides) DetachDiskTask(ctx *simulator.Context, request *types.DetachDisk_Task) soap.HasFault {
	vm, refused := o.v.vmFor(ctx, request.This, "VirtualMachine.Config.RemoveDisk")
	if refused != nil {
		return refuseWith(refused)
	}
	task := o.v.finish(ctx, "VirtualMachine.detachDisk", vm, nil, o.v.detach(vm, request.DiskId.Id))
	return &methods.DetachDisk_TaskBody{Res: &types.DetachDisk_TaskResponse{Returnval: task}}
}

func (v *VCenter) detach(vm *mo.VirtualMachine, id string) *failure {
	switch {
	case !slices.Contains(diskIDs(vm), id):
		return diskNotFound()
	case !reachable(vm):
		return notConnected()
	}
	v.changeDevices(vm, func(vm *mo.VirtualMachine) {
		vm.Config.Hardware.Device = slices.DeleteFunc(vm.Config.Hardware.Device, isDisk(id))
	})
	return nil
}

// HasUserPrivilegeOnEntities answers for the caller, whichever user the request names.
func (o *overrides) HasUserPrivilegeOnEntities(ctx *simulator.Context, request *types.HasUserPrivilegeOnEntities) soap.HasFault {
	response := &types.HasUserPrivilegeOnEntitiesResponse{}
	for _, object := range request.Entities {
		result := types.EntityPrivilege{Entity: object}
		for _, privilege := range request.PrivId {
			result.PrivAvailability = append(result.PrivAvailability,
				types.PrivilegeAvailability{PrivId: privilege, IsGranted: !o.v.lacks(ctx, object, privilege)})
		}
		response.Returnval = append(response.Returnval, result)
	}
	return &methods.HasUserPrivilegeOnEntitiesBody{Res: response}
}
