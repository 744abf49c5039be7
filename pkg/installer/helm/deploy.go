package helm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/postrenderer"
	"helm.sh/helm/v4/pkg/release"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/health"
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
	SkipSchema    bool
	RunTests      bool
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
	// DeleteKinds are the kinds that may be deleted though they hold data or were taken over.
	DeleteKinds []string
	// Rules judge the kinds that they cover, in place of kstatus.
	Rules health.Rules
}

// Deploy installs or upgrades the release, whose last revision must not be Running, and waits until it is ready.
// Its error can quote values, and what the history after it knows to depend on them.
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
	made, err := client.release.run(client.ctx, cfg, client, history, target, action.DryRunNone)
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
	// Leftovers is what it would leave over. Only Render sets it.
	Leftovers Leftovers
}

// run also returns the revision if it failed after it was stored.
func (r Release) run(ctx context.Context, cfg *action.Configuration, client *kubeClient, history History, target Target,
	dryRun action.DryRunStrategy,
) (*Rendered, error) {
	chart, err := target.annotatedChart()
	if err == nil {
		err = target.checkSchemas(chart)
	}
	if err != nil {
		return nil, err
	}
	after, existing := &postRenderer{changes: target.Changes}, &inspection{ctx: ctx, release: r}
	client.inspect = func(objects kube.ResourceList) error { return existing.inspect(objects, history, target) }
	tracer := func() tracer {
		return r.tracer(ctx, cfg.Capabilities, target.Values.Tree, target.Values.SecretPaths, history.nextOptions(r), target.Changes)
	}
	complete := func(record *releasev1.Release) error {
		if target.RunTests {
			scheduleTests(record)
		}
		return tracer().record(record)
	}
	stored := false
	cfg.Releases.Driver = amendingDriver{cfg.Releases.Driver, func(record *releasev1.Release) error {
		if err := errors.Join(complete(record), r.recordLeftovers(ctx, history, record)); err != nil {
			return err
		}
		stored = true
		return existing.markTaken()
	}}

	record, err := r.installOrUpgrade(ctx, cfg, chart, history, target, after.ifNeeded(), dryRun)
	switch {
	case err == nil && dryRun != action.DryRunNone:
		if err := complete(record); err != nil {
			return nil, err
		}
		left, err := r.leftBy(ctx, history, record, target.DeleteKinds)
		return &Rendered{Revision: newRevision(record), UnusedPatches: after.unused, Leftovers: left}, err
	case stored && record != nil:
		return &Rendered{Revision: newRevision(record)}, blameTest(record, err)
	case after.err != nil || existing.err != nil:
		err = errors.Join(after.err, existing.err)
	case !target.TakeOwnership && existing.inTheWay():
		err = fmt.Errorf("an object exists already; if no release owns it, takeOwnership: true takes it over: %w", err)
	}
	return nil, tracer().conceal(err, chart, target.SkipSchema)
}

// nextOptions is what the templates of the next revision are told of the release.
func (h History) nextOptions(r Release) common.ReleaseOptions {
	if h.Good == nil {
		return r.options(1)
	}
	return r.options(h.Last.Number + 1)
}

func (r Release) options(revision int) common.ReleaseOptions {
	return common.ReleaseOptions{Name: r.Name, Namespace: r.Namespace, Revision: revision, IsInstall: revision == 1, IsUpgrade: revision > 1}
}

func (r Release) installOrUpgrade(ctx context.Context, cfg *action.Configuration, chart *chartv2.Chart, history History, target Target,
	after postrenderer.PostRenderer, dryRun action.DryRunStrategy,
) (*releasev1.Release, error) {
	next := 1
	if history.Last != nil {
		next = history.Last.Number + 1
	}
	labels := map[string]string{ownerLabel: target.Owner, digestLabel: target.Digest, revisionLabel: strconv.Itoa(next)}
	serverSide, noHooks := history.method(target.Apply) == v1alpha1.ApplyServerSide, target.Hooks == v1alpha1.HooksSkip

	var result release.Releaser
	var err error
	// A release that never succeeded is installed again and not upgraded, so that its install hooks run.
	// Helm cannot even render an upgrade of a Running one, which only a dry run meets.
	if history.Good == nil || history.Last.Phase == Running {
		install := action.NewInstall(cfg)
		install.ReleaseName, install.Namespace, install.Labels = r.Name, r.Namespace, labels
		install.Replace, install.IsUpgrade = history.Last != nil, history.Good != nil
		install.WaitStrategy, install.WaitForJobs, install.Timeout = kube.StatusWatcherStrategy, true, target.Timeout
		install.ServerSideApply, install.ForceConflicts = serverSide, serverSide
		install.TakeOwnership, install.DisableHooks, install.PostRenderer = target.TakeOwnership, noHooks, after
		install.SkipCRDs, install.SkipSchemaValidation, install.DryRunStrategy = true, target.SkipSchema, dryRun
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
		upgrade.TakeOwnership, upgrade.DisableHooks, upgrade.PostRenderer = target.TakeOwnership, noHooks, after
		// Otherwise an upgrade without values keeps the previous ones.
		upgrade.ResetValues = true
		upgrade.SkipSchemaValidation, upgrade.DryRunStrategy = target.SkipSchema, dryRun
		result, err = upgrade.Run(r.Name, chart, target.Values.Tree)
	}
	record, _ := result.(*releasev1.Release)
	if record == nil && err == nil {
		err = fmt.Errorf("the release that Helm returned is a %T", result)
	}
	return record, err
}

// postRenderer is given the objects and hooks of a new revision, before anything is stored or applied.
type postRenderer struct {
	changes postrender.Changes
	unused  []int
	// err is kept because Helm wraps it in words that mean nothing to whoever wrote the Installation.
	err error
}

// ifNeeded spares a chart that is not changed from being parsed and printed once more.
func (p *postRenderer) ifNeeded() postrenderer.PostRenderer {
	if p.changes.None() {
		return nil
	}
	return p
}

func (p *postRenderer) Run(manifest *bytes.Buffer) (*bytes.Buffer, error) {
	manifest, p.unused, p.err = p.changes.Apply(manifest)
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
	cfg, client, end, err := r.configure(ctx, len(history.Last.Manifest)+len(history.Good.Manifest), options)
	if err != nil {
		return err
	}
	defer end()
	cfg.Releases.Driver = amendingDriver{cfg.Releases.Driver, func(record *releasev1.Release) error {
		return client.release.recordLeftovers(client.ctx, history, record)
	}}
	rollback := action.NewRollback(cfg)
	rollback.Version, rollback.MaxHistory = history.Good.Number, options.MaxHistory
	rollback.WaitStrategy, rollback.WaitForJobs, rollback.Timeout = kube.StatusWatcherStrategy, true, options.Timeout
	rollback.ForceConflicts, rollback.DisableHooks = history.Good.Method == v1alpha1.ApplyServerSide, options.Hooks == v1alpha1.HooksSkip
	return rollback.Run(r.Name)
}
