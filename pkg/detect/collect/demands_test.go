package collect_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/world"
)

func fromYAML[T any](t *testing.T, text string) (object *T) {
	t.Helper()
	world.Must(t, yaml.UnmarshalStrict([]byte(text), &object))
	return object
}

func demandsOf(budgets []*policyv1.PodDisruptionBudget, pods ...*corev1.Pod) snapshot.Cluster {
	cluster, demands := snapshot.Cluster{Pods: &snapshot.Section[[]snapshot.Pod]{}}, collect.NewDemands(budgets)
	for _, pod := range pods {
		demands.Add(pod)
	}
	demands.Record(&cluster)
	return cluster
}

func TestRequestsAreCountedAsTheSchedulerDoes(t *testing.T) {
	t.Parallel()
	cpu := func(amount string) string { return "resources: {requests: {cpu: " + amount + "}}" }
	two := "nodeName: a, containers: [{" + cpu("1") + "}, {" + cpu("500m") + "}]"
	for text, want := range map[string][2]int64{
		"spec: {" + two + "}":                                                                                  {1500, 1500},
		"spec: {" + two + ", overhead: {cpu: 100m}}":                                                           {1600, 1600},
		"spec: {" + two + ", " + cpu("4") + "}":                                                                {4000, 4000},
		"spec: {" + two + ", initContainers: [{" + cpu("1") + "}]}":                                            {1500, 1500},
		"spec: {" + two + ", initContainers: [{restartPolicy: Always, " + cpu("1") + "}]}":                     {2500, 2500},
		"spec: {" + two + ", initContainers: [{restartPolicy: Always, " + cpu("1") + "}, {" + cpu("2") + "}]}": {3000, 3000},
		"spec: {" + two + "}\nstatus: {phase: Succeeded}":                                                      {},
		"spec: {" + two + "}\nmetadata: {ownerReferences: [{kind: DaemonSet, controller: true}]}":              {1500, 0},
	} {
		if got := demandsOf(nil, fromYAML[corev1.Pod](t, text)).Requests["a"]; [2]int64{got.All.CPUMillis, got.Movable.CPUMillis} != want {
			t.Errorf("%s: got %+v, want %d", text, got, want)
		}
	}
}

func TestWhatABudgetRequires(t *testing.T) {
	t.Parallel()
	var pods []*corev1.Pod
	for i, metadata := range []string{"namespace: a, labels: {app: web}", "namespace: a, labels: {app: web}", "namespace: a, labels: {app: web}", "namespace: a", "namespace: b, labels: {app: web}"} {
		pods = append(pods, fromYAML[corev1.Pod](t, fmt.Sprintf("metadata: {name: p%d, %s}", i, metadata)))
	}
	const web = "selector: {matchLabels: {app: web}}"
	// Each value is how many pods it selects, and how many it requires.
	for text, want := range map[string][2]int{
		"spec: {minAvailable: 2, " + web + "}":                              {3, 2},
		"spec: {minAvailable: 50%, " + web + "}":                            {3, 2},
		"spec: {maxUnavailable: 50%, " + web + "}":                          {3, 1},
		"spec: {maxUnavailable: 1, " + web + "}\nstatus: {expectedPods: 5}": {3, 4},
		"spec: {maxUnavailable: 0, selector: {}}":                           {4, 4},
		"spec: {}": {0, 0},
	} {
		budget := fromYAML[policyv1.PodDisruptionBudget](t, "metadata: {namespace: a}\n"+text)
		got := demandsOf([]*policyv1.PodDisruptionBudget{budget}, pods...).Budgets.Value[0]
		if diff := cmp.Diff(want, [2]int{len(got.Pods), got.Required}); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}
