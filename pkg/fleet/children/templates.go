// Package children says which objects a project or wrapper makes on a cluster.
package children

import (
	"encoding/json"
	"fmt"
	"maps"

	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Kinds returns what objects of a kind make.
func Kinds(kind placed.Kind) []string {
	switch kind {
	case placed.Secret:
		return []string{inventory.Secret}
	case placed.ConfigMap:
		return []string{inventory.ConfigMap}
	case placed.Component:
		return []string{inventory.Component}
	case placed.Application:
		return []string{inventory.ApplicationConfiguration}
	default:
		return []string{inventory.Namespace, inventory.RoleBinding, inventory.NetworkPolicy}
	}
}

// Of returns the children of a part, from its template.
func Of(key placed.Key, template []byte) ([]inventory.Child, error) {
	object := key.Kind.New()
	object.SetName(key.Name)
	if err := json.Unmarshal(template, object.Template()); err != nil {
		return nil, fmt.Errorf("read the template: %w", err)
	}
	if project, isProject := object.(*v1alpha1.VerrazzanoProject); isProject {
		return projectChildren(project), nil
	}
	return []inventory.Child{wrapperChild(key, object)}, nil
}

func newChild(ref inventory.Ref, meta v1alpha1.TemplateMeta, body crclient.Fields) inventory.Child {
	return inventory.Child{Ref: ref, Body: body, Annotations: meta.Annotations,
		Labels: placed.Inherit(meta.Labels, map[string]string{placed.ManagedLabel: "true"})}
}

// wrapperChild returns the object that a wrapper describes.
func wrapperChild(key placed.Key, wrapper v1alpha1.Placed) inventory.Child {
	var meta v1alpha1.TemplateMeta
	body := crclient.Fields{}
	switch w := wrapper.(type) {
	case *v1alpha1.MultiClusterSecret:
		template := w.Spec.Template
		// The server would move stringData to data, where an apply could never remove it.
		data := map[string][]byte{}
		maps.Copy(data, template.Data)
		for name, value := range template.StringData {
			data[name] = []byte(value)
		}
		meta = template.Metadata
		setIf(body, "data", data, len(data) > 0)
		setIf(body, "type", template.Type, template.Type != "")
		setIf(body, "immutable", template.Immutable, template.Immutable != nil)
	case *v1alpha1.MultiClusterConfigMap:
		template := w.Spec.Template
		meta = template.Metadata
		setIf(body, "data", template.Data, len(template.Data) > 0)
		setIf(body, "binaryData", template.BinaryData, len(template.BinaryData) > 0)
		setIf(body, "immutable", template.Immutable, template.Immutable != nil)
	case *v1alpha1.MultiClusterComponent:
		meta = w.Spec.Template.Metadata
		setIf(body, "spec", w.Spec.Template.Spec, w.Spec.Template.Spec.Workload.Raw != nil)
	case *v1alpha1.MultiClusterApplicationConfiguration:
		meta = w.Spec.Template.Metadata
		setIf(body, "spec", w.Spec.Template.Spec, w.Spec.Template.Spec.Components != nil)
	}
	return newChild(inventory.Ref{Kind: Kinds(key.Kind)[0], Namespace: key.Namespace, Name: key.Name}, meta, body)
}

func setIf(body crclient.Fields, name string, value any, given bool) {
	if given {
		body[name] = value
	}
}

// projectChildren returns what a project makes on every cluster, namespaces first.
func projectChildren(project *v1alpha1.VerrazzanoProject) []inventory.Child {
	template := project.Spec.Template
	orGroup := func(subjects []rbacv1.Subject, suffix string) []rbacv1.Subject {
		if len(subjects) > 0 {
			return subjects
		}
		return []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: "verrazzano-project-" + project.Name + suffix}}
	}
	admins, monitors := orGroup(template.Security.ProjectAdminSubjects, "-admins"), orGroup(template.Security.ProjectMonitorSubjects, "-monitors")

	var children []inventory.Child
	for _, namespace := range template.Namespaces {
		name, body := namespace.Metadata.Name, crclient.Fields{}
		setIf(body, "spec", namespace.Spec, len(namespace.Spec.Finalizers) > 0)
		children = append(children, inventory.Child{
			Ref: inventory.Ref{Kind: inventory.Namespace, Name: name}, Body: body, Annotations: namespace.Metadata.Annotations,
			Labels: placed.Inherit(map[string]string{placed.ManagedLabel: "true"}, namespace.Metadata.Labels),
		})
		for _, role := range []string{"verrazzano-project-admin", "admin"} {
			children = append(children, projectBinding(name, role, admins))
		}
		for _, role := range []string{"verrazzano-project-monitor", "view"} {
			children = append(children, projectBinding(name, role, monitors))
		}
	}
	for _, policy := range template.NetworkPolicies {
		// Empty lists are sent too, so that a rule added to a policy that allows nothing counts as drift.
		spec := crclient.Fields{
			"podSelector": policy.Spec.PodSelector,
			"ingress":     append([]networkingv1.NetworkPolicyIngressRule{}, policy.Spec.Ingress...),
			"egress":      append([]networkingv1.NetworkPolicyEgressRule{}, policy.Spec.Egress...),
			"policyTypes": policyTypes(policy.Spec),
		}
		ref := inventory.Ref{Kind: inventory.NetworkPolicy, Namespace: policy.Metadata.Namespace, Name: policy.Metadata.Name}
		children = append(children, newChild(ref, policy.Metadata, crclient.Fields{"spec": spec}))
	}
	return children
}

// policyTypes applies the server's default, which the server would not work out again when the rules change.
func policyTypes(spec networkingv1.NetworkPolicySpec) []networkingv1.PolicyType {
	switch {
	case len(spec.PolicyTypes) > 0:
		return spec.PolicyTypes
	case len(spec.Egress) > 0:
		return []networkingv1.PolicyType{networkingv1.PolicyTypeIngress, networkingv1.PolicyTypeEgress}
	}
	return []networkingv1.PolicyType{networkingv1.PolicyTypeIngress}
}

// projectBinding is named after its role, unless the namespace has such a binding already, as one from "oc new-project" does.
func projectBinding(namespace, role string, subjects []rbacv1.Subject) inventory.Child {
	child := newChild(inventory.Ref{Kind: inventory.RoleBinding, Namespace: namespace, Name: role}, v1alpha1.TemplateMeta{},
		crclient.Fields{"subjects": subjects, "roleRef": rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role}})
	child.SecondName = "steward-fleet-" + role
	return child
}

// Check refuses a project that describes an object twice.
func Check(project *v1alpha1.VerrazzanoProject) *placed.Refusal {
	seen := map[inventory.Ref]bool{}
	for _, policy := range project.Spec.Template.NetworkPolicies {
		ref := inventory.Ref{Kind: inventory.NetworkPolicy, Namespace: policy.Metadata.Namespace, Name: policy.Metadata.Name}
		if seen[ref] {
			return &placed.Refusal{Reason: "Duplicate", Message: ref.String() + " is listed twice; remove one"}
		}
		seen[ref] = true
	}
	return nil
}
