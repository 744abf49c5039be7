// Package v1alpha1 holds Installation: an ordered list of Helm releases.
//
// +kubebuilder:object:generate=true
// +groupName=installer.kyma-project.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the API group and version of this package.
var GroupVersion = schema.GroupVersion{Group: "installer.kyma-project.io", Version: "v1alpha1"}

// Install adds this package's types to a scheme.
func Install(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &Installation{}, &InstallationList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
