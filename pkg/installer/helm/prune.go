package helm

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/installer/cluster"
)

// Leftovers are the objects that a release had, that its manifest no longer has, and that still exist and belong to it.
// Each has only its identity.
type Leftovers struct {
	// Kept stay, and Doomed are to be deleted.
	Kept, Doomed []cluster.Object
	// GivenUp are those of the doomed that deleteKinds covers.
	GivenUp []cluster.Object
}

// Prune deletes what failed revisions left in the cluster, and then marks them as pruned. Until it has succeeded,
// the history lists them as Unpruned. The last revision must be Deployed.
func (r Release) Prune(ctx context.Context, history History, timeout time.Duration) error {
	r.Client.Refresh()
	left, err := r.leftovers(ctx, history.manifests(), history.Last.Manifest, nil)
	if err == nil {
		err = deleteInOrder(ctx, left.Doomed, timeout)
	}
	if err != nil {
		return fmt.Errorf("delete what a failed revision left: %w", err)
	}
	for _, number := range history.Unpruned {
		if err := r.rewrite(ctx, number, func(record *releasev1.Release) { record.Labels[prunedLabel] = strconv.Itoa(number) }); err != nil {
			return fmt.Errorf("mark revision %d as pruned: %w", number, err)
		}
	}
	return nil
}

// Kept returns what a revision left over when it was made, as far as that is still there.
func (r Release) Kept(ctx context.Context, revision *Revision, deleteKinds []string) (Leftovers, error) {
	return r.leftovers(ctx, []string{revision.leftovers}, "", deleteKinds)
}

// Sweep deletes the objects that are given up, and waits until they are gone.
func (l Leftovers) Sweep(ctx context.Context, timeout time.Duration) error {
	return deleteInOrder(ctx, l.GivenUp, timeout)
}

// Names returns how messages name the objects.
func Names(objects []cluster.Object) []string {
	var names []string
	for _, object := range objects {
		names = append(names, cluster.Name(object.Unstructured))
	}
	return names
}

// manifests returns every manifest whose objects can be in the cluster, latest first.
func (h History) manifests() []string {
	var manifests []string
	for _, revision := range h.inCluster {
		manifests = append(manifests, revision.Manifest, revision.leftovers)
	}
	return manifests
}

// deleteInOrder deletes custom resources first and CRDs next, while the controller that clears their finalizers still runs.
func deleteInOrder(ctx context.Context, objects []cluster.Object, timeout time.Duration) error {
	var custom, crds, builtIn []cluster.Object
	for _, object := range objects {
		switch {
		case cluster.IsCRD(object.Unstructured):
			crds = append(crds, object)
		case cluster.IsCustom(object.Unstructured):
			custom = append(custom, object)
		default:
			builtIn = append(builtIn, object)
		}
	}
	for _, objects := range [][]cluster.Object{custom, crds, builtIn} {
		if err := cluster.Delete(ctx, objects, timeout); err != nil {
			return err
		}
	}
	return nil
}

// leftovers sorts the objects that the manifests have and current has not. Each manifest's come in reverse order.
func (r Release) leftovers(ctx context.Context, manifests []string, current string, deleteKinds []string) (Leftovers, error) {
	manifests = slices.DeleteFunc(slices.Clone(manifests), func(manifest string) bool { return manifest == "" || manifest == current })
	if len(manifests) == 0 {
		return Leftovers{}, nil
	}
	served, unserved, err := r.outlines(ctx, current)
	if err != nil {
		return Leftovers{}, err
	}
	seen := sets.New[string]()
	for _, object := range served {
		seen.Insert(cluster.ID(object.Unstructured, r.Namespace))
	}
	for _, object := range unserved {
		seen.Insert(cluster.ID(object, r.Namespace))
	}

	var left Leftovers
	keeper := r.keeper(deleteKinds)
	for _, manifest := range manifests {
		objects, _, err := r.outlines(ctx, manifest)
		if err != nil {
			return Leftovers{}, err
		}
		for _, object := range slices.Backward(objects) {
			id := cluster.ID(object.Unstructured, r.Namespace)
			if seen.Has(id) || object.GetName() == "" {
				continue
			}
			seen.Insert(id)
			if err := r.sortLeftover(ctx, object, keeper, &left); err != nil {
				return Leftovers{}, err
			}
		}
	}
	return left, nil
}

func (r Release) sortLeftover(ctx context.Context, object cluster.Object, keeper keeper, into *Leftovers) error {
	live, err := object.Live(ctx)
	if err != nil || live == nil || !r.Owns(live) {
		return err
	}
	if isKept(object.Unstructured) {
		live.SetAnnotations(object.GetAnnotations())
	}
	fate, err := keeper.fateOf(ctx, live)
	switch object.Unstructured = outline(live); {
	case fate == givenUp:
		into.Doomed, into.GivenUp = append(into.Doomed, object), append(into.GivenUp, object)
	case fate == deleted:
		into.Doomed = append(into.Doomed, object)
	case live.GetDeletionTimestamp() == nil:
		into.Kept = append(into.Kept, object)
	}
	return err
}

func (r Release) outlines(ctx context.Context, manifest string) ([]cluster.Object, []*unstructured.Unstructured, error) {
	share, err := r.Budget.Take(ctx, len(manifest))
	if err != nil {
		return nil, nil, err
	}
	defer share.Release()
	return r.Client.Trimmed(manifest, r.Namespace, outline)
}

// outline returns an object's identity, and its resource policy if that is to keep it.
func outline(object *unstructured.Unstructured) *unstructured.Unstructured {
	identity := cluster.Identity(object)
	if isKept(object) {
		identity.SetAnnotations(map[string]string{kube.ResourcePolicyAnno: kube.KeepPolicy})
	}
	return identity
}

// leftBy returns what the history leaves over once a new record is applied. A CRD that has moved to crds/ is still the chart's.
func (r Release) leftBy(ctx context.Context, history History, record *releasev1.Release, deleteKinds []string) (Leftovers, error) {
	left, err := r.leftovers(ctx, history.manifests(), record.Manifest, deleteKinds)
	isCRD := func(object cluster.Object) bool { return cluster.IsCRD(object.Unstructured) }
	if err != nil || !slices.ContainsFunc(slices.Concat(left.Kept, left.Doomed), isCRD) {
		return left, err
	}
	inFolder := crdNames(record.Chart)
	moved := func(object cluster.Object) bool {
		return isCRD(object) && slices.Contains(inFolder, cluster.Name(object.Unstructured))
	}
	return Leftovers{slices.DeleteFunc(left.Kept, moved), slices.DeleteFunc(left.Doomed, moved), slices.DeleteFunc(left.GivenUp, moved)}, nil
}

// crdNames names the objects in a chart's crds/ folders.
func crdNames(chart *chartv2.Chart) (names []string) {
	for _, file := range chart.CRDObjects() {
		// A file that does not parse was never applied.
		_ = cluster.Each(string(file.File.Data), func(crd *unstructured.Unstructured) { names = append(names, cluster.Name(crd)) })
	}
	return names
}

// recordLeftovers hands the leftovers on to a new record. They are then known for as long as they exist,
// however few revisions are kept.
func (r Release) recordLeftovers(ctx context.Context, history History, record *releasev1.Release) error {
	left, err := r.leftBy(ctx, history, record, nil)
	if err != nil {
		return err
	}
	var manifest bytes.Buffer
	for _, object := range slices.Backward(slices.Concat(left.Kept, left.Doomed)) {
		manifest.WriteString("---\n")
		if err := unstructured.UnstructuredJSONScheme.Encode(object.Unstructured, &manifest); err != nil {
			return err
		}
	}
	storeFile(record, leftoversFile, manifest.Bytes())
	return nil
}
