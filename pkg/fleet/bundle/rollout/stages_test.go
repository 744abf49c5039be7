package rollout

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

func TestStages(t *testing.T) {
	now := time.Unix(10000, 0)
	soaking := func(elapsed time.Duration) progress {
		return progress{current: &v1alpha1.StageStatus{Name: "first", SoakingSince: &metav1.Time{Time: now.Add(-elapsed)}}}
	}
	passed, approved := progress{passed: []string{"first"}}, []string{"second"}
	for _, c := range []struct {
		name, fleet string
		goal        goal
		want        string
	}{
		{"the first stage goes first, whatever the names", "old/second old/first old/first", goal{}, "- Apply -: first Clusters"},
		{"a stage soaks when all of it runs", "new/Ready/first old/second", goal{approved: approved}, "- -: first Soak 1m1s"},
		{"a restarted hub counts on", "new/Ready/first old/second", goal{progress: soaking(45 * time.Second)}, "- -: first Soak 15s"},
		{"a break ends the soak", "new/Progressing/first old/second", goal{progress: soaking(time.Hour), approved: approved}, "- -: first Clusters"},
		{"a gate waits after the soak", "new/Ready/first old/second", goal{progress: soaking(time.Minute)}, "- -: second Approval"},
		{"an approved stage has its own pace", "new/Ready/first old/second old/second old/second old/rest",
			goal{progress: passed, approved: approved}, "- Apply Apply - -: second Clusters"},
		{"the gate of an empty stage still guards the rest", "new/Ready/first old/rest", goal{progress: passed}, "- -: second Approval"},
		{"an inactive canary proves nothing", "old/away/first old/second", goal{approved: approved}, "- -: first Clusters"},
		{"a passed stage holds up no later one", "new/Ready/away/first old/second", goal{progress: passed, approved: approved}, "- Apply: second Clusters"},
		{"an outage holds its whole stage", "old/first old/first/outage", goal{}, "- -: first VSphere"},
		{"and is not blamed on the edit", "new/Failed/first/outage old/first", goal{}, "- -: first VSphere"},
		{"a stage that does not ask ignores it", "old/second/outage", goal{approved: approved}, "Apply: second Clusters"},
		{"a late cluster of a passed stage waits for its own outage", "old/first/outage", goal{progress: passed}, "-: "},
		{"a rollback waits for no gate", "new/Ready/first old/second", goal{rollback: true}, "- Apply: "},
		{"nothing is left at the end", "new/Ready/first new/Ready/second new/Ready/rest", goal{progress: passed}, "- - -: "},
	} {
		c.goal.revision, c.goal.now, c.goal.rollout = "new", now, &v1alpha1.Rollout{Stages: []v1alpha1.Stage{
			{Name: "first", SoakSeconds: 60, OnVSphereFailure: v1alpha1.OutageWait},
			{Name: "second", Gate: v1alpha1.GateApproval, MaxConcurrent: new(intstr.FromString("50%"))},
		}}
		targets := fleetOf(c.fleet)
		p := decide(targets, c.goal)
		got := stepsOf(p, targets) + ": "
		if current := p.progress.current; current != nil {
			got += current.Name + " " + string(current.WaitsFor)
		}
		if p.soak > 0 {
			got += " " + p.soak.String()
		}
		if got != c.want || p.broken {
			t.Errorf("%s: got %q, want %q; broken: %t", c.name, got, c.want, p.broken)
		}
	}
}

func TestAClusterIsInTheFirstStageThatSelectsIt(t *testing.T) {
	rollout := &v1alpha1.Rollout{Stages: []v1alpha1.Stage{
		{ClusterSelector: &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "prod", Operator: metav1.LabelSelectorOpDoesNotExist}}}},
		{ClusterSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"region": "eu"}}},
	}}
	targets := []target{{labels: map[string]string{"region": "eu"}}, {labels: map[string]string{"region": "eu", "prod": ""}},
		{labels: map[string]string{"prod": ""}}, {name: clusters.LocalCluster}}
	refusal := assignStages(rollout, targets)
	for i, want := range []int{0, 1, 2, 2} {
		if targets[i].stage != want || refusal != nil {
			t.Errorf("cluster %d is in stage %d, want %d (%v)", i, targets[i].stage, want, refusal)
		}
	}
}
