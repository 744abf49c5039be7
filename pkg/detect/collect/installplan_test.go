package collect_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

const plannedInstallConfig = `controlPlane:
  platform: {vsphere: {cpus: 8, zones: [a]}}
compute:
- replicas: 0
  platform: {vsphere: {memoryMB: 65536, dataDisks: [{name: images, sizeGiB: 50, provisioningMode: Thin}]}}
networking:
  machineNetwork: [{cidr: 192.0.2.0/24}]
  serviceNetwork: [198.51.100.0/24]
` + listedInstallConfig + `    defaultMachinePlatform: {cpus: 6, osDisk: {diskSizeGB: 200}}
    diskType: thick
    apiVIPs: [192.0.2.5]
    ingressVIP: 192.0.2.6
    hosts: [{role: bootstrap, failureDomain: a, networkDevice: {ipAddrs: [192.0.2.10/24]}}]
`

func TestInstallConfigPlan(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]*snapshot.Install{
		"platform: {vsphere: {}}": {
			Pools: []snapshot.MachinePool{
				{Field: "controlPlane", ControlPlane: true, Replicas: 3, CPUs: 4, MemoryMiB: 16384, DiskGiB: 120},
				{Field: "compute[0]", Replicas: 3, CPUs: 4, MemoryMiB: 16384, DiskGiB: 120}},
			ClusterNetworks: []string{"10.128.0.0/14"}, ServiceNetworks: []string{"172.30.0.0/16"}},
		plannedInstallConfig: {
			Pools: []snapshot.MachinePool{
				{Field: "controlPlane", ControlPlane: true, Replicas: 3, CPUs: 8, MemoryMiB: 16384, DiskGiB: 200, Zones: []string{"a"}},
				{Field: "compute[0]", CPUs: 6, MemoryMiB: 65536, DiskGiB: 200, DataDisks: []snapshot.DataDisk{{GiB: 50, Mode: "Thin"}}}},
			DiskType: "thick",
			Addresses: []snapshot.PlannedAddress{
				{Field: "platform.vsphere.apiVIPs[0]", Address: "192.0.2.5", VIP: true},
				{Field: "platform.vsphere.ingressVIP", Address: "192.0.2.6", VIP: true},
				{Field: "platform.vsphere.hosts[0].networkDevice.ipAddrs[0]", Address: "192.0.2.10/24", Zone: "a"}},
			MachineNetworks: []string{"192.0.2.0/24"}, ClusterNetworks: []string{"10.128.0.0/14"}, ServiceNetworks: []string{"198.51.100.0/24"}},
	} {
		cluster, err := collect.DescribeInstallConfig([]byte(text))
		if diff := cmp.Diff(want, cluster.Install); err != nil || diff != "" {
			t.Errorf("%q: error %v, (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestUnquotedPasswordsAreReadAsTyped(t *testing.T) {
	t.Parallel()
	s := vcenter.NewSite(t, vcenter.Spec{Nodes: 1, Hosts: 1})
	for password, changed := range map[string]bool{"01234567": true, "1e10": true, "0x1F": true, "yes": true, "1.50": true, ".inf": true, "1234567": false} {
		s.SetLogin(vcenter.User, password)
		text := strings.NewReplacer(`"`+vcenter.Password+`"`, password, vcenter.Password, password).Replace(s.InstallConfig())
		in, err := collect.FromInstallConfig([]byte(text), noEnvironment)
		world.Must(t, err)
		collector := collect.New(collect.Options{Clock: clock.RealClock{}})
		got := collector.Collect(t.Context(), in, collect.Round{Full: true, Timeout: patience})
		collector.Close(t.Context())
		if got.VCenters[0].Problem != nil || (len(got.Cluster.Install.Unquoted) == 1) != changed {
			t.Errorf("%s: problem %+v, unquoted %q", password, got.VCenters[0].Problem, got.Cluster.Install.Unquoted)
		}
	}
}

func TestUnquotedNamesAreReadAsTyped(t *testing.T) {
	t.Parallel()
	cluster, err := collect.DescribeInstallConfig([]byte(strings.NewReplacer("VM Network", "0100", "dc-a", "NO").Replace(flatInstallConfig)))
	world.Must(t, err)
	got := append([]string{cluster.FailureDomains[0].Datacenter, cluster.FailureDomains[0].Networks[0]}, cluster.Install.Unquoted...)
	if diff := cmp.Diff([]string{"NO", "0100", "platform.vsphere.datacenter", "platform.vsphere.network"}, got); diff != "" {
		t.Error(diff)
	}
}
