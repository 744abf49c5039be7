package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// MultiClusterComponent places an OAM Component of the same namespace and name.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=mccomp;mccomps
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type MultiClusterComponent struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to make, and where.
	// +required
	Spec MultiClusterComponentSpec `json:"spec"`
	// status is what the clusters report.
	// +optional
	Status PlacementStatus `json:"status,omitzero"`
}

// GetPlacement implements Placed.
func (o *MultiClusterComponent) GetPlacement() Placement { return o.Spec.Placement }

// GetStatus implements Placed.
func (o *MultiClusterComponent) GetStatus() *PlacementStatus { return &o.Status }

// Template implements Placed.
func (o *MultiClusterComponent) Template() any { return &o.Spec.Template }

// MultiClusterComponentList is a list of MultiClusterComponents.
//
// +kubebuilder:object:root=true
type MultiClusterComponentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []MultiClusterComponent `json:"items"`
}

// MultiClusterComponentSpec says what to make, and where.
type MultiClusterComponentSpec struct {
	// placement names the clusters.
	// +required
	Placement Placement `json:"placement"`
	// template describes what each of them gets.
	// +required
	Template ComponentTemplate `json:"template"`
}

// ComponentTemplate describes an OAM Component.
type ComponentTemplate struct {
	// metadata gives the labels and annotations.
	// +optional
	Metadata TemplateMeta `json:"metadata,omitzero"`
	// spec is the Component's spec.
	// +optional
	Spec ComponentSpec `json:"spec,omitzero"`
}

// ComponentSpec is the spec of an OAM Component.
type ComponentSpec struct {
	// workload is any object.
	// +required
	// +kubebuilder:pruning:PreserveUnknownFields
	Workload runtime.RawExtension `json:"workload"`
	// parameters are what an application may set in the workload.
	// +optional
	// +listType=atomic
	Parameters []ComponentParameter `json:"parameters,omitempty"`
}

// ComponentParameter is a value that an application may set.
type ComponentParameter struct {
	// name is what applications call it.
	// +required
	Name string `json:"name"`
	// fieldPaths are the fields of the workload that get the value.
	// +required
	// +listType=atomic
	FieldPaths []string `json:"fieldPaths"`
	// required makes applications give a value.
	// +optional
	Required *bool `json:"required,omitempty"`
	// description is for people.
	// +optional
	Description *string `json:"description,omitempty"`
}
