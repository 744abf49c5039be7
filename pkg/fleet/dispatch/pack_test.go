package dispatch

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
)

func TestPackingKeepsItsLimitsAndLosesNoPart(t *testing.T) {
	const limit = 5
	random := rand.New(rand.NewPCG(5, 6))
	var had [][]v1alpha1.Part
	items, sizes := map[string]item{}, map[string]int{}
	for step := range 400 {
		key := fmt.Sprint("part-", random.IntN(40))
		if delete(items, key); random.IntN(4) > 0 {
			size := []int{1, 1, 1, maxBytes / 3, maxBytes + 1}[random.IntN(5)]
			sizes[key] = size
			items[key] = item{v1alpha1.Part{Key: key, Revision: fmt.Sprint(step)}, func() any { return strings.Repeat("x", size) }}
		}
		changed, err := pack(had, items, limit)
		if err != nil || sizes[key] == 1 && len(changed) > 1 {
			t.Fatalf("step %d: a small change of %s rewrites %d deliveries (%v)", step, key, len(changed), err)
		}
		for _, i := range slices.Sorted(maps.Keys(changed)) {
			if i == len(had) {
				had = append(had, nil)
			}
			for n, part := range changed[i] {
				if len(part.Template.Raw) != sizes[part.Key]+len(`""`) {
					t.Fatalf("step %d: %s has another's template", step, part.Key)
				}
				changed[i][n].Template = nil // The hub's cache holds none.
			}
			had[i] = changed[i]
		}
		had = slices.DeleteFunc(had, func(parts []v1alpha1.Part) bool { return len(parts) == 0 })

		rest := maps.Clone(items)
		for _, parts := range had {
			bytes := 0
			for _, part := range parts {
				if rest[part.Key].Revision != part.Revision {
					t.Fatalf("step %d: %s is outdated, unwanted or there twice", step, part.Key)
				}
				delete(rest, part.Key)
				bytes += sizes[part.Key]
			}
			if len(parts) > limit || len(parts) > 1 && bytes > maxBytes {
				t.Fatalf("step %d: a delivery has %d parts and %d bytes", step, len(parts), bytes)
			}
		}
		if again, err := pack(had, items, limit); len(rest) > 0 || len(again) > 0 || err != nil {
			t.Fatalf("step %d: %d parts are lost, and a second pass would write %d deliveries (%v)", step, len(rest), len(again), err)
		}
	}
}
