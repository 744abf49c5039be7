package vcenter

import (
	"fmt"
	"slices"
	"time"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

const (
	poweredOn  = types.VirtualMachinePowerStatePoweredOn
	poweredOff = types.VirtualMachinePowerStatePoweredOff
)

func reachable(vm *mo.VirtualMachine) bool {
	return vm.Runtime.ConnectionState == types.VirtualMachineConnectionStateConnected
}

func wrongPower(vm *mo.VirtualMachine) *failure {
	state := map[types.VirtualMachinePowerState]string{poweredOn: "Powered on", poweredOff: "Powered off", "suspended": "Suspended"}[vm.Runtime.PowerState]
	return &failure{Fault: &types.InvalidPowerState{ExistingState: vm.Runtime.PowerState},
		LocalizedMessage: fmt.Sprintf("The attempted operation cannot be performed in the current state (%s).", state)}
}

// switchPower is SetPower for a client: it can fail, and it leaves an event.
func (v *VCenter) switchPower(ctx *simulator.Context, vm *mo.VirtualMachine, to types.VirtualMachinePowerState) *failure {
	switch {
	case !reachable(vm):
		return notConnected()
	case vm.Runtime.PowerState == to:
		return wrongPower(vm)
	}
	var event types.BaseEvent = &types.VmPoweredOffEvent{}
	if to == poweredOn {
		if file := v.lockedFile(vm); file != "" {
			return &failure{Fault: &types.FileLocked{FileFault: types.FileFault{File: file}},
				LocalizedMessage: "Unable to access file " + file + " since it is locked"}
		}
		event = &types.VmPoweredOnEvent{}
	}
	v.setPower(vm, to)
	v.revisions[vm.Self]++
	v.post(time.Now(), caller(ctx), vm, event)
	return nil
}

// lockedFile returns the file of a disk that the VM shares with another that is powered on.
func (v *VCenter) lockedFile(vm *mo.VirtualMachine) string {
	for _, id := range diskIDs(vm) {
		if slices.ContainsFunc(v.holders(id), func(other *mo.VirtualMachine) bool { return other.Runtime.PowerState == poweredOn }) {
			return "fcd/" + id + ".vmdk"
		}
	}
	return ""
}

func (o *overrides) PowerOnVMTask(ctx *simulator.Context, request *types.PowerOnVM_Task) soap.HasFault {
	vm, refused := o.v.vmFor(ctx, request.This, "VirtualMachine.Interact.PowerOn")
	if refused != nil {
		return refuseWith(refused)
	}
	task := o.v.finish(ctx, "VirtualMachine.powerOn", vm, nil, o.v.switchPower(ctx, vm, poweredOn))
	return &methods.PowerOnVM_TaskBody{Res: &types.PowerOnVM_TaskResponse{Returnval: task}}
}

// PowerOnMultiVMTask succeeds even if no VM starts. Its result says what became of each.
func (o *overrides) PowerOnMultiVMTask(ctx *simulator.Context, request *types.PowerOnMultiVM_Task) soap.HasFault {
	var result types.ClusterPowerOnVmResult
	for _, object := range request.Vm {
		vm, refused := o.v.vmFor(ctx, object, "VirtualMachine.Interact.PowerOn")
		if refused != nil {
			return refuseWith(refused)
		}
		task := o.v.finish(ctx, "Drm.ExecuteVmPowerOnLRO", vm, nil, o.v.switchPower(ctx, vm, poweredOn))
		result.Attempted = append(result.Attempted, types.ClusterAttemptedVmInfo{Vm: object, Task: &task})
	}
	task := o.v.finish(ctx, "Datacenter.powerOnVm", o.v.entity(request.This), result, nil)
	return &methods.PowerOnMultiVM_TaskBody{Res: &types.PowerOnMultiVM_TaskResponse{Returnval: task}}
}

func (o *overrides) PowerOffVMTask(ctx *simulator.Context, request *types.PowerOffVM_Task) soap.HasFault {
	vm, refused := o.v.vmFor(ctx, request.This, "VirtualMachine.Interact.PowerOff")
	if refused != nil {
		return refuseWith(refused)
	}
	task := o.v.finish(ctx, "VirtualMachine.powerOff", vm, nil, o.v.switchPower(ctx, vm, poweredOff))
	return &methods.PowerOffVM_TaskBody{Res: &types.PowerOffVM_TaskResponse{Returnval: task}}
}

// ShutdownGuest takes no time. A real guest is still running when the request returns.
func (o *overrides) ShutdownGuest(ctx *simulator.Context, request *types.ShutdownGuest) soap.HasFault {
	vm, refused := o.v.vmFor(ctx, request.This, "VirtualMachine.Interact.PowerOff")
	if refused != nil {
		return refuseWith(refused)
	}
	if reachable(vm) && vm.Runtime.PowerState == poweredOn {
		o.v.post(time.Now(), caller(ctx), vm, &types.VmGuestShutdownEvent{})
	}
	if failed := o.v.switchPower(ctx, vm, poweredOff); failed != nil {
		return refuseWith(failed)
	}
	return &methods.ShutdownGuestBody{Res: &types.ShutdownGuestResponse{}}
}

// DestroyTask deletes a VM. The disks of volumes outlive it, as those do that have keepAfterDeleteVm.
func (o *overrides) DestroyTask(ctx *simulator.Context, request *types.Destroy_Task) soap.HasFault {
	vm, failed := o.v.vmFor(ctx, request.This, "VirtualMachine.Inventory.Delete")
	switch {
	case failed != nil:
		return refuseWith(failed)
	case !reachable(vm):
		failed = notConnected()
	case vm.Runtime.PowerState == poweredOn:
		failed = wrongPower(vm)
	default:
		o.v.post(time.Now(), caller(ctx), vm, &types.VmRemovedEvent{})
		o.v.remove(vm.Entity())
	}
	return &methods.Destroy_TaskBody{Res: &types.Destroy_TaskResponse{Returnval: o.v.finish(ctx, "VirtualMachine.destroy", vm, nil, failed)}}
}
