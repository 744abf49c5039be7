package check

import (
	"fmt"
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
func Count(s *snapshot.Snapshot) Inventory { return (&recorder{Model: site.New(s)}).inventory() }

func (r *recorder) inventory() Inventory {
	i := Inventory{Nodes: site.Names(r.Judged), Complete: r.AllRead() && r.Cluster.Nodes.Problem == nil,
		Hosts: map[snapshot.Product]int{}, Hardware: map[string]int{}, CBT: map[string]int{}, Datastores: map[string]int{}}
	for _, n := range r.Placed {
		if n.VM.Problem == nil {
			i.Hardware[n.VM.Hardware]++
		}
		if n.VM.Problem == nil && n.VM.CTKEnabled != nil {
			i.CBT[cbtState(*n.VM.CTKEnabled)]++
		}
	}
	for _, v := range r.Up {
		for _, h := range v.Hosts {
			if len(h.Nodes) > 0 && h.Product.APIVersion != "" {
				i.Hosts[snapshot.Product{Version: h.Product.Version, APIVersion: h.Product.APIVersion}]++
			}
		}
		for id := range r.volumeDatastores(v) {
			if d := v.Datastore(id); d != nil && d.Problem == nil {
				i.Datastores[strings.ToLower(d.Type)]++
			}
		}
	}
	for _, volume := range r.Volumes {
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

func (r *recorder) noteCounts(counts map[string]int, noun string) {
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		r.note(key + ": " + count(counts[key], noun))
	}
}

func collectHardware(r *recorder) {
	if r.hasNodes() && len(r.nodes()) > 0 {
		r.noteCounts(r.inventory().Hardware, "VM")
	}
}

func collectESXi(r *recorder) {
	if !r.hasNodes() {
		return
	}
	counts := map[string]int{}
	for _, h := range r.hosts() {
		counts[fmt.Sprintf("ESXi %s (API %s)", h.Product.Version, h.Product.APIVersion)]++
	}
	r.noteCounts(counts, "host")
}

// collectCBT names the nodes of the smaller camp, since changing those is the least work.
func collectCBT(r *recorder) {
	if !r.hasNodes() {
		return
	}
	camps := map[bool][]*site.Node{}
	for _, n := range r.nodes() {
		if r.recorded(n, "ctkEnabled", n.VM.CTKEnabled) {
			camps[*n.VM.CTKEnabled] = append(camps[*n.VM.CTKEnabled], n)
		}
	}
	r.noteCounts(r.inventory().CBT, "VM")
	odd := len(camps[true]) <= len(camps[false])
	for _, n := range camps[odd] {
		r.warn(ofNode(n), "ChangeTrackingMixed",
			fmt.Sprintf("Changed-block tracking is %s on VM %s and %s on %s; a tracked volume cannot move to an untracked VM",
				cbtState(odd), n.VM.Path, cbtState(!odd), count(len(camps[!odd]), "other node")),
			inVSphere(fmt.Sprintf("Give every node VM the same setting. Have the node drained, power the VM off and run %s.",
				r.govcVM(n.VM, "vm.change", "-e", "ctkEnabled="+strings.ToUpper(fmt.Sprint(!odd))))))
	}
}

func countVolumeTypes(r *recorder) {
	if r.listed(r.Cluster.Volumes.Problem) {
		i := r.inventory()
		r.note(count(i.RWXVolumes, "ReadWriteMany volume"))
		r.note(count(i.ZonalVolumes, "zonal volume"))
	}
}
