// Package overview puts the reports of many clusters together, so that a fault in a vCenter that they share is said once.
package overview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// Overview is what "operator check --all-contexts" prints.
type Overview struct {
	Clusters []Cluster `json:"clusters"`
	// Shared are the findings for the administrators of a vCenter that several of the clusters use, worst first.
	Shared []Shared `json:"shared"`
}

// Cluster has either a report or an error.
type Cluster struct {
	Context string `json:"context"`
	// Aliases are the other contexts that name it.
	Aliases []string `json:"aliases,omitempty"`
	// Name is the infrastructure name.
	Name   string           `json:"name,omitempty"`
	Report *v1alpha1.Report `json:"report,omitempty"`
	Error  string           `json:"error,omitempty"`

	// Snapshot is what Report was made from.
	Snapshot *snapshot.Snapshot `json:"-"`
	// Own are the findings of Report that Shared does not have.
	Own []v1alpha1.Finding `json:"-"`
}

// Shared is a finding, as the cluster that it hits worst has it. Nodes and claims belong to one cluster, so it has no Affects.
type Shared struct {
	v1alpha1.Finding
	// Contexts are those of the clusters that it hits, sorted.
	Contexts []string `json:"contexts"`
	// ByContext holds the finding as each of them has it.
	ByContext map[string]v1alpha1.Finding `json:"-"`
}

// New finds what the clusters share.
func New(clusters []Cluster) Overview {
	o := Overview{Clusters: slices.Clone(clusters), Shared: []Shared{}}
	known := identifyVCenters(clusters)
	position := map[key]int{}
	for i := range o.Clusters {
		c := &o.Clusters[i]
		if c.Report == nil {
			continue
		}
		for _, f := range c.Report.Findings {
			vcenter := known.of[use{c.Context, strings.ToLower(f.VCenter)}]
			k := keyOf(f, vcenter, c.Context)
			if known.users[vcenter].Len() < 2 || f.Silenced != "" || k.context != "" && f.Actor != v1alpha1.VSphereAdministrator {
				c.Own = append(c.Own, f)
				continue
			}
			if _, seen := position[k]; !seen {
				position[k], o.Shared = len(o.Shared), append(o.Shared, Shared{ByContext: map[string]v1alpha1.Finding{}})
			}
			o.Shared[position[k]].add(c.Context, f)
		}
	}
	o.Shared = append(o.Shared, sameIDs(clusters, known)...)
	slices.SortStableFunc(o.Shared, func(a, b Shared) int {
		return cmp.Or(cmp.Compare(finding.Severity(b.Outcome), finding.Severity(a.Outcome)), cmp.Compare(len(b.Contexts), len(a.Contexts)))
	})
	return o
}

func (s *Shared) add(context string, f v1alpha1.Finding) {
	s.ByContext[context] = f
	if finding.Severity(f.Outcome) > finding.Severity(s.Outcome) {
		s.Finding, s.Affects = f, nil
	}
	s.Contexts = sets.List(sets.KeySet(s.ByContext))
}

// key is equal for the findings of several clusters that one fix mends.
type key struct {
	finding.Key
	// context is set if the object is a cluster's own: two clusters' nodes may have one name.
	context string
	// privileges are those that are missing, which differ between the clusters' accounts.
	privileges string
}

func keyOf(f v1alpha1.Finding, vcenter, context string) key {
	k := key{Key: finding.KeyOf(f), privileges: strings.Join(f.Privileges, " ")}
	k.VCenter = vcenter
	switch {
	case f.Object.Kind == check.KindVCenter:
		k.Object.Name = ""
	case !strings.HasPrefix(f.Object.Name, "/") && f.Object.Kind != "TagCategory":
		k.context = context
	}
	return k
}

// use is a cluster's name for a vCenter.
type use struct{ context, server string }

// vcenters tells which names mean one vCenter.
type vcenters struct {
	// of holds a vCenter's instance UUID or, where no cluster could read that, its address.
	of    map[use]string
	users map[string]sets.Set[string]
}

func identifyVCenters(clusters []Cluster) vcenters {
	known := vcenters{of: map[use]string{}, users: map[string]sets.Set[string]{}}
	address := func(v snapshot.VCenter) string { return fmt.Sprintf("%s:%d", strings.ToLower(v.Server), v.Port) }
	read := slices.DeleteFunc(slices.Clone(clusters), func(c Cluster) bool { return c.Snapshot == nil })
	instances := map[string]string{}
	for _, c := range read {
		for _, v := range c.Snapshot.VCenters {
			instances[address(v)] = cmp.Or(instances[address(v)], v.InstanceUUID)
		}
	}
	for _, c := range read {
		for _, v := range c.Snapshot.VCenters {
			id := cmp.Or(v.InstanceUUID, instances[address(v)], address(v))
			known.of[use{c.Context, strings.ToLower(v.Server)}] = id
			known.users[id] = known.users[id].Union(sets.New(c.Context))
		}
	}
	return known
}

// sameIDs warns of clusters that have one id, under which each registers its volumes.
func sameIDs(clusters []Cluster, known vcenters) (warnings []Shared) {
	byID := map[string]sets.Set[string]{}
	for _, c := range clusters {
		if c.Snapshot != nil && c.Name != "" && c.Snapshot.Cluster.Platform == snapshot.PlatformVSphere {
			byID[c.Name] = byID[c.Name].Union(sets.New(c.Context))
		}
	}
	for _, id := range sets.List(sets.KeySet(byID)) {
		contexts := byID[id]
		if contexts.Len() < 2 {
			continue
		}
		harm := "They share no vCenter now; in one that they shared, each would unregister the other's volumes"
		for _, users := range known.users {
			if users.Intersection(contexts).Len() > 1 {
				harm = "They share a vCenter, in which each unregisters the other's volumes"
			}
		}
		warnings = append(warnings, Shared{Contexts: sets.List(contexts), Finding: v1alpha1.Finding{
			Check: "CheckVolumes", Outcome: v1alpha1.Warn, Reason: check.DuplicateClusterID.Name, Actor: v1alpha1.ClusterAdministrator,
			Object:  v1alpha1.ObjectReference{Kind: "ClusterID", Name: id},
			Message: fmt.Sprintf("%d clusters have the cluster id %s: %s. %s", contexts.Len(), id, text.List(sets.List(contexts), 10), harm),
			Fix:     "Keep them in different vCenters, or install one again from a new installation folder, which gives it an id of its own.",
		}})
	}
	return warnings
}
