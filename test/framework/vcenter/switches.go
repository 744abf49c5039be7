package vcenter

import (
	"fmt"
	"path"
	"slices"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
)

// Every host has vmnic0 and vmnic1 on the one distributed switch, vmnic2 and vmnic3 on vSwitch0, and vmnic4 on none, with no link.
const (
	DistributedSwitch = "dvs"
	SwitchUUID        = "50 2a 7c 11 9e 04 b3 58-6d 21 f0 8a 43 c7 15 e9"
	StandardSwitch    = "vSwitch0"
)

func nicKey(n int) string { return fmt.Sprint("key-vim.host.PhysicalNic-vmnic", n) }

func link(up bool) *types.PhysicalNicLinkInfo {
	if !up {
		return nil
	}
	return &types.PhysicalNicLinkInfo{SpeedMb: 25000, Duplex: true}
}

func newHostNetwork() *types.HostNetworkInfo {
	network := &types.HostNetworkInfo{
		Vswitch:   []types.HostVirtualSwitch{{Name: StandardSwitch, Key: "key-vim.host.VirtualSwitch-vSwitch0", Pnic: []string{nicKey(2), nicKey(3)}}},
		Portgroup: []types.HostPortGroup{standardPortGroup("Management Network", 0)},
		ProxySwitch: []types.HostProxySwitch{{DvsUuid: SwitchUUID, DvsName: DistributedSwitch, Key: "DvsPortset-0", Pnic: []string{nicKey(0), nicKey(1)},
			UplinkPort: []types.KeyValue{{Key: "16", Value: "Uplink 1"}, {Key: "17", Value: "Uplink 2"}},
			Spec: types.HostProxySwitchSpec{Backing: &types.DistributedVirtualSwitchHostMemberPnicBacking{
				PnicSpec: []types.DistributedVirtualSwitchHostMemberPnicSpec{
					{PnicDevice: "vmnic0", UplinkPortKey: "16"}, {PnicDevice: "vmnic1", UplinkPortKey: "17"}}}}}},
	}
	for n := range 5 {
		network.Pnic = append(network.Pnic, types.PhysicalNic{Key: nicKey(n), Device: fmt.Sprint("vmnic", n), LinkSpeed: link(n < 4)})
	}
	return network
}

func standardPortGroup(name string, vlan int32) types.HostPortGroup {
	return types.HostPortGroup{Key: "key-vim.host.PortGroup-" + name, Vswitch: "key-vim.host.VirtualSwitch-vSwitch0",
		Spec: types.HostPortGroupSpec{Name: name, VlanId: vlan, VswitchName: StandardSwitch},
		ComputedPolicy: types.HostNetworkPolicy{
			Security:   &types.HostNetworkSecurityPolicy{AllowPromiscuous: new(false), MacChanges: new(false), ForgedTransmits: new(false)},
			NicTeaming: &types.HostNicTeamingPolicy{NicOrder: &types.HostNicOrderPolicy{ActiveNic: []string{"vmnic2"}, StandbyNic: []string{"vmnic3"}}},
		}}
}

// newPortGroupConfig has vSphere's defaults, apart from its VLAN.
func newPortGroupConfig() types.DVPortgroupConfigInfo {
	return types.DVPortgroupConfigInfo{BackingType: "standard", Policy: &types.VMwareDVSPortgroupPolicy{}, DefaultPortConfig: &types.VMwareDVSPortSetting{
		Vlan: &types.VmwareDistributedVirtualSwitchVlanIdSpec{VlanId: 100},
		UplinkTeamingPolicy: &types.VmwareUplinkPortTeamingPolicy{
			UplinkPortOrder: &types.VMwareUplinkPortOrderPolicy{ActiveUplinkPort: []string{"Uplink 1", "Uplink 2"}}},
		MacManagementPolicy: &types.DVSMacManagementPolicy{AllowPromiscuous: new(false), MacChanges: new(false), ForgedTransmits: new(false),
			MacLearningPolicy: &types.DVSMacLearningPolicy{}},
	}}
}

// EditHostNetwork changes a host's switches, in lists that no earlier answer shares. The function must not call the VCenter.
func (v *VCenter) EditHostNetwork(host string, change func(*types.HostNetworkInfo)) {
	v.EditHost(host, func(h *mo.HostSystem) {
		n := *h.Config.Network
		n.Pnic, n.Portgroup = slices.Clone(n.Pnic), slices.Clone(n.Portgroup)
		n.Vswitch, n.ProxySwitch = slices.Clone(n.Vswitch), slices.Clone(n.ProxySwitch)
		change(&n)
		h.Config.Network = &n
	})
}

// SetLink sets whether the host's physical adapter vmnic-n has a link.
func (v *VCenter) SetLink(host string, n int, up bool) {
	v.EditHostNetwork(host, func(network *types.HostNetworkInfo) { network.Pnic[n].LinkSpeed = link(up) })
}

// AddStandardNetwork makes a port group at a path, on the hosts' standard switch.
func (v *VCenter) AddStandardNetwork(at string, vlan int32, hosts ...string) {
	func() {
		defer v.change()()
		network := add(v, v.folderAt(path.Dir(at)), &mo.Network{Name: path.Base(at)}, "Network", "network-", path.Base(at))
		for _, name := range hosts {
			host := find[*mo.HostSystem](v, name)
			v.setNetworks(host, append(slices.Clip(host.Network), network.Self))
		}
	}()
	for _, host := range hosts {
		v.EditHostNetwork(host, func(n *types.HostNetworkInfo) {
			n.Portgroup = append(n.Portgroup, standardPortGroup(path.Base(at), vlan))
		})
	}
}

// EditStandardNetwork changes one host's copy of a standard port group. The function must replace what it reaches by a pointer.
func (v *VCenter) EditStandardNetwork(host, network string, change func(*types.HostPortGroup)) {
	v.EditHostNetwork(host, func(n *types.HostNetworkInfo) {
		change(&n.Portgroup[slices.IndexFunc(n.Portgroup, func(g types.HostPortGroup) bool { return g.Spec.Name == network })])
	})
}

// SetVLAN sets the VLAN of one host's copy of a standard port group.
func (v *VCenter) SetVLAN(host, network string, vlan int32) {
	v.EditStandardNetwork(host, network, func(g *types.HostPortGroup) { g.Spec.VlanId = vlan })
}

// EditPortGroup changes a distributed port group. The function must replace what it reaches by a pointer of the setting.
func (v *VCenter) EditPortGroup(name string, change func(*types.DVPortgroupConfigInfo, *types.VMwareDVSPortSetting)) {
	edit(v, name, func(g *mo.DistributedVirtualPortgroup) {
		setting := *g.Config.DefaultPortConfig.(*types.VMwareDVSPortSetting)
		g.Config.DefaultPortConfig = &setting
		change(&g.Config, &setting)
	})
}
