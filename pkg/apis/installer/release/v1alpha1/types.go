package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	installerv1alpha1 "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

const (
	// Finalizer holds a Release while an Installation uses it.
	Finalizer = "finalizer.release.kyma-project.io"
	// ConditionReady is true when the package has been fetched and verified.
	ConditionReady = "Ready"
)

// Release is one version of a package, which an Installation in the same namespace can name in spec.releaseRef.
// It is not a Helm release.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.spec.version`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Installed",type=boolean,JSONPath=`.status.installed`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type Release struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where the package is.
	// +required
	Spec ReleaseSpec `json:"spec"`
	// status says whether the package is sound, and who uses it.
	// +optional
	Status ReleaseStatus `json:"status,omitzero"`
}

// ReleaseSpec says where a package is.
type ReleaseSpec struct {
	// version labels the package.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	// +required
	Version string `json:"version"`
	// url is the HTTP or HTTPS address of the package: a .tar.gz with the charts in <folder>/resources/.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	// +required
	URL string `json:"url"`
	// description is for people; the installer does not read it.
	// +kubebuilder:validation:MaxLength=4096
	// +optional
	Description string `json:"description,omitempty"`
	// notes is for people; the installer does not read it.
	// +kubebuilder:validation:MaxLength=262144
	// +optional
	Notes string `json:"notes,omitempty"`
	// digest is the SHA-256 that the package must have, as sha256:<64 hex digits>.
	// +optional
	Digest installerv1alpha1.Digest `json:"digest,omitempty"`
	// secretRef names a Secret with the login or CA for url.
	// +optional
	SecretRef *installerv1alpha1.LocalReference `json:"secretRef,omitempty"`
	// serviceAccountName is the account, in this namespace, for which the package is verified and that reads secretRef.
	// The default is "installer". An Installation reads the Secret as its own account.
	// +optional
	ServiceAccountName installerv1alpha1.ObjectName `json:"serviceAccountName,omitempty"`
}

// ReleaseStatus says whether a package is sound, and who uses it.
type ReleaseStatus struct {
	// installed is true while an Installation runs this Release.
	// +kubebuilder:default=false
	// +optional
	Installed bool `json:"installed"`
	// usedBy names the first 32 Installations that run this Release or are moving to it. They hold up its deletion.
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=253
	// +listType=atomic
	// +optional
	UsedBy []string `json:"usedBy,omitempty"`
	// observedGeneration is the generation that digest and conditions describe.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// digest is the SHA-256 of the verified package. Installations accept no other content.
	// +optional
	Digest installerv1alpha1.Digest `json:"digest,omitempty"`
	// conditions holds Ready.
	// +kubebuilder:validation:MaxItems=8
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// ReleaseList is a list of Releases.
//
// +kubebuilder:object:root=true
type ReleaseList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Release `json:"items"`
}
