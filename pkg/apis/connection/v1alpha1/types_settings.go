package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Settings are the choices that a CertificateRequest hands on to its CentralConnection.
type Settings struct {
	// clientSecret holds the key and certificate. No two connections may share one.
	// The default is the module's --clusterCertificatesSecret, kyma-integration/cluster-client-certificates.
	// +optional
	ClientSecret SecretReference `json:"clientSecret,omitzero"`
	// caSecret receives the service's CAs, beside any others that it holds. Connections may share one.
	// The default is the module's --caCertificatesSecret, istio-system/ca-certificates.
	// +optional
	CASecret SecretReference `json:"caSecret,omitzero"`
	// serverCAConfigMap names a ConfigMap in the module's namespace with the PEM certificates that the service's
	// HTTPS endpoints are verified against, in place of the system roots. Its key defaults to ca-bundle.crt.
	// +optional
	ServerCAConfigMap KeyReference `json:"serverCAConfigMap,omitzero"`
	// renewBefore is how long before its own or its CA's expiry the certificate is renewed, such as 720h; at least 1m.
	// The default, which also applies when this is over 90% of the certificate's lifetime, is 30% of the lifetime.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1m')",message="must be at least 1m, in the units h, m and s"
	RenewBefore *metav1.Duration `json:"renewBefore,omitempty"`
	// keySize is the size in bits of each new RSA key; a larger size that the service asks for wins.
	// The default is 4096 at enrolment, and the size of the current key at renewal.
	// +optional
	// +kubebuilder:validation:Enum=2048;3072;4096
	KeySize int32 `json:"keySize,omitempty"`
	// deletionPolicy says what deleting the CentralConnection does to its certificate. Retain, the default, leaves it valid.
	// Revoke asks the service to revoke it, and gives up after five minutes. The Secrets stay in both cases.
	// +optional
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// DeletionPolicy says what deleting a CentralConnection does to its certificate.
//
// +kubebuilder:validation:Enum=Retain;Revoke
type DeletionPolicy string

// The deletion policies.
const (
	DeletionPolicyRetain DeletionPolicy = "Retain"
	DeletionPolicyRevoke DeletionPolicy = "Revoke"
)

// SecretReference names a Secret in a namespace that the administrator has granted to the module.
type SecretReference struct {
	// namespace is the Secret's namespace.
	// +required
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace"`
	// name is the Secret's name.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`
	Name string `json:"name"`
}

// String returns namespace/name.
func (r SecretReference) String() string { return r.Namespace + "/" + r.Name }

// KeyReference names one key of an object in the module's namespace.
type KeyReference struct {
	// name is the object's name.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`
	Name string `json:"name"`
	// key is the key in the object's data.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Key string `json:"key,omitempty"`
}
