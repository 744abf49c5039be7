package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MultiClusterSecret places a Secret of the same namespace and name.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=mcsecret;mcsecrets
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type MultiClusterSecret struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to make, and where.
	// +required
	Spec MultiClusterSecretSpec `json:"spec"`
	// status is what the clusters report.
	// +optional
	Status PlacementStatus `json:"status,omitzero"`
}

// GetPlacement implements Placed.
func (o *MultiClusterSecret) GetPlacement() Placement { return o.Spec.Placement }

// GetStatus implements Placed.
func (o *MultiClusterSecret) GetStatus() *PlacementStatus { return &o.Status }

// Template implements Placed.
func (o *MultiClusterSecret) Template() any { return &o.Spec.Template }

// MultiClusterSecretList is a list of MultiClusterSecrets.
//
// +kubebuilder:object:root=true
type MultiClusterSecretList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []MultiClusterSecret `json:"items"`
}

// MultiClusterSecretSpec says what to make, and where.
type MultiClusterSecretSpec struct {
	// placement names the clusters.
	// +required
	Placement Placement `json:"placement"`
	// template describes what each of them gets.
	// +required
	Template SecretTemplate `json:"template"`
}

// SecretTemplate describes a Secret.
type SecretTemplate struct {
	// metadata gives the labels and annotations.
	// +optional
	Metadata TemplateMeta `json:"metadata,omitzero"`
	// type is the Secret's type. The default is Opaque.
	// +optional
	Type corev1.SecretType `json:"type,omitempty"`
	// data holds values in base64.
	// +optional
	Data map[string][]byte `json:"data,omitempty"`
	// stringData holds values as text. It wins over data.
	// +optional
	StringData map[string]string `json:"stringData,omitempty"`
	// immutable makes the Secret refuse later changes.
	// +optional
	Immutable *bool `json:"immutable,omitempty"`
}
