package installation

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/drift"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/status"
)

// The steps in this file need only what Helm has stored, so they also run while a chart cannot be fetched.

// readStored reads the history of a component that the pass has not come to, and reports whether it could.
func (c *component) readStored(ctx context.Context) bool {
	var err error
	if c.status.Component(c.index).Revision > 0 {
		c.history, err = c.release.History(ctx)
	}
	if err != nil {
		c.monitor.Unchecked(c.installation, c.release, err)
	}
	return err == nil
}

// watch has the monitor follow the release, and returns the cluster.ID of what is down.
func (c *component) watch(ctx context.Context, hide hider) sets.Set[string] {
	last := c.history.Last
	if last == nil || last.Phase == helm.Gone || desired.InOtherNamespace(c.history, c.spec) {
		c.monitor.Absent(c.installation, c.release)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, driftTimeout)
	defer cancel()
	return c.monitor.Track(ctx, c.installation, c.release, last, desired.Options(c.installation, c.spec).Rules, hide.text)
}

// observe records the release's health, what was kept of it and its drift. It repairs what the policy or the label asks for.
func (c *component) observe(ctx context.Context) {
	hide, last := c.hider(ctx, c.history), c.history.Last
	down := c.watch(ctx, hide)
	if last == nil || last.Owner != desired.Owner(c.installation) || desired.InOtherNamespace(c.history, c.spec) {
		return
	}
	if err := c.guard.run(ctx, &c.spec, driftTimeout, func(ctx context.Context) error {
		left, err := c.release.Kept(ctx, last, nil)
		if err == nil {
			c.status.Kept(c.index, hide.each(helm.Names(left.Kept)))
		}
		return err
	}); err != nil {
		klog.FromContext(ctx).V(2).Info("Could not look for kept objects", "release", c.spec.Release, "err", hide.error(err))
	}
	switch {
	case last.Phase != helm.Deployed || !last.Ours && !last.Rollback:
	case c.attempted:
		c.status.Drifted(c.index, "", nil)
	case c.checkDrift(ctx, down, hide):
		c.watch(ctx, hide)
	}
}

// checkDrift reports whether it has changed anything.
func (c *component) checkDrift(ctx context.Context, down sets.Set[string], hide hider) bool {
	policy := c.installation.Spec.Drift
	var repair drift.Repair
	if requested(c.installation) == v1alpha1.ActionInstall {
		repair = drift.Repair{Missing: true, Down: down}
	} else if policy.Mode == v1alpha1.DriftModeIgnore {
		c.status.Drifted(c.index, "", nil)
		return false
	}
	var found drift.Result
	err := c.guard.run(ctx, &c.spec, driftTimeout, func(ctx context.Context) (err error) {
		found, err = drift.Check(ctx, c.release, c.history.Last, policy, repair)
		return err
	})
	if len(found.Corrected) > 0 {
		c.event(corev1.EventTypeNormal, status.EventDriftCorrected, "%s", hide.list(found.Corrected))
	}
	if policy.Mode == v1alpha1.DriftModeIgnore {
		found.Drifted = nil
	}
	if !errors.Is(err, errStopped) {
		c.status.Drifted(c.index, hide.list(found.Drifted), hide.error(err))
	}
	return len(found.Corrected) > 0
}

// watchAll starts the monitor on every release, and changes nothing.
func (p *pass) watchAll(ctx context.Context, client *cluster.Client) {
	for i := range p.installation.Spec.Components {
		if c := p.component(i, client); c.readStored(ctx) {
			c.watch(ctx, c.hider(ctx, c.history))
		}
	}
	p.monitor.Settle(p.installation)
}
