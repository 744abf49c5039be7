package kit

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/internal/crclient"
)

const (
	watchSlack = 5 * time.Second
	// A right often arrives a moment after the object that calls for it, so the first refusals are not reported.
	quietRefusals = 5
)

// Cache follows one resource, and knows whether it is current. An informer cannot say that its watch has failed,
// and factory ends the process over one that never syncs.
//
// Its objects are shared: copy one before changing it.
type Cache[T crclient.Object] struct {
	options CacheOptions[T]
	list    func(context.Context) ([]T, string, error)
	watch   func(context.Context, metav1.ListOptions) (watch.Interface, error)
	objects cache.Indexer

	mu              sync.Mutex
	err             error
	seen            string // the newest resource version that the server has sent
	listed, heldAny bool
	onChange        []func(before, after T)
	onState         []func()
}

// NewCache returns a cache, which the caller runs.
func NewCache[T crclient.Object, L runtime.Object](source Source[L], options CacheOptions[T]) *Cache[T] {
	indexers := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
	if options.Index != nil {
		indexers[ownIndex] = func(object any) ([]string, error) { return options.Index(object.(T)), nil }
	}
	return &Cache[T]{
		options: options,
		list:    func(ctx context.Context) ([]T, string, error) { return list(ctx, source, options) },
		watch:   source.Watch,
		objects: cache.NewIndexer(cache.MetaNamespaceKeyFunc, indexers),
		err:     ErrLoading,
	}
}

// OnChange adds a handler for objects, which must not block. before is nil for a new object, and after for a deleted one.
// It is not told of objects that the cache holds already.
func (c *Cache[T]) OnChange(handler func(before, after T)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onChange = append(c.onChange, handler)
}

// OnState adds a handler that runs when State changes.
func (c *Cache[T]) OnState(handler func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onState = append(c.onState, handler)
}

// OnAnything adds a handler for objects and state alike.
func (c *Cache[T]) OnAnything(handler func()) {
	c.OnChange(func(_, _ T) { handler() })
	c.OnState(handler)
}

// Err is nil while the cache holds a complete list and watches it. Otherwise it is ErrLoading or the server's error.
func (c *Cache[T]) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// State classifies Err.
func (c *Cache[T]) State() State { return StateOf(c.Err()) }

// Listed reports whether the cache has ever had a complete list, as an informer's HasSynced does.
func (c *Cache[T]) Listed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.listed
}

// Run follows the resource until ctx ends.
func (c *Cache[T]) Run(ctx context.Context) {
	for failures := 1; ; failures++ {
		started := time.Now()
		err := c.listAndWatch(ctx)
		if time.Since(started) > lastRetry {
			failures = 1
		}
		if err == nil || ctx.Err() != nil || apierrors.IsForbidden(err) && failures <= quietRefusals && !Failed(c.Err()) {
			err = ErrLoading
		}
		if Failed(err) && StateOf(err) != c.State() {
			klog.FromContext(ctx).Info("Cannot watch; will keep trying", "type", reflect.TypeFor[T]().String(), "state", StateOf(err), "err", err)
		}
		c.setState(err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait.Jitter(retryWait(failures), 0.2)):
		}
	}
}

// listAndWatch lists once and watches until that fails.
func (c *Cache[T]) listAndWatch(ctx context.Context) error {
	var (
		watchErr error
		// watchEnds is when the server should end the current watch.
		watchEnds time.Time
	)
	source := listThenWatch{&cache.ListWatch{
		// The reflector's own pager would hold every page untrimmed, and it does not pass ctx on.
		ListWithContextFunc: func(context.Context, metav1.ListOptions) (runtime.Object, error) {
			objects, version, err := c.list(ctx)
			all := &metainternalversion.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}
			for _, object := range objects {
				all.Items = append(all.Items, object)
			}
			return all, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			// A watch that ended early was cut off. The client would retry that in silence, and then replay
			// whatever happened meanwhile as though it had been seen.
			if time.Until(watchEnds) > watchSlack {
				watchErr = ErrLoading
				return nil, watchErr
			}
			watchEnds = time.Now().Add(time.Duration(*options.TimeoutSeconds) * time.Second)
			var watcher watch.Interface
			if watcher, watchErr = c.watch(ctx, c.options.narrow(options)); watchErr != nil {
				// The reflector would retry some errors in silence.
				return nil, errors.New("the watch failed")
			}
			c.setState(nil)
			return watcher, nil
		},
	}}
	err := cache.NewReflectorWithOptions(source, nil, store[T]{c}, cache.ReflectorOptions{TypeDescription: "objects"}).ListAndWatchWithContext(ctx)
	if watchErr != nil {
		return watchErr
	}
	return err
}

// listThenWatch turns off streamed lists, whose errors the reflector keeps to itself.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

func (c *Cache[T]) setState(err error) {
	c.mu.Lock()
	changed := StateOf(c.err) != StateOf(err)
	c.err = err
	handlers := c.onState
	c.mu.Unlock()
	if changed {
		for _, handler := range handlers {
			handler()
		}
	}
}
