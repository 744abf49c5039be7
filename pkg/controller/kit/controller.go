package kit

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/controller/backoff"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/process"
)

const (
	defaultTimeout = 2 * time.Minute
	// NoTimeout is for a sync that gives each of its steps a deadline through the watchdog itself.
	NoTimeout time.Duration = -1

	// factory's own retries grow to 1000 s, so that a repair would go unnoticed for long.
	firstRetry = 100 * time.Millisecond
	lastRetry  = 15 * time.Second
)

// retryWait is the one schedule for failed syncs, lists and watches.
func retryWait(failures int) time.Duration {
	return backoff.Policy{First: firstRetry, Max: lastRetry}.After(failures)
}

// Sync handles one key. It is called again, with backoff, for as long as it returns an error.
type Sync func(ctx context.Context, key string) error

// Builder holds what all controllers of a process share.
type Builder struct {
	Recorder events.Recorder
	Watchdog *process.Watchdog
	// Clock, if set, times AddAfter. Retries always go by the wall clock.
	Clock clock.WithTicker
}

// Need is a Cache of any type.
type Need interface {
	Listed() bool
	Run(context.Context)
}

// ControllerOptions are all optional.
type ControllerOptions struct {
	// Timeout is the deadline of each sync. The default is two minutes.
	Timeout time.Duration
	// Needs hold back the first sync until each has been listed, however long that takes.
	Needs []Need
	// Owns are caches that no other controller reads. They run for as long as this one does.
	Owns []Need
	// Informers are those that library-go itself needs, such as the operator client's. Their events Kick the controller.
	// One that does not sync within ten minutes ends the process.
	Informers []factory.Informer
	// Resync is the time between two Kicks on a timer. The first is at the start.
	Resync time.Duration
}

// Controller is a factory controller and its queue. Keys may be added before it runs.
type Controller struct {
	factory.Controller
	queue, timers workqueue.TypedDelayingInterface[any]
	needs, owns   []Need

	mu      sync.Mutex
	failing map[string]failure
}

// failure is how a key's last syncs have failed.
type failure struct {
	count   int
	message string
}

// New returns a controller that calls sync for each key that is added.
func (b Builder) New(name string, sync Sync, options ControllerOptions) *Controller {
	syncCtx := factory.NewSyncContext(name, b.Recorder)
	c := &Controller{queue: syncCtx.Queue(), timers: syncCtx.Queue(), needs: options.Needs, owns: options.Owns, failing: map[string]failure{}}
	if b.Clock != nil {
		c.timers = workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[any]{Clock: b.Clock, Queue: c.queue})
	}
	guarded := sync
	if options.Timeout != NoTimeout {
		guarded = func(ctx context.Context, key string) error {
			return b.Watchdog.Run(ctx, name, cmp.Or(options.Timeout, defaultTimeout), func(ctx context.Context) error { return sync(ctx, key) })
		}
	}
	c.Controller = factory.New().WithSyncContext(syncCtx).WithInformers(options.Informers...).ResyncEvery(options.Resync).
		WithSync(func(ctx context.Context, syncCtx factory.SyncContext) error {
			c.retry(ctx, syncCtx.QueueKey(), guarded(ctx, syncCtx.QueueKey()))
			return nil
		}).ToController(name, b.Recorder)
	return c
}

// Run syncs keys until ctx ends.
func (c *Controller) Run(ctx context.Context, workers int) {
	defer c.timers.ShutDown()
	group := NewGroup(ctx)
	defer group.Close()
	for _, owned := range c.owns {
		group.Start(owned.Run)
	}
	if wait.PollUntilContextCancel(ctx, firstRetry, true, func(context.Context) (bool, error) {
		return !slices.ContainsFunc(c.needs, func(need Need) bool { return !need.Listed() }), nil
	}) == nil {
		c.Controller.Run(ctx, workers)
	}
}

// retry queues a key again if its sync failed. It logs an error once, and lost races only at a high level.
func (c *Controller) retry(ctx context.Context, key string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		delete(c.failing, key)
		return
	}
	last := c.failing[key]
	c.failing[key] = failure{count: last.count + 1, message: err.Error()}
	if last.message == err.Error() || !Failed(err) || apierrors.IsConflict(err) || errors.Is(err, context.Canceled) {
		klog.FromContext(ctx).V(4).Info("Will retry", "controller", c.Name(), "key", key, "err", err)
	} else {
		klog.FromContext(ctx).Error(err, "Will retry", "controller", c.Name(), "key", key)
	}
	c.queue.AddAfter(key, retryWait(last.count+1))
}

// Add queues a key.
func (c *Controller) Add(key string) { c.queue.Add(key) }

// AddAfter queues a key later, unless it is due sooner.
func (c *Controller) AddAfter(key string, wait time.Duration) { c.timers.AddAfter(key, wait) }

// Kick queues factory.DefaultQueueKey, the one key of a controller that has no others.
func (c *Controller) Kick() { c.Add(factory.DefaultQueueKey) }

// QueueChanges queues each object of a cache now and whenever it changes. Its key is "namespace/name", or "name" alone.
func QueueChanges[T interface {
	crclient.Object
	comparable
}](controller *Controller, objects *Cache[T]) {
	queue := func(before, after T) { controller.Add(cache.MetaObjectToName(cmp.Or(after, before)).String()) }
	objects.OnChange(queue)
	for _, object := range objects.List() {
		queue(object, object)
	}
}
