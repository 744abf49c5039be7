package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// These methods are how a check reaches vCenter's objects. Each accounts for those that it cannot return,
// so that no check passes on what it has not seen.

// vcenters returns those that were read.
func (r *recorder) vcenters() []*vcenter {
	if r.Cluster.Config.Problem != nil {
		r.blind("", "the cloud config is unreadable")
	}
	for _, v := range r.VCenters {
		if v.Problem != nil {
			r.blind(v.Server, fmt.Sprintf("vCenter %s was not read (%s)", v.Server, v.Problem.Reason))
		}
	}
	return r.up
}

// allRead reports whether what was not found in any vCenter is really absent.
func (w *world) allRead() bool {
	return w.Cluster.Config.Problem == nil && len(w.up) == len(w.VCenters)
}

// sites returns the failure domains whose datacenter was found. A missing one fails the check if it is required.
func (r *recorder) sites(datacenter need) []*site {
	if r.Cluster.Config.Problem == nil && len(r.Cluster.Domains()) == 0 {
		return nil
	}
	var sites []*site
	for _, v := range r.vcenters() {
		for _, s := range v.sites {
			if _, ok := r.resolve(s, "Datacenter", s.Datacenter, datacenter); ok {
				sites = append(sites, s)
			}
		}
	}
	for _, domain := range r.Cluster.Domains() {
		if r.Cluster.Config.Problem == nil && !slices.ContainsFunc(r.VCenters, func(v snapshot.VCenter) bool { return strings.EqualFold(v.Server, domain.Server) }) {
			r.unsure("vCenter " + domain.Server + " is not in the cloud config")
		}
	}
	return sites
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
func (r *recorder) resolve(s *site, what string, target snapshot.Target, n need) (snapshot.Ref, bool) {
	object, ok := target.One()
	if ok {
		return object, true
	}
	named := fmt.Sprintf("%s %q of %s", fields[what], target.Wanted, s)
	switch {
	case n == assumed:
		r.unsure(named + " was not found")
	case len(target.Found) > 1:
		r.fail(r.domain(s), what+"Ambiguous", fmt.Sprintf("%s matches several objects: %s", sentence(named), list(paths(target.Found))),
			inCluster("Give its full inventory path in "+r.placeOf(s)+"."))
	default:
		message := sentence(named) + " does not exist, or the account cannot see it"
		if what == "Datacenter" {
			message += fmt.Sprintf(". The account sees %s: %s", count(len(s.vcenter.Datacenters), "datacenter"), list(paths(s.vcenter.Datacenters)))
		}
		r.fail(r.domain(s), what+"NotFound", strings.TrimSuffix(message, ": "),
			inCluster("Correct the name in "+r.placeOf(s)+". If the name is right, have the account granted System.Read on the object."))
	}
	return snapshot.Ref{}, false
}

var fields = map[string]string{
	"Datacenter": "datacenter", "Cluster": "compute cluster", "Datastore": "datastore", "Folder": "folder",
	"ResourcePool": "resource pool", "Network": "port group", "Template": "template",
}

func (w *world) domain(s *site) subject {
	if s.Domain.Name == "" {
		return subject{server: s.vcenter.Server, kind: "ConfigMap", name: w.Cluster.Config.Value.Source}
	}
	return subject{server: s.vcenter.Server, kind: "FailureDomain", name: s.Domain.Name}
}

// placeOf says where a failure domain is edited.
func (w *world) placeOf(s *site) string {
	if s.Domain.Name == "" {
		return w.cloudConfig()
	}
	return w.infrastructure()
}

func (w *world) infrastructure() string {
	if w.Cluster.Preflight {
		return "the install-config"
	}
	return "Infrastructure (`oc edit infrastructure cluster`)"
}

func (w *world) cloudConfig() string {
	namespace, name, ok := strings.Cut(w.Cluster.Config.Value.Source, "/")
	if w.Cluster.Preflight || !ok {
		return "the install-config"
	}
	return "the cloud config (" + command("oc", "edit", "configmap", "-n", namespace, name) + ")"
}

// hasNodes skips the check for a cluster with no node on vSphere.
func (r *recorder) hasNodes() bool {
	if !r.listed(r.Cluster.Nodes.Problem) {
		return false
	}
	if len(r.judged) == 0 {
		r.skip("No node is a vSphere VM")
	}
	return len(r.judged) > 0
}

// nodes returns those whose VM was found and read.
func (r *recorder) nodes() []*node {
	if !r.listed(r.Cluster.Nodes.Problem) {
		return nil
	}
	if lost := len(r.judged) - len(r.placed); lost > 0 {
		switch r.vcenters(); {
		case !r.allRead():
		case len(r.placed) == 0 || r.result.Check.PerNode:
			r.unsure("no single VM was found for " + count(lost, "node"))
		default:
			r.note("Left out: " + count(lost, "node") + " whose VM was not found")
		}
	}
	for _, n := range r.judged {
		if n.vm == nil || n.vm.Problem != nil {
			r.hideNode(n)
		}
	}
	return slices.DeleteFunc(slices.Clone(r.placed), func(n *node) bool {
		if n.vm.Problem != nil {
			r.failedRead(n.vcenter, n.subject(), n.vm.Ref, "the configuration of VM "+n.vm.Path, n.vm.Problem)
		}
		return n.vm.Problem != nil
	})
}

func (r *recorder) hideNode(n *node) {
	r.hide(Gap{Object: n.Name})
	r.hidePlacement(n)
}

// hidePlacement hides the findings that come of which host a node is on.
func (r *recorder) hidePlacement(n *node) {
	r.hide(Gap{Node: n.Name, Reasons: []string{reasonNotMounted, reasonNetworkNotOnHost, reasonSharedHost}})
}

// hosted returns the nodes whose host was read.
func (r *recorder) hosted(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool {
		if n.host == nil {
			r.unknown(n.subject(), "NoHost", "vCenter shows no host for VM "+n.vm.Path, inVSphere("Register the VM on a connected host."))
		}
		unseen := n.host == nil || !r.hostRead(n.host)
		if unseen {
			r.hidePlacement(n)
		}
		return unseen
	})
}

func (r *recorder) hostRead(h *host) bool {
	switch {
	case h.Problem != nil:
		r.unreadable(h.vcenter, h.Ref, describe(h.Ref), h.Problem)
	case !h.Connected():
		r.hide(Gap{VCenter: h.vcenter.Server, Object: h.Path})
		r.unknown(h.vcenter.object(h.Ref), "HostNotConnected", fmt.Sprintf("vCenter is not in touch with host %s: it is %s", h.Path, h.ConnectionState),
			inVSphere("Bring the host back, then reconnect it: "+command("govc", "host.reconnect", h.Path)+"."))
	default:
		return true
	}
	return false
}

// hosts returns the readable hosts that run nodes or, before an installation, that may.
func (r *recorder) hosts() []*host {
	var hosts []*host
	seen := map[*host]bool{}
	add := func(h *host) {
		if !seen[h] {
			seen[h], hosts = true, append(hosts, h)
		}
	}
	if !r.Cluster.Preflight {
		for _, n := range r.hosted(r.nodes()) {
			add(n.host)
		}
		return hosts
	}
	for _, s := range r.sites(assumed) {
		for _, h := range r.futureHosts(s) {
			add(h)
		}
	}
	return hosts
}

// futureHosts returns those on which an installation would place the failure domain's nodes.
func (r *recorder) futureHosts(s *site) []*host {
	for _, h := range s.vcenter.allHosts() {
		if h.Problem != nil && s.holds(h) {
			r.hostRead(h)
		}
	}
	hosts := s.available()
	if len(hosts) == 0 {
		r.unsure("no host of " + s.String() + " is available")
	}
	return hosts
}

// datastore returns a datastore's details, or nil if they were not read.
func (r *recorder) datastore(v *vcenter, id string) *snapshot.Datastore {
	switch d := v.datastores[id]; {
	case d == nil:
		r.unsure("datastore " + id + " was not read")
	case d.Problem != nil:
		r.unreadable(v, d.Ref, describe(d.Ref), d.Problem)
	default:
		return d
	}
	return nil
}

// cluster returns a cluster's groups and rules, or nil if they were not read.
func (r *recorder) cluster(v *vcenter, id string) *snapshot.ComputeCluster {
	switch c := v.clusters[id]; {
	case c == nil:
		r.unsure("cluster " + id + " was not read")
	case c.Problem != nil:
		r.unreadable(v, c.Ref, describe(c.Ref), c.Problem)
	default:
		return c
	}
	return nil
}
