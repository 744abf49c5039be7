// Package store keeps the module's state in the cluster: certificates, keys that await one, and who owns which Secret.
//
// It reads from the API server and never from a cache. A stale read could spend a token twice or renew twice,
// and a cache of Secrets would need a wider grant.
package store

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/gentype"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
	"clustersteward.io/operator/pkg/connection/pki"
	"clustersteward.io/operator/pkg/controller/kit"
)

// Clients of the module's two kinds.
type (
	Connections = *gentype.ClientWithList[*v1alpha1.CentralConnection, *v1alpha1.CentralConnectionList]
	Requests    = *gentype.ClientWithList[*v1alpha1.CertificateRequest, *v1alpha1.CertificateRequestList]
)

// Secrets are the two Secrets of a connection.
type Secrets struct{ Client, CA v1alpha1.SecretReference }

// Store reads and writes the module's state.
type Store struct {
	// Cache holds every connection, and is run by the caller. The store asks it only which connections name a Secret.
	Cache *kit.Cache[*v1alpha1.CentralConnection]

	core        corev1client.CoreV1Interface
	connections Connections
	namespace   string
	defaults    Secrets
}

// New returns a store for the module in the given namespace.
func New(core corev1client.CoreV1Interface, connections Connections, namespace string, defaults Secrets) *Store {
	s := &Store{core: core, connections: connections, namespace: namespace, defaults: defaults}
	s.Cache = kit.NewCache(connections, kit.CacheOptions[*v1alpha1.CentralConnection]{Index: s.indexValues})
	return s
}

// SecretsOf fills in the defaults.
func (s *Store) SecretsOf(settings v1alpha1.Settings) Secrets {
	return Secrets{Client: cmp.Or(settings.ClientSecret, s.defaults.Client), CA: cmp.Or(settings.CASecret, s.defaults.CA)}
}

// Local names a Secret in the module's namespace.
func (s *Store) Local(name string) v1alpha1.SecretReference {
	return v1alpha1.SecretReference{Namespace: s.namespace, Name: name}
}

// ServerCA returns the certificates that the service is verified against; nil stands for the system's.
func (s *Store) ServerCA(ctx context.Context, settings v1alpha1.Settings) (*x509.CertPool, error) {
	ref := settings.ServerCAConfigMap
	if ref.Name == "" {
		return nil, nil
	}
	key, where := cmp.Or(ref.Key, "ca-bundle.crt"), fmt.Sprintf("ConfigMap %s/%s", s.namespace, ref.Name)
	configMap, err := s.core.ConfigMaps(s.namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, failure.New(v1alpha1.ReasonInvalidReference, "spec.serverCAConfigMap: %s does not exist", where)
	} else if err != nil {
		return nil, withReason("get", where, err)
	}
	roots, err := pki.ParsePool([]byte(configMap.Data[key]))
	if err != nil {
		return nil, failure.New(v1alpha1.ReasonInvalidReference, "spec.serverCAConfigMap: key %q of %s must hold PEM certificates: %w", key, where, err)
	}
	return roots, nil
}

// URL returns the one-time URL that a Secret in the module's namespace holds.
func (s *Store) URL(ctx context.Context, ref v1alpha1.KeyReference) (string, error) {
	key, local := cmp.Or(ref.Key, "url"), s.Local(ref.Name)
	secret, err := s.get(ctx, local)
	if err != nil {
		return "", err
	}
	if len(secret.Data[key]) == 0 {
		return "", failure.New(v1alpha1.ReasonInvalidReference, "spec.csrInfoUrlSecret: Secret %s does not exist or has no key %q", local, key)
	}
	return string(secret.Data[key]), nil
}

// withReason gives a reason to the API server's refusals, which someone has to act on, and none to its passing failures.
func withReason(verb, object string, err error) error {
	switch {
	case apierrors.IsForbidden(err):
		return failure.New(v1alpha1.ReasonAccessDenied, "the module may not %s %s; see examples/connection/grant.yaml: %w", verb, object, err)
	case apierrors.IsNotFound(err), apierrors.IsInvalid(err), apierrors.IsBadRequest(err), apierrors.IsRequestEntityTooLargeError(err):
		return failure.New(v1alpha1.ReasonStorageFailed, "%s %s: %w", verb, object, err)
	}
	return fmt.Errorf("%s %s: %w", verb, object, err)
}
