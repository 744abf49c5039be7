package installation

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/listers"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/cluster"
	"clustersteward.io/operator/pkg/installer/internal/helm"
)

const (
	// readTimeout bounds the gathering of inputs, of which a download is the longest part.
	readTimeout = 7 * time.Minute
	// progressInterval spaces out the writes of progress, so that many small components do not cost two each.
	progressInterval = 500 * time.Millisecond
	editPoll         = 200 * time.Millisecond
)

// errStopped ends work that an edit, a deletion or the end of the process has overtaken. It is not a failure.
var errStopped = errors.New("stopped")

// pass is one go at an action.
type pass struct {
	*controller
	// installation is defaulted, and as it was when the pass began.
	installation *v1alpha1.Installation
	report       *report
	enqueue      func()
	// client is set by connect.
	client *cluster.Client
}

// run does the work of an action, which reports whether it is complete, and records how that ended.
func (p *pass) run(ctx context.Context, action v1alpha1.Action, work func(context.Context) bool) (time.Duration, error) {
	labelled := requested(p.installation) == action
	p.report.begin(action, labelled)
	if err := p.report.flush(ctx); err != nil {
		return 0, err
	}

	var progress sync.WaitGroup
	done := make(chan struct{})
	progress.Go(func() {
		wait.Until(func() {
			if err := p.report.flush(ctx); err != nil {
				klog.FromContext(ctx).V(2).Info("Could not record progress", "err", err)
			}
		}, progressInterval, done)
	})
	complete := work(ctx)
	close(done)
	progress.Wait()

	again, stalled, failed := p.report.outlook()
	switch {
	case ctx.Err() != nil:
		return 0, nil
	case !complete && (!failed || p.edited() != nil):
		// An edit stopped the pass, and the next one says how things stand.
		return time.Second, p.report.flush(ctx)
	case labelled && (complete || stalled):
		// The test fails if the label has changed meanwhile, which is a new request.
		const label = "/metadata/labels/" + v1alpha1.ActionLabel
		if err := p.patch(ctx, p.installation, "", operation{"test", label, action}, operation{Op: "remove", Path: label}); err != nil && !apierrors.IsInvalid(err) {
			return 0, errors.Join(err, p.report.flush(ctx))
		}
	}
	if complete {
		p.report.succeed()
	} else {
		p.report.fail(stalled)
	}
	if err := p.report.flush(ctx); err != nil {
		return 0, err
	}

	switch interval := p.installation.Spec.Interval.Duration; {
	case requested(p.installation) == v1alpha1.ActionUninstall && action == v1alpha1.ActionInstall,
		p.installation.DeletionTimestamp != nil && (complete || p.installation.Spec.DeletionPolicy == v1alpha1.DeletionOrphan):
		p.enqueue()
	case again == 0 || again > interval:
		again = interval
	}
	return again, nil
}

// connect takes on the Installation's identity.
func (p *pass) connect(ctx context.Context) bool {
	err := p.bounded(ctx, nil, requestTimeout, func(ctx context.Context) (err error) {
		p.client, err = cluster.As(ctx, p.Config, p.installation.Namespace, p.installation.Spec.ServiceAccountName)
		return err
	})
	p.report.blocked(whole, reasonUnreachable, err)
	return err == nil
}

func (p *pass) release(component v1alpha1.Component) helm.Release {
	return helm.Release{Client: p.client, Namespace: component.Namespace, Name: component.Release}
}

// edited returns the Installation as it is now, if its spec has changed or it has been deleted since the pass began.
func (p *pass) edited() *v1alpha1.Installation {
	latest, err := listers.NewNamespaced(p.Installations, p.installation.Namespace).Get(p.installation.Name)
	if err != nil || latest.UID != p.installation.UID {
		gone := p.installation.DeepCopy()
		gone.DeletionTimestamp, gone.Finalizers = &gone.CreationTimestamp, nil
		return gone
	}
	if latest.Generation <= p.installation.Generation {
		return nil
	}
	return latest.Defaulted()
}

// bounded runs do under a deadline that the liveness probe watches, and stops it when an edit makes it obsolete.
func (p *pass) bounded(ctx context.Context, component *v1alpha1.Component, timeout time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer cancel()
	watching.Go(func() {
		wait.UntilWithContext(ctx, func(context.Context) {
			if latest := p.edited(); latest != nil && obsoletes(p.installation, latest, component) {
				cancel()
			}
		}, editPoll)
	})
	err := p.Watchdog.Run(ctx, name, timeout, do)
	if err != nil && ctx.Err() != nil {
		return errStopped
	}
	return err
}

// actionTimeout bounds a whole Helm action, which waits for CRDs, hooks before, readiness and hooks after.
func actionTimeout(eachWait time.Duration) time.Duration { return 4*eachWait + time.Minute }
