package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/health"
)

const (
	// ActionLabel asks for an Action. The installer removes it when the action has succeeded or run out of retries.
	ActionLabel = "action"
	// Finalizer holds an Installation until its deletion policy has been carried out.
	Finalizer = "finalizer.installer.kyma-project.io"
)

// Action is a value of ActionLabel.
type Action string

// The actions. Any other value of the label is ignored.
const (
	ActionInstall   Action = "install"
	ActionUninstall Action = "uninstall"
)

// Installation is an ordered list of Helm releases. The label action=install starts it, and from then on
// it follows its spec, charts and values. The label action=uninstall removes the releases.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.version`
// +kubebuilder:printcolumn:name="Drifted",type=string,JSONPath=`.status.conditions[?(@.type=="Drifted")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type Installation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is what to install, and how.
	// +required
	Spec InstallationSpec `json:"spec"`
	// status is what the installer last saw and did.
	// +optional
	Status InstallationStatus `json:"status,omitzero"`
}

// InstallationSpec is what to install, and how.
//
// +kubebuilder:validation:XValidation:rule="!has(self.releaseRef) || !((has(self.url) && size(self.url) > 0) || has(self.digest) || has(self.secretRef))",message="releaseRef takes the place of url, digest and secretRef"
type InstallationSpec struct {
	// version labels the package. It is required with url.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`
	// url is the HTTP or HTTPS address of the package: a .tar.gz with the charts in <folder>/resources/.
	// A package that is bundled with the installer wins over it.
	// +kubebuilder:validation:MaxLength=2048
	// +optional
	URL string `json:"url,omitempty"`
	// digest is the SHA-256 that the package must have, as sha256:<64 hex digits>.
	// +optional
	Digest Digest `json:"digest,omitempty"`
	// secretRef names a Secret with the login or CA for url.
	// +optional
	SecretRef *LocalReference `json:"secretRef,omitempty"`
	// releaseRef names a Release whose package to use, in place of url and version.
	// +optional
	ReleaseRef *LocalReference `json:"releaseRef,omitempty"`
	// profile selects the values file profile-<profile>.yaml, or else <profile>.yaml, in each chart that has one.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_-]*$`
	// +optional
	Profile string `json:"profile,omitempty"`
	// components are the releases, at most 200, in the order of installation.
	// unlisted says what happens to one that is taken off the list.
	// +kubebuilder:validation:MaxItems=200
	// +listType=atomic
	// +optional
	Components []Component `json:"components,omitempty"`
	// unlisted says what happens to a release that this Installation made and no longer lists: Keep (the default) or Uninstall.
	// +optional
	Unlisted UnlistedPolicy `json:"unlisted,omitempty"`
	// dependsOn names at most 32 Installations that must be Ready before a release of this one is installed or upgraded.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	DependsOn []InstallationReference `json:"dependsOn,omitempty"`

	// serviceAccountName is the account, in this namespace, that runs Helm and reads values, overrides and logins.
	// The default is "installer".
	// +optional
	ServiceAccountName ObjectName `json:"serviceAccountName,omitempty"`
	// overrides says whether the ConfigMaps and Secrets labelled installer=overrides in the namespace kyma-installer
	// supply values: Apply, Ignore or Auto. Under Auto, the default, they reach the components of an Installation
	// with a package, except those from a repository, and any component whose namespace they name.
	// +optional
	Overrides OverridesPolicy `json:"overrides,omitempty"`
	// suspend stops all work after the components that are running. Deletion still follows deletionPolicy.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
	// interval is the time between checks for changed charts and for drift, from 1s to 24h. The default is 5m.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a time from 1s to 24h, such as 90s or 1h30m"
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
	// timeout bounds each wait for readiness, for a hook or for deletion, from 1s to 24h. The default is 10m.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a time from 1s to 24h, such as 90s or 1h30m"
	// +optional
	Timeout *metav1.Duration `json:"timeout,omitempty"`
	// maxHistory is how many revisions of each release are kept, from 3 to 100. The default is 10.
	// +kubebuilder:validation:Minimum=3
	// +kubebuilder:validation:Maximum=100
	// +optional
	MaxHistory *int32 `json:"maxHistory,omitempty"`
	// crds says what happens to the files in a chart's crds/ folder: Skip, Create (the default) or CreateReplace.
	// +optional
	CRDs CRDPolicy `json:"crds,omitempty"`
	// apply is how objects are sent to the cluster: ServerSide, ClientSide or Auto. Auto, the default,
	// keeps the method that a release has, and is ServerSide for a new one.
	// +optional
	Apply ApplyMethod `json:"apply,omitempty"`
	// wait is Ready (the default), under which a component is done when its objects are ready,
	// or None, under which it is done when they are applied. Hooks are waited for under both.
	// +optional
	Wait WaitPolicy `json:"wait,omitempty"`
	// podIDs is Keep (the default) or Assigned, which removes runAsUser, runAsGroup and fsGroup
	// from every pod template, so that OpenShift assigns them.
	// +optional
	PodIDs PodIDPolicy `json:"podIDs,omitempty"`
	// hooks says whether the charts' hooks are run: Run (the default) or Skip.
	// +optional
	Hooks HookPolicy `json:"hooks,omitempty"`
	// tests says whether the charts' tests are run after each install and upgrade: Skip (the default) or Run.
	// A test that fails makes the install or upgrade fail.
	// +optional
	Tests HookPolicy `json:"tests,omitempty"`
	// healthRules say when the objects of some kinds are ready, for the wait and for the Healthy condition. At most 32.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	HealthRules []health.Rule `json:"healthRules,omitempty"`
	// takeOwnership lets a release take over objects that exist already and that no release owns.
	// +optional
	TakeOwnership bool `json:"takeOwnership,omitempty"`
	// dropValues lets a release that exists already be adopted without the values that its component does not repeat.
	// +optional
	DropValues bool `json:"dropValues,omitempty"`
	// deleteKinds names the kinds, at most 32, whose objects may be deleted though they hold data or were taken over,
	// such as PersistentVolumeClaim, Namespace or CustomResourceDefinition. By default all such objects are kept.
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[A-Z][A-Za-z0-9]*$`
	// +listType=atomic
	// +optional
	DeleteKinds []string `json:"deleteKinds,omitempty"`
	// remediation says what follows a failure.
	// +optional
	Remediation Remediation `json:"remediation,omitzero"`
	// drift says what happens when installed objects are changed or deleted by others.
	// +optional
	Drift Drift `json:"drift,omitzero"`
	// cleanup lists objects to delete, in this order, before any release is uninstalled. At most 32 entries.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	Cleanup []CleanupRule `json:"cleanup,omitempty"`
	// deletionPolicy says what deleting this object does to its releases: Orphan (the default) or Uninstall.
	// +optional
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// InstallationReference names another Installation.
type InstallationReference struct {
	// name is its name.
	// +required
	Name ObjectName `json:"name"`
	// namespace is its namespace. The default is this Installation's own.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$`
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// Remediation says what follows a failure.
type Remediation struct {
	// retries is how often a failed component, or a failed uninstall, is tried again, from 0 to 100. The default
	// is 5. The count starts again when the component's inputs change or the action label is set again.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100
	// +optional
	Retries *int32 `json:"retries,omitempty"`
	// retryInterval is the wait before the first retry, from 1s to 24h. The default is 10s. It doubles, up to 5m.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a time from 1s to 24h, such as 90s or 1h30m"
	// +optional
	RetryInterval *metav1.Duration `json:"retryInterval,omitempty"`
	// failedInstall is Keep (the default) or Uninstall.
	// +kubebuilder:validation:Enum=Keep;Uninstall
	// +optional
	FailedInstall Remedy `json:"failedInstall,omitempty"`
	// failedUpgrade is Rollback (the default) or Keep.
	// +kubebuilder:validation:Enum=Rollback;Keep
	// +optional
	FailedUpgrade Remedy `json:"failedUpgrade,omitempty"`
}

// Drift says what happens when installed objects are changed or deleted by others.
type Drift struct {
	// mode is Report (the default), Correct or Ignore.
	// +optional
	Mode DriftMode `json:"mode,omitempty"`
	// ignore lists what others may change, in at most 64 entries.
	// +kubebuilder:validation:MaxItems=64
	// +listType=atomic
	// +optional
	Ignore []DriftIgnore `json:"ignore,omitempty"`
}

// DriftIgnore selects fields that others may change.
type DriftIgnore struct {
	// kind limits the entry to objects of this kind.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Kind string `json:"kind,omitempty"`
	// name limits the entry to objects of this name.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Name string `json:"name,omitempty"`
	// paths are at most 32 JSON Pointers, such as /spec/replicas. Without any, the whole object is ignored.
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=512
	// +kubebuilder:validation:items:Pattern=`^/`
	// +listType=atomic
	// +optional
	Paths []string `json:"paths,omitempty"`
}

// CleanupRule selects objects that must be gone while their controller still runs.
// It needs a namespace, a selector or a field, or else all.
type CleanupRule struct {
	// apiVersion is the objects' group and version. A kind that the cluster does not serve has no objects.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=317
	// +required
	APIVersion string `json:"apiVersion"`
	// kind is the objects' kind.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	// +required
	Kind string `json:"kind"`
	// namespace limits the rule to one namespace. The default is all of them.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// selector limits the rule to objects with these labels.
	// +optional
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
	// field limits the rule to objects in which a field has one of some values.
	// +optional
	Field *FieldMatch `json:"field,omitempty"`
	// all says that a rule without a namespace, selector or field is meant to delete every object of the kind.
	// +optional
	All bool `json:"all,omitempty"`
}

// FieldMatch selects objects by the text in one field.
type FieldMatch struct {
	// path is a JSON Pointer, such as /spec/className.
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^/`
	// +required
	Path string `json:"path"`
	// values are the texts that match, at most 64.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=253
	// +listType=atomic
	// +required
	Values []string `json:"values"`
}

// InstallationList is a list of Installations.
//
// +kubebuilder:object:root=true
type InstallationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Installation `json:"items"`
}
