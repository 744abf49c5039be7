package impact

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// obstacle is why a VM cannot go to a host. The zero value means that it can.
type obstacle struct {
	reason string
	// clause follows the names of the hosts.
	clause string
	// unknown is true if the host might do, had more been read.
	unknown bool
}

// mover is a node's VM that needs another host.
type mover struct {
	*site.Node
	rules []snapshot.Rule
	// open are the hosts that suit it, memory and other movers apart, and refused holds the others' names by obstacle.
	open    []*site.Host
	refused map[obstacle][]string
}

// place looks for another host of its cluster for each node's VM, and returns those that find none.
// VMs with the fewest choices go first, then the largest, each to the host with most free memory.
func (q *question) place(nodes []*site.Node) (unplaced []*mover) {
	movers := make([]*mover, len(nodes))
	for i, n := range nodes {
		movers[i] = q.choices(n)
	}
	slices.SortStableFunc(movers, func(a, b *mover) int {
		return cmp.Or(len(a.open)-len(b.open), cmp.Compare(b.VM.MemoryMiB, a.VM.MemoryMiB))
	})
	taken := map[*site.Host]int64{}
	free := func(h *site.Host) int64 { return h.State.MemoryBytes - h.State.MemoryUsedBytes - taken[h] }
	for _, m := range movers {
		var best *site.Host
		for _, h := range m.open {
			if o := cmp.Or(q.ruledOutByVMs(m, h), tooLittleMemory(m.VM, free(h))); o != (obstacle{}) {
				m.refused[o] = append(m.refused[o], path.Base(h.Path))
			} else if best == nil || free(h) > free(best) {
				best = h
			}
		}
		if best == nil {
			unplaced = append(unplaced, m)
			continue
		}
		q.newHosts[m.Node], taken[best] = best, taken[best]+m.VM.MemoryMiB<<20
	}
	q.otherVMs(free)
	slices.SortFunc(unplaced, func(a, b *mover) int { return strings.Compare(a.Name, b.Name) })
	return unplaced
}

func (q *question) choices(n *site.Node) *mover {
	cluster := n.Host.ComputeCluster
	m := &mover{Node: n, refused: map[obstacle][]string{}}
	for _, rule := range cluster.Rules {
		// A "must" rule holds even while DRS is off.
		if rule.Enabled && (slices.Contains(rule.Apart, n.VM.ID) || !snapshot.IsFalse(rule.Mandatory) && slices.Contains(cluster.VMGroups[rule.VMGroup], n.VM.ID)) {
			m.rules = append(m.rules, rule)
		}
	}
	for _, h := range n.VCenter.Hosts {
		// A host that could not be read may be in any cluster.
		if q.hosts[h] || h.ComputeCluster != cluster && h.Problem == nil {
			continue
		}
		if o := cmp.Or(unfit(h, n.VM), m.ruledOutByGroup(h), lacksDatastore(h, n.VM), lacksPortGroup(h, n.VM)); o != (obstacle{}) {
			m.refused[o] = append(m.refused[o], path.Base(h.Path))
		} else {
			m.open = append(m.open, h)
		}
	}
	return m
}

func unfit(h *site.Host, vm *site.VM) obstacle {
	switch {
	case h.Problem != nil:
		return obstacle{"HostNotRead", "could not be read", true}
	case !h.Usable():
		return obstacle{reason: "NoOtherHost", clause: "in maintenance or not connected"}
	case h.State == nil || h.State.MemoryBytes == 0:
		return obstacle{"HostNotRead", "of unknown size", true}
	case h.State.CPUThreads > 0 && h.State.CPUThreads < vm.State.CPUs:
		return obstacle{reason: "TooFewCPUs", clause: "too few CPUs"}
	}
	return obstacle{}
}

func (m *mover) ruledOutByGroup(h *site.Host) obstacle {
	groups := m.Host.ComputeCluster.HostGroups
	for _, rule := range m.rules {
		if rule.HostGroup != "" && !slices.Contains(groups[rule.HostGroup], h.ID) || slices.Contains(groups[rule.AvoidGroup], h.ID) {
			return obstacle{reason: "MustRule", clause: `ruled out by "must" rule ` + rule.Name}
		}
	}
	return obstacle{}
}

func (q *question) ruledOutByVMs(m *mover, h *site.Host) obstacle {
	for _, rule := range m.rules {
		for _, id := range rule.Apart {
			if other := h.VCenter.VM(id); other != nil && other != m.VM && other.Down() == "" && cmp.Or(q.newHosts[other.Node], other.RunsOn) == h {
				return obstacle{reason: "AntiAffinity", clause: "ruled out by anti-affinity rule " + rule.Name}
			}
		}
	}
	return obstacle{}
}

func lacksDatastore(h *site.Host, vm *site.VM) obstacle {
	for _, id := range vm.Datastores {
		if d := h.VCenter.Datastore(id); d == nil || d.Problem != nil {
			return obstacle{"DatastoreNotRead", "perhaps no datastore " + id + ", which could not be read", true}
		} else if !slices.Contains(d.Hosts, h.ID) {
			return obstacle{reason: "DatastoreNotMounted", clause: "no datastore " + path.Base(d.Path)}
		}
	}
	return obstacle{}
}

func lacksPortGroup(h *site.Host, vm *site.VM) obstacle {
	for _, adapter := range vm.State.Adapters {
		if adapter.Connected && adapter.Network != "" && !slices.Contains(h.Networks, adapter.Network) {
			return obstacle{reason: "NetworkNotOnHost", clause: "no port group " + path.Base(h.VCenter.Network(adapter.Network).Path)}
		}
	}
	return obstacle{}
}

func tooLittleMemory(vm *site.VM, free int64) obstacle {
	if needed := vm.MemoryMiB << 20; needed > free {
		return obstacle{reason: "NotEnoughMemory", clause: "less than " + text.Bytes(needed) + " of memory free"}
	}
	return obstacle{}
}

// why sums up the obstacles as the one that closes most hosts, with a clause that names them all.
func (m *mover) why() obstacle {
	sum := obstacle{reason: "NoOtherHost", clause: "its cluster has no other host"}
	var clauses []string
	for i, o := range slices.SortedFunc(maps.Keys(m.refused), func(a, b obstacle) int {
		return cmp.Or(len(m.refused[b])-len(m.refused[a]), strings.Compare(a.clause, b.clause))
	}) {
		if i == 0 || o.unknown {
			sum = o
		}
		clauses = append(clauses, fmt.Sprintf("%s: %s", text.List(m.refused[o], 3), o.clause))
	}
	if len(clauses) > 0 {
		sum.clause = "no other host can take it (" + strings.Join(clauses, "; ") + ")"
	}
	return sum
}

// otherVMs allows for the VMs that are not the cluster's. All that is known of them is the memory that they use.
func (q *question) otherVMs(free func(*site.Host) int64) {
	for _, v := range q.Up {
		for _, cluster := range v.Clusters {
			var theirs, left int64
			placed := false
			for _, h := range cluster.Hosts {
				switch {
				case h.State == nil:
				case q.hosts[h]:
					used := h.State.MemoryUsedBytes
					for _, n := range h.Nodes {
						used, placed = used-n.VM.MemoryMiB<<20, placed || q.newHosts[n] != nil
					}
					theirs += max(used, 0)
				case h.Usable():
					left += max(free(h), 0)
				}
			}
			if placed && theirs > left {
				q.add(Risky, "OtherVMsCompete", "Other VMs that use %s of memory need a new host too, and cluster %s has %s left after the nodes", text.Bytes(theirs), cluster.Path, text.Bytes(left))
			}
		}
	}
}

// stuck returns why the node's VM cannot leave its host, wherever it might go. The zero value means that it may.
func stuck(n *site.Node) obstacle {
	switch cluster := n.Host.ComputeCluster; {
	case n.Host.Problem != nil:
		return obstacle{"HostNotRead", "its host could not be read", true}
	case cluster == nil && n.Host.Cluster == "":
		return obstacle{reason: "NoOtherHost", clause: "its host is in no cluster"}
	case cluster == nil || cluster.Problem != nil || cluster.State == nil:
		return obstacle{"ClusterNotRead", "its cluster's settings were not read", true}
	case n.VM.Problem != nil || n.VM.State == nil:
		return obstacle{"VMNotRead", "its configuration was not read", true}
	}
	return obstacle{}
}

// blocked holds nodes by what keeps their VMs from going elsewhere, so that one cause gives one reason.
type blocked map[obstacle][]*site.Node

func (h blocked) sorted() []obstacle {
	return slices.SortedFunc(maps.Keys(h), func(a, b obstacle) int { return strings.Compare(h[a][0].Name, h[b][0].Name) })
}

// relocate places the running VMs on the hosts in question, unless stuck or hindered says why not, and returns the rest.
func (q *question) relocate(hindered func(*site.Node) obstacle) blocked {
	rest := blocked{}
	var movable []*site.Node
	for _, n := range q.inside {
		if n.Host == nil || !q.hosts[n.Host] || n.VM.Down() != "" {
			continue
		}
		o := stuck(n)
		if o == (obstacle{}) {
			o = hindered(n)
		}
		if o == (obstacle{}) {
			movable = append(movable, n)
		} else {
			rest[o] = append(rest[o], n)
		}
	}
	for _, m := range q.place(movable) {
		rest[m.why()] = append(rest[m.why()], m.Node)
	}
	return rest
}

// restart works out which of the lost VMs vSphere HA brings back.
func (q *question) restart() {
	onLostDatastore := func(n *site.Node) bool {
		return slices.ContainsFunc(q.datastores, func(d *site.Datastore) bool { return d.VCenter == n.VCenter && slices.Contains(n.VM.Datastores, d.ID) })
	}
	noFiles := obstacle{reason: "FilesLost", clause: "the VM's files are on the datastore"}
	rest := q.relocate(func(n *site.Node) obstacle {
		switch cluster := n.Host.ComputeCluster; {
		case onLostDatastore(n):
			return noFiles
		case !cluster.State.HA:
			return obstacle{reason: "HAOff", clause: "vSphere HA is off in cluster " + cluster.Path}
		case slices.Contains(cluster.State.NoRestart, n.VM.ID):
			return obstacle{reason: "HAOff", clause: "its restart priority is Disabled"}
		}
		return obstacle{}
	})
	for _, n := range q.inside {
		if !q.hosts[n.Host] && onLostDatastore(n) {
			rest[noFiles] = append(rest[noFiles], n)
		}
	}
	for _, o := range rest.sorted() {
		if names := list(site.Names(rest[o])); o.unknown {
			q.add(Unknown, o.reason, "It is not known whether HA restarts %s: %s", names, o.clause)
		} else {
			q.add(Risky, o.reason, "HA does not restart %s: %s", names, o.clause)
		}
	}
	if len(q.newHosts) > 0 {
		q.note("vSphere HA can restart %s on other hosts.", list(site.Names(slices.Collect(maps.Keys(q.newHosts)))))
	}
}
