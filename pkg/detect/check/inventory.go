package check

import (
	"maps"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Inventory counts what the cluster runs on.
type Inventory struct {
	// Nodes are those that should have a VM.
	Nodes []string
	// Complete is true if the nodes and every vCenter were read, so that the maps are whole.
	Complete bool
	// Hosts counts those that run a node, by version. Builds are not told apart.
	Hosts map[snapshot.Product]int
	// Hardware counts node VMs by hardware version, and CBT by "enabled" or "disabled".
	Hardware, CBT map[string]int
	// Datastores counts those that failure domains and StorageClasses use, by type in lower case.
	Datastores map[string]int

	RWXVolumes, ZonalVolumes int
}

// Count takes the inventory of a snapshot.
func Count(model *site.Model) Inventory {
	i := Inventory{Nodes: site.Names(model.Judged), Complete: model.AllRead() && model.Cluster.Nodes.Problem == nil,
		Hosts: map[snapshot.Product]int{}, Hardware: map[string]int{}, CBT: map[string]int{}, Datastores: map[string]int{}}
	for _, n := range model.Placed {
		if n.VM.Problem == nil {
			i.Hardware[n.VM.Hardware]++
		}
		if n.VM.Problem == nil && n.VM.CTKEnabled != nil {
			i.CBT[cbtState(*n.VM.CTKEnabled)]++
		}
	}
	for _, v := range model.Up {
		for _, h := range v.Hosts {
			if len(h.Nodes) > 0 && h.Product.APIVersion != "" {
				i.Hosts[snapshot.Product{Version: h.Product.Version, APIVersion: h.Product.APIVersion}]++
			}
		}
		for id := range volumeDatastores(model, v) {
			if d := v.Datastore(id); d != nil && d.Problem == nil {
				i.Datastores[strings.ToLower(d.Type)]++
			}
		}
	}
	for _, volume := range model.Volumes {
		if volume.Share() {
			i.RWXVolumes++
		}
		if volume.Handle != "" && volume.Zonal {
			i.ZonalVolumes++
		}
	}
	return i
}

func cbtState(enabled bool) string {
	if enabled {
		return "enabled"
	}
	return "disabled"
}

func noteCounts(r *recorder, counts map[string]int, noun string) {
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		r.note(key + ": " + count(counts[key], noun))
	}
}
