package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// VerrazzanoProject places namespaces, and lets the wrappers in them reach its clusters. It lives in verrazzano-mc.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=vp;vps
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type VerrazzanoProject struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to make, and where.
	// +required
	Spec VerrazzanoProjectSpec `json:"spec"`
	// status is what the clusters report.
	// +optional
	Status PlacementStatus `json:"status,omitzero"`
}

// GetPlacement implements Placed.
func (o *VerrazzanoProject) GetPlacement() Placement { return o.Spec.Placement }

// GetStatus implements Placed.
func (o *VerrazzanoProject) GetStatus() *PlacementStatus { return &o.Status }

// Template implements Placed.
func (o *VerrazzanoProject) Template() any { return &o.Spec.Template }

// VerrazzanoProjectList is a list of VerrazzanoProjects.
//
// +kubebuilder:object:root=true
type VerrazzanoProjectList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []VerrazzanoProject `json:"items"`
}

// VerrazzanoProjectSpec says what to make, and where.
type VerrazzanoProjectSpec struct {
	// placement names the clusters.
	// +required
	Placement Placement `json:"placement"`
	// template describes what each of them gets.
	// +required
	Template ProjectTemplate `json:"template"`
}

// ProjectTemplate describes a project's namespaces and what guards them.
//
// +kubebuilder:validation:XValidation:rule="!has(self.networkPolicies) || self.networkPolicies.all(p, !has(p.metadata.__namespace__) || self.namespaces.exists(n, has(n.metadata.name) && n.metadata.name == p.metadata.__namespace__))",message="a network policy must be in one of the project's namespaces"
type ProjectTemplate struct {
	// namespaces lists from 1 to 100 namespaces, which no other project may name.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:XValidation:rule="self.all(a, !has(a.metadata.name) || self.exists_one(b, has(b.metadata.name) && a.metadata.name == b.metadata.name))",message="a namespace is listed twice"
	Namespaces []NamespaceTemplate `json:"namespaces"`
	// networkPolicies lists up to 256 policies for those namespaces.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	NetworkPolicies []NetworkPolicyTemplate `json:"networkPolicies,omitempty"`
	// security says who may use the namespaces.
	// +optional
	Security ProjectSecurity `json:"security,omitzero"`
}

// NamespaceTemplate describes a Namespace.
//
// +kubebuilder:validation:XValidation:rule="has(self.metadata.name) && self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')",message="metadata.name must be a valid namespace name"
type NamespaceTemplate struct {
	// metadata gives the name, and labels and annotations that are merged with those already there.
	// +required
	Metadata TemplateMeta `json:"metadata"`
	// spec is the Namespace's spec.
	// +optional
	Spec corev1.NamespaceSpec `json:"spec,omitzero"`
}

// NetworkPolicyTemplate describes a NetworkPolicy.
//
// +kubebuilder:validation:XValidation:rule="has(self.metadata.name) && self.metadata.name.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$') && has(self.metadata.__namespace__)",message="a network policy needs a valid metadata.name and a metadata.namespace"
type NetworkPolicyTemplate struct {
	// metadata gives the namespace, name, labels and annotations.
	// +required
	Metadata TemplateMeta `json:"metadata"`
	// spec is the NetworkPolicy's spec.
	// +optional
	Spec networkingv1.NetworkPolicySpec `json:"spec,omitzero"`
}

// ProjectSecurity says who may use a project's namespaces.
type ProjectSecurity struct {
	// projectAdminSubjects get the roles admin and verrazzano-project-admin.
	// The default is the group verrazzano-project-NAME-admins. At most 256.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	ProjectAdminSubjects []rbacv1.Subject `json:"projectAdminSubjects,omitempty"`
	// projectMonitorSubjects get the roles view and verrazzano-project-monitor.
	// The default is the group verrazzano-project-NAME-monitors. At most 256.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	ProjectMonitorSubjects []rbacv1.Subject `json:"projectMonitorSubjects,omitempty"`
}
