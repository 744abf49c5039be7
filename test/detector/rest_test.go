package detector_test

import (
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// countAtRest starts an operator that is left alone. The function that it returns waits for the rest of a real minute,
// and requires that vCenter got at most two requests a minute for changes and two for events, and the API server no write.
func countAtRest(t *testing.T) func(*testing.T) {
	r := newRig(t, vcenter.Spec{Nodes: 4, Volumes: 2})
	r.site.SetDiskUUID("worker-0", false)
	r.start()
	r.awaitProblems(1)
	r.cluster.AwaitStewardCondition(t, "DetectorWatching", operatorv1.ConditionTrue, "AsExpected")
	writes := len(r.atRest())
	r.site.ResetCounts()
	began := time.Now()
	return func(t *testing.T) {
		time.Sleep(time.Minute - time.Since(began))
		counts, minutes := r.site.Counts(), time.Since(began).Minutes()
		// The first request for events may come at once, and the rest are half a minute apart.
		forEvents := counts.Methods["QueryEvents"]
		if forChanges := counts.Requests - forEvents; forChanges == 0 || float64(forChanges) > 2*minutes || float64(forEvents-1) > 2*minutes {
			t.Errorf("in %.1f minutes vCenter got %v", minutes, counts.Methods)
		}
		if made := r.cluster.Writes(t, world.OperatorNamespace, world.OperatorAccount)[writes:]; len(made) > 0 {
			t.Errorf("the API server got %+v", made)
		}
	}
}

// atRest waits until start-up is over, and returns the operator's writes so far.
func (r *rig) atRest() (writes []world.Request) {
	r.t.Helper()
	requests, quietSince := 0, time.Now()
	world.Eventually(r.t, "the operator is at rest", func() error {
		now, asked := r.cluster.Writes(r.t, world.OperatorNamespace, world.OperatorAccount), r.site.Counts().Requests
		if len(now) != len(writes) || asked != requests {
			writes, requests, quietSince = now, asked, time.Now()
		}
		return world.Expect(time.Since(quietSince) > 2*time.Second, "it is still busy")
	})
	return writes
}
