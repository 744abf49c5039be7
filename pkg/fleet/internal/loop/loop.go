// Package loop builds the fleet module's factory controllers, which feeds drive in place of informers.
package loop

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/internal/process"
)

const (
	syncTimeout = 2 * time.Minute
	// Unlike factory's own retries, these never grow so far apart that a repair goes unnoticed for long.
	firstRetry = 100 * time.Millisecond
	lastRetry  = 15 * time.Second
)

// Builder holds what all controllers of the process share.
type Builder struct {
	Recorder events.Recorder
	Watchdog *process.Watchdog
}

// Loop is a controller and its queue.
type Loop struct {
	factory.Controller
	syncCtx factory.SyncContext
}

// New returns a controller that calls sync for each key, and again with backoff while that fails.
func (b Builder) New(name string, sync func(ctx context.Context, key string) error) *Loop {
	l := &Loop{syncCtx: factory.NewSyncContext(name, b.Recorder)}
	retries := workqueue.NewTypedItemExponentialFailureRateLimiter[string](firstRetry, lastRetry)
	l.Controller = factory.New().WithSyncContext(l.syncCtx).
		WithSync(b.Watchdog.Guard(name, syncTimeout, func(ctx context.Context, syncCtx factory.SyncContext) error {
			key := syncCtx.QueueKey()
			err := sync(ctx, key)
			if err == nil {
				retries.Forget(key)
				return nil
			}
			// The first failure is news. Lost races and repeats are not.
			verbosity := 0
			if retries.NumRequeues(key) > 0 || apierrors.IsConflict(err) || errors.Is(err, context.Canceled) {
				verbosity = 4
			}
			klog.FromContext(ctx).V(verbosity).Info("Will retry", "controller", name, "key", key, "err", err)
			l.AddAfter(key, retries.When(key))
			return nil
		})).ToController(name, b.Recorder)
	return l
}

// Add queues a key.
func (l *Loop) Add(key string) { l.syncCtx.Queue().Add(key) }

// AddAfter queues a key later, unless it is due sooner.
func (l *Loop) AddAfter(key string, wait time.Duration) { l.syncCtx.Queue().AddAfter(key, wait) }

// Kick queues the one key of a controller that has no others.
func (l *Loop) Kick() { l.Add(factory.DefaultQueueKey) }
