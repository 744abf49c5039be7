package vcenter

import (
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"
)

// The simulator's search index looks in every datacenter, and at VMs that the account cannot see.

// search returns the visible VMs of a datacenter, or of all if that is nil, that match.
func (v *VCenter) search(datacenter *ref, match func(*mo.VirtualMachine) bool) (found []ref) {
	for _, e := range v.registry.All("VirtualMachine") {
		if vm := e.(*mo.VirtualMachine); match(vm) && !v.hidden[vm.Self] && (datacenter == nil || v.covers(*datacenter, "all", vm.Self)) {
			found = append(found, vm.Self)
		}
	}
	return found
}

func (o *overrides) FindByUuid(request *types.FindByUuid) soap.HasFault {
	response := &types.FindByUuidResponse{}
	found := o.v.search(request.Datacenter, func(vm *mo.VirtualMachine) bool {
		if ptr.Deref(request.InstanceUuid, false) {
			return vm.Config != nil && vm.Config.InstanceUuid == request.Uuid
		}
		return vm.Config != nil && vm.Config.Uuid == request.Uuid
	})
	if len(found) > 0 {
		response.Returnval = &found[0]
	}
	return &methods.FindByUuidBody{Res: response}
}

func (o *overrides) FindAllByUuid(request *types.FindAllByUuid) soap.HasFault {
	found := o.v.search(request.Datacenter, func(vm *mo.VirtualMachine) bool {
		return vm.Config != nil && strings.EqualFold(vm.Config.Uuid, request.Uuid)
	})
	return &methods.FindAllByUuidBody{Res: &types.FindAllByUuidResponse{Returnval: found}}
}

func (o *overrides) FindAllByDnsName(request *types.FindAllByDnsName) soap.HasFault {
	found := o.v.search(request.Datacenter, func(vm *mo.VirtualMachine) bool { return vm.Guest != nil && vm.Guest.HostName == request.DnsName })
	return &methods.FindAllByDnsNameBody{Res: &types.FindAllByDnsNameResponse{Returnval: found}}
}

func (o *overrides) FindAllByIp(request *types.FindAllByIp) soap.HasFault {
	found := o.v.search(request.Datacenter, func(vm *mo.VirtualMachine) bool {
		return vm.Guest != nil && slices.ContainsFunc(vm.Guest.Net, func(nic types.GuestNicInfo) bool { return slices.Contains(nic.IpAddress, request.Ip) })
	})
	return &methods.FindAllByIpBody{Res: &types.FindAllByIpResponse{Returnval: found}}
}
