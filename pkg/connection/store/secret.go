package store

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
)

// get returns a Secret whose Data is not nil. One that does not exist is empty and has no UID.
func (s *Store) get(ctx context.Context, ref v1alpha1.SecretReference) (*corev1.Secret, error) {
	secret, err := s.core.Secrets(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name}, Type: corev1.SecretTypeOpaque}
	} else if err != nil {
		return nil, withReason("get", "Secret "+ref.String(), err)
	}
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	return secret, nil
}

// edit changes or creates a Secret in one write, so that no reader sees half of the change and all else in it stays.
func (s *Store) edit(ctx context.Context, ref v1alpha1.SecretReference, change func(*corev1.Secret) error) (changed bool, err error) {
	raced := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	err = retry.OnError(retry.DefaultBackoff, raced, func() error {
		before, err := s.get(ctx, ref)
		if err != nil {
			return err
		}
		secret := before.DeepCopy()
		if err := change(secret); err != nil {
			return err
		}
		if changed = !equality.Semantic.DeepEqual(before, secret); !changed {
			return nil
		}
		return s.write(ctx, secret, nil)
	})
	return changed && err == nil, err
}

// dryRunWrite finds out, without writing, whether a Secret that check accepts could be written.
func (s *Store) dryRunWrite(ctx context.Context, ref v1alpha1.SecretReference, check func(*corev1.Secret) error) error {
	secret, err := s.get(ctx, ref)
	if err != nil {
		return err
	}
	if err := check(secret); err != nil {
		return err
	}
	if ptr.Deref(secret.Immutable, false) {
		return failure.New(v1alpha1.ReasonStorageFailed, "Secret %s is immutable; replace it with a copy that is not", ref)
	}
	// A write that only lost a race was allowed.
	if err := s.write(ctx, secret, []string{metav1.DryRunAll}); !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) {
		return err
	}
	return nil
}

func (s *Store) write(ctx context.Context, secret *corev1.Secret, dryRun []string) (err error) {
	secrets, verb := s.core.Secrets(secret.Namespace), "update"
	if secret.UID == "" {
		verb = "create"
		_, err = secrets.Create(ctx, secret, metav1.CreateOptions{DryRun: dryRun})
	} else {
		_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{DryRun: dryRun})
	}
	if err != nil {
		return withReason(verb, "Secret "+refOf(secret).String(), err)
	}
	return nil
}

func refOf(secret *corev1.Secret) v1alpha1.SecretReference {
	return v1alpha1.SecretReference{Namespace: secret.Namespace, Name: secret.Name}
}
