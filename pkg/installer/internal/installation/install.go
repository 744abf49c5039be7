package installation

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/internal/text"
	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/drift"
	"clustersteward.io/operator/pkg/installer/internal/helm"
)

// maxParallel is how many components of one Installation are worked on at once.
const maxParallel = 8

// errUnverified stands for a Release that its controller has yet to look at, which is no failure.
var errUnverified = errors.New("the Release has not been verified yet")

func (p *pass) install(ctx context.Context) bool {
	p.report.step(whole, descriptionSources)
	graph, err := desired.Validate(p.installation)
	if err != nil {
		p.report.blocked(whole, reasonInvalidSpec, err)
		return false
	}
	if !p.connect(ctx) {
		return false
	}
	if err := p.Values.Watch(cache.MetaObjectToName(p.installation).String(), p.installation, p.client.Config, p.enqueue); err != nil {
		klog.FromContext(ctx).Error(err, "Could not watch values; changes are found at the interval")
	}

	notBefore := p.Clock.Now()
	if requested(p.installation) == "" && p.installation.Generation == p.installation.Status.ObservedGeneration {
		notBefore = notBefore.Add(-p.installation.Spec.Interval.Duration)
	}
	var inputs *desired.Inputs
	err = p.bounded(ctx, nil, readTimeout, func(ctx context.Context) (err error) {
		inputs, err = p.Sources.Open(ctx, p.installation, p.client, p.verifiedRelease, notBefore)
		return err
	})
	if err != nil {
		if !errors.Is(err, errUnverified) {
			p.report.blocked(whole, reasonSourceUnavailable, err)
		}
		return false
	}
	defer inputs.Close()

	p.report.step(whole, descriptionVerify)
	complete := graph.Run(maxParallel, func(i int) bool { return p.edited() == nil && p.converge(ctx, i, inputs) })
	if complete {
		p.report.installedFrom(inputs)
	}
	return complete
}

func (p *pass) verifiedRelease(name string) (*releasev1alpha1.Release, error) {
	release, err := listers.NewNamespaced(p.Releases, p.installation.Namespace).Get(name)
	if err != nil {
		return nil, fmt.Errorf("releaseRef names Release %s/%s, which does not exist", p.installation.Namespace, name)
	}
	switch ready := meta.FindStatusCondition(release.Status.Conditions, releasev1alpha1.ConditionReady); {
	case ready == nil || ready.ObservedGeneration != release.Generation:
		return nil, errUnverified
	case ready.Status != metav1.ConditionTrue:
		return nil, fmt.Errorf("the Release %s is not ready: %s", name, ready.Message)
	}
	return release, nil
}

// converge makes at most one attempt at a component, and reports whether it is as it should be.
func (p *pass) converge(ctx context.Context, i int, inputs *desired.Inputs) bool {
	w := p.work(i)
	inputErr := p.bounded(ctx, &w.component, readTimeout, func(ctx context.Context) (err error) {
		w.want, err = inputs.Component(ctx, w.component)
		return err
	})
	defer w.want.Close()
	// An interrupted release is unlocked even if its inputs cannot be read, so that the helm command works on it.
	if !w.claim(ctx) {
		return false
	}
	if inputErr != nil {
		w.blocked(reasonInputsUnavailable, inputErr)
		return false
	}

	state := desired.Judge(w.history, w.want.Digest, w.want.Timeout, p.Clock.Now())
	klog.FromContext(ctx).V(4).Info("Compared release", "release", w.component.Release, "state", state, "valuesFrom", w.want.Values.Sources)
	if state == desired.Current {
		p.report.installed(i, w.history.Last)
		w.checkDrift(ctx)
		return true
	}
	if p.report.hasFailed(i, w.want.Fingerprint) {
		w.remediate(ctx)
		if !p.report.due(i) {
			return false
		}
	}
	return w.deploy(ctx)
}

func (w *work) deploy(ctx context.Context) bool {
	before := w.history
	operation, state, reason, event := "upgrade", v1alpha1.ComponentUpgrading, reasonUpgradeFailed, eventUpgraded
	if before.Good == nil {
		operation, state, reason, event = "install", v1alpha1.ComponentInstalling, reasonInstallFailed, eventInstalled
	}
	w.report.working(w.index, state)
	settled, err := w.act(ctx, operation, func(ctx context.Context) error { return w.release.Deploy(ctx, before, w.want.Target) })
	last := w.history.Last
	switch {
	case err == nil && last != nil:
		w.report.installed(w.index, last)
		w.report.drifted(w.index, "", nil)
		if before.Last != nil && before.Last.Owner != w.want.Owner {
			w.event(corev1.EventTypeNormal, eventAdopted, "taken over at revision %d", before.Last.Number)
		}
		w.event(corev1.EventTypeNormal, event, "revision %d of %s, with values from: %s", last.Number, last.Chart, text.List(append([]string{"the chart"}, w.want.Values.Sources...), 10))
		return true
	case err == nil, errors.Is(err, errStopped):
	case !settled, !w.madeRevision(before) && isCircumstance(err):
		w.blocked(reasonUnreachable, err)
	case w.madeRevision(before) && last.Owner != w.want.Owner:
		w.blocked(reasonOwnedByAnother, errors.New("another Installation or the helm command made a revision at the same time"))
	default:
		w.report.failed(w.index, w.want.Fingerprint, reason, err)
		// The count is stored before anything else changes, so that a crash cannot lose it.
		if err := w.report.flush(ctx); err != nil {
			klog.FromContext(ctx).Error(err, "Could not record a failure")
		}
		w.remediate(ctx)
	}
	return false
}

func (w *work) madeRevision(before helm.History) bool {
	return w.history.Last != nil && (before.Last == nil || before.Last.Number != w.history.Last.Number)
}

// isCircumstance is true for a missing right or an outage, which must not use up the retries.
func isCircumstance(err error) bool {
	var network *url.Error
	return apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apierrors.IsServiceUnavailable(err) ||
		apierrors.IsTooManyRequests(err) || errors.As(err, &network)
}

// remediate undoes a failed attempt, as far as the policy asks and it has not been done.
func (w *work) remediate(ctx context.Context) {
	history, options := w.history, w.want.Options
	var err error
	switch desired.Remedy(history, w.installation.Spec.Remediation) {
	case v1alpha1.RemedyRollback:
		if _, err = w.act(ctx, "rollback", func(ctx context.Context) error { return w.release.Rollback(ctx, history, options) }); err == nil {
			w.report.rolledBack(w.index, w.history.Last)
			w.event(corev1.EventTypeNormal, eventRolledBack, "back at the state of revision %d", history.Good.Number)
		}
	case v1alpha1.RemedyUninstall:
		if _, err = w.act(ctx, "uninstall", func(ctx context.Context) error {
			_, err := w.release.Uninstall(ctx, history, options.Timeout)
			return err
		}); err == nil {
			w.event(corev1.EventTypeNormal, eventUninstalled, "the failed install was removed")
		}
	}
	if err != nil && !errors.Is(err, errStopped) {
		w.report.logError(w.index, reasonRemediationFailed, fmt.Errorf("undo the failed attempt: %w", err))
	}
}

func (w *work) checkDrift(ctx context.Context) {
	policy := w.installation.Spec.Drift
	var result drift.Result
	var err error
	if policy.Mode != v1alpha1.DriftModeIgnore {
		err = w.bounded(ctx, &w.component, 5*time.Minute, func(ctx context.Context) (err error) {
			result, err = drift.Check(ctx, w.release, w.history.Last.Manifest, policy)
			return err
		})
	}
	if errors.Is(err, errStopped) {
		return
	}
	if len(result.Corrected) > 0 {
		w.event(corev1.EventTypeNormal, eventDriftCorrected, "%s", w.list(result.Corrected))
	}
	w.report.drifted(w.index, w.list(result.Drifted), w.hide(err))
}
