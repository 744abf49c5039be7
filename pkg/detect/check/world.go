package check

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// world is a snapshot with its references resolved, once for all checks.
type world struct {
	*snapshot.Snapshot
	// up are the vCenters that were read.
	up []*vcenter
	// judged are the nodes that should have a VM, and placed those of them that have exactly one.
	judged, placed []*node
}

type vcenter struct {
	*snapshot.VCenter
	sites      []*site
	hosts      map[string]*host
	clusters   map[string]*snapshot.ComputeCluster
	datastores map[string]*snapshot.Datastore
}

type site struct {
	*snapshot.Site
	vcenter *vcenter
	// busy are the hosts that run its nodes.
	busy []*host
}

type host struct {
	*snapshot.Host
	vcenter *vcenter
	nodes   []*node
}

type vm struct {
	*snapshot.VM
	vcenter *vcenter
}

type node struct {
	snapshot.Node
	// matches are the VMs with its UUID. If there is one, the fields below describe it; host and site may still be nil.
	matches []vm
	vm      *snapshot.VM
	vcenter *vcenter
	host    *host
	site    *site
}

func newWorld(s *snapshot.Snapshot) *world {
	w := &world{Snapshot: s}
	byUUID := map[string][]vm{}
	for i := range s.VCenters {
		if s.VCenters[i].Problem != nil {
			continue
		}
		v := newVCenter(&s.VCenters[i])
		w.up = append(w.up, v)
		for j := range v.VMs {
			if uuid := v.VMs[j].UUID; uuid != "" {
				byUUID[uuid] = append(byUUID[uuid], vm{&v.VMs[j], v})
			}
		}
	}
	for _, described := range s.Cluster.Nodes.Value {
		if !described.Judged() {
			continue
		}
		n := &node{Node: described, matches: inUse(byUUID[described.UUID()])}
		w.judged = append(w.judged, n)
		if len(n.matches) == 1 {
			w.place(n)
		}
	}
	return w
}

func newVCenter(read *snapshot.VCenter) *vcenter {
	v := &vcenter{VCenter: read, hosts: map[string]*host{}, clusters: map[string]*snapshot.ComputeCluster{}, datastores: map[string]*snapshot.Datastore{}}
	for i := range read.Sites {
		v.sites = append(v.sites, &site{Site: &read.Sites[i], vcenter: v})
	}
	for i, h := range read.Hosts {
		v.hosts[h.ID] = &host{Host: &read.Hosts[i], vcenter: v}
	}
	for i, c := range read.Clusters {
		v.clusters[c.ID] = &read.Clusters[i]
	}
	for i, d := range read.Datastores {
		v.datastores[d.ID] = &read.Datastores[i]
	}
	return v
}

// inUse prefers VMs in the cluster's own datacenters: a replica elsewhere is never taken for the node.
func inUse(vms []vm) []vm {
	inside := slices.DeleteFunc(slices.Clone(vms), func(candidate vm) bool {
		return !slices.ContainsFunc(candidate.vcenter.sites, func(s *site) bool {
			datacenter, ok := s.Datacenter.One()
			return ok && strings.HasPrefix(candidate.Path, datacenter.Path+"/")
		})
	})
	if len(inside) == 0 {
		return vms
	}
	return inside
}

func (w *world) place(n *node) {
	w.placed = append(w.placed, n)
	n.vm, n.vcenter = n.matches[0].VM, n.matches[0].vcenter
	n.host = n.vcenter.hosts[n.vm.Host]

	// Labels say best which failure domain a node is in, and next best its host.
	best := 0
	for _, s := range n.vcenter.sites {
		score := 0
		if n.Zone != "" && n.Zone == s.Domain.Zone && n.Region == s.Domain.Region {
			score += 2
		}
		if !w.Cluster.Zoned() || n.host != nil && s.holds(n.host) {
			score++
		}
		if score > best {
			best, n.site = score, s
		}
	}
	if n.host == nil {
		return
	}
	n.host.nodes = append(n.host.nodes, n)
	if n.site != nil && !slices.Contains(n.site.busy, n.host) {
		n.site.busy = append(n.site.busy, n.host)
	}
}

// holds reports whether the failure domain's VMs may be placed on the host.
func (s *site) holds(h *host) bool {
	cluster, ok := s.Cluster.One()
	if !ok || h.Cluster != cluster.ID && !strings.HasPrefix(h.Path, cluster.Path+"/") {
		return false
	}
	if s.Domain.ZoneAffinity != snapshot.AffinityHostGroup {
		return true
	}
	read := s.vcenter.clusters[cluster.ID]
	return read != nil && slices.Contains(read.HostGroups[s.Domain.HostGroup], h.ID)
}

// available returns the failure domain's hosts that could take a VM now.
func (s *site) available() []*host {
	return slices.DeleteFunc(s.vcenter.allHosts(), func(h *host) bool {
		return !s.holds(h) || h.Problem != nil || !h.Connected() || h.Maintenance
	})
}

func (s *site) String() string {
	if s.Domain.Name == "" {
		return "the cloud config's [Workspace]"
	}
	return "failure domain " + s.Domain.Name
}

func (v *vcenter) allHosts() []*host {
	all := make([]*host, len(v.Hosts))
	for i, h := range v.Hosts {
		all[i] = v.hosts[h.ID]
	}
	return all
}

func (v *vcenter) subject() subject {
	return subject{server: v.Server, kind: KindVCenter, name: v.Server}
}

func (v *vcenter) object(object snapshot.Ref) subject {
	return subject{server: v.Server, kind: object.Kind, name: object.Path}
}

func (h *host) subject() subject { return h.vcenter.object(h.Ref).affecting(nodeNames(h.nodes)...) }

func (n *node) subject() subject {
	s := subject{kind: "Node", name: n.Name, nodes: []string{n.Name}}
	if n.vcenter != nil {
		s.server = n.vcenter.Server
	}
	return s
}

func nodeNames(nodes []*node) []string {
	names := make([]string, len(nodes))
	for i, n := range nodes {
		names[i] = n.Name
	}
	return names
}

func nodesOn(hosts []*host) []string {
	var names []string
	for _, h := range hosts {
		names = append(names, nodeNames(h.nodes)...)
	}
	return names
}

func hostPaths(hosts []*host) []string {
	all := make([]string, len(hosts))
	for i, h := range hosts {
		all[i] = h.Path
	}
	return all
}
