package helm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/action"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/postrenderer"
	"helm.sh/helm/v4/pkg/release"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/postrender"
	"clustersteward.io/operator/pkg/installer/values"
)

// Target is what a release should become.
type Target struct {
	Chart         *Chart
	Values        values.Values
	Changes       postrender.Changes
	CRDs          v1alpha1.CRDPolicy
	Apply         v1alpha1.ApplyMethod
	TakeOwnership bool
	// Owner and Digest are stored with the revision, and must be valid label values.
	Owner, Digest string
	Options
}

// Options hold for every action.
type Options struct {
	// Timeout is for each wait, not for the whole action.
	Timeout    time.Duration
	MaxHistory int
	Wait       v1alpha1.WaitPolicy
	Hooks      v1alpha1.HookPolicy
}

// Deploy installs or upgrades the release, whose last revision must not be Running, and waits until it is ready.
// Its error can quote values.
func (r Release) Deploy(ctx context.Context, history History, target Target) error {
	if err := r.applyCRDs(ctx, target); err != nil {
		return err
	}
	size := target.Chart.size
	if history.Good != nil {
		size += len(history.Good.Manifest)
	}
	cfg, client, end, err := r.configure(ctx, size, target.Options)
	if err != nil {
		return err
	}
	client.skipUnserved = storedManifests
	client.mergeWithLive = target.TakeOwnership && history.method(target.Apply) == v1alpha1.ApplyClientSide
	made, err := r.run(client.ctx, cfg, history, target, action.DryRunNone)
	if err != nil && made != nil {
		err = r.blameMethod(ctx, history, made.Revision, err)
	}
	end()
	if err != nil && made != nil && history.Good != nil && made.Method != history.Good.Method {
		return errors.Join(err, r.restoreMethod(ctx, made.Revision, history.Good.Method))
	}
	return err
}

// Rendered is a revision that Helm has just rendered.
type Rendered struct {
	*Revision
	// UnusedPatches has the indexes of the patches whose target selects nothing.
	UnusedPatches []int
}

// run also returns the revision if it failed after it was rendered.
func (r Release) run(ctx context.Context, cfg *action.Configuration, history History, target Target, dryRun action.DryRunStrategy) (*Rendered, error) {
	chart, err := target.annotatedChart()
	if err != nil {
		return nil, err
	}
	next := 1
	if history.Last != nil {
		next = history.Last.Number + 1
	}
	labels := map[string]string{ownerLabel: target.Owner, digestLabel: target.Digest, revisionLabel: strconv.Itoa(next)}
	serverSide, noHooks := history.method(target.Apply) == v1alpha1.ApplyServerSide, target.Hooks == v1alpha1.HooksSkip
	after := &postRenderer{ctx: ctx, release: r, target: target}

	var result release.Releaser
	// A release that never succeeded is installed again and not upgraded, so that its install hooks run.
	// Helm cannot even render an upgrade of a Running one, which only a dry run meets.
	if history.Good == nil || history.Last.Phase == Running {
		install := action.NewInstall(cfg)
		install.ReleaseName, install.Namespace, install.Labels = r.Name, r.Namespace, labels
		install.Replace, install.IsUpgrade = history.Last != nil, history.Good != nil
		install.WaitStrategy, install.WaitForJobs, install.Timeout = kube.StatusWatcherStrategy, true, target.Timeout
		install.ServerSideApply, install.ForceConflicts = serverSide, serverSide
		install.TakeOwnership, install.DisableHooks, install.PostRenderer = target.TakeOwnership, noHooks, after.ifNeeded()
		install.SkipCRDs, install.DryRunStrategy = true, dryRun
		// Helm would apply the namespace even if it exists, which an account confined to it may not do.
		_, err = r.Client.Core.Namespaces().Get(ctx, r.Namespace, metav1.GetOptions{})
		install.CreateNamespace = apierrors.IsNotFound(err)
		cfg.Releases.MaxHistory = target.MaxHistory
		result, err = install.Run(chart, target.Values.Tree)
	} else {
		upgrade := action.NewUpgrade(cfg)
		upgrade.Namespace, upgrade.Labels, upgrade.MaxHistory = r.Namespace, labels, target.MaxHistory
		upgrade.WaitStrategy, upgrade.WaitForJobs, upgrade.Timeout = kube.StatusWatcherStrategy, true, target.Timeout
		upgrade.ServerSideApply, upgrade.ForceConflicts = strconv.FormatBool(serverSide), serverSide
		upgrade.TakeOwnership, upgrade.DisableHooks, upgrade.PostRenderer = target.TakeOwnership, noHooks, after.ifNeeded()
		// Otherwise an upgrade without values keeps the previous ones.
		upgrade.ResetValues, upgrade.DryRunStrategy = true, dryRun
		result, err = upgrade.Run(r.Name, chart, target.Values.Tree)
	}
	switch record, _ := result.(*releasev1.Release); {
	case after.err != nil:
		return nil, after.err
	case err != nil && !target.TakeOwnership && strings.Contains(err.Error(), "exists and cannot be imported"):
		return nil, fmt.Errorf("an object exists already; if no release owns it, takeOwnership: true takes it over: %w", err)
	case record != nil:
		return &Rendered{Revision: newRevision(record), UnusedPatches: after.unused}, err
	case err == nil:
		return nil, fmt.Errorf("the release that Helm returned is a %T", result)
	}
	return nil, err
}

// postRenderer is given the objects and hooks of a new revision, before anything is stored or applied.
type postRenderer struct {
	ctx     context.Context
	release Release
	target  Target
	unused  []int
	// err is kept because Helm wraps it in words that mean nothing to whoever wrote the Installation.
	err error
}

// ifNeeded spares a chart that is not changed from being parsed and printed once more.
func (p *postRenderer) ifNeeded() postrenderer.PostRenderer {
	if p.target.Changes.None() && !p.target.TakeOwnership {
		return nil
	}
	return p
}

func (p *postRenderer) Run(manifest *bytes.Buffer) (*bytes.Buffer, error) {
	manifest, p.unused, p.err = p.target.Changes.Apply(manifest)
	if p.err == nil && p.target.TakeOwnership {
		p.err = p.release.refuseForeign(p.ctx, manifest.String())
	}
	return manifest, p.err
}

// annotatedChart records which values are secret, so that they stay hidden after their Secret has changed or gone.
func (t Target) annotatedChart() (*chartv2.Chart, error) {
	chart, err := loadChart(t.Chart.path)
	if err != nil || len(t.Values.SecretPaths) == 0 {
		return chart, err
	}
	paths, err := json.Marshal(t.Values.SecretPaths)
	if err != nil {
		return nil, err
	}
	if chart.Metadata.Annotations == nil {
		chart.Metadata.Annotations = map[string]string{}
	}
	chart.Metadata.Annotations[secretPathsAnnotation] = string(paths)
	return chart, nil
}

// Rollback returns the release to its last good revision, with that revision's method, and waits until it is ready.
func (r Release) Rollback(ctx context.Context, history History, options Options) error {
	cfg, _, end, err := r.configure(ctx, len(history.Last.Manifest)+len(history.Good.Manifest), options)
	if err != nil {
		return err
	}
	defer end()
	rollback := action.NewRollback(cfg)
	rollback.Version, rollback.MaxHistory = history.Good.Number, options.MaxHistory
	rollback.WaitStrategy, rollback.WaitForJobs, rollback.Timeout = kube.StatusWatcherStrategy, true, options.Timeout
	rollback.ForceConflicts, rollback.DisableHooks = history.Good.Method == v1alpha1.ApplyServerSide, options.Hooks == v1alpha1.HooksSkip
	return rollback.Run(r.Name)
}
