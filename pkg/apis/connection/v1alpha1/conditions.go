package v1alpha1

// Condition types.
const (
	// ConditionReady says whether a usable certificate is stored.
	ConditionReady = "Ready"
	// ConditionIssuing says whether a certificate is being asked for.
	ConditionIssuing = "Issuing"
	// ConditionConnected says whether the service answered the last check.
	ConditionConnected = "Connected"
	// ConditionSecretsSynced says whether the standard keys and the CA Secret agree with the certificate.
	ConditionSecretsSynced = "SecretsSynced"
	// ConditionCAExpiring is present, and true, while the service signs with a CA that is about to expire.
	ConditionCAExpiring = "CAExpiring"
)

// Reasons for which nothing is wrong.
const (
	ReasonValid     = "Valid"
	ReasonNotDue    = "NotDue"
	ReasonRenewing  = "Renewing"
	ReasonReachable = "Reachable"
	ReasonUnchecked = "Unchecked"
	ReasonSynced    = "Synced"
	// ReasonEnrolled is why a request that has been made again after it finished asks for nothing.
	ReasonEnrolled = "Enrolled"
)

// Reasons that only a new token cures.
const (
	ReasonTokenRejected  = "TokenRejected"
	ReasonExpired        = "Expired"
	ReasonRevoked        = "Revoked"
	ReasonSecretMissing  = "SecretMissing"
	ReasonSecretInvalid  = "SecretInvalid"
	ReasonEarlierFailure = "EarlierFailure"
)

// Reasons that lie with the service, or on the way to it.
const (
	ReasonUnreachable         = "Unreachable"
	ReasonServerUntrusted     = "ServerUntrusted"
	ReasonCertificateRejected = "CertificateRejected"
	ReasonRequestRejected     = "RequestRejected"
	ReasonServerError         = "ServerError"
	ReasonInvalidResponse     = "InvalidResponse"
	ReasonNoManagementURL     = "NoManagementURL"
	ReasonNoNewerCA           = "NoNewerCA"
	ReasonCAExpired           = "CAExpired"
)

// Reasons that lie in this cluster.
const (
	ReasonInvalidURL       = "InvalidURL"
	ReasonInvalidReference = "InvalidReference"
	ReasonSecretClash      = "SecretClash"
	ReasonAccessDenied     = "AccessDenied"
	ReasonStorageFailed    = "StorageFailed"
)
