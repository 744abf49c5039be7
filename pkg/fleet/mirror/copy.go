package mirror

import (
	"context"
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/placed"
)

const (
	// hubAnnotation holds the UID of the registration under which a hub last had the object.
	hubAnnotation = placed.Prefix + "hub"
	// createdAnnotation holds when the object was created there, by that hub's clock.
	createdAnnotation = placed.Prefix + "created-on-hub"
)

// copyOf returns the copy that source asks for, built on the existing one if there is one.
func copyOf(key placed.Key, source, existing v1alpha1.Placed, cluster string, hub types.UID) v1alpha1.Placed {
	object := key.Kind.New()
	if existing != nil {
		object = existing.DeepCopyObject().(v1alpha1.Placed)
	}
	object.SetNamespace(key.Namespace)
	object.SetName(key.Name)
	object.SetSpecFrom(source)

	labels := placed.Inherit(source.GetLabels())
	labels[placed.ManagedLabel], labels[placed.CopyLabel] = "true", cluster
	object.SetLabels(labels)

	annotations := placed.Inherit(object.GetAnnotations())
	delete(annotations, v1alpha1.OrphanAnnotation)
	if key.Kind == placed.Project {
		maps.Copy(annotations, placed.Inherit(source.GetAnnotations()))
	}
	for _, name := range []string{v1alpha1.AdoptAnnotation, v1alpha1.OrphanAnnotation, usedByAnnotation} {
		if value, set := source.GetAnnotations()[name]; set {
			annotations[name] = value
		}
	}
	annotations[hubAnnotation] = string(hub)
	annotations[createdAnnotation] = source.GetCreationTimestamp().UTC().Format(time.RFC3339)
	object.SetAnnotations(annotations)

	// Setting it now saves the children controller a write.
	if existing == nil {
		object.SetFinalizers([]string{key.Kind.Finalizer()})
	}
	return object
}

// store makes the copy, and returns it as it is now.
func (c *Controller) store(ctx context.Context, v *view, key placed.Key, source, existing v1alpha1.Placed, hub types.UID) (v1alpha1.Placed, error) {
	if existing != nil && !placed.IsCopy(existing) && !placed.Adopts(source) {
		return nil, conflict{fmt.Errorf("conflict: this cluster has a %s %s/%s of its own; remove it, or annotate the hub's object with %s=true",
			key.Kind, key.Namespace, key.Name, v1alpha1.AdoptAnnotation)}
	}
	object, client := copyOf(key, source, existing, v.Name, hub), c.local.Clients.For(key.Kind, key.Namespace)
	var err error
	switch {
	case existing == nil:
		object, err = client.Create(ctx, object, metav1.CreateOptions{})
	case equality.Semantic.DeepEqual(object, existing):
		return existing, nil
	default:
		object, err = client.Update(ctx, object, metav1.UpdateOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("store the %s: %w", key.Kind, err)
	}
	klog.FromContext(ctx).V(2).Info("Copied from the hub", "object", key)
	c.local.Placed[key.Kind].Wrote(object)
	return object, nil
}

// conflict is a failure that lasts until an object changes.
type conflict struct{ error }

// retire deletes a copy that the hub does not ask for: at once if the hub that gave it has withdrawn it,
// and otherwise after the grace period.
func (c *Controller) retire(ctx context.Context, v *view, key placed.Key, want desiredCopy, existing v1alpha1.Placed, hub types.UID) error {
	client := c.local.Clients.For(key.Kind, key.Namespace)
	annotate := func(name, value string) error {
		stored, err := crclient.MergePatch(ctx, client, key.Name,
			crclient.Fields{"metadata": crclient.Fields{"resourceVersion": existing.GetResourceVersion(), "annotations": crclient.Fields{name: value}}})
		if err != nil {
			return fmt.Errorf("annotate the copy: %w", err)
		}
		c.local.Placed[key.Kind].Wrote(stored)
		return nil
	}
	// Each annotation brings another sync.
	if _, asked := v.orphans.Load(key); asked && !placed.Orphans(existing) {
		return annotate(v1alpha1.OrphanAnnotation, "true")
	}
	if since, begun := placed.AbsentSince(existing); begun {
		if left := c.local.Settings().GracePeriod - c.clock.Since(since); left > 0 {
			c.AddAfter(key.String(), left)
			return nil
		}
	} else {
		deliberate := want.verdict == withdrawn && existing.GetAnnotations()[hubAnnotation] == string(hub)
		if deliberate {
			var err error
			if deliberate, err = v.stillServes(ctx, want.decidedBy, existing); err != nil {
				return err
			}
		}
		if !deliberate {
			return annotate(placed.AbsentAnnotation, c.clock.Now().UTC().Format(time.RFC3339))
		}
	}
	err := client.Delete(ctx, key.Name, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: new(existing.GetUID())}})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the copy: %w", err)
	}
	klog.FromContext(ctx).V(2).Info("Deleted a copy that the hub no longer places here", "object", key)
	return nil
}

// stillServes reports whether the hub has kept its namespace, and the kinds' CRDs since it placed the object. Deleting
// either deletes objects one by one, which to a watch looks like a wish to have them gone everywhere.
func (v *view) stillServes(ctx context.Context, kinds []placed.Kind, existing v1alpha1.Placed) (bool, error) {
	if namespace, err := v.Core.Namespaces().Get(ctx, v1alpha1.HubNamespace, metav1.GetOptions{}); err != nil {
		return false, agentstatus.FromHub("confirm a deletion", err)
	} else if namespace.DeletionTimestamp != nil {
		return false, nil
	}
	created, _ := time.Parse(time.RFC3339, existing.GetAnnotations()[createdAnnotation]) // Unknown counts as long ago.
	crds := v.Metadata.Resource(schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"})
	for _, kind := range kinds {
		crd, err := crds.Get(ctx, kind.Resource()+"."+v1alpha1.GroupVersion.Group, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err), err == nil && (crd.DeletionTimestamp != nil || crd.CreationTimestamp.After(created)):
			return false, nil
		case err != nil:
			return false, agentstatus.FromHub("confirm a deletion", err)
		}
	}
	return true, nil
}
