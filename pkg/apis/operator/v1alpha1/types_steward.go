package v1alpha1

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Steward configures the operator. There is one, named "cluster".
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name == 'cluster'",message="there is one Steward, and its name is cluster"
// +kubebuilder:metadata:annotations="include.release.openshift.io/self-managed-high-availability=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/single-node-developer=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/ibm-cloud-managed=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/hypershift=true"
type Steward struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is what the administrator asks for.
	// +required
	Spec StewardSpec `json:"spec"`
	// status is what the operator last saw and did.
	// +optional
	Status StewardStatus `json:"status,omitzero"`
}

// StewardSpec is what the administrator asks for.
type StewardSpec struct {
	operatorv1.OperatorSpec `json:",inline"`

	// detector tunes the vSphere problem detector.
	// +optional
	Detector DetectorSpec `json:"detector,omitzero"`
}

// StewardStatus is what the operator last saw and did.
type StewardStatus struct {
	operatorv1.OperatorStatus `json:",inline"`
}

// StewardList is a list of Stewards.
//
// +kubebuilder:object:root=true
type StewardList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Steward `json:"items"`
}
