package status

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// Outcome is how one step of a pass ended.
type Outcome int

// The outcomes of a step.
const (
	// Done leaves nothing to do.
	Done Outcome = iota
	// Continue asks for the next step. An error that comes with it is only logged.
	Continue
	// Stopped was overtaken by an edit, a deletion or the end of the process. It is no failure.
	Stopped
	// Blocked met an error that says nothing about the chart. It is retried without end.
	Blocked
	// Failed is an attempt that counts towards the retries.
	Failed
	// BackingOff made no attempt, since the next is not due or the retries are used up.
	BackingOff
)

// Result is what a step returns.
type Result struct {
	Outcome Outcome
	// Reason and Err are set for Blocked and Failed. Err holds no secret.
	Reason string
	Err    error
	// Inputs identifies what a Failed attempt was made with.
	Inputs string
}

// problem is why a component, or the Installation overall, did not get through this pass.
type problem struct {
	reason, message string
	retryAt         time.Time
	exhausted       bool
}

// Record takes in the result of a step on a component, or on the Installation overall.
func (b *Builder) Record(i int, result Result) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch result.Outcome {
	case Continue:
		if result.Err != nil {
			b.log(i, result.Reason, result.Err)
		}
	case Blocked:
		entry := b.log(i, result.Reason, result.Err)
		b.setProblem(i, problem{
			reason: result.Reason, message: entry.Log,
			retryAt: b.clock.Now().Add(blockedWait(entry.Occurrences, b.installation.Spec.Remediation)),
		})
	case Failed:
		entry, attempts := b.log(i, result.Reason, result.Err), b.attempts(i)
		*attempts = v1alpha1.Attempts{
			Inputs: result.Inputs, Failures: attempts.Failures + 1, LastFailureTime: b.now(),
			Reason: result.Reason, Cause: entry.Log,
		}
		fallthrough
	case BackingOff:
		attempts, now := b.attempts(i), b.clock.Now()
		wait, exhausted := retryWait(*attempts, b.installation.Spec.Remediation, now)
		b.setProblem(i, problem{reason: attempts.Reason, message: attempts.Cause, retryAt: now.Add(wait), exhausted: exhausted})
	}
}

func (b *Builder) setProblem(i int, p problem) {
	b.problems[i] = p
	if i != Overall {
		component := &b.status.Components[i]
		component.State, component.Message = v1alpha1.ComponentFailed, p.message
		b.steps[i] = b.componentStep(i)
	}
}

// attempts are counted for each component of an install, and for an uninstall overall.
func (b *Builder) attempts(i int) *v1alpha1.Attempts {
	if b.status.Action == v1alpha1.ActionUninstall {
		return &b.status.Uninstall
	}
	return &b.status.Components[i].Attempts
}

// Retry says whether these inputs have failed before, and whether an attempt is due. It forgets the failures of other inputs.
func (b *Builder) Retry(i int, inputs string) (failedBefore, due bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	attempts := b.attempts(i)
	if attempts.Inputs != inputs {
		*attempts = v1alpha1.Attempts{}
	}
	wait, exhausted := retryWait(*attempts, b.installation.Spec.Remediation, b.clock.Now())
	return attempts.Failures > 0, wait == 0 && !exhausted
}

// Outlook says whether anything failed and, if so, when to try again or that the retries are used up.
func (b *Builder) Outlook() (again time.Duration, stalled, failed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range b.problems {
		if wait := max(p.retryAt.Sub(b.clock.Now()), time.Millisecond); !p.exhausted && (again == 0 || wait < again) {
			again = wait
		}
	}
	failed = len(b.problems) > 0
	return again, failed && again == 0, failed
}

// Fail ends a pass that has problems, and leads with the first in list order.
func (b *Builder) Fail(stalled bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	i := slices.Min(slices.Collect(maps.Keys(b.problems)))
	first := b.problems[i]
	first.message = b.subject(i) + ": " + first.message
	if more := len(b.problems) - 1; more > 0 {
		first.message += fmt.Sprintf(" (and %d more failed components)", more)
	}
	if b.installation.DeletionTimestamp != nil {
		first.message += ". To finish the deletion and leave the rest installed, set spec.deletionPolicy to Orphan."
	}
	if step, found := b.steps[i]; found {
		b.status.Description = step
	}
	b.enter(v1alpha1.StateError, first.reason, first.message)
	b.sumUpDrift()

	advice := fmt.Sprintf("The retries are used up. Change the inputs, or set the label action=%s to try again.", b.status.Action)
	if !stalled {
		meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionStalled)
	} else if b.set(v1alpha1.ConditionStalled, yes, reasonRetriesExhausted, advice) {
		b.Event(corev1.EventTypeWarning, reasonRetriesExhausted, advice)
	}
}
