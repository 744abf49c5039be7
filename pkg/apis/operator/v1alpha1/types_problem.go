package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// The labels by which Problems are selected. Each repeats the finding's field of that name.
const (
	CheckLabel   = "operator.clustersteward.io/check"
	OutcomeLabel = "operator.clustersteward.io/outcome"
	ActorLabel   = "operator.clustersteward.io/actor"
	// SilencedLabel is "true" or "false".
	SilencedLabel = "operator.clustersteward.io/silenced"
)

// SummaryAnnotation holds the start of a Problem's message, short enough for a column of a table.
const SummaryAnnotation = "operator.clustersteward.io/summary"

// Problem is one finding of the detector. The operator creates it, and deletes it when the finding is gone.
// There are 1,000 at most, the worst first.
// ---
// It has no status subresource: there is no spec to protect, and one write makes it whole.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:printcolumn:name=Outcome,type=string,JSONPath=.status.outcome
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.status.since
// +kubebuilder:printcolumn:name=Summary,type=string,JSONPath=`.metadata.annotations.operator\.clustersteward\.io/summary`
// +kubebuilder:printcolumn:name=Check,type=string,JSONPath=.status.check,priority=1
// +kubebuilder:printcolumn:name=Object,type=string,JSONPath=.status.object.name,priority=1
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=.status.message,priority=1
// +kubebuilder:printcolumn:name=Silenced,type=string,JSONPath=.status.silenced,priority=1
// +kubebuilder:printcolumn:name=Fix,type=string,JSONPath=.status.fix,priority=1
// +kubebuilder:metadata:annotations="include.release.openshift.io/self-managed-high-availability=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/single-node-developer=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/ibm-cloud-managed=true"
// +kubebuilder:metadata:annotations="include.release.openshift.io/hypershift=true"
type Problem struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// status is the finding.
	// +optional
	Status Finding `json:"status,omitzero"`
}

// ProblemList is a list of Problems.
//
// +kubebuilder:object:root=true
type ProblemList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Problem `json:"items"`
}
