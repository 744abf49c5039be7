package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// CentralConnection keeps one client certificate for a central service renewed.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Connected",type=string,JSONPath=`.status.conditions[?(@.type=="Connected")].status`
// +kubebuilder:printcolumn:name="Expires",type=string,JSONPath=`.status.expirationTime`
// +kubebuilder:printcolumn:name="Renewal",type=string,JSONPath=`.status.renewalTime`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Secrets",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="SecretsSynced")].reason`
// +kubebuilder:printcolumn:name="Error",type=string,priority=1,JSONPath=`.status.error.message`
type CentralConnection struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where the service is and how the certificate is kept.
	// +required
	Spec CentralConnectionSpec `json:"spec"`
	// status describes the stored certificate and the last contact with the service.
	// +optional
	Status CentralConnectionStatus `json:"status,omitzero"`
}

// CentralConnectionSpec says where the service is and how the certificate is kept.
type CentralConnectionSpec struct {
	// managementInfoUrl is the HTTPS URL that is checked with the client certificate, and that says where to renew it;
	// at most 4096 characters. It is empty if the service gave none, and nothing is renewed until it is set.
	// +required
	// +kubebuilder:validation:MaxLength=4096
	ManagementInfoURL string `json:"managementInfoUrl"`
	// establishedAt is the time of enrolment. Of several connections that name an unclaimed client Secret, the latest gets it.
	// +optional
	// +nullable
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern=`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$`
	EstablishedAt metav1.Time `json:"establishedAt,omitzero"`
	// renewNow asks for a renewal at once. The module removes it when one has succeeded.
	// +optional
	RenewNow bool `json:"renewNow,omitempty"`

	Settings `json:",inline"`
}

// CentralConnectionStatus describes the stored certificate and the last contact with the service.
type CentralConnectionStatus struct {
	// observedGeneration is the generation of the spec that this status is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// synchronizationStatus says when the service was last called.
	// +optional
	SynchronizationStatus SynchronizationStatus `json:"synchronizationStatus,omitzero"`
	// certificateStatus describes the stored certificate.
	// +optional
	// +nullable
	CertificateStatus CertificateStatus `json:"certificateStatus,omitzero"`
	// expirationTime is when the stored certificate stops working: at its own end, or at that of one of its CAs.
	// +optional
	ExpirationTime metav1.Time `json:"expirationTime,omitzero"`
	// renewalTime is when the stored certificate is due for renewal.
	// +optional
	RenewalTime metav1.Time `json:"renewalTime,omitzero"`
	// failedAttempts counts the failures in a row.
	// +optional
	FailedAttempts int32 `json:"failedAttempts,omitempty"`
	// error is the current failure. It is absent when all is well.
	// +optional
	// +nullable
	Error ConnectionError `json:"error,omitzero"`
	// conditions are Ready, Issuing, Connected and SecretsSynced, and CAExpiring while that is true.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// SynchronizationStatus says when the service was last called.
type SynchronizationStatus struct {
	// lastSync is the last attempt, whatever its outcome.
	// +optional
	// +nullable
	LastSync metav1.Time `json:"lastSync,omitzero"`
	// lastSuccess is when managementInfoUrl last answered.
	// +optional
	// +nullable
	LastSuccess metav1.Time `json:"lastSuccess,omitzero"`
}

// CertificateStatus describes a certificate.
type CertificateStatus struct {
	// notBefore is the start of its validity.
	// +optional
	// +nullable
	NotBefore metav1.Time `json:"notBefore,omitzero"`
	// notAfter is the end of its validity.
	// +optional
	// +nullable
	NotAfter metav1.Time `json:"notAfter,omitzero"`
	// fingerprint is its SHA-256 in lower-case hex, by which the service's administrator revokes it.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Fingerprint string `json:"fingerprint,omitempty"`
}

// ConnectionError is a failure.
type ConnectionError struct {
	// message says what failed.
	// +optional
	Message string `json:"message,omitempty"`
}

// CentralConnectionList is a list of CentralConnections.
//
// +kubebuilder:object:root=true
type CentralConnectionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []CentralConnection `json:"items"`
}
