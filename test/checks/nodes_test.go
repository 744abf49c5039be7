package checks_test

import (
	"slices"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestNodes(t *testing.T) { play(t, nodeScenarios()) }

func nodeScenarios() []scenario {
	samples := func(n int, millis int64) []int64 { return slices.Repeat([]int64{millis}, n) }
	return []scenario{
		{name: "disk UUID off", spec: vcenter.Spec{OtherVMs: 2}, plant: func(s site) { s.SetDiskUUID("worker-1", false); s.SetDiskUUID("other-0", false) },
			want: []string{"CheckNodeDiskUUID Fail DiskUUIDOff worker-1"}, says: []string{"govc vm.change -vm /dc-a/vm/prod/worker-1 -e disk.EnableUUID=TRUE"}},
		{name: "no provider ID, and the others are still checked", plant: func(s site) { s.Uninitialize("worker-0"); s.SetDiskUUID("worker-1", false) },
			want: []string{"CheckNodeProviderID Fail NoProviderID worker-0", "CheckNodeDiskUUID Fail DiskUUIDOff worker-1"}, also: outcomes{"CheckNodeVM": v1alpha1.Fail}},
		{name: "a node that has only just joined", plant: func(s site) { s.Uninitialize("worker-0"); s.Node("worker-0").CreationTimestamp = metav1.Now() }},
		{name: "a node that is not a VM", plant: func(s site) { s.Node("worker-0").Spec.ProviderID = "baremetalhost:///rack/1" }},
		{name: "the VM is gone", plant: func(s site) { gone(s, "worker-0") }, want: []string{"CheckNodeVM Fail VMNotFound worker-0"},
			says: []string{"oc delete machines"}, also: outcomes{"CheckNodeDiskUUID": v1alpha1.Unknown}},
		{name: "the VM of a node with no Machine is gone", plant: func(s site) { gone(s, "worker-0"); s.Machines = nil },
			want: []string{"CheckNodeVM Fail VMNotFound worker-0"}, says: []string{"oc delete node worker-0"}},
		{name: "the account can see no node's VM", plant: func(s site) {
			for _, n := range s.Nodes {
				s.Hide(n.Name)
			}
		}, want: []string{"CheckNodeVM Fail NoVMVisible 127.0.0.1"}, affected: [2]int{6, 0}, never: []string{"oc delete"}},
		{name: "the VM of a drained node is gone", plant: func(s site) { s.Remove("worker-0"); s.Node("worker-0").Spec.Unschedulable = true },
			want: []string{"CheckNodeVM Warn VMNotFound worker-0"}},
		{name: "two VMs with one UUID", plant: func(s site) {
			s.CloneVM("worker-0", "/dc-a/vm/restored/copy")
			uuid := s.Node("worker-0").Spec.ProviderID[len("vsphere://"):]
			s.EditVM("copy", func(vm *mo.VirtualMachine) { vm.Config.Uuid, vm.Summary.Config.Uuid = uuid, uuid })
		}, want: []string{"CheckNodeVM Fail DuplicateUUID worker-0"}, says: []string{"/dc-a/vm/restored/copy"}},
		{name: "two VMs with one name", plant: func(s site) { s.CloneVM("worker-0", "/dc-a/vm/test/worker-0"); s.Uninitialize("worker-0") },
			want: []string{"CheckNodeProviderID Fail NoProviderID worker-0", "CheckNodeVM Fail DuplicateName worker-0"},
			says: []string{"/dc-a/vm/prod/worker-0", "/dc-a/vm/test/worker-0"}},
		{name: "no guest host name", plant: func(s site) {
			s.EditVM("worker-0", func(vm *mo.VirtualMachine) { vm.Guest = &types.GuestInfo{} })
			s.Uninitialize("worker-0")
		}, want: []string{"CheckNodeProviderID Fail NoProviderID worker-0", "CheckNodeVM Fail NoGuestHostName worker-0"}, says: []string{"VMware Tools is not running"}},
		{name: "the guest's name is qualified and the node's is not", plant: func(s site) {
			s.EditVM("worker-0", func(vm *mo.VirtualMachine) { vm.Guest.HostName = "worker-0.lab.example.test" })
			s.Uninitialize("worker-0")
		}, want: []string{"CheckNodeProviderID Fail NoProviderID worker-0"}, says: []string{"named exactly worker-0", "reports worker-0.lab.example.test"}, never: []string{"oc logs"}},
		{name: "a VM with no host", plant: func(s site) { s.EditVM("worker-0", func(vm *mo.VirtualMachine) { vm.Runtime.Host = nil }) },
			want: []string{"CheckVersions Unknown NoHost worker-0"}, also: outcomes{"CollectNodeESXiVersion": v1alpha1.Unknown, "CheckNodeDiskUUID": v1alpha1.Pass}},

		{name: "one latency spike", plant: func(s site) { s.SetDiskLatency("master-0", append(samples(299, 4), 900)) }},
		{name: "latency at and over the limits", plant: func(s site) {
			s.SetDiskLatency("master-0", samples(30, 51))
			s.SetDiskLatency("master-1", samples(30, 20))
			s.SetDiskLatency("master-2", samples(29, 500))
		}, want: []string{"CheckNodePerf Fail DiskLatencyHigh master-0"}},
		{name: "80 ms for an hour", plant: func(s site) { s.SetDiskLatency("master-0", samples(180, 80)) },
			want: []string{"CheckNodePerf Fail DiskLatencyHigh master-0"}, says: []string{"averages 80 ms"}},
		{name: "900 ms for the last five minutes", plant: func(s site) { s.SetDiskLatency("master-0", append(samples(165, 4), samples(15, 900)...)) },
			want: []string{"CheckNodePerf Fail DiskLatencyHigh master-0"}, says: []string{"is 900 ms"}},
		{name: "900 ms for five minutes that are over", plant: func(s site) { s.SetDiskLatency("master-0", append(samples(15, 900), samples(165, 4)...)) },
			want: []string{"CheckNodePerf Warn DiskLatencyHigh master-0"}, says: []string{"reached 900 ms", "now 4 ms"}},
		{name: "slow disks that have recovered", plant: func(s site) { s.SetDiskLatency("master-0", append(samples(150, 80), samples(30, 4)...)) },
			want: []string{"CheckNodePerf Warn DiskLatencyHigh master-0"}},
		{name: "sluggish disks", plant: func(s site) { s.SetDiskLatency("master-0", samples(180, 21)) },
			want: []string{"CheckNodePerf Warn DiskLatencyHigh master-0"}},
		{name: "a minute's stall", plant: func(s site) { s.SetDiskLatency("master-0", append(samples(177, 4), 900, 900, 900)) }},
		{name: "only zeros", plant: func(s site) { s.SetDiskLatency("master-0", samples(180, 0)) }, also: outcomes{"CheckNodePerf": v1alpha1.Unknown}},
		{name: "flash that answers within a millisecond", plant: func(s site) { s.SetDiskLatencyMicros("master-0", samples(180, 300)) },
			also: outcomes{"CheckNodePerf": v1alpha1.Pass}},
		{name: "too few samples give no verdict", spec: vcenter.Spec{Nodes: 1}, plant: func(s site) { s.SetDiskLatency("master-0", samples(29, 101)) },
			also: outcomes{"CheckNodePerf": v1alpha1.Skipped}},
		{name: "slow on vSAN", spec: vcenter.Spec{VSAN: true}, plant: func(s site) { s.SetDiskLatency("master-0", samples(60, 200)) },
			want: []string{"CheckNodePerf Fail DiskLatencyHigh master-0"}},
		{name: "no samples at all", spec: vcenter.Spec{VSAN: true}, plant: func(s site) { s.SetDiskLatency("master-0", nil) }, also: outcomes{"CheckNodePerf": v1alpha1.Unknown}},
		{name: "a slow infra node", plant: func(s site) {
			s.Node("worker-0").Labels = map[string]string{"node-role.kubernetes.io/infra": ""}
			s.SetDiskLatency("worker-0", samples(300, 300))
		}},
		{name: "counters are broken", plant: func(s site) { s.Fail(vcenter.Broken, "QueryPerf") }, want: []string{"CheckNodePerf Unknown Fault 127.0.0.1"}},

		{name: "mixed change tracking", plant: func(s site) { s.SetChangeTracking("worker-2", true) },
			want: []string{"CollectNodeCBT Warn ChangeTrackingMixed worker-2"}, says: []string{"disabled: 5 VMs; enabled: 1 VM", "ctkEnabled=FALSE"}},
		{name: "150 nodes add up", spec: vcenter.Spec{Nodes: 150}, says: []string{"vmx-19: 150 VMs", "disabled: 150 VMs", "(API 8.0.3"}},
		{name: "a snapshot", plant: func(s site) { s.AddSnapshot("worker-1", "before patch", time.Now().Add(-73*time.Hour)) },
			want: []string{"CheckNodeSnapshots Warn HasSnapshot worker-1"}, says: []string{`"before patch", is 3 days old`}},
		{name: "disks to consolidate", plant: func(s site) {
			s.EditVM("worker-1", func(vm *mo.VirtualMachine) { vm.Runtime.ConsolidationNeeded = true })
		}, want: []string{"CheckNodeSnapshots Warn NeedsConsolidation worker-1"}},
		{name: "ballooned and limited", plant: func(s site) {
			s.SetMemoryPressure("master-0", 2048, 0)
			s.SetMemoryLimit("master-1", 8192)
			s.SetMemoryLimit("master-2", 16384)
		}, want: []string{"CheckNodeMemory Warn MemoryReclaimed master-0", "CheckNodeMemory Warn MemoryLimited master-1"}, says: []string{"2 GiB is ballooned"}},

		{name: "two masters on one host", plant: func(s site) { s.Migrate("master-0", "esx-2") },
			want: []string{"CheckControlPlaneSpread Warn SharedHost " + esx2}, says: []string{"master-0, master-1"}},
		{name: "three masters and one host", spec: vcenter.Spec{Hosts: 1}, want: []string{"CheckControlPlaneSpread Warn SharedHost " + esx1}, says: []string{"too few hosts"}},
		{name: "spread by luck", plant: func(s site) { s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) { c.Rule = nil }) },
			want: []string{"CheckControlPlaneSpread Warn NoAntiAffinityRule /dc-a/host/cl-a"}, says: []string{"-anti-affinity master-0 master-1 master-2"}},
		{name: "spread, with DRS off", plant: func(s site) {
			s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) { c.Rule, c.DrsConfig.Enabled = nil, ptr.To(false) })
		}, says: []string{"DRS is off"}},
		{name: "spread by host groups", spec: vcenter.Spec{Zones: 3, HostGroups: true}, plant: func(s site) {
			s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) { c.Rule = c.Rule[1:] })
		}},
		{name: "a wrong clock", plant: func(s site) { s.SetHostClock("esx-2", -10*time.Minute) },
			want: []string{"CheckHostTime Fail ClockWrong " + esx2}, says: []string{"10 minutes behind"}},
		{name: "no time source", plant: func(s site) { s.SetNTP("esx-2", true); s.SetNTP("esx-3", false, "ntp.example.test") },
			want: []string{"CheckHostTime Warn NoTimeSource " + esx2, "CheckHostTime Warn NoTimeSource /dc-a/host/cl-a/esx-3"}},
	}
}

// gone deletes a node's VM long enough ago for the cluster to have missed the node.
func gone(s site, node string) {
	s.Remove(node)
	s.SetReady(node, corev1.ConditionUnknown)
}
