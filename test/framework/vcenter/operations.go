package vcenter

import (
	"path"
	"slices"

	"github.com/vmware/govmomi/vim25/mo"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// These are a cluster's ordinary operations. Each calls step at every moment at which its two sides are in a new state.

// Attach attaches a volume to a node, on both sides.
func (s *Site) Attach(volume, node string) {
	s.AddAttachment(volume, node, 0).Status.Attached = true
	s.ZoneOf(node).VCenter.AttachDisk(volume, node)
}

// ZoneOf returns the zone of a node.
func (s *Site) ZoneOf(node string) *Zone {
	label := s.Node(node).Labels[corev1.LabelTopologyZone]
	return s.Zones[max(0, slices.IndexFunc(s.Zones, func(z *Zone) bool { return z.Zone == label }))]
}

// HostOf returns the name of the host that runs a VM.
func (v *VCenter) HostOf(vm string) string {
	defer v.change()()
	return v.entity(*find[*mo.VirtualMachine](v, vm).Runtime.Host).Entity().Name
}

// VolumesOn returns those that the cluster has attached to a node.
func (s *Site) VolumesOn(node string) (volumes []string) {
	for _, a := range s.Attachments {
		if a.Spec.NodeName == node {
			volumes = append(volumes, *a.Spec.Source.PersistentVolumeName)
		}
	}
	return volumes
}

// MoveVolume detaches a volume and attaches it to another node, as Kubernetes does when its pod moves.
func (s *Site) MoveVolume(volume, to string, step func(string)) {
	old, v := s.Attachment(volume), s.ZoneOf(to).VCenter
	old.DeletionTimestamp = new(ago(0))
	step(volume + " is to be detached")
	v.DetachDisk(volume, old.Spec.NodeName)
	step(volume + " is off its VM")
	s.RemoveAttachments(volume)
	attachment := s.AddAttachment(volume, to, 0)
	step(volume + " is wanted on " + to)
	v.AttachDisk(volume, to)
	step(volume + " is on the VM of " + to)
	attachment.Status.Attached = true
	step(volume + " is attached")
}

// Peer returns another node of the same zone, a worker if there is one.
func (s *Site) Peer(node string) string {
	for _, other := range slices.Backward(s.Nodes) {
		if other.Name != node && !other.Spec.Unschedulable && s.ZoneOf(other.Name) == s.ZoneOf(node) {
			return other.Name
		}
	}
	s.t.Fatalf("node %s is alone in its zone", node)
	return ""
}

func (s *Site) drain(node string, step func(string)) {
	s.Node(node).Spec.Unschedulable = true
	step(node + " is cordoned")
	for _, volume := range s.VolumesOn(node) {
		s.MoveVolume(volume, s.Peer(node), step)
	}
}

// Upgrade cordons, drains and reboots a node.
func (s *Site) Upgrade(node string, step func(string)) {
	v := s.ZoneOf(node).VCenter
	s.drain(node, step)
	v.SetGuestAddresses(node)
	s.SetReady(node, corev1.ConditionUnknown)
	step(node + " reboots")
	v.SetGuestAddresses(node, "10.128.0.2")
	step(node + " has only the address of its pod network")
	v.SetGuestAddresses(node, AddressOf(node))
	s.SetReady(node, corev1.ConditionTrue)
	s.Node(node).Spec.Unschedulable = false
	step(node + " is back")
}

// ScaleUp has the Machine API add a worker to a zone.
func (s *Site) ScaleUp(name string, z *Zone, step func(string)) {
	s.AddMachine(name, z, 0)
	step(name + " is a Machine")
	uuid := z.VCenter.CloneVM(s.Nodes[slices.Index(s.Zones, z)].Name, path.Join(z.Folder, name))
	z.VCenter.SetPower(name, snapshot.PoweredOff)
	step(name + " is cloned")
	z.VCenter.SetPower(name, snapshot.PoweredOn)
	step(name + " boots")
	s.Machines = s.Machines[:len(s.Machines)-1]
	node := s.node(name, uuid, z, false)
	s.Nodes = append(s.Nodes, node)
	initialised, status := node.Spec, node.Status
	node.CreationTimestamp, node.Status = ago(0), corev1.NodeStatus{}
	s.Uninitialize(name)
	step(name + " has registered")
	node.Spec, node.Status = initialised, status
	step(name + " is Ready")
}

// ScaleDown has the Machine API remove a worker.
func (s *Site) ScaleDown(node string, step func(string)) {
	v := s.ZoneOf(node).VCenter
	s.Machine(node).DeletionTimestamp = new(ago(0))
	s.drain(node, step)
	v.SetPower(node, snapshot.PoweredOff)
	s.SetReady(node, corev1.ConditionUnknown)
	step(node + " is off")
	v.Remove(node)
	step("the VM of " + node + " is deleted")
	s.RemoveNode(node)
	step(node + " is gone")
}
