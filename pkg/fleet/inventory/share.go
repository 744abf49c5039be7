package inventory

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

// Share makes a Bundle's namespace, or adds labels and annotations to it. Any number of Bundles and a project may
// name one namespace, so it gets no marks and each Bundle is a field manager of its own. The scope must name it.
func (i *Inventory) Share(ctx context.Context, owner Owner, scope Scope, child Child, record v1alpha1.AppliedObject) (Outcome, error) {
	failed := Outcome{Record: record}
	cache, err := i.cache(scope)
	if err != nil {
		return failed, err
	}
	manifest, err := json.Marshal(corev1apply.Namespace(child.Name).WithLabels(child.Labels).WithAnnotations(child.Annotations))
	if err != nil {
		return failed, err
	}
	if live, found := cache.Get("", child.Name); found && live.UID == record.UID && record.Digest == sum(manifest) &&
		includes(live.Labels, child.Labels) && includes(live.Annotations, child.Annotations) {
		return Outcome{Record: record, Live: live}, nil
	}

	apply := func(force bool) (*metav1.PartialObjectMetadata, error) {
		return i.client.Resource(scope.Resource).Patch(ctx, child.Name, types.ApplyPatchType, manifest,
			metav1.PatchOptions{FieldManager: fieldManager + "/bundle/" + owner.Key.Name, Force: &force})
	}
	stored, err := apply(false)
	if apierrors.IsConflict(err) {
		if withFleet(err) {
			return failed, fmt.Errorf("conflict: another Bundle or a project gives %s other values; make them agree: %w", child.Ref, err)
		}
		stored, err = apply(true)
	}
	if err != nil {
		return failed, fmt.Errorf("apply %s: %w", child.Ref, err)
	}
	outcome := Outcome{Record: child.Record(), Live: stored.DeepCopy()}
	outcome.Record.UID, outcome.Record.Digest = stored.UID, sum(manifest)
	cache.Wrote(stored)
	return outcome, nil
}

// withFleet reports whether an apply conflicts with one of our field managers, which would take its field back.
// The server names a manager only in the text of a cause.
func withFleet(err error) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	return ok && status.ErrStatus.Details != nil && slices.ContainsFunc(status.ErrStatus.Details.Causes, func(cause metav1.StatusCause) bool {
		return strings.Contains(cause.Message, `"`+fieldManager)
	})
}

func includes(all, some map[string]string) bool {
	for key, value := range some {
		if got, set := all[key]; !set || got != value {
			return false
		}
	}
	return true
}
