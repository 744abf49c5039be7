package trigger

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

// Watcher watches single Secrets. Unlike an informer it works under a grant that is limited by name, holds no data,
// and lets the process live while a right is missing.
type Watcher struct {
	ctx     context.Context
	client  metadata.Interface
	running sync.WaitGroup

	mu       sync.Mutex
	watches  map[v1alpha1.SecretReference]*secretWatch
	followed map[follower][]v1alpha1.SecretReference
}

// follower is one key of one controller's queue.
type follower struct {
	queue interface{ Add(any) }
	key   string
}

type secretWatch struct {
	stop      context.CancelFunc
	followers sets.Set[follower]
}

// NewWatcher returns a watcher whose watches end with ctx.
func NewWatcher(ctx context.Context, client metadata.Interface) *Watcher {
	return &Watcher{ctx: ctx, client: client, watches: map[v1alpha1.SecretReference]*secretWatch{}, followed: map[follower][]v1alpha1.SecretReference{}}
}

// Wait returns when every watch has ended. Call it once the controllers have stopped.
func (w *Watcher) Wait() { w.running.Wait() }

func (w *Watcher) follow(f follower, refs []v1alpha1.SecretReference) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, ref := range w.followed[f] {
		if watch := w.watches[ref]; watch != nil && !slices.Contains(refs, ref) && watch.followers.Delete(f).Len() == 0 {
			watch.stop()
			delete(w.watches, ref)
		}
	}
	for _, ref := range refs {
		if w.watches[ref] == nil {
			ctx, stop := context.WithCancel(w.ctx)
			w.watches[ref] = &secretWatch{stop: stop, followers: sets.New[follower]()}
			w.running.Go(func() { w.run(ctx, ref) })
		}
		w.watches[ref].followers.Insert(f)
	}
	if w.followed[f] = refs; len(refs) == 0 {
		delete(w.followed, f)
	}
}

func (w *Watcher) run(ctx context.Context, ref v1alpha1.SecretReference) {
	for failures := 0; ctx.Err() == nil; {
		if err := w.watch(ctx, ref); err == nil {
			failures = 0
		} else if failures++; failures == 1 && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Cannot watch a Secret; until that works, a change to it is noticed late", "secret", ref.String())
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait.Jitter(backoff.Policy{First: time.Second, Max: 15 * time.Second}.After(max(failures, 1)), 0.2)):
		}
	}
}

func (w *Watcher) watch(ctx context.Context, ref v1alpha1.SecretReference) error {
	events, err := w.client.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(ref.Namespace).Watch(ctx, metav1.ListOptions{
		FieldSelector:   fields.OneTermEqualSelector(metav1.ObjectNameField, ref.Name).String(),
		ResourceVersion: "0",
	})
	if err != nil {
		return err
	}
	defer events.Stop()
	// The Secret may have gone, or a right have come, while nothing watched.
	w.notify(ref)
	for range events.ResultChan() {
		w.notify(ref)
	}
	return nil
}

func (w *Watcher) notify(ref v1alpha1.SecretReference) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if watch := w.watches[ref]; watch != nil {
		for f := range watch.followers {
			f.queue.Add(f.key)
		}
	}
}
