// Package trigger decides when an object is synced: when it changes, when a Secret that it follows does, and on a timer.
package trigger

import (
	"context"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

// syncTimeout leaves room for two remote calls and a queue of large keys to make.
const syncTimeout = 5 * time.Minute

// Factory builds the module's controllers.
type Factory struct {
	Watcher  *Watcher
	Clock    clock.WithTicker
	Watchdog *process.Watchdog
	Recorder events.Recorder
	// Resync is the longest that an object with a timer goes without a sync. It also bounds the harm of a clock that jumps.
	Resync time.Duration
}

// Follow makes any change to the given Secrets, and to no others, sync the object again. Call it before reading them.
type Follow func(...v1alpha1.SecretReference)

// Sync handles one object, and returns when it wants to again; the zero time is never.
type Sync func(ctx context.Context, name string, follow Follow) (next time.Time, err error)

// Controller returns a controller that syncs each object of an informer, once others have filled their caches too.
func (f Factory) Controller(name string, sync Sync, informer factory.Informer, others ...factory.Informer) factory.Controller {
	syncContext := factory.NewSyncContext(name, f.Recorder)
	queue := syncContext.Queue()
	// library-go's queue has timers too, but only on the wall clock.
	timers := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[any]{Clock: f.Clock, Queue: queue})

	return factory.New().
		WithSyncContext(syncContext).
		WithInformersQueueKeysFunc(crclient.QueueKeys, informer).
		WithBareInformers(others...).
		WithSync(f.Watchdog.Guard(name, syncTimeout, func(ctx context.Context, syncCtx factory.SyncContext) error {
			key := syncCtx.QueueKey()
			next, err := sync(ctx, key, func(refs ...v1alpha1.SecretReference) { f.Watcher.follow(follower{queue: queue, key: key}, refs) })
			if err == nil && !next.IsZero() {
				timers.AddAfter(key, min(next.Sub(f.Clock.Now()), f.Resync))
			}
			return err
		})).
		WithPostStartHooks(func(ctx context.Context, _ factory.SyncContext) error {
			<-ctx.Done()
			timers.ShutDown()
			return nil
		}).
		ToController(name, f.Recorder)
}
