package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// These methods are how a check reaches vCenter's objects. Each accounts for those that it cannot return,
// so that no check passes on what it has not seen.

// vcenters returns those that were read.
func (r *recorder) vcenters() []*site.VCenter {
	if r.Cluster.Config.Problem != nil {
		r.couldNotLookIn("", "the cloud config is unreadable")
	}
	for _, server := range r.Missing() {
		r.couldNotLookIn(server, "the snapshot holds nothing of vCenter "+server)
	}
	if r.Cluster.Config.Problem == nil && len(r.VCenters) == 0 {
		r.couldNotLookIn("", "the snapshot holds no vCenter")
	}
	for _, v := range r.VCenters {
		if v.Problem != nil {
			r.couldNotLookIn(v.Server, fmt.Sprintf("vCenter %s was not read (%s)", v.Server, v.Problem.Reason))
		}
	}
	return r.Up
}

// lastKnown reports whether the cluster's side is older than vCenter's.
func (r *recorder) lastKnown() bool { return !r.Cluster.LastKnown.IsZero() }

// present reports whether a list says what the cluster is doing now, and makes the check Unknown if not.
func present[T any](r *recorder, section *snapshot.Section[T]) bool {
	switch {
	case r.lastKnown():
		r.couldNotLookIn("", "this needs the cluster's present state, and only its last known one is at hand")
	case section == nil:
		r.couldNotLookIn("", "the cluster's attachments, claims and machines were not read")
	default:
		return r.listed(section.Problem)
	}
	return false
}

// domains returns the failure domains whose datacenter was found. A missing one fails the check if it is required.
func (r *recorder) domains(datacenter need) []*site.Domain {
	if r.Cluster.Config.Problem == nil && len(r.Cluster.Domains()) == 0 {
		return nil
	}
	var domains []*site.Domain
	for _, v := range r.vcenters() {
		for _, fd := range v.Domains {
			if _, ok := r.resolve(fd, "Datacenter", fd.Datacenter, datacenter); ok {
				domains = append(domains, fd)
			}
		}
	}
	for _, domain := range r.Cluster.Domains() {
		if r.Cluster.Config.Problem == nil && !slices.ContainsFunc(r.VCenters, func(v snapshot.VCenter) bool { return strings.EqualFold(v.Server, domain.Server) }) {
			r.couldNotLook("vCenter " + domain.Server + " is not in the cloud config")
		}
	}
	return domains
}

// hasDomains skips the check for a cluster that says nowhere where its nodes are placed.
func (r *recorder) hasDomains() bool {
	if r.Cluster.Config.Problem != nil || len(r.Cluster.Domains()) > 0 {
		return true
	}
	r.skip("There is no failure domain and no [Workspace] to check")
	return false
}

// need says what a missing object does to a check.
type need bool

const (
	// required fails the check.
	required need = true
	// assumed leaves the finding to another check.
	assumed need = false
)

// resolve returns the one object that a field of a failure domain names. what is a CamelCase word for the field.
func (r *recorder) resolve(fd *site.Domain, what string, target snapshot.Target, n need) (snapshot.Ref, bool) {
	if object, ok := target.One(); ok {
		return object, true
	}
	// NSX makes a port group on each switch for one segment. No path tells them apart, and any of them will do.
	if what == "Network" && len(slices.Compact(paths(target.Found))) == 1 {
		return target.Found[0], true
	}
	named := fmt.Sprintf("%s %q of %s", fields[what], target.Wanted, fd)
	switch {
	case n == assumed:
		r.couldNotLook(named + " was not found")
	case len(target.Found) > 1:
		r.fail(r.ofDomain(fd), what+"Ambiguous", fmt.Sprintf("%s matches several objects: %s", sentence(named), list(paths(target.Found))),
			inCluster("Give its full inventory path in "+r.placeOf(fd)+"."))
	default:
		message := sentence(named) + " " + absence(target.Others, fields[what])
		if what == "Datacenter" {
			message += fmt.Sprintf(". The account sees %s: %s", count(len(fd.VCenter.Datacenters), "datacenter"), list(paths(fd.VCenter.Datacenters)))
		}
		r.fail(r.ofDomain(fd), what+"NotFound", strings.TrimSuffix(message, ": "),
			inCluster("Correct the name in "+r.placeOf(fd)+". If the name is right, have the account granted System.Read on the object."))
	}
	return snapshot.Ref{}, false
}

var fields = map[string]string{
	"Datacenter": "datacenter", "Cluster": "compute cluster", "Datastore": "datastore", "Folder": "folder",
	"ResourcePool": "resource pool", "Network": "port group", "Template": "template",
}

// placeOf says where a failure domain is edited.
func (r *recorder) placeOf(fd *site.Domain) string {
	if fd.Domain.Name == "" {
		return r.cloudConfig()
	}
	return r.infrastructure()
}

func (r *recorder) infrastructure() string {
	if r.Cluster.Preflight {
		return "the install-config"
	}
	return "Infrastructure (`oc edit infrastructure cluster`)"
}

func (r *recorder) cloudConfig() string {
	namespace, name, ok := strings.Cut(r.Cluster.Config.Value.Source, "/")
	if r.Cluster.Preflight || !ok {
		return "the install-config"
	}
	return "the cloud config (" + command("oc", "edit", "configmap", "-n", namespace, name) + ")"
}

// hasNodes skips the check for a cluster with no node on vSphere.
func (r *recorder) hasNodes() bool {
	if !r.listed(r.Cluster.Nodes.Problem) {
		return false
	}
	if len(r.Judged) == 0 {
		r.skip("No node is a vSphere VM")
	}
	return len(r.Judged) > 0
}

// placedNodes returns those whose VM was found, whether or not it could be read.
func (r *recorder) placedNodes() []*site.Node {
	if !r.listed(r.Cluster.Nodes.Problem) {
		return nil
	}
	if lost := len(r.Judged) - len(r.Placed); lost > 0 {
		switch r.vcenters(); {
		case !r.AllRead():
		case len(r.Placed) == 0 || r.result.Check.PerNode:
			r.couldNotLook("no single VM was found for " + count(lost, "node"))
		default:
			r.note("Left out: " + count(lost, "node") + " whose VM was not found")
		}
	}
	for _, n := range r.Judged {
		if n.VM == nil || n.VM.Problem != nil {
			r.keepNodeFindings(n)
		}
	}
	return r.Placed
}

// nodes returns those whose VM was found and read.
func (r *recorder) nodes() []*site.Node {
	return slices.DeleteFunc(slices.Clone(r.placedNodes()), func(n *site.Node) bool {
		switch {
		case n.VM.Problem == nil:
			return false
		case n.VM.Down() != "" || n.VM.Unreachable():
			r.couldNotLook(cmp.Or(causeBeneath(n), "vCenter cannot open VM "+n.VM.Path))
		default:
			r.readFailed(n.VCenter, ofNode(n), n.VM.Ref, "the configuration of VM "+n.VM.Path, n.VM.Problem)
		}
		return true
	})
}

// runningNodes returns those whose VM was read and is known to be running.
func (r *recorder) runningNodes() []*site.Node {
	return slices.DeleteFunc(r.nodes(), func(n *site.Node) bool {
		if n.VM.Running() && !n.VM.Unreachable() {
			return false
		}
		r.keepEarlier(Gap{Object: n.Name})
		if n.VM.Down() == "" {
			r.couldNotLook(cmp.Or(causeBeneath(n), "the state of VM "+n.VM.Path+" is not known"))
		}
		return true
	})
}

func (r *recorder) keepNodeFindings(n *site.Node) {
	r.keepEarlier(Gap{Object: n.Name})
	r.keepPlacementFindings(n)
}

// keepPlacementFindings keeps the earlier findings that come of which host a node is on.
func (r *recorder) keepPlacementFindings(n *site.Node) {
	r.keepEarlier(Gap{Node: n.Name, Reasons: []string{reasonNotMounted, reasonNetworkNotOnHost, reasonSharedHost}})
}

// hosted returns the nodes whose host was read.
func (r *recorder) hosted(nodes []*site.Node) []*site.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *site.Node) bool {
		if n.Host == nil {
			r.unknown(ofNode(n), "NoHost", "vCenter shows no host for VM "+n.VM.Path, inVSphere("Register the VM on a connected host."))
		}
		unseen := n.Host == nil || !r.hostRead(n.Host)
		if unseen {
			r.keepPlacementFindings(n)
		}
		return unseen
	})
}

func (r *recorder) hostRead(h *site.Host) bool {
	switch {
	case len(h.Nodes) > 0 && (hiddenUnderNodes(h) || h.Lost()):
		// CheckHostState has the finding.
		r.keepEarlier(Gap{VCenter: h.VCenter.Server, Object: h.Path})
		r.couldNotLook(describe(h.Ref) + " is out of reach")
	case h.Problem != nil:
		r.objectReadFailed(h.VCenter, h.Ref, describe(h.Ref), h.Problem)
	case !h.Connected():
		r.keepEarlier(Gap{VCenter: h.VCenter.Server, Object: h.Path})
		r.unknown(ofObject(h.VCenter, h.Ref), "HostNotConnected", fmt.Sprintf("vCenter is not in touch with host %s: it is %s", h.Path, h.ConnectionState),
			inVSphere(fmt.Sprintf("Bring the host back, then reconnect it: %s.", r.govc(h.VCenter, h.Ref, "host.reconnect", pattern(h.Ref)))))
	default:
		return true
	}
	return false
}

// hosts returns the readable hosts that run nodes or, before an installation, that may.
func (r *recorder) hosts() []*site.Host {
	var hosts []*site.Host
	seen := map[*site.Host]bool{}
	add := func(h *site.Host) {
		if !seen[h] {
			seen[h], hosts = true, append(hosts, h)
		}
	}
	if !r.Cluster.Preflight {
		for _, n := range r.hosted(r.nodes()) {
			add(n.Host)
		}
		return hosts
	}
	if len(r.Cluster.FailureDomains) == 0 {
		r.couldNotLook("the install-config names no compute cluster")
	}
	for _, fd := range r.domains(assumed) {
		for _, h := range r.futureHosts(fd) {
			add(h)
		}
	}
	return hosts
}

// futureHosts returns those on which an installation would place the failure domain's nodes.
func (r *recorder) futureHosts(fd *site.Domain) []*site.Host {
	if !namesCluster(fd) {
		r.couldNotLook(fd.String() + " names no compute cluster")
		return nil
	}
	for _, h := range fd.VCenter.Hosts {
		if h.Problem != nil && fd.Holds(h) {
			r.hostRead(h)
		}
	}
	hosts := fd.UsableHosts()
	if len(hosts) == 0 {
		r.couldNotLook("no host of " + fd.String() + " is available")
	}
	return hosts
}

// datastore returns a datastore's details, or nil if they were not read.
func (r *recorder) datastore(v *site.VCenter, id string) *site.Datastore {
	switch d := v.Datastore(id); {
	case d == nil:
		r.couldNotLook("datastore " + id + " was not read")
	case d.Problem != nil:
		r.objectReadFailed(v, d.Ref, describe(d.Ref), d.Problem)
	case !snapshot.IsTrue(d.Accessible):
		// CheckDatastoreState has the finding.
		r.keepEarlier(Gap{VCenter: v.Server, Object: d.Path})
		r.couldNotLook(describe(d.Ref) + " is not known to be accessible")
	default:
		return d
	}
	return nil
}

// cluster returns a cluster's groups and rules, or nil if they were not read.
func (r *recorder) cluster(v *site.VCenter, id string) *site.Cluster {
	switch c := v.Cluster(id); {
	case c == nil:
		r.couldNotLook("cluster " + id + " was not read")
	case c.Problem != nil:
		r.objectReadFailed(v, c.Ref, describe(c.Ref), c.Problem)
	default:
		return c
	}
	return nil
}
