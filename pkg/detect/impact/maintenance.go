package impact

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// Maintenance answers whether all of the targets can be emptied with no node stopping, and gives the steps.
func (s *Site) Maintenance(targets ...Target) Answer {
	q := s.ask(targets)
	q.emptyDatastores()
	q.emptyHosts()
	return q.finish()
}

func (q *question) step(format string, args ...any) {
	q.Steps = append(q.Steps, text.Line(fmt.Sprintf(format, args...), 64<<10))
}

func (q *question) emptyHosts() {
	if len(q.hosts) == 0 {
		return
	}
	rest := q.relocate(func(n *site.Node) obstacle {
		if n.VM.Unreachable() {
			return obstacle{reason: "HostNotConnected", clause: "vCenter is not in touch with its host"}
		}
		return obstacle{}
	})
	var stopped []*site.Node
	for _, o := range rest.sorted() {
		if names := list(site.Names(rest[o])); o.unknown {
			q.add(Unknown, o.reason, "It is not known whether vMotion can move %s: %s", names, o.clause)
		} else {
			q.add(Unsafe, o.reason, "vMotion cannot move %s: %s", names, o.clause)
			stopped = append(stopped, rest[o]...)
		}
	}
	// A VM that cannot move has to be shut down, and that is a loss like any other.
	for _, n := range stopped {
		q.lost[n] = true
	}
	q.consequences(nil)

	if len(stopped) > 0 && !q.Quorum(func(n *site.Node) bool { return q.lost[n] || n.Down() }).Holds() && slices.ContainsFunc(stopped, func(n *site.Node) bool { return n.ControlPlane }) {
		q.step("Remove what keeps %s from moving, and ask again. Do not shut them down: etcd would lose its quorum.", list(site.Names(stopped)))
		return
	}
	for _, n := range stopped {
		q.step("Remove what keeps %s from moving. Or else pause any health check that covers it, and drain it: %s. If that has worked, shut it down: %s.",
			n.Name, drain(n.Name), q.govc(n.VCenter, n.VM.Ref, "vm.power", "-s"))
	}
	q.moveByHand()
	hosts := slices.SortedFunc(maps.Keys(q.hosts), func(a, b *site.Host) int { return strings.Compare(a.Path, b.Path) })
	for _, h := range hosts {
		if !h.Maintenance {
			q.step("Put %s in maintenance%s: %s.", path.Base(h.Path), q.movedByDRS(h), q.govc(h.VCenter, h.Ref, "host.maintenance.enter"))
		}
	}
	for _, h := range hosts {
		q.step("When the work is done, bring %s back: %s.", path.Base(h.Path), q.govc(h.VCenter, h.Ref, "host.maintenance.exit"))
	}
	for _, n := range stopped {
		q.step("If you shut %s down, start it again: %s, then %s.", n.Name, q.govc(n.VCenter, n.VM.Ref, "vm.power", "-on"), command("oc", "adm", "uncordon", n.Name))
	}
}

// notByDRS returns why DRS would not move the VM by itself, or "" if it would.
func notByDRS(n *site.Node) string {
	cluster := n.Host.ComputeCluster
	switch own := cluster.State.DRSOverrides[n.VM.ID]; {
	case !cluster.DRS:
		return "DRS is off in cluster " + cluster.Path
	case cmp.Or(own, cluster.State.DRSBehavior, "fullyAutomated") == "fullyAutomated":
		return ""
	case own != "":
		return "its own DRS setting is " + own
	}
	return "DRS is " + cluster.State.DRSBehavior + " in cluster " + cluster.Path
}

func (q *question) moveByHand() {
	manual := blocked{}
	for _, n := range q.inside {
		if newHost := q.newHosts[n]; newHost != nil && notByDRS(n) != "" {
			o := obstacle{clause: notByDRS(n)}
			manual[o] = append(manual[o], n)
			q.step("Move %s to %s: %s.", n.Name, path.Base(newHost.Path), q.govc(n.VCenter, n.VM.Ref, "vm.migrate", "-host", govc.Object(newHost.Ref)))
		}
	}
	for _, o := range manual.sorted() {
		q.add(Risky, "DRSNotAutomatic", "You must move %s by hand: %s", list(site.Names(manual[o])), o.clause)
	}
}

func (q *question) movedByDRS(h *site.Host) string {
	moved := slices.DeleteFunc(slices.Clone(h.Nodes), func(n *site.Node) bool { return q.newHosts[n] == nil || notByDRS(n) != "" })
	if len(moved) == 0 {
		return ""
	}
	return ", at which DRS moves " + list(site.Names(moved))
}

// drain needs --force for the guard pods of the control plane, which have no owner.
func drain(node string) string {
	return command("oc", "adm", "drain", node, "--ignore-daemonsets", "--delete-emptydir-data", "--force")
}

// govc spells a command that acts on an object.
func (q *question) govc(v *site.VCenter, object snapshot.Ref, verb string, flags ...string) string {
	return command(slices.Concat([]string{"govc", verb}, govc.Server(q.Snapshot, v.VCenter), govc.Datacenter(v.VCenter, object), flags, []string{govc.Object(object)})...)
}

func command(words ...string) string { return "`" + strings.Join(spell(words, text.Quote), " ") + "`" }
