package report

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Carry adds to the results, as stale, the earlier findings that a check could neither confirm nor clear.
func Carry(s *snapshot.Snapshot, results []check.Result, earlier []check.Finding) {
	byCheck, present := map[string][]check.Finding{}, clusterObjects(&s.Cluster)
	for _, f := range earlier {
		if names, listed := present[f.Object.Kind]; !listed || names.Has(f.Object.Name) {
			byCheck[f.Check] = append(byCheck[f.Check], f)
		}
	}
	for i := range results {
		result := &results[i]
		found, gaps := sets.New[Cause](), gapIndex{}
		for _, f := range result.Findings {
			found.Insert(CauseOf(f.Finding))
		}
		for _, gap := range result.Gaps {
			at := place{gap.Object, gap.Node}
			gaps[at] = append(gaps[at], gap)
		}
		for _, f := range byCheck[result.Check.Name] {
			// An earlier failure to read gives way to this round's.
			replaced := f.Outcome == v1alpha1.Unknown && len(result.Unseen) == 0
			if !found.Has(CauseOf(f.Finding)) && !replaced && gaps.hides(f) {
				f.Stale = true
				result.Findings = append(result.Findings, f)
			}
		}
	}
}

// clusterObjects returns the names of each kind that was listed.
func clusterObjects(c *snapshot.Cluster) map[string]sets.Set[string] {
	present := map[string]sets.Set[string]{}
	addNames(present, "Node", c.Nodes, func(n snapshot.Node) string { return n.Name })
	addNames(present, "PersistentVolume", c.Volumes, func(v snapshot.Volume) string { return v.Name })
	addNames(present, "StorageClass", c.StorageClasses, func(s snapshot.StorageClass) string { return s.Name })
	addNames(present, "MachineSet", c.MachineSets, func(m snapshot.MachineSet) string { return m.Name })
	return present
}

func addNames[T any](to map[string]sets.Set[string], kind string, from snapshot.Section[[]T], name func(T) string) {
	if from.Problem == nil {
		to[kind] = sets.New[string]()
		for _, object := range from.Value {
			to[kind].Insert(name(object))
		}
	}
}

type place struct{ object, node string }

type gapIndex map[place][]check.Gap

func (index gapIndex) hides(f check.Finding) bool {
	within := func(at place) bool {
		return slices.ContainsFunc(index[at], func(gap check.Gap) bool {
			return (gap.VCenter == "" || f.VCenter == "" || gap.VCenter == f.VCenter) && (len(gap.Reasons) == 0 || slices.Contains(gap.Reasons, f.Reason))
		})
	}
	return within(place{}) || within(place{object: f.Object.Name}) ||
		slices.ContainsFunc(f.Nodes, func(node string) bool { return within(place{node: node}) })
}
