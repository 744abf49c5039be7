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
)

const (
	watchSlack = 5 * time.Second
	// A right often arrives a moment after the object that calls for it, so the first refusals are not reported.
	quietRefusals = 5
)

// follower lists and watches one resource for a Cache or a Digest, and knows whether what they hold is current.
// An informer cannot say that its watch has failed, and factory ends the process over one that never syncs.
type follower struct {
	kind  reflect.Type
	list  func(context.Context) (*metainternalversion.List, error)
	watch func(context.Context, metav1.ListOptions) (watch.Interface, error)
	store cache.ReflectorStore

	mu      sync.Mutex
	err     error
	listed  bool
	onState []func()
}

// OnState adds a handler that runs when State changes.
func (f *follower) OnState(handler func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.onState = append(f.onState, handler)
}

// Err is nil while a complete list is held and watched. Otherwise it is ErrLoading or the server's error.
func (f *follower) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.err
}

// State classifies Err.
func (f *follower) State() State { return StateOf(f.Err()) }

// Listed reports whether there has ever been a complete list, as an informer's HasSynced does.
func (f *follower) Listed() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.listed
}

// Run follows the resource until ctx ends.
func (f *follower) Run(ctx context.Context) {
	for failures := 1; ; failures++ {
		started := time.Now()
		err := f.listAndWatch(ctx)
		if time.Since(started) > lastRetry {
			failures = 1
		}
		if err == nil || ctx.Err() != nil || apierrors.IsForbidden(err) && failures <= quietRefusals && !Failed(f.Err()) {
			err = ErrLoading
		}
		if Failed(err) && StateOf(err) != f.State() {
			klog.FromContext(ctx).Info("Cannot watch; will keep trying", "type", f.kind.String(), "state", StateOf(err), "err", err)
		}
		f.setState(err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait.Jitter(retryWait(failures), 0.2)):
		}
	}
}

// listAndWatch lists once and watches until that fails.
func (f *follower) listAndWatch(ctx context.Context) error {
	var (
		watchErr error
		// watchEnds is when the server should end the current watch.
		watchEnds time.Time
	)
	source := listThenWatch{&cache.ListWatch{
		// The reflector's own pager would hold every page untrimmed, and it does not pass ctx on.
		ListWithContextFunc: func(context.Context, metav1.ListOptions) (runtime.Object, error) { return f.list(ctx) },
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			// A watch that ended early was cut off. The client would retry that in silence, and then replay
			// whatever happened meanwhile as though it had been seen.
			if time.Until(watchEnds) > watchSlack {
				watchErr = ErrLoading
				return nil, watchErr
			}
			watchEnds = time.Now().Add(time.Duration(*options.TimeoutSeconds) * time.Second)
			var watcher watch.Interface
			if watcher, watchErr = f.watch(ctx, options); watchErr != nil {
				// The reflector would retry some errors in silence.
				return nil, errors.New("the watch failed")
			}
			f.setState(nil)
			return watcher, nil
		},
	}}
	err := cache.NewReflectorWithOptions(source, nil, f.store, cache.ReflectorOptions{TypeDescription: "objects"}).ListAndWatchWithContext(ctx)
	if watchErr != nil {
		return watchErr
	}
	return err
}

// listThenWatch turns off streamed lists, whose errors the reflector keeps to itself.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

func (f *follower) setState(err error) {
	f.mu.Lock()
	changed := StateOf(f.err) != StateOf(err)
	f.err = err
	handlers := f.onState
	f.mu.Unlock()
	if changed {
		for _, handler := range handlers {
			handler()
		}
	}
}
