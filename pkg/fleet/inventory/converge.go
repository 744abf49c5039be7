package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Result is what Converge left.
type Result struct {
	// Applied is the new record.
	Applied          []v1alpha1.AppliedObject
	Created, Updated bool
	// HasStatus says that some controller has written the status of a child.
	HasStatus bool
	// Failures has one entry for each child that is not as it should be.
	Failures []error
}

// Scopes returns what must be watched for the given kinds of a project's or wrapper's children.
func Scopes(kinds []string) []Scope {
	var scopes []Scope
	for _, kind := range kinds {
		scopes = append(scopes, Scope{Resource: resourceOf(kind)})
	}
	return scopes
}

// Converge makes the wanted children of a project or wrapper, and lets go of all others that it has. kinds are all
// that it can have, and their scopes must be watched.
func (i *Inventory) Converge(ctx context.Context, owner Owner, records []v1alpha1.AppliedObject, kinds []string, wanted []Child) Result {
	had := map[Ref]v1alpha1.AppliedObject{}
	for n, scope := range Scopes(kinds) {
		// A crash may have come between making a child and recording it.
		cache, _ := i.cache(scope) // Apply reports a failure.
		for _, child := range cache.Indexed(owner.Key.String()) {
			ref := Ref{Kind: kinds[n], Namespace: child.Namespace, Name: child.Name}
			had[ref] = ref.Record()
		}
	}
	for _, record := range records {
		had[RefOf(record)] = record
	}

	var result Result
	keep := func(record v1alpha1.AppliedObject, err error) {
		if record.UID != "" {
			result.Applied = append(result.Applied, record)
		}
		if err != nil {
			result.Failures = append(result.Failures, err)
		}
	}
	for _, child := range wanted {
		outcome, err := i.applyOrBeside(ctx, owner, child, had)
		keep(outcome.Record, err)
		result.Created, result.Updated = result.Created || outcome.Created, result.Updated || outcome.Updated
		result.HasStatus = result.HasStatus || outcome.Live != nil && outcome.Live.Annotations[statusAnnotation] != ""
	}
	for _, ref := range slices.SortedFunc(maps.Keys(had), func(a, b Ref) int { return cmp.Compare(a.String(), b.String()) }) {
		if err := i.Release(ctx, owner, resourceOf(ref.Kind), had[ref]); err != nil {
			keep(had[ref], err)
		}
	}
	return result
}

// ReleaseAll lets go of the recorded children of a project or wrapper.
func (i *Inventory) ReleaseAll(ctx context.Context, owner Owner, records []v1alpha1.AppliedObject) error {
	return errors.Join(i.Converge(ctx, owner, records, nil, nil).Failures...)
}

// applyOrBeside applies a child under its name, or else under its second one. It takes the name that it used out of had.
func (i *Inventory) applyOrBeside(ctx context.Context, owner Owner, child Child, had map[Ref]v1alpha1.AppliedObject) (Outcome, error) {
	apply := func(child Child) (Outcome, error) {
		defer delete(had, child.Ref)
		return i.Apply(ctx, owner, Scope{Resource: resourceOf(child.Kind)}, child, had[child.Ref])
	}
	if child.SecondName == "" {
		return apply(child)
	}
	beside := child
	beside.Name = child.SecondName
	if _, moved := had[beside.Ref]; !moved {
		if outcome, err := apply(child); !errors.As(err, &conflict{}) {
			return outcome, err
		}
	}
	return apply(beside)
}

// withInjectionLabel gives a project's namespace the Istio label that it has, or else that of verrazzano-system.
func (i *Inventory) withInjectionLabel(ctx context.Context, child Child, live *metav1.PartialObjectMetadata) (Child, error) {
	const label = "istio-injection"
	system, err := i.read(ctx, resourceOf(Namespace), Ref{Name: placed.SystemNamespace})
	if err != nil {
		return child, fmt.Errorf("read namespace %s: %w", placed.SystemNamespace, err)
	}
	value := "enabled"
	for _, source := range placed.Present(system, live) {
		value = cmp.Or(source.Labels[label], value)
	}
	child.Labels = placed.Inherit(map[string]string{label: value}, child.Labels)
	return child, nil
}
