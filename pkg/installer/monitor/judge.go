package monitor

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/health"
	"clustersteward.io/operator/pkg/installer/cluster"
)

// watchable reports whether a release is down without an object. Other objects, such as ConfigMaps, are left to the drift check.
func watchable(object *unstructured.Unstructured) bool {
	switch kind := object.GroupVersionKind().GroupKind().String(); kind {
	case "Service", "PersistentVolumeClaim", "Pod", "DaemonSet.apps":
		return true
	}
	return hasReplicas(object) || cluster.IsCustom(object)
}

func hasReplicas(object *unstructured.Unstructured) bool {
	switch object.GroupVersionKind().GroupKind().String() {
	case "Deployment.apps", "StatefulSet.apps", "ReplicaSet.apps", "ReplicationController", "DeploymentConfig.apps.openshift.io":
		return true
	}
	return false
}

// mayIdle reports whether a workload of a manifest is meant to run no pods at times: it asks for none, or leaves their number to others.
func mayIdle(object *unstructured.Unstructured, ignoredPaths []string) bool {
	return number(object, "spec", "replicas") == 0 || slices.Contains(ignoredPaths, "/spec/replicas") || slices.Contains(ignoredPaths, "/spec")
}

// judge says why a live object is down, or nothing if it is not. A rollout or a lost replica is no outage,
// so this asks less than the wait after an install does.
func judge(live *unstructured.Unstructured, mayIdle bool, rules health.Rules) string {
	const noPod = "has no ready pod"
	phase, _, _ := unstructured.NestedString(live.Object, "status", "phase")
	verdict, covered := rules.Judge(live)
	switch kind := live.GroupVersionKind().GroupKind().String(); {
	case live.GetDeletionTimestamp() != nil:
		return "is being deleted"
	case covered:
		// The verdict's own words can quote the object.
		return map[health.State]string{health.Progressing: "does not meet its health rule", health.Failed: "has failed by its health rule"}[verdict.State]
	case hasReplicas(live):
		if idle := mayIdle && number(live, "spec", "replicas") == 0; !idle && number(live, "status", "readyReplicas") == 0 {
			return noPod
		}
	case kind == "DaemonSet.apps":
		if number(live, "status", "desiredNumberScheduled") > 0 && number(live, "status", "numberReady") == 0 {
			return noPod
		}
	case kind == "PersistentVolumeClaim":
		if phase == string(corev1.ClaimLost) {
			return "has lost its volume"
		}
	case kind == "Pod":
		if phase != string(corev1.PodSucceeded) && conditionOf(live, "Ready") != metav1.ConditionTrue {
			return "is not ready"
		}
	default:
		for _, name := range []string{"Ready", "Available"} {
			if conditionOf(live, name) == metav1.ConditionFalse {
				return "has " + name + "=False"
			}
		}
	}
	return ""
}

func number(object *unstructured.Unstructured, path ...string) int64 {
	n, _, _ := unstructured.NestedInt64(object.Object, path...)
	return n
}

func conditionOf(object *unstructured.Unstructured, name string) metav1.ConditionStatus {
	conditions, _, _ := unstructured.NestedSlice(object.Object, "status", "conditions")
	for _, item := range conditions {
		if condition, _ := item.(map[string]any); condition["type"] == name {
			return metav1.ConditionStatus(fmt.Sprint(condition["status"]))
		}
	}
	return ""
}
