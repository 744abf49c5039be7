package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// MultiClusterApplicationConfiguration places an OAM ApplicationConfiguration, with the Components and Secrets that it names.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=mcappconf;mcappconfs
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type MultiClusterApplicationConfiguration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to make, and where.
	// +required
	Spec MultiClusterApplicationConfigurationSpec `json:"spec"`
	// status is what the clusters report.
	// +optional
	Status PlacementStatus `json:"status,omitzero"`
}

// GetPlacement implements Placed.
func (o *MultiClusterApplicationConfiguration) GetPlacement() Placement { return o.Spec.Placement }

// GetStatus implements Placed.
func (o *MultiClusterApplicationConfiguration) GetStatus() *PlacementStatus { return &o.Status }

// Template implements Placed.
func (o *MultiClusterApplicationConfiguration) Template() any { return &o.Spec.Template }

// MultiClusterApplicationConfigurationList is a list of MultiClusterApplicationConfigurations.
//
// +kubebuilder:object:root=true
type MultiClusterApplicationConfigurationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []MultiClusterApplicationConfiguration `json:"items"`
}

// MultiClusterApplicationConfigurationSpec says what to make, and where.
type MultiClusterApplicationConfigurationSpec struct {
	// placement names the clusters.
	// +required
	Placement Placement `json:"placement"`
	// template describes what each of them gets.
	// +required
	Template ApplicationTemplate `json:"template"`
	// secrets names up to 100 Secrets of this namespace that are delivered with the application.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Secrets []string `json:"secrets,omitempty"`
}

// ApplicationTemplate describes an OAM ApplicationConfiguration.
type ApplicationTemplate struct {
	// metadata gives the labels and annotations.
	// +optional
	Metadata TemplateMeta `json:"metadata,omitzero"`
	// spec is the ApplicationConfiguration's spec.
	// +optional
	Spec ApplicationSpec `json:"spec,omitzero"`
}

// ApplicationSpec is the spec of an OAM ApplicationConfiguration.
type ApplicationSpec struct {
	// components lists up to 256 parts.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	Components []ApplicationComponent `json:"components"`
}

// ApplicationComponent is one part of an application. All but componentName is passed on unread.
type ApplicationComponent struct {
	// componentName names a Component of this namespace, which is delivered with the application.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	ComponentName string `json:"componentName,omitempty"`
	// revisionName names one revision of a Component instead.
	// +optional
	RevisionName string `json:"revisionName,omitempty"`
	// parameterValues sets the Component's parameters.
	// +optional
	// +listType=atomic
	ParameterValues []ParameterValue `json:"parameterValues,omitempty"`
	// traits are attached to the workload.
	// +optional
	// +listType=atomic
	Traits []ComponentTrait `json:"traits,omitempty"`
	// scopes are those that the workload joins.
	// +optional
	// +listType=atomic
	Scopes []ComponentScope `json:"scopes,omitempty"`

	DataFlow `json:",inline"`
}

// ParameterValue sets one parameter.
type ParameterValue struct {
	// name is the parameter's name.
	// +required
	Name string `json:"name"`
	// value is a string or an integer.
	// +required
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:XIntOrString
	Value runtime.RawExtension `json:"value"` // An IntOrString has 32 bits: one larger number would make the whole list unreadable.
}

// ComponentTrait attaches a trait.
type ComponentTrait struct {
	// trait is any object.
	// +required
	// +kubebuilder:pruning:PreserveUnknownFields
	Trait runtime.RawExtension `json:"trait"`

	DataFlow `json:",inline"`
}

// ComponentScope joins a scope.
type ComponentScope struct {
	// scopeRef refers to the scope.
	// +required
	ScopeRef ScopeReference `json:"scopeRef"`
}

// ScopeReference refers to a scope of the same namespace.
type ScopeReference struct {
	// apiVersion is the scope's group and version.
	// +required
	APIVersion string `json:"apiVersion"`
	// kind is the scope's kind.
	// +required
	Kind string `json:"kind"`
	// name is the scope's name.
	// +required
	Name string `json:"name"`
	// uid is the scope's UID.
	// +optional
	UID types.UID `json:"uid,omitempty"`
}

// DataFlow passes values between the parts of an application.
type DataFlow struct {
	// dataInputs are the values that this part takes.
	// +optional
	// +listType=atomic
	DataInputs []DataInput `json:"dataInputs,omitempty"`
	// dataOutputs are the values that this part gives.
	// +optional
	// +listType=atomic
	DataOutputs []DataOutput `json:"dataOutputs,omitempty"`
}

// DataInput takes a value from another part.
type DataInput struct {
	// toFieldPaths are the fields that get the value.
	// +optional
	// +listType=atomic
	ToFieldPaths []string `json:"toFieldPaths,omitempty"`
	// valueFrom says where it comes from.
	// +optional
	ValueFrom *DataInputSource `json:"valueFrom,omitempty"`
}

// DataInputSource refers to a DataOutput.
type DataInputSource struct {
	// dataOutputName is the output's name.
	// +required
	DataOutputName string `json:"dataOutputName"`
}

// DataOutput offers a value to other parts.
type DataOutput struct {
	// name is what inputs call it.
	// +optional
	Name string `json:"name,omitempty"`
	// fieldPath is the field that holds the value.
	// +optional
	FieldPath string `json:"fieldPath,omitempty"`
	// conditions must hold before the value is passed on.
	// +optional
	// +listType=atomic
	Conditions []DataCondition `json:"conditions,omitempty"`
}

// DataCondition compares a field with a value.
type DataCondition struct {
	// op is the comparison.
	// +required
	Operator string `json:"op"`
	// fieldPath is the field to compare.
	// +optional
	FieldPath string `json:"fieldPath,omitempty"`
	// value is what to compare it with.
	// +optional
	Value string `json:"value,omitempty"`
	// valueFrom takes that from another field instead.
	// +optional
	// +kubebuilder:pruning:PreserveUnknownFields
	ValueFrom *runtime.RawExtension `json:"valueFrom,omitempty"`
}
