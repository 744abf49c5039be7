package collect

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/crclient"
)

// ErrNotSynced means that an informer has had no answer yet. A change is announced when it has.
var ErrNotSynced = errors.New("the informers have not synced yet")

// Informers keep the objects current. One that cannot sync holds up no other: its error becomes its Result.
// All but Infrastructure's stay idle off vSphere.
type Informers struct {
	objects     func() (Objects, error)
	first       feed
	rest        []feed
	vSphere     chan struct{}
	seenVSphere sync.Once
}

type feed interface {
	run(ctx context.Context)
	answered() bool
}

// NewInformers returns informers that call changed when Objects may give something new. Volumes come and go
// all day, so their changes wait for the next round.
func NewInformers(config *rest.Config, changed func()) (*Informers, error) {
	r, err := newResources(config)
	if err != nil {
		return nil, err
	}
	var (
		infrastructures = newInformer(r.infrastructure, changed, changed)
		configMaps      = newInformer(r.configMaps, changed, changed)
		secret          = newInformer(r.secret, changed, changed)
		nodes           = newInformer(r.nodes, changed, changed)
		classes         = newInformer(r.classes, changed, changed)
		volumes         = newInformer(r.volumes, changed, func() {})
		machineSets     = newInformer(r.machineSets, changed, changed)
		driver          = newInformer(r.driver, changed, changed)
	)
	i := &Informers{first: infrastructures, rest: []feed{configMaps, secret, nodes, classes, volumes, machineSets, driver}, vSphere: make(chan struct{})}
	i.objects = func() (Objects, error) {
		infrastructure, err := theInfrastructure(infrastructures.list())
		if err != nil || !onVSphere(infrastructure) {
			return Objects{Infrastructure: infrastructure}, err
		}
		i.seenVSphere.Do(func() { close(i.vSphere) })
		for _, f := range i.rest {
			if !f.answered() {
				return Objects{}, ErrNotSynced
			}
		}
		return Objects{
			Infrastructure: infrastructure,
			CloudConfig:    pick(configMaps.list(), infrastructure.Spec.CloudConfig.Name),
			Credentials:    pick(secret.list(), secretName),
			Nodes:          nodes.list(),
			StorageClasses: classes.list(),
			Volumes:        volumes.list(),
			MachineSets:    machineSets.list(),
			Driver:         pick(driver.list(), csiDriver).Value,
			volumesNow:     func(context.Context) Result[[]*corev1.PersistentVolume] { return volumes.list() },
		}, nil
	}
	return i, nil
}

// Run runs the informers until ctx ends.
func (i *Informers) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { i.first.run(ctx) })
	select {
	case <-ctx.Done():
	case <-i.vSphere:
		for _, f := range i.rest {
			running.Go(func() { f.run(ctx) })
		}
	}
}

// Objects returns what the informers hold. The caller must not change it.
func (i *Informers) Objects() (Objects, error) {
	if !i.first.answered() {
		return Objects{}, ErrNotSynced
	}
	return i.objects()
}

type informer[T crclient.Object] struct {
	cache.SharedInformer
	onAnswer func()
	failure  atomic.Pointer[error]
}

func newInformer[T crclient.Object](r resource[T], onAnswer, onChange func()) *informer[T] {
	source := &cache.ListWatch{ListWithContextFunc: r.listTrimmed, WatchFuncWithContext: r.listWatch.WatchWithContext}
	i := &informer[T]{SharedInformer: cache.NewSharedInformer(source, r.empty, 0), onAnswer: onAnswer}
	// These fail only on an informer that has been started.
	_ = i.SetTransform(func(object any) (any, error) { return r.trim(object.(T)), nil })
	_ = i.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
		if !apierrors.IsNotFound(err) {
			cache.DefaultWatchErrorHandler(ctx, reflector, err)
		}
		if i.failure.Swap(&err) == nil {
			onAnswer()
		}
	})
	_, _ = i.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { onChange() },
		DeleteFunc: func(any) { onChange() },
		UpdateFunc: func(before, after any) {
			old := r.trim(before.(T))
			if old.SetResourceVersion(after.(T).GetResourceVersion()); !equality.Semantic.DeepEqual(old, after) {
				onChange()
			}
		},
	})
	return i
}

func (i *informer[T]) run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { i.RunWithContext(ctx) })
	if cache.WaitFor(ctx, "", i.HasSyncedChecker()) {
		i.onAnswer()
	}
}

func (i *informer[T]) answered() bool { return i.HasSynced() || i.failure.Load() != nil }

func (i *informer[T]) list() Result[[]T] {
	if !i.HasSynced() {
		return listed[T](nil, *i.failure.Load())
	}
	var items []T
	for _, item := range i.GetStore().List() {
		items = append(items, item.(T))
	}
	return Result[[]T]{Value: items}
}
