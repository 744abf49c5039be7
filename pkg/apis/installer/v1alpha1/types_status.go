package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// State sums up an Installation. It is empty until the first action.
type State string

// The states of an Installation.
const (
	StateInProgress  State = "InProgress"
	StateInstalled   State = "Installed"
	StateUninstalled State = "Uninstalled"
	StateError       State = "Error"
)

// The conditions of an Installation.
const (
	// ConditionReady is true when every component is installed as the spec asks, and healthy. Otherwise it says why not.
	ConditionReady = "Ready"
	// ConditionHealthy is false when a workload, Service, claim or custom resource of a release is missing or down.
	ConditionHealthy = "Healthy"
	// ConditionStalled is true when the retries are used up.
	ConditionStalled = "Stalled"
	// ConditionDrifted is true when installed objects differ from their release.
	ConditionDrifted = "Drifted"
	// ConditionSuspended is true while spec.suspend is obeyed.
	ConditionSuspended = "Suspended"

	// These six follow the start, success and failure of an action.
	ConditionInstalled    = "Installed"
	ConditionInstalling   = "Installing"
	ConditionUninstalled  = "Uninstalled"
	ConditionUninstalling = "Uninstalling"
	ConditionInProgress   = "InProgress"
	ConditionError        = "Error"
)

// InstallationStatus is what the installer last saw and did.
type InstallationStatus struct {
	// observedGeneration is the generation that the rest of the status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// action is the last action that was taken up: install or uninstall. It holds after the label is gone.
	// +kubebuilder:validation:MaxLength=32
	// +optional
	Action Action `json:"action,omitempty"`
	// state is empty, InProgress, Installed, Uninstalled or Error.
	// +kubebuilder:validation:MaxLength=32
	// +optional
	State State `json:"state,omitempty"`
	// description is the current or failed step.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Description string `json:"description,omitempty"`
	// version is the package's version at the last successful install.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`
	// url is the package's address at the last successful install, without any login or query.
	// +kubebuilder:validation:MaxLength=8192
	// +optional
	URL string `json:"url,omitempty"`
	// digest is the package's SHA-256 at the last successful install.
	// +optional
	Digest Digest `json:"digest,omitempty"`
	// releaseName is the Release that was last installed in full. An uninstall clears it.
	// +optional
	ReleaseName ObjectName `json:"releaseName,omitempty"`
	// components has one entry for each component of the spec.
	// +kubebuilder:validation:MaxItems=200
	// +listType=atomic
	// +optional
	Components []ComponentStatus `json:"components,omitempty"`
	// unlisted has the releases that this Installation made, that it no longer lists and that are still installed. At most 200.
	// +kubebuilder:validation:MaxItems=200
	// +listType=atomic
	// +optional
	Unlisted []UnlistedRelease `json:"unlisted,omitempty"`
	// uninstall counts the failures of the current uninstall.
	// +optional
	Uninstall Attempts `json:"uninstall,omitzero"`
	// errorLog holds the first error since the last successful install, and the 19 latest.
	// +kubebuilder:validation:MaxItems=20
	// +listType=atomic
	// +optional
	ErrorLog []ErrorLogEntry `json:"errorLog,omitempty"`
	// conditions are Ready, Healthy, Stalled, Drifted and Suspended, and the action's Installed, Installing,
	// Uninstalled, Uninstalling, InProgress and Error.
	// +kubebuilder:validation:MaxItems=32
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []Condition `json:"conditions,omitempty"`
}

// ComponentState sums up one component.
type ComponentState string

// The states of a component.
const (
	ComponentPending      ComponentState = "Pending"
	ComponentInstalling   ComponentState = "Installing"
	ComponentUpgrading    ComponentState = "Upgrading"
	ComponentInstalled    ComponentState = "Installed"
	ComponentFailed       ComponentState = "Failed"
	ComponentUninstalling ComponentState = "Uninstalling"
	ComponentUninstalled  ComponentState = "Uninstalled"
)

// ComponentStatus describes one release.
type ComponentStatus struct {
	// release is the Helm release's name.
	// +kubebuilder:validation:MaxLength=253
	// +required
	Release string `json:"release"`
	// namespace is the release's namespace.
	// +kubebuilder:validation:MaxLength=63
	// +required
	Namespace string `json:"namespace"`
	// storageNamespace holds Helm's record of the release, if that is not namespace.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	StorageNamespace string `json:"storageNamespace,omitempty"`
	// state is Pending, Installing, Upgrading, Installed, Failed, Uninstalling or Uninstalled.
	// +kubebuilder:validation:MaxLength=32
	// +required
	State ComponentState `json:"state"`
	// revision is the Helm revision that last succeeded.
	// +optional
	Revision int32 `json:"revision,omitempty"`
	// chart is that revision's chart, as <name>-<version>.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Chart string `json:"chart,omitempty"`
	// version is the version that was last chosen from source.repository. It differs from chart's until it is installed.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`
	// source identifies the address of that revision's chart, so that an edit of the address can be told from a change behind it.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Source string `json:"source,omitempty"`
	// kept names the objects that the release no longer has and that were not deleted: at most 32, and then their number.
	// +kubebuilder:validation:MaxItems=33
	// +kubebuilder:validation:items:MaxLength=512
	// +listType=atomic
	// +optional
	Kept []string `json:"kept,omitempty"`
	// message says why the component failed, or what an uninstall left behind.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Message string `json:"message,omitempty"`
	// attempts counts the failures with the current inputs.
	// +optional
	Attempts Attempts `json:"attempts,omitzero"`
	// drift names the objects and fields that differ from the release.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Drift string `json:"drift,omitempty"`
}

// UnlistedRelease is a release that was taken off the list.
type UnlistedRelease struct {
	// release is the Helm release's name.
	// +kubebuilder:validation:MaxLength=253
	// +required
	Release string `json:"release"`
	// namespace is the release's namespace.
	// +kubebuilder:validation:MaxLength=63
	// +required
	Namespace string `json:"namespace"`
	// storageNamespace holds Helm's record of the release, if that is not namespace.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	StorageNamespace string `json:"storageNamespace,omitempty"`
	// chart is its chart, as <name>-<version>.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Chart string `json:"chart,omitempty"`
}

// Attempts counts failures, so that retries stay bounded across restarts.
type Attempts struct {
	// inputs identifies what was tried. It is not derived from any Secret's values.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Inputs string `json:"inputs,omitempty"`
	// failures is how often that failed.
	// +optional
	Failures int32 `json:"failures,omitempty"`
	// lastFailureTime is when it last failed.
	// +optional
	LastFailureTime metav1.Time `json:"lastFailureTime,omitzero"`
	// reason is the kind of the last failure.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Reason string `json:"reason,omitempty"`
	// cause is the last failure.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Cause string `json:"cause,omitempty"`
}

// ErrorLogEntry is one error, and how often it came in a row.
type ErrorLogEntry struct {
	// component is a release name, or "installer".
	// +kubebuilder:validation:MaxLength=253
	// +required
	Component string `json:"component"`
	// log is the error.
	// +kubebuilder:validation:MaxLength=1024
	// +required
	Log string `json:"log"`
	// occurrences is how often it came.
	// +required
	Occurrences int32 `json:"occurrences"`
}

// Condition is a standard condition with the time of the last write.
type Condition struct {
	metav1.Condition `json:",inline"`

	// lastProbeTime is when the status was last written.
	// +optional
	LastProbeTime metav1.Time `json:"lastProbeTime,omitzero"`
}

// AsUnlisted returns the entry that the release has once it is taken off the list.
func (in ComponentStatus) AsUnlisted() UnlistedRelease {
	return UnlistedRelease{Release: in.Release, Namespace: in.Namespace, StorageNamespace: in.StorageNamespace, Chart: in.Chart}
}
