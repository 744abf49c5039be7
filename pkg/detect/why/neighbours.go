package why

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/pkg/text"
)

// shared is a host, a datastore or a port group, with the other nodes that run on it.
type shared struct {
	timeline.Object
	neighbours []*site.Node
}

// sharedBy returns what a node has in common with others. One whose VM is down, or that is being worked on, shows nothing of it.
func (t *trace) sharedBy(n *site.Node) (all []shared) {
	add := func(object timeline.Object, nodes []*site.Node) {
		all = append(all, shared{object, slices.DeleteFunc(slices.Clone(nodes), func(other *site.Node) bool {
			return other == n || !other.Ready() && (!other.NotReady() || other.Cordoned || !other.VM.Running() || other.VM.Paused())
		})})
	}
	if n.Host != nil {
		add(timeline.ObjectOf(n.VCenter.Server, n.Host.Ref), n.Host.Nodes)
	}
	for _, d := range n.Datastores {
		add(timeline.ObjectOf(n.VCenter.Server, d.Ref), d.Nodes)
	}
	if own := n.Adapter(); own != nil && own.Network != "" {
		onIt := slices.DeleteFunc(slices.Clone(t.site.Placed), func(other *site.Node) bool {
			theirs := other.Adapter()
			return other.VCenter != n.VCenter || theirs == nil || theirs.Network != own.Network
		})
		add(timeline.ObjectOf(n.VCenter.Server, n.VCenter.Network(own.Network)), onIt)
	}
	return all
}

// failsForAll returns a sentence if something under a NotReady node works for none of its neighbours either.
// Of several such things it names the one with the most of them, which accounts for the others.
// CheckCommonCause says more, but only where it has working peers to compare with.
func (t *trace) failsForAll() string {
	var widest shared
	for _, n := range t.route.nodes {
		if !n.NotReady() {
			continue
		}
		for _, s := range t.sharedBy(n) {
			if len(s.neighbours) > len(widest.neighbours) && !slices.ContainsFunc(s.neighbours, (*site.Node).Ready) {
				widest = s
			}
		}
	}
	if len(widest.neighbours) == 0 {
		return ""
	}
	return fmt.Sprintf("%s is suspect: vCenter shows no fault there, but the other nodes on it are NotReady too (%s).",
		text.Sentence(widest.String()), text.List(site.Names(widest.neighbours), maxListed))
}
