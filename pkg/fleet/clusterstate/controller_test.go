package clusterstate

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

func TestJudge(t *testing.T) {
	// The agent's clock is years behind, which must not matter.
	heard := &metav1.Time{Time: time.Unix(0, 0)}
	for _, c := range []struct {
		name    string
		status  v1alpha1.ManagedClusterStatus
		silence time.Duration
		state   v1alpha1.ClusterState
		holds   time.Duration
	}{
		{"never heard", v1alpha1.ManagedClusterStatus{}, time.Hour, v1alpha1.ClusterPending, 0},
		{"one late heartbeat", v1alpha1.ManagedClusterStatus{LastAgentConnectTime: heard}, 65 * time.Second, v1alpha1.ClusterActive, 2 * time.Minute},
		{"the third is due", v1alpha1.ManagedClusterStatus{LastAgentConnectTime: heard}, 3 * time.Minute, v1alpha1.ClusterActive, 5 * time.Second},
		{"the third is missed", v1alpha1.ManagedClusterStatus{LastAgentConnectTime: heard}, 185 * time.Second, v1alpha1.ClusterInactive, 0},
		{"the agent's own period", v1alpha1.ManagedClusterStatus{LastAgentConnectTime: heard, HeartbeatSeconds: 2}, 7 * time.Second, v1alpha1.ClusterInactive, 0},
	} {
		if state, holds := judge(c.status, c.silence); state != c.state || holds != c.holds {
			t.Errorf("%s: got %s for %s, want %s for %s", c.name, state, holds, c.state, c.holds)
		}
	}
}
