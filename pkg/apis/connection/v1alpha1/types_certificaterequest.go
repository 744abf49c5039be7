package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// CertificateRequest trades a one-time URL for a client certificate. On success it is deleted,
// and a CentralConnection of the same name takes its place.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Issuing",type=string,JSONPath=`.status.conditions[?(@.type=="Issuing")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type CertificateRequest struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where to enrol. Settings that it leaves out are kept from a CentralConnection of the same name.
	// +required
	Spec CertificateRequestSpec `json:"spec"`
	// status says why the enrolment has not finished.
	// +optional
	Status CertificateRequestStatus `json:"status,omitzero"`
}

// CertificateRequestSpec says where to enrol.
//
// +kubebuilder:validation:XValidation:rule="has(self.csrInfoUrl) != has(self.csrInfoUrlSecret)",message="set exactly one of csrInfoUrl and csrInfoUrlSecret"
type CertificateRequestSpec struct {
	// csrInfoUrl is the one-time HTTPS URL from the service, token included; at most 4096 characters.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	CSRInfoURL string `json:"csrInfoUrl,omitempty"`
	// csrInfoUrlSecret names a Secret in the module's namespace that holds the URL, which keeps the token out of this object.
	// Its key defaults to url.
	// +optional
	CSRInfoURLSecret KeyReference `json:"csrInfoUrlSecret,omitzero"`

	Settings `json:",inline"`
}

// CertificateRequestStatus says why an enrolment has not finished.
type CertificateRequestStatus struct {
	// error is the failure that ended the enrolment. While it is set, the same URL is not tried again.
	// +optional
	Error string `json:"error,omitempty"`
	// urlDigest is the SHA-256 of the URL that this status is about.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	URLDigest string `json:"urlDigest,omitempty"`
	// failedAttempts counts the failures in a row.
	// +optional
	FailedAttempts int32 `json:"failedAttempts,omitempty"`
	// nextAttemptTime is when a failed call is tried again.
	// +optional
	NextAttemptTime metav1.Time `json:"nextAttemptTime,omitzero"`
	// conditions are Ready, and Issuing, which is False once the module has given up.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// CertificateRequestList is a list of CertificateRequests.
//
// +kubebuilder:object:root=true
type CertificateRequestList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []CertificateRequest `json:"items"`
}
