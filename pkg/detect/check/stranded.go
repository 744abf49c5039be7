package check

import (
	"slices"
	"time"

	"clustersteward.io/operator/pkg/detect/site"
)

// releaseTime is how long the volumes of a Machine that is being deleted may stay on its VM once that is off.
// The Machine API deletes the pods by force, and Kubernetes then detaches by force after six minutes.
const releaseTime = 10 * time.Minute

// strandedOn returns the volumes that a node's VM keeps from their pods while it is down.
//
// Nothing but the old attachment shows that. A StatefulSet's pod stays Terminating and is not replaced, and for any other
// pod Kubernetes makes no second VolumeAttachment until a detach has ended or failed. A node that was drained has no attachment left.
func strandedOn(in *reader, n *site.Node) []*site.Volume {
	if in.lastKnown() {
		return nil
	}
	releasing := n.Machine != nil && n.Machine.Deleting && (!n.NotReady() || in.Now().Sub(n.State.ReadySince) < releaseTime)
	strands := func(a *site.Attachment) bool {
		switch {
		case a.To != n:
			// A detach has failed, or the disk is on this VM without the cluster's knowledge.
			return waiting(in.Model, a)
		case a.Deleted.IsZero():
			return a.Settled && !releasing
		}
		return a.Settled && a.Stuck(in.Now())
	}
	return slices.DeleteFunc(slices.Clone(n.Held), func(v *site.Volume) bool { return !slices.ContainsFunc(v.Attachments, strands) })
}
