package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func checkNodeState(r *recorder) {
	if !r.hasNodes() {
		return
	}
	for _, n := range r.placedNodes() {
		r.nodeState(n, n.VM)
	}
	for _, n := range r.Judged {
		if len(n.Namesakes) == 1 && n.Namesakes[0].Down() != "" {
			r.nodeState(n, n.Namesakes[0])
		}
	}
}

func (r *recorder) nodeState(n *site.Node, vm *site.VM) {
	switch cause := causeBeneath(n); {
	case cause != "":
		r.keepEarlier(Gap{Object: n.Name})
		r.couldNotLook(cause)
	case vm.State == nil:
		r.keepEarlier(Gap{Object: n.Name})
		r.couldNotLook("the state of VM " + vm.Path + " was not read")
	case !vm.Running():
		r.stoppedVM(n, vm)
	}
}

// causeBeneath names the host or the datastore whose own finding explains why a node's VM is out of reach.
func causeBeneath(n *site.Node) string {
	if n.Host != nil && n.Host.Lost() {
		return "vCenter is not in touch with " + describe(n.Host.Ref)
	}
	if n.VM == nil || n.VM.Down() != snapshot.Inaccessible {
		return ""
	}
	for _, d := range n.Datastores {
		if d.Inaccessible() || slices.Contains(cutOff(d), n.Host) {
			return describe(d.Ref) + " is inaccessible"
		}
	}
	return ""
}

// leaving reports whether the node is being drained or removed.
func leaving(n *site.Node) bool { return n.Cordoned || n.Machine != nil && n.Machine.Deleting }

// mayBeDown reports whether the cluster has been told to do without the node, and can.
func (r *recorder) mayBeDown(n *site.Node) bool {
	return leaving(n) && len(r.awaitedElsewhere(n)) == 0 && (!n.ControlPlane || r.Quorum((*site.Node).Down).Holds())
}

func (r *recorder) stoppedVM(n *site.Node, vm *site.VM) {
	const keepFiles = "remove it from the inventory (never from disk), register its .vmx file again and power it on."
	why, state, advice := reason.VMDisconnected, "is out of vCenter's reach", "Reconnect its host in the vSphere Client."
	switch vm.Down() {
	case snapshot.PoweredOff:
		why, state, advice = reason.VMPoweredOff, "is powered off", fmt.Sprintf("Power it on: %s.", r.powerOn(vm))
	case snapshot.Suspended:
		why, state, advice = reason.VMSuspended, "is suspended", fmt.Sprintf("Resume it: %s.", r.powerOn(vm))
	case snapshot.Orphaned:
		why, state, advice = reason.VMOrphaned, "is orphaned: its host no longer has it registered", "Make sure that no other host runs it. Then "+keepFiles
	case snapshot.Inaccessible:
		why, state, advice = reason.VMInaccessible, "is inaccessible: its host cannot read its files", "Restore the host's access to the VM's files. If the VM stays inaccessible, "+keepFiles
	case snapshot.Invalid:
		why, state, advice = reason.VMInvalid, "is invalid: its .vmx file is damaged or locked", "Repair or unlock the file. Then "+keepFiles
	}
	said := []string{fmt.Sprintf("VM %s of node %s %s", vm.Path, n.Name, state)}
	if n.Cordoned {
		said[0] += ", and the node is cordoned"
	}
	if n.ControlPlane {
		said = append(said, r.quorum())
	}
	awaited := r.awaitedElsewhere(n)
	if len(awaited) > 0 {
		said = append(said, "It still holds what other nodes wait for: "+list(volumeNames(awaited)))
	}
	// Only a VM that is off is sure not to write to the disk again.
	if len(awaited) > 0 && why == reason.VMPoweredOff {
		advice += fmt.Sprintf(" If it must stay down, free each such volume, as in %s.", r.detach(awaited[0], holderOf(awaited[0], n)))
	}
	report := r.fail
	// A host that has been reconnected takes a moment to bring its VMs back.
	returning := why == reason.VMDisconnected && n.Ready() && n.Host != nil && n.Host.Problem == nil
	if returning || r.mayBeDown(n) {
		report = r.warn
	}
	f := report(ofNode(n), why, strings.Join(said, ". "), inVSphere(advice))
	f.AffectedClaims = append(f.AffectedClaims, site.ClaimNames(n.Held)...)
}
