package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// FleetAgent tunes this cluster's fleet module and shows its health, also while the hub is out of reach.
// There is one, named "cluster", and the module creates it.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name == 'cluster'",message="there is one FleetAgent, and its name is cluster"
// +kubebuilder:printcolumn:name=Cluster,type=string,JSONPath=`.status.clusterName`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type FleetAgent struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec tunes the agent.
	// +optional
	Spec FleetAgentSpec `json:"spec,omitzero"`
	// status is the agent's health.
	// +optional
	Status FleetAgentStatus `json:"status,omitzero"`
}

// FleetAgentSpec tunes the agent.
type FleetAgentSpec struct {
	// heartbeatSeconds is the time between heartbeats, from 1 to 3600. The default is 60.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=3600
	HeartbeatSeconds int32 `json:"heartbeatSeconds,omitempty"`
	// gracePeriodSeconds is how long objects are kept that an emptied or replaced hub no longer has. The default is 3600.
	// +optional
	// +kubebuilder:validation:Minimum=1
	GracePeriodSeconds int32 `json:"gracePeriodSeconds,omitempty"`
	// tokenRefreshSeconds is the age at which the hub token is replaced, unless half of its life is over sooner.
	// The default is 86400.
	// +optional
	// +kubebuilder:validation:Minimum=5
	TokenRefreshSeconds int32 `json:"tokenRefreshSeconds,omitempty"`
}

// The conditions of a FleetAgent.
const (
	// ConditionReady is true when nothing keeps the agent from its job.
	ConditionReady = "Ready"
	// ConditionDegraded is the opposite of Ready.
	ConditionDegraded = "Degraded"
	// ConditionHubConnected is true while the hub takes the agent's heartbeats.
	ConditionHubConnected = "HubConnected"
)

// FleetAgentStatus is the agent's health.
type FleetAgentStatus struct {
	// clusterName is the name that placements use for this cluster. It is empty while unknown.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	ClusterName string `json:"clusterName,omitempty"`
	// conditions are Ready, Degraded and HubConnected.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// FleetAgentList is a list of FleetAgents.
//
// +kubebuilder:object:root=true
type FleetAgentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []FleetAgent `json:"items"`
}
