package v1alpha1

// LocalReference names an object in the same namespace.
type LocalReference struct {
	// name is the object's name.
	// +required
	Name ObjectName `json:"name"`
}

// ObjectName is the name of a Kubernetes object.
//
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
type ObjectName string

// Digest is a SHA-256 sum.
//
// +kubebuilder:validation:MaxLength=71
// +kubebuilder:validation:Pattern=`^sha256:[0-9a-fA-F]{64}$`
type Digest string

// OverridesPolicy says whether labelled overrides are read.
//
// +kubebuilder:validation:Enum=Auto;Apply;Ignore
type OverridesPolicy string

// The policies for labelled overrides.
const (
	OverridesAuto   OverridesPolicy = "Auto"
	OverridesApply  OverridesPolicy = "Apply"
	OverridesIgnore OverridesPolicy = "Ignore"
)

// CRDPolicy says what happens to a chart's crds/ folder, on install and on upgrade. No policy deletes a CRD.
//
// +kubebuilder:validation:Enum=Skip;Create;CreateReplace
type CRDPolicy string

// The policies for CRDs.
const (
	CRDsSkip          CRDPolicy = "Skip"
	CRDsCreate        CRDPolicy = "Create"
	CRDsCreateReplace CRDPolicy = "CreateReplace"
)

// ApplyMethod is how Helm sends objects to the cluster.
//
// +kubebuilder:validation:Enum=Auto;ServerSide;ClientSide
type ApplyMethod string

// The methods of applying.
const (
	ApplyAuto       ApplyMethod = "Auto"
	ApplyServerSide ApplyMethod = "ServerSide"
	ApplyClientSide ApplyMethod = "ClientSide"
)

// WaitPolicy says what a component waits for once its objects are applied.
//
// +kubebuilder:validation:Enum=Ready;None
type WaitPolicy string

// The policies for waiting.
const (
	WaitReady WaitPolicy = "Ready"
	WaitNone  WaitPolicy = "None"
)

// PodIDPolicy says what happens to the user and group IDs that a chart fixes for its pods.
//
// +kubebuilder:validation:Enum=Keep;Assigned
type PodIDPolicy string

// The policies for the IDs of pods.
const (
	PodIDsKeep     PodIDPolicy = "Keep"
	PodIDsAssigned PodIDPolicy = "Assigned"
)

// HookPolicy says whether a chart's hooks, or its tests, are run.
//
// +kubebuilder:validation:Enum=Run;Skip
type HookPolicy string

// The policies for hooks.
const (
	HooksRun  HookPolicy = "Run"
	HooksSkip HookPolicy = "Skip"
)

// UnlistedPolicy says what happens to a release that is taken off the list.
//
// +kubebuilder:validation:Enum=Keep;Uninstall
type UnlistedPolicy string

// The policies for unlisted releases.
const (
	UnlistedKeep      UnlistedPolicy = "Keep"
	UnlistedUninstall UnlistedPolicy = "Uninstall"
)

// TargetType says how the text for a targetPath is read.
//
// +kubebuilder:validation:Enum=Text;YAML
type TargetType string

// The types of text.
const (
	TargetText TargetType = "Text"
	TargetYAML TargetType = "YAML"
)

// Remedy is what happens to a failed revision.
type Remedy string

// The remedies.
const (
	RemedyKeep      Remedy = "Keep"
	RemedyRollback  Remedy = "Rollback"
	RemedyUninstall Remedy = "Uninstall"
)

// DriftMode says what happens to drift.
//
// +kubebuilder:validation:Enum=Report;Correct;Ignore
type DriftMode string

// The modes of drift detection.
const (
	DriftModeReport  DriftMode = "Report"
	DriftModeCorrect DriftMode = "Correct"
	DriftModeIgnore  DriftMode = "Ignore"
)

// DeletionPolicy says what deleting an Installation does to its releases.
//
// +kubebuilder:validation:Enum=Orphan;Uninstall
type DeletionPolicy string

// The deletion policies.
const (
	DeletionOrphan    DeletionPolicy = "Orphan"
	DeletionUninstall DeletionPolicy = "Uninstall"
)
