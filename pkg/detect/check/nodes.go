package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	maxMeanLatencyMillis = 100
	minLatencySamples    = 30
)

func checkProviderID(r *recorder) {
	if !r.hasNodes() {
		return
	}
	for _, n := range r.Judged {
		if n.UUID() == "" {
			r.noProviderID(n)
		}
	}
}

func (r *recorder) noProviderID(n *site.Node) {
	message := fmt.Sprintf("Node %s has no spec.providerID, so volumes cannot be attached to it", n.Name)
	if n.ProviderID != "" {
		message = fmt.Sprintf("Node %s has the provider ID %q, which names no VM", n.Name, n.ProviderID)
	}
	advice := "See why the cloud controller has not initialised it: `oc logs -n openshift-cloud-controller-manager deployment/vsphere-cloud-controller-manager`."
	if len(n.Namesakes) == 1 {
		if vm := n.Namesakes[0]; vm.GuestHostName != "" && !strings.EqualFold(vm.GuestHostName, n.Name) {
			message += fmt.Sprintf(". The cloud controller looks for a guest named exactly %s, and that of VM %s reports %s", n.Name, vm.Path, vm.GuestHostName)
			advice = "Make the two names the same. On the node, run " + command("hostnamectl", "set-hostname", n.Name) + " and `systemctl restart vmtoolsd`."
		}
	}
	r.fail(ofNode(n), "NoProviderID", message, inCluster(advice))
}

func checkNodeVM(r *recorder) {
	if !r.hasNodes() {
		return
	}
	hidden := r.allVMsHidden()
	for _, n := range r.Judged {
		if len(n.Matches) != 1 {
			r.vcenters()
		}
		switch {
		case n.UUID() == "":
			r.explainUninitialised(n, n.Namesakes)
		case len(n.Matches) > 1:
			r.fail(ofNode(n), "DuplicateUUID", fmt.Sprintf("%d VMs have the BIOS UUID %s of node %s: %s", len(n.Matches), n.UUID(), n.Name, vmPaths(n.Matches)),
				inVSphere("Remove the copy from the inventory, or give it a new uuid.bios. Volumes may otherwise be attached to the wrong VM."))
		case len(n.Matches) == 0 && r.AllRead() && !hidden:
			// A machine that is being removed is drained, and loses its VM just before its Node. One that was last known may be gone by now.
			report := r.fail
			if leaving(n) || r.lastKnown() {
				report = r.warn
			}
			remove := command("oc", "delete", "node", n.Name)
			if n.Machine != nil {
				// Deleting only the Node would leave a Machine that its set never replaces.
				remove = deleteMachine(n.Machine)
			}
			report(ofNode(n), "VMNotFound", fmt.Sprintf("No VM that the account can see has the BIOS UUID %s of node %s", n.UUID(), n.Name),
				inCluster("If the VM was deleted, run "+remove+". If it exists, have the account granted System.Read on it, and compare its UUID."))
		}
	}
}

// allVMsHidden fails a cluster none of whose VMs was found, although its nodes are running.
func (r *recorder) allVMsHidden() bool {
	unmatched := slices.DeleteFunc(slices.Clone(r.Judged), func(n *site.Node) bool { return n.UUID() == "" || len(n.Matches) > 0 })
	ready := slices.DeleteFunc(slices.Clone(unmatched), func(n *site.Node) bool { return !n.Ready() })
	if len(r.Placed) > 0 || len(ready) < 2 || !r.AllRead() {
		return false
	}
	r.keepEarlier(Gap{Reasons: []string{"VMNotFound"}})
	r.fail(ofVCenter(r.Up[0]).affecting(site.Names(unmatched)...), reason.NoVMVisible, "The account can see the VM of no node, although nodes are Ready, so no volume can be attached or detached",
		inVSphere("Give the account its role on the nodes' folder again, with propagation. If it has that, the cloud config names the wrong vCenter."))
	return true
}

func (r *recorder) explainUninitialised(n *site.Node, candidates []*site.VM) {
	switch {
	case len(candidates) > 1:
		r.fail(ofNode(n), "DuplicateName", fmt.Sprintf("The cloud controller cannot tell which VM is node %s, because %d are known by that name: %s", n.Name, len(candidates), vmPaths(candidates)),
			inVSphere("Give the other VMs, and their guests, different names."))
	case len(candidates) == 1 && candidates[0].Problem == nil && candidates[0].GuestHostName == "" && candidates[0].Down() == "":
		cause := "although VMware Tools is running"
		if !candidates[0].ToolsRunning {
			cause = "because VMware Tools is not running"
		}
		r.fail(ofNode(n), "NoGuestHostName", fmt.Sprintf("The cloud controller cannot initialise node %s: VM %s reports no guest host name, %s", n.Name, candidates[0].Path, cause),
			inCluster("On the node, set its host name and run `systemctl restart vmtoolsd`."))
	default:
		r.noProviderID(n)
	}
}

func vmPaths(vms []*site.VM) string {
	var all []string
	for _, found := range vms {
		if slices.ContainsFunc(vms, func(other *site.VM) bool { return other.VCenter != found.VCenter }) {
			all = append(all, found.Path+" in "+found.VCenter.Server)
		} else {
			all = append(all, found.Path)
		}
		if len(all) == maxListed {
			break
		}
	}
	return strings.Join(all, ", ")
}

// recorded makes the check Unknown if the snapshot leaves out a fact about the node's VM.
func (r *recorder) recorded(n *site.Node, name string, fact *bool) bool {
	if fact == nil {
		r.keepEarlier(Gap{Object: n.Name})
		r.couldNotLook(fmt.Sprintf("the snapshot leaves out %s of some VMs", name))
	}
	return fact != nil
}

func checkDiskUUID(r *recorder) {
	if !r.hasNodes() {
		return
	}
	for _, n := range r.nodes() {
		if r.recorded(n, "diskUUID", n.VM.DiskUUID) && !*n.VM.DiskUUID {
			r.fail(ofNode(n), "DiskUUIDOff", "disk.EnableUUID is off on VM "+n.VM.Path,
				inVSphere(fmt.Sprintf("Have the node drained, power the VM off and run %s.", r.govcVM(n.VM, "vm.change", "-e", "disk.EnableUUID=TRUE"))))
		}
	}
}

func checkSnapshots(r *recorder) {
	if !r.hasNodes() {
		return
	}
	for _, n := range r.nodes() {
		if len(n.VM.Snapshots) > 0 {
			oldest := slices.MinFunc(n.VM.Snapshots, func(a, b snapshot.VMSnapshot) int { return a.Created.Compare(b.Created) })
			age := "new"
			if oldest.Created.Before(r.Time) {
				age = span(r.Time.Sub(oldest.Created)) + " old"
			}
			r.warn(ofNode(n), "HasSnapshot", fmt.Sprintf("VM %s has %s, which keeps its volumes from being detached. The oldest, %q, is %s", n.VM.Path, count(len(n.VM.Snapshots), "snapshot"), oldest.Name, age),
				inVSphere(fmt.Sprintf("Delete the snapshots with %s, and leave node VMs out of snapshot-based backups.", r.govcVM(n.VM, "snapshot.remove").on("*"))))
		}
		if n.VM.NeedsConsolidation {
			r.warn(ofNode(n), "NeedsConsolidation", fmt.Sprintf("The disks of VM %s need consolidating: a deleted snapshot has left delta files behind", n.VM.Path),
				inVSphere("In the vSphere Client, choose Snapshots, then Consolidate, on the VM."))
		}
	}
}

func checkMemory(r *recorder) {
	if !r.hasNodes() {
		return
	}
	mib := func(n int64) string { return size(n << 20) }
	for _, n := range r.nodes() {
		v := n.VM
		// A limit causes ballooning, so it is the one finding.
		switch limit := v.MemoryLimitMiB; {
		case limit != nil && *limit >= 0 && *limit < v.MemoryMiB:
			r.warn(ofNode(n), "MemoryLimited", fmt.Sprintf("VM %s has %s of memory but is limited to %s; the rest is ballooned or swapped", v.Path, mib(v.MemoryMiB), mib(*limit)),
				inVSphere(fmt.Sprintf("Remove the limit: %s.", r.govcVM(v, "vm.change", "-mem.limit", "-1"))))
		case v.BalloonedMiB > 0 || v.SwappedMiB > 0:
			r.warn(ofNode(n), "MemoryReclaimed", fmt.Sprintf("The host has taken memory from VM %s: %s is ballooned and %s swapped", v.Path, mib(v.BalloonedMiB), mib(v.SwappedMiB)),
				inVSphere(fmt.Sprintf("Move load off the host, and reserve the VM's memory: %s.", r.govcVM(v, "vm.change", "-mem.reservation", fmt.Sprint(v.MemoryMiB)))))
		}
	}
}

// controlPlane returns the model less its workers.
func (r *recorder) controlPlane() *site.Model {
	narrowed := *r.Model
	worker := func(n *site.Node) bool { return !n.ControlPlane }
	narrowed.Judged, narrowed.Placed = slices.DeleteFunc(slices.Clone(r.Judged), worker), slices.DeleteFunc(slices.Clone(r.Placed), worker)
	return &narrowed
}

func checkLatency(r *recorder) {
	r.Model = r.controlPlane()
	judged := false
	for _, n := range r.nodes() {
		if p := n.VCenter.Latency.Problem; p != nil {
			r.serviceReadFailed(n.VCenter, "the performance counters", p)
			continue
		}
		latency := n.VCenter.Latency.Value[n.VM.ID]
		if latency.Samples == 0 && n.VM.Running() {
			r.keepEarlier(Gap{Object: n.Name})
			r.couldNotLook("vCenter has no samples of disk latency for VM " + n.VM.Path)
		}
		if latency.Samples < minLatencySamples {
			continue
		}
		judged = true
		if mean := latency.TotalMillis / latency.Samples; mean > maxMeanLatencyMillis {
			r.fail(ofNode(n), "DiskLatencyHigh", fmt.Sprintf("Disk latency on control-plane VM %s averages %d ms, above the %d ms that etcd can bear", n.VM.Path, mean, maxMeanLatencyMillis),
				inVSphere("Move the VM to a faster datastore, or move other load off its datastore."))
		}
	}
	if !judged {
		r.skip(fmt.Sprintf("No control-plane VM has %d samples of disk latency", minLatencySamples))
	}
}
