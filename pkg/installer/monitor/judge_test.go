package monitor

import (
	"testing"

	"clustersteward.io/operator/pkg/health"
	"clustersteward.io/operator/pkg/installer/cluster"
)

func TestOnlyAnOutageIsDown(t *testing.T) {
	const deployment, custom = "apiVersion: apps/v1, kind: Deployment, ", "apiVersion: example.test/v1, kind: Database, "
	for name, c := range map[string]struct {
		object  string
		mayIdle bool
		want    string
	}{
		"one of three pods":         {deployment + "spec: {replicas: 3}, status: {readyReplicas: 1}", false, ""},
		"no pod":                    {deployment + "spec: {replicas: 3}", true, "has no ready pod"},
		"scaled to nothing by hand": {deployment + "spec: {replicas: 0}", false, "has no ready pod"},
		"scaled by an autoscaler":   {deployment + "spec: {replicas: 0}", true, ""},
		"a DaemonSet without nodes": {"apiVersion: apps/v1, kind: DaemonSet", false, ""},
		"a DaemonSet without pods":  {"apiVersion: apps/v1, kind: DaemonSet, status: {desiredNumberScheduled: 2}", false, "has no ready pod"},
		"a pending claim":           {"apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending}", false, ""},
		"a lost claim":              {"apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}", false, "has lost its volume"},
		"a pod that has finished":   {"apiVersion: v1, kind: Pod, status: {phase: Succeeded}", false, ""},
		"a pod that has failed":     {"apiVersion: v1, kind: Pod, status: {phase: Failed}", false, "is not ready"},
		"no conditions":             {custom + "spec: {}", false, ""},
		"not available":             {custom + `status: {conditions: [{type: Available, status: "False"}]}`, false, "has Available=False"},
		"held by a finalizer":       {custom + `metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}`, false, "is being deleted"},
	} {
		objects, err := cluster.Parse("{" + c.object + "}")
		if err != nil {
			t.Fatal(err)
		}
		if got := judge(objects[0], c.mayIdle, health.Rules{}); got != c.want || !watchable(objects[0]) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
