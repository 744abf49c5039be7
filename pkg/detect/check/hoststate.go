package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func checkHostState(r *recorder) {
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
	report := r.fail
	// A host is rebooted in maintenance mode when it is patched.
	if h.Maintenance && !slices.ContainsFunc(h.Nodes, func(n *site.Node) bool { return !r.mayBeDown(n) }) {
		report, said = r.warn, append(said, "It is in maintenance mode, and its nodes were drained")
	}
	f := report(ofHost(h), why, strings.Join(said, ". "), inVSphere(advice))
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
		case h.ConnectionState == snapshot.Disconnected:
			states = append(states, h.Path+" is disconnected")
		case h.Lost():
			states = append(states, h.Path+" is not responding")
		default:
			states = append(states, h.Path+" is in maintenance mode")
		}
	}
	switch {
	case len(hosts) == 0 && fd.Domain.ZoneAffinity == snapshot.AffinityHostGroup:
		r.couldNotLook("the host group of " + fd.String() + " has no hosts")
	case len(hosts) == 0 && slices.ContainsFunc(fd.Busy, hiddenUnderNodes):
		r.couldNotLook("the account may not read the hosts of " + fd.String())
	case len(hosts) == 0:
		r.fail(r.ofDomain(fd), reason.NoUsableHost, fmt.Sprintf("No VM can start in %s: %s has no host that the account can see", fd, describe(cluster)),
			inVSphere("Add a host to it, or grant the account the Read-only role on it with propagation."))
	case slices.ContainsFunc(hosts, func(h *site.Host) bool { return !h.Lost() || len(h.Nodes) == 0 }):
		// Otherwise every host has a finding of its own.
		r.fail(r.ofDomain(fd), reason.NoUsableHost, fmt.Sprintf("No VM can start in %s: %s", fd, list(states)),
			inVSphere("Reconnect one of these hosts, or take one out of maintenance mode."))
	}
}
