package helm

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"helm.sh/helm/v4/pkg/action"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/release"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/values"
)

// Target is what a release should become.
type Target struct {
	Chart  *Chart
	Values values.Values
	CRDs   v1alpha1.CRDPolicy
	// Owner and Digest are stored with the revision, and must be valid label values.
	Owner, Digest string
	Options
}

// Options bound an action.
type Options struct {
	// Timeout is for each wait, not for the whole action.
	Timeout    time.Duration
	MaxHistory int
}

// Deploy installs or upgrades the release, whose last revision must not be Running, and waits until it is ready.
// Its error can quote values.
func (r Release) Deploy(ctx context.Context, history History, target Target) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if err := r.applyCRDs(ctx, target); err != nil {
		return err
	}
	cfg, _, err := r.configure(ctx)
	if err != nil {
		return err
	}
	deployed, err := r.run(ctx, cfg, history, target, action.DryRunNone)
	if err != nil {
		return err
	}
	if history.Last == nil || history.Last == history.Good || history.Last.Phase == Gone {
		return nil
	}
	// Helm prunes against one earlier revision at most, and forgets what failed ones created.
	if err := r.prune(ctx, history.live, deployed.Manifest, target.Timeout); err != nil {
		return fmt.Errorf("delete what a failed revision left: %w", err)
	}
	return nil
}

// Render returns the revision that Deploy would make, and changes nothing.
func (r Release) Render(ctx context.Context, history History, target Target) (*Revision, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cfg, client, err := r.configure(ctx)
	if err != nil {
		return nil, err
	}
	// The CRDs of this component and of earlier ones are not there yet.
	cfg.KubeClient = servedKindsClient{client, r}
	return r.run(ctx, cfg, history, target, action.DryRunServer)
}

func (r Release) run(ctx context.Context, cfg *action.Configuration, history History, target Target, dryRun action.DryRunStrategy) (*Revision, error) {
	chart, err := target.annotatedChart()
	if err != nil {
		return nil, err
	}
	next := 1
	if history.Last != nil {
		next = history.Last.Number + 1
	}
	labels := map[string]string{ownerLabel: target.Owner, digestLabel: target.Digest, revisionLabel: strconv.Itoa(next)}

	var result release.Releaser
	// A release that never succeeded is installed again and not upgraded, so that its install hooks run.
	// Helm cannot even render an upgrade of a Running one, which only a dry run meets.
	if history.Good == nil || history.Last.Phase == Running {
		install := action.NewInstall(cfg)
		install.ReleaseName, install.Namespace, install.Labels = r.Name, r.Namespace, labels
		install.Replace, install.IsUpgrade = history.Last != nil, history.Good != nil
		install.WaitStrategy, install.WaitForJobs, install.Timeout = kube.StatusWatcherStrategy, true, target.Timeout
		install.SkipCRDs, install.ForceConflicts, install.DryRunStrategy = true, true, dryRun
		// Helm would apply the namespace even if it exists, which an account confined to it may not do.
		_, err = r.Client.Core.Namespaces().Get(ctx, r.Namespace, metav1.GetOptions{})
		install.CreateNamespace = apierrors.IsNotFound(err)
		cfg.Releases.MaxHistory = target.MaxHistory
		result, err = install.Run(chart, target.Values.Tree)
	} else {
		upgrade := action.NewUpgrade(cfg)
		upgrade.Namespace, upgrade.Labels, upgrade.MaxHistory = r.Namespace, labels, target.MaxHistory
		upgrade.WaitStrategy, upgrade.WaitForJobs, upgrade.Timeout = kube.StatusWatcherStrategy, true, target.Timeout
		upgrade.ServerSideApply, upgrade.ForceConflicts, upgrade.DryRunStrategy = "true", true, dryRun
		// Otherwise an upgrade without values keeps the previous ones.
		upgrade.ResetValues = true
		result, err = upgrade.Run(r.Name, chart, target.Values.Tree)
	}
	if err != nil {
		return nil, err
	}
	stored, ok := result.(*releasev1.Release)
	if !ok {
		return nil, fmt.Errorf("the release that Helm returned is a %T", result)
	}
	return newRevision(stored), nil
}

// annotatedChart records which values are secret, so that they stay hidden after their Secret has changed or gone.
func (t Target) annotatedChart() (*chartv2.Chart, error) {
	chart, err := t.Chart.load()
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

// Rollback returns the release to its last good revision, and waits until it is ready.
func (r Release) Rollback(ctx context.Context, history History, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cfg, _, err := r.configure(ctx)
	if err != nil {
		return err
	}
	rollback := action.NewRollback(cfg)
	rollback.Version, rollback.MaxHistory = history.Good.Number, options.MaxHistory
	rollback.WaitStrategy, rollback.WaitForJobs, rollback.Timeout = kube.StatusWatcherStrategy, true, options.Timeout
	rollback.ServerSideApply, rollback.ForceConflicts = "true", true
	if err := rollback.Run(r.Name); err != nil {
		return err
	}
	return r.prune(ctx, history.live, history.Good.Manifest, options.Timeout)
}
