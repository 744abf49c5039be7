package collect_test

import (
	"testing"

	"github.com/vmware/govmomi/vim25/mo"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestAHostsUplinksAndPortGroups(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.AddStandardNetwork("/dc-a/network/plain", 20, "esx-1", "esx-2")
	r.AddAdapter("master-0", "plain", true)
	r.SetVLAN("esx-1", "plain", 21)
	r.SetLink("esx-1", 1, false)
	r.EditHost("esx-3", func(h *mo.HostSystem) { h.Config.Network = nil })

	v, standard := r.round(), []string{"vmnic2", "vmnic3"}
	same(t, "esx-1", v.Hosts[0].Network, &snapshot.HostNetwork{
		Uplinks: []snapshot.Uplink{
			{Device: "vmnic0", Switch: "dvs", SwitchUUID: vcenter.SwitchUUID, Port: "Uplink 1", Up: true},
			{Device: "vmnic1", Switch: "dvs", SwitchUUID: vcenter.SwitchUUID, Port: "Uplink 2"},
			{Device: "vmnic2", Switch: "vSwitch0", Up: true}, {Device: "vmnic3", Switch: "vSwitch0", Up: true}},
		PortGroups: []snapshot.HostPortGroup{
			{Name: "Management Network", Switch: "vSwitch0", Uplinks: standard},
			{Name: "plain", Network: r.id("plain"), Switch: "vSwitch0", VLAN: 21, Uplinks: standard}},
	})
	equal(t, "the VLAN on esx-2", v.Hosts[1].Network.PortGroups[1].VLAN, 20)
	same(t, "a host that gives none", v.Hosts[2].Network, nil)
	equal(t, "the adapter's port group", vmNamed(t, v, "master-0").State.Adapters[1].Network, r.id("plain"))
	same(t, "distributed port groups", v.PortGroups, map[string]snapshot.DistributedPortGroup{
		r.id("net-a"): {VLAN: new(int32(100)), Uplinks: []string{"Uplink 1", "Uplink 2"}}})
}
