// Package detector runs the checks in the cluster, and publishes what they find.
package detector

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/report"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/operator/operatorclient"
)

const (
	controllerName = "ProblemDetector"
	// syncTimeout is above the longest spec.detector.timeout.
	syncTimeout = 12 * time.Minute
	// watchWait is below the minute after which many proxies drop an idle request.
	watchWait = 50 * time.Second
	// A change waits for settle, so that its companions arrive, and for spacing since the last sync began.
	settle  = 100 * time.Millisecond
	spacing = time.Second
)

type controller struct {
	factory.Controller
	operator  *operatorclient.Client
	informers *collect.Informers
	collector *collect.Collector
	store     *store
	announcer announcer
	meters    *meters
	clock     clock.PassiveClock

	// lastSync, in Unix nanoseconds, is the only state that other goroutines read.
	lastSync atomic.Int64
	schedule schedule
	// findings are those of the last sync, before any were merged or left out. They are nil until it is known what was last reported.
	findings []check.Finding
}

// NewController returns the detector for the cluster that config reaches. It runs its own informers, but for the operator's.
func NewController(config *rest.Config, operator *operatorclient.Client, watchdog *process.Watchdog,
	clock clock.PassiveClock, recorder events.Recorder) (factory.Controller, error) {
	syncCtx := factory.NewSyncContext(controllerName, recorder)
	c := &controller{operator: operator, clock: clock, announcer: announcer{recorder: recorder.WithComponentSuffix("detector")}, meters: newMeters(clock.Now())}
	changed := func() {
		syncCtx.Queue().AddAfter(factory.DefaultQueueKey, max(settle, spacing-clock.Since(time.Unix(0, c.lastSync.Load()))))
	}
	var err error
	if c.informers, err = collect.NewInformers(config, changed); err != nil {
		return nil, err
	}
	if c.store, err = newStore(config); err != nil {
		return nil, err
	}
	c.collector = collect.New(collect.Options{Clock: clock, Changed: changed, WatchWait: watchWait})
	legacyregistry.CustomMustRegister(c.meters)
	c.Controller = factory.New().
		WithSyncContext(syncCtx).
		WithSync(watchdog.Guard(controllerName, syncTimeout, c.sync)).
		WithInformers(operator.Informer(), c.store.informer).
		ToController(controllerName, recorder)
	return c, nil
}

// Run logs out of every vCenter before it returns.
func (c *controller) Run(ctx context.Context, _ int) {
	var running sync.WaitGroup
	running.Go(func() { c.informers.Run(ctx) })
	running.Go(func() { c.store.informer.RunWithContext(ctx) })
	c.Controller.Run(ctx, 1)
	c.collector.Close(ctx)
	running.Wait()
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	c.lastSync.Store(c.clock.Now().UnixNano())
	steward, err := c.operator.Steward()
	if err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	if err != nil {
		c.stop(ctx)
		return nil
	}

	status, err := c.reconcile(ctx, syncCtx, steward)
	switch {
	case errors.Is(err, collect.ErrNotSynced), errors.Is(ctx.Err(), context.Canceled):
		return nil
	case apierrors.IsConflict(err):
		return factory.SyntheticRequeueError
	case err != nil:
		status.failure = err
	}
	status.watches = c.collector.Watches()
	applied := c.operator.ApplyOperatorStatus(ctx, factory.ControllerFieldManager(controllerName, "status"),
		applyoperatorv1.OperatorStatus().WithConditions(status.conditions()...))
	if errors.Is(err, collect.ErrNoInfrastructure) {
		// Its informer tells when there is one.
		return applied
	}
	return errors.Join(err, applied)
}

func (c *controller) reconcile(ctx context.Context, syncCtx factory.SyncContext, steward *v1alpha1.Steward) (status, error) {
	switch steward.Spec.ManagementState {
	case operatorv1.Unmanaged:
		c.stop(ctx)
		return status{idleReason: "Unmanaged", idleMessage: "The detector is paused, because the Steward is Unmanaged"}, nil
	case operatorv1.Removed:
		return c.idle(ctx, "Removed", "The detector is turned off, because the Steward is Removed")
	}
	spec := steward.Spec.Detector
	objects, err := c.informers.Objects()
	if err != nil {
		return status{spec: spec, report: c.store.last()}, err
	}
	in := collect.FromObjects(objects, c.clock.Now())
	if in.Cluster.Platform != snapshot.PlatformVSphere {
		return c.idle(ctx, "NotVSphere", "There is nothing to check on platform "+in.Cluster.Platform)
	}
	stored, err := c.store.get(ctx)
	if err != nil {
		return status{spec: spec, report: c.store.last()}, err
	}
	if c.findings == nil {
		c.resume(stored.Status)
	}

	began := c.clock.Now()
	round := c.schedule.next(in, steward, began)
	s := c.collector.Collect(ctx, in, round)
	if ctx.Err() != nil {
		// What an interrupted round saw is not vCenter's fault.
		c.schedule = schedule{}
		return status{spec: spec, report: c.store.last()}, ctx.Err()
	}
	results := check.Run(s, check.All(), spec.Thresholds)
	report.Carry(s, results, c.findings)
	report.Silence(results, spec.Silences, c.clock.Now())
	c.findings = findingsOf(results)
	whole := report.Build(s, results)
	capped := report.Cap(whole)

	syncCtx.Queue().AddAfter(factory.DefaultQueueKey, c.schedule.wait(in, spec, c.collector.RetryAt(), c.clock.Now()))
	c.meters.publish(reading{
		snapshot: s, results: results, whole: whole, listed: capped.Findings, watches: c.collector.Watches(),
		full: round.Full, took: c.clock.Since(began), due: c.schedule.due(spec),
		alerts: spec.Alerts != v1alpha1.Disabled && !in.DriverRemoved, compatible: spec.Compatibility == v1alpha1.Enabled,
	})
	c.announcer.announce(whole, in.DriverRemoved, spec.Compatibility == v1alpha1.Enabled)
	return status{spec: spec, report: &capped}, c.store.put(ctx, stored, capped)
}

// resume takes up what an earlier process reported, so that a restart neither repeats nor forgets a finding.
func (c *controller) resume(stored v1alpha1.Report) {
	c.findings = []check.Finding{}
	for _, f := range stored.Findings {
		finding := check.Finding{Finding: f}
		if f.Object.Kind == "Node" {
			finding.Nodes = []string{f.Object.Name}
		}
		c.findings = append(c.findings, finding)
	}
	c.announcer.told = stored
}

func findingsOf(results []check.Result) []check.Finding {
	findings := []check.Finding{}
	for _, result := range results {
		findings = append(findings, result.Findings...)
	}
	return findings
}

// stop logs out and withdraws the metrics.
func (c *controller) stop(ctx context.Context) {
	c.collector.Close(ctx)
	c.meters.withdraw()
	c.schedule, c.findings = schedule{}, nil
}

// idle also empties the report, whose findings would otherwise look current.
func (c *controller) idle(ctx context.Context, reason, message string) (status, error) {
	c.stop(ctx)
	return status{idleReason: reason, idleMessage: message}, c.store.clear(ctx)
}
