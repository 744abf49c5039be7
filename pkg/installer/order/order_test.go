package order

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

func TestACycleIsNamed(t *testing.T) {
	for want, components := range map[string][]v1alpha1.Component{
		": a -> a": {{Release: "a", DependsOn: []string{"a"}}},
		": b -> c -> b": {
			{Release: "a", DependsOn: []string{"b"}}, {Release: "b", DependsOn: []string{"c"}}, {Release: "c", DependsOn: []string{"b"}},
		},
		": a -> b -> a (b has no dependsOn, so it waits for every component above it)": {{Release: "a", DependsOn: []string{"b"}}, {Release: "b"}},
	} {
		if _, err := New(components); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAComponentRunsExactlyIfAllThatItNeedsSucceeded(t *testing.T) {
	const size, limit = 12, 3
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		// Needs point to lower ranks only, so there is no cycle, wherever the components stand in the list.
		rank, broken := random.Perm(size), random.IntN(2*size)
		components, needs := make([]v1alpha1.Component, size), make([][]int, size)
		for i := range components {
			components[i] = v1alpha1.Component{Release: strconv.Itoa(i), DependsOn: []string{}}
			for j := range components {
				if rank[j] < rank[i] && random.IntN(4) == 0 {
					components[i].DependsOn, needs[i] = append(components[i].DependsOn, strconv.Itoa(j)), append(needs[i], j)
				}
			}
		}
		graph, err := New(components)
		if err != nil {
			t.Fatal(err)
		}

		var mu sync.Mutex
		runs, succeeded, slots := make([]int, size), make([]bool, size), make(chan struct{}, limit)
		free := func(i int) bool { return !slices.ContainsFunc(needs[i], func(j int) bool { return !succeeded[j] }) }
		complete := graph.Run(limit, func(i int) bool {
			select {
			case slots <- struct{}{}:
				defer func() { <-slots }()
			default:
				t.Errorf("more than %d run at once", limit)
			}
			mu.Lock()
			defer mu.Unlock()
			if !free(i) {
				t.Errorf("%d ran before %v", i, needs[i])
			}
			runs[i]++
			succeeded[i] = i != broken
			return succeeded[i]
		})
		if complete != (broken >= size) {
			t.Errorf("complete is %t with %d broken", complete, broken)
		}
		for i := range components {
			if runs[i] > 1 || (runs[i] == 1) != free(i) {
				t.Errorf("%d ran %d times, with the needs %v and %d broken", i, runs[i], needs[i], broken)
			}
			for _, j := range needs[i] {
				if slices.Index(graph.Sequence, j) > slices.Index(graph.Sequence, i) {
					t.Errorf("%d is before %d in %v", i, j, graph.Sequence)
				}
			}
		}
	}
}
