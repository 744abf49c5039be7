package vcenter

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"
)

// SetPower sets a VM's power state, such as "poweredOff". Unless it is on, its adapters are disconnected and its guest says nothing.
func (v *VCenter) SetPower(vm, state string) {
	v.EditVM(vm, func(vm *mo.VirtualMachine) { v.setPower(vm, types.VirtualMachinePowerState(state)) })
}

func (v *VCenter) setPower(vm *mo.VirtualMachine, state types.VirtualMachinePowerState) {
	unshare(vm)
	wasOn, on := vm.Runtime.PowerState == poweredOn, state == poweredOn
	vm.Runtime.PowerState, vm.Summary.Runtime.PowerState = state, state
	switch {
	case on == wasOn:
		return
	case on:
		vm.Guest = cmp.Or(v.guests[vm.Self], vm.Guest)
		v.boot(vm)
	default:
		v.guests[vm.Self], vm.Guest = vm.Guest, silentGuest()
	}
	if vm.Config != nil {
		for _, card := range devicesOf(vm).SelectByType((*types.VirtualEthernetCard)(nil)) {
			link := card.GetVirtualDevice().Connectable
			link.Connected = on && link.StartConnected
		}
	}
}

// SetConnection sets a VM's connection state, such as "orphaned". Its configuration stays; "connected" brings back one that was lost.
func (v *VCenter) SetConnection(vm, state string) {
	v.EditVM(vm, func(vm *mo.VirtualMachine) {
		if vm.Runtime.ConnectionState = types.VirtualMachineConnectionState(state); vm.Runtime.ConnectionState == types.VirtualMachineConnectionStateConnected {
			vm.Config = cmp.Or(vm.Config, v.configs[vm.Self])
		}
	})
}

// LoseConfig takes a VM's configuration away, UUID included, and makes it inaccessible if it was connected.
func (v *VCenter) LoseConfig(vm string) {
	v.EditVM(vm, func(vm *mo.VirtualMachine) {
		if v.configs[vm.Self], vm.Config = cmp.Or(vm.Config, v.configs[vm.Self]), nil; vm.Runtime.ConnectionState == types.VirtualMachineConnectionStateConnected {
			vm.Runtime.ConnectionState = types.VirtualMachineConnectionStateInaccessible
		}
	})
}

// SetCPULimit limits a VM, which has 4 CPUs of 2500 MHz. -1 lifts the limit.
func (v *VCenter) SetCPULimit(vm string, mhz int64) {
	v.reconfigure(vm, func(c *types.VirtualMachineConfigInfo) { c.CpuAllocation = &types.ResourceAllocationInfo{Limit: &mhz} })
}

// SetCPUReady sets the share of time that a VM waits for a CPU, now and in each past sample. Watchers are not told.
func (v *VCenter) SetCPUReady(name string, nowPercent, meanPercent int32) {
	defer v.change()()
	vm := find[*mo.VirtualMachine](v, name)
	vm.Summary.QuickStats.OverallCpuReadiness, v.readiness[vm.Self] = nowPercent, meanPercent
}

// SetHostConnection sets a host's connection state, such as "notResponding". Its VMs are disconnected unless it is connected.
func (v *VCenter) SetHostConnection(host, state string) {
	v.EditHost(host, func(h *mo.HostSystem) {
		from, to := types.VirtualMachineConnectionStateConnected, types.VirtualMachineConnectionStateDisconnected
		if h.Runtime.ConnectionState = types.HostSystemConnectionState(state); h.Runtime.ConnectionState == types.HostSystemConnectionStateConnected {
			from, to = to, from
		}
		for _, e := range v.registry.All("VirtualMachine") {
			if vm := e.(*mo.VirtualMachine); ptr.Deref(vm.Runtime.Host, ref{}) == h.Self && vm.Runtime.ConnectionState == from {
				vm.Runtime.ConnectionState = to
				v.revisions[vm.Self]++
			}
		}
	})
}

// SetHostMaintenance puts a host in maintenance mode, or takes it out. Its VMs are not moved.
func (v *VCenter) SetHostMaintenance(host string, on bool) {
	v.EditHost(host, func(h *mo.HostSystem) { h.Runtime.InMaintenanceMode = on })
}

// SetHostMemory sets how much memory a host has, and how much of it all tenants use.
func (v *VCenter) SetHostMemory(host string, bytes, usedBytes int64) {
	v.EditHost(host, func(h *mo.HostSystem) {
		h.Summary.Hardware.MemorySize, h.Summary.QuickStats.OverallMemoryUsage = bytes, int32(usedBytes>>20)
	})
}

// SetDatastoreAccessible cuts all of its hosts off from a datastore, or restores their paths.
func (v *VCenter) SetDatastoreAccessible(datastore string, accessible bool) {
	v.EditDatastore(datastore, func(d *mo.Datastore) {
		d.Summary.Accessible, d.Host = accessible, slices.Clone(d.Host)
		for i := range d.Host {
			info := &d.Host[i].MountInfo
			if info.Accessible, info.InaccessibleReason = &accessible, ""; !accessible {
				info.InaccessibleReason = string(types.HostMountInfoInaccessibleReasonAllPathsDown_Timeout)
			}
		}
	})
}

// SetUnreachable cuts one host off from a datastore that it has mounted. SetMounted undoes it.
func (v *VCenter) SetUnreachable(datastore, host, reason string) {
	v.EditDatastore(datastore, func(d *mo.Datastore) {
		entry := mount(find[*mo.HostSystem](v, host).Self)
		entry.MountInfo.Accessible, entry.MountInfo.InaccessibleReason = ptr.To(false), reason
		d.Host = append(slices.DeleteFunc(slices.Clone(d.Host), func(m types.DatastoreHostMount) bool { return m.Key == entry.Key }), entry)
	})
}

// SetDatastoreMaintenance sets a datastore's maintenance mode, such as "inMaintenance". The empty string is none.
func (v *VCenter) SetDatastoreMaintenance(datastore, mode string) {
	v.EditDatastore(datastore, func(d *mo.Datastore) {
		d.Summary.MaintenanceMode = cmp.Or(mode, string(types.DatastoreSummaryMaintenanceModeStateNormal))
	})
}

// SetStorageDRS turns Storage DRS on for a datastore cluster, to move disks by itself or only to recommend moves.
func (v *VCenter) SetStorageDRS(pod string, automatic bool) {
	edit(v, pod, func(pod *mo.StoragePod) {
		config := types.StorageDrsPodConfigInfo{Enabled: true, DefaultVmBehavior: string(types.StorageDrsPodConfigInfoBehaviorManual)}
		if automatic {
			config.DefaultVmBehavior = string(types.StorageDrsPodConfigInfoBehaviorAutomated)
		}
		pod.PodStorageDrsEntry = &types.PodStorageDrsEntry{StorageDrsConfig: types.StorageDrsConfigInfo{PodConfig: config}}
	})
}

// RaiseAlarm turns an alarm red on an object. A built-in alarm has a system name, such as alarm.DatastoreDiskUsageAlarm.
func (v *VCenter) RaiseAlarm(object, name, systemName string) {
	edit(v, object, func(e mo.Entity) {
		v.lastID++
		alarm := &mo.Alarm{}
		alarm.Self = ref{Type: "Alarm", Value: fmt.Sprint("alarm-", v.lastID)}
		alarm.Info.Alarm, alarm.Info.Name, alarm.Info.SystemName = alarm.Self, name, systemName
		v.registry.Put(alarm)
		m := e.Entity()
		m.TriggeredAlarmState = append(slices.Clip(m.TriggeredAlarmState), types.AlarmState{Key: alarm.Self.Value + "." + m.Self.Value, Entity: m.Self,
			Alarm: alarm.Self, OverallStatus: types.ManagedEntityStatusRed, Time: time.Now().Truncate(time.Second), Acknowledged: ptr.To(false)})
	})
}

// AcknowledgeAlarms acknowledges all of an object's alarms. They stay red.
func (v *VCenter) AcknowledgeAlarms(object string) {
	edit(v, object, func(e mo.Entity) {
		alarms := slices.Clone(e.Entity().TriggeredAlarmState)
		for i := range alarms {
			alarms[i].Acknowledged = ptr.To(true)
		}
		e.Entity().TriggeredAlarmState = alarms
	})
}

// ClearAlarms resets all of an object's alarms to green.
func (v *VCenter) ClearAlarms(object string) {
	edit(v, object, func(e mo.Entity) { e.Entity().TriggeredAlarmState = nil })
}

// AddCluster makes a compute cluster, with no hosts, at a path.
func (v *VCenter) AddCluster(at string) {
	defer v.change()()
	v.addCluster(at)
}

// AddNetwork makes a port group at a path, on the hosts.
func (v *VCenter) AddNetwork(at string, hosts ...string) {
	defer v.change()()
	network := v.addNetwork(path.Clean(at))
	for _, name := range hosts {
		host := find[*mo.HostSystem](v, name)
		v.setNetworks(host, append(slices.Clip(host.Network), network))
	}
}

// setNetworks keeps a cluster's networks those of all its hosts.
func (v *VCenter) setNetworks(host *mo.HostSystem, networks []ref) {
	host.Network = networks
	v.revisions[host.Self]++
	cluster, ok := v.entity(*host.Parent).(*mo.ClusterComputeResource)
	if !ok {
		return
	}
	cluster.Network = nil
	for _, member := range cluster.Host {
		for _, network := range v.entity(member).(*mo.HostSystem).Network {
			if !slices.Contains(cluster.Network, network) {
				cluster.Network = append(cluster.Network, network)
			}
		}
	}
	v.revisions[cluster.Self]++
}
