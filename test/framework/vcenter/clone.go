package vcenter

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// AddSwitch makes a distributed switch at a path, and puts every port group on it, those that are made later too.
// govmomi builds no adapter for a port group that has none.
func (v *VCenter) AddSwitch(at string) {
	defer v.change()()
	dvs := &mo.VmwareDistributedVirtualSwitch{}
	dvs.Uuid = uuidOf("switch", at)
	v.dvs = &add(v, v.folderAt(path.Dir(at)), dvs, "VmwareDistributedVirtualSwitch", "dvs-", path.Base(at)).Self
	for _, e := range v.registry.All("DistributedVirtualPortgroup") {
		e.(*mo.DistributedVirtualPortgroup).Config.DistributedVirtualSwitch = v.dvs
	}
}

// CloneVMTask makes a VM that is powered off, and that becomes a node when it runs.
// It takes the requests of the Machine API, which name a pool and a datastore and replace the template's adapters.
func (o *overrides) CloneVMTask(ctx *simulator.Context, request *types.CloneVM_Task) soap.HasFault {
	v, location := o.v, request.Spec.Location
	source, ok := v.registry.Get(request.This).(*mo.VirtualMachine)
	if !ok {
		return refuseWith(objectGone(request.This))
	}
	networks := addedNetworks(request.Spec.Config)
	if location.Pool == nil || location.Datastore == nil || len(networks) == 0 {
		return refuse(&types.NotImplemented{})
	}
	if refused := v.mayClone(ctx, source, request, networks); refused != nil {
		return refuseWith(refused)
	}

	place := placement{folder: v.entity(request.Folder), pool: *location.Pool, datastore: *location.Datastore, network: networks[0]}
	var result types.AnyType
	failed := v.placeClone(source, request.Name, &place)
	if failed == nil {
		config, vm := request.Spec.Config, v.addVM(request.Name, uuidOf(v.Server, fmt.Sprint(request.Name, v.lastID)), place)
		vm.Config.Version, vm.Config.InstanceUuid = source.Config.Version, cmp.Or(config.InstanceUuid, vm.Config.InstanceUuid)
		vm.Config.Hardware.NumCPU, vm.Config.Hardware.MemoryMB = config.NumCPUs, int32(config.MemoryMB)
		for _, network := range networks[1:] {
			addAdapter(vm, network, true, nil)
		}
		v.setPower(vm, poweredOff)
		v.systems[vm.Self], result = &system{hostname: request.Name}, vm.Self
	}
	return &methods.CloneVM_TaskBody{Res: &types.CloneVM_TaskResponse{Returnval: v.finish(ctx, "VirtualMachine.clone", source, result, failed)}}
}

func addedNetworks(config *types.VirtualMachineConfigSpec) (networks []ref) {
	if config == nil {
		return nil
	}
	for _, change := range config.DeviceChange {
		spec := change.GetVirtualDeviceConfigSpec()
		backing, ok := spec.Device.GetVirtualDevice().Backing.(*types.VirtualEthernetCardDistributedVirtualPortBackingInfo)
		if ok && spec.Operation == types.VirtualDeviceConfigSpecOperationAdd {
			networks = append(networks, ref{Type: "DistributedVirtualPortgroup", Value: backing.Port.PortgroupKey})
		}
	}
	return networks
}

// mayClone asks for the privileges that the API reference lists for CloneVM_Task and for the fields of its request.
func (v *VCenter) mayClone(ctx *simulator.Context, source *mo.VirtualMachine, request *types.CloneVM_Task, networks []ref) *failure {
	type need struct {
		object    ref
		privilege string
	}
	needs := []need{
		{source.Self, "VirtualMachine.Provisioning.Clone"},
		{request.Folder, "VirtualMachine.Inventory.CreateFromExisting"},
		{*request.Spec.Location.Pool, "Resource.AssignVMToPool"},
		{*request.Spec.Location.Datastore, "Datastore.AllocateSpace"},
	}
	if source.Config != nil && source.Config.Template {
		needs[0].privilege = "VirtualMachine.Provisioning.DeployTemplate"
	}
	for _, network := range networks {
		needs = append(needs, need{network, "Network.Assign"})
	}
	for _, n := range needs {
		if v.lacks(ctx, n.object, n.privilege) {
			return noPermission(n.object, n.privilege)
		}
	}
	return nil
}

// placeClone chooses a host of the pool's cluster that reaches the datastore.
func (v *VCenter) placeClone(source *mo.VirtualMachine, name string, place *placement) *failure {
	datastore := v.entity(place.datastore).(*mo.Datastore)
	hosts := slices.DeleteFunc(v.usableHosts(v.entity(place.pool).(*mo.ResourcePool).Owner), func(host ref) bool { return !reaches(host, datastore) })
	switch {
	case !reachable(source):
		return notConnected()
	case len(v.matches(path.Join(v.path(place.folder), name))) > 0:
		return &failure{Fault: &types.DuplicateName{Name: name}, LocalizedMessage: "The name '" + name + "' already exists."}
	case len(hosts) == 0 || !takesDisks(datastore):
		return &failure{Fault: &types.NoCompatibleHost{}, LocalizedMessage: "No host is compatible with the virtual machine."}
	}
	place.host = hosts[v.lastID%len(hosts)]
	return nil
}

// usableHosts returns those of a cluster on which a VM can start.
func (v *VCenter) usableHosts(cluster ref) []ref {
	return slices.DeleteFunc(slices.Clone(v.entity(cluster).(*mo.ClusterComputeResource).Host), func(host ref) bool {
		runtime := v.entity(host).(*mo.HostSystem).Runtime
		return runtime.InMaintenanceMode || runtime.ConnectionState != types.HostSystemConnectionStateConnected
	})
}

func reaches(host ref, datastore *mo.Datastore) bool {
	return slices.ContainsFunc(datastore.Host, func(m types.DatastoreHostMount) bool { return m.Key == host && *m.MountInfo.Accessible })
}

func takesDisks(datastore *mo.Datastore) bool {
	return datastore.Summary.Accessible && datastore.Summary.MaintenanceMode == string(types.DatastoreSummaryMaintenanceModeStateNormal)
}
