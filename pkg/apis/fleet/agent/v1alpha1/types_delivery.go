package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	healthapi "clustersteward.io/operator/pkg/apis/health"
)

// BundleDelivery carries one Bundle, one project or some wrappers to one cluster, and that cluster's report back.
// Only the fleet module writes it. On the hub it is in the cluster's own namespace, and the cluster keeps a copy in
// verrazzano-mc. That of a Bundle has the Bundle's name.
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
	// revision identifies the manifests. It is the Bundle's, and after a hyphen that of the cluster's values, if they take any.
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
	// healthRules are the Bundle's.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	HealthRules []healthapi.Rule `json:"healthRules,omitempty"`
	// partsOf is the namespace of the project or wrappers in parts. It is empty for a Bundle.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	PartsOf string `json:"partsOf,omitempty"`
	// parts are the project or wrappers. Each is applied, removed and reported on by itself.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=5000
	Parts []Part `json:"parts,omitempty"`
}

// Part is a project or wrapper as one cluster gets it. A Secret or Component that an application names travels as
// the wrapper that would describe it.
type Part struct {
	// key is the project's or wrapper's kind, namespace and name, with slashes between them.
	// +required
	// +kubebuilder:validation:MaxLength=400
	Key string `json:"key"`
	// action is Apply, Hold (keep whatever is there) or Remove.
	// +required
	Action DeliveryAction `json:"action"`
	// revision identifies the template. Only an Apply has one.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Revision string `json:"revision,omitempty"`
	// template is the project's or wrapper's spec.template.
	// +optional
	// +kubebuilder:pruning:PreserveUnknownFields
	Template *runtime.RawExtension `json:"template,omitempty"`
	// adopt lets the part take over objects that exist.
	// +optional
	Adopt bool `json:"adopt,omitempty"`
	// orphan keeps the part's objects when they would be deleted.
	// +optional
	Orphan bool `json:"orphan,omitempty"`
	// after has the keys of the parts that are applied before this one.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=356
	// +kubebuilder:validation:items:MaxLength=400
	After []string `json:"after,omitempty"`
	// sources has the keys of the hub's objects that place the part. If one vanishes, the part gets the grace period.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=21
	// +kubebuilder:validation:items:MaxLength=400
	Sources []string `json:"sources,omitempty"`
	// absentSince is when the part's grace period began. Only the cluster's copy has it.
	// +optional
	AbsentSince *metav1.Time `json:"absentSince,omitempty"`
}

// DeliveryState says how a Bundle is doing on one cluster.
//
// +kubebuilder:validation:Enum=Ready;Progressing;Failed;Removed;Waiting;Unreachable
type DeliveryState string

// A cluster reports the first four states of a Bundle. The hub says the last two of a cluster.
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
	// parts has a report on each of the spec's parts.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=5000
	Parts []PartStatus `json:"parts,omitempty"`
}

// PartStatus is a cluster's report on one part.
type PartStatus struct {
	// key is the part's.
	// +required
	// +kubebuilder:validation:MaxLength=400
	Key string `json:"key"`
	// revision is the one that the report is about.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Revision string `json:"revision,omitempty"`
	// state is Ready when the part's objects are stored, Failed, Removed, or Waiting while it is held or needs another part.
	// +required
	State DeliveryState `json:"state"`
	// message says what was done, or what went wrong.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
	// idle says that no OAM runtime has picked the application up.
	// +optional
	Idle bool `json:"idle,omitempty"`
	// applied records the objects that were made. Only the cluster's copy has it.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=5000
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
