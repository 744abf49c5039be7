package vcenter

import (
	"slices"
	"strings"
	"time"

	"github.com/vmware/govmomi/simulator/vpx"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

const (
	readOnlyRole = "System.Anonymous System.Read System.View"
	// maxQueryMetrics is the smallest default of config.vpxd.stats.maxQueryMetrics.
	maxQueryMetrics = 64
)

// role returns what OpenShift's installer asks for on an object of that kind, and no more.
func (v *VCenter) role(object ref) []string {
	privileges := strings.Fields(readOnlyRole)
	add := func(prefix, names string) {
		for _, name := range strings.Fields(names) {
			privileges = append(privileges, prefix+name)
		}
	}
	switch {
	case object == v.root():
		add("", "Cns.Searchable Sessions.ValidateSession StorageProfile.Update StorageProfile.View")
		add("InventoryService.Tagging.", "AttachTag CreateCategory CreateTag DeleteCategory DeleteTag EditCategory EditTag")
	case object.Type == "Datastore":
		add("", "Datastore.AllocateSpace Datastore.Browse Datastore.FileManagement InventoryService.Tagging.ObjectAttachable")
	case object.Type == "ClusterComputeResource", object.Type == "ResourcePool":
		add("", "Host.Config.Storage Host.Inventory.EditCluster Resource.AssignVMToPool VApp.AssignResourcePool VApp.Import VirtualMachine.Config.AddNewDisk")
	case object.Type == "DistributedVirtualPortgroup":
		add("", "Network.Assign")
	case object.Type == "Folder", object.Type == "Datacenter", object.Type == "VirtualMachine":
		add("", "Resource.AssignVMToPool VApp.Import InventoryService.Tagging.ObjectAttachable")
		add("VirtualMachine.Config.", "AddExistingDisk AddNewDisk AddRemoveDevice AdvancedConfig Annotation CPUCount DiskExtend DiskLease "+
			"EditDevice Memory RemoveDisk Rename ResetGuestInfo Resource Settings UpgradeVirtualHardware")
		add("VirtualMachine.Interact.", "GuestControl PowerOff PowerOn Reset")
		add("VirtualMachine.Inventory.", "Create CreateFromExisting Delete")
		add("VirtualMachine.Provisioning.", "Clone DeployTemplate MarkAsTemplate")
		if object.Type == "Datacenter" {
			add("Folder.", "Create Delete")
		}
	}
	return privileges
}

// privilegeFor names what a Denied request lacks.
func privilegeFor(method string) string {
	switch {
	case strings.HasPrefix(method, "Pbm"):
		return "StorageProfile.View"
	case strings.HasPrefix(method, "Cns"):
		return "Cns.Searchable"
	case strings.Contains(method, "VStorageObject"):
		return "Datastore.FileManagement"
	case method == "SearchDatastore_Task":
		return "Datastore.Browse"
	}
	return "System.Read"
}

// Revoke takes privileges off one object, and off the VMs in it if it is a folder; "/" is the root folder. With none named, it leaves the ReadOnly role.
func (v *VCenter) Revoke(name string, privileges ...string) {
	defer v.change()()
	object := v.find(name).Reference()
	if len(privileges) == 0 {
		privileges = v.role(object)[len(strings.Fields(readOnlyRole)):]
	}
	v.revoked[object] = append(v.revoked[object], privileges...)
	v.lastID++
	v.entity(object).Entity().Permission = []types.Permission{{Entity: &object, Principal: account, RoleId: int32(v.lastID)}}
	v.revisions[object]++
}

// Hide takes all access to one object away. "TaskManager" hides the recent tasks.
func (v *VCenter) Hide(name string) {
	defer v.change()()
	if name == "TaskManager" {
		v.hidden[*v.instance.Content.TaskManager] = true
		return
	}
	v.hidden[v.find(name).Reference()] = true
}

// Grant undoes Revoke and Hide.
func (v *VCenter) Grant(name string) {
	defer v.change()()
	object := v.find(name).Reference()
	delete(v.revoked, object)
	delete(v.hidden, object)
	v.entity(object).Entity().Permission = nil
	v.revisions[object]++
}

func (o *overrides) FetchUserPrivilegeOnEntities(request *types.FetchUserPrivilegeOnEntities) soap.HasFault {
	response := &types.FetchUserPrivilegeOnEntitiesResponse{}
	for _, object := range request.Entities {
		result := types.UserPrivilegeResult{Entity: object}
		switch {
		case o.v.registry.Get(object) == nil:
			return refuse(&types.ManagedObjectNotFound{Obj: object})
		case o.v.hidden[object]:
			return refuse(&types.NoPermission{Object: &object, PrivilegeId: "System.View"})
		case request.UserName == account:
			revoked, own := o.v.revoked[object]
			if !own && object.Type == "VirtualMachine" {
				revoked = o.v.revoked[*o.v.entity(object).Entity().Parent]
			}
			result.Privileges = slices.DeleteFunc(o.v.role(object), func(p string) bool { return slices.Contains(revoked, p) })
		}
		response.Returnval = append(response.Returnval, result)
	}
	return &methods.FetchUserPrivilegeOnEntitiesBody{Res: response}
}

// SetHostClock puts a host's clock ahead of the true time, or behind it.
func (v *VCenter) SetHostClock(host string, offset time.Duration) {
	defer v.change()()
	v.clocks[*find[*mo.HostSystem](v, host).ConfigManager.DateTimeSystem] = offset
}

func (o *overrides) QueryDateTime(request *types.QueryDateTime) soap.HasFault {
	offset, ok := o.v.clocks[request.This]
	if !ok {
		return refuse(&types.ManagedObjectNotFound{Obj: request.This})
	}
	return &methods.QueryDateTimeBody{Res: &types.QueryDateTimeResponse{Returnval: time.Now().Add(offset)}}
}

// SetDiskLatency sets a VM's samples of disk latency, in milliseconds. It starts with 180 samples of 4.
func (v *VCenter) SetDiskLatency(vm string, samples []int64) {
	defer v.change()()
	v.latencies[find[*mo.VirtualMachine](v, vm).Self] = samples
}

func (o *overrides) QueryPerfCounterByLevel(request *types.QueryPerfCounterByLevel) soap.HasFault {
	counters := slices.DeleteFunc(slices.Clone(vpx.PerfCounter), func(c types.PerfCounterInfo) bool { return c.Level > request.Level })
	return &methods.QueryPerfCounterByLevelBody{Res: &types.QueryPerfCounterByLevelResponse{Returnval: counters}}
}

func (o *overrides) QueryPerf(request *types.QueryPerf) soap.HasFault {
	if len(request.QuerySpec) > maxQueryMetrics {
		return refuse(&types.RestrictedByAdministrator{Details: "vpxd.stats.maxQueryMetrics"})
	}
	response := &types.QueryPerfResponse{}
	for _, spec := range request.QuerySpec {
		if o.v.registry.Get(spec.Entity) == nil {
			return refuse(&types.ManagedObjectNotFound{Obj: spec.Entity})
		}
		metric := &types.PerfEntityMetric{PerfEntityMetricBase: types.PerfEntityMetricBase{Entity: spec.Entity}}
		for _, id := range spec.MetricId {
			i := slices.IndexFunc(vpx.PerfCounter, func(c types.PerfCounterInfo) bool { return c.Key == id.CounterId })
			if i < 0 || spec.IntervalId != 20 {
				continue
			}
			instance, samples := o.v.series(spec.Entity, vpx.PerfCounter[i].Name())
			if len(samples) > 0 && (id.Instance == instance || id.Instance == "*") {
				metric.Value = append(metric.Value, &types.PerfMetricIntSeries{Value: samples[max(len(samples)-int(spec.MaxSample), 0):],
					PerfMetricSeries: types.PerfMetricSeries{Id: types.PerfMetricId{CounterId: id.CounterId, Instance: instance}}})
			}
		}
		response.Returnval = append(response.Returnval, metric)
	}
	return &methods.QueryPerfBody{Res: response}
}

// series returns a VM's samples of a counter. On vSAN, only its disks' own counters have its latency.
func (v *VCenter) series(object ref, counter string) (instance string, samples []int64) {
	vm, ok := v.entity(object).(*mo.VirtualMachine)
	if !ok || vm.Runtime.PowerState != types.VirtualMachinePowerStatePoweredOn {
		return "", nil
	}
	latency, set := v.latencies[object]
	if !set {
		latency = slices.Repeat([]int64{4}, 180)
	}
	switch counter {
	case "disk.maxTotalLatency.latest":
		if v.entity(vm.Datastore[0]).(*mo.Datastore).Summary.Type != "vsan" {
			return "", latency
		}
	case "virtualDisk.totalWriteLatency.average":
		return "scsi0:0", latency
	case "virtualDisk.totalReadLatency.average":
		return "scsi0:0", make([]int64, len(latency))
	case "cpu.readiness.average":
		return "", slices.Repeat([]int64{100 * int64(v.readiness[object])}, 180)
	}
	return "", nil
}
