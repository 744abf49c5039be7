package why

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/timeline"
)

// hidesHost reports whether the account may not read a node's host. The CSI driver reads them all for each new volume.
func hidesHost(f check.Finding) bool {
	return f.Object.Kind == "HostSystem" && f.Outcome == v1alpha1.Fail && f.Lack != nil && f.Explains&check.BlocksProvisioning != 0
}

// ofAnotherLogin reports whether the finding is about a login that the user gave, which need not be the cluster's.
func (t *trace) ofAnotherLogin(f check.Finding) bool {
	audited := slices.ContainsFunc(t.Up, func(v *site.VCenter) bool { return v.Server == f.VCenter && v.Audited })
	return t.Cluster.LoginFromEnvironment && (f.Check == check.VCenterConnection.Name || f.Lack != nil && !audited)
}

// Role is what a finding has to do with the trouble.
type Role string

// The values of Role.
const (
	// Cause is a fault that is enough to explain the trouble.
	Cause Role = "Cause"
	// Factor may play a part.
	Factor Role = "Factor"
	// Unrelated is on the path, and does not bring about such trouble.
	Unrelated Role = "Unrelated"
)

// names reports whether the finding is about the object.
func names(f check.Finding, o timeline.Object) bool {
	if o.VCenter == "" || o.Path == "" {
		return f.Object.Kind == o.Kind && f.Object.Name == o.Name
	}
	return f.VCenter == o.VCenter && f.Object.Name == o.Path
}

func (t *trace) stepOn(f check.Finding) bool {
	return slices.ContainsFunc(t.steps, func(s Step) bool { return names(f, s.Object) })
}

// isAbove reports whether a finding that is on no step is about something that the path hangs on: its vCenter, a
// folder or a compute cluster. One about another node, volume or datastore never is.
func (t *trace) isAbove(f check.Finding) bool {
	if hidesHost(f) {
		return t.provisioning
	}
	if slices.Contains([]string{KindNode, KindVolume, KindClaim, KindMachine, KindMachineSet, "HostSystem", "Datastore", "StorageClass"}, f.Object.Kind) {
		return false
	}
	contains := func(o timeline.Object) bool {
		return names(f, o) || f.VCenter == o.VCenter && o.Path != "" && (f.Object.Kind == check.KindVCenter || strings.HasPrefix(o.Path, strings.TrimSuffix(f.Object.Name, "/")+"/"))
	}
	return touches(f, t.own) || t.claims.HasAny(f.AffectedClaims...) || t.blind && f.Check == check.VCenterConnection.Name ||
		slices.ContainsFunc(t.beside, contains) || slices.ContainsFunc(t.steps, func(s Step) bool { return contains(s.Object) })
}

func touches(f check.Finding, nodes []*site.Node) bool {
	return slices.ContainsFunc(nodes, func(n *site.Node) bool {
		return f.Object.Kind == KindNode && f.Object.Name == n.Name || f.Object.Kind != KindNode && slices.Contains(f.AffectedNodes, n.Name)
	})
}

// harm returns those of a finding's effects that bring about what the trace shows.
func (t *trace) harm(f check.Finding) (harm check.Effect) {
	var (
		own      = touches(f, t.own)
		onVolume = f.Object.Kind == KindVolume && len(t.volumes) > 0
		claimed  = t.claims.HasAny(f.AffectedClaims...)
		// A finding that names no victim is about all under its object.
		general = len(f.AffectedNodes)+len(f.AffectedClaims) == 0
		holding = t.attaching && touches(f, t.others)
		ready   = !slices.ContainsFunc(t.own, func(n *site.Node) bool { return !n.Ready() })
		// A node that works is asked about for its volumes' sake.
		forVolumes = t.withVolumes && t.isNode() && !t.troubled && t.stepOn(f)
		// No fault of a volume makes a node NotReady.
		nodeIsDown = t.isNode() && t.troubled
		// Of several datastores, one at fault keeps nothing from being made.
		sole = f.Object.Kind != "Datastore" || t.choices <= 1 || claimed
	)
	for e, applies := range map[check.Effect]bool{
		check.CutsStorage:        own || len(t.volumes) > 0 && (claimed || general),
		check.StopsNode:          own || holding,
		check.LosesTouch:         own && (!ready || t.attaching || t.withVolumes) || holding,
		check.BreaksVolume:       onVolume && !nodeIsDown,
		check.BlocksAttaching:    (t.attaching && (onVolume || own || general || claimed) || own && forVolumes || onVolume && t.kind != KindPod) && !nodeIsDown,
		check.UnsettlesNode:      own && (!ready || t.isNode() && f.Object.Kind == KindNode),
		check.BlocksMounting:     own && (t.mounting || forVolumes),
		check.BlocksProvisioning: t.provisioning && sole || f.Object.Kind == KindClaim,
		check.BlocksCloning:      t.cloning && sole || f.Object.Kind == KindMachine,
		check.Slows:              own,
	} {
		if applies {
			harm |= e
		}
	}
	return harm & f.Explains
}

// judge says what a finding has to do with the trace. It returns no role for one that is off its path.
func (t *trace) judge(f check.Finding) (Role, check.Effect) {
	onStep := t.stepOn(f)
	if !onStep && !t.isAbove(f) {
		return "", 0
	}
	harm := t.harm(f)
	switch {
	case f.Outcome == v1alpha1.Unknown || harm == 0:
		if onStep || t.blind && f.Check == check.VCenterConnection.Name {
			return Unrelated, 0
		}
		return "", 0
	case harm == check.Slows, t.ofAnotherLogin(f):
		return Factor, harm
	// The VM of a cordoned node may be off on purpose, which makes it a warning and no less a cause.
	case f.Outcome == v1alpha1.Fail, harm&(check.StopsNode|check.LosesTouch) != 0, f.Object.Kind == KindMachine, f.Object.Kind == KindClaim:
		return Cause, harm
	}
	return Factor, harm
}
