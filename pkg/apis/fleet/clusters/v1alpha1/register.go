// Package v1alpha1 holds the kinds that a hub places on clusters. Their group, version and fields are
// Verrazzano's, so that its manifests apply unchanged.
//
// +kubebuilder:object:generate=true
// +groupName=clusters.verrazzano.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	// LocalCluster is the name of a cluster that is registered with no hub, such as the hub itself.
	LocalCluster = "local"
	// HubNamespace holds projects and managed clusters.
	HubNamespace = "verrazzano-mc"

	// AdoptAnnotation, set to "true" on a placed object, lets it take over objects that already exist.
	AdoptAnnotation = "fleet.clustersteward.io/adopt"
	// OrphanAnnotation, set to "true" on a placed object or on its child, keeps the child when it would be deleted.
	OrphanAnnotation = "fleet.clustersteward.io/orphan"
	// ConfirmAnnotation, set to an object's generation, lets clusters lose it although its placement looks mistyped.
	ConfirmAnnotation = "fleet.clustersteward.io/confirm-removal"
)

// GroupVersion is the API group and version of this package.
var GroupVersion = schema.GroupVersion{Group: "clusters.verrazzano.io", Version: "v1alpha1"}

// Install adds this package's types to a scheme.
func Install(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion,
		&MultiClusterSecret{}, &MultiClusterSecretList{},
		&MultiClusterConfigMap{}, &MultiClusterConfigMapList{},
		&MultiClusterComponent{}, &MultiClusterComponentList{},
		&MultiClusterApplicationConfiguration{}, &MultiClusterApplicationConfigurationList{},
		&VerrazzanoProject{}, &VerrazzanoProjectList{},
		&VerrazzanoManagedCluster{}, &VerrazzanoManagedClusterList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
