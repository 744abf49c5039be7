package installation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/cluster"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/helm"
	"clustersteward.io/operator/pkg/installer/internal/order"
)

// uninstall needs no chart, so it works when the package is long gone.
func (p *pass) uninstall(ctx context.Context) bool {
	inputs := strconv.FormatInt(p.installation.Generation, 10)
	if p.report.hasFailed(whole, inputs) && !p.report.due(whole) || !p.connect(ctx) {
		return false
	}
	var ours []*work
	for _, i := range slices.Backward(sequence(p.installation.Spec.Components)) {
		w := p.work(i)
		if helm.ValidateName(w.component.Release) != nil {
			p.report.uninstalled(i, "")
			continue
		}
		var err error
		switch w.history, err = w.release.History(ctx); {
		case err != nil:
			w.blocked(reasonUnreachable, err)
			return false
		case w.history.Last == nil:
			p.report.uninstalled(i, "")
		case w.history.Last.Owner != desired.Owner(p.installation):
			p.report.uninstalled(i, "The release was left alone, since this Installation did not make it.")
		case !slices.ContainsFunc(ours, func(other *work) bool { return other.release == w.release }):
			ours = append(ours, w)
		}
	}
	// Without a release of ours, whatever the rules select is not ours to delete.
	if len(ours) > 0 && !p.cleanUp(ctx, inputs) {
		return false
	}
	for _, w := range ours {
		if p.edited() != nil || !w.remove(ctx, inputs) {
			return false
		}
	}
	return true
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

func (p *pass) cleanUp(ctx context.Context, inputs string) bool {
	timeout := p.installation.Spec.Timeout.Duration
	for _, rule := range p.installation.Spec.Cleanup {
		p.report.cleaning(rule.Kind)
		var objects []cluster.Object
		err := p.bounded(ctx, nil, actionTimeout(timeout), func(ctx context.Context) (err error) {
			if objects, err = p.client.Select(ctx, rule); err != nil {
				return err
			}
			return cluster.Delete(ctx, objects, timeout)
		})
		if err != nil {
			p.uninstallFailed(whole, inputs, fmt.Errorf("clean up %s: %w", rule.Kind, err))
			return false
		}
		if len(objects) > 0 {
			p.report.event(corev1.EventTypeNormal, eventCleanedUp, fmt.Sprintf("Objects of kind %s deleted: %d", rule.Kind, len(objects)))
		}
	}
	return true
}

func (w *work) remove(ctx context.Context, inputs string) bool {
	w.report.working(w.index, v1alpha1.ComponentUninstalling)
	var kept []string
	var left string
	settled, err := w.act(ctx, "uninstall", func(ctx context.Context) (err error) {
		kept, err = w.release.Uninstall(ctx, w.history, w.component.Timeout.Duration)
		if len(kept) > 0 {
			left = "Left in the cluster: " + w.list(kept)
		}
		return err
	})
	switch {
	case !settled:
		w.blocked(reasonUnreachable, err)
	case err != nil:
		w.uninstallFailed(w.index, inputs, err)
	default:
		w.report.uninstalled(w.index, left)
		w.event(corev1.EventTypeNormal, eventUninstalled, "uninstalled. %s", left)
	}
	return settled && err == nil
}

func (p *pass) uninstallFailed(i int, inputs string, err error) {
	if errors.Is(err, errStopped) || isCircumstance(err) {
		p.report.blocked(i, reasonUnreachable, err)
	} else {
		p.report.failed(i, inputs, reasonUninstallFailed, err)
	}
}
