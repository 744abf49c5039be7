package rollout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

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
	// heir names a Bundle that adopts some of this one's objects there, and has yet to arrive.
	heir string

	labels map[string]string
	// stage is the position of its stage, and outage what its detector finds wrong.
	stage  int
	outage string
	// values are those that the manifests take. lacks says why it cannot have them.
	values map[string]string
	lacks  string
	// awaits says which of the Bundle's dependencies does not run there.
	awaits string
}

func (t target) isUnknown() bool { return t.chosen && !t.registered }

// isLosing reports whether the cluster is no longer chosen, and has not been told yet.
func (t target) isLosing() bool {
	return !t.chosen && t.registered && t.delivery != nil && t.action() != v1alpha1.ActionRemove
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
	// doubted says that no cluster may lose the Bundle, and deleted that all must.
	doubted, deleted bool

	// name is the Bundle's, and approved has the stages whose gates are open.
	name     string
	approved []string
	// progress is that of the last step. A rollback has none: it waits for no stage.
	progress progress
	rollback bool
	now      time.Time
}

// plan is one step of a rollout. It follows from the deliveries alone, so a restarted hub goes on where it was.
type plan struct {
	// actions has the clusters whose delivery is to change, and discard those whose delivery is to be deleted.
	actions map[string]v1alpha1.DeliveryAction
	discard []string
	// removing has the reachable clusters that have yet to be told of a removal, or to answer it.
	removing []string
	// handOver ends a sentence on those with the Bundle for which one of them waits, if any.
	handOver string

	// The rest is as it will be after the step.

	state    v1alpha1.RolloutState
	summary  v1alpha1.BundleSummary
	notReady []v1alpha1.BundleCluster
	progress progress
	// soak is the time until a stage has soaked, and broken says that too many clusters have failed.
	soak   time.Duration
	broken bool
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
	stages := stagesOf(g.rollout)
	tallies := make([]tally, len(stages))
	var waiting, losing []target
	var busy, failed int
	for _, t := range targets {
		if !t.registered && t.delivery != nil {
			p.discard = append(p.discard, t.name)
			t.delivery = nil
		}
		if stages[t.stage].OnVSphereFailure != v1alpha1.OutageWait {
			t.outage = ""
		}
		state := p.count(t, g)
		if t.chosen {
			tallies[t.stage].add(t, state)
		}
		switch {
		case state == v1alpha1.DeliveryFailed && !g.deleted:
			failed++
		case state == v1alpha1.DeliveryProgressing:
			busy++
		case state == v1alpha1.DeliveryWaiting && t.chosen:
			waiting = append(waiting, t)
		case state == v1alpha1.DeliveryWaiting:
			losing = append(losing, t)
		}
	}
	// A deleted Bundle chooses no cluster, so its percentages are of those that still have it.
	concurrent, failures := limits(g.rollout, int(cmp.Or(p.summary.Clusters, p.summary.Leaving)))
	p.broken = failed > failures
	open := len(stages)
	if p.progress = g.progress; len(stages) > 1 && !g.rollback && !g.refused {
		p.progress, open, p.soak = advance(stages, tallies, g)
	}

	// A fix goes first to the clusters that are broken already.
	slices.SortStableFunc(waiting, func(a, b target) int { return cmp.Or(cmp.Compare(risk(a), risk(b)), cmp.Compare(a.stage, b.stage)) })
	var unplaced bool
	for _, t := range waiting {
		limit := concurrent
		if own := stages[t.stage].MaxConcurrent; own != nil {
			limit, _ = limits(&v1alpha1.Rollout{MaxConcurrent: own}, tallies[t.stage].clusters)
		}
		var why string
		switch {
		case t.stage >= open:
			why = p.progress.current.Message
		case t.outage != "":
			why = "it waits for " + t.outage
		case t.awaits != "":
			why = t.awaits
		case g.refused || p.broken || busy >= limit:
			why = "it keeps what it has until its turn comes"
		default:
			busy++
			p.send(t)
			p.list(t, v1alpha1.DeliveryProgressing, noReport)
			continue
		}
		p.hold(t)
		p.list(t, v1alpha1.DeliveryWaiting, why)
		unplaced = unplaced || t.action() != v1alpha1.ActionApply && g.rollout != nil && !g.refused
	}
	// Removals come last, so that a Bundle which moves runs in its new place first.
	for _, t := range losing {
		if !g.doubted && !p.broken && !unplaced && t.heir == "" && busy < concurrent {
			p.actions[t.name] = v1alpha1.ActionRemove
			busy++
		}
	}
	switch {
	case g.doubted, len(waiting) > 0 && g.refused, len(waiting)+len(losing) > 0 && p.broken:
		p.state = v1alpha1.RolloutStopped
	case busy+len(waiting)+len(losing) > 0:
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

// count adds a cluster to the summary, and does for it what needs no turn. It returns what the cluster means for the pace:
// Failed, Progressing if it takes a place, or Waiting if it needs one.
func (p *plan) count(t target, g goal) v1alpha1.DeliveryState {
	if !t.chosen {
		return p.countLeaving(t, g)
	}
	p.summary.Clusters++
	updated := t.action() == v1alpha1.ActionApply && t.delivery.Spec.Revision == revisionOn(t, g.revision)
	if g.refused {
		// Its values are not known.
		updated = t.action() == v1alpha1.ActionApply && bundle.RevisionOf(t.delivery) == g.revision
	} else if t.lacks != "" {
		// That says nothing of the revision, and so holds up no other cluster.
		p.summary.Failed++
		p.list(t, v1alpha1.DeliveryFailed, t.lacks)
		p.hold(t)
		return ""
	}
	if updated {
		p.summary.Updated++
	}
	state, message := bundle.Report(t.delivery)
	// Only a paced revision is sent to none but active clusters, so only there does the lack of a report mean that it was on its way.
	onItsWay := state == v1alpha1.DeliveryProgressing || state == "" && g.rollout != nil
	if updated && onItsWay && t.open && t.unreachable != "" {
		state, message = v1alpha1.DeliveryFailed, "it went silent before the revision ran there, which the revision may have caused"
	}
	switch {
	case updated && state == v1alpha1.DeliveryFailed && t.outage != "":
		p.list(t, v1alpha1.DeliveryProgressing, "it waits for "+t.outage)
		return v1alpha1.DeliveryProgressing
	case updated && state == v1alpha1.DeliveryFailed:
		p.summary.Failed++
		p.list(t, state, message)
		return state
	case t.unreachable != "":
		p.summary.Unreachable++
		p.list(t, v1alpha1.DeliveryUnreachable, t.unreachable)
		// In a paced rollout it gets its turn when it is back, so that many which return together do not exceed the pace.
		if !updated && t.open && g.rollout == nil && !g.refused && t.awaits == "" {
			p.send(t)
		} else {
			p.hold(t)
		}
		return v1alpha1.DeliveryUnreachable
	case !updated:
		return v1alpha1.DeliveryWaiting
	case state == v1alpha1.DeliveryReady:
		p.summary.Ready++
		return state
	}
	p.list(t, v1alpha1.DeliveryProgressing, cmp.Or(message, noReport))
	return v1alpha1.DeliveryProgressing
}

// countLeaving is count for a cluster that is not chosen. A removal stays until the cluster has answered, however long it is away.
func (p *plan) countLeaving(t target, g goal) v1alpha1.DeliveryState {
	state, _ := bundle.Report(t.delivery)
	told := t.action() == v1alpha1.ActionRemove
	if t.delivery == nil {
		return ""
	}
	if told && state == v1alpha1.DeliveryRemoved {
		p.discard = append(p.discard, t.name)
		return state
	}
	if p.summary.Leaving++; !told && t.heir != "" {
		p.handOver = fmt.Sprintf("; Bundle %s adopts from it, and must reach %s first", t.heir, t.name)
	}
	switch {
	case told && state == v1alpha1.DeliveryFailed:
		return state
	case t.unreachable != "":
		// A deleted Bundle does not wait for the cluster's return, except to hand its objects over.
		if !told && t.heir != "" {
			p.removing = append(p.removing, t.name)
		} else if !told && !g.doubted && (g.deleted || g.rollout == nil) {
			p.actions[t.name] = v1alpha1.ActionRemove
		}
		return v1alpha1.DeliveryUnreachable
	}
	if p.removing = append(p.removing, t.name); told {
		return v1alpha1.DeliveryProgressing
	}
	return v1alpha1.DeliveryWaiting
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
