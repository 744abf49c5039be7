package why

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/internal/detect/timeline"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// patient is one pod, claim, volume, node, Machine or MachineSet, with its path and its symptoms.
type patient struct {
	*site.Model
	kind, name string
	steps      []Step
	// beside are objects that it depends on and that are no steps.
	beside []timeline.Object

	// own are the nodes that must work for it to, and others those that have, or are to give up, one of its disks.
	own, others []*site.Node
	volumes     []*site.Volume
	claims      sets.Set[string]
	// choices counts the datastores on which its volume or its VM could be made.
	choices int

	// These say what it is waiting for.
	attaching, mounting, provisioning, cloning bool
	// ailing is true if Kubernetes shows that something is wrong with it. status says how it is, and aside what else to know.
	ailing        bool
	status, aside string
	// blind is true if too little of its path was seen to clear vSphere.
	blind bool
}

func newPatient(m *site.Model, kind, name string) *patient {
	return &patient{Model: m, kind: kind, name: name, claims: sets.New[string]()}
}

// patients returns the subject itself or, for a workload, its pods. A MachineSet comes before its Machines.
func patients(m *site.Model, s Subject) (all []*patient) {
	switch s.Kind {
	case KindPod:
		return []*patient{ofPod(m, m.Pod(s.key()))}
	case KindClaim:
		return []*patient{ofClaim(m, m.Claim(s.key()))}
	case KindVolume:
		return []*patient{ofVolume(m, m.Volume(s.key()))}
	case KindNode:
		return []*patient{ofNode(m, m.Node(s.key()))}
	case KindMachine:
		return []*patient{ofMachine(m, m.Machine(s.key()))}
	case KindMachineSet:
		all = append(all, ofMachineSet(m, s.key()))
		for _, machine := range m.Machines {
			if machine.Set == s.key() {
				all = append(all, ofMachine(m, machine))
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

func ofPod(m *site.Model, pod *site.Pod) *patient {
	p := newPatient(m, KindPod, pod.Name)
	if pod.RunsOn != nil {
		p.own = []*site.Node{pod.RunsOn}
	}
	p.podStep(pod)
	for _, claim := range pod.Claims {
		p.claimSteps(1, claim)
	}
	switch {
	case pod.RunsOn != nil:
		p.nodeSteps(1, pod.RunsOn)
	case pod.Node == "":
		p.lookForRoom()
	case m.Cluster.Nodes.Problem != nil:
		p.step(1, inCluster(KindNode, pod.Node), Unseen, "not read: "+m.Cluster.Nodes.Problem.Message)
		p.blind = true
	default:
		p.step(1, inCluster(KindNode, pod.Node), Troubled, "does not exist")
	}

	// Once a container has been started, or its image pulled, the pod's volumes are mounted.
	starting := pod.Node != "" && (pod.Phase == "Pending" || pod.Phase == "") && (pod.Waiting == "" || pod.Waiting == snapshot.PodContainerCreating)
	for _, v := range p.volumes {
		if !v.Share() && pod.Node != "" {
			p.mounting = p.mounting || starting
			p.attaching = p.attaching || !attachedTo(v, pod.RunsOn) && (starting || p.stuck(v))
		}
	}
	p.ailing, p.status = true, "is in "+pod.Waiting
	switch {
	case pod.Phase == "Succeeded":
		p.ailing, p.status, p.own, p.volumes, p.attaching = false, "has completed", nil, nil, false
	case pod.Deleting:
		p.status = "is still terminating"
	case pod.Node == "":
		p.status = "cannot be scheduled"
	case starting:
		p.status = "cannot start"
	case pod.Ready:
		p.ailing, p.status = false, "is running and ready"
	case pod.Phase == "Failed":
		p.status = "has failed (" + cmp.Or(pod.Waiting, "no reason is given") + ")"
	case pod.Waiting == "":
		p.status = "is not ready"
	case pod.Waiting == snapshot.PodInitializing:
		p.status = "is running its init containers"
	}
	return p
}

// attachedTo reports whether both the cluster and vCenter have the volume on the node.
func attachedTo(v *site.Volume, n *site.Node) bool {
	return v.HeldBy(n) && slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return a.To == n && a.Attached })
}

func (p *patient) stuck(v *site.Volume) bool {
	return slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return a.Stuck(p.Now()) })
}

// lookForRoom adds the nodes that a pod could be scheduled to and that are down. Only all of them being down is surely why it waits.
func (p *patient) lookForRoom() {
	var candidates, down []*site.Node
	hasWorkers := slices.ContainsFunc(p.Nodes, func(n *site.Node) bool { return !n.ControlPlane })
	for _, n := range p.Nodes {
		outside := slices.ContainsFunc(p.volumes, func(v *site.Volume) bool {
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
		p.nodeSteps(1, n)
	}
	p.blind = p.blind || !p.AllRead()
	if len(down) == len(candidates) {
		p.own = down[:min(len(down), maxListed)]
	} else if len(down) > 0 {
		p.aside = fmt.Sprintf("Of the %d nodes that could take it, %d cannot now, which may be why there is no room.", len(candidates), len(down))
	}
}

func ofClaim(m *site.Model, c *site.Claim) *patient {
	p := newPatient(m, KindClaim, c.Name)
	p.ailing, p.status = c.Pending, "is Pending"
	if c.Bound != nil {
		p.want(c.Bound)
	} else if !c.Pending {
		p.status = "is bound to a volume that is not vSphere's"
	}
	p.claimSteps(0, c.Name)
	for _, n := range p.own {
		p.nodeSteps(2, n)
	}
	return p
}

func ofVolume(m *site.Model, v *site.Volume) *patient {
	p := newPatient(m, KindVolume, v.Name)
	p.want(v)
	if v.BoundTo != nil {
		p.claims.Insert(v.BoundTo.Name)
	}
	p.volumeSteps(0, v)
	for _, n := range p.own {
		p.nodeSteps(1, n)
	}
	return p
}

// want makes the nodes that are to have the volume the patient's own.
func (p *patient) want(v *site.Volume) {
	p.status, p.blind = "is not attached to any node", v.Record == nil && !p.AllRead() || problemOf(p.Cluster.Attachments) != nil
	for _, a := range v.Attachments {
		if a.To != nil && a.Deleted.IsZero() && (!v.Share() || len(v.Attachments) == 1) {
			p.own = append(p.own, a.To)
		}
		verb := "has yet to be"
		if a.Stuck(p.Now()) {
			verb = "cannot be"
		}
		switch {
		case !a.Deleted.IsZero() && !p.ailing:
			p.ailing, p.status = true, verb+" detached from "+a.Node
		case !a.Attached && a.Deleted.IsZero():
			p.ailing, p.status = true, verb+" attached to "+a.Node
		case !p.ailing:
			p.status = "is attached to " + a.Node
		}
	}
	p.attaching, p.mounting = p.ailing, len(p.own) > 0 && !v.Share()
}

func ofNode(m *site.Model, n *site.Node) *patient {
	p := newPatient(m, KindNode, n.Name)
	p.treatAsNode(0, n)
	return p
}

// treatAsNode adds a node, and those of its volumes on which the cluster and vCenter disagree.
func (p *patient) treatAsNode(depth int, n *site.Node) {
	p.own, p.ailing, p.status = []*site.Node{n}, n.NotReady(), "is NotReady"
	if n.Ready() {
		p.status = "is Ready"
	} else if !n.NotReady() {
		p.status = "has not said whether it is Ready"
	}
	p.nodeSteps(depth, n)
	for _, v := range slices.Concat(n.Volumes(), n.Held) {
		if !slices.Contains(p.volumes, v) && (p.stuck(v) || !v.Share() && n.VM != nil && n.VM.State != nil && !attachedTo(v, n)) {
			p.attaching = true
			p.claims.Insert(site.ClaimNames([]*site.Volume{v})...)
			p.volumeSteps(depth+1, v)
		}
	}
}

func ofMachine(m *site.Model, machine *site.Machine) *patient {
	p := newPatient(m, KindMachine, machine.Name)
	object, state := inCluster(KindMachine, machine.Name), cmp.Or(machine.Phase, "new")
	if machine.Error != "" {
		state += ": " + machine.Error
	}
	if n := machine.Became; n != nil {
		p.step(0, object, Healthy, state)
		p.treatAsNode(1, n)
		p.status = "has node " + n.Name + ", which " + p.status
		return p
	}
	p.step(0, object, Troubled, state)
	p.ailing, p.status, p.blind = true, "has no node", !m.AllRead()
	for _, vm := range machine.VMs {
		p.vmSteps(1, vm, nil)
	}
	if machine.Deleting {
		p.status = "is being deleted"
		return p
	}
	if machine.Node == "" && !machine.Overdue(m.Now()) {
		p.aside = fmt.Sprintf("It is %s old, and its VM is looked for once it is %s old.", timeline.Span(m.Now().Sub(machine.Created)), timeline.Span(snapshot.MachineTime))
	}
	// A Machine that has a provider ID was cloned.
	if p.cloning = len(machine.VMs) == 0 && machine.ProviderID == ""; p.cloning {
		p.addSet(1, machine.Set)
	}
	return p
}

func ofMachineSet(m *site.Model, name string) *patient {
	p := newPatient(m, KindMachineSet, name)
	p.cloning, p.status = true, "can make machines"
	p.addSet(0, name)
	return p
}

func (p *patient) addSet(depth int, name string) {
	for _, set := range p.Cluster.MachineSets.Value {
		if set.Name == name {
			p.setSteps(depth, set)
		}
	}
}

// called is how a verdict names it.
func (p *patient) called() string {
	if p.kind == KindPod {
		return path.Base(p.name)
	}
	return timeline.Sentence(inCluster(p.kind, path.Base(p.name)).String())
}

// isNode reports whether it is a node, or the Machine of one.
func (p *patient) isNode() bool { return p.kind == KindNode || p.kind == KindMachine && len(p.own) > 0 }
