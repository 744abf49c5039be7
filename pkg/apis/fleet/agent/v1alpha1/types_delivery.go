package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

// BundleDelivery carries one Bundle to one cluster, and that cluster's report back. Only the fleet module writes it.
// It has the Bundle's name. On the hub it is in the cluster's own namespace, and the cluster keeps a copy in verrazzano-mc.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Cluster,type=string,JSONPath=`.spec.cluster`
// +kubebuilder:printcolumn:name=Action,type=string,JSONPath=`.spec.action`
// +kubebuilder:printcolumn:name=Revision,type=string,JSONPath=`.spec.revision`
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.message`
type BundleDelivery struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is what the hub asks of the cluster.
	// +required
	Spec BundleDeliverySpec `json:"spec"`
	// status is the cluster's report.
	// +optional
	Status BundleDeliveryStatus `json:"status,omitzero"`
}

// DeliveryAction is what the hub asks of a cluster.
//
// +kubebuilder:validation:Enum=Apply;Hold;Remove
type DeliveryAction string

// The actions of a delivery.
const (
	ActionApply  DeliveryAction = "Apply"
	ActionHold   DeliveryAction = "Hold"
	ActionRemove DeliveryAction = "Remove"
)

// BundleDeliverySpec is what the hub asks of a cluster.
type BundleDeliverySpec struct {
	// cluster is the cluster's name.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Cluster string `json:"cluster"`
	// action is Apply, Hold (keep whatever is there until this cluster's turn comes) or Remove.
	// +required
	Action DeliveryAction `json:"action"`
	// revision identifies the manifests.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Revision string `json:"revision,omitempty"`
	// manifests are the Bundle's objects and Secrets, in the order in which to apply them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=600
	Manifests []runtime.RawExtension `json:"manifests,omitempty"`
	// progressDeadlineSeconds is the Bundle's.
	// +optional
	ProgressDeadlineSeconds int32 `json:"progressDeadlineSeconds,omitempty"`
}

// DeliveryState says how a Bundle is doing on one cluster.
//
// +kubebuilder:validation:Enum=Ready;Progressing;Failed;Removed;Waiting;Unreachable
type DeliveryState string

// A cluster reports the first four states. The hub says the last two of a cluster.
const (
	DeliveryReady       DeliveryState = "Ready"
	DeliveryProgressing DeliveryState = "Progressing"
	DeliveryFailed      DeliveryState = "Failed"
	DeliveryRemoved     DeliveryState = "Removed"
	DeliveryWaiting     DeliveryState = "Waiting"
	DeliveryUnreachable DeliveryState = "Unreachable"
)

// BundleDeliveryStatus is a cluster's report.
type BundleDeliveryStatus struct {
	// observedGeneration is the generation that the report is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// state is Ready, Progressing, Failed or Removed.
	// +optional
	State DeliveryState `json:"state,omitempty"`
	// message names the first object that does not run, and says why.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
	// progressingSince is when the progress deadline began to run. Only the cluster's copy has it.
	// +optional
	ProgressingSince *metav1.Time `json:"progressingSince,omitempty"`
	// applied records the objects that were made, or are about to be. Only the cluster's copy has it.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=2500
	Applied []clusters.AppliedObject `json:"applied,omitempty"`
}

// BundleDeliveryList is a list of BundleDeliveries.
//
// +kubebuilder:object:root=true
type BundleDeliveryList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []BundleDelivery `json:"items"`
}
