package helm

import (
	"context"
	"fmt"

	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"clustersteward.io/operator/pkg/installer/cluster"
)

// How Helm marks the objects of a release.
const (
	managedByLabel      = "app.kubernetes.io/managed-by"
	nameAnnotation      = "meta.helm.sh/release-name"
	namespaceAnnotation = "meta.helm.sh/release-namespace"
)

// Owns reports whether a live object is marked as this release's.
func (r Release) Owns(object *unstructured.Unstructured) bool {
	annotations := object.GetAnnotations()
	return annotations[nameAnnotation] == r.Name && annotations[namespaceAnnotation] == r.Namespace
}

// Foreign reports whether a live object is marked as another release's.
func (r Release) Foreign(object *unstructured.Unstructured) bool {
	return object.GetAnnotations()[nameAnnotation] != "" && !r.Owns(object)
}

// Mark adds what Helm adds to each object of a manifest when it applies it.
func (r Release) Mark(object *unstructured.Unstructured) {
	marks := metav1.ObjectMeta{Labels: object.GetLabels(), Annotations: object.GetAnnotations()}
	metav1.SetMetaDataLabel(&marks, managedByLabel, "Helm")
	metav1.SetMetaDataAnnotation(&marks, nameAnnotation, r.Name)
	metav1.SetMetaDataAnnotation(&marks, namespaceAnnotation, r.Namespace)
	object.SetLabels(marks.Labels)
	object.SetAnnotations(marks.Annotations)
}

// refuseForeign fails if another release owns one of the manifest's objects. Asked to take ownership, Helm would take those too.
// An object whose release no longer exists, such as one that an uninstall kept, has no owner.
func (r Release) refuseForeign(ctx context.Context, manifest string) error {
	objects, _, err := r.Client.Objects(manifest, r.Namespace)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if object.GetName() == "" || object.GetAnnotations()[releasev1.HookAnnotation] != "" {
			continue
		}
		live, err := object.Live(ctx)
		if err != nil {
			return err
		} else if live == nil || !r.Foreign(live) {
			continue
		}
		owner := Release{Client: r.Client, Namespace: live.GetAnnotations()[namespaceAnnotation], Name: live.GetAnnotations()[nameAnnotation]}
		if ValidateName(owner.Name) != nil {
			continue
		}
		stubs, err := owner.stubs(ctx, labels.Set{"name": owner.Name})
		if err != nil {
			return fmt.Errorf("look for release %s/%s, which %s names as its owner: %w", owner.Namespace, owner.Name, cluster.Name(live), err)
		} else if len(stubs) > 0 && stubs[0].Info.Status != common.StatusUninstalled {
			return fmt.Errorf("%s belongs to release %s/%s, and takeOwnership takes only what no release owns", cluster.Name(live), owner.Namespace, owner.Name)
		}
	}
	return nil
}
