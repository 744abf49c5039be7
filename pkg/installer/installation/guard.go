package installation

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/process"
)

const (
	// readTimeout bounds the gathering of inputs. Its longest parts are two downloads: an index and a chart.
	readTimeout  = 12 * time.Minute
	driftTimeout = 5 * time.Minute
	editPoll     = 200 * time.Millisecond
)

// actionTimeout bounds a whole Helm action, which waits for CRDs, hooks before, readiness and hooks after.
func actionTimeout(eachWait time.Duration) time.Duration { return 4*eachWait + time.Minute }

// errStopped ends a step that an edit, a deletion or the end of the process has overtaken.
var errStopped = errors.New("stopped")

// guard gives the steps of a pass their deadlines, and stops those that an edit makes obsolete.
type guard struct {
	// installation is defaulted, and as it was when the pass began.
	installation  *v1alpha1.Installation
	installations *kit.Cache[*v1alpha1.Installation]
	watchdog      *process.Watchdog
}

// edited returns the Installation as it is now, if its spec has changed or it has been deleted since the pass began.
func (g guard) edited() *v1alpha1.Installation {
	latest, found := g.installations.Get(g.installation.Namespace, g.installation.Name)
	if !found || latest.UID != g.installation.UID {
		gone := g.installation.DeepCopy()
		gone.DeletionTimestamp, gone.Finalizers = &gone.CreationTimestamp, nil
		return gone
	}
	if latest.Generation <= g.installation.Generation {
		return nil
	}
	return latest.Defaulted()
}

// run runs a step on a component, or with nil on the package, under a deadline that the liveness probe watches.
func (g guard) run(ctx context.Context, component *v1alpha1.Component, timeout time.Duration, step func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer cancel()
	watching.Go(func() {
		wait.UntilWithContext(ctx, func(context.Context) {
			if latest := g.edited(); latest != nil && obsoletes(g.installation, latest, component) {
				cancel()
			}
		}, editPoll)
	})
	err := g.watchdog.Run(ctx, controllerName, timeout, step)
	if err != nil && ctx.Err() != nil {
		return errStopped
	}
	return err
}
