package installation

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
	reasonImported         = "Imported"

	reasonInvalidSpec       = "InvalidSpec"
	reasonMissingRight      = "MissingRight"
	reasonUnreachable       = "ClusterUnreachable"
	reasonSourceUnavailable = "SourceUnavailable"
	reasonInputsUnavailable = "InputsUnavailable"
	reasonOwnedByAnother    = "OwnedByAnother"
	reasonBusy              = "ReleaseBusy"
	reasonInstallFailed     = "InstallFailed"
	reasonUpgradeFailed     = "UpgradeFailed"
	reasonUninstallFailed   = "UninstallFailed"
	reasonRemediationFailed = "RemediationFailed"
)

// The reasons of other events.
const (
	eventSynced         = "Synced"
	eventInstalled      = "Installed"
	eventUpgraded       = "Upgraded"
	eventAdopted        = "Adopted"
	eventOrphaned       = "Orphaned"
	eventUnlocked       = "Unlocked"
	eventRolledBack     = "RolledBack"
	eventUninstalled    = "Uninstalled"
	eventCleanedUp      = "CleanedUp"
	eventDriftCorrected = "DriftCorrected"
)

// The values of status.description that scripts wait for.
const (
	descriptionSources     = "Get Kyma Sources"
	descriptionVerify      = "Verify installed components"
	descriptionInstalled   = "Kyma installed"
	descriptionUninstalled = "Kyma uninstalled"
)
