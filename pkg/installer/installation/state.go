package installation

import (
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/desired"
)

// state is where a component stands. Each has one action, in component.step.
type state string

const (
	stateOwnedByAnother state = "OwnedByAnother"
	// stateBusy has a revision that the helm command is working on.
	stateBusy state = "Busy"
	// stateInterrupted has a revision that nothing will finish.
	stateInterrupted state = "Interrupted"
	// stateNoInputs has a chart or values that could not be read.
	stateNoInputs state = "NoInputs"
	// stateFailed has a failed attempt that is yet to be undone.
	stateFailed state = "Failed"
	// stateUnpruned is deployed, and may still have objects of a failed revision.
	stateUnpruned   state = "Unpruned"
	stateBackingOff state = "BackingOff"
	// stateOvertaken was deployed in this pass, and someone else has changed it since.
	stateOvertaken state = "Overtaken"
	stateAbsent    state = "Absent"
	stateOutdated  state = "Outdated"
	stateCurrent   state = "Current"
)

// facts is all that a component's state depends on.
type facts struct {
	release                desired.State
	remedy                 v1alpha1.Remedy
	ownedByAnother         bool
	noInputs               bool
	unpruned               bool
	failedBefore, retryDue bool
	// attempted and remedied say what this pass has done. It makes one attempt, and tries once to undo a failure.
	attempted, remedied bool
}

func (f facts) state() state {
	switch {
	case f.ownedByAnother:
		return stateOwnedByAnother
	case f.release == desired.Busy:
		return stateBusy
	// This comes before the inputs, so that the helm command works on the release even if they cannot be read.
	case f.release == desired.Interrupted:
		return stateInterrupted
	case f.noInputs:
		return stateNoInputs
	case f.release == desired.Current && f.unpruned:
		return stateUnpruned
	case f.release == desired.Current:
		return stateCurrent
	case f.failedBefore && !f.remedied && (f.remedy != v1alpha1.RemedyKeep || f.unpruned):
		return stateFailed
	case f.failedBefore && (f.attempted || !f.retryDue):
		return stateBackingOff
	case f.attempted:
		return stateOvertaken
	case f.release == desired.Absent:
		return stateAbsent
	}
	return stateOutdated
}
