package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// VerrazzanoManagedCluster stands for a registered cluster, in the hub's namespace verrazzano-mc.
// Deleting it deregisters the cluster.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=vmc;vmcs
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name != 'local' && size(self.metadata.name) <= 63",message="the name must be at most 63 characters, and local is the hub's own"
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Heartbeat,type=date,JSONPath=`.status.lastAgentConnectTime`
// +kubebuilder:printcolumn:name=Version,type=string,JSONPath=`.status.kubernetes.version`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.message`
type VerrazzanoManagedCluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the registration.
	// +optional
	Spec ManagedClusterSpec `json:"spec,omitzero"`
	// status is what the cluster's agent last said.
	// +optional
	Status ManagedClusterStatus `json:"status,omitzero"`
}

// ManagedClusterSpec describes a registration.
type ManagedClusterSpec struct {
	// description is for people.
	// +optional
	Description string `json:"description,omitempty"`
	// caSecret names a Secret of this namespace, in whose key cacrt the agent keeps its cluster's CA.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	CASecret string `json:"caSecret,omitempty"`
	// serviceAccount names the account that the agent uses on the hub.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	ServiceAccount string `json:"serviceAccount,omitempty"`
	// managedClusterManifestSecret is kept for other tools.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	ManagedClusterManifestSecret string `json:"managedClusterManifestSecret,omitempty"`
}

// ClusterState says whether a cluster's heartbeats arrive.
type ClusterState string

// The states of a managed cluster.
const (
	ClusterPending  ClusterState = "Pending"
	ClusterActive   ClusterState = "Active"
	ClusterInactive ClusterState = "Inactive"
)

// ManagedClusterStatus is what a cluster's agent last said.
type ManagedClusterStatus struct {
	// state is Pending before the first heartbeat, Inactive after three missed ones, and otherwise Active.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	State ClusterState `json:"state,omitempty"`
	// message says what to do about a state other than Active.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
	// lastAgentConnectTime is the time of the last heartbeat, by the agent's clock.
	// +optional
	LastAgentConnectTime *metav1.Time `json:"lastAgentConnectTime,omitempty"`
	// heartbeatSeconds is the agent's time between heartbeats. Without it the hub assumes 60.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=3600
	HeartbeatSeconds int32 `json:"heartbeatSeconds,omitempty"`
	// agentLeftTime is when the agent of a deregistered cluster dropped its credentials.
	// +optional
	AgentLeftTime *metav1.Time `json:"agentLeftTime,omitempty"`
	// apiUrl is the address of the cluster's Ingress verrazzano-system/verrazzano-ingress, if it has one.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	APIURL string `json:"apiUrl,omitempty"`
	// kubernetes describes the cluster's API server.
	// +optional
	Kubernetes Versioned `json:"kubernetes,omitzero"`
	// detector sums up the cluster's ProblemReport. It is absent if the agent cannot read one.
	// +optional
	Detector *DetectorSummary `json:"detector,omitempty"`
	// features is what earlier agents said of themselves. Nothing reads it.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=63
	Features []string `json:"features,omitempty"`
	// deliveryNamespace is the namespace of the hub that holds this cluster's BundleDeliveries.
	// The hub sets it once the cluster may read there.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	DeliveryNamespace string `json:"deliveryNamespace,omitempty"`

	// verrazzano is kept for other tools.
	// +optional
	Verrazzano Versioned `json:"verrazzano,omitzero"`
	// conditions are kept for other tools.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Conditions []runtime.RawExtension `json:"conditions,omitempty"`
	// prometheusHost is kept for other tools.
	// +optional
	PrometheusHost string `json:"prometheusHost,omitempty"`
	// thanosQueryStore is kept for other tools.
	// +optional
	ThanosQueryStore string `json:"thanosQueryStore,omitempty"`
	// rancherRegistration is kept for other tools.
	// +optional
	RancherRegistration *runtime.RawExtension `json:"rancherRegistration,omitempty"`
	// argoCDRegistration is kept for other tools.
	// +optional
	ArgoCDRegistration *runtime.RawExtension `json:"argoCDRegistration,omitempty"`
	// clusterRef is kept for other tools.
	// +optional
	ClusterRef *runtime.RawExtension `json:"clusterRef,omitempty"`
	// imported is kept for other tools.
	// +optional
	Imported *bool `json:"imported,omitempty"`
	// provider is kept for other tools.
	// +optional
	Provider string `json:"provider,omitempty"`
}

// DetectorSummary sums up a cluster's ProblemReport.
type DetectorSummary struct {
	// pass counts the checks that found nothing wrong.
	Pass int32 `json:"pass"`
	// warn counts the checks that found a risk.
	Warn int32 `json:"warn"`
	// fail counts the checks that found something broken.
	Fail int32 `json:"fail"`
	// unknown counts the checks that could not look.
	Unknown int32 `json:"unknown"`
	// skipped counts the checks that do not apply.
	Skipped int32 `json:"skipped"`
	// lastRoundTime is when the detector last read its vCenters in full, by the cluster's clock.
	// +optional
	LastRoundTime *metav1.Time `json:"lastRoundTime,omitempty"`
	// firstFailure is the first failure that is not silenced.
	// +optional
	FirstFailure *DetectorFailure `json:"firstFailure,omitempty"`
}

// DetectorFailure is one finding of a cluster's detector.
type DetectorFailure struct {
	// check is the name of the check that failed.
	// +kubebuilder:validation:MaxLength=64
	Check string `json:"check"`
	// object is the kind and name of what it failed on.
	// +kubebuilder:validation:MaxLength=1024
	Object string `json:"object"`
	// message says what was seen.
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message"`
}

// Versioned describes a piece of software.
type Versioned struct {
	// version is its version.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	Version string `json:"version,omitempty"`
}

// VerrazzanoManagedClusterList is a list of VerrazzanoManagedClusters.
//
// +kubebuilder:object:root=true
type VerrazzanoManagedClusterList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []VerrazzanoManagedCluster `json:"items"`
}
