package rollout

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Each of a Bundle's good revisions is kept in a Secret beside it, since it holds the values of its Secrets.
const (
	// revisionLabel has the Bundle's name.
	revisionLabel = placed.Prefix + "revision-of"
	revisionKey   = "content.json.gz"
	keptRevisions = 2
	// rereadRevision is when a revision that could not be read is tried again.
	rereadRevision = 15 * time.Second
)

func revisionName(bundle, revision string) string {
	return "steward-revision-" + bundle + "-" + revision
}

func rolledBack(b *v1alpha1.Bundle, from, to string) *placed.Refusal {
	return &placed.Refusal{Reason: "RolledBack", Message: fmt.Sprintf(
		"the clusters get revision %s in place of %s; edit the Bundle, or try that again with 'oc annotate -n %s bundle/%s %s-'",
		to, from, b.Namespace, b.Name, v1alpha1.RollBackAnnotation)}
}

// ranEverywhere reports whether every active cluster runs the revision, and at least one does.
func (p plan) ranEverywhere() bool {
	return p.summary.Ready > 0 && p.summary.Ready+p.summary.Unreachable == p.summary.Clusters && p.soak == 0
}

// keepIfGood stores a revision that has run everywhere, and returns the Bundle's good revisions.
func (c *controller) keepIfGood(ctx context.Context, b *v1alpha1.Bundle, what content, p plan) ([]string, error) {
	good := b.Status.GoodRevisions
	// What the status no longer names goes only now, so that it never names a Secret that is gone.
	if err := c.dropRevisions(ctx, b.Name, append([]string{what.Revision}, good...)); err != nil || !p.ranEverywhere() {
		return good, err
	}
	if stored, found := c.secrets.Get(b.Namespace, revisionName(b.Name, what.Revision)); !found || !isOwnedBy(stored, b) {
		if err := c.storeRevision(ctx, b, what); err != nil {
			return good, fmt.Errorf("keep revision %s: %w", what.Revision, err)
		}
	}
	good = slices.Insert(slices.DeleteFunc(slices.Clone(good), func(revision string) bool { return revision == what.Revision }), 0, what.Revision)
	return good[:min(len(good), keptRevisions)], nil
}

func (c *controller) storeRevision(ctx context.Context, b *v1alpha1.Bundle, what content) error {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(writer).Encode(what), writer.Close()); err != nil {
		return err
	}
	return c.applySecret(ctx, b, corev1apply.Secret(revisionName(b.Name, what.Revision), b.Namespace).
		WithLabels(map[string]string{revisionLabel: b.Name}).WithData(map[string][]byte{revisionKey: packed.Bytes()}))
}

func (c *controller) readRevision(ctx context.Context, b *v1alpha1.Bundle, revision string) (content, *placed.Refusal) {
	secret, err := c.local.Kube.CoreV1().Secrets(b.Namespace).Get(ctx, revisionName(b.Name, revision), metav1.GetOptions{})
	var what content
	if err == nil {
		what, err = unpack(secret.Data[revisionKey])
	}
	if err != nil {
		return content{}, &placed.Refusal{Reason: "UnreadableRevision", Message: fmt.Sprintf(
			"cannot roll back to revision %s; apply the earlier manifests instead: %v", revision, err)}
	}
	return what, nil
}

func unpack(packed []byte) (what content, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return content{}, err
	}
	// JSON may spell one byte of a manifest with six.
	err = json.NewDecoder(io.LimitReader(reader, 8*maxContent)).Decode(&what)
	return what, err
}

// dropRevisions deletes the stored revisions of a Bundle, but for the given ones.
func (c *controller) dropRevisions(ctx context.Context, name string, keep []string) error {
	for _, secret := range c.secrets.Indexed(name) {
		if !slices.ContainsFunc(keep, func(revision string) bool { return secret.Name == revisionName(name, revision) }) {
			if err := c.deleteSecret(ctx, secret); err != nil {
				return err
			}
		}
	}
	return nil
}

// steerRollback asks for a rollback if the Bundle's own revision has failed, and withdraws the request for an earlier one.
// A revision that has run everywhere is not taken back by itself: what fails later is hardly its fault.
func (c *controller) steerRollback(ctx context.Context, b *v1alpha1.Bundle, own string, p plan) error {
	asked, annotated := b.Annotations[v1alpha1.RollBackAnnotation]
	fallback := bundle.Fallback(b, own)
	automatic := b.Spec.Rollout != nil && b.Spec.Rollout.OnFailure == v1alpha1.RollBack && fallback != "" && b.Status.GoodRevisions[0] != own
	annotations := crclient.Fields{v1alpha1.RollBackAnnotation: nil}
	if asked != own && automatic && p.broken {
		annotations[v1alpha1.RollBackAnnotation] = own
	} else if asked == own || !annotated {
		return nil
	}
	// The version is that of the status just written. An edit or a request that has come since is not overwritten.
	latest := cmp.Or(c.getBundle(b.Name), b)
	if latest.Generation != b.Generation || latest.Annotations[v1alpha1.RollBackAnnotation] != asked {
		return nil
	}
	stored, err := crclient.MergePatch(ctx, c.local.BundleClients.Bundles.In(b.Namespace), b.Name,
		crclient.Fields{"metadata": crclient.Fields{"resourceVersion": latest.ResourceVersion, "annotations": annotations}})
	if err != nil {
		return kit.IgnoreNotFound(fmt.Errorf("annotate the Bundle: %w", err))
	}
	if stored.Annotations[v1alpha1.RollBackAnnotation] == own {
		c.events.Eventf(b, corev1.EventTypeWarning, "RolledBack", "Revision %s has failed, so the clusters get %s again: %s", own, fallback, describe(p))
	}
	c.local.Bundles.Wrote(stored)
	return nil
}
