// Package order works out which components wait for which, and runs them accordingly.
package order

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// Graph is a set of components without a cycle. It knows each by its index in the list.
type Graph struct {
	needs [][]int
	// Sequence has every component after those that it waits for, and otherwise in list order.
	Sequence []int
}

// New returns the graph of defaulted components, or an error that names an unknown dependency or a cycle.
func New(components []v1alpha1.Component) (*Graph, error) {
	byRelease := map[string][]int{}
	for i, component := range components {
		byRelease[component.Release] = append(byRelease[component.Release], i)
	}
	g := &Graph{needs: make([][]int, len(components))}
	for i, component := range components {
		if component.DependsOn == nil {
			for earlier := range i {
				g.needs[i] = append(g.needs[i], earlier)
			}
		}
		for _, name := range component.DependsOn {
			if byRelease[name] == nil {
				return nil, fmt.Errorf("%s depends on %q, which is not the release name of any component", component.Release, name)
			}
			g.needs[i] = append(g.needs[i], byRelease[name]...)
		}
	}

	sequenced := make([]bool, len(components))
	var visit func(i int, path []int) error
	visit = func(i int, path []int) error {
		if sequenced[i] {
			return nil
		}
		if start := slices.Index(path, i); start >= 0 {
			return cycleError(components, append(path[start:], i))
		}
		path = append(path, i)
		for _, need := range g.needs[i] {
			if err := visit(need, path); err != nil {
				return err
			}
		}
		sequenced[i], g.Sequence = true, append(g.Sequence, i)
		return nil
	}
	for i := range components {
		if err := visit(i, nil); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func cycleError(components []v1alpha1.Component, cycle []int) error {
	var names []string
	hint := ""
	for _, i := range cycle {
		names = append(names, components[i].Release)
		if components[i].DependsOn == nil {
			hint = fmt.Sprintf(" (%s has no dependsOn, so it waits for every component above it)", components[i].Release)
		}
	}
	return fmt.Errorf("the components wait for each other: %s%s", strings.Join(names, " -> "), hint)
}

// Run calls do for each component whose dependencies all returned true, at most limit at a time.
// It returns when no call is left running, and reports whether every component succeeded.
func (g *Graph) Run(limit int, do func(i int) bool) bool {
	type result struct {
		i  int
		ok bool
	}
	results := make(chan result)
	started, succeeded := make([]bool, len(g.needs)), make([]bool, len(g.needs))
	for running := 0; ; running-- {
		for i, needs := range g.needs {
			if running < limit && !started[i] && !slices.ContainsFunc(needs, func(need int) bool { return !succeeded[need] }) {
				started[i] = true
				running++
				go func() { results <- result{i, do(i)} }()
			}
		}
		if running == 0 {
			return !slices.Contains(succeeded, false)
		}
		r := <-results
		succeeded[r.i] = r.ok
	}
}
