package report

import (
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// sight is what the account sees of one vCenter. An object that it may no longer read loses its path, or is left out
// altogether, so no check can name it in a Gap.
type sight struct {
	paths sets.Set[string]
	// unreadKinds are those of which the cluster uses an object that was not read.
	// unfound holds the last parts of the names that the configuration gives in vain.
	unreadKinds, unfound sets.Set[string]
}

// sights are by server, in lower case.
type sights map[string]sight

func sightsOf(s *snapshot.Snapshot) sights {
	all := sights{}
	for i := range s.VCenters {
		all[strings.ToLower(s.VCenters[i].Server)] = sightOf(&s.VCenters[i])
	}
	return all
}

func sightOf(v *snapshot.VCenter) sight {
	seen := sight{paths: sets.New[string](), unreadKinds: sets.New[string](), unfound: sets.New[string]()}
	for _, object := range slices.Concat(v.Objects()) {
		seen.paths.Insert(object.Path)
	}
	for _, host := range v.Hosts {
		if host.Problem != nil {
			// Nor is it known which cluster it is in.
			seen.unreadKinds.Insert("HostSystem", "ClusterComputeResource")
		}
	}
	if slices.ContainsFunc(v.Datastores, func(d snapshot.Datastore) bool { return d.Problem != nil }) ||
		slices.ContainsFunc(v.Volumes.Value, func(record snapshot.CNSVolume) bool { return record.Datastore == "" }) {
		seen.unreadKinds.Insert("Datastore", "StoragePod")
	}
	var targets []snapshot.Target
	for _, site := range v.Sites {
		targets = append(append(targets, site.Datacenter, site.Cluster, site.Datastore, site.Folder, site.Pool), site.Networks...)
	}
	for _, place := range v.MachinePlaces {
		targets = append(append(targets, place.Datacenter, place.Datastore, place.Folder, place.Pool), place.Networks...)
	}
	for _, target := range targets {
		if target.Wanted != "" && len(target.Found) == 0 {
			seen.unfound.Insert(path.Base(target.Wanted))
		}
	}
	return seen
}

// lost reports whether a finding's object has gone from view, and may still be in use.
func (all sights) lost(f check.Finding) bool {
	seen, name := all[strings.ToLower(f.VCenter)], f.Object.Name
	return path.IsAbs(name) && !seen.paths.Has(name) && (seen.unreadKinds.Has(f.Object.Kind) || seen.unfound.Has(path.Base(name)))
}
