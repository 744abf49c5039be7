// Package v1alpha1 holds FleetAgent, the settings and health of one cluster's fleet module.
//
// +kubebuilder:object:generate=true
// +groupName=fleet.clustersteward.io
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

// SingletonName is the name of the one FleetAgent.
const SingletonName = "cluster"

// GroupVersion is the API group and version of this package.
var GroupVersion = schema.GroupVersion{Group: "fleet.clustersteward.io", Version: "v1alpha1"}
