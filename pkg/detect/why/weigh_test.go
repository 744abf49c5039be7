package why

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// sample has the pod "report" in CrashLoopBackOff on worker-8, with which nothing is wrong, and pv-2 attached to worker-3.
func sample(t *testing.T) *snapshot.Snapshot {
	t.Helper()
	data, err := os.ReadFile("../../cmd/cli/demo.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := snapshot.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func addPod(s *snapshot.Snapshot, name, node, waiting string, claims ...string) {
	s.Cluster.Pods.Value = append(s.Cluster.Pods.Value, snapshot.Pod{Name: "apps/" + name, Node: node, Phase: "Pending", Waiting: waiting,
		Claims: claims, Owner: snapshot.Workload{Kind: KindDeployment, Name: "added"}, Created: s.Time.Add(-time.Hour)})
}

// addMachine adds an overdue Machine. If it has a VM, that is up with an address.
func addMachine(s *snapshot.Snapshot, hasVM bool, complaint string) *snapshot.Machine {
	s.Cluster.Machines.Value = append(s.Cluster.Machines.Value, snapshot.Machine{Name: "openshift-machine-api/new",
		Set: "openshift-machine-api/worker-a", Created: s.Time.Add(-time.Hour), Error: complaint})
	if v := &s.VCenters[0]; hasVM {
		vm := *site.New(s).Node("worker-8").VM.VM
		vm.ID, vm.Path, vm.Name, vm.GuestHostName, vm.UUID = "vm-new", "/dc-b/vm/prod/new", "new", "new", "new"
		v.VMs = append(v.VMs, vm)
	}
	return &s.Cluster.Machines.Value[len(s.Cluster.Machines.Value)-1]
}

func failMount(volume string, age time.Duration) func(*snapshot.Snapshot) {
	return func(s *snapshot.Snapshot) {
		addPod(s, "new", "worker-3", snapshot.PodContainerCreating, "apps/data-pv-2")
		s.Cluster.History.Value.Events = append(s.Cluster.History.Value.Events, snapshot.Event{Time: s.Time.Add(-age), Type: snapshot.EventMountFailed,
			Object: snapshot.Named{Kind: KindPod, Name: "apps/new"}, Subject: volume, Detail: "the kubelet's words"})
	}
}

func TestVSphereIsClearedOnlyOnEvidence(t *testing.T) {
	for _, tc := range []struct {
		name, subject string
		edit          func(*snapshot.Snapshot)
		want          Conclusion
		says          string
	}{
		{"all on the path was read and works", "pod/report", func(*snapshot.Snapshot) {}, Cleared, "Nothing in vSphere explains that."},
		{"a crashing pod's disks were not measured", "pod/report",
			func(s *snapshot.Snapshot) { s.VCenters[0].WorkerLatency = nil }, Undecided, "disk latency was not measured"},
		{"they gave only zeros", "pod/report", func(s *snapshot.Snapshot) {
			s.VCenters[0].WorkerLatency.Value[site.New(s).Node("worker-8").VM.ID] = snapshot.Latency{Samples: 45}
		}, Undecided, "disk latency was not measured"},
		{"a cause elsewhere needs no measure", "pod/new", func(s *snapshot.Snapshot) {
			s.VCenters[0].WorkerLatency = nil
			addPod(s, "new", "worker-8", "InvalidImageName")
		}, Cleared, "name is not valid"},
		{"one pod's cause elsewhere does not clear the next", "deployment/added", func(s *snapshot.Snapshot) {
			addPod(s, "first", "worker-8", "InvalidImageName")
			failMount("pv-2", time.Minute)(s)
		}, Suspected, "new cannot start. The CSI driver could not mount volume pv-2: the kubelet's words."},
		{"a Secret is missing", "pod/new", failMount("tls", time.Minute), Cleared, "a volume that is not vSphere's"},
		{"the error was an earlier pod's of that name", "pod/new", failMount("pv-2", 2*time.Hour), Cleared, "explains that."},
		{"the driver's errors could not be read", "pod/new", func(s *snapshot.Snapshot) {
			failMount("pv-2", time.Minute)(s)
			s.Cluster.History = nil
		}, Undecided, "events"},
		{"the volume is in use on a node that works", "pod/new", func(s *snapshot.Snapshot) {
			addPod(s, "new", "worker-7", snapshot.PodContainerCreating, "apps/data-pv-2")
		}, Cleared, "keeps volume pv-2 on node worker-3"},
		{"the pod's node is gone", "pod/new", func(s *snapshot.Snapshot) { addPod(s, "new", "gone", "") }, Undecided, "no longer exists"},
		{"a Machine's VM is up and has not joined", "machine/new", func(s *snapshot.Snapshot) {
			addMachine(s, true, "").ProviderID = "vsphere://new"
		}, Cleared, "so the cause is not in vSphere"},
		{"the Machine API has not noted that VM", "machine/new", func(s *snapshot.Snapshot) { addMachine(s, true, "") }, Suspected, "has not taken note"},
		{"a Machine's Node is gone, and no event says why", "machine/new", func(s *snapshot.Snapshot) {
			m := addMachine(s, false, "")
			m.Node, m.ProviderID = "new", "vsphere://42aa7d17-c9f7-d776-5b0c-000000000000"
		}, Suspected, "no longer exists"},
		{"the Machine API gave up after the clone", "machine/new",
			func(s *snapshot.Snapshot) { addMachine(s, true, "403 Forbidden") }, Suspected, "The Machine API says: 403 Forbidden."},
		{"a clone fails for no known cause", "machineset/worker-a",
			func(s *snapshot.Snapshot) { addMachine(s, false, "The spec is invalid") }, Suspected, "The Machine API says: The spec is invalid."},
		{"an expired certificate that is not verified", "machineset/worker-a",
			func(s *snapshot.Snapshot) { s.VCenters[0].CertificateExpires = s.Time.Add(-time.Hour) }, Cleared, "This may play a part"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := sample(t)
			tc.edit(s)
			subject, err := ParseSubject(tc.subject)
			if err != nil {
				t.Fatal(err)
			}
			m := site.New(s)
			a, err := Explain(m, check.Run(m, check.All(), v1alpha1.Thresholds{}), subject)
			if err != nil || a.Conclusion != tc.want || !strings.Contains(a.Verdict, tc.says) {
				t.Errorf("got %s: %s (%v)\nwant %s: %s", a.Conclusion, a.Verdict, err, tc.want, tc.says)
			}
		})
	}
}

func TestOnlyTheNodesOnThePathAreMeasured(t *testing.T) {
	cluster := &sample(t).Cluster
	for subject, want := range map[Subject][]string{
		{Kind: KindDeployment, Name: "web"}:   {"worker-0", "worker-2"},
		{Kind: KindClaim, Name: "data-pv-2"}:  {"worker-3"},
		{Kind: KindMachine, Name: "worker-4"}: {"worker-4"},
		{Kind: KindPod, Name: "none"}:         nil,
	} {
		if diff := cmp.Diff(want, slices.Sorted(slices.Values(subject.Nodes(cluster)))); diff != "" {
			t.Errorf("%v (-want +got):\n%s", subject, diff)
		}
	}
}
