package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var nodeVMCheck = Check{
	Name:    "CheckNodeVM",
	Title:   "Finding each node's VM",
	Group:   GroupNodes,
	Summary: "Each node's VM is found, exactly once.",
	Details: "It searches every vCenter by BIOS UUID. For a node with no provider ID it looks for the cause: several VMs known by " +
		"the node's name, or a guest that reports no host name. A cordoned node without a VM only warns, since that is a step " +
		"in removing a machine. If nodes are Ready and no VM at all is found, the one finding is that the account cannot see " +
		"them.",
	Matters: "Volumes cannot be attached to a VM that is not found, and may go to the wrong one of two.",
	Fix: "If the VM is gone, delete the node's Machine, or the Node if it has none. Rename or unregister a copy: `govc " +
		"vm.unregister VM`.",
	PerNode: true,
	Reasons: []Reason{vmNotFound, noVMVisible, duplicateUUID, duplicateName, noGuestHostName},
	run:     checkNodeVM,
}

var (
	vmNotFound = Reason{
		Name:     "VMNotFound",
		Doc:      "No VM that the account can see has a node's UUID.",
		Explains: StopsNode,
		CausedBy: Trigger{Event: snapshot.EventRemoved, Rivals: powerEvents, OneUser: true},
		Alert:    AlertNodeDown,
	}
	noVMVisible = Reason{
		Name:     "NoVMVisible",
		Doc:      "The account can see the VM of no node, although nodes are Ready.",
		Explains: BlocksAttaching,
	}
	duplicateUUID = Reason{
		Name:     "DuplicateUUID",
		Doc:      "Several VMs have a node's UUID.",
		Explains: BlocksAttaching,
	}
	duplicateName = Reason{
		Name:     "DuplicateName",
		Doc:      "Several VMs answer to a new node's name, so the cloud controller cannot choose.",
		Explains: UnsettlesNode,
	}
	noGuestHostName = Reason{
		Name:     "NoGuestHostName",
		Doc:      "A new node's VM reports no host name, so the cloud controller cannot find it.",
		Explains: UnsettlesNode,
	}
)

func checkNodeVM(in *reader, r *recorder) {
	if !in.hasNodes() {
		return
	}
	hidden := allVMsHidden(in.Model, r)
	for _, n := range in.Judged {
		if len(n.Matches) != 1 {
			in.vcenters()
		}
		switch {
		case n.UUID() == "":
			explainUninitialised(r, n, n.Namesakes)
		case len(n.Matches) > 1:
			r.fail(ofNode(n), duplicateUUID, fmt.Sprintf("%d VMs have the BIOS UUID %s of node %s: %s", len(n.Matches), n.UUID(), n.Name, vmPaths(n.Matches)),
				fix.InVSphere(fix.Do("Remove the copy from the inventory, or give it a new uuid.bios. Volumes may otherwise be attached to the wrong VM")))
		case len(n.Matches) == 0 && in.AllRead() && !hidden:
			// A machine that is being removed is drained, and loses its VM just before its Node. One that was last known may be gone by now.
			report := r.fail
			if leaving(n) || in.lastKnown() {
				report = r.warn
			}
			remove := fix.OC("delete", "node", n.Name)
			if n.Machine != nil {
				// Deleting only the Node would leave a Machine that its set never replaces.
				remove = deleteMachine(n.Machine)
			}
			report(ofNode(n), vmNotFound, fmt.Sprintf("No VM that the account can see has the BIOS UUID %s of node %s", n.UUID(), n.Name),
				fix.InCluster(fix.Run("Remove the node", remove).If("the VM was deleted"),
					fix.Do("Have the account granted System.Read on it, and compare its UUID").If("it exists")))
		}
	}
}

// allVMsHidden fails a cluster none of whose VMs was found, although its nodes are running.
func allVMsHidden(model *site.Model, r *recorder) bool {
	unmatched := slices.DeleteFunc(slices.Clone(model.Judged), func(n *site.Node) bool { return n.UUID() == "" || len(n.Matches) > 0 })
	ready := slices.DeleteFunc(slices.Clone(unmatched), func(n *site.Node) bool { return !n.Ready() })
	if len(model.Placed) > 0 || len(ready) < 2 || !model.AllRead() {
		return false
	}
	r.keepEarlier(Gap{Reasons: namesOf(vmNotFound)})
	r.fail(ofVCenter(model.Up[0]).affecting(site.Names(unmatched)...), noVMVisible, "The account can see the VM of no node, although nodes are Ready, so no volume can be attached or detached",
		fix.InVSphere(fix.Do("Give the account its role on the nodes' folder again, with propagation"),
			fix.Do("The cloud config names the wrong vCenter").If("it has that")))
	return true
}

func explainUninitialised(r *recorder, n *site.Node, candidates []*site.VM) {
	switch {
	case len(candidates) > 1:
		r.fail(ofNode(n), duplicateName, fmt.Sprintf("The cloud controller cannot tell which VM is node %s, because %d are known by that name: %s", n.Name, len(candidates), vmPaths(candidates)),
			fix.InVSphere(fix.Do("Give the other VMs, and their guests, different names")))
	case len(candidates) == 1 && candidates[0].Problem == nil && candidates[0].GuestHostName == "" && candidates[0].Down() == "":
		cause := "although VMware Tools is running"
		if !candidates[0].ToolsRunning {
			cause = "because VMware Tools is not running"
		}
		r.fail(ofNode(n), noGuestHostName, fmt.Sprintf("The cloud controller cannot initialise node %s: VM %s reports no guest host name, %s", n.Name, candidates[0].Path, cause),
			fix.InCluster(fix.Do("On the node, set its host name"), restartTools()))
	default:
		reportNoProviderID(r, n)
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
