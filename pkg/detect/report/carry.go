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
	byCheck := map[string][]check.Finding{}
	nodes := sets.New[string]()
	for _, node := range s.Cluster.Nodes.Value {
		nodes.Insert(node.Name)
	}
	for _, f := range earlier {
		if deleted := f.Object.Kind == "Node" && s.Cluster.Nodes.Problem == nil && !nodes.Has(f.Object.Name); !deleted {
			byCheck[f.Check] = append(byCheck[f.Check], f)
		}
	}
	for i := range results {
		result := &results[i]
		dark := darknessOf(*result)
		for _, f := range byCheck[result.Check.Name] {
			if dark.covers(f) {
				f.Stale = true
				result.Findings = append(result.Findings, f)
			}
		}
	}
}

// darkness is where one check could not look.
type darkness struct {
	// blind are the vCenters that it did not reach, and partly those in which some read failed.
	blind, partly sets.Set[string]
	found         sets.Set[cause]
}

func darknessOf(result check.Result) darkness {
	d := darkness{blind: sets.New(result.Blind...), partly: sets.New[string](), found: sets.New[cause]()}
	for _, f := range result.Findings {
		d.found.Insert(causeOf(f.Finding))
		switch {
		case f.Outcome != v1alpha1.Unknown:
		case f.Object.Kind == check.KindVCenter:
			d.partly.Insert(f.VCenter)
		default:
			d.found.Insert(cause{object: f.Object})
		}
	}
	return d
}

func (d darkness) covers(f check.Finding) bool {
	within := func(vcenters sets.Set[string]) bool {
		return vcenters.HasAny("", f.VCenter) || f.VCenter == "" && len(vcenters) > 0
	}
	switch {
	case d.found.Has(causeOf(f.Finding)):
		return false
	case f.Check == "CheckVCenterConnection":
		// It always looks. Only what it said of a vCenter that it could not even try still stands.
		return f.VCenter != "" && within(d.blind)
	case within(d.blind):
		return true
	}
	// An earlier failure to read is replaced by this round's.
	return slices.Contains([]v1alpha1.Outcome{v1alpha1.Fail, v1alpha1.Warn}, f.Outcome) && (within(d.partly) || d.found.Has(cause{object: f.Object}))
}
