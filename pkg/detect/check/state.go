package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/reason"
	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// These checks say whether the cluster's VMs and hosts are running.

func checkNodeState(r *recorder) {
	if !r.hasNodes() || !r.recordsState() {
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
	leaving := n.Cordoned || n.Machine != nil && n.Machine.Deleting
	if n.Cordoned {
		said[0] += ", and the node is cordoned"
	}
	if n.ControlPlane {
		said = append(said, r.quorum())
	}
	awaited := r.awaitedElsewhere(n)
	if len(awaited) > 0 {
		said = append(said, "It still holds what other nodes wait for: "+list(volumeNames(awaited)))
		advice += fmt.Sprintf(" If it must stay down, free each such volume, as in %s.", r.detach(awaited[0], holderOf(awaited[0], n)))
	}
	report := r.fail
	// A host that has been reconnected takes a moment to bring its VMs back.
	returning := why == reason.VMDisconnected && n.Ready() && n.Host != nil && n.Host.Problem == nil
	if returning || leaving && len(awaited) == 0 && (!n.ControlPlane || r.Quorum((*site.Node).Down).Holds()) {
		report = r.warn
	}
	f := report(ofNode(n), why, strings.Join(said, ". "), inVSphere(advice))
	f.AffectedClaims = append(f.AffectedClaims, site.ClaimNames(n.Held)...)
}

// quorum says how etcd stands. A member on a host that vCenter has lost is in doubt unless its Node says how it is.
func (r *recorder) quorum() string {
	atBest := r.Quorum((*site.Node).Down)
	atWorst := r.Quorum(func(n *site.Node) bool { return n.Down() || !n.Ready() && (n.VM == nil || !n.VM.Running()) })
	switch {
	case !atBest.Holds():
		return fmt.Sprintf("etcd has lost its quorum, with %d of %s up", atBest.Up, count(atBest.Total, "member"))
	case !atWorst.Holds():
		return fmt.Sprintf("etcd may have lost its quorum, with only %d of %s known to be up", atWorst.Up, count(atWorst.Total, "member"))
	case atWorst.Up == atWorst.Needed() && atWorst.Up < atWorst.Total:
		return fmt.Sprintf("etcd's quorum holds, with %d of %s up, but it cannot spare another", atWorst.Up, count(atWorst.Total, "member"))
	}
	return fmt.Sprintf("etcd's quorum holds, with %d of %s up", atWorst.Up, count(atWorst.Total, "member"))
}

func checkHostState(r *recorder) {
	if !r.recordsState() {
		return
	}
	if !r.Cluster.Preflight {
		r.placedNodes()
	}
	for _, v := range r.vcenters() {
		for _, h := range v.Hosts {
			if len(h.Nodes) > 0 {
				r.hostState(h)
			}
		}
	}
	for _, fd := range r.domains(assumed) {
		r.usableHosts(fd)
	}
}

func (r *recorder) hostState(h *site.Host) {
	switch {
	case hiddenUnderNodes(h):
		r.keepEarlier(Gap{VCenter: h.VCenter.Server, Object: h.Path})
		r.fail(ofHost(h), string(h.Problem.Reason),
			fmt.Sprintf("The account may not read %s, which runs %s. The CSI driver reads every node's host to find shared datastores, so no volume can be provisioned",
				describe(h.Ref), list(site.Names(h.Nodes))),
			inVSphere("Grant the account the Read-only role on the host, or on its cluster with propagation.")).lacks(h.VCenter, h.Ref, "System.Read")
	case h.Problem != nil:
		r.hostRead(h)
	case h.Lost():
		r.lostHost(h)
	}
}

func hiddenUnderNodes(h *site.Host) bool {
	return h.Problem != nil && h.Problem.Reason == snapshot.ReasonNoPermission && len(h.Nodes) > 0 && !h.VCenter.Audited
}

func (r *recorder) lostHost(h *site.Host) {
	why, state := reason.HostNotResponding, "is not responding to vCenter"
	advice := "Check the host's power and its management network. If its VMs are running, restart its agents hostd and vpxa, and do not reboot it."
	if h.ConnectionState == snapshot.Disconnected {
		why, state = reason.HostDisconnected, "is disconnected from vCenter"
		advice = fmt.Sprintf("Make sure that it is running, and reconnect it: %s.", r.govc(h.VCenter, h.Ref, "host.reconnect", pattern(h.Ref)))
	}
	said := []string{fmt.Sprintf("Host %s %s, so no volume can be attached to its %s or detached", h.Path, state, count(len(h.Nodes), "node"))}
	switch notReady := slices.DeleteFunc(slices.Clone(h.Nodes), func(n *site.Node) bool { return !n.NotReady() }); {
	case slices.ContainsFunc(h.Nodes, (*site.Node).Ready):
		said = append(said, "Nodes on it are still Ready, so only its management link is lost")
	case len(notReady) > 0:
		said = append(said, "The host is probably down, since these nodes are not Ready: "+list(site.Names(notReady)))
	default:
		said = append(said, "These nodes may or may not be running: "+list(site.Names(h.Nodes)))
	}
	if slices.ContainsFunc(h.Nodes, func(n *site.Node) bool { return n.ControlPlane }) {
		said = append(said, r.quorum())
	}
	f := r.fail(ofHost(h), why, strings.Join(said, ". "), inVSphere(advice))
	for _, n := range h.Nodes {
		f.AffectedClaims = append(f.AffectedClaims, site.ClaimNames(n.Held)...)
	}
}

// usableHosts fails a failure domain in which no VM could start.
func (r *recorder) usableHosts(fd *site.Domain) {
	if !namesCluster(fd) {
		return
	}
	cluster, ok := r.resolve(fd, "Cluster", fd.Cluster, assumed)
	if !ok || len(fd.UsableHosts()) > 0 {
		return
	}
	hosts := fd.Hosts()
	var states []string
	for _, h := range hosts {
		switch {
		case h.Problem != nil:
			r.hostRead(h)
			return
		case h.Lost():
			states = append(states, h.Path+" is "+strings.Replace(h.ConnectionState, "notR", "not r", 1))
		default:
			states = append(states, h.Path+" is in maintenance mode")
		}
	}
	switch {
	case len(hosts) == 0 && fd.Domain.ZoneAffinity == snapshot.AffinityHostGroup:
		r.couldNotLook("the host group of " + fd.String() + " has no hosts")
	case len(hosts) == 0:
		r.fail(r.ofDomain(fd), reason.NoUsableHost, fmt.Sprintf("No VM can start in %s: %s has no host that the account can see", fd, describe(cluster)),
			inVSphere("Add a host to it, or grant the account the Read-only role on it with propagation."))
	case slices.ContainsFunc(hosts, func(h *site.Host) bool { return !h.Lost() || len(h.Nodes) == 0 }):
		// Otherwise every host has a finding of its own.
		r.fail(r.ofDomain(fd), reason.NoUsableHost, fmt.Sprintf("No VM can start in %s: %s", fd, list(states)),
			inVSphere("Reconnect one of these hosts, or take one out of maintenance mode."))
	}
}
