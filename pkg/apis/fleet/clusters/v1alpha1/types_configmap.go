package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// MultiClusterConfigMap places a ConfigMap of the same namespace and name.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=mccm;mccms
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type MultiClusterConfigMap struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to make, and where.
	// +required
	Spec MultiClusterConfigMapSpec `json:"spec"`
	// status is what the clusters report.
	// +optional
	Status PlacementStatus `json:"status,omitzero"`
}

// GetPlacement implements Placed.
func (o *MultiClusterConfigMap) GetPlacement() Placement { return o.Spec.Placement }

// GetStatus implements Placed.
func (o *MultiClusterConfigMap) GetStatus() *PlacementStatus { return &o.Status }

// Template implements Placed.
func (o *MultiClusterConfigMap) Template() any { return &o.Spec.Template }

// MultiClusterConfigMapList is a list of MultiClusterConfigMaps.
//
// +kubebuilder:object:root=true
type MultiClusterConfigMapList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []MultiClusterConfigMap `json:"items"`
}

// MultiClusterConfigMapSpec says what to make, and where.
type MultiClusterConfigMapSpec struct {
	// placement names the clusters.
	// +required
	Placement Placement `json:"placement"`
	// template describes what each of them gets.
	// +required
	Template ConfigMapTemplate `json:"template"`
}

// ConfigMapTemplate describes a ConfigMap.
type ConfigMapTemplate struct {
	// metadata gives the labels and annotations.
	// +optional
	Metadata TemplateMeta `json:"metadata,omitzero"`
	// data holds values as text.
	// +optional
	Data map[string]string `json:"data,omitempty"`
	// binaryData holds values in base64.
	// +optional
	BinaryData map[string][]byte `json:"binaryData,omitempty"`
	// immutable makes the ConfigMap refuse later changes.
	// +optional
	Immutable *bool `json:"immutable,omitempty"`
}
