package rollout

import (
	"cmp"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/util/intstr"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/bundle"
)

// target is a cluster that a Bundle chooses, or that has a delivery of it.
type target struct {
	name   string
	chosen bool
	// registered is false once the hub has forgotten the cluster, and open says that its namespace takes deliveries.
	registered, open bool
	// unreachable says why no report can be expected of it, if that is so.
	unreachable string
	delivery    *v1alpha1.BundleDelivery
}

func (t target) action() v1alpha1.DeliveryAction {
	if t.delivery == nil {
		return ""
	}
	return t.delivery.Spec.Action
}

// goal is what the Bundle asks for.
type goal struct {
	revision string
	// refused says that nothing can be sent. revision is then the last one that could.
	refused bool
	rollout *v1alpha1.Rollout
}

// plan is one step of a rollout. It follows from the deliveries alone, so a restarted hub goes on where it was.
type plan struct {
	// actions has the clusters whose delivery is to change, and discard those whose delivery is to be deleted.
	actions map[string]v1alpha1.DeliveryAction
	discard []string
	// removing has the reachable clusters that have yet to answer a removal.
	removing []string

	// The rest is as it will be after the step.

	state    v1alpha1.RolloutState
	summary  v1alpha1.BundleSummary
	notReady []v1alpha1.BundleCluster
}

// limits returns how many clusters may be on their way at once, and how many may fail.
func limits(rollout *v1alpha1.Rollout, clusters int) (concurrent, failures int) {
	if rollout == nil {
		return math.MaxInt, math.MaxInt
	}
	// The schema allows only numbers and percentages. What is not given counts as 0.
	concurrent, _ = intstr.GetScaledValueFromIntOrPercent(rollout.MaxConcurrent, clusters, true)
	failures, _ = intstr.GetScaledValueFromIntOrPercent(rollout.MaxFailures, clusters, false)
	return max(concurrent, 1), failures
}

// decide plans the next step. targets are sorted by name.
func decide(targets []target, g goal) plan {
	p := plan{actions: map[string]v1alpha1.DeliveryAction{}}
	var waiting []target
	progressing := 0
	for _, t := range targets {
		if !t.registered && t.delivery != nil {
			p.discard = append(p.discard, t.name)
			t.delivery = nil
		}
		if !t.chosen {
			p.withdraw(t)
			continue
		}
		p.summary.Clusters++
		updated := t.action() == v1alpha1.ActionApply && t.delivery.Spec.Revision == g.revision
		if updated {
			p.summary.Updated++
		}
		switch state, message := bundle.Report(t.delivery); {
		case updated && state == v1alpha1.DeliveryFailed:
			// This counts even if the cluster has since gone silent, which the revision may have caused.
			p.summary.Failed++
			p.list(t, state, message)
		case t.unreachable != "":
			p.summary.Unreachable++
			p.list(t, v1alpha1.DeliveryUnreachable, t.unreachable)
			// In a paced rollout it gets its turn when it is back, so that many which return together do not exceed the pace.
			if !updated && t.open && g.rollout == nil && !g.refused {
				p.send(t)
			} else {
				p.hold(t)
			}
		case !updated:
			waiting = append(waiting, t)
		case state == v1alpha1.DeliveryReady:
			p.summary.Ready++
		default:
			progressing++
			p.list(t, v1alpha1.DeliveryProgressing, cmp.Or(message, noReport))
		}
	}

	concurrent, failures := limits(g.rollout, int(p.summary.Clusters))
	stopped := g.refused || int(p.summary.Failed) > failures
	// A fix goes first to the clusters that are broken already.
	slices.SortStableFunc(waiting, func(a, b target) int { return cmp.Compare(risk(a), risk(b)) })
	for _, t := range waiting {
		if stopped || progressing >= concurrent {
			p.hold(t)
			p.list(t, v1alpha1.DeliveryWaiting, "it keeps what it has until its turn comes")
			continue
		}
		progressing++
		p.send(t)
		p.list(t, v1alpha1.DeliveryProgressing, noReport)
	}
	switch {
	case stopped && len(waiting) > 0:
		p.state = v1alpha1.RolloutStopped
	case progressing > 0:
		p.state = v1alpha1.RolloutProgressing
	default:
		p.state = v1alpha1.RolloutComplete
	}
	order := []v1alpha1.DeliveryState{v1alpha1.DeliveryFailed, v1alpha1.DeliveryProgressing, v1alpha1.DeliveryUnreachable, v1alpha1.DeliveryWaiting}
	slices.SortFunc(p.notReady, func(a, b v1alpha1.BundleCluster) int {
		return cmp.Or(cmp.Compare(slices.Index(order, a.State), slices.Index(order, b.State)), cmp.Compare(a.Name, b.Name))
	})
	return p
}

const noReport = "it has not reported yet"

func risk(t target) int {
	if state, _ := bundle.Report(t.delivery); state == v1alpha1.DeliveryFailed {
		return 0
	}
	return 1
}

func (p *plan) list(t target, state v1alpha1.DeliveryState, message string) {
	p.notReady = append(p.notReady, v1alpha1.BundleCluster{Name: t.name, State: state, Message: message})
}

func (p *plan) send(t target) {
	p.actions[t.name] = v1alpha1.ActionApply
	p.summary.Updated++
}

// hold tells a cluster that the Bundle is still meant for it. After a hub is restored, the cluster would otherwise
// delete what it has when its grace period ends.
func (p *plan) hold(t target) {
	if t.open && (t.delivery == nil || t.action() == v1alpha1.ActionRemove) {
		p.actions[t.name] = v1alpha1.ActionHold
	}
}

// withdraw asks a cluster to remove the Bundle. The request stays until it has, however long it is away.
func (p *plan) withdraw(t target) {
	state, _ := bundle.Report(t.delivery)
	switch {
	case t.delivery == nil:
		return
	case t.action() != v1alpha1.ActionRemove:
		p.actions[t.name], state = v1alpha1.ActionRemove, ""
	case state == v1alpha1.DeliveryRemoved:
		p.discard = append(p.discard, t.name)
	}
	if state == "" && t.unreachable == "" {
		p.removing = append(p.removing, t.name)
	}
}
