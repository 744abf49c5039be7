package helm

import (
	"context"
	"errors"
	"fmt"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
)

// ErrNeedsClientSide leads an error about objects that the server refuses only when they are applied server-side.
var ErrNeedsClientSide = errors.New("only client-side apply accepts this, so set apply: ClientSide on the component")

// method resolves Auto. It goes by the last good revision, since a failed one may have failed because of its method.
func (h History) method(asked v1alpha1.ApplyMethod) v1alpha1.ApplyMethod {
	switch {
	case asked != v1alpha1.ApplyAuto:
		return asked
	case h.Good != nil:
		return h.Good.Method
	case h.Last != nil && h.Last.Phase != Gone:
		return h.Last.Method
	}
	return v1alpha1.ApplyServerSide
}

// GoodObjects returns the objects of the last good revision, if any, by cluster.ID.
func (r Release) GoodObjects(history History) (map[string]*unstructured.Unstructured, error) {
	byID := map[string]*unstructured.Unstructured{}
	if history.Good == nil {
		return byID, nil
	}
	objects, _, err := r.Client.Objects(history.Good.Manifest, r.Namespace)
	for _, object := range objects {
		byID[cluster.ID(object.Unstructured, r.Namespace)] = object.Unstructured
	}
	return byID, err
}

// blameMethod adds ErrNeedsClientSide if the server refuses some objects server-side, and accepts all of them client-side.
func (r Release) blameMethod(ctx context.Context, history History, failed *Revision, cause error) error {
	if failed.Method != v1alpha1.ApplyServerSide || !IsRefusal(cause) {
		return cause
	}
	previous, err := r.GoodObjects(history)
	if err != nil {
		return cause
	}
	objects, _, _ := r.Client.Objects(failed.Manifest+failed.DeployHooks(history.Good != nil), r.Namespace)
	blamed := cause
	for _, object := range objects {
		r.Mark(object.Unstructured)
		if _, err := object.Apply(ctx, v1alpha1.ApplyServerSide, nil, metav1.DryRunAll); !IsRefusal(err) {
			continue
		}
		switch _, err := object.Apply(ctx, v1alpha1.ApplyClientSide, previous[cluster.ID(object.Unstructured, r.Namespace)], metav1.DryRunAll); {
		case err == nil:
			blamed = fmt.Errorf("%w: %w", ErrNeedsClientSide, cause)
		// A hook is made anew, so what the server says of a change to the old one does not count.
		case !IsHook(object):
			return cause
		}
	}
	return blamed
}

// IsRefusal reports whether the server can have found fault with an object's content, as opposed to rights or the network.
func IsRefusal(err error) bool {
	// An object that does not fit its schema for server-side apply gets an internal error.
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsInternalError(err)
}

// restoreMethod gives a failed revision the method of the good one. A plain "helm upgrade" goes by the last revision's.
func (r Release) restoreMethod(ctx context.Context, failed *Revision, method v1alpha1.ApplyMethod) error {
	stored := releasev1.ApplyMethodClientSideApply
	if method == v1alpha1.ApplyServerSide {
		stored = releasev1.ApplyMethodServerSideApply
	}
	err := r.rewrite(ctx, failed.Number, func(record *releasev1.Release) { record.ApplyMethod = string(stored) })
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("restore the release's apply method: %w", err)
	}
	return nil
}
