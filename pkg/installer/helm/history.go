package helm

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage/driver"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/values"
)

// What the installer records with each revision. Helm copies labels to every later revision, also to one that
// the helm command makes, so revisionLabel and prunedLabel hold the number of the revision that they were written for.
const (
	ownerLabel    = "installer.clustersteward.io/owner"
	digestLabel   = "installer.clustersteward.io/digest"
	revisionLabel = "installer.clustersteward.io/revision"
	// prunedLabel is on a failed revision once the objects that only it had are gone.
	prunedLabel = "installer.clustersteward.io/pruned"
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

// Revision is one revision, without its chart's files.
type Revision struct {
	Number int
	Phase  Phase
	// Namespace is that of the objects, which need not be that of the record.
	Namespace string
	// Owner and Digest are those of the Target that it, or a revision before it, was made from.
	Owner, Digest string
	// ValuesOwner is the Owner whose spec its values go back to. It differs from Owner after the rollback of an adoption.
	ValuesOwner string
	// Ours is true if the installer made it, and false if the helm command did.
	Ours     bool
	Rollback bool
	// Interrupted is true if it failed only because it was stopped.
	Interrupted bool
	// Installed is when the release was first installed, and Started when this revision was begun.
	Installed, Started      time.Time
	ChartName, ChartVersion string
	// Method is ServerSide or ClientSide.
	Method   v1alpha1.ApplyMethod
	Values   values.Tree
	Manifest string

	status      common.Status
	uninstalled bool
	hooks       []*releasev1.Hook
	secretPaths [][]string
	// leftovers and derived are as in their files. derived is nil if the record lacks that.
	leftovers string
	derived   []string
}

// Chart returns <name>-<version>.
func (r *Revision) Chart() string { return r.ChartName + "-" + r.ChartVersion }

// Hooks returns the manifest of all hooks, but for tests that the installer was not asked to run.
func (r *Revision) Hooks() string {
	return r.hooksFor(func(event releasev1.HookEvent) bool { return event != releasev1.HookTest })
}

// DeployHooks returns the manifest of the hooks that an upgrade runs, or else an install.
func (r *Revision) DeployHooks(upgrade bool) string {
	return r.hooksFor(func(event releasev1.HookEvent) bool {
		if upgrade {
			return event == releasev1.HookPreUpgrade || event == releasev1.HookPostUpgrade
		}
		return event == releasev1.HookPreInstall || event == releasev1.HookPostInstall
	})
}

func (r *Revision) hooksFor(wanted func(releasev1.HookEvent) bool) string {
	var manifest strings.Builder
	for _, hook := range r.hooks {
		if slices.ContainsFunc(hook.Events, wanted) {
			manifest.WriteString("\n---\n" + hook.Manifest)
		}
	}
	return manifest.String()
}

// History is what matters of a release's revisions.
type History struct {
	// Last is nil if the release does not exist.
	Last *Revision
	// Good is the latest revision that succeeded, if any did since the release was last uninstalled.
	Good *Revision
	// Unpruned has the numbers of the failed revisions before Good whose objects may still be in the cluster.
	// Helm prunes against one earlier revision only, and forgets what failed ones created.
	Unpruned []int

	// inCluster has the revisions whose objects can be in the cluster, latest first.
	inCluster []*Revision
}

// InCluster returns the revisions whose objects can be in the cluster, latest first.
func (h History) InCluster() []*Revision { return h.inCluster }

// History reads the release's revisions.
func (r Release) History(ctx context.Context) (History, error) {
	stubs, err := r.stubs(ctx, labels.Set{"name": r.Name})
	var history History
	if err == nil {
		history, err = summarize(stubs, func(number int) (revision *Revision, err error) {
			err = r.withRecord(ctx, number, func(record *releasev1.Release) error {
				revision = newRevision(record)
				return nil
			})
			return revision, err
		})
	}
	if err != nil {
		return History{}, fmt.Errorf("read the history of release %s/%s: %w", r.Storage, r.Name, err)
	}
	return history, nil
}

// summarize reads only the revisions that matter, which for a sound release is one.
func summarize(stubs []*releasev1.Release, read func(number int) (*Revision, error)) (History, error) {
	if len(stubs) == 0 {
		return History{}, nil
	}
	revisions := &revisionList{stubs: stubs, read: read, known: map[int]*Revision{}}
	// No revision is deployed for a moment at the end of an upgrade, which a crash makes last.
	wanted := common.StatusSuperseded
	if slices.ContainsFunc(stubs, func(stub *releasev1.Release) bool { return stub.Info.Status == common.StatusDeployed }) {
		wanted = common.StatusDeployed
	}
	var h History
	uninstalled := false
	for i := range stubs {
		revision, err := revisions.at(i)
		if err != nil {
			return History{}, err
		}
		h.inCluster = append(h.inCluster, revision)
		if uninstalled = uninstalled || revision.uninstalled; revision.status == wanted {
			if !uninstalled {
				h.Good = revision
			}
			break
		}
	}
	h.Last = h.inCluster[0]

	// A failed revision is ours to prune if it has an owner, or if the run of failures that it is in ends with one.
	owned := false
	for i, stub := range stubs {
		failed := stub.Info.Status == common.StatusFailed
		owned = stub.Labels[ownerLabel] != "" || failed && owned
		if h.Good != nil && stub.Version >= h.Good.Number || !failed || !owned || stub.Labels[prunedLabel] == strconv.Itoa(stub.Version) {
			continue
		}
		if h.Good != nil {
			h.Unpruned = append(h.Unpruned, stub.Version)
		}
		// The one before it counts too: a failed rollback marks the failed upgrade as superseded.
		for j := i; j < min(i+2, len(stubs)); j++ {
			revision, err := revisions.at(j)
			if err != nil {
				return History{}, err
			} else if !slices.Contains(h.inCluster, revision) {
				h.inCluster = append(h.inCluster, revision)
			}
		}
	}
	return h, nil
}

// revisionList reads each revision when it is first asked for. Index 0 is the latest.
type revisionList struct {
	stubs []*releasev1.Release
	read  func(number int) (*Revision, error)
	known map[int]*Revision
}

func (l *revisionList) at(i int) (*Revision, error) {
	if revision, found := l.known[i]; found {
		return revision, nil
	}
	revision, err := l.read(l.stubs[i].Version)
	if err != nil {
		return nil, err
	}
	// Retries repeat one manifest, of which one copy is enough.
	for _, other := range l.known {
		if other.Manifest == revision.Manifest {
			revision.Manifest = other.Manifest
		}
	}
	l.known[i] = revision
	// A rollback carries its target's labels. It belongs to whoever made the failure that it undoes.
	if revision.Rollback && i+1 < len(l.stubs) {
		undone, err := l.at(i + 1)
		if err != nil {
			return nil, err
		} else if undone.Ours && undone.Phase != Deployed {
			revision.Ours, revision.Owner = true, undone.Owner
		}
	}
	return revision, nil
}

func newRevision(record *releasev1.Release) *Revision {
	info := record.Info
	revision := &Revision{
		Number: record.Version, Phase: Failed, Namespace: record.Namespace,
		Owner: record.Labels[ownerLabel], ValuesOwner: record.Labels[ownerLabel], Digest: record.Labels[digestLabel],
		Ours: record.Labels[revisionLabel] == strconv.Itoa(record.Version),
		// Helm's record has no field for either of these.
		Rollback:    strings.HasPrefix(info.Description, "Rollback"),
		Interrupted: strings.HasSuffix(info.Description, interrupted),
		Installed:   info.FirstDeployed, Started: info.LastDeployed,
		Method: v1alpha1.ApplyClientSide, Values: record.Config, Manifest: record.Manifest,
		status: info.Status, uninstalled: !info.Deleted.IsZero(), hooks: record.Hooks,
		leftovers: string(storedFile(record, leftoversFile)),
	}
	switch {
	case info.Status.IsPending() || info.Status == common.StatusUninstalling:
		revision.Phase = Running
	case info.Status == common.StatusDeployed:
		revision.Phase = Deployed
	case info.Status == common.StatusUninstalled:
		revision.Phase = Gone
	}
	// Helm 3 stored no method.
	if record.ApplyMethod == string(releasev1.ApplyMethodServerSideApply) {
		revision.Method = v1alpha1.ApplyServerSide
	}
	if chart := record.Chart; chart != nil && chart.Metadata != nil {
		revision.ChartName, revision.ChartVersion = chart.Metadata.Name, chart.Metadata.Version
		// Only a revision that is ours has the annotation.
		_ = json.Unmarshal([]byte(chart.Metadata.Annotations[secretPathsAnnotation]), &revision.secretPaths)
		_ = json.Unmarshal(storedFile(record, derivedFile), &revision.derived)
	}
	return revision
}

// Unlock marks a Running revision as failed, so that Helm can go on, and returns the history after that.
// The caller must know that nothing works on the release. stopped says that the revision did not fail by itself.
func (r Release) Unlock(ctx context.Context, revision *Revision, stopped bool) (History, error) {
	description := "Did not finish"
	if stopped {
		description = interrupted
	}
	if revision.Rollback {
		description = "Rollback: " + description
	}
	err := r.rewrite(ctx, revision.Number, func(record *releasev1.Release) { record.SetStatus(common.StatusFailed, description) })
	if err != nil {
		return History{}, fmt.Errorf("mark revision %d of release %s/%s as failed: %w", revision.Number, r.Namespace, r.Name, err)
	}
	return r.History(ctx)
}

// rewrite changes a stored revision.
func (r Release) rewrite(ctx context.Context, number int, change func(*releasev1.Release)) error {
	return r.withRecord(ctx, number, func(record *releasev1.Release) error {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		core, err := corev1client.NewForConfig(bind(ctx, r.Client.Config))
		if err != nil {
			return err
		}
		change(record)
		return driver.NewSecrets(core.Secrets(r.Storage)).Update(r.secretName(number), record)
	})
}

// Releases returns the names of the releases whose records are in a namespace, sorted.
func Releases(ctx context.Context, client *cluster.Client, namespace string) ([]string, error) {
	stubs, err := Release{Client: client, Storage: namespace}.stubs(ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("list the releases in namespace %s: %w", namespace, err)
	}
	var names []string
	for _, stub := range stubs {
		names = append(names, stub.Name)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// MadeBy returns the releases of which a revision has the owner, with only their storage namespace and name.
// It searches all namespaces or, if the account may not, the given one.
func MadeBy(ctx context.Context, client *cluster.Client, owner, namespace string) ([]Release, error) {
	stubs, err := Release{Client: client}.stubs(ctx, labels.Set{ownerLabel: owner})
	if apierrors.IsForbidden(err) {
		stubs, err = Release{Client: client, Storage: namespace}.stubs(ctx, labels.Set{ownerLabel: owner})
	}
	releases := sets.New[Release]()
	for _, stub := range stubs {
		releases.Insert(Release{Client: client, Storage: stub.Namespace, Name: stub.Name})
	}
	return releases.UnsortedList(), err
}
