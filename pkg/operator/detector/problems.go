package detector

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync/atomic"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/detect/finding"
)

const (
	maxProblems = 1000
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
}

func newProblems(config *rest.Config, builder kit.Builder) (*problems, error) {
	client, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("problems"), &v1alpha1.Problem{}, &v1alpha1.ProblemList{})
	if err != nil {
		return nil, err
	}
	p := &problems{client: client.In(""), limiter: rate.NewLimiter(problemWrites, 1)}
	p.cache = kit.NewCache(p.client, kit.CacheOptions[*v1alpha1.Problem]{})
	p.Controller = builder.New("Problems", p.sync, kit.ControllerOptions{Owns: []kit.Need{p.cache}})
	p.cache.OnAnything(p.Kick)
	return p, nil
}

// want takes all findings, worst first.
func (p *problems) want(findings []v1alpha1.Finding) {
	p.wanted.Store(new(problemsOf(findings)))
	p.Kick()
}

func problemsOf(findings []v1alpha1.Finding) (wanted []*v1alpha1.Problem) {
	for _, f := range findings[:min(len(findings), maxProblems)] {
		wanted = append(wanted, &v1alpha1.Problem{Status: f, ObjectMeta: metav1.ObjectMeta{Name: finding.Name(f), Labels: map[string]string{
			managedByLabel: component, v1alpha1.CheckLabel: f.Check, v1alpha1.OutcomeLabel: string(f.Outcome),
			v1alpha1.ActorLabel: string(f.Actor), v1alpha1.SilencedLabel: strconv.FormatBool(f.Silenced != ""),
		}}})
	}
	return wanted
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
		case !labels.SelectorFromValidatedSet(problem.Labels).Matches(labels.Set(current.Labels)) || !equality.Semantic.DeepEqual(current.Status, problem.Status):
			next := current.DeepCopy()
			next.Labels, next.Status = labels.Merge(current.Labels, problem.Labels), problem.Status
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
