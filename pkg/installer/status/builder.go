// Package status builds an Installation's status from what a pass does. It has no client, and writes nothing.
package status

import (
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/condition"
	"clustersteward.io/operator/pkg/installer/monitor"
	"clustersteward.io/operator/pkg/text"
)

const (
	// Overall stands for the Installation itself where a component's index is expected.
	Overall = -1

	maxMessage  = 1024
	maxUnlisted = 200
)

const (
	yes     = metav1.ConditionTrue
	no      = metav1.ConditionFalse
	unknown = metav1.ConditionUnknown
)

// Builder holds the status during one pass. Its exported methods may be called from several goroutines,
// and the others expect the mutex to be held.
type Builder struct {
	installation *v1alpha1.Installation
	clock        clock.PassiveClock
	announce     func(eventType, reason, message string)

	mu         sync.Mutex
	status     v1alpha1.InstallationStatus
	conditions []metav1.Condition
	// steps has the current step of the Installation and of each component that has begun one.
	steps    map[int]string
	problems map[int]problem
	// driftChecks has the error, or nil, of each component that was checked for drift.
	driftChecks map[int]error
	health      monitor.Summary
}

// New starts from the status of a defaulted Installation. announce is called for each event, and must not block.
func New(installation *v1alpha1.Installation, clock clock.PassiveClock, announce func(eventType, reason, message string)) *Builder {
	b := &Builder{
		installation: installation, clock: clock, announce: announce, status: *installation.Status.DeepCopy(),
		steps: map[int]string{}, problems: map[int]problem{}, driftChecks: map[int]error{},
	}
	for _, stored := range b.status.Conditions {
		// The Kyma installer wrote no reason, and did not bound its log.
		if stored.Reason == "" {
			stored.Reason, stored.LastTransitionTime = reasonImported, b.now()
		}
		b.conditions = append(b.conditions, stored.Condition)
	}
	for i := range b.status.ErrorLog {
		b.status.ErrorLog[i].Log = text.Line(b.status.ErrorLog[i].Log, maxMessage)
	}
	b.status.ErrorLog = capLog(b.status.ErrorLog)
	return b
}

func (b *Builder) now() metav1.Time { return metav1.NewTime(b.clock.Now()).Rfc3339Copy() }

// Status returns a copy of the status as it stands, without probe times.
func (b *Builder) Status() v1alpha1.InstallationStatus {
	b.mu.Lock()
	defer b.mu.Unlock()
	status := *b.status.DeepCopy()
	status.Conditions = nil
	for _, c := range b.conditions {
		status.Conditions = append(status.Conditions, v1alpha1.Condition{Condition: c})
	}
	return status
}

// Event announces something that has happened.
func (b *Builder) Event(eventType, reason, message string) {
	b.announce(eventType, reason, text.Line(message, maxMessage))
}

func (b *Builder) set(conditionType string, status metav1.ConditionStatus, reason, message string) (transitioned bool) {
	return condition.Writer{List: &b.conditions, Generation: b.installation.Generation, Now: b.clock.Now()}.Set(conditionType, status, reason, message)
}

// row is one line of the table of conditions that follow an action. An empty cell leaves its condition alone.
type row struct {
	installed, installing, uninstalled, uninstalling, inProgress, failed metav1.ConditionStatus
}

func (b *Builder) enter(state v1alpha1.State, reason, message string) {
	install := b.status.Action == v1alpha1.ActionInstall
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
			b.set(cell.Type, cell.Status, reason, "")
		}
	}
	b.status.State, b.status.ObservedGeneration = state, b.installation.Generation
	if state != v1alpha1.StateInstalled {
		b.set(v1alpha1.ConditionReady, no, reason, message)
	}
	b.sumUpHealth()
	if state != v1alpha1.StateError {
		meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionStalled)
	}
}

// Idle reports on an Installation that is suspended or has nothing to do.
func (b *Builder) Idle() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.installation.Spec.Suspend {
		b.set(v1alpha1.ConditionSuspended, yes, reasonSuspended, "Nothing is installed, upgraded or corrected until spec.suspend is unset.")
		return
	}
	meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionSuspended)
	b.status.ObservedGeneration = b.installation.Generation
	if b.status.State == "" {
		b.set(v1alpha1.ConditionReady, no, reasonAwaitingAction, "Nothing is installed until the label action=install is set.")
	}
}

// Begin takes up an action. Unless it is a new request, it shows only once there is something to do.
func (b *Builder) Begin(action v1alpha1.Action, labelled bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionSuspended)
	// The label stays through the retries, and is gone when they are used up: then it is a new request.
	retrying := b.status.State == v1alpha1.StateError && !meta.IsStatusConditionTrue(b.conditions, v1alpha1.ConditionStalled)
	isNew := b.status.Action != action || labelled && !retrying && b.status.State != v1alpha1.StateInProgress
	b.status.Action = action

	previous := b.status.Components
	b.status.Components = nil
	for _, component := range b.installation.Spec.Components {
		entry := v1alpha1.ComponentStatus{Release: component.Release, Namespace: component.Namespace, State: v1alpha1.ComponentPending}
		if i := slices.IndexFunc(previous, func(s v1alpha1.ComponentStatus) bool {
			return s.Release == entry.Release && s.Namespace == entry.Namespace
		}); i >= 0 {
			entry = previous[i]
			previous = slices.Delete(previous, i, i+1)
		}
		if entry.StorageNamespace = ""; component.StorageNamespace != component.Namespace {
			entry.StorageNamespace = component.StorageNamespace
		}
		if isNew {
			entry.Attempts = v1alpha1.Attempts{}
		}
		b.status.Components = append(b.status.Components, entry)
	}
	for _, dropped := range previous {
		// The pass finds out whether the release exists. Until then it must not be forgotten.
		if dropped.State != v1alpha1.ComponentUninstalled && len(b.status.Unlisted) < maxUnlisted {
			b.status.Unlisted = append(b.status.Unlisted, dropped.AsUnlisted())
		}
		if dropped.Revision > 0 && b.installation.Spec.Unlisted == v1alpha1.UnlistedKeep {
			b.Event(corev1.EventTypeNormal, eventOrphaned, "Release "+dropped.Namespace+"/"+dropped.Release+": no longer listed, and left installed")
		}
	}
	if isNew {
		b.status.Uninstall = v1alpha1.Attempts{}
		description := DescriptionVerify
		if action == v1alpha1.ActionInstall {
			description = DescriptionSources
		}
		b.progress(Overall, description)
	}
}

// progress is called when a step is about to change something.
func (b *Builder) progress(i int, description string) {
	b.steps[i], b.status.Description = description, description
	b.enter(v1alpha1.StateInProgress, reasonProgressing, description)
}

// Reading notes a step that only reads. It shows if the action is under way, or if the step fails.
func (b *Builder) Reading(description string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.steps[Overall] = description
	if b.status.State == v1alpha1.StateInProgress {
		b.progress(Overall, description)
	}
}

// Cleaning notes that the objects of a clean-up rule are being deleted.
func (b *Builder) Cleaning(kind string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.progress(Overall, "clean up "+kind)
}

// Unlisted records the releases that are installed and no longer listed.
func (b *Builder) Unlisted(releases []v1alpha1.UnlistedRelease) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.status.Unlisted = slices.Clone(releases[:min(len(releases), maxUnlisted)])
	for i := range b.status.Unlisted {
		b.status.Unlisted[i].Chart = text.Line(b.status.Unlisted[i].Chart, maxChartName)
	}
}

// Removing notes that an unlisted release is being uninstalled.
func (b *Builder) Removing(release string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.progress(Overall, "uninstall unlisted release "+release)
}

// InstalledFrom records the package from which every component has been installed.
func (b *Builder) InstalledFrom(version, url string, digest v1alpha1.Digest, release v1alpha1.ObjectName) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.status.Version, b.status.URL, b.status.Digest, b.status.ReleaseName = version, url, digest, release
}

// Succeed ends a pass that completed its action.
func (b *Builder) Succeed() {
	b.mu.Lock()
	defer b.mu.Unlock()
	before := b.status.State
	b.status.Uninstall = v1alpha1.Attempts{}
	if b.status.Action == v1alpha1.ActionInstall {
		b.status.Description, b.status.ErrorLog = descriptionInstalled, nil
		b.enter(v1alpha1.StateInstalled, reasonInstalled, "")
	} else {
		b.status.Description, b.status.ReleaseName = descriptionUninstalled, ""
		b.enter(v1alpha1.StateUninstalled, reasonUninstalled, "Uninstalled. The label action=install installs again.")
	}
	b.sumUpDrift()
	if b.status.State != before {
		b.Event(corev1.EventTypeNormal, eventSynced, b.status.Description)
	}
}
