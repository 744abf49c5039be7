package plan

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/redact"
	"clustersteward.io/operator/pkg/text"
)

// deployment tells what would happen to one component of an install. lastSource is from its status.
func (p Planner) deployment(ctx context.Context, installation *v1alpha1.Installation, component v1alpha1.Component, lastSource string,
	inputs *desired.Inputs, check *checker,
) step {
	subject := component.Namespace + "/" + component.Release
	release := helm.ReleaseOf(component, p.Client, nil)
	history, err := release.History(ctx)
	if err == nil {
		err = p.checkOwner(ctx, history, installation, component)
	}
	if err != nil {
		return failure(subject, err)
	}
	want, err := inputs.Component(ctx, component)
	if err != nil {
		return failure(subject, err)
	}
	defer want.Close()

	if hold := want.Held(history, lastSource); hold != nil {
		return failure(subject, hold)
	}

	s := step{subject: subject}
	if desired.Judge(history, want.Digest, want.Timeout, p.Now) == desired.Current {
		s.verb, s.detail = keep, fmt.Sprintf("%s, revision %d", history.Last.Chart(), history.Last.Number)
		left, err := release.Kept(ctx, history.Last, want.DeleteKinds)
		if err != nil {
			return failure(subject, release.Redactor(ctx, history, &want.Target).Error(err))
		} else if len(left.Kept)+len(left.GivenUp) > 0 {
			s.noteLeftovers(helm.Names(left.Kept), helm.Names(left.GivenUp), release.Redactor(ctx, history, &want.Target))
		}
		return s
	}
	s.verb, s.detail = install, want.Chart.Name
	if history.Good != nil {
		s.verb, s.detail = upgrade, history.Good.Chart()+" to "+want.Chart.Name
	}
	if dropped := want.DroppedValues(history); dropped != nil {
		s.warn("The adoption drops the values " + text.List(dropped, 20) + ".")
	}

	var found findings
	var next *helm.Rendered
	crds, err := check.crds(ctx, release, want.Target, &found)
	if err == nil {
		next, err = release.Render(ctx, history, want.Target, check.coming)
	}
	if err != nil {
		s.verb, s.detail = fail, release.Redactor(ctx, history, &want.Target).Text(err.Error())
		return s
	}
	coming := preview{release, history, want, next, crds, release.Redactor(ctx, history, &want.Target, next.Revision)}
	if err = s.describe(ctx, coming, installation.Namespace); err == nil {
		err = s.check(ctx, coming, check, found)
	}
	if err != nil {
		s.verb, s.detail = fail, coming.secrets.Text(err.Error())
	}
	return s
}

// preview is the next revision of a release, rendered and not applied.
type preview struct {
	release helm.Release
	history helm.History
	want    *desired.Component
	next    *helm.Rendered
	// crds names what would be applied from the chart's crds/ folders.
	crds    []string
	secrets *redact.Redactor
}

func (p preview) objectsOf(revision *helm.Revision) string {
	switch {
	case revision == nil:
		return ""
	case p.want.Hooks == v1alpha1.HooksSkip:
		return revision.Manifest
	}
	return revision.Manifest + revision.Hooks()
}

// describe adds the diff and the warnings to the step.
func (s *step) describe(ctx context.Context, p preview, home string) (err error) {
	// What is kept, or has moved to crds/, leaves the manifest and not the cluster.
	doomed := sets.New[string]()
	for _, object := range p.next.Leftovers.Doomed {
		doomed.Insert(cluster.ID(object.Unstructured, p.release.Namespace))
	}
	stays := func(object *unstructured.Unstructured) bool {
		return !helm.IsHook(object) && !doomed.Has(cluster.ID(object, p.release.Namespace))
	}
	if s.diff, err = diff(p.objectsOf(p.history.Good), p.objectsOf(p.next.Revision), p.release.Namespace, p.secrets, stays); err != nil {
		return err
	}
	if s.diff == "" {
		s.detail += ", no object changes"
	}
	if p.crds != nil {
		s.detail += ", applies CustomResourceDefinition " + text.List(p.crds, 3)
	}
	s.noteLeftovers(helm.Names(p.next.Leftovers.Kept), helm.Names(p.next.Leftovers.GivenUp), p.secrets)
	for _, i := range p.next.UnusedPatches {
		s.warn(fmt.Sprintf("The target of patches[%d] selects no object.", i))
	}
	ids, err := idWarning(ctx, p.release.Client, p.objectsOf(p.next.Revision), p.release.Namespace, home)
	s.warn(p.secrets.Text(ids))
	return err
}

// check has the API server try the revision's objects.
func (s *step) check(ctx context.Context, p preview, check *checker, found findings) error {
	hooks := ""
	if p.want.Hooks != v1alpha1.HooksSkip {
		hooks = p.next.DeployHooks(p.history.Good != nil)
	}
	if err := check.revision(ctx, p.release, p.history, p.next.Revision, hooks, &found); err != nil {
		return err
	}
	if found.unchecked != nil {
		s.warn("The API server allowed you no dry run of " + p.secrets.Text(text.List(found.unchecked, 3)) + ", and may yet refuse them.")
	}
	return found.err()
}

func (s *step) noteLeftovers(kept, deleted []string, secrets *redact.Redactor) {
	if len(kept) > 0 {
		s.detail += ", keeps " + secrets.Text(text.List(kept, 20))
	}
	if len(deleted) > 0 {
		s.warn("deleteKinds DELETES " + secrets.Text(text.List(deleted, 20)) + ".")
	}
}

func (s *step) warn(warning string) {
	if warning != "" {
		s.warnings = append(s.warnings, warning)
	}
}
