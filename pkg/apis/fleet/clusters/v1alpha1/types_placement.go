package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// Placed is any of the five kinds that have a placement.
//
// +kubebuilder:object:generate=false
type Placed interface {
	runtime.Object
	metav1.Object
	GetPlacement() Placement
	GetStatus() *PlacementStatus
	// Template returns a pointer to spec.template, for JSON to be read from or into.
	Template() any
}

// Placement names the clusters that get an object.
type Placement struct {
	// clusters lists from 1 to 256 clusters.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=256
	Clusters []Cluster `json:"clusters"`
}

// Cluster refers to one cluster.
type Cluster struct {
	// name is that of a VerrazzanoManagedCluster, or "local" for the hub.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
}

// TemplateMeta is the metadata of an object to be made. Other metadata fields are accepted and ignored.
//
// +kubebuilder:pruning:PreserveUnknownFields
type TemplateMeta struct {
	// name names a project's namespace or policy. Any other child takes the name of the object that places it.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name,omitempty"`
	// namespace is where a project's policy goes. Any other child goes beside the object that places it.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`
	// labels are set on the object.
	// +optional
	Labels map[string]string `json:"labels,omitempty"`
	// annotations are set on the object.
	// +optional
	Annotations map[string]string `json:"annotations,omitempty"`
}

// State says how far delivery has come. Succeeded means stored, not running.
//
// +kubebuilder:validation:Enum=Pending;Succeeded;Failed
type State string

// The states of a placement.
const (
	Pending   State = "Pending"
	Succeeded State = "Succeeded"
	Failed    State = "Failed"
)

// The conditions of a placed object.
const (
	// ConditionReady is true when the object is accepted and every cluster has stored its current generation.
	ConditionReady = "Ready"
	// ConditionAccepted is false when the object breaks a rule that the schema cannot check.
	ConditionAccepted = "Accepted"
	// ConditionDeployComplete is true in state Succeeded.
	ConditionDeployComplete = "DeployComplete"
	// ConditionDeployFailed is true in state Failed.
	ConditionDeployFailed = "DeployFailed"
)

// PlacementStatus is what the clusters report.
type PlacementStatus struct {
	// state is Failed if a cluster failed on this generation, Succeeded if all have stored it, and otherwise Pending.
	// +optional
	State State `json:"state,omitempty"`
	// observedGeneration is the generation that state and conditions describe.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// conditions are Ready, Accepted, DeployComplete and DeployFailed.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// clusters holds the latest report of each cluster in the placement.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=512
	Clusters []ClusterStatus `json:"clusters,omitempty"`
	// appliedAs is the name that this cluster had when it made the objects in applied.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	AppliedAs string `json:"appliedAs,omitempty"`
	// applied records the objects that were made on this cluster.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=5000
	Applied []AppliedObject `json:"applied,omitempty"`
}

// ClusterStatus is one cluster's report.
type ClusterStatus struct {
	// name is the cluster's name.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// state is the outcome on that cluster.
	// +required
	State State `json:"state"`
	// observedGeneration is the generation that the report is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// message says what was done, or what went wrong.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
	// idle says that no OAM runtime on that cluster has picked the application up.
	// +optional
	Idle bool `json:"idle,omitempty"`
	// lastUpdateTime is when the report last changed.
	// +required
	LastUpdateTime metav1.Time `json:"lastUpdateTime"`
}

// AppliedObject records one object that was made.
type AppliedObject struct {
	// group is the API group of a Bundle's object.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group,omitempty"`
	// kind is the object's kind.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`
	// namespace is empty for a cluster-scoped object.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`
	// name is the object's name.
	// +required
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
	// uid tells the object from a later one of the same name.
	// +required
	UID types.UID `json:"uid"`
	// digest changes when the template does, or when someone else changes a field that it sets.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Digest string `json:"digest,omitempty"`
}
