package check

import (
	"math/rand/v2"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/fixrules"
)

// disturb puts each node, VM and host in a random state, also in those that contradict each other.
func disturb(s *snapshot.Snapshot, random *rand.Rand) {
	oneOf := func(words ...string) string { return words[random.IntN(len(words))] }
	now := func() bool { return random.IntN(5) == 0 }
	for i := range s.Cluster.Nodes.Value {
		n := &s.Cluster.Nodes.Value[i]
		n.State.Ready, n.Cordoned, n.State.OutOfService = oneOf("True", "True", "Unknown", ""), now(), now()
	}
	v := &s.VCenters[0]
	for i := range v.Hosts {
		v.Hosts[i].ConnectionState = oneOf(snapshot.Connected, snapshot.Connected, snapshot.Connected, "notResponding")
	}
	for i := range v.VMs {
		vm := &v.VMs[i]
		if now() {
			restored := *vm
			restored.ID, restored.UUID, restored.State = vm.ID+"-restored", "restored-"+vm.UUID, new(*vm.State)
			v.VMs = append(v.VMs, restored)
			vm = &v.VMs[i]
		}
		vm.State.Power = oneOf(snapshot.PoweredOn, snapshot.PoweredOn, snapshot.PoweredOff, snapshot.Suspended)
		vm.DiskUUID, vm.CTKEnabled, vm.Hardware = new(!now()), new(now()), oneOf("vmx-19", "vmx-19", "vmx-13")
		if now() {
			vm.State.Connection = oneOf(snapshot.Orphaned, snapshot.Inaccessible, snapshot.Invalid, snapshot.Disconnected)
		}
		if now() {
			vm.UUID, vm.Name, vm.GuestHostName = "gone", "gone", ""
		}
		if other := v.VMs[random.IntN(len(v.VMs))]; now() {
			vm.State.Disks = append(vm.State.Disks, other.State.Disks...)
		}
	}
}

func TestNoFixDoesHarmOnARandomSite(t *testing.T) {
	met := sets.New[string]()
	for seed := range uint64(100) {
		s := sample(t)
		disturb(s, rand.New(rand.NewPCG(seed, 0)))
		m := site.New(s)
		for _, result := range Run(m, All(), v1alpha1.Thresholds{}) {
			for _, f := range result.Findings {
				met.Insert(f.Reason)
				if broken := fixrules.BrokenOn(m, f.Finding); len(broken) > 0 {
					t.Fatalf("seed %d: %s", seed, broken)
				}
			}
		}
	}
	wanted := namesOf(vmPoweredOff, vmSuspended, vmOrphaned, vmInaccessible, vmInvalid, vmNotFound, vmReplaced, diskUUIDOff, hardwareTooOld, strayDisk)
	if !met.HasAll(wanted...) || met.Has(checkCrashed.Name) {
		t.Errorf("the sites gave only %s", sets.List(met))
	}
}
