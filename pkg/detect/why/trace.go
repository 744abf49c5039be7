package why

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/pkg/text"
)

// trace is one pod, claim, volume, node, Machine or MachineSet, with its path and its symptoms.
type trace struct {
	*site.Model
	kind, name string
	steps      []Step
	// beside are objects that it depends on and that are no steps.
	beside []timeline.Object

	// own are the nodes that must work for it to, and others those that have, or are to give up, one of its disks.
	own, others []*site.Node
	volumes     []*site.Volume
	claims      sets.Set[string]
	// withVolumes is true for a node whose volumes count. Those of a MachineSet's nodes are no trouble of the set.
	withVolumes bool
	// choices counts the datastores on which its volume or its VM could be made.
	choices int

	// These say what it is waiting for.
	attaching, mounting, provisioning, cloning bool
	// troubled is true if Kubernetes shows that something is wrong with it. status says how it is, and aside what else to know.
	troubled      bool
	status, aside string
	// blind is true if too little of its path was seen to clear vSphere.
	blind bool
	// doubt says why else vSphere cannot be cleared. partial is true if only something of less weight was not seen.
	doubt   string
	partial bool
}

func newTrace(m *site.Model, kind, name string) *trace {
	return &trace{Model: m, kind: kind, name: name, claims: sets.New[string]()}
}

// traces returns the subject itself or, for a workload, its pods. A MachineSet comes before its Machines.
func traces(m *site.Model, s Subject) (all []*trace) {
	switch s.Kind {
	case KindPod:
		return []*trace{ofPod(m, m.Pod(s.key()))}
	case KindClaim:
		return []*trace{ofClaim(m, m.Claim(s.key()))}
	case KindVolume:
		return []*trace{ofVolume(m, m.Volume(s.key()))}
	case KindNode:
		return []*trace{ofNode(m, m.Node(s.key()))}
	case KindMachine:
		return []*trace{ofMachine(m, m.Machine(s.key()), true)}
	case KindMachineSet:
		all = append(all, ofMachineSet(m, s.key()))
		for _, machine := range m.Machines {
			if machine.Set == s.key() {
				all = append(all, ofMachine(m, machine, false))
			}
		}
		return all
	}
	for _, pod := range m.Pods {
		if pod.Owner.Kind == s.Kind && ownerKey(pod) == s.key() {
			all = append(all, ofPod(m, pod))
		}
	}
	return all
}

func ofPod(m *site.Model, pod *site.Pod) *trace {
	t := newTrace(m, KindPod, pod.Name)
	if pod.RunsOn != nil {
		t.own = []*site.Node{pod.RunsOn}
	}
	t.podStep(pod)
	for _, claim := range pod.Claims {
		t.claimSteps(1, claim)
	}
	switch {
	case pod.RunsOn != nil:
		t.nodeSteps(1, pod.RunsOn)
	case pod.Node == "":
		t.lookForRoom()
	case m.Cluster.Nodes.Problem != nil:
		t.step(1, inCluster(KindNode, pod.Node), Unseen, "not read: "+m.Cluster.Nodes.Problem.Message)
		t.blind = true
	default:
		t.step(1, inCluster(KindNode, pod.Node), Troubled, "does not exist")
	}

	// Once a container has been started, or its image pulled, the pod's volumes are mounted.
	starting := pod.Node != "" && (pod.Phase == "Pending" || pod.Phase == "") && (pod.Waiting == "" || pod.Waiting == snapshot.PodContainerCreating)
	for _, v := range t.volumes {
		if !v.Share() && pod.Node != "" {
			t.mounting = t.mounting || starting
			t.attaching = t.attaching || !attachedTo(v, pod.RunsOn) && (starting || t.stuck(v))
		}
	}
	t.troubled, t.status = true, "is in "+pod.Waiting
	switch {
	case pod.Phase == "Succeeded":
		t.troubled, t.status, t.own, t.volumes, t.attaching = false, "has completed", nil, nil, false
	case pod.Deleting:
		t.status = "is still terminating"
	case pod.Node == "":
		t.status = "cannot be scheduled"
	case starting:
		t.status = "cannot start"
	case pod.Ready:
		t.troubled, t.status = false, "is running and ready"
	case pod.Phase == "Failed":
		t.status = "has failed (" + cmp.Or(pod.Waiting, "no reason is given") + ")"
	case pod.Waiting == "":
		t.status = "is not ready"
	case pod.Waiting == snapshot.PodInitializing:
		t.status = "is running its init containers"
	}
	return t
}

// attachedTo reports whether both the cluster and vCenter have the volume on the node.
func attachedTo(v *site.Volume, n *site.Node) bool {
	return v.HeldBy(n) && slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return a.To == n && a.Attached })
}

func (t *trace) stuck(v *site.Volume) bool {
	return slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return a.Stuck(t.Now()) })
}

// lookForRoom adds the nodes that a pod could be scheduled to and that are down. Only all of them being down is surely why it waits.
func (t *trace) lookForRoom() {
	var candidates, down []*site.Node
	hasWorkers := slices.ContainsFunc(t.Nodes, func(n *site.Node) bool { return !n.ControlPlane })
	for _, n := range t.Nodes {
		outside := slices.ContainsFunc(t.volumes, func(v *site.Volume) bool {
			return v.Detail != nil && len(v.Detail.Zones) > 0 && !slices.Contains(v.Detail.Zones, n.Zone)
		})
		if outside || n.ControlPlane && hasWorkers {
			continue
		}
		if candidates = append(candidates, n); n.Down() {
			down = append(down, n)
		}
	}
	for _, n := range down[:min(len(down), maxListed)] {
		t.nodeSteps(1, n)
	}
	t.blind = t.blind || !t.AllRead()
	if len(down) == len(candidates) {
		t.own = down[:min(len(down), maxListed)]
	} else if len(down) > 0 {
		t.aside = fmt.Sprintf("Of the %d nodes that could take it, %d cannot now, which may be why there is no room.", len(candidates), len(down))
	}
}

func ofClaim(m *site.Model, c *site.Claim) *trace {
	t := newTrace(m, KindClaim, c.Name)
	t.troubled, t.status = c.Pending, "is Pending"
	if c.Bound != nil {
		t.want(c.Bound)
	} else if !c.Pending {
		t.status = "is bound to a volume that is not vSphere's"
	}
	t.claimSteps(0, c.Name)
	for _, n := range t.own {
		t.nodeSteps(2, n)
	}
	return t
}

func ofVolume(m *site.Model, v *site.Volume) *trace {
	t := newTrace(m, KindVolume, v.Name)
	t.want(v)
	if v.BoundTo != nil {
		t.claims.Insert(v.BoundTo.Name)
	}
	t.volumeSteps(0, v)
	for _, n := range t.own {
		t.nodeSteps(1, n)
	}
	return t
}

// want makes the nodes that are to have the volume the trace's own.
func (t *trace) want(v *site.Volume) {
	t.status, t.blind = "is not attached to any node", v.Record == nil && !t.AllRead() || problemOf(t.Cluster.Attachments) != nil
	for _, a := range v.Attachments {
		if a.To != nil && a.Deleted.IsZero() && (!v.Share() || len(v.Attachments) == 1) {
			t.own = append(t.own, a.To)
		}
		verb := "has yet to be"
		if a.Stuck(t.Now()) {
			verb = "cannot be"
		}
		switch {
		case !a.Deleted.IsZero() && !t.troubled:
			t.troubled, t.status = true, verb+" detached from "+a.Node
		case !a.Attached && a.Deleted.IsZero():
			t.troubled, t.status = true, verb+" attached to "+a.Node
		case !t.troubled:
			t.status = "is attached to " + a.Node
		}
	}
	t.attaching, t.mounting = t.troubled, len(t.own) > 0 && !v.Share()
}

func ofNode(m *site.Model, n *site.Node) *trace {
	t := newTrace(m, KindNode, n.Name)
	t.withVolumes = true
	t.treatAsNode(0, n)
	return t
}

// treatAsNode adds a node, and those of its volumes on which the cluster and vCenter disagree.
func (t *trace) treatAsNode(depth int, n *site.Node) {
	t.own, t.troubled, t.status = []*site.Node{n}, n.NotReady(), "is NotReady"
	if n.Ready() {
		t.status = "is Ready"
	} else if !n.NotReady() {
		t.status = "may or may not be Ready"
	}
	if t.nodeSteps(depth, n); !t.withVolumes {
		return
	}
	for _, v := range slices.Concat(n.Volumes(), n.Held) {
		if !slices.Contains(t.volumes, v) && (t.stuck(v) || !v.Share() && n.VM != nil && n.VM.State != nil && !attachedTo(v, n)) {
			t.attaching = true
			t.claims.Insert(site.ClaimNames([]*site.Volume{v})...)
			t.volumeSteps(depth+1, v)
		}
	}
}

func ofMachine(m *site.Model, machine *site.Machine, withVolumes bool) *trace {
	t := newTrace(m, KindMachine, machine.Name)
	t.withVolumes = withVolumes
	object, state := inCluster(KindMachine, machine.Name), cmp.Or(machine.Phase, "new")
	if machine.Error != "" {
		state += ": " + machine.Error
	}
	if n := machine.Became; n != nil {
		t.step(0, object, Healthy, state)
		t.treatAsNode(1, n)
		t.status = "has node " + n.Name + ", which " + t.status
		return t
	}
	t.step(0, object, Troubled, state)
	t.troubled, t.status, t.blind = true, "has no node", !m.AllRead()
	for _, vm := range machine.VMs {
		t.vmSteps(1, vm, nil)
	}
	if machine.Deleting {
		t.status = "is being deleted"
		return t
	}
	if machine.Node == "" && !machine.Overdue(m.Now()) {
		t.aside = fmt.Sprintf("It is %s old, and its VM is looked for once it is %s old.", text.Duration(m.Now().Sub(machine.Created)), text.Duration(snapshot.MachineTime))
	}
	// A Machine that has a provider ID was cloned.
	if t.cloning = len(machine.VMs) == 0 && machine.ProviderID == ""; t.cloning {
		t.addSet(1, machine.Set)
	}
	return t
}

func ofMachineSet(m *site.Model, name string) *trace {
	t := newTrace(m, KindMachineSet, name)
	t.cloning, t.status = true, "can make machines"
	t.addSet(0, name)
	return t
}

func (t *trace) addSet(depth int, name string) {
	for _, set := range t.Cluster.MachineSets.Value {
		if set.Name == name {
			t.setSteps(depth, set)
		}
	}
}

// called is how a verdict names it.
func (t *trace) called() string {
	if t.kind == KindPod {
		return path.Base(t.name)
	}
	return text.Sentence(inCluster(t.kind, path.Base(t.name)).String())
}

// isNode reports whether it is a node, or the Machine of one.
func (t *trace) isNode() bool { return t.kind == KindNode || t.kind == KindMachine && len(t.own) > 0 }
