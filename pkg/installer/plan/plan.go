// Package plan tells what the controller would do with a set of manifests, and changes nothing.
package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"

	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
)

// verb is what would happen to a release.
type verb string

const (
	install   verb = "install"
	upgrade   verb = "upgrade"
	uninstall verb = "uninstall"
	keep      verb = "keep"
	fail      verb = "fail"
)

// Plan is what would happen to one Installation.
type Plan struct {
	name  string
	notes []string
	steps []step
}

type step struct {
	verb            verb
	subject, detail string
	diff            string
	warnings        []string
}

func failure(subject string, err error) step {
	return step{verb: fail, subject: subject, detail: err.Error()}
}

// Fails reports whether any step would.
func (p Plan) Fails() bool {
	return slices.ContainsFunc(p.steps, func(s step) bool { return s.verb == fail })
}

// Planner reads the cluster as whoever runs it.
type Planner struct {
	Client        *cluster.Client
	Installations *crclient.Client[*v1alpha1.Installation, *v1alpha1.InstallationList]
	Releases      *crclient.Client[*releasev1alpha1.Release, *releasev1alpha1.ReleaseList]
	Sources       desired.Sources
	Now           time.Time
}

// Plans returns a plan for each Installation in the files.
func (p Planner) Plans(ctx context.Context, files *Files) ([]Plan, error) {
	if len(files.installations) == 0 {
		return nil, fmt.Errorf("the files hold no Installation of %s", v1alpha1.GroupVersion)
	}
	var plans []Plan
	for _, installation := range files.installations {
		plan, err := p.plan(ctx, installation, files)
		if err != nil {
			return nil, fmt.Errorf("plan Installation %s: %w", plan.name, err)
		}
		plans = append(plans, plan)
	}
	return plans, nil
}

func (p Planner) plan(ctx context.Context, written *v1alpha1.Installation, files *Files) (Plan, error) {
	plan := Plan{name: written.Namespace + "/" + written.Name}
	checked, err := p.validate(ctx, written)
	if err != nil {
		return plan, err
	} else if !checked {
		plan.notes = append(plan.notes, "The API server did not check the spec: the installer is not enabled, or you may not create Installations.")
	}
	stored, err := p.Installations.In(written.Namespace).Get(ctx, written.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		stored = &v1alpha1.Installation{}
	} else if err != nil && !apierrors.IsForbidden(err) {
		return plan, err
	}

	installation := written.Defaulted()
	installation.CreationTimestamp, installation.Status = stored.CreationTimestamp, stored.Status
	action := v1alpha1.Action(installation.Labels[v1alpha1.ActionLabel])
	if installation.Spec.Suspend {
		plan.notes = append(plan.notes, "None of this happens until spec.suspend is unset.")
	}
	if action != v1alpha1.ActionInstall && action != v1alpha1.ActionUninstall && stored.Status.Action != v1alpha1.ActionInstall {
		plan.notes = append(plan.notes, "None of this happens until the label action=install is set.")
	}
	others := sync.OnceValues(func() ([]*v1alpha1.Installation, error) { return p.withFiles(ctx, files) })
	graph, err := desired.Validate(installation)
	if err == nil && len(installation.Spec.DependsOn) > 0 {
		err = plan.noteDependencies(installation, others)
	}
	switch {
	case err != nil:
		plan.steps = []step{failure("spec", err)}
	case action == v1alpha1.ActionUninstall:
		plan.steps = p.unlisted(ctx, installation, others)
		for _, i := range slices.Backward(graph.Sequence) {
			plan.steps = append(plan.steps, p.removal(ctx, installation, installation.Spec.Components[i]))
		}
	default:
		plan.steps = append(p.deployments(ctx, installation, graph.Sequence, files, others), p.unlisted(ctx, installation, others)...)
	}
	return plan, nil
}

// installations returns those of all namespaces, as they would be once the files are applied.
type installations func() ([]*v1alpha1.Installation, error)

func (p Planner) withFiles(ctx context.Context, files *Files) ([]*v1alpha1.Installation, error) {
	all, err := p.allInstallations(ctx)
	for _, written := range files.installations {
		i := slices.IndexFunc(all, func(stored *v1alpha1.Installation) bool { return desired.Owner(stored) == desired.Owner(written) })
		if i < 0 {
			all = append(all, written)
		} else {
			all[i].Spec = written.Spec
		}
	}
	return all, err
}

// noteDependencies refuses a cycle, and notes what the Installation would wait for.
func (p *Plan) noteDependencies(installation *v1alpha1.Installation, others installations) error {
	all, err := others()
	find := func(namespace, name string) *v1alpha1.Installation {
		if i := slices.IndexFunc(all, func(other *v1alpha1.Installation) bool { return other.Namespace == namespace && other.Name == name }); i >= 0 {
			return all[i]
		}
		return nil
	}
	if err != nil {
		p.notes = append(p.notes, "The Installations that it depends on could not be read: "+err.Error())
	} else if hold := desired.Awaited(installation, find); hold != nil {
		p.notes = append(p.notes, "Nothing is installed or upgraded while "+hold.Message+".")
	}
	return desired.CheckCycle(installation, find)
}

// validate has the API server hold the Installation to its schema, in a dry run.
func (p Planner) validate(ctx context.Context, installation *v1alpha1.Installation) (checked bool, err error) {
	// The files can be what creates the namespace.
	for _, namespace := range []string{installation.Namespace, metav1.NamespaceDefault} {
		trial := &v1alpha1.Installation{ObjectMeta: metav1.ObjectMeta{Name: installation.Name, Labels: installation.Labels}, Spec: installation.Spec}
		_, err = p.Installations.In(namespace).Create(ctx, trial, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil || apierrors.IsAlreadyExists(err) {
			return true, nil
		} else if !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
			return false, err
		}
	}
	return false, nil
}

func (p Planner) deployments(ctx context.Context, installation *v1alpha1.Installation, sequence []int, files *Files, others installations) []step {
	catalog := func(name string) (*releasev1alpha1.Release, error) {
		for _, release := range files.releases {
			if release.Namespace == installation.Namespace && release.Name == name {
				return release, nil
			}
		}
		release, err := p.Releases.In(installation.Namespace).Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, fmt.Errorf("read Release %s/%s, which releaseRef names: %w", installation.Namespace, name, err)
		}
		return release, nil
	}
	around := desired.Surroundings{Reader: overlay{files.values, p.Client}, Release: catalog, Installations: others}
	inputs, err := p.Sources.Open(ctx, installation, around, p.Now)
	if err != nil {
		return []step{failure("package", err)}
	}
	defer inputs.Close()
	account := serviceaccount.MakeUsername(installation.Namespace, string(installation.Spec.ServiceAccountName))
	check := &checker{asAccount: p.Client.Config.Impersonate.UserName == account}
	var steps []step
	for _, i := range sequence {
		component, lastSource := installation.Spec.Components[i], ""
		for _, entry := range installation.Status.Components {
			if entry.Namespace == component.Namespace && entry.Release == component.Release {
				lastSource = entry.Source
			}
		}
		steps = append(steps, p.deployment(ctx, installation, component, lastSource, inputs, check))
	}
	return steps
}

// checkOwner needs the right to list every Installation only if another has made the release.
func (p Planner) checkOwner(ctx context.Context, history helm.History, installation *v1alpha1.Installation, component v1alpha1.Component) error {
	if last := history.Last; last == nil || last.Owner == "" || last.Owner == desired.Owner(installation) {
		return nil
	}
	all, err := p.allInstallations(ctx)
	if err != nil {
		return errors.Join(errors.New("another Installation made the release"), err)
	}
	return desired.CheckOwner(history, installation, component, all)
}

func (p Planner) allInstallations(ctx context.Context) (all []*v1alpha1.Installation, err error) {
	list, err := p.Installations.In("").List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for i := range list.Items {
		all = append(all, &list.Items[i])
	}
	return all, nil
}

func (p Planner) removal(ctx context.Context, installation *v1alpha1.Installation, component v1alpha1.Component) step {
	subject, release := component.Namespace+"/"+component.Release, helm.ReleaseOf(component, p.Client, nil)
	history, err := release.History(ctx)
	switch {
	case err != nil:
		return failure(subject, err)
	case history.Last == nil:
		return step{verb: keep, subject: subject, detail: "not installed"}
	case history.Last.Owner != desired.Owner(installation) || desired.InOtherNamespace(history, component):
		return step{verb: keep, subject: subject, detail: "this Installation did not make it"}
	}
	secrets := release.Redactor(ctx, history, nil)
	left, kept, err := release.Removal(ctx, history, component.DeleteKinds)
	if err != nil {
		return failure(subject, secrets.Error(err))
	}
	s := step{verb: uninstall, subject: subject, detail: history.Last.Chart()}
	s.noteLeftovers(kept, helm.Names(left.GivenUp), secrets)
	return s
}

// unlisted returns a step for each installed release that the new spec does not list.
func (p Planner) unlisted(ctx context.Context, installation *v1alpha1.Installation, others installations) []step {
	known := slices.Clone(installation.Status.Unlisted)
	for _, entry := range installation.Status.Components {
		known = append(known, entry.AsUnlisted())
	}
	var steps []step
	for _, component := range desired.AsComponents(installation, known) {
		if desired.Lists(installation, component) {
			continue
		}
		subject, removes := component.Namespace+"/"+component.Release, installation.Spec.Unlisted == v1alpha1.UnlistedUninstall
		var all []*v1alpha1.Installation
		history, err := helm.ReleaseOf(component, p.Client, nil).History(ctx)
		if err == nil && removes {
			all, err = others()
		}
		switch {
		case err != nil:
			steps = append(steps, failure(subject, err))
		case !desired.IsUnlisted(history, installation, component, all):
		case removes:
			steps = append(steps, p.removal(ctx, installation, component))
		default:
			steps = append(steps, step{verb: keep, subject: subject, detail: "no longer listed, and left installed"})
		}
	}
	return steps
}
