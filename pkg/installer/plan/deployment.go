package plan

import (
	"context"
	"fmt"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/redact"
	"clustersteward.io/operator/pkg/text"
)

// deployment tells what would happen to one component of an install.
func (p Planner) deployment(ctx context.Context, installation *v1alpha1.Installation, component v1alpha1.Component, inputs *desired.Inputs, check *checker) step {
	subject := component.Namespace + "/" + component.Release
	release := helm.Release{Client: p.Client, Namespace: component.Namespace, Name: component.Release}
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

	s := step{subject: subject}
	s.warn(nullWarning(component))
	if desired.Judge(history, want.Digest, want.Timeout, p.Now) == desired.Current {
		s.verb, s.detail = keep, fmt.Sprintf("%s, revision %d", history.Last.Chart(), history.Last.Number)
		return s
	}
	s.verb, s.detail = install, want.Chart.Name
	if history.Good != nil {
		s.verb, s.detail = upgrade, history.Good.Chart()+" to "+want.Chart.Name
	}
	secrets := redact.New(want.Secrets(history)...)
	if dropped := desired.DroppedValues(history, want); dropped != nil {
		s.warn("THE UPGRADE DROPS VALUES that the release has now: " + secrets.Text(text.List(dropped, 20)) +
			`. "operator installer import" prints a component that keeps them.`)
	}
	if err := s.preview(ctx, release, history, want, check, secrets, installation.Namespace); err != nil {
		s.verb, s.detail = fail, secrets.Text(err.Error())
	}
	return s
}

// preview renders the next revision, has the server check it, and adds the diff and the warnings to the step.
func (s *step) preview(ctx context.Context, release helm.Release, history helm.History, want *desired.Component, check *checker, secrets *redact.Redactor, home string) error {
	var found findings
	crds, err := check.crds(ctx, release, want.Target, &found)
	if err != nil {
		return err
	}
	next, err := release.Render(ctx, history, want.Target, check.coming)
	if err != nil {
		return err
	}
	objectsOf := func(revision *helm.Revision) string {
		switch {
		case revision == nil:
			return ""
		case want.Hooks == v1alpha1.HooksSkip:
			return revision.Manifest
		}
		return revision.Manifest + revision.Hooks()
	}
	if s.diff, err = diff(objectsOf(history.Good), objectsOf(next.Revision), release.Namespace, secrets); err != nil {
		return err
	}
	if s.diff == "" {
		s.detail += ", no object changes"
	}
	if crds != nil {
		s.detail += ", applies CustomResourceDefinition " + text.List(crds, 3)
	}
	for _, i := range next.UnusedPatches {
		s.warn(fmt.Sprintf("The target of patches[%d] selects no object.", i))
	}
	ids, err := idWarning(ctx, release.Client, objectsOf(next.Revision), release.Namespace, home)
	if err != nil {
		return err
	}
	s.warn(secrets.Text(ids))

	hooks := ""
	if want.Hooks != v1alpha1.HooksSkip {
		hooks = next.DeployHooks(history.Good != nil)
	}
	if err := check.revision(ctx, release, history, next.Revision, hooks, &found); err != nil {
		return err
	}
	if found.unchecked != nil {
		s.warn("The API server allowed you no dry run of " + secrets.Text(text.List(found.unchecked, 3)) + ", and may yet refuse them.")
	}
	return found.err()
}

func (s *step) warn(warning string) {
	if warning != "" {
		s.warnings = append(s.warnings, warning)
	}
}
