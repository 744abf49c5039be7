package dispatch

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/placed"
)

func TestTheStateFollowsTheCurrentReportsInAnyOrder(t *testing.T) {
	random, now := rand.New(rand.NewPCG(1, 2)), time.Unix(0, 0)
	clusters := []string{"a", "b", "c"}
	object := &v1alpha1.MultiClusterConfigMap{}
	expected, current := clusters, map[string]v1alpha1.State{}
	for step := range 2000 {
		now = now.Add(time.Minute)
		if cluster := clusters[random.IntN(3)]; random.IntN(8) == 0 {
			object.Generation++
			expected, current = clusters[random.IntN(3):], map[string]v1alpha1.State{}
		} else if random.IntN(4) == 0 {
			note(object, v1alpha1.ClusterStatus{Name: cluster, State: v1alpha1.Failed, Message: "refused"}, now)
			current[cluster] = v1alpha1.Failed
		} else {
			note(object, v1alpha1.ClusterStatus{Name: cluster, State: v1alpha1.Succeeded}, now)
			current[cluster] = v1alpha1.Succeeded
		}
		object.Spec.Placement.Clusters = nil
		for _, name := range expected {
			object.Spec.Placement.Clusters = append(object.Spec.Placement.Clusters, v1alpha1.Cluster{Name: name})
		}
		summarize(object, observation{}, now)

		counts := map[v1alpha1.State]int{}
		for _, cluster := range expected {
			counts[current[cluster]]++
		}
		want := v1alpha1.Pending
		if counts[v1alpha1.Failed] > 0 {
			want = v1alpha1.Failed
		} else if counts[v1alpha1.Succeeded] == len(expected) {
			want = v1alpha1.Succeeded
		}
		if status := object.Status; status.State != want || len(status.Conditions) != 4 || len(status.Clusters) > len(expected) {
			t.Fatalf("step %d: want %s on %v, got %+v", step, want, expected, status)
		}
		again := object.DeepCopy()
		summarize(again, observation{}, now.Add(time.Hour))
		if diff := cmp.Diff(object, again); diff != "" {
			t.Fatalf("step %d: a second pass would write:\n%s", step, diff)
		}
	}
}

func TestAFailureMessageIsOneBoundedLine(t *testing.T) {
	long := errors.New("a\n\x1b[2J" + strings.Repeat("x", placed.MaxReport))
	got := placed.FailureMessage([]error{long, long, long})
	if len(got) != placed.MaxReport || strings.ContainsAny(got, "\n\x1b") || !strings.HasSuffix(got, "... (and 2 more)") {
		t.Errorf("got %d bytes: %q", len(got), got)
	}
}
