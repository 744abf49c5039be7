package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// stagesOf returns a rollout's stages, and last the one for the clusters that none of them selects.
func stagesOf(rollout *v1alpha1.Rollout) []v1alpha1.Stage {
	return append(slices.Clone(cmp.Or(rollout, &v1alpha1.Rollout{}).Stages), v1alpha1.Stage{Name: v1alpha1.RestStage})
}

// assignStages puts each cluster into the first stage that selects it.
func assignStages(rollout *v1alpha1.Rollout, targets []target) *placed.Refusal {
	for n, stage := range slices.Backward(stagesOf(rollout)) {
		selector, err := metav1.LabelSelectorAsSelector(cmp.Or(stage.ClusterSelector, &metav1.LabelSelector{}))
		if err != nil {
			return &placed.Refusal{Reason: "InvalidSelector", Message: fmt.Sprintf("spec.rollout.stages[%d].clusterSelector: %v", n, err)}
		}
		for i, t := range targets {
			// The hub has no labels, and must not be taken for a canary by a selector that only excludes some.
			if stage.ClusterSelector == nil || t.name != clusters.LocalCluster && selector.Matches(labels.Set(t.labels)) {
				targets[i].stage = n
			}
		}
	}
	return nil
}

// tally counts the clusters of one stage.
type tally struct {
	clusters, ready, waiting, busy int
	// outage is the first vSphere failure for which the stage waits.
	outage string
}

// add counts a cluster by what it means for the pace.
func (s *tally) add(t target, state v1alpha1.DeliveryState) {
	s.clusters++
	switch state {
	case v1alpha1.DeliveryReady:
		s.ready++
	case v1alpha1.DeliveryWaiting:
		s.waiting, s.outage = s.waiting+1, cmp.Or(s.outage, t.outage)
	case v1alpha1.DeliveryProgressing:
		s.busy, s.outage = s.busy+1, cmp.Or(s.outage, t.outage)
	}
}

// progress is how far a revision has come through the stages. It is kept in the Bundle's status.
type progress struct {
	passed []string
	// current is nil when no stage is left.
	current *v1alpha1.StageStatus
}

// advance returns the progress as it is now, how many stages may send, and the time left until a soak ends.
func advance(stages []v1alpha1.Stage, tallies []tally, g goal) (next progress, open int, soak time.Duration) {
	for _, stage := range stages {
		if slices.Contains(g.progress.passed, stage.Name) {
			next.passed = append(next.passed, stage.Name)
		}
	}
	for i, stage := range stages {
		wait := func(what v1alpha1.StageWait, format string, args ...any) {
			next.current = &v1alpha1.StageStatus{Name: stage.Name, WaitsFor: what,
				Message: text.Line("stage "+stage.Name+" "+fmt.Sprintf(format, args...), placed.MaxReport)}
		}
		t, wanted := tallies[i], slices.ContainsFunc(tallies[i:], func(t tally) bool { return t.waiting > 0 })
		switch {
		case slices.Contains(next.passed, stage.Name):
			continue
		case stage.Gate == v1alpha1.GateApproval && wanted && !slices.Contains(g.approved, stage.Name):
			wait(v1alpha1.WaitApproval, "waits for 'operator fleet approve %s --revision %s'", g.name, g.revision)
			return next, i, 0
		case t.clusters == 0:
			continue
		case t.outage != "":
			wait(v1alpha1.WaitVSphere, "waits for %s", t.outage)
			return next, i, 0
		case t.waiting+t.busy > 0 || t.ready == 0:
			// A stage in which no cluster runs the revision has proved nothing.
			wait(v1alpha1.WaitClusters, "runs on %d of %d", t.ready, t.clusters)
			return next, i + 1, 0
		}
		since := metav1.NewTime(g.now.Add(time.Second)).Rfc3339Copy() // Rounded up, since the status has whole seconds.
		if last := g.progress.current; last != nil && last.Name == stage.Name && last.SoakingSince != nil {
			since = *last.SoakingSince
		}
		if end := since.Add(time.Duration(stage.SoakSeconds) * time.Second); stage.SoakSeconds > 0 && end.After(g.now) {
			wait(v1alpha1.WaitSoak, "soaks until %s", text.Time(end))
			next.current.SoakingSince = &since
			return next, i + 1, end.Sub(g.now)
		}
		next.passed = append(next.passed, stage.Name)
	}
	return next, len(stages), 0
}

// outageOf returns the failure that a cluster's detector reports, if any.
func outageOf(name string, detector *clusters.DetectorSummary) string {
	if detector == nil || detector.FirstFailure == nil {
		return ""
	}
	return fmt.Sprintf("the vSphere of %s, where %s fails on %s", name, detector.FirstFailure.Check, detector.FirstFailure.Object)
}
