package vcenter

import (
	"slices"

	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

type portGroupFacts struct {
	// settings is nil if vCenter did not give them.
	settings            *snapshot.DistributedPortGroup
	nsx, portsMayDiffer bool
}

func portGroupFields() []field {
	return []field{
		newField("config.defaultPortConfig", func(o *object, setting types.VMwareDVSPortSetting) {
			o.portGroup.settings = decodePortSetting(setting)
		}).is(optional),
		newField("config.policy", func(o *object, policy types.VMwareDVSPortgroupPolicy) {
			o.portGroup.portsMayDiffer = policy.SecurityPolicyOverrideAllowed || ptr.Deref(policy.MacManagementOverrideAllowed, false)
		}).is(optional),
		newField("config.backingType", func(o *object, backing string) {
			o.portGroup.nsx = backing == string(types.DistributedVirtualPortgroupBackingTypeNsx)
		}).is(optional | sinceVSphere7),
	}
}

// decodePortSetting needs no look at the switch: vCenter fills in the values that a port group inherits.
func decodePortSetting(setting types.VMwareDVSPortSetting) *snapshot.DistributedPortGroup {
	group := &snapshot.DistributedPortGroup{}
	on := func(policy *types.BoolPolicy) bool { return policy != nil && ptr.Deref(policy.Value, false) }
	switch macs, older := setting.MacManagementPolicy, setting.SecurityPolicy; {
	case macs != nil:
		group.Security = snapshot.PortSecurity{ForgedTransmits: ptr.Deref(macs.ForgedTransmits, false),
			Promiscuous: ptr.Deref(macs.AllowPromiscuous, false), MACLearning: macs.MacLearningPolicy != nil && macs.MacLearningPolicy.Enabled}
	case older != nil:
		group.Security = snapshot.PortSecurity{ForgedTransmits: on(older.ForgedTransmits), Promiscuous: on(older.AllowPromiscuous)}
	default:
		return nil
	}
	if vlan, ok := setting.Vlan.(*types.VmwareDistributedVirtualSwitchVlanIdSpec); ok {
		group.VLAN = new(vlan.VlanId)
	}
	if teaming := setting.UplinkTeamingPolicy; teaming != nil && teaming.UplinkPortOrder != nil {
		order := teaming.UplinkPortOrder
		group.Uplinks = slices.Sorted(slices.Values(slices.Concat(order.ActiveUplinkPort, order.StandbyUplinkPort)))
	}
	return group
}

func (v *survey) addPortGroup(o *object) {
	if o.withheld != nil || o.portGroup.settings == nil {
		return
	}
	group := *o.portGroup.settings
	group.NSX, group.PortsMayDiffer = o.portGroup.nsx, o.portGroup.portsMayDiffer
	if v.PortGroups == nil {
		v.PortGroups = map[string]snapshot.DistributedPortGroup{}
	}
	v.PortGroups[o.self.Value] = group
}
