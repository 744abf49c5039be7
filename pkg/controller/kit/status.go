package kit

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"

	"clustersteward.io/operator/pkg/controller/crclient"
)

// StatusClient is the part of a client that WriteStatus uses. It needs get on the resource, and update on its status.
type StatusClient[T crclient.Object] interface {
	Get(context.Context, string, metav1.GetOptions) (T, error)
	UpdateStatus(context.Context, T, metav1.UpdateOptions) (T, error)
}

// WriteStatus calls change on a copy of object, and writes the copy's status if it differs. If someone else wrote
// first, it calls change again on the latest version, so change must set only what its caller owns.
//
// It returns the object as stored, which is object itself if there was nothing to write. An object that is gone, or was
// replaced by another of its name, gives a NotFound error.
func WriteStatus[T crclient.Object](ctx context.Context, client StatusClient[T], object T, change func(T)) (T, error) {
	latest, stale := object, false
	err := retry.RetryOnConflict(retry.DefaultBackoff, func() (err error) {
		if stale {
			if latest, err = client.Get(ctx, object.GetName(), metav1.GetOptions{}); err != nil {
				return err
			} else if latest.GetUID() != object.GetUID() {
				return apierrors.NewNotFound(schema.GroupResource{Resource: "object"}, object.GetName())
			}
		}
		stale = true
		changed := latest.DeepCopyObject().(T)
		if change(changed); !equality.Semantic.DeepEqual(latest, changed) {
			latest, err = client.UpdateStatus(ctx, changed, metav1.UpdateOptions{})
		}
		return err
	})
	if err != nil {
		return object, fmt.Errorf("write the status of %s: %w", cache.MetaObjectToName(object), err)
	}
	return latest, nil
}

// IgnoreNotFound is for a write whose object may have been deleted meanwhile.
func IgnoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
