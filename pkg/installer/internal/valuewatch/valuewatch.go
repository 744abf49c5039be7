// Package valuewatch tells when the values of an Installation may have changed.
// It watches metadata only, and as the Installation's account, since the module may not read values itself.
package valuewatch

import (
	"context"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/values"
)

// Watcher runs at most four watches for each Installation.
type Watcher struct {
	ctx     context.Context
	running sync.WaitGroup

	mu      sync.Mutex
	watches map[string]watch
}

type watch struct {
	id   string
	stop context.CancelFunc
}

type target struct {
	resource, namespace, selector string
	// names is nil if every object counts.
	names []string
}

// New returns a watcher whose watches end with ctx.
func New(ctx context.Context) *Watcher {
	return &Watcher{ctx: ctx, watches: map[string]watch{}}
}

// Wait returns when every watch has ended.
func (w *Watcher) Wait() { w.running.Wait() }

// Watch calls changed whenever a source of a defaulted Installation's values changes. It replaces the key's earlier watches.
func (w *Watcher) Watch(key string, installation *v1alpha1.Installation, config *rest.Config, changed func()) error {
	targets := targetsOf(installation)
	id := fmt.Sprint(config.Impersonate.UserName, targets)
	w.mu.Lock()
	defer w.mu.Unlock()
	if old, found := w.watches[key]; found && old.id == id {
		return nil
	}
	w.forget(key)

	client, err := metadata.NewForConfig(config)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(w.ctx)
	for _, t := range targets {
		informer, err := t.informer(client, changed)
		if err != nil {
			stop()
			return err
		}
		w.running.Go(func() { informer.RunWithContext(ctx) })
	}
	w.watches[key] = watch{id, stop}
	return nil
}

// Forget ends the key's watches.
func (w *Watcher) Forget(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.forget(key)
}

func (w *Watcher) forget(key string) {
	if old, found := w.watches[key]; found {
		old.stop()
		delete(w.watches, key)
	}
}

func targetsOf(installation *v1alpha1.Installation) []target {
	var targets []target
	for _, kind := range []struct{ name, resource string }{{values.KindConfigMap, "configmaps"}, {values.KindSecret, "secrets"}} {
		if installation.Spec.Overrides == v1alpha1.OverridesApply {
			targets = append(targets, target{resource: kind.resource, namespace: values.OverridesNamespace, selector: values.OverridesSelector})
		}
		var names []string
		for _, component := range installation.Spec.Components {
			for _, ref := range component.ValuesFrom {
				if ref.Kind == kind.name {
					names = append(names, string(ref.Name))
				}
			}
		}
		if names != nil {
			targets = append(targets, target{resource: kind.resource, namespace: installation.Namespace, names: names})
		}
	}
	return targets
}

func (t target) informer(client metadata.Interface, changed func()) (cache.SharedIndexInformer, error) {
	informer := metadatainformer.NewFilteredMetadataInformer(client, corev1.SchemeGroupVersion.WithResource(t.resource), t.namespace, 0, nil,
		func(options *metav1.ListOptions) { options.LabelSelector = t.selector }).Informer()
	// An annotation that kubectl adds holds a copy of a Secret's data.
	if err := informer.SetTransform(func(object any) (any, error) {
		if partial, ok := object.(*metav1.PartialObjectMetadata); ok {
			partial.Annotations, partial.ManagedFields = nil, nil
		}
		return object, nil
	}); err != nil {
		return nil, err
	}
	// An account may be allowed to get its values and not to watch them. The interval then finds the change.
	if err := informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, _ *cache.Reflector, err error) {
		klog.FromContext(ctx).V(4).Info("Cannot watch values", "resource", t.resource, "namespace", t.namespace, "err", err)
	}); err != nil {
		return nil, err
	}
	notify := func(object any) {
		if name, err := cache.DeletionHandlingObjectToName(object); err == nil && (t.names == nil || slices.Contains(t.names, name.Name)) {
			changed()
		}
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: notify, DeleteFunc: notify, UpdateFunc: func(_, object any) { notify(object) },
	})
	return informer, err
}
