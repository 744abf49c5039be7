package impact

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const gib = 1 << 30

// estate is a snapshot that a case may change, and its one vCenter.
type estate struct {
	*snapshot.Cluster
	*snapshot.VCenter
}

// threeHosts has master-N and worker-N on host esx-N, in one cluster with HA and DRS. Each host has room for all six.
func threeHosts() *snapshot.Snapshot {
	v := snapshot.VCenter{Server: "vc",
		Clusters:   []snapshot.ComputeCluster{{Ref: snapshot.Ref{ID: "cl", Path: "/dc/host/cl"}, DRS: true, State: &snapshot.ClusterState{HA: true}}},
		Datastores: []snapshot.Datastore{{Ref: snapshot.Ref{ID: "ds", Path: "/dc/datastore/ds"}, Accessible: new(true)}},
	}
	c := snapshot.Cluster{Platform: snapshot.PlatformVSphere, Attachments: &snapshot.Section[[]snapshot.Attachment]{},
		Pods: &snapshot.Section[[]snapshot.Pod]{}, Budgets: &snapshot.Section[[]snapshot.Budget]{}}
	for i := range 3 {
		host := fmt.Sprint("esx-", i)
		v.Datastores[0].Hosts = append(v.Datastores[0].Hosts, host)
		v.Hosts = append(v.Hosts, snapshot.Host{Ref: snapshot.Ref{ID: host, Path: "/dc/host/cl/" + host}, Cluster: "cl", ConnectionState: snapshot.Connected,
			State: &snapshot.HostState{MemoryBytes: 128 * gib, MemoryUsedBytes: 32 * gib}})
		for _, role := range []string{"master", "worker"} {
			name := fmt.Sprint(role, "-", i)
			c.Nodes.Value = append(c.Nodes.Value, snapshot.Node{Name: name, ProviderID: "vsphere://" + name, ControlPlane: role == "master",
				State: &snapshot.NodeState{Ready: "True", Tainted: role == "master", Allocatable: snapshot.Resources{CPUMillis: 4000, MemoryBytes: 16 * gib}}})
			v.VMs = append(v.VMs, snapshot.VM{Ref: snapshot.Ref{ID: name, Path: "/dc/vm/" + name}, Name: name, UUID: name, Host: host,
				Datastores: []string{"ds"}, MemoryMiB: 16 << 10, State: &snapshot.VMState{Power: snapshot.PoweredOn, Connection: snapshot.Connected}})
		}
	}
	return &snapshot.Snapshot{Cluster: c, VCenters: []snapshot.VCenter{v}}
}

func (e estate) vm(name string) *snapshot.VM {
	return &e.VMs[slices.IndexFunc(e.VMs, func(vm snapshot.VM) bool { return vm.Name == name })]
}

func (e estate) addPod(name, node string) {
	e.Pods.Value = append(e.Pods.Value,
		snapshot.Pod{Name: "apps/" + name, Node: node, Phase: "Running", Ready: true, Owner: snapshot.Workload{Kind: "Deployment", Name: "web"}})
}

// masterAway leaves worker-0 alone on esx-0.
func masterAway(e estate) { e.vm("master-0").Host = "esx-1" }

func onVSAN(e estate) { e.Datastores[0].Type = "vsan" }

func TestVerdicts(t *testing.T) {
	type change = func(estate)
	for name, c := range map[string]struct {
		changes     []change
		maintenance bool
		targets     string
		want        string
	}{
		"a host with one idle worker is safe to lose": {changes: []change{masterAway}, targets: "host/esx-0", want: "Safe"},
		"one with a master leaves no spare":           {targets: "host/esx-0", want: "Risky QuorumHasNoSpare"},
		"one host of a vSAN cluster is borne":         {targets: "host/esx-0", want: "Safe", changes: []change{masterAway, onVSAN}},
		"but not while another is in maintenance": {targets: "host/esx-0", maintenance: true, want: "Unsafe VSANLost",
			changes: []change{masterAway, onVSAN, func(e estate) { e.Hosts[2].Maintenance = true }}},
		"two take the quorum": {targets: "host/esx-0 host/esx-1", want: "Unsafe QuorumLost"},
		"a master that is off already counts": {targets: "host/esx-0", want: "Unsafe QuorumLost",
			changes: []change{func(e estate) { e.vm("master-2").State.Power = snapshot.PoweredOff }}},
		"without HA nothing is restarted": {targets: "host/esx-0", want: "Risky HAOff",
			changes: []change{masterAway, func(e estate) { e.Clusters[0].State.HA = false }}},
		"a workload's only replica is interrupted": {targets: "host/esx-0", want: "Risky AllReplicasLost",
			changes: []change{masterAway, func(e estate) { e.addPod("a", "worker-0") }}},
		"one with a replica elsewhere is not": {targets: "host/esx-0", want: "Safe",
			changes: []change{masterAway, func(e estate) { e.addPod("a", "worker-0"); e.addPod("b", "worker-1") }}},
		"unless its budget asks for both": {targets: "host/esx-0", want: "Risky BudgetBroken", changes: []change{masterAway, func(e estate) {
			e.addPod("a", "worker-0")
			e.addPod("b", "worker-1")
			e.Budgets.Value = []snapshot.Budget{{Name: "apps/web", Pods: []string{"apps/a", "apps/b"}, Required: 2}}
		}}},
		"unread pods are no all-clear": {targets: "host/esx-0", want: "Unknown PodsNotRead",
			changes: []change{masterAway, func(e estate) { e.Pods.Problem = &snapshot.Problem{Message: "forbidden"} }}},

		"DRS empties a host": {maintenance: true, targets: "host/esx-0", want: "Safe"},
		"without DRS it takes work": {maintenance: true, targets: "host/esx-0", want: "Risky DRSNotAutomatic",
			changes: []change{func(e estate) { e.Clusters[0].DRS = false }}},
		"no other host has the datastore": {maintenance: true, targets: "host/esx-0", want: "Unsafe DatastoreNotMounted",
			changes: []change{masterAway, func(e estate) { e.Datastores[0].Hosts = []string{"esx-0"} }}},
		"a must rule holds a VM": {maintenance: true, targets: "host/esx-0", want: "Unsafe MustRule", changes: []change{func(e estate) {
			cluster := &e.Clusters[0]
			cluster.VMGroups, cluster.HostGroups = map[string][]string{"vms": {"worker-0"}}, map[string][]string{"hosts": {"esx-0"}}
			cluster.Rules = []snapshot.Rule{{Name: "pin", Enabled: true, Mandatory: new(true), VMGroup: "vms", HostGroup: "hosts"}}
		}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := threeHosts()
			for _, change := range c.changes {
				change(estate{&s.Cluster, &s.VCenters[0]})
			}
			site := New(s)
			var targets []Target
			for argument := range strings.FieldsSeq(c.targets) {
				target, err := site.Find(argument)
				if err != nil {
					t.Fatal(err)
				}
				targets = append(targets, target)
			}
			answer := site.Loss(targets...)
			if c.maintenance {
				answer = site.Maintenance(targets...)
			}
			got := string(answer.Verdict)
			for _, reason := range answer.Reasons {
				got += " " + reason.Reason
			}
			if got != c.want {
				t.Errorf("got %s, want %s: %+v", got, c.want, answer.Reasons)
			}
		})
	}
}

func TestFind(t *testing.T) {
	s := threeHosts()
	s.VCenters[0].Hosts[2].Path = "/dc/host/cl/esx-2.example.test"
	for argument, want := range map[string]string{
		"host/esx-0":               "/dc/host/cl/esx-0",
		" Hosts/ESX-0 ":            "/dc/host/cl/esx-0",
		"host/vc/dc/host/cl/esx-1": "/dc/host/cl/esx-1",
		"host/esx-2":               "/dc/host/cl/esx-2.example.test",
		"datastore/ds":             "/dc/datastore/ds",
		"host/esx-9":               `this cluster uses no host named "esx-9". It uses esx-0, esx-1, esx-2.example.test`,
		"zone/a":                   "this cluster has no zone",
		"rack/1":                   `"rack/1" is not host/NAME, datastore/NAME, cluster/NAME or zone/NAME`,
	} {
		target, err := New(s).Find(argument)
		got := target.Name
		if err != nil {
			got = err.Error()
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", argument, diff)
		}
	}
}
