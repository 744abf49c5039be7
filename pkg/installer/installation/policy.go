package installation

import (
	"reflect"
	"slices"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// goal is what a pass is for.
type goal int

const (
	goalIdle goal = iota
	goalInstall
	goalUninstall
	goalAllowDeletion
)

// requested returns the action that the label asks for, if any.
func requested(installation *v1alpha1.Installation) v1alpha1.Action {
	if action := v1alpha1.Action(installation.Labels[v1alpha1.ActionLabel]); action == v1alpha1.ActionInstall || action == v1alpha1.ActionUninstall {
		return action
	}
	return ""
}

// goalOf decides from a defaulted Installation alone, so any pass may be the first after a crash.
func goalOf(installation *v1alpha1.Installation) goal {
	spec, status, label := installation.Spec, installation.Status, requested(installation)
	uninstalling := status.Action == v1alpha1.ActionUninstall
	if installation.DeletionTimestamp != nil {
		switch {
		case !slices.Contains(installation.Finalizers, v1alpha1.Finalizer), status.State == "", status.State == v1alpha1.StateUninstalled:
			return goalAllowDeletion
		case spec.DeletionPolicy == v1alpha1.DeletionUninstall:
			return goalUninstall
		// Labelling and deleting in one go uninstalls, but under Orphan no failure holds the object.
		case uninstalling && status.State == v1alpha1.StateError:
			return goalAllowDeletion
		case label == v1alpha1.ActionUninstall:
			return goalUninstall
		}
		return goalAllowDeletion
	}

	switch {
	case spec.Suspend:
		return goalIdle
	case label == v1alpha1.ActionInstall:
		return goalInstall
	case status.State == "":
		return goalIdle
	// An install that is under way is finished first.
	case label == v1alpha1.ActionUninstall && (uninstalling || status.State != v1alpha1.StateInProgress):
		return goalUninstall
	case status.State == v1alpha1.StateUninstalled:
		return goalIdle
	case uninstalling:
		return goalUninstall
	}
	return goalInstall
}

// obsoletes reports whether an edit makes it pointless to finish the work on a component, or with nil on the package.
// Any other edit lets that work end, since stopping it can cut a migration short.
func obsoletes(running, latest *v1alpha1.Installation, component *v1alpha1.Component) bool {
	a, b := running.Spec, latest.Spec
	switch {
	case latest.DeletionTimestamp != nil:
		// An uninstall is what the deletion waits for, until the policy changes.
		return running.DeletionTimestamp == nil && goalOf(running) != goalUninstall || goalOf(latest) == goalAllowDeletion
	case goalOf(running) == goalUninstall:
		return false
	case (component == nil || component.Source == nil) &&
		!reflect.DeepEqual([]any{a.URL, a.Digest, a.SecretRef, a.ReleaseRef}, []any{b.URL, b.Digest, b.SecretRef, b.ReleaseRef}):
		return true
	}
	return component != nil && slices.ContainsFunc(b.Components, func(edited v1alpha1.Component) bool {
		edited.DependsOn = component.DependsOn
		return edited.Namespace == component.Namespace && edited.Release == component.Release && !reflect.DeepEqual(edited, *component)
	})
}
