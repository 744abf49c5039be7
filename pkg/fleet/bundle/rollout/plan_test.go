package rollout

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

func pace(concurrent, failures string) *v1alpha1.Rollout {
	return &v1alpha1.Rollout{MaxConcurrent: new(intstr.Parse(concurrent)), MaxFailures: new(intstr.Parse(failures))}
}

// fleetOf reads clusters such as "old/Ready new/Failed/away none Remove/Removed/dropped": a revision or an action, and then
// a reported state and flags in any order.
func fleetOf(text string) (targets []target) {
	for i, word := range strings.Fields(text) {
		parts := strings.Split(word, "/")
		t := target{name: fmt.Sprint(i), chosen: true, registered: true, open: true,
			delivery: &v1alpha1.BundleDelivery{Spec: v1alpha1.BundleDeliverySpec{Action: v1alpha1.ActionApply, Revision: parts[0]}}}
		switch parts[0] {
		case "none":
			t.delivery = nil
		case "Hold", "Remove":
			t.delivery.Spec = v1alpha1.BundleDeliverySpec{Action: v1alpha1.DeliveryAction(parts[0])}
		}
		for _, part := range parts[1:] {
			switch part {
			case "away":
				t.unreachable = "it is inactive"
			case "dropped":
				t.chosen = false
			case "gone":
				t.registered, t.open, t.unreachable = false, false, "it is not registered"
			case "inherited":
				t.heir = "next"
			case "first", "second", "rest":
				t.stage = slices.Index([]string{"first", "second", "rest"}, part)
			case "outage":
				t.outage = "its vSphere"
			case "lacks":
				t.lacks = "it has no label"
			case "awaits":
				t.awaits = "it depends on another"
			case "stale":
				t.delivery.Generation++
			default:
				t.delivery.Status.State = v1alpha1.DeliveryState(part)
			}
		}
		targets = append(targets, t)
	}
	return targets
}

// stepsOf says what a plan does with each cluster.
func stepsOf(p plan, targets []target) string {
	var steps []string
	for _, target := range targets {
		switch action, changes := p.actions[target.name]; {
		case slices.Contains(p.discard, target.name):
			steps = append(steps, "discard")
		case changes:
			steps = append(steps, string(action))
		default:
			steps = append(steps, "-")
		}
	}
	return strings.Join(steps, " ")
}

func TestDecide(t *testing.T) {
	for _, c := range []struct {
		name, fleet string
		goal        goal
		want        string
	}{
		{"without a pace all get it, even after failures", "new/Failed old/Ready none old/away", goal{}, "- Apply Apply Apply: Progressing"},
		{"the default pace is one", "none none", goal{rollout: &v1alpha1.Rollout{}}, "Apply Hold: Progressing"},
		{"a percentage is rounded up", "old old old", goal{rollout: pace("34%", "0")}, "Apply Apply -: Progressing"},
		{"a running cluster frees its place", "new/Ready new/Progressing old old", goal{rollout: pace("2", "0")}, "- - Apply -: Progressing"},
		{"a report on an earlier spec does not", "new/Ready/stale old", goal{rollout: pace("1", "0")}, "- -: Progressing"},
		{"an allowed failure does", "new/Failed old old", goal{rollout: pace("1", "1")}, "- Apply -: Progressing"},
		{"one more stops the rollout", "new/Failed new/Failed old", goal{rollout: pace("5", "1")}, "- - -: Stopped"},
		{"allowed failures are rounded down", "new/Failed old old", goal{rollout: pace("1", "33%")}, "- - -: Stopped"},
		{"a failure counts after its cluster falls silent", "new/Failed/away old", goal{rollout: pace("1", "0")}, "- -: Stopped"},
		{"a fix goes to the broken cluster first", "old/Ready old/Failed", goal{rollout: pace("1", "0")}, "- Apply: Progressing"},
		{"inactive clusters hold no place and wait for their return", "new/Ready/away old/away old", goal{rollout: pace("1", "0")}, "- - Apply: Progressing"},
		{"a canary that falls silent has failed", "new/Progressing/away old", goal{rollout: pace("1", "0")}, "- -: Stopped"},
		{"so has one that falls silent before its first report", "new/away old", goal{rollout: pace("1", "0")}, "- -: Stopped"},
		{"a cluster that lacks a value stops no other", "old/lacks none/lacks old", goal{rollout: pace("1", "0")}, "- Hold Apply: Progressing"},
		{"one that waits for a dependency takes no place", "none/awaits old", goal{rollout: pace("1", "0")}, "Hold Apply: Progressing"},
		{"nor is it sent anything while it is away", "old/awaits/away", goal{}, "-: Complete"},
		{"removals are paced", "new/dropped new/dropped", goal{rollout: pace("1", "0")}, "Remove -: Progressing"},
		{"a removal takes a place until it is answered", "Remove/dropped new/dropped", goal{rollout: pace("1", "0")}, "- -: Progressing"},
		{"a move runs in its new place first", "new/dropped none", goal{rollout: pace("1", "0")}, "- Apply: Progressing"},
		{"a move that fails removes nothing", "new/dropped new/Failed", goal{rollout: pace("1", "0")}, "- -: Stopped"},
		{"a failed removal stops the others", "Remove/Failed/dropped new/dropped", goal{rollout: pace("1", "0")}, "- -: Stopped"},
		{"but not those of a deleted Bundle", "Remove/Failed/dropped new/dropped new/dropped new/dropped/away",
			goal{rollout: pace("1", "0"), deleted: true}, "- Remove - Remove: Progressing"},
		{"a doubted placement removes nothing", "new/dropped new/dropped/away old", goal{doubted: true}, "- - Apply: Stopped"},
		{"a removal waits for the Bundle that adopts", "new/dropped/inherited new/dropped/inherited/away new/dropped", goal{deleted: true}, "- - Remove: Progressing"},
		{"only inactive clusters are left", "new/Ready old/away", goal{rollout: pace("1", "0")}, "- -: Complete"},
		{"a refused Bundle sends nothing but still withdraws", "old none Remove old/dropped", goal{refused: true}, "- Hold Hold Remove: Stopped"},
		{"a removal stays until it is confirmed", "Remove/dropped/away Remove/Failed/dropped Remove/Removed/dropped", goal{}, "- - discard: Complete"},
		{"a deregistered cluster is not told to remove anything", "new/gone new/gone/dropped", goal{}, "discard discard: Complete"},
	} {
		c.goal.revision = "new"
		targets := fleetOf(c.fleet)
		p := decide(targets, c.goal)
		if got := stepsOf(p, targets) + ": " + string(p.state); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestARolloutKeepsItsLimitsInAnyOrderOfReports(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 300 {
		size, concurrent, failures := 1+random.IntN(30), 1+random.IntN(5), random.IntN(3)
		targets := fleetOf(strings.Repeat("old/Ready ", size))
		var onTheirWay []int
		sent, failed := 0, 0
		for {
			p := decide(targets, goal{revision: "new", rollout: pace(fmt.Sprint(concurrent), fmt.Sprint(failures))})
			for i, target := range targets {
				if p.actions[target.name] == v1alpha1.ActionApply {
					targets[i].delivery, onTheirWay, sent = fleetOf("new")[0].delivery, append(onTheirWay, i), sent+1
				}
			}
			if len(onTheirWay) > concurrent || failed > failures && len(p.actions) > 0 || int(p.summary.Updated) != sent {
				t.Fatalf("round %d: %d on their way and %d failed, with the limits %d and %d: %+v", round, len(onTheirWay), failed, concurrent, failures, p)
			}
			if len(onTheirWay) == 0 {
				if (sent == size) != (p.state == v1alpha1.RolloutComplete) || sent < size && failed <= failures {
					t.Fatalf("round %d ended %s, with %d of %d sent and %d failed", round, p.state, sent, size, failed)
				}
				break
			}
			n := random.IntN(len(onTheirWay))
			report := &targets[onTheirWay[n]].delivery.Status
			if report.State = v1alpha1.DeliveryReady; random.IntN(10) == 0 {
				report.State, failed = v1alpha1.DeliveryFailed, failed+1
			}
			onTheirWay = slices.Delete(onTheirWay, n, n+1)
		}
	}
}

func TestASelectorNeverChoosesTheHubAndABrokenOneWithdrawsNothing(t *testing.T) {
	registered := []*clusters.VerrazzanoManagedCluster{{ObjectMeta: metav1.ObjectMeta{Name: "east"}}, {ObjectMeta: metav1.ObjectMeta{Name: "west"}}}
	var deliveries []*v1alpha1.BundleDelivery
	for _, name := range []string{"local", "west"} {
		deliveries = append(deliveries, &v1alpha1.BundleDelivery{Spec: v1alpha1.BundleDeliverySpec{Cluster: name, Action: v1alpha1.ActionApply}})
	}
	broken := &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "tier", Operator: "Equals"}}}
	for selector, want := range map[*metav1.LabelSelector]string{nil: "", {}: "east west", broken: "local west"} {
		targets, refusal := targetsOf(v1alpha1.BundlePlacement{ClusterSelector: selector}, registered, deliveries)
		var chosen []string
		for _, target := range targets {
			if target.chosen {
				chosen = append(chosen, target.name)
			}
		}
		if got := strings.Join(chosen, " "); got != want || (refusal != nil) != (selector == broken) {
			t.Errorf("%v chose %q, want %q; refusal: %v", selector, got, want, refusal)
		}
	}
}

func TestWhichPlacementsAreDoubted(t *testing.T) {
	current := digestOf(v1alpha1.BundlePlacement{})
	for _, c := range []struct {
		name, fleet, confirmed string
		status                 v1alpha1.BundleStatus
		want                   bool
	}{
		{name: "an edit that leaves no cluster", fleet: "new/dropped", want: true},
		{name: "an edit that names an unknown one", fleet: "new/dropped new none/gone", want: true},
		{name: "an edit that leaves some", fleet: "new/dropped new"},
		{name: "an unknown name that costs no cluster", fleet: "new none/gone"},
		{name: "a confirmed edit", fleet: "new/dropped", confirmed: "2"},
		{name: "the confirmation of an earlier edit", fleet: "new/dropped", confirmed: "1", want: true},
		{name: "a change of labels", fleet: "new/dropped", status: v1alpha1.BundleStatus{Placement: current}},
		{name: "the same under an earlier release's status", fleet: "new/dropped", status: v1alpha1.BundleStatus{ObservedGeneration: 2}},
	} {
		b := &v1alpha1.Bundle{Status: c.status, ObjectMeta: metav1.ObjectMeta{Generation: 2, Annotations: map[string]string{clusters.ConfirmAnnotation: c.confirmed}}}
		if got := doubt(b, fleetOf(c.fleet)); (got != nil) != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
