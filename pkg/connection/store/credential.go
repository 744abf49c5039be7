package store

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/keyutil"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
	"clustersteward.io/operator/pkg/connection/pki"
)

// Kyma's keys. The standard ones are written beside them.
const (
	keyKey    = "key"
	leafKey   = "crt"
	chainKey  = "crtChain"
	caKey     = "cacert"
	caCertKey = "ca.crt"
)

// The annotations of a client Secret. They change in the same write as its certificate.
const (
	ownerAnnotation      = "connection.clustersteward.io/owner"
	receivedAnnotation   = "connection.clustersteward.io/received-at"
	renewedForAnnotation = "connection.clustersteward.io/renewed-for"
	noNewerCAAnnotation  = "connection.clustersteward.io/no-newer-ca"
)

// Stored is the content of a client Secret.
type Stored struct {
	*pki.Credential
	// ReceivedAt is when the certificate arrived, by our clock. It is zero for one that was taken over.
	ReceivedAt time.Time
	// RenewedFor identifies the renewNow that this certificate answered, if any.
	RenewedFor string
	// NoNewerCA says that it came from a renewal that gained no time, because the service still signs with the same CA.
	NoNewerCA bool
}

// Load returns a connection's certificate.
func (s *Store) Load(ctx context.Context, connection *v1alpha1.CentralConnection) (Stored, error) {
	secret, err := s.get(ctx, s.SecretsOf(connection.Spec.Settings).Client)
	if err != nil {
		return Stored{}, err
	}
	return s.read(ctx, connection.Name, secret)
}

func (s *Store) read(ctx context.Context, name string, secret *corev1.Secret) (Stored, error) {
	const fix = "restore it, or create a CertificateRequest of the same name with a new token"
	if secret.UID == "" {
		return Stored{}, failure.New(v1alpha1.ReasonSecretMissing, "Secret %s does not exist; %s", refOf(secret), fix)
	}
	if err := s.checkClient(ctx, name, secret); err != nil {
		return Stored{}, err
	}
	credential, err := decode(secret.Data)
	if err != nil {
		return Stored{}, failure.New(v1alpha1.ReasonSecretInvalid, "Secret %s is unusable, as %w; %s", refOf(secret), err, fix)
	}
	received, _ := time.Parse(time.RFC3339, secret.Annotations[receivedAnnotation])
	return Stored{
		Credential: credential, ReceivedAt: received,
		RenewedFor: secret.Annotations[renewedForAnnotation], NoNewerCA: metav1.HasAnnotation(secret.ObjectMeta, noNewerCAAnnotation),
	}, nil
}

// decode returns the first copy of the credential that is whole. Kyma's keys come first, as other tools write only those.
func decode(data map[string][]byte) (*pki.Credential, error) {
	credential, err := pki.Parse(data[keyKey], data[chainKey])
	if err == nil {
		return credential, nil
	}
	if credential, err := pki.Parse(data[keyKey], data[leafKey], data[chainKey], data[corev1.TLSCertKey]); err == nil {
		return credential, nil
	}
	if credential, err := pki.Parse(data[corev1.TLSPrivateKeyKey], data[corev1.TLSCertKey]); err == nil {
		return credential, nil
	}
	return nil, err
}

func encode(secret *corev1.Secret, name string, credential *pki.Credential) error {
	key, err := keyutil.MarshalPrivateKeyToPEM(credential.Key)
	if err != nil {
		return err
	}
	leaf := pki.Append(nil, credential.Leaf)
	chain := pki.Append(leaf, credential.CAs...)
	secret.Data[keyKey], secret.Data[leafKey], secret.Data[chainKey] = key, leaf, chain
	secret.Data[corev1.TLSPrivateKeyKey], secret.Data[corev1.TLSCertKey] = key, chain
	addCAs(secret, credential, caCertKey)
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, ownerAnnotation, name)
	return nil
}

func addCAs(secret *corev1.Secret, credential *pki.Credential, keys ...string) {
	for _, key := range keys {
		if bundle := pki.Append(secret.Data[key], credential.CAs...); len(bundle) > 0 {
			secret.Data[key] = bundle
		}
	}
}

// Save swaps a key and its certificate into the named connection's client Secret. A renewal passes the credential
// that it replaces, and then leaves alone any other that has been stored meanwhile.
func (s *Store) Save(ctx context.Context, name string, ref v1alpha1.SecretReference, next Stored, replaces *pki.Credential) error {
	_, err := s.edit(ctx, ref, func(secret *corev1.Secret) error {
		if err := s.checkClient(ctx, name, secret); err != nil {
			return err
		}
		if current, err := decode(secret.Data); err == nil && replaces != nil && !current.Leaf.Equal(replaces.Leaf) {
			return fmt.Errorf("the certificate in Secret %s was replaced during its renewal", ref)
		}
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, receivedAnnotation, next.ReceivedAt.UTC().Format(time.RFC3339))
		delete(secret.Annotations, renewedForAnnotation)
		if next.RenewedFor != "" {
			secret.Annotations[renewedForAnnotation] = next.RenewedFor
		}
		delete(secret.Annotations, noNewerCAAnnotation)
		if next.NoNewerCA {
			secret.Annotations[noNewerCAAnnotation] = "true"
		}
		return encode(secret, name, next.Credential)
	})
	return err
}

// Complete claims a connection's client Secret and makes all of its keys agree. It returns the credential in it.
func (s *Store) Complete(ctx context.Context, name string, ref v1alpha1.SecretReference) (credential *pki.Credential, changed bool, err error) {
	changed, err = s.edit(ctx, ref, func(secret *corev1.Secret) error {
		stored, err := s.read(ctx, name, secret)
		if err != nil {
			return err
		}
		credential = stored.Credential
		return encode(secret, name, credential)
	})
	return credential, changed, err
}

// PublishCAs makes sure that a CA Secret holds a credential's CAs. It removes nothing.
func (s *Store) PublishCAs(ctx context.Context, name string, ref v1alpha1.SecretReference, credential *pki.Credential) (changed bool, err error) {
	return s.edit(ctx, ref, func(secret *corev1.Secret) error {
		addCAs(secret, credential, caKey, caCertKey)
		return checkCA(name, secret)
	})
}
