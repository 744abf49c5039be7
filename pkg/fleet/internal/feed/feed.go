// Package feed is a cache that knows whether it is current.
//
// An informer cannot say that its watch has failed, and one that never syncs ends the process. The fleet
// module deletes by what a cache lacks, and reads servers and kinds that come and go, so it needs both.
package feed

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/internal/crclient"
)

const (
	pageTimeout = time.Minute
	watchSlack  = 5 * time.Second
	firstRetry  = 100 * time.Millisecond
	lastRetry   = 15 * time.Second
	// A right often arrives a moment after the object that calls for it, so the first refusals are not reported.
	quietRefusals = 5
)

// ErrLoading says that a feed is not current yet, and that nothing is known to be wrong.
var ErrLoading = errors.New("still loading")

// Failed reports whether err is a real failure.
func Failed(err error) bool { return err != nil && !errors.Is(err, ErrLoading) }

// Source is the part of a client that a feed reads.
type Source[L runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (L, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

// Options narrow and index a feed.
type Options[T crclient.Object] struct {
	// Name, if set, is the one object to follow. Labels is a label selector.
	Name, Labels string
	// Index gives the values under which Indexed finds an object.
	Index func(T) []string
	// Trim changes an object before it is stored, while it still has its managed fields.
	Trim func(T)
}

// Feed follows one resource. Its objects are shared: copy one before changing it.
type Feed[T crclient.Object] struct {
	options Options[T]
	list    func(context.Context, metav1.ListOptions) (runtime.Object, error)
	watch   func(context.Context, metav1.ListOptions) (watch.Interface, error)
	objects cache.Indexer

	mu       sync.Mutex
	err      error
	seen     string // the newest resource version that the server has sent
	heldAny  bool
	onChange []func(before, after T)
	onState  []func()
}

// New returns a feed, which the caller runs.
func New[T crclient.Object, L runtime.Object](source Source[L], options Options[T]) *Feed[T] {
	indexers := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
	if options.Index != nil {
		indexers[ownIndex] = func(object any) ([]string, error) { return options.Index(object.(T)), nil }
	}
	return &Feed[T]{
		options: options,
		list:    func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return source.List(ctx, o) },
		watch:   source.Watch,
		objects: cache.NewIndexer(cache.MetaNamespaceKeyFunc, indexers),
		err:     ErrLoading,
	}
}

// OnChange adds a handler for objects. before is nil for a new object, and after for a deleted one.
func (f *Feed[T]) OnChange(handler func(before, after T)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.onChange = append(f.onChange, handler)
}

// OnState adds a handler that runs when the feed becomes current, or stops being so.
func (f *Feed[T]) OnState(handler func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.onState = append(f.onState, handler)
}

// OnAnything adds a handler for objects and state alike.
func (f *Feed[T]) OnAnything(handler func()) {
	f.OnChange(func(_, _ T) { handler() })
	f.OnState(handler)
}

// Err is nil while the feed holds a complete list and watches it. Only then does an absence mean anything.
func (f *Feed[T]) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.err
}

// Run follows the resource until ctx ends.
func (f *Feed[T]) Run(ctx context.Context) {
	retry := backoff.Policy{First: firstRetry, Max: lastRetry}
	for failures := 1; ; failures++ {
		started := time.Now()
		err := f.follow(ctx)
		if time.Since(started) > lastRetry {
			failures = 1
		}
		if err == nil || ctx.Err() != nil || apierrors.IsForbidden(err) && failures <= quietRefusals && !Failed(f.Err()) {
			err = ErrLoading
		}
		f.setState(err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait.Jitter(retry.After(failures), 0.2)):
		}
	}
}

// follow lists once and watches until that fails.
func (f *Feed[T]) follow(ctx context.Context) error {
	var (
		watchErr error
		// watchEnds is when the server should end the current watch.
		watchEnds time.Time
	)
	source := listThenWatch{&cache.ListWatch{
		ListWithContextFunc: func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// The reflector would accept an old list from a lagging server, and its pager ignores ctx.
			options.ResourceVersion = ""
			pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
			defer cancel()
			page, err := f.list(pageCtx, f.narrow(options))
			if err != nil {
				return nil, err
			}
			return page, meta.EachListItem(page, func(object runtime.Object) error {
				f.trim(object.(T))
				return nil
			})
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
			if watcher, watchErr = f.watch(ctx, f.narrow(options)); watchErr != nil {
				// The reflector would retry some errors in silence.
				return nil, errors.New("the watch failed")
			}
			f.setState(nil)
			return watcher, nil
		},
	}}
	err := cache.NewReflectorWithOptions(source, nil, store[T]{f}, cache.ReflectorOptions{TypeDescription: "objects"}).ListAndWatchWithContext(ctx)
	if watchErr != nil {
		return watchErr
	}
	return err
}

// listThenWatch turns off streamed lists, whose errors the reflector keeps to itself.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

func (f *Feed[T]) narrow(options metav1.ListOptions) metav1.ListOptions {
	options.LabelSelector = f.options.Labels
	if f.options.Name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", f.options.Name).String()
	}
	return options
}

func (f *Feed[T]) setState(err error) {
	f.mu.Lock()
	changed := (f.err == nil) != (err == nil) || Failed(f.err) != Failed(err)
	f.err = err
	handlers := f.onState
	f.mu.Unlock()
	if changed {
		for _, handler := range handlers {
			handler()
		}
	}
}
