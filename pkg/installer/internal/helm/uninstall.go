package helm

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"

	"clustersteward.io/operator/pkg/installer/internal/cluster"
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

// Uninstall removes the release and its history, and returns the names of what stays on purpose.
// The history goes only once every object has, so a failed uninstall can be repeated.
func (r Release) Uninstall(ctx context.Context, history History, timeout time.Duration) (kept []string, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cfg, client, err := r.configure(ctx)
	if err != nil {
		return nil, err
	}
	deleter := &deletingClient{servedKindsClient: servedKindsClient{client, r}, revisions: history.live, timeout: timeout}
	cfg.KubeClient = deleter
	uninstall := action.NewUninstall(cfg)
	// The deleter has waited already.
	uninstall.WaitStrategy, uninstall.Timeout = kube.HookOnlyStrategy, timeout
	if _, err := uninstall.Run(r.Name); deleter.err != nil {
		return nil, deleter.err
	} else if err != nil {
		// A chart that holds its own namespace takes the history with it.
		if after, readErr := r.History(ctx); readErr != nil || after.Last != nil {
			return nil, err
		}
	}
	// Helm deletes nothing if the last revision has no objects, though one before it can have left some.
	if !deleter.ran {
		if err := r.prune(ctx, history.live, "", timeout); err != nil {
			return nil, err
		}
	}
	return keptBy(history.Last), nil
}

func keptBy(revision *Revision) []string {
	// Helm has read these texts before, so they parse.
	objects, _ := cluster.Parse(revision.Manifest)
	objects = slices.DeleteFunc(objects, func(object *unstructured.Unstructured) bool { return !isKept(object) })
	if chart := revision.stored.Chart; chart != nil {
		for _, crd := range chart.CRDObjects() {
			crds, _ := cluster.Parse(string(crd.File.Data))
			objects = append(objects, crds...)
		}
	}
	var names []string
	for _, object := range objects {
		names = append(names, cluster.Name(object))
	}
	return names
}

func isKept(object *unstructured.Unstructured) bool {
	return strings.EqualFold(strings.TrimSpace(object.GetAnnotations()[kube.ResourcePolicyAnno]), kube.KeepPolicy)
}

// prune deletes the revisions' objects that are not in the manifest to keep and still belong to the release.
// Custom resources go first and CRDs next, while the controller that clears their finalizers still runs.
func (r Release) prune(ctx context.Context, revisions []*Revision, keep string, timeout time.Duration) error {
	r.Client.Refresh()
	seen := map[string]bool{}
	unseen := func(manifest string) ([]cluster.Object, error) {
		objects, _, err := r.Client.Objects(manifest, r.Namespace)
		return slices.DeleteFunc(objects, func(object cluster.Object) bool {
			id := object.GroupVersionKind().Group + " " + cluster.Name(object.Unstructured)
			known := seen[id]
			seen[id] = true
			return known
		}), err
	}
	if _, err := unseen(keep); err != nil {
		return err
	}

	var custom, crds, builtIn []cluster.Object
	for _, revision := range revisions {
		objects, err := unseen(revision.Manifest)
		if err != nil {
			return err
		}
		for _, object := range slices.Backward(objects) {
			live, err := object.Live(ctx)
			if err != nil {
				return err
			}
			if live == nil || !r.Owns(live) || isKept(live) || isKept(object.Unstructured) {
				continue
			}
			object.SetUID(live.GetUID())
			switch {
			case object.GetKind() == crdKind:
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

// servedKindsClient passes over objects whose kind the cluster does not serve, where Helm would give up.
type servedKindsClient struct {
	*kubeClient
	release Release
}

func (c servedKindsClient) Build(reader io.Reader, validate bool) (kube.ResourceList, error) {
	manifest, err := io.ReadAll(reader)
	if err != nil {
		return nil, err
	}
	served, _, err := c.release.Client.Objects(string(manifest), c.release.Namespace)
	if err != nil {
		return nil, err
	}
	var documents strings.Builder
	for _, object := range served {
		document, err := object.MarshalJSON()
		if err != nil {
			return nil, err
		}
		documents.Write(document)
	}
	return c.kubeClient.Build(strings.NewReader(documents.String()), validate)
}

// deletingClient deletes a release's objects in place of Helm, between Helm's pre-delete and post-delete hooks.
// Helm would delete an operator before its resources, take objects that have changed hands,
// and purge the history while objects remain.
type deletingClient struct {
	servedKindsClient
	revisions []*Revision
	timeout   time.Duration
	ran       bool
	// err is kept because Helm replaces it with a message that says nothing.
	err error
}

func (c *deletingClient) Delete(objects kube.ResourceList, policy metav1.DeletionPropagation) (*kube.Result, []error) {
	if len(objects) == 0 {
		return &kube.Result{}, nil
	}
	if first, ok := objects[0].Object.(metav1.Object); ok && first.GetAnnotations()[releasev1.HookAnnotation] != "" {
		result, errs := c.kubeClient.Delete(objects, policy)
		if len(errs) == 0 {
			// With the strategy that the uninstall has, Helm would create a hook again while the old one is going.
			waiter, err := c.GetWaiterWithOptions(kube.StatusWatcherStrategy)
			if err == nil {
				err = waiter.WaitForDelete(objects, c.timeout)
			}
			if err != nil {
				return nil, []error{err}
			}
		}
		return result, errs
	}
	c.ran = true
	if c.err = c.release.prune(c.ctx, c.revisions, "", c.timeout); c.err != nil {
		return nil, []error{c.err}
	}
	return &kube.Result{Deleted: objects}, nil
}
