package why

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/pkg/text"
)

// Health sums up a step's state.
type Health string

// The values of Health.
const (
	Healthy  Health = "Healthy"
	Troubled Health = "Troubled"
	Unseen   Health = "Unknown"
)

// Step is one object on the path. It hangs under the nearest earlier step whose Depth is one less.
type Step struct {
	timeline.Object
	Depth  int    `json:"depth"`
	State  string `json:"state"`
	Health Health `json:"health"`
	// idle is true of the port group of a VM that is not known to run.
	idle bool
}

// The words for the states of VMs and hosts.
var stateWords = map[string]string{
	snapshot.PoweredOn: "powered on", snapshot.PoweredOff: "powered off", "notResponding": "not responding",
	snapshot.EnteringMaintenance: "entering maintenance mode", snapshot.InMaintenance: "in maintenance mode",
}

func inWords(state string) string { return cmp.Or(stateWords[state], state) }

func (t *trace) step(depth int, object timeline.Object, health Health, state string) {
	t.steps = append(t.steps, Step{Object: object, Depth: depth, State: state, Health: health})
}

func inCluster(kind, name string) timeline.Object { return timeline.Object{Kind: kind, Name: name} }

func (t *trace) podStep(pod *site.Pod) {
	health, state := Troubled, cmp.Or(pod.Waiting, pod.Phase, "Pending")
	switch {
	case pod.Deleting:
		state = "Terminating"
	case pod.Phase == "Succeeded":
		health, state = Healthy, "Completed"
	case pod.Ready:
		health, state = Healthy, "Running and ready"
	case pod.Waiting == "" && pod.Phase == "Running":
		state = "Running, not ready"
	}
	t.step(0, inCluster(KindPod, pod.Name), health, state)
}

func (t *trace) claimSteps(depth int, name string) {
	object, c := inCluster(KindClaim, name), t.Claim(name)
	t.claims.Insert(name)
	switch problem := cmp.Or(problemOf(t.Cluster.Claims), t.Cluster.Volumes.Problem); {
	case c != nil && c.Bound != nil:
		t.step(depth, object, Healthy, "Bound")
		t.volumeSteps(depth+1, c.Bound)
	case c != nil && c.Pending:
		t.pendingSteps(depth, c)
	case problem != nil:
		t.step(depth, object, Unseen, "not read: "+problem.Message)
		t.blind = true
	case c == nil:
		t.step(depth, object, Troubled, "does not exist")
	default:
		t.step(depth, object, Healthy, "Bound to a volume that is not vSphere's")
	}
}

// pendingSteps adds a claim's class, and the datastores that the class allows.
func (t *trace) pendingSteps(depth int, c *site.Claim) {
	object := inCluster(KindClaim, c.Name)
	i := slices.IndexFunc(t.Cluster.StorageClasses.Value, func(class snapshot.StorageClass) bool { return class.Name == c.Class })
	if problem := t.Cluster.StorageClasses.Problem; problem != nil {
		t.step(depth, object, Unseen, "Pending, and its class was not read: "+problem.Message)
		t.blind = true
		return
	} else if i < 0 {
		t.step(depth, object, Troubled, "Pending, and not of a vSphere StorageClass")
		return
	}
	class, state := t.Cluster.StorageClasses.Value[i], "Pending until a pod that uses it is scheduled"
	if !class.WaitsForConsumer || c.SelectedNode != "" {
		t.provisioning, state = true, "Pending for "+text.Duration(t.Now().Sub(c.Created))
	}
	t.step(depth, object, Troubled, state)
	t.step(depth+1, inCluster("StorageClass", class.Name), Healthy, "of vSphere")
	t.blind = t.blind || !t.AllRead()
	for _, v := range t.Up {
		ids := slices.Clone(v.Policies.Value[class.Policy].Datastores)
		for _, named := range v.ClassDatastores[class.Name] {
			ids = append(ids, named.ID)
		}
		for _, d := range v.Domains {
			if datastore, ok := d.Datastore.One(); ok && class.Policy+class.Datastore+class.DatastoreURL == "" {
				ids = append(ids, datastore.ID)
			}
		}
		for _, d := range v.Datastores {
			if slices.Contains(ids, d.ID) {
				t.datastoreStep(depth+2, d, nil)
				t.choices++
			}
		}
	}
}

func (t *trace) volumeSteps(depth int, v *site.Volume) {
	t.volumes = append(t.volumes, v)
	health, state := t.volumeState(v)
	t.step(depth, inCluster(KindVolume, v.Name), health, state)
	others := v.Nodes()
	for _, h := range v.Holders {
		if h.Node != nil {
			others = append(others, h.Node)
		} else {
			t.step(depth+1, timeline.ObjectOf(h.VCenter.Server, h.Ref), Troubled, strings.TrimSuffix("has the disk and is no node; "+inWords(h.Power), "; "))
		}
	}
	if v.Datastore != nil {
		t.datastoreStep(depth+1, v.Datastore, nil)
	}
	for _, n := range others {
		if !v.Share() && !slices.Contains(t.own, n) && !slices.Contains(t.others, n) {
			t.others = append(t.others, n)
			t.nodeSteps(depth+1, n)
		}
	}
}

func (t *trace) volumeState(v *site.Volume) (Health, string) {
	if problem := problemOf(t.Cluster.Attachments); problem != nil {
		return Unseen, "its attachments were not read: " + problem.Message
	}
	health, states := Healthy, []string{}
	for _, a := range v.Attachments {
		switch since := timeline.Clock(cmp.Or(a.Deleted, a.Created), t.Now()); {
		case !a.Deleted.IsZero():
			health, states = Troubled, append(states, fmt.Sprintf("detaching from %s since %s", a.Node, since))
		case !a.Attached:
			health, states = Troubled, append(states, fmt.Sprintf("wanted on %s since %s", a.Node, since))
		default:
			states = append(states, "attached to "+a.Node)
		}
	}
	if len(states) > maxListed {
		states = append(states[:maxListed], fmt.Sprintf("and %d more", len(states)-maxListed))
	}
	state := cmp.Or(strings.Join(states, ", "), "not attached")
	switch {
	case v.Record != nil && v.Record.Disk == snapshot.DiskMissing:
		return Troubled, state + "; its disk does not exist"
	case v.HoldersProblem != nil:
		return Unseen, state + "; vCenter did not say which VM has it: " + v.HoldersProblem.Message
	}
	return health, state
}

func (t *trace) nodeSteps(depth int, n *site.Node) {
	health, state := Unseen, "not known to be Ready or not"
	switch {
	case n.Ready():
		health, state = Healthy, "Ready"
	case n.NotReady():
		health, state = Troubled, "NotReady since "+timeline.Clock(n.State.ReadySince, t.Now())
	}
	if n.Cordoned {
		state += ", cordoned"
	}
	t.step(depth, inCluster(KindNode, n.Name), health, state)
	if n.VM != nil {
		t.vmSteps(depth+1, n.VM, n)
		return
	}
	if n.Foreign {
		return
	}
	switch health = Unseen; {
	case n.Joining:
		state = "not identified yet: the node is new"
	case n.UUID() == "":
		state = "not identified: the node has no provider ID"
	case len(n.Matches) > 1:
		state = fmt.Sprintf("not identified: %d VMs have the node's UUID", len(n.Matches))
	case !t.AllRead():
		state = "not seen, because a vCenter could not be read"
	default:
		health, state = Troubled, "not found"
	}
	t.step(depth+1, timeline.Object{Kind: "VirtualMachine", Name: n.Name}, health, state)
	t.blind = t.blind || health == Unseen
}

// vmSteps is given a nil node for the VM of a Machine that has none yet.
func (t *trace) vmSteps(depth int, vm *site.VM, n *site.Node) {
	v, object := vm.VCenter, timeline.ObjectOf(vm.VCenter.Server, vm.Ref)
	switch {
	case vm.State == nil:
		t.step(depth, object, Unseen, "its power state was not read")
		t.blind = true
	case vm.Unreachable():
		t.step(depth, object, Troubled, "out of vCenter's reach; last seen "+inWords(vm.State.Power))
	case vm.Down() != "":
		t.step(depth, object, Troubled, inWords(vm.Down()))
	case vm.OutOfSpace:
		t.step(depth, object, Troubled, "paused, for want of space on its datastore")
	default:
		t.step(depth, object, Healthy, "powered on")
	}
	if h := vm.RunsOn; h != nil {
		health, state := hostState(h)
		t.step(depth+1, timeline.ObjectOf(v.Server, h.Ref), health, state)
	}
	if n == nil {
		return
	}
	for _, d := range n.Datastores {
		t.datastoreStep(depth+1, d, n.Host)
	}
	if adapter := n.Adapter(); adapter != nil {
		network := v.Network(cmp.Or(adapter.Network, "(none)"))
		switch object := timeline.ObjectOf(v.Server, network); {
		case !vm.Running():
			t.steps = append(t.steps, Step{Object: object, Depth: depth + 1, State: "not known to be in use", Health: Unseen, idle: true})
		case adapter.Connected:
			t.step(depth+1, object, Healthy, "connected, through "+adapter.Device)
		default:
			t.step(depth+1, object, Troubled, "disconnected, at "+adapter.Device)
		}
	}
}

func hostState(h *site.Host) (Health, string) {
	switch {
	case h.Problem != nil:
		return Unseen, "not read: " + h.Problem.Message
	case h.Lost():
		return Troubled, inWords(h.ConnectionState)
	case h.Maintenance:
		return Healthy, "connected, in maintenance mode"
	}
	return Healthy, "connected"
}

// datastoreStep says how the datastore looks from a host, if one is given.
func (t *trace) datastoreStep(depth int, d *site.Datastore, from *site.Host) {
	health, state := Healthy, "accessible"
	cut := false
	if d.State != nil && from != nil {
		_, cut = d.State.Unreachable[from.ID]
	}
	switch {
	case d.Problem != nil:
		health, state = Unseen, "not read: "+d.Problem.Message
	case d.Accessible == nil:
		health, state = Unseen, "its state was not read"
	case d.Inaccessible():
		health, state = Troubled, "inaccessible"
	case cut:
		health, state = Troubled, "out of the reach of "+path.Base(from.Path)
	case d.State != nil && d.State.Maintenance != "":
		health, state = Troubled, inWords(d.State.Maintenance)
	case d.Capacity > 0:
		state = fmt.Sprintf("accessible, %d%% free", int(100*float64(d.Free)/float64(d.Capacity)))
	}
	t.step(depth, timeline.ObjectOf(d.VCenter.Server, d.Ref), health, state)
}

// setSteps adds a MachineSet, and what it clones from and to.
func (t *trace) setSteps(depth int, set snapshot.MachineSet) {
	state := "clones template " + set.Template
	if set.Spec != nil {
		state = fmt.Sprintf("wants %d of template %s", set.Spec.Replicas, set.Template)
	}
	t.step(depth, inCluster(KindMachineSet, set.Name), Healthy, state)
	seen := false
	for _, v := range t.Up {
		place, ok := v.MachinePlaces[set.Key()]
		if seen = seen || ok; !ok {
			continue
		}
		t.beside = append(t.beside, timeline.ObjectOf(v.Server, place.Cluster))
		for _, target := range slices.Concat([]snapshot.Target{place.Template, place.Folder, place.Pool, place.Datastore}, place.Networks) {
			switch found, ok := target.One(); {
			case ok && v.Datastore(found.ID) != nil:
				t.datastoreStep(depth+1, v.Datastore(found.ID), nil)
				t.choices++
			case ok:
				t.step(depth+1, timeline.ObjectOf(v.Server, found), Healthy, "found")
			}
		}
		for _, d := range v.Domains {
			if cluster, ok := d.Cluster.One(); ok && cluster.ID == place.Cluster.ID && (d.Domain.VMGroup == "" || set.Spec != nil && set.Spec.VMGroup == d.Domain.VMGroup) {
				t.beside = append(t.beside, timeline.Object{Kind: "FailureDomain", Name: d.Domain.Name, VCenter: v.Server})
			}
		}
	}
	t.blind = t.blind || !seen
}
