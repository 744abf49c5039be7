package status

// The reasons of conditions. Those of failures are also the reasons of warning events.
const (
	reasonAwaitingAction   = "AwaitingAction"
	reasonProgressing      = "Progressing"
	reasonInstalled        = "Installed"
	reasonUninstalled      = "Uninstalled"
	reasonRetriesExhausted = "RetriesExhausted"
	reasonAsExpected       = "AsExpected"
	reasonSuspended        = "Suspended"
	reasonDrifted          = "Drifted"
	reasonCheckFailed      = "CheckFailed"
	reasonUnhealthy        = "Unhealthy"
	reasonImported         = "Imported"

	ReasonInvalidSpec       = "InvalidSpec"
	ReasonMissingRight      = "MissingRight"
	ReasonUnreachable       = "ClusterUnreachable"
	ReasonSourceUnavailable = "SourceUnavailable"
	ReasonInputsUnavailable = "InputsUnavailable"
	ReasonOwnedByAnother    = "OwnedByAnother"
	ReasonBusy              = "ReleaseBusy"
	ReasonInstallFailed     = "InstallFailed"
	ReasonUpgradeFailed     = "UpgradeFailed"
	ReasonUninstallFailed   = "UninstallFailed"
	ReasonPruneFailed       = "PruneFailed"
	ReasonRemediationFailed = "RemediationFailed"
)

// The reasons of other events.
const (
	eventSynced         = "Synced"
	EventInstalled      = "Installed"
	EventUpgraded       = "Upgraded"
	EventDowngraded     = "Downgraded"
	eventKept           = "Kept"
	EventDeleted        = "Deleted"
	EventAdopted        = "Adopted"
	eventOrphaned       = "Orphaned"
	EventUnlocked       = "Unlocked"
	EventRolledBack     = "RolledBack"
	EventUninstalled    = "Uninstalled"
	EventCleanedUp      = "CleanedUp"
	EventDriftCorrected = "DriftCorrected"
)

// The values of status.description that scripts wait for.
const (
	DescriptionSources     = "Get Kyma Sources"
	DescriptionVerify      = "Verify installed components"
	descriptionInstalled   = "Kyma installed"
	descriptionUninstalled = "Kyma uninstalled"
)
