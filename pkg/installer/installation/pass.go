package installation

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/monitor"
	"clustersteward.io/operator/pkg/installer/order"
	"clustersteward.io/operator/pkg/installer/status"
)

// maxParallel is how many components of one Installation are worked on at once.
const maxParallel = 8

// pass is one go at installing or uninstalling an Installation.
type pass struct {
	// installation is defaulted, and as it was when the pass began.
	installation *v1alpha1.Installation
	status       *status.Builder
	saveStatus   func(context.Context) error
	watchValues  func() error
	guard        guard

	config        *rest.Config
	sources       desired.Sources
	installations *kit.Cache[*v1alpha1.Installation]
	releases      *kit.Cache[*releasev1alpha1.Release]
	monitor       *monitor.Monitor
	metrics       *Metrics
	clock         clock.PassiveClock
}

// run reports whether the action is complete.
func (p *pass) run(ctx context.Context, action v1alpha1.Action) bool {
	do := p.install
	if action == v1alpha1.ActionUninstall {
		do = p.uninstall
	}
	result := do(ctx)
	p.status.Record(status.Overall, result)
	return result.Outcome == status.Done
}

// install returns the result for the Installation overall. That is Continue if a component is not done.
func (p *pass) install(ctx context.Context) status.Result {
	p.status.Reading(status.DescriptionSources)
	graph, err := desired.Validate(p.installation)
	if err == nil {
		err = desired.CheckCycle(p.installation, p.find)
	}
	if err != nil {
		return blocked(status.ReasonInvalidSpec, err)
	}
	client, err := p.connect(ctx)
	if err != nil {
		return blocked(status.ReasonUnreachable, err)
	}
	if err := p.watchValues(); err != nil {
		klog.FromContext(ctx).Error(err, "Could not watch values; changes are found at the interval")
	}
	// After a restart, the health of what runs must not wait for a download.
	first := !p.monitor.Summary(p.installation).Known
	if first && p.installation.Status.State != "" {
		p.watchAll(ctx, client)
	}

	reached := make([]bool, len(p.installation.Spec.Components))
	result := p.convergeAll(ctx, graph, client, reached)
	for i := range reached {
		if c := p.component(i, client); !reached[i] && p.guard.edited() == nil && c.readStored(ctx) {
			c.observe(ctx)
		}
	}
	if p.guard.edited() == nil || result.Outcome == status.Done {
		p.monitor.Settle(p.installation)
	}
	// What replaces a release must be installed before that goes.
	if err := p.settleUnlisted(ctx, client, first || requested(p.installation) != "", result.Outcome == status.Done); err != nil {
		return blocked(status.ReasonUninstallFailed, err)
	}
	return result
}

// convergeAll fetches the package and works on the components in their order. It notes which of them it has come to.
func (p *pass) convergeAll(ctx context.Context, graph *order.Graph, client *cluster.Client, reached []bool) status.Result {
	around := desired.Surroundings{
		Reader: client, Release: p.verifiedRelease,
		Installations: func() ([]*v1alpha1.Installation, error) { return p.installations.List(), nil },
	}
	notBefore := p.clock.Now()
	if requested(p.installation) == "" && p.installation.Generation == p.installation.Status.ObservedGeneration {
		notBefore = notBefore.Add(-p.installation.Spec.Interval.Duration)
	}
	var inputs *desired.Inputs
	if err := p.guard.run(ctx, nil, readTimeout, func(ctx context.Context) (err error) {
		inputs, err = p.sources.Open(ctx, p.installation, around, notBefore)
		return err
	}); err != nil {
		return blocked(status.ReasonSourceUnavailable, err)
	}
	defer inputs.Close()

	p.status.Reading(status.DescriptionVerify)
	if !graph.Run(maxParallel, func(i int) bool {
		reached[i] = p.guard.edited() == nil
		return reached[i] && p.converge(ctx, p.component(i, client), inputs)
	}) {
		return status.Result{Outcome: status.Continue}
	}
	p.status.InstalledFrom(inputs.Version, inputs.URL, inputs.Digest, inputs.ReleaseName)
	return status.Result{Outcome: status.Done}
}

// converge takes steps on a component until it is done or can go no further, and reports whether it is done.
func (p *pass) converge(ctx context.Context, c *component, inputs *desired.Inputs) bool {
	result := c.read(ctx, inputs, desired.Awaited(p.installation, p.find))
	defer c.want.Close()
	for read := result.Outcome == status.Continue; ; {
		p.status.Record(c.index, result)
		switch result.Outcome {
		case status.Continue:
		case status.Failed:
			// The count is stored before the failure is undone, so that a crash cannot lose it.
			if err := p.saveStatus(ctx); err != nil {
				klog.FromContext(ctx).Error(err, "Could not record a failure")
			}
		case status.Stopped:
			return false
		default:
			if read {
				c.observe(ctx)
			}
			return result.Outcome == status.Done
		}
		result = c.step(ctx, p.installations.List())
	}
}

// connect takes on the Installation's identity.
func (p *pass) connect(ctx context.Context) (client *cluster.Client, err error) {
	err = p.guard.run(ctx, nil, requestTimeout, func(ctx context.Context) (err error) {
		client, err = cluster.As(ctx, p.config, p.installation.Namespace, p.installation.Spec.ServiceAccountName)
		return err
	})
	return client, err
}

func (p *pass) component(i int, client *cluster.Client) *component {
	c := p.componentFor(p.installation.Spec.Components[i], client)
	c.index = i
	return c
}

// componentFor returns a component that has no entry in the status.
func (p *pass) componentFor(spec v1alpha1.Component, client *cluster.Client) *component {
	return &component{
		installation: p.installation, index: status.Overall, spec: spec,
		release: helm.ReleaseOf(spec, client, p.sources.Budget),
		status:  p.status, guard: p.guard, monitor: p.monitor, metrics: p.metrics, clock: p.clock,
	}
}

func (p *pass) find(namespace, name string) *v1alpha1.Installation {
	installation, _ := p.installations.Get(namespace, name)
	return installation
}

func (p *pass) verifiedRelease(name string) (*releasev1alpha1.Release, error) {
	release, found := p.releases.Get(p.installation.Namespace, name)
	if !found {
		return nil, fmt.Errorf("releaseRef names Release %s/%s, which does not exist", p.installation.Namespace, name)
	}
	switch ready := meta.FindStatusCondition(release.Status.Conditions, releasev1alpha1.ConditionReady); {
	case ready == nil || ready.ObservedGeneration != release.Generation:
		// That is no failure: the Installation is queued again when the Release has been verified.
		return nil, errStopped
	case ready.Status != metav1.ConditionTrue:
		return nil, fmt.Errorf("the Release %s is not ready: %s", name, ready.Message)
	}
	return release, nil
}
