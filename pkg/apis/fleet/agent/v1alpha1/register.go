// Package v1alpha1 holds the fleet module's own kinds: Bundle, the BundleDelivery that carries one to a cluster, and
// FleetAgent, the settings and health of one cluster's module.
//
// +kubebuilder:object:generate=true
// +groupName=fleet.clustersteward.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// SingletonName is the name of the one FleetAgent.
const SingletonName = "cluster"

// GroupVersion is the API group and version of this package.
var GroupVersion = schema.GroupVersion{Group: "fleet.clustersteward.io", Version: "v1alpha1"}

// Install adds this package's types to a scheme.
func Install(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &FleetAgent{}, &FleetAgentList{}, &Bundle{}, &BundleList{}, &BundleDelivery{}, &BundleDeliveryList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
