package installation

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/cluster"
)

const maxErrorLog = 20

// problem is why a component, or the Installation as a whole, did not get through this pass.
type problem struct {
	reason, message string
	retryAt         time.Time
	exhausted       bool
}

// subject is how the error log names a component.
func (r *report) subject(i int) string {
	if i == whole {
		return "installer"
	}
	return r.status.Components[i].Release
}

// attempts are counted for each component of an install, and for an uninstall as a whole.
func (r *report) attempts(i int) *v1alpha1.Attempts {
	if r.status.Action == v1alpha1.ActionUninstall {
		return &r.status.Uninstall
	}
	return &r.status.Components[i].Attempts
}

// blocked records an error that came before anything was changed. It is retried without end. A nil error is none.
func (r *report) blocked(i int, reason string, err error) {
	if err == nil || errors.Is(err, errStopped) {
		return
	}
	if errors.Is(err, cluster.ErrMissingRight) || apierrors.IsForbidden(err) {
		reason = reasonMissingRight
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	entry := r.log(i, reason, err)
	r.note(i, problem{
		reason: reason, message: entry.Component + ": " + entry.Log,
		retryAt: r.Clock.Now().Add(blockedWait(entry.Occurrences, r.installation.Spec.Remediation)),
	}, entry.Log)
}

// failed records a failed attempt with the given inputs, which counts towards the retries.
func (r *report) failed(i int, inputs, reason string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	entry, attempts := r.log(i, reason, err), r.attempts(i)
	*attempts = v1alpha1.Attempts{
		Inputs: inputs, Failures: attempts.Failures + 1, LastFailureTime: r.now(),
		Reason: reason, Cause: text.Line(entry.Component+": "+entry.Log, maxMessage),
	}
	r.noteAttempts(i)
}

// hasFailed reports whether these inputs have been tried in vain. It forgets the failures of others.
func (r *report) hasFailed(i int, inputs string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	attempts := r.attempts(i)
	if attempts.Inputs != inputs {
		*attempts = v1alpha1.Attempts{}
	}
	return attempts.Failures > 0
}

// due reports whether it is time for a retry. If not, the last failure is this pass's problem too.
func (r *report) due(i int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if wait, exhausted := retry(*r.attempts(i), r.installation.Spec.Remediation, r.Clock.Now()); wait == 0 && !exhausted {
		return true
	}
	r.noteAttempts(i)
	return false
}

func (r *report) noteAttempts(i int) {
	attempts, now := r.attempts(i), r.Clock.Now()
	wait, exhausted := retry(*attempts, r.installation.Spec.Remediation, now)
	r.note(i, problem{reason: attempts.Reason, message: attempts.Cause, retryAt: now.Add(wait), exhausted: exhausted},
		strings.TrimPrefix(attempts.Cause, r.subject(i)+": "))
}

func (r *report) note(i int, p problem, message string) {
	r.problems[i] = p
	if i != whole {
		r.status.Components[i].State, r.status.Components[i].Message = v1alpha1.ComponentFailed, message
		r.steps[i] = r.componentStep(i)
	}
}

// logError records an error that leaves the cause of a failure as it is.
func (r *report) logError(i int, reason string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.log(i, reason, err)
}

func (r *report) log(i int, reason string, err error) v1alpha1.ErrorLogEntry {
	var entry v1alpha1.ErrorLogEntry
	r.status.ErrorLog, entry = appendError(r.status.ErrorLog, r.subject(i), text.Line(err.Error(), maxMessage))
	if entry.Occurrences == 1 {
		r.event(corev1.EventTypeWarning, reason, entry.Component+": "+entry.Log)
	}
	return entry
}

// appendError counts an error that equals its component's latest, and appends any other.
func appendError(log []v1alpha1.ErrorLogEntry, component, message string) ([]v1alpha1.ErrorLogEntry, v1alpha1.ErrorLogEntry) {
	for i, entry := range slices.Backward(log) {
		if entry.Component != component {
			continue
		}
		if entry.Log != message {
			break
		}
		log[i].Occurrences++
		return log, log[i]
	}
	entry := v1alpha1.ErrorLogEntry{Component: component, Log: message, Occurrences: 1}
	return capLog(append(log, entry)), entry
}

// capLog keeps the first entry, which is often the cause of the rest.
func capLog(log []v1alpha1.ErrorLogEntry) []v1alpha1.ErrorLogEntry {
	if excess := len(log) - maxErrorLog; excess > 0 {
		return slices.Delete(log, 1, 1+excess)
	}
	return log
}

// fail ends a pass that has problems, and leads with the first in list order.
func (r *report) fail(stalled bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.Min(slices.Collect(maps.Keys(r.problems)))
	first := r.problems[i]
	if more := len(r.problems) - 1; more > 0 {
		first.message += fmt.Sprintf(" (and %d more failed components)", more)
	}
	if r.installation.DeletionTimestamp != nil {
		first.message += ". To finish the deletion and leave the rest installed, set spec.deletionPolicy to Orphan."
	}
	if step, found := r.steps[i]; found {
		r.status.Description = step
	}
	r.enter(v1alpha1.StateError, first.reason, first.message)
	r.sumUpDrift()

	advice := fmt.Sprintf("The retries are used up. Change the inputs, or set the label action=%s to try again.", r.status.Action)
	if !stalled {
		meta.RemoveStatusCondition(&r.conditions, v1alpha1.ConditionStalled)
	} else if r.set(v1alpha1.ConditionStalled, yes, reasonRetriesExhausted, advice) {
		r.event(corev1.EventTypeWarning, reasonRetriesExhausted, advice)
	}
}
