package vcenter

import (
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"
)

// system is the operating system in a node's VM. vCenter may be wrong about it: the VMs of a dead host stay "poweredOn".
type system struct {
	hostname string
	boots    int
	halted   bool
}

// Guest is a node's operating system that runs and has its network.
type Guest struct {
	Hostname, UUID string
	// Boot differs after each restart.
	Boot int
	// Disks are the IDs of the volumes' disks that it can tell apart. That is none without disk.EnableUUID.
	Disks []string
}

// Guests returns what really runs, whatever vCenter believes.
func (v *VCenter) Guests() (guests []Guest) {
	v.state.RLock()
	defer v.state.RUnlock()
	for object, s := range v.systems {
		vm, ok := v.registry.Get(object).(*mo.VirtualMachine)
		if !ok || vm.Config == nil || s.halted || vm.Runtime.PowerState != poweredOn ||
			vm.Runtime.Question != nil || !v.adapter(vm, 0).Connectable.Connected {
			continue
		}
		guest := Guest{Hostname: s.hostname, UUID: vm.Config.Uuid, Boot: s.boots}
		if ptr.Deref(vm.Config.Flags.DiskUuidEnabled, false) {
			guest.Disks = diskIDs(vm)
		}
		guests = append(guests, guest)
	}
	return guests
}

func (v *VCenter) boot(vm *mo.VirtualMachine) {
	if s := v.systems[vm.Self]; s != nil {
		s.boots, s.halted = s.boots+1, false
	}
}

// Reboot restarts a node from within. Its VM stays powered on, and its guest is silent until down returns.
func (v *VCenter) Reboot(vm string, down func()) {
	var guest *types.GuestInfo
	v.EditVM(vm, func(vm *mo.VirtualMachine) {
		guest, vm.Guest, v.systems[vm.Self].halted = vm.Guest, silentGuest(), true
	})
	down()
	v.EditVM(vm, func(vm *mo.VirtualMachine) {
		vm.Guest = guest
		v.boot(vm)
	})
}

func silentGuest() *types.GuestInfo {
	return &types.GuestInfo{ToolsRunningStatus: string(types.VirtualMachineToolsRunningStatusGuestToolsNotRunning)}
}

// onHost calls visit for each of a host's VMs, with the simulator to itself.
func (v *VCenter) onHost(host string, visit func(*mo.HostSystem, *mo.VirtualMachine)) {
	v.EditHost(host, func(h *mo.HostSystem) {
		for _, e := range v.registry.All("VirtualMachine") {
			if vm := e.(*mo.VirtualMachine); ptr.Deref(vm.Runtime.Host, ref{}) == h.Self {
				visit(h, vm)
				v.revisions[vm.Self]++
			}
		}
	})
}

// CrashHost stops a host and its guests. vCenter only loses touch with them, and keeps the last power states that it knew.
func (v *VCenter) CrashHost(host string) {
	v.onHost(host, func(_ *mo.HostSystem, vm *mo.VirtualMachine) {
		if s := v.systems[vm.Self]; s != nil {
			s.halted = true
		}
	})
	v.Post(time.Now(), "", host, &types.HostConnectionLostEvent{})
	v.SetHostConnection(host, string(types.HostSystemConnectionStateNotResponding))
}

// RestartByHA starts the VMs that ran on a crashed host on the other hosts of its cluster. It ends the test if HA is off there.
func (v *VCenter) RestartByHA(host string) {
	v.Post(time.Now(), "", host, Extended("com.vmware.vc.HA.DasHostFailedEvent"))
	moved := 0
	v.onHost(host, func(h *mo.HostSystem, vm *mo.VirtualMachine) {
		others := v.usableHosts(*h.Parent)
		if !ptr.Deref(v.entity(*h.Parent).(*mo.ClusterComputeResource).ConfigurationEx.(*types.ClusterConfigInfoEx).DasConfig.Enabled, false) {
			v.t.Fatalf("HA is off in the cluster of %s", host)
		}
		if vm.Runtime.PowerState == poweredOn {
			moveTo(vm, others[moved%len(others)])
			vm.Runtime.ConnectionState = types.VirtualMachineConnectionStateConnected
			moved++
			v.boot(vm)
			v.post(time.Now(), "", vm, Extended("com.vmware.vc.ha.VmRestartedByHAEvent"))
		}
	})
}

// RestoreHost brings a crashed host back. The VMs that are still on it are powered off.
func (v *VCenter) RestoreHost(host string) {
	v.onHost(host, func(_ *mo.HostSystem, vm *mo.VirtualMachine) { v.setPower(vm, poweredOff) })
	v.SetHostConnection(host, string(types.HostSystemConnectionStateConnected))
	v.Post(time.Now(), "", host, &types.HostConnectedEvent{})
}
