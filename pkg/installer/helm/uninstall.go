package helm

import (
	"context"
	"slices"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
)

// Removal returns what an uninstall would do, and the names of all that it would leave.
func (r Release) Removal(ctx context.Context, history History, deleteKinds []string) (left Leftovers, names []string, err error) {
	r.Client.Refresh()
	left, err = r.leftovers(ctx, history.manifests(), "", deleteKinds)
	if err != nil {
		return left, nil, err
	}
	names = Names(left.Kept)
	err = r.withRecord(ctx, history.Last.Number, func(record *releasev1.Release) error {
		if record.Chart != nil {
			names = append(names, crdNames(record.Chart)...)
		}
		return nil
	})
	return left, slices.Compact(slices.Sorted(slices.Values(names))), err
}

// Uninstall removes the release and its history, and returns the names of what stays on purpose.
// The history goes only once every object has, so a failed uninstall can be repeated.
func (r Release) Uninstall(ctx context.Context, history History, options Options) ([]string, error) {
	left, names, err := r.Removal(ctx, history, options.DeleteKinds)
	if err != nil {
		return nil, err
	}
	if err := r.uninstall(ctx, history, left.Doomed, options); err != nil {
		// A namespace that deleteKinds gives up takes the history with it.
		if after, readErr := r.History(ctx); readErr != nil || after.Last != nil {
			return nil, err
		}
	}
	return names, nil
}

func (r Release) uninstall(ctx context.Context, history History, doomed []cluster.Object, options Options) error {
	cfg, client, end, err := r.configure(ctx, len(history.Last.Manifest), options)
	if err != nil {
		return err
	}
	defer end()
	client.skipUnserved = allManifests
	deleter := &deletingClient{kubeClient: client, method: history.Last.Method, doomed: doomed}
	cfg.KubeClient = deleter
	uninstall := action.NewUninstall(cfg)
	// The deleter has waited already.
	uninstall.WaitStrategy, uninstall.Timeout = kube.HookOnlyStrategy, options.Timeout
	uninstall.DisableHooks = options.Hooks == v1alpha1.HooksSkip
	if _, err = uninstall.Run(r.Name); deleter.err != nil {
		return deleter.err
	} else if err != nil || deleter.ran {
		return err
	}
	// Helm deletes nothing if the last revision has no objects, though one before it can have left some.
	return deleter.deleteAll()
}

// deletingClient deletes a release's objects in place of Helm, between Helm's pre-delete and post-delete hooks.
// Helm would delete an operator before its resources, take objects that have changed hands,
// and purge the history while objects remain.
type deletingClient struct {
	*kubeClient
	method v1alpha1.ApplyMethod
	doomed []cluster.Object
	ran    bool
	// err is kept because Helm replaces it with a message that says nothing.
	err error
}

// Create gives delete hooks the release's method. Helm always applies them server-side.
func (c *deletingClient) Create(hooks kube.ResourceList, options ...kube.ClientCreateOption) (*kube.Result, error) {
	serverSide := c.method == v1alpha1.ApplyServerSide
	return c.kubeClient.Create(hooks, append(slices.Clip(options), kube.ClientCreateOptionServerSideApply(serverSide, false))...)
}

func (c *deletingClient) Delete(objects kube.ResourceList, policy metav1.DeletionPropagation) (*kube.Result, []error) {
	if len(objects) == 0 {
		return &kube.Result{}, nil
	}
	if isHook(objects[0]) {
		return c.deleteHooks(objects, policy)
	}
	forgetContent(objects)
	if c.err = c.deleteAll(); c.err != nil {
		return nil, []error{c.err}
	}
	return &kube.Result{Deleted: objects}, nil
}

func (c *deletingClient) deleteAll() error {
	c.ran = true
	return c.share.Lend(c.ctx, func() error { return deleteInOrder(c.ctx, c.doomed, c.options.Timeout) })
}

// deleteHooks also waits. With the strategy that the uninstall has, Helm would create a hook again while the old one is going.
func (c *deletingClient) deleteHooks(hooks kube.ResourceList, policy metav1.DeletionPropagation) (*kube.Result, []error) {
	result, errs := c.kubeClient.Delete(hooks, policy)
	if len(errs) > 0 {
		return result, errs
	}
	waiter, err := c.GetWaiterWithOptions(kube.StatusWatcherStrategy)
	if err == nil {
		err = waiter.WaitForDelete(hooks, c.options.Timeout)
	}
	if err != nil {
		return nil, []error{err}
	}
	return result, nil
}
