package store

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

const (
	stageType = corev1.SecretType("connection.clustersteward.io/stage")
	stageKey  = "stage.json"
)

// Stage keeps what must survive a crash but is not yet fit for a client Secret: one T for each object of a kind,
// in a Secret in the module's namespace that is garbage-collected with the object.
type Stage[T any] struct {
	Store *Store
	Kind  string
}

func (s Stage[T]) ref(name string) v1alpha1.SecretReference {
	// The object's own name may already be as long as a name can be.
	sum := sha256.Sum256([]byte(name))
	return s.Store.Local(fmt.Sprintf("%s-%x", strings.ToLower(s.Kind), sum[:12]))
}

// Load returns what is staged for an object, or the zero T.
func (s Stage[T]) Load(ctx context.Context, name string) (T, error) {
	var value, zero T
	secret, err := s.Store.get(ctx, s.ref(name))
	if err != nil {
		return zero, err
	}
	if json.Unmarshal(secret.Data[stageKey], &value) != nil {
		return zero, nil
	}
	return value, nil
}

// Save stages a value for an object.
func (s Stage[T]) Save(ctx context.Context, name string, uid types.UID, value T) error {
	_, err := s.Store.edit(ctx, s.ref(name), func(secret *corev1.Secret) (err error) {
		secret.Type = stageType
		secret.OwnerReferences = []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: s.Kind, Name: name, UID: uid}}
		secret.Data[stageKey], err = json.Marshal(value)
		return err
	})
	return err
}

// Clear deletes what is staged for an object.
func (s Stage[T]) Clear(ctx context.Context, name string) error {
	ref := s.ref(name)
	secret, err := s.Store.get(ctx, ref)
	if err != nil || secret.Type != stageType {
		return err
	}
	err = s.Store.core.Secrets(ref.Namespace).Delete(ctx, ref.Name, *metav1.NewPreconditionDeleteOptions(string(secret.UID)))
	if err != nil && !apierrors.IsNotFound(err) {
		return withReason("delete", "Secret "+ref.String(), err)
	}
	return nil
}
