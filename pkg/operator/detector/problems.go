package detector

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/text"
)

const (
	maxProblems = 1000
	// maxSummary keeps "oc get problems" within 160 columns, beside the longest name, outcome and age.
	maxSummary = 72
	// problemWrites is how many are made in a second. After so many, the rest are planned again from the latest findings.
	problemWrites  = 20
	managedByLabel = "app.kubernetes.io/managed-by"
)

// problems keeps one Problem for each finding. It has a queue of its own, so that its slow pace never delays the report.
type problems struct {
	*kit.Controller
	client  *gentype.ClientWithList[*v1alpha1.Problem, *v1alpha1.ProblemList]
	cache   *kit.Cache[*v1alpha1.Problem]
	limiter *rate.Limiter
	// wanted is nil while the findings are not known, and then nothing is written.
	wanted atomic.Pointer[[]*v1alpha1.Problem]
	// refused is the first write of the last sync that the API server would not take. changed is told when failure may give something new.
	refused atomic.Pointer[error]
	changed func()
}

func newProblems(config *rest.Config, builder kit.Builder, changed func()) (*problems, error) {
	client, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("problems"), &v1alpha1.Problem{}, &v1alpha1.ProblemList{})
	if err != nil {
		return nil, err
	}
	p := &problems{client: client.In(""), limiter: rate.NewLimiter(problemWrites, 1), changed: changed}
	p.cache = kit.NewCache(p.client, kit.CacheOptions[*v1alpha1.Problem]{})
	p.Controller = builder.New("Problems", p.sync, kit.ControllerOptions{Owns: []kit.Need{p.cache}})
	p.cache.OnAnything(p.Kick)
	p.cache.OnState(changed)
	return p, nil
}

// failure says why the Problems are not what they should be, unless that will pass by itself.
func (p *problems) failure() error {
	return cmp.Or(refusal("Problems", p.cache.Err()), ptr.Deref(p.refused.Load(), nil))
}

func (p *problems) noteRefusal(failures []error) {
	var refused *error
	if i := slices.IndexFunc(failures, func(err error) bool { return apierrors.IsForbidden(err) || apierrors.IsInvalid(err) }); i >= 0 {
		refused = &failures[i]
	}
	if before := p.refused.Swap(refused); (before == nil) != (refused == nil) {
		p.changed()
	}
}

// want takes all findings, worst first.
func (p *problems) want(findings []v1alpha1.Finding) {
	p.wanted.Store(new(problemsOf(findings)))
	p.Kick()
}

func problemsOf(findings []v1alpha1.Finding) (wanted []*v1alpha1.Problem) {
	for _, f := range findings[:min(len(findings), maxProblems)] {
		wanted = append(wanted, &v1alpha1.Problem{Status: f, ObjectMeta: metav1.ObjectMeta{
			Name: finding.Name(f),
			Labels: map[string]string{
				managedByLabel: component, v1alpha1.CheckLabel: f.Check, v1alpha1.OutcomeLabel: string(f.Outcome),
				v1alpha1.ActorLabel: string(f.Actor), v1alpha1.SilencedLabel: strconv.FormatBool(f.Silenced != ""),
			},
			Annotations: map[string]string{v1alpha1.SummaryAnnotation: summary(f)},
		}})
	}
	return wanted
}

// summary is a finding's row in "oc get problems". The Problem's name gives no object of vSphere, so that comes first here.
func summary(f v1alpha1.Finding) string {
	line := f.Message
	if strings.HasPrefix(f.Object.Name, "/") {
		line = path.Base(f.Object.Name) + ": " + line
	}
	switch {
	case f.Silenced != "":
		line = "(silenced) " + line
	case f.Stale:
		line = "(stale) " + line
	}
	return text.Line(line, maxSummary)
}

// upToDate reports whether a stored Problem has all that is wanted. It may have further labels and annotations.
func upToDate(stored, wanted *v1alpha1.Problem) bool {
	return labels.SelectorFromValidatedSet(wanted.Labels).Matches(labels.Set(stored.Labels)) &&
		stored.Annotations[v1alpha1.SummaryAnnotation] == wanted.Annotations[v1alpha1.SummaryAnnotation] &&
		equality.Semantic.DeepEqual(stored.Status, wanted.Status)
}

func (p *problems) pause() { p.wanted.Store(nil) }

func (p *problems) sync(ctx context.Context, _ string) error {
	wanted := p.wanted.Load()
	if wanted == nil || p.cache.Err() != nil {
		return nil
	}
	var failures []error
	done := 0
	// One that the API server refuses holds up no other.
	for _, step := range planProblems(*wanted, p.cache.List()) {
		if done == problemWrites || len(failures) == problemWrites {
			break
		}
		if err := p.limiter.Wait(ctx); err != nil {
			return err
		}
		if err := p.take(ctx, step); err != nil {
			failures = append(failures, fmt.Errorf("%s Problem %s: %w", step.verb, step.problem.Name, err))
		} else {
			done++
		}
	}
	p.noteRefusal(failures)
	// Each write comes back through the cache, which starts the next sync.
	return errors.Join(failures...)
}

func (p *problems) take(ctx context.Context, step problemStep) (err error) {
	var written *v1alpha1.Problem
	switch step.verb {
	case createProblem:
		written, err = p.client.Create(ctx, step.problem, metav1.CreateOptions{})
	case updateProblem:
		written, err = p.client.Update(ctx, step.problem, metav1.UpdateOptions{})
	case deleteProblem:
		return kit.IgnoreNotFound(p.client.Delete(ctx, step.problem.Name, *metav1.NewPreconditionDeleteOptions(string(step.problem.UID))))
	}
	if err == nil {
		p.cache.Wrote(written)
	}
	return err
}

type problemVerb string

const (
	createProblem problemVerb = "create"
	updateProblem problemVerb = "update"
	deleteProblem problemVerb = "delete"
)

type problemStep struct {
	verb    problemVerb
	problem *v1alpha1.Problem
}

// planProblems returns the writes that lead to the wanted Problems, the most urgent first: new ones as far as there is
// room, then those that are over, then those that have changed. It deletes none that someone else made.
func planProblems(wanted, stored []*v1alpha1.Problem) []problemStep {
	var creates, deletes, updates []problemStep
	unwanted, room := map[string]*v1alpha1.Problem{}, maxProblems
	for _, problem := range stored {
		if unwanted[problem.Name] = problem; problem.Labels[managedByLabel] == component {
			room--
		}
	}
	// Of two findings with one name, the worse has it.
	named := map[string]bool{}
	for _, problem := range wanted {
		switch current := unwanted[problem.Name]; {
		case named[problem.Name]:
		case current == nil:
			creates = append(creates, problemStep{createProblem, problem})
		case !upToDate(current, problem):
			next := current.DeepCopy()
			next.Labels, next.Status = labels.Merge(current.Labels, problem.Labels), problem.Status
			next.Annotations = labels.Merge(current.Annotations, problem.Annotations)
			updates = append(updates, problemStep{updateProblem, next})
		}
		named[problem.Name] = true
		delete(unwanted, problem.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(unwanted)) {
		if problem := unwanted[name]; problem.Labels[managedByLabel] == component && problem.DeletionTimestamp == nil {
			deletes = append(deletes, problemStep{deleteProblem, problem})
		}
	}
	return slices.Concat(creates[:min(len(creates), max(room, 0))], deletes, updates)
}
