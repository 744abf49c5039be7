package helm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"clustersteward.io/operator/pkg/installer/internal/values"
)

// What the installer records with each revision. Helm copies labels to every later revision, also to one that
// the helm command makes, so revisionLabel says which revision they were written for.
const (
	ownerLabel    = "installer.clustersteward.io/owner"
	digestLabel   = "installer.clustersteward.io/digest"
	revisionLabel = "installer.clustersteward.io/revision"
	// secretPathsAnnotation is on the stored chart, as a label is too short for it.
	secretPathsAnnotation = "installer.clustersteward.io/secret-paths"

	interrupted = "Interrupted before it finished"
)

// Phase is how far a revision got.
type Phase int

// The phases of a revision.
const (
	// Running is pending or uninstalling. Helm refuses to go on from there, even if nothing runs any more.
	Running Phase = iota
	Failed
	Deployed
	// Gone is uninstalled, with the history kept.
	Gone
)

// Revision is one stored revision.
type Revision struct {
	Number int
	Phase  Phase
	// Owner and Digest are those of the Target that it, or a revision before it, was made from.
	Owner, Digest string
	// Ours is true if the installer made it, and false if the helm command did.
	Ours     bool
	Rollback bool
	// Interrupted is true if it failed only because it was stopped.
	Interrupted bool
	Started     time.Time
	Chart       string
	Manifest    string
	Hooks       string

	stored *releasev1.Release
}

// History is what matters of a release's revisions.
type History struct {
	// Last is nil if the release does not exist.
	Last *Revision
	// Good is the latest revision that succeeded, if any did since the release was last uninstalled.
	Good *Revision

	// live has the revisions whose objects can be in the cluster, latest first.
	live []*Revision
}

// History reads the release's revisions.
func (r Release) History(ctx context.Context) (History, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	store, err := r.storage(ctx)
	if err != nil {
		return History{}, err
	}
	found, err := store.History(r.Name)
	if err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
		return History{}, fmt.Errorf("read the history of release %s/%s: %w", r.Namespace, r.Name, err)
	}
	var stored []*releasev1.Release
	for _, item := range found {
		release, ok := item.(*releasev1.Release)
		if !ok || release.Info == nil {
			return History{}, fmt.Errorf("release %s/%s has a revision in an unknown format", r.Namespace, r.Name)
		}
		stored = append(stored, release)
	}
	return summarize(stored), nil
}

func summarize(stored []*releasev1.Release) History {
	slices.SortFunc(stored, func(a, b *releasev1.Release) int { return b.Version - a.Version })
	revisions := make([]*Revision, len(stored))
	for i, release := range slices.Backward(stored) {
		revision := newRevision(release)
		if revision.Rollback {
			// A rollback carries its target's labels. It belongs to whoever made the failure that it undoes.
			revision.Ours = false
			if i+1 < len(stored) && revisions[i+1].Ours && revisions[i+1].Phase != Deployed {
				revision.Ours, revision.Owner = true, revisions[i+1].Owner
			}
		}
		revisions[i] = revision
	}
	if len(revisions) == 0 {
		return History{}
	}

	h := History{Last: revisions[0], live: revisions}
	if i := slices.IndexFunc(stored, func(r *releasev1.Release) bool { return !r.Info.Deleted.IsZero() }); i >= 0 {
		stored = stored[:i]
	}
	// No revision is deployed for a moment at the end of an upgrade, which a crash makes last.
	for _, status := range []common.Status{common.StatusDeployed, common.StatusSuperseded} {
		if i := slices.IndexFunc(stored, func(r *releasev1.Release) bool { return r.Info.Status == status }); i >= 0 {
			h.Good, h.live = revisions[i], revisions[:i+1]
			break
		}
	}
	return h
}

func newRevision(release *releasev1.Release) *Revision {
	info := release.Info
	revision := &Revision{
		Number: release.Version, Phase: Failed,
		Owner: release.Labels[ownerLabel], Digest: release.Labels[digestLabel],
		Ours:        release.Labels[revisionLabel] == strconv.Itoa(release.Version),
		Rollback:    strings.HasPrefix(info.Description, "Rollback"),
		Interrupted: strings.HasSuffix(info.Description, interrupted),
		Started:     info.LastDeployed, Chart: chartName(release.Chart), Manifest: release.Manifest,
		stored: release,
	}
	switch {
	case info.Status.IsPending() || info.Status == common.StatusUninstalling:
		revision.Phase = Running
	case info.Status == common.StatusDeployed:
		revision.Phase = Deployed
	case info.Status == common.StatusUninstalled:
		revision.Phase = Gone
	}
	for _, hook := range release.Hooks {
		revision.Hooks += "\n---\n" + hook.Manifest
	}
	return revision
}

// Secrets returns the values that came from Secrets in the revisions that can still be in the cluster,
// and those at the further paths.
func (h History) Secrets(further ...[]string) []string {
	var secrets []string
	for _, revision := range h.live {
		var paths [][]string
		if chart := revision.stored.Chart; chart != nil && chart.Metadata != nil {
			// Only a revision that is ours has the annotation.
			_ = json.Unmarshal([]byte(chart.Metadata.Annotations[secretPathsAnnotation]), &paths)
		}
		secrets = append(secrets, values.TextsAt(revision.stored.Config, append(paths, further...))...)
	}
	return secrets
}

// Unlock marks a Running revision as failed, so that Helm can go on, and returns the history after that.
// The caller must know that nothing works on the release. stopped says that the revision did not fail by itself.
func (r Release) Unlock(ctx context.Context, revision *Revision, stopped bool) (History, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	store, err := r.storage(ctx)
	if err != nil {
		return History{}, err
	}
	description := "Did not finish"
	if stopped {
		description = interrupted
	}
	if revision.Rollback {
		description = "Rollback: " + description
	}
	revision.stored.SetStatus(common.StatusFailed, description)
	if err := store.Update(revision.stored); err != nil {
		return History{}, fmt.Errorf("mark revision %d of release %s/%s as failed: %w", revision.Number, r.Namespace, r.Name, err)
	}
	return r.History(ctx)
}

func (r Release) storage(ctx context.Context) (*storage.Storage, error) {
	core, err := corev1client.NewForConfig(bind(ctx, r.Client.Config))
	if err != nil {
		return nil, err
	}
	return storage.Init(driver.NewSecrets(core.Secrets(r.Namespace))), nil
}
