// Package v1alpha1 holds the connection module's API: CertificateRequest and CentralConnection.
//
// +kubebuilder:object:generate=true
// +groupName=applicationconnector.kyma-project.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The API group, version and resources of this package.
var (
	GroupVersion        = schema.GroupVersion{Group: "applicationconnector.kyma-project.io", Version: "v1alpha1"}
	CertificateRequests = GroupVersion.WithResource("certificaterequests")
	CentralConnections  = GroupVersion.WithResource("centralconnections")
)

// Install adds this package's types to a scheme.
func Install(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &CertificateRequest{}, &CertificateRequestList{}, &CentralConnection{}, &CentralConnectionList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
