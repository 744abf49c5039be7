// Package v1alpha1 holds the operator's own API: Steward, ProblemReport and Problem.
//
// +kubebuilder:object:generate=true
// +groupName=operator.clustersteward.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// SingletonName is the name of the one Steward and the one ProblemReport.
const SingletonName = "cluster"

// GroupVersion is the API group and version of this package.
var GroupVersion = schema.GroupVersion{Group: "operator.clustersteward.io", Version: "v1alpha1"}

// Install adds this package's types to a scheme.
func Install(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &Steward{}, &StewardList{}, &ProblemReport{}, &ProblemReportList{}, &Problem{}, &ProblemList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
