package site

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Domain is a failure domain, or the [Workspace] of a legacy cloud config.
type Domain struct {
	*snapshot.Site
	VCenter *VCenter
	Nodes   []*Node
	// Busy are the hosts that run its nodes.
	Busy []*Host
}

// Holds reports whether the failure domain's VMs may be placed on the host.
func (d *Domain) Holds(h *Host) bool {
	cluster, ok := d.Cluster.One()
	if !ok || h.Cluster != cluster.ID && !strings.HasPrefix(h.Path, cluster.Path+"/") {
		return false
	}
	if d.Domain.ZoneAffinity != snapshot.AffinityHostGroup {
		return true
	}
	read := d.VCenter.Cluster(cluster.ID)
	return read != nil && slices.Contains(read.HostGroups[d.Domain.HostGroup], h.ID)
}

// Hosts returns those on which the failure domain's VMs may be placed, in whatever state.
func (d *Domain) Hosts() []*Host {
	return slices.DeleteFunc(slices.Clone(d.VCenter.Hosts), func(h *Host) bool { return !d.Holds(h) })
}

// UsableHosts returns the failure domain's hosts that could take a VM now.
func (d *Domain) UsableHosts() []*Host {
	return slices.DeleteFunc(d.Hosts(), func(h *Host) bool { return !h.Usable() })
}

// PortGroups narrows those of one name to the ones on the failure domain's hosts: NSX repeats a name on each switch.
func (d *Domain) PortGroups(target snapshot.Target) []snapshot.Ref {
	if len(target.Found) < 2 {
		return target.Found
	}
	hosts := slices.Concat(d.Busy, d.UsableHosts())
	near := slices.DeleteFunc(slices.Clone(target.Found), func(network snapshot.Ref) bool {
		return !slices.ContainsFunc(hosts, func(h *Host) bool { return slices.Contains(h.Networks, network.ID) })
	})
	if len(near) == 0 {
		return target.Found
	}
	return near
}

// String names it in a sentence.
func (d *Domain) String() string {
	if d.Domain.Name == "" {
		return "the cloud config's [Workspace]"
	}
	return "failure domain " + d.Domain.Name
}

// domainOf returns the failure domain that a placed node is in. Its labels say that best, and next best its host.
func (m *Model) domainOf(n *Node) (best *Domain) {
	top := 0
	for _, d := range n.VCenter.Domains {
		score := 0
		if n.Zone != "" && n.Zone == d.Domain.Zone && n.Region == d.Domain.Region {
			score += 2
		}
		if !m.Cluster.Zoned() || n.Host != nil && d.Holds(n.Host) {
			score++
		}
		if score > top {
			top, best = score, d
		}
	}
	return best
}
