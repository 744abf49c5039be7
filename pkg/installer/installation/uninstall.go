package installation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/order"
	"clustersteward.io/operator/pkg/installer/status"
	"clustersteward.io/operator/pkg/text"
)

// uninstall returns the result for the Installation overall, which is Continue if a component is not gone.
// It needs no chart, so it works when the package is long gone.
func (p *pass) uninstall(ctx context.Context) status.Result {
	if _, due := p.status.Retry(status.Overall, p.uninstallInputs()); !due {
		return status.Result{Outcome: status.BackingOff}
	}
	if err := desired.ValidateCleanup(p.installation.Spec.Cleanup); err != nil {
		return blocked(status.ReasonInvalidSpec, err)
	}
	client, err := p.connect(ctx)
	if err != nil {
		return blocked(status.ReasonUnreachable, err)
	}
	var ours []*component
	for _, i := range slices.Backward(sequence(p.installation.Spec.Components)) {
		c := p.component(i, client)
		if helm.ValidateName(c.spec.Release) != nil {
			p.status.Uninstalled(i, "")
			continue
		}
		switch history, err := c.release.History(ctx); {
		case err != nil:
			p.status.Record(i, blocked(status.ReasonUnreachable, err))
			return status.Result{Outcome: status.Continue}
		case history.Last == nil:
			p.status.Uninstalled(i, "")
		case history.Last.Owner != desired.Owner(p.installation) || desired.InOtherNamespace(history, c.spec):
			p.status.Uninstalled(i, "The release was left alone, since this Installation did not make it.")
		case !slices.ContainsFunc(ours, func(other *component) bool { return other.release == c.release }):
			ours = append(ours, c)
		}
	}
	// Without a release of ours, whatever the rules select is not ours to delete.
	if len(ours) > 0 {
		if err := p.cleanUp(ctx, client); err != nil {
			return p.uninstallResult(err)
		}
	}
	// An unlisted release can need the listed ones, which cannot need it.
	if err := p.settleUnlisted(ctx, client, true, true); err != nil {
		return p.uninstallResult(err)
	}
	for _, c := range ours {
		if p.guard.edited() != nil {
			return status.Result{Outcome: status.Stopped}
		}
		p.status.Working(c.index, v1alpha1.ComponentUninstalling)
		kept, note, err := c.remove(ctx)
		if err != nil {
			p.status.Record(c.index, p.uninstallResult(err))
			return status.Result{Outcome: status.Continue}
		}
		p.status.Uninstalled(c.index, note, kept...)
	}
	return status.Result{Outcome: status.Done}
}

// uninstallInputs makes any edit of the spec start the count of failures again.
func (p *pass) uninstallInputs() string { return strconv.FormatInt(p.installation.Generation, 10) }

func (p *pass) uninstallResult(err error) status.Result {
	if errors.Is(err, errStopped) || errors.As(err, &historyError{}) || isCircumstance(err) {
		return blocked(status.ReasonUnreachable, err)
	}
	return failed(status.ReasonUninstallFailed, err, p.uninstallInputs())
}

// sequence falls back on the list, so that a mistake in dependsOn cannot hold up a deletion.
func sequence(components []v1alpha1.Component) []int {
	if graph, err := order.New(components); err == nil {
		return graph.Sequence
	}
	list := make([]int, len(components))
	for i := range list {
		list[i] = i
	}
	return list
}

func (p *pass) cleanUp(ctx context.Context, client *cluster.Client) error {
	timeout := p.installation.Spec.Timeout.Duration
	for _, rule := range p.installation.Spec.Cleanup {
		p.status.Cleaning(rule.Kind)
		var objects []cluster.Object
		if err := p.guard.run(ctx, nil, actionTimeout(timeout), func(ctx context.Context) (err error) {
			if objects, err = client.Select(ctx, rule); err != nil {
				return err
			}
			return cluster.Delete(ctx, objects, timeout)
		}); err != nil {
			return fmt.Errorf("clean up %s: %w", rule.Kind, err)
		}
		if len(objects) > 0 {
			p.status.Event(corev1.EventTypeNormal, status.EventCleanedUp, fmt.Sprintf("Objects of kind %s deleted: %d", rule.Kind, len(objects)))
		}
	}
	return nil
}

// remove returns the names of what stays, and a note on them.
// It reads the history again, so that the manifests of all releases are not in memory at once.
func (c *component) remove(ctx context.Context) (kept []string, note string, err error) {
	defer func() { c.history = helm.History{} }()
	if c.history, err = c.release.History(ctx); err != nil {
		return nil, "", historyError{err}
	}
	if c.history.Last != nil {
		if kept, err = c.uninstall(ctx); err != nil {
			return nil, "", err
		}
	}
	if len(kept) > 0 {
		note = "Left in the cluster: " + text.List(kept, 5)
	}
	c.event(corev1.EventTypeNormal, status.EventUninstalled, "uninstalled. %s", note)
	return kept, note, nil
}
