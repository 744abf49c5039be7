package infrastatus

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The ClusterOperators of the other writers of Infrastructure's status.
const (
	configOperator  = "config-operator"
	networkOperator = "network"
)

// ownedElsewhere reports whether a field is set and another operator keeps it, so that writing it would start a fight.
// That operator counts as active if it has a ClusterOperator, or if the spec holds the value that it copies.
func ownedElsewhere(f field, target *unstructured.Unstructured, clusterOperators []string) bool {
	if isUnset(valueAt(target, f.path...)) {
		return false
	}
	inSpec := func(path ...string) bool { return !isUnset(valueAt(target, append([]string{"spec"}, path...)...)) }
	switch f.String() {
	case "status.controlPlaneTopology":
		return inSpec("controlPlaneTopology")
	// platform goes with type, because the config operator degrades when the two disagree.
	case "status.platform", "status.platformStatus.type", "status.platformStatus.aws.region":
		return slices.Contains(clusterOperators, configOperator)
	}
	if len(f.path) != 4 || f.path[1] != "platformStatus" {
		return false
	}
	switch platform, name := f.path[2], f.path[3]; name {
	case "serviceEndpoints":
		return inSpec("platformSpec", platform, name)
	case "apiServerInternalIP", "ingressIP":
		return slices.Contains(clusterOperators, networkOperator) || inSpec("platformSpec", platform, name+"s")
	case "apiServerInternalIPs", "ingressIPs", "machineNetworks":
		return slices.Contains(clusterOperators, networkOperator) || inSpec("platformSpec", platform, name)
	}
	return false
}
