package process

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/config/clusterstatus"
	"github.com/openshift/library-go/pkg/config/leaderelection"
	"k8s.io/client-go/rest"
	k8sleaderelection "k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
)

// shutdownGrace is how long a start function has to return once its context has ended.
const shutdownGrace = 5 * time.Second

// electionFor completes the config file's leader election as controllercmd would.
func electionFor(ctx context.Context, cluster *rest.Config, file configv1.LeaderElection, namespace, name string) (k8sleaderelection.LeaderElectionConfig, error) {
	election := leaderelection.LeaderElectionDefaulting(file, namespace, name+"-lock")
	if file.LeaseDuration.Duration == 0 && file.RenewDeadline.Duration == 0 && file.RetryPeriod.Duration == 0 {
		ctx, cancel := context.WithTimeout(ctx, apiServerPatience)
		defer cancel()
		if infrastructure, err := clusterstatus.GetClusterInfraStatus(ctx, cluster); err != nil {
			klog.FromContext(ctx).Info("The control plane's topology is not readable; assuming that it is highly available", "err", err)
		} else if infrastructure.ControlPlaneTopology == configv1.SingleReplicaTopologyMode {
			election = leaderelection.LeaderElectionSNOConfig(election)
		}
	}
	// A connection that hangs must not outlast the Lease.
	cluster = rest.CopyConfig(cluster)
	cluster.Timeout = election.RenewDeadline.Duration
	return leaderelection.ToLeaderElectionWithLease(cluster, election, name, "")
}

// whileLeading runs work once the Lease is won, ends it when ctx ends or the Lease is lost, and only then releases the Lease.
// controllercmd's own election releases it and exits as soon as ctx ends, which leaves work no time to log out of anything.
func whileLeading(ctx context.Context, election k8sleaderelection.LeaderElectionConfig, work func(context.Context) error) error {
	won := make(chan context.Context, 1)
	election.Callbacks = k8sleaderelection.LeaderCallbacks{
		OnStartedLeading: func(term context.Context) { won <- term },
		OnStoppedLeading: func() {},
	}
	// client-go would try to release a lost Lease before it ends the term, so an API server that hangs would let work outlast the Lease.
	election.ReleaseOnCancel = false
	elector, err := k8sleaderelection.NewLeaderElector(election)
	if err != nil {
		return fmt.Errorf("set up leader election: %w", err)
	}
	electionCtx, resign := context.WithCancel(context.WithoutCancel(ctx))
	var electing sync.WaitGroup
	electing.Go(func() { elector.Run(electionCtx) })
	defer func() {
		resign()
		electing.Wait()
		if err := release(context.WithoutCancel(ctx), election.Lock); err != nil {
			klog.FromContext(ctx).Error(err, "The Lease was not released; a successor waits until it expires")
		}
	}()

	select {
	case <-ctx.Done():
		return nil
	case term := <-won:
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(term, func() {
			klog.FromContext(ctx).Info("Exiting because the Lease was lost")
			cancel()
		})()
		return work(ctx)
	}
}

// release frees the Lease if it is still ours.
func release(ctx context.Context, lock resourcelock.Interface) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownGrace)
	defer cancel()
	// The last renewal was interrupted, and may yet be stored.
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		record, _, err := lock.Get(ctx)
		if err != nil || record.HolderIdentity != lock.Identity() {
			return err
		}
		record.HolderIdentity, record.LeaseDurationSeconds = "", 1
		return lock.Update(ctx, *record)
	})
}

// withGrace runs work until ctx ends, and then waits for it no longer than shutdownGrace. The process exits next.
func withGrace(ctx context.Context, clock clock.Clock, work func(context.Context) error) error {
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-clock.After(shutdownGrace):
			klog.FromContext(ctx).Info("Exiting before every controller has stopped", "waited", shutdownGrace)
		}
	}
	switch {
	case ctx.Err() == nil && err == nil:
		return errors.New("the controllers stopped without being asked to")
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		return nil
	}
	return err
}
