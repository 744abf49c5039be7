package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
)

// quorum says how etcd stands. A member on a host that vCenter has lost is in doubt unless its Node says how it is.
func quorum(model *site.Model) string {
	atBest := model.Quorum((*site.Node).Down)
	atWorst := model.Quorum(func(n *site.Node) bool { return n.Down() || !n.Ready() && (n.VM == nil || !n.VM.Running()) })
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

// withQuorum adds how etcd stands, if a member among the nodes is down.
func withQuorum(model *site.Model, message string, nodes []*site.Node) string {
	if slices.ContainsFunc(nodes, func(n *site.Node) bool { return n.ControlPlane && n.Down() }) {
		return message + ". " + quorum(model)
	}
	return message
}
