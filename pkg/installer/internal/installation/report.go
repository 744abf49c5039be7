package installation

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/internal/condition"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/desired"
)

const (
	// whole stands for the Installation where a component's index is expected.
	whole = -1

	maxMessage = 1024
)

const (
	yes     = metav1.ConditionTrue
	no      = metav1.ConditionFalse
	unknown = metav1.ConditionUnknown
)

// report is the status that one pass builds. Its methods may be called from several goroutines.
type report struct {
	*controller
	installation *v1alpha1.Installation

	// flushing keeps writes in order, without holding up those who report.
	flushing sync.Mutex
	written  v1alpha1.InstallationStatus

	mu         sync.Mutex
	status     v1alpha1.InstallationStatus
	conditions []metav1.Condition
	// steps has the current step of the Installation and of each component that has begun one.
	steps       map[int]string
	problems    map[int]problem
	driftErrors map[int]string
}

func newReport(c *controller, installation *v1alpha1.Installation) *report {
	r := &report{
		controller: c, installation: installation, status: *installation.Status.DeepCopy(),
		steps: map[int]string{}, problems: map[int]problem{}, driftErrors: map[int]string{},
	}
	for _, stored := range r.status.Conditions {
		// The Kyma installer wrote no reason, and did not bound its log.
		if stored.Reason == "" {
			stored.Reason, stored.LastTransitionTime = reasonImported, r.now()
		}
		r.conditions = append(r.conditions, stored.Condition)
	}
	for i := range r.status.ErrorLog {
		r.status.ErrorLog[i].Log = text.Line(r.status.ErrorLog[i].Log, maxMessage)
	}
	r.status.ErrorLog = capLog(r.status.ErrorLog)
	r.written = r.snapshot()
	return r
}

func (r *report) now() metav1.Time { return metav1.NewTime(r.Clock.Now()).Rfc3339Copy() }

func (r *report) snapshot() v1alpha1.InstallationStatus {
	r.mu.Lock()
	defer r.mu.Unlock()
	status := *r.status.DeepCopy()
	status.Conditions = nil
	for _, c := range r.conditions {
		status.Conditions = append(status.Conditions, v1alpha1.Condition{Condition: c})
	}
	return status
}

// flush writes the status if it has changed.
func (r *report) flush(ctx context.Context) error {
	r.flushing.Lock()
	defer r.flushing.Unlock()
	status := r.snapshot()
	if equality.Semantic.DeepEqual(status, r.written) {
		return nil
	}
	stamped := status.DeepCopy()
	for i := range stamped.Conditions {
		stamped.Conditions[i].LastProbeTime = r.now()
	}
	if err := r.patch(ctx, r.installation, "status", operation{"add", "/status", stamped}); err != nil {
		return err
	}
	r.written = status
	return nil
}

func (r *report) event(eventType, reason, message string) {
	message = text.Line(message, maxMessage)
	klog.V(2).InfoS(reason, "installation", klog.KObj(r.installation), "message", message)
	r.Events.Event(r.installation, eventType, reason, message)
}

func (r *report) set(conditionType string, status metav1.ConditionStatus, reason, message string) (transitioned bool) {
	return condition.Writer{List: &r.conditions, Generation: r.installation.Generation, Now: r.Clock.Now()}.Set(conditionType, status, reason, message)
}

// row is one line of the table of conditions that follow an action. An empty cell leaves its condition alone.
type row struct {
	installed, installing, uninstalled, uninstalling, inProgress, failed metav1.ConditionStatus
}

func (r *report) enter(state v1alpha1.State, reason, message string) {
	install := r.status.Action == v1alpha1.ActionInstall
	var cells row
	switch {
	case state == v1alpha1.StateInProgress && install:
		cells = row{no, yes, "", "", yes, no}
	case state == v1alpha1.StateInstalled:
		cells = row{yes, no, no, "", no, no}
	case state == v1alpha1.StateError && install:
		cells = row{unknown, no, "", "", no, yes}
	case state == v1alpha1.StateInProgress:
		cells = row{"", "", "", yes, yes, no}
	case state == v1alpha1.StateUninstalled:
		cells = row{no, no, yes, no, no, no}
	default:
		cells = row{"", "", no, no, no, yes}
	}
	for _, cell := range []metav1.Condition{
		{Type: v1alpha1.ConditionInstalled, Status: cells.installed}, {Type: v1alpha1.ConditionInstalling, Status: cells.installing},
		{Type: v1alpha1.ConditionUninstalled, Status: cells.uninstalled}, {Type: v1alpha1.ConditionUninstalling, Status: cells.uninstalling},
		{Type: v1alpha1.ConditionInProgress, Status: cells.inProgress}, {Type: v1alpha1.ConditionError, Status: cells.failed},
	} {
		if cell.Status != "" {
			r.set(cell.Type, cell.Status, reason, "")
		}
	}
	r.status.State, r.status.ObservedGeneration = state, r.installation.Generation
	r.set(v1alpha1.ConditionReady, condition.Status(state == v1alpha1.StateInstalled), reason, message)
	if state != v1alpha1.StateError {
		meta.RemoveStatusCondition(&r.conditions, v1alpha1.ConditionStalled)
	}
}

// rest reports on an Installation that is suspended or has nothing to do.
func (r *report) rest() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.installation.Spec.Suspend {
		r.set(v1alpha1.ConditionSuspended, yes, reasonSuspended, "Nothing is installed, upgraded or corrected until spec.suspend is unset.")
		return
	}
	meta.RemoveStatusCondition(&r.conditions, v1alpha1.ConditionSuspended)
	r.status.ObservedGeneration = r.installation.Generation
	if r.status.State == "" {
		r.set(v1alpha1.ConditionReady, no, reasonAwaitingAction, "Nothing is installed until the label action=install is set.")
	}
}

// begin takes up an action. Unless that is news, it shows only once there is something to do.
func (r *report) begin(action v1alpha1.Action, labelled bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	meta.RemoveStatusCondition(&r.conditions, v1alpha1.ConditionSuspended)
	// The label stays through the retries, and is gone when they are used up: then it is a new request.
	retrying := r.status.State == v1alpha1.StateError && !meta.IsStatusConditionTrue(r.conditions, v1alpha1.ConditionStalled)
	news := r.status.Action != action || labelled && !retrying && r.status.State != v1alpha1.StateInProgress
	r.status.Action = action

	previous := r.status.Components
	r.status.Components = nil
	for _, component := range r.installation.Spec.Components {
		entry := v1alpha1.ComponentStatus{Release: component.Release, Namespace: component.Namespace, State: v1alpha1.ComponentPending}
		if i := slices.IndexFunc(previous, func(s v1alpha1.ComponentStatus) bool {
			return s.Release == entry.Release && s.Namespace == entry.Namespace
		}); i >= 0 {
			entry = previous[i]
			previous = slices.Delete(previous, i, i+1)
		}
		if news {
			entry.Attempts = v1alpha1.Attempts{}
		}
		r.status.Components = append(r.status.Components, entry)
	}
	for _, dropped := range previous {
		if dropped.Revision > 0 {
			r.event(corev1.EventTypeNormal, eventOrphaned, "Release "+dropped.Namespace+"/"+dropped.Release+": no longer listed, and left installed")
		}
	}
	if news {
		r.status.Uninstall = v1alpha1.Attempts{}
		description := descriptionVerify
		if action == v1alpha1.ActionInstall {
			description = descriptionSources
		}
		r.progress(whole, description)
	}
}

// progress is called with the mutex held, when a step is about to change something.
func (r *report) progress(i int, description string) {
	r.steps[i], r.status.Description = description, description
	r.enter(v1alpha1.StateInProgress, reasonProgressing, description)
}

// step notes a step that only reads. It shows if the action is under way, or if the step fails.
func (r *report) step(i int, description string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.steps[i] = description
	if r.status.State == v1alpha1.StateInProgress {
		r.progress(i, description)
	}
}

func (r *report) cleaning(kind string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.progress(whole, "clean up "+kind)
}

func (r *report) installedFrom(inputs *desired.Inputs) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.status.Version, r.status.URL, r.status.Digest, r.status.ReleaseName = inputs.Version, inputs.URL, inputs.Digest, inputs.ReleaseName
}

func (r *report) succeed() {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.status.State
	r.status.Uninstall = v1alpha1.Attempts{}
	if r.status.Action == v1alpha1.ActionInstall {
		r.status.Description, r.status.ErrorLog = descriptionInstalled, nil
		r.enter(v1alpha1.StateInstalled, reasonInstalled, "Every component is installed.")
	} else {
		r.status.Description, r.status.ReleaseName = descriptionUninstalled, ""
		r.enter(v1alpha1.StateUninstalled, reasonUninstalled, "Uninstalled. The label action=install installs again.")
	}
	r.sumUpDrift()
	if r.status.State != before {
		r.event(corev1.EventTypeNormal, eventSynced, r.status.Description)
	}
}

// outlook says whether anything failed and, if so, when to try again or that the retries are used up.
func (r *report) outlook() (again time.Duration, stalled, failed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.problems {
		if !p.exhausted {
			if wait := max(p.retryAt.Sub(r.Clock.Now()), time.Millisecond); again == 0 || wait < again {
				again = wait
			}
		}
	}
	failed = len(r.problems) > 0
	return again, failed && again == 0, failed
}
