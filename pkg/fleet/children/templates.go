package children

import (
	"fmt"
	"maps"
	"slices"

	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// maxProjectChildren keeps a project's record well inside the size of one object.
const maxProjectChildren = 2500

// childKinds returns what objects of a kind make.
func childKinds(kind placed.Kind) []string {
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
		return []string{inventory.Namespace, inventory.Role, inventory.RoleBinding, inventory.NetworkPolicy}
	}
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
	return newChild(inventory.Ref{Kind: childKinds(key.Kind)[0], Namespace: key.Namespace, Name: key.Name}, meta, body)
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

// accessChildren returns what lets the given clusters read a project's namespace on the hub: the wrappers,
// and by name the Secrets of the applications that are placed on each.
func accessChildren(clusters []string, namespace string, applications []v1alpha1.Placed) []inventory.Child {
	secrets := map[string][]string{}
	for _, application := range applications {
		for _, cluster := range placed.Clusters(application) {
			secrets[cluster] = append(secrets[cluster], application.(*v1alpha1.MultiClusterApplicationConfiguration).Spec.Secrets...)
		}
	}
	var children []inventory.Child
	for _, cluster := range clusters {
		account := placed.Account(cluster)
		agent := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: v1alpha1.HubNamespace, Name: account}}
		children = append(children, binding(namespace, account, "ClusterRole", placed.AccessRole, agent))
		// A rule with no names would cover every Secret.
		if names := slices.Compact(slices.Sorted(slices.Values(secrets[cluster]))); len(names) > 0 {
			// No cluster's name has a colon, so this is not another cluster's binding.
			role := account + ":secrets"
			rules := []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"secrets"}, Verbs: []string{"get", "list", "watch"}, ResourceNames: names}}
			children = append(children,
				newChild(inventory.Ref{Kind: inventory.Role, Namespace: namespace, Name: role}, v1alpha1.TemplateMeta{}, crclient.Fields{"rules": rules}),
				binding(namespace, role, "Role", role, agent))
		}
	}
	return children
}

// projectBinding is named after its role, unless the namespace has such a binding already, as one from "oc new-project" does.
func projectBinding(namespace, role string, subjects []rbacv1.Subject) inventory.Child {
	child := binding(namespace, role, "ClusterRole", role, subjects)
	child.SecondName = "steward-fleet-" + role
	return child
}

func binding(namespace, name, roleKind, role string, subjects []rbacv1.Subject) inventory.Child {
	return newChild(inventory.Ref{Kind: inventory.RoleBinding, Namespace: namespace, Name: name}, v1alpha1.TemplateMeta{},
		crclient.Fields{"subjects": subjects, "roleRef": rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: roleKind, Name: role}})
}

// checkChildren refuses a project that is too large, or that describes an object twice.
func checkChildren(children []inventory.Child) *placed.Refusal {
	if len(children) > maxProjectChildren {
		return &placed.Refusal{Reason: "TooLarge", Message: fmt.Sprintf(
			"the project needs %d objects, over the limit of %d; split it into projects with fewer namespaces", len(children), maxProjectChildren)}
	}
	seen := map[inventory.Ref]bool{}
	for _, child := range children {
		if seen[child.Ref] {
			return &placed.Refusal{Reason: "Duplicate", Message: child.String() + " is listed twice; remove one"}
		}
		seen[child.Ref] = true
	}
	return nil
}
