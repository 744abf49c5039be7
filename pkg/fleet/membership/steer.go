package membership

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/retry"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/text"
)

// settledBundle returns a Bundle whose status is about its current spec.
func (h *Hub) settledBundle(ctx context.Context, name string) (*v1alpha1.Bundle, error) {
	b, err := h.bundles.Bundles.In(clusters.HubNamespace).Get(ctx, name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil, fmt.Errorf("there is no Bundle %s; 'operator fleet status' lists them", text.Quote(name))
	case err != nil:
		return nil, fmt.Errorf("read Bundle %s: %w", name, err)
	case b.Status.ObservedGeneration != b.Generation:
		return nil, fmt.Errorf("the hub's fleet module has not seen the last edit of Bundle %s; try again when it has", name)
	}
	return b, nil
}

// steer sets the annotation that choose gives for a Bundle, and asks again if the Bundle changes meanwhile.
func (h *Hub) steer(ctx context.Context, name, annotation string, choose func(*v1alpha1.Bundle) (string, error)) error {
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		b, err := h.settledBundle(ctx, name)
		if err != nil {
			return err
		}
		value, err := choose(b)
		if err != nil {
			return err
		}
		_, err = crclient.MergePatch(ctx, h.bundles.Bundles.In(b.Namespace), name,
			crclient.Fields{"metadata": crclient.Fields{"resourceVersion": b.ResourceVersion, "annotations": crclient.Fields{annotation: value}}})
		return err
	})
}

// Approval is a gate of one revision.
type Approval struct{ Stage, Revision string }

// Approve opens a gate, and returns which. The stage defaults to the one that waits, and the revision to the current one.
func (h *Hub) Approve(ctx context.Context, name string, approval Approval) (Approval, error) {
	err := h.steer(ctx, name, v1alpha1.ApprovedAnnotation, func(b *v1alpha1.Bundle) (string, error) {
		if approval.Revision = cmp.Or(approval.Revision, b.Status.Revision); approval.Revision != b.Status.Revision {
			return "", fmt.Errorf("the revision of Bundle %s is %s, not %s", name, b.Status.Revision, text.Quote(approval.Revision))
		}
		if current := b.Status.Stage; current != nil && current.WaitsFor == v1alpha1.WaitApproval {
			approval.Stage = cmp.Or(approval.Stage, current.Name)
		}
		if approval.Stage == "" {
			return "", fmt.Errorf("no stage of Bundle %s waits for approval; to approve one ahead, name it with --stage", name)
		}
		isGate := func(stage v1alpha1.Stage) bool {
			return stage.Name == approval.Stage && stage.Gate == v1alpha1.GateApproval
		}
		if b.Spec.Rollout == nil || !slices.ContainsFunc(b.Spec.Rollout.Stages, isGate) {
			return "", fmt.Errorf("no stage of Bundle %s is named %s and has a gate", name, text.Quote(approval.Stage))
		}
		stages := sets.New(bundle.Approved(b, approval.Revision)...).Insert(approval.Stage)
		return approval.Revision + ":" + strings.Join(sets.List(stages), ","), nil
	})
	return approval, err
}

// RollBack has a Bundle's clusters get the last revision that ran everywhere in place of its own, and returns the two.
func (h *Hub) RollBack(ctx context.Context, name string) (from, to string, err error) {
	err = h.steer(ctx, name, v1alpha1.RollBackAnnotation, func(b *v1alpha1.Bundle) (string, error) {
		from = cmp.Or(b.Status.RolledBackFrom, b.Status.Revision)
		if to = bundle.Fallback(b, from); to == "" {
			return "", fmt.Errorf("no earlier revision of Bundle %s has run everywhere; apply the manifests that you want", name)
		}
		return from, nil
	})
	return from, to, err
}
