package helm

import (
	"context"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/kube"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"

	"clustersteward.io/operator/pkg/installer/cluster"
)

// keeper decides which of a release's objects stay when the release no longer has them.
type keeper struct {
	data *cluster.DataGuard
	// deleteKinds are the kinds that the Installation allows to go all the same.
	deleteKinds []string
}

func (r Release) keeper(deleteKinds []string) keeper {
	return keeper{r.Client.DataGuard(), deleteKinds}
}

// fate is what becomes of an object that its release no longer has.
type fate int

const (
	deleted fate = iota
	kept
	// givenUp is deleted because deleteKinds says so.
	givenUp
)

// fateOf keeps a live object that is annotated to stay, holds data, or was there before the release.
func (k keeper) fateOf(ctx context.Context, live *unstructured.Unstructured) (fate, error) {
	switch {
	case isKept(live):
		return kept, nil
	case slices.Contains(k.deleteKinds, live.GetKind()):
		return givenUp, nil
	case live.GetAnnotations()[takenAnnotation] != "":
		return kept, nil
	}
	switch kind, err := k.data.Endangered(ctx, live); {
	case err != nil:
		return kept, err
	case kind == "":
		return deleted, nil
	case slices.Contains(k.deleteKinds, kind):
		return givenUp, nil
	}
	return kept, nil
}

func isKept(object *unstructured.Unstructured) bool {
	return strings.EqualFold(strings.TrimSpace(object.GetAnnotations()[kube.ResourcePolicyAnno]), kube.KeepPolicy)
}

// spared returns those of the objects that an upgrade or rollback must not delete. It spares data whatever deleteKinds says,
// since the action can still fail. Sweep deletes that later.
func (c *kubeClient) spared(dropped kube.ResourceList) (spared kube.ResourceList, err error) {
	keeper := c.release.keeper(nil)
	for _, info := range dropped {
		live, err := liveOf(info)
		if err != nil {
			return nil, err
		}
		fate := kept
		if live != nil && c.release.Owns(live) {
			if fate, err = keeper.fateOf(c.ctx, live); err != nil {
				return nil, err
			}
		}
		if fate == kept {
			spared = append(spared, info)
		}
	}
	return spared, nil
}

// withoutDataHooks leaves out the hooks that exist and hold data. By default Helm deletes a hook each time before it runs it.
func (c *kubeClient) withoutDataHooks(objects kube.ResourceList) (rest kube.ResourceList, err error) {
	data := c.release.Client.DataGuard()
	for _, info := range objects {
		kind := ""
		if isHook(info) && !slices.Contains(c.options.DeleteKinds, info.Mapping.GroupVersionKind.Kind) {
			live, err := liveOf(info)
			if err == nil && live != nil && !cluster.IsCRD(live) {
				kind, err = data.Endangered(c.ctx, live)
			}
			if err != nil {
				return nil, err
			}
		}
		if kind == "" || slices.Contains(c.options.DeleteKinds, kind) {
			rest = append(rest, info)
		}
	}
	return rest, nil
}

func isHook(info *resource.Info) bool {
	object, ok := info.Object.(metav1.Object)
	return ok && IsHook(object)
}

// IsHook reports whether an object of a chart is a hook.
func IsHook(object metav1.Object) bool {
	return object.GetAnnotations()[releasev1.HookAnnotation] != ""
}

// Delete is called for hooks.
func (c *kubeClient) Delete(hooks kube.ResourceList, policy metav1.DeletionPropagation) (*kube.Result, []error) {
	rest, err := c.withoutDataHooks(hooks)
	if err != nil {
		return nil, []error{err}
	} else if len(rest) == 0 {
		return &kube.Result{}, nil
	}
	return c.Client.Delete(rest, policy)
}

// Create leaves a hook as it is if Delete has passed over it.
func (c *kubeClient) Create(objects kube.ResourceList, options ...kube.ClientCreateOption) (*kube.Result, error) {
	rest, err := c.withoutDataHooks(objects)
	if err != nil || len(rest) == 0 {
		return &kube.Result{}, err
	}
	return c.Client.Create(rest, options...)
}
