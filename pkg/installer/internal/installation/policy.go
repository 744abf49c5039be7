package installation

import (
	"reflect"
	"slices"
	"time"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

const (
	maxRetryWait = 5 * time.Minute
	// maxBlockedWait is shorter, as those tries change nothing and should notice a repair soon.
	maxBlockedWait = time.Minute
)

// step is what a pass is for.
type step int

const (
	stepRest step = iota
	stepInstall
	stepUninstall
	stepLetGo
)

// requested returns the action that the label asks for, if any.
func requested(installation *v1alpha1.Installation) v1alpha1.Action {
	if action := v1alpha1.Action(installation.Labels[v1alpha1.ActionLabel]); action == v1alpha1.ActionInstall || action == v1alpha1.ActionUninstall {
		return action
	}
	return ""
}

// nextStep decides from a defaulted Installation alone, so any pass may be the first after a crash.
func nextStep(installation *v1alpha1.Installation) step {
	spec, status, label := installation.Spec, installation.Status, requested(installation)
	uninstalling := status.Action == v1alpha1.ActionUninstall
	if installation.DeletionTimestamp != nil {
		switch {
		case !slices.Contains(installation.Finalizers, v1alpha1.Finalizer), status.State == "", status.State == v1alpha1.StateUninstalled:
			return stepLetGo
		case spec.DeletionPolicy == v1alpha1.DeletionUninstall:
			return stepUninstall
		// Labelling and deleting in one go uninstalls, but under Orphan no failure holds the object.
		case uninstalling && status.State == v1alpha1.StateError:
			return stepLetGo
		case label == v1alpha1.ActionUninstall:
			return stepUninstall
		}
		return stepLetGo
	}

	switch {
	case spec.Suspend:
		return stepRest
	case label == v1alpha1.ActionInstall:
		return stepInstall
	case status.State == "":
		return stepRest
	// An install that is under way is finished first.
	case label == v1alpha1.ActionUninstall && (uninstalling || status.State != v1alpha1.StateInProgress):
		return stepUninstall
	case status.State == v1alpha1.StateUninstalled:
		return stepRest
	case uninstalling:
		return stepUninstall
	}
	return stepInstall
}

// retry says whether attempts are used up and, if not, how long it is until the next.
func retry(attempts v1alpha1.Attempts, policy v1alpha1.Remediation, now time.Time) (wait time.Duration, exhausted bool) {
	if attempts.Failures > *policy.Retries {
		return 0, true
	}
	if attempts.Failures == 0 {
		return 0, false
	}
	first := policy.RetryInterval.Duration
	due := attempts.LastFailureTime.Add(backoff.Policy{First: first, Max: max(first, maxRetryWait)}.After(int(attempts.Failures)))
	return max(due.Sub(now), 0), false
}

// blockedWait is the wait after an error that came the given number of times before anything was changed.
func blockedWait(occurrences int32, policy v1alpha1.Remediation) time.Duration {
	return backoff.Policy{First: policy.RetryInterval.Duration, Max: maxBlockedWait}.After(int(occurrences))
}

// obsoletes reports whether an edit makes it pointless to finish the work on a component, or with nil on the package.
// Any other edit lets that work end, since stopping it can cut a migration short.
func obsoletes(running, latest *v1alpha1.Installation, component *v1alpha1.Component) bool {
	a, b := running.Spec, latest.Spec
	switch {
	case latest.DeletionTimestamp != nil:
		// An uninstall is what the deletion waits for, until the policy changes.
		return running.DeletionTimestamp == nil && nextStep(running) != stepUninstall || nextStep(latest) == stepLetGo
	case nextStep(running) == stepUninstall:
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
