package vcenter

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// hostNetworkFacts leaves out a switch's ports and its counts of them, which change whenever any VM of the host starts or stops.
type hostNetworkFacts struct {
	// links holds the physical adapters by their key, with no switch yet.
	links map[string]snapshot.Uplink
	// These hold the switch of an adapter, by the same key.
	standard, distributed, opaque map[string]snapshot.Uplink
	portGroups                    []snapshot.HostPortGroup
}

// hostNetworkFields names parts of config.network, most of which is the host's own addresses and routes.
func hostNetworkFields() []field {
	return []field{
		newField("config.network.pnic", func(o *object, list types.ArrayOfPhysicalNic) {
			o.host.network.links = map[string]snapshot.Uplink{}
			for _, nic := range list.PhysicalNic {
				o.host.network.links[nic.Key] = snapshot.Uplink{Device: nic.Device, Up: nic.LinkSpeed != nil}
			}
		}).is(optional),
		newField("config.network.vswitch", func(o *object, list types.ArrayOfHostVirtualSwitch) {
			o.host.network.standard = map[string]snapshot.Uplink{}
			for _, s := range list.HostVirtualSwitch {
				for _, key := range s.Pnic {
					o.host.network.standard[key] = snapshot.Uplink{Switch: s.Name}
				}
			}
		}).is(optional),
		newField("config.network.opaqueSwitch", func(o *object, list types.ArrayOfHostOpaqueSwitch) {
			o.host.network.opaque = map[string]snapshot.Uplink{}
			for _, s := range list.HostOpaqueSwitch {
				for _, key := range s.Pnic {
					o.host.network.opaque[key] = snapshot.Uplink{Switch: cmp.Or(s.Name, s.Key)}
				}
			}
		}).is(optional),
		newField("config.network.proxySwitch", func(o *object, list types.ArrayOfHostProxySwitch) {
			o.host.network.distributed = decodeProxySwitches(list.HostProxySwitch)
		}).is(optional),
		newField("config.network.portgroup", func(o *object, list types.ArrayOfHostPortGroup) {
			o.host.network.portGroups = decodeHostPortGroups(list.HostPortGroup)
		}).is(optional),
	}
}

// A physical adapter's key is its device's name after this.
const physicalNicKey = "key-vim.host.PhysicalNic-"

func decodeProxySwitches(switches []types.HostProxySwitch) map[string]snapshot.Uplink {
	uplinks := map[string]snapshot.Uplink{}
	for _, s := range switches {
		ports := map[string]string{}
		for _, port := range s.UplinkPort {
			ports[port.Key] = port.Value
		}
		// A port group names a link aggregation group as a whole.
		for _, group := range s.HostLag {
			for _, port := range group.UplinkPort {
				ports[port.Key] = group.LagName
			}
		}
		portOf := map[string]string{}
		if backing, ok := s.Spec.Backing.(*types.DistributedVirtualSwitchHostMemberPnicBacking); ok {
			for _, nic := range backing.PnicSpec {
				portOf[physicalNicKey+nic.PnicDevice] = ports[nic.UplinkPortKey]
			}
		}
		for _, key := range s.Pnic {
			uplinks[key] = snapshot.Uplink{Switch: s.DvsName, SwitchUUID: s.DvsUuid, Port: portOf[key]}
		}
	}
	return uplinks
}

func decodeHostPortGroups(groups []types.HostPortGroup) (decoded []snapshot.HostPortGroup) {
	for _, group := range groups {
		security := ptr.Deref(group.ComputedPolicy.Security, types.HostNetworkSecurityPolicy{})
		order := ptr.Deref(ptr.Deref(group.ComputedPolicy.NicTeaming, types.HostNicTeamingPolicy{}).NicOrder, types.HostNicOrderPolicy{})
		decoded = append(decoded, snapshot.HostPortGroup{
			Name: group.Spec.Name, Switch: group.Spec.VswitchName, VLAN: group.Spec.VlanId,
			Uplinks: slices.Sorted(slices.Values(slices.Concat(order.ActiveNic, order.StandbyNic))),
			Security: snapshot.PortSecurity{
				ForgedTransmits: ptr.Deref(security.ForgedTransmits, false), Promiscuous: ptr.Deref(security.AllowPromiscuous, false)},
		})
	}
	slices.SortFunc(decoded, func(a, b snapshot.HostPortGroup) int { return strings.Compare(a.Name, b.Name) })
	return decoded
}

// hostNetwork returns nil if vCenter listed no physical adapter, since every host has one.
func (t *tree) hostNetwork(o *object) *snapshot.HostNetwork {
	facts := o.host.network
	if len(facts.links) == 0 {
		return nil
	}
	network := &snapshot.HostNetwork{PortGroups: slices.Clone(facts.portGroups)}
	for key, link := range facts.links {
		if uplink := cmp.Or(facts.standard[key], facts.distributed[key], facts.opaque[key]); uplink.Switch != "" {
			uplink.Device, uplink.Up = link.Device, link.Up
			network.Uplinks = append(network.Uplinks, uplink)
		}
	}
	slices.SortFunc(network.Uplinks, func(a, b snapshot.Uplink) int { return strings.Compare(a.Device, b.Device) })

	// Only its name ties a standard port group to its object in the inventory.
	byName := map[string]string{}
	for _, r := range o.networks {
		if r.Type == kindNetwork {
			byName[unescaper.Replace(t.entities[r].name)] = r.Value
		}
	}
	for i, group := range network.PortGroups {
		network.PortGroups[i].Network = byName[unescaper.Replace(group.Name)]
	}
	return network
}
