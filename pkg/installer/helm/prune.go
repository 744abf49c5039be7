package helm

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/kube"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"

	"clustersteward.io/operator/pkg/installer/cluster"
)

// Prune deletes what failed revisions left in the cluster, and then marks them as pruned. Until it has succeeded,
// the history lists them as Unpruned. The last revision must be Deployed.
func (r Release) Prune(ctx context.Context, history History, timeout time.Duration) error {
	if err := r.deleteObjects(ctx, history.inCluster, history.Last.Manifest, timeout); err != nil {
		return fmt.Errorf("delete what a failed revision left: %w", err)
	}
	for _, number := range history.Unpruned {
		if err := r.rewrite(ctx, number, func(record *releasev1.Release) { record.Labels[prunedLabel] = strconv.Itoa(number) }); err != nil {
			return fmt.Errorf("mark revision %d as pruned: %w", number, err)
		}
	}
	return nil
}

// deleteObjects deletes the revisions' objects that are not in the manifest to keep and still belong to the release.
// Custom resources go first and CRDs next, while the controller that clears their finalizers still runs.
func (r Release) deleteObjects(ctx context.Context, revisions []*Revision, keep string, timeout time.Duration) error {
	r.Client.Refresh()
	seen, err := r.idsIn(ctx, keep)
	if err != nil {
		return err
	}
	var custom, crds, builtIn []cluster.Object
	for _, revision := range revisions {
		if revision.Manifest == keep {
			continue
		}
		objects, err := r.deletable(ctx, revision.Manifest, seen)
		if err != nil {
			return err
		}
		for _, object := range slices.Backward(objects) {
			switch {
			case cluster.IsCRD(object.Unstructured):
				crds = append(crds, object)
			case scheme.Scheme.Recognizes(object.GroupVersionKind()):
				builtIn = append(builtIn, object)
			default:
				custom = append(custom, object)
			}
		}
	}
	for _, objects := range [][]cluster.Object{custom, crds, builtIn} {
		if err := cluster.Delete(ctx, objects, timeout); err != nil {
			return err
		}
	}
	return nil
}

// deletable returns the identity of each object of a manifest that exists, belongs to the release and is not to be kept.
// It passes over those in seen, and adds the others to it.
func (r Release) deletable(ctx context.Context, manifest string, seen map[string]bool) ([]cluster.Object, error) {
	share, err := r.Budget.Take(ctx, len(manifest))
	if err != nil {
		return nil, err
	}
	defer share.Release()
	objects, _, err := r.Client.Objects(manifest, r.Namespace)
	if err != nil {
		return nil, err
	}
	var found []cluster.Object
	for _, object := range objects {
		id := cluster.ID(object.Unstructured, r.Namespace)
		if seen[id] || object.GetName() == "" {
			continue
		}
		seen[id] = true
		live, err := object.Live(ctx)
		if err != nil {
			return nil, err
		}
		if live != nil && r.Owns(live) && !isKept(live) && !isKept(object.Unstructured) {
			object.Unstructured = cluster.Identity(live)
			found = append(found, object)
		}
	}
	return found, nil
}

// idsIn returns the IDs of a manifest's objects, also of those whose version is no longer served.
func (r Release) idsIn(ctx context.Context, manifest string) (map[string]bool, error) {
	share, err := r.Budget.Take(ctx, len(manifest))
	if err != nil {
		return nil, err
	}
	defer share.Release()
	served, unserved, err := r.Client.Objects(manifest, r.Namespace)
	ids := map[string]bool{}
	for _, object := range served {
		ids[cluster.ID(object.Unstructured, r.Namespace)] = true
	}
	for _, object := range unserved {
		ids[cluster.ID(object, r.Namespace)] = true
	}
	return ids, err
}

func isKept(object *unstructured.Unstructured) bool {
	return strings.EqualFold(strings.TrimSpace(object.GetAnnotations()[kube.ResourcePolicyAnno]), kube.KeepPolicy)
}
