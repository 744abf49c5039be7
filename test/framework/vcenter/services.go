package vcenter

import (
	"slices"
	"strings"
	"time"

	"github.com/vmware/govmomi/object"
	"github.com/vmware/govmomi/simulator/esx"
	"github.com/vmware/govmomi/simulator/vpx"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// maxQueryMetrics is the smallest default of config.vpxd.stats.maxQueryMetrics.
const maxQueryMetrics = 64

// builtInRole returns the privileges of one of vCenter's own roles. The account is an administrator until something is revoked,
// so a privilege that Steward asks for and vCenter does not have is missing everywhere.
func builtInRole(name string) []string {
	return slices.Clone(object.AuthorizationRoleList(esx.RoleList).ByName(name).Privilege)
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
		readOnly := builtInRole("ReadOnly")
		privileges = slices.DeleteFunc(builtInRole("Admin"), func(p string) bool { return slices.Contains(readOnly, p) })
	}
	if all := builtInRole("Admin"); !sets.New(all...).HasAll(privileges...) {
		v.t.Fatalf("vCenter does not have all of the privileges %q", privileges)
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
			result.Privileges = slices.DeleteFunc(builtInRole("Admin"), func(p string) bool { return slices.Contains(revoked, p) })
		default:
			result.Privileges = o.v.granted(request.UserName, object, false)
		}
		response.Returnval = append(response.Returnval, result)
	}
	return &methods.FetchUserPrivilegeOnEntitiesBody{Res: response}
}

// QueryTpmAttestationReport answers as a host with no TPM does. "govc object.save" asks every host.
func (*overrides) QueryTpmAttestationReport(*types.QueryTpmAttestationReport) soap.HasFault {
	return &methods.QueryTpmAttestationReportBody{Res: &types.QueryTpmAttestationReportResponse{}}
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
	micros := slices.Clone(samples)
	for i := range micros {
		micros[i] *= 1000
	}
	v.SetDiskLatencyMicros(vm, micros)
}

// SetDiskLatencyMicros is SetDiskLatency for disks that are so fast that the counters in milliseconds are all zeros.
func (v *VCenter) SetDiskLatencyMicros(vm string, samples []int64) {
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
	micros, set := v.latencies[object]
	if !set {
		micros = slices.Repeat([]int64{4000}, 180)
	}
	latency := slices.Clone(micros)
	for i := range latency {
		latency[i] /= 1000
	}
	switch counter {
	case "virtualDisk.writeLatencyUS.latest":
		return "scsi0:0", micros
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
