package check

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// CNS attaches disks only to paravirtual SCSI controllers, and adds those by itself.
const (
	maxControllers     = 4
	disksPerController = 15
	// manyDisksPerController holds where the limit has been raised, on vSphere 8.
	manyDisksPerController = 64
)

const driverLog = "`oc logs -n openshift-cluster-csi-drivers deployment/vmware-vsphere-csi-driver-controller -c csi-driver`"

func checkAttachments(r *recorder) {
	if !r.hasNodes() || !present(r, r.Cluster.Attachments) || !r.listed(r.Cluster.Volumes.Problem) {
		return
	}
	readable := sets.New(r.runningNodes()...)
	full := sets.New[*site.Node]()
	for _, n := range r.Placed {
		if readable.Has(n) && !r.hasFreeSlot(n) {
			full.Insert(n)
		}
	}
	if len(r.Attachments) > 0 && !slices.ContainsFunc(r.Attachments, func(a *site.Attachment) bool { return a.Settled }) {
		r.couldNotLookIn("", "the attachments changed, or could not be listed again, while vCenter was read")
		return
	}
	for _, v := range r.Volumes {
		if slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return !a.Settled }) {
			r.keepEarlier(Gap{Object: v.Name})
		}
		if cause := r.causeElsewhere(v, readable); cause != "" {
			r.keepEarlier(Gap{Object: v.Name})
			r.couldNotLook(cause)
		} else if !r.heldElsewhere(v) && !r.attachmentsFail(v, full) {
			r.strayDisk(v)
		}
	}
}

// causeElsewhere names what keeps a volume from being judged, and has a finding of its own.
func (r *recorder) causeElsewhere(v *site.Volume, readable sets.Set[*site.Node]) string {
	nodes := v.Nodes()
	for _, holder := range v.Holders {
		nodes = append(nodes, holder.Node)
	}
	for _, n := range nodes {
		switch {
		case n == nil, readable.Has(n):
		case n.VM == nil:
			return "the VM of node " + n.Name + " was not found"
		default:
			return cmp.Or(causeBeneath(n), "the VM of node "+n.Name+" is not running, or was not read")
		}
		if n != nil && v.Datastore != nil && r.troubled(v) && outOfReach(v.Datastore, n) {
			return describe(v.Datastore.Ref) + " is inaccessible"
		}
	}
	switch {
	case !r.troubled(v):
	case v.Datastore != nil && v.Datastore.Inaccessible():
		return describe(v.Datastore.Ref) + " is inaccessible"
	case r.diskIsGone(v), v.Record != nil && v.Record.Unregistered && len(v.Holders) == 0:
		return "the disk of PersistentVolume " + v.Name + " is missing or not registered"
	case r.trackingBlocksAttach(v):
		return "the changed-block tracking of PersistentVolume " + v.Name + " differs from its node's"
	}
	return ""
}

// outOfReach reports whether the node's host has lost the datastore, or has not mounted that of its failure domain.
func outOfReach(d *site.Datastore, n *site.Node) bool {
	if n.Host == nil || n.Host.Problem != nil || d.Problem != nil || slices.Contains(d.Hosts, n.Host.ID) {
		return false
	}
	return slices.Contains(cutOff(d), n.Host) || n.Domain != nil && slices.Equal(n.Domain.Datastore.Found, []snapshot.Ref{d.Ref})
}

// troubled reports whether a node that should have the volume lacks it.
func (r *recorder) troubled(v *site.Volume) bool {
	return slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return r.waiting(a) || absent(a) })
}

// waiting reports whether an attach has failed or is overdue.
func (r *recorder) waiting(a *site.Attachment) bool {
	return a.Settled && a.Deleted.IsZero() && a.Stuck(r.Now())
}

// absent reports whether the cluster believes in an attachment that the node's VM does not have.
// An in-tree volume's path may be spelt otherwise than its disk's, so it counts only once it has an id.
func absent(a *site.Attachment) bool {
	return a.Settled && a.Attached && a.Deleted.IsZero() && a.To != nil && a.Of.ID() != "" && !a.Of.Share() && !a.Of.HeldBy(a.To)
}

// awaitedElsewhere returns the volumes that the node's VM holds and that another node waits for.
func (r *recorder) awaitedElsewhere(n *site.Node) []*site.Volume {
	return slices.DeleteFunc(slices.Clone(n.Held), func(v *site.Volume) bool {
		return r.lastKnown() || !slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return a.To != n && r.waiting(a) })
	})
}

func holderOf(v *site.Volume, n *site.Node) site.Holder {
	return v.Holders[slices.IndexFunc(v.Holders, func(h site.Holder) bool { return h.Node == n })]
}

// detach spells a command that takes a disk off a VM. Both forms leave the disk's files alone.
func (r *recorder) detach(v *site.Volume, from site.Holder) line {
	if from.Disk != nil && from.Disk.ID == "" {
		return r.govc(from.VCenter, from.Ref, "device.remove", "-vm", pattern(from.Ref), "-keep").on(from.Disk.Device)
	}
	return r.govc(from.VCenter, from.Ref, "disk.detach", "-vm", pattern(from.Ref)).on(v.ID())
}

func describeVolume(v *site.Volume) string {
	if v.BoundTo == nil {
		return "PersistentVolume " + v.Name
	}
	return fmt.Sprintf("PersistentVolume %s (claim %s)", v.Name, v.BoundTo.Name)
}

func volumeNames(volumes []*site.Volume) []string {
	names := make([]string, len(volumes))
	for i, v := range volumes {
		names[i] = describeVolume(v)
	}
	return names
}

func describeHolder(h site.Holder) string {
	switch {
	case h.Node != nil:
		return fmt.Sprintf("VM %s, node %s", h.Path, h.Node.Name)
	case h.Power == "":
		return fmt.Sprintf("VM %s, which the account cannot see", h.ID)
	case h.Power != snapshot.PoweredOn:
		return fmt.Sprintf("VM %s, which is not running and is no node of this cluster", h.Path)
	}
	return fmt.Sprintf("VM %s, which is no node of this cluster", h.Path)
}

func ofAttached(v *site.Volume, a *site.Attachment) subject {
	if a.To == nil {
		return ofVolume("", v)
	}
	return ofVolume(a.To.VCenter.Server, v).affecting(a.To.Name)
}

// heldElsewhere fails a volume that is wanted on one node while another VM has it.
func (r *recorder) heldElsewhere(v *site.Volume) bool {
	for _, a := range v.Attachments {
		if a.To == nil || !r.waiting(a) && !absent(a) || v.HeldBy(a.To) || len(v.Holders) == 0 {
			continue
		}
		holder := v.Holders[0]
		r.fail(ofAttached(v, a), reason.HeldByOtherVM,
			fmt.Sprintf("%s has been wanted on node %s since %s, but its disk is attached to %s", describeVolume(v), a.Node, text.Time(a.Created), describeHolder(holder)),
			r.takeOff(v, holder))
		return true
	}
	return false
}

// takeOff says how to get a volume's disk off a VM safely. Where the cluster has put it there, the cluster must take it off.
func (r *recorder) takeOff(v *site.Volume, from site.Holder) fix {
	care := "Make sure that nothing on that VM, such as a pod or a backup, is still using the disk."
	if n := from.Node; n != nil {
		if i := slices.IndexFunc(v.Attachments, func(a *site.Attachment) bool { return a.To == n && a.Deleted.IsZero() }); i >= 0 {
			return inCluster(fmt.Sprintf("The cluster has the volume attached to node %s too. Stop the pod that uses it there. If there is none, have it released: %s.", n.Name, release(v.Attachments[i])))
		}
		if care = fmt.Sprintf("Make sure that no pod on node %s still has the volume mounted.", n.Name); len(n.VM.Snapshots) > 0 {
			care += " Delete the VM's snapshots, which prevent a detach."
		}
	}
	return inVSphere(fmt.Sprintf("%s Then detach the disk, which keeps its data: %s.", care, r.detach(v, from)))
}

func release(a *site.Attachment) string { return command("oc", "delete", "volumeattachment", a.Name) }

// attachmentsFail reports the first of a volume's attachments that is in trouble.
func (r *recorder) attachmentsFail(v *site.Volume, full sets.Set[*site.Node]) bool {
	for _, a := range v.Attachments {
		s, detaching := ofAttached(v, a), !a.Deleted.IsZero()
		switch stuck := a.Settled && a.Stuck(r.Now()); {
		case a.To == nil && a.Settled && (!detaching || stuck):
			r.nodeGone(v, a)
		case absent(a):
			r.fail(s, reason.DiskNotOnVM, fmt.Sprintf("The cluster has %s attached to node %s, but VM %s does not have its disk", describeVolume(v), a.Node, a.To.VM.Path),
				inCluster("Have the disk attached anew with "+release(a)+", and then delete the pod that uses it."))
		case !stuck:
			continue
		case detaching:
			r.fail(s, reason.DetachFailing, fmt.Sprintf("%s has not been detached from node %s since %s%s", describeVolume(v), a.Node, text.Time(a.Deleted), because(a.DetachError)), r.detachFix(v, a.To))
		case full.Has(a.To) && !v.Share():
			// The node has the finding.
		default:
			if p := v.HoldersProblem; p != nil {
				r.keepEarlier(Gap{Object: v.Name, Reasons: []string{reason.HeldByOtherVM}})
				r.couldNotLook("vCenter did not say which VM holds PersistentVolume " + v.Name + ": " + p.Message)
			}
			r.fail(s, reason.AttachFailing, fmt.Sprintf("%s has not been attached to node %s since %s%s", describeVolume(v), a.Node, text.Time(a.Created), because(a.AttachError)),
				inCluster("The driver keeps trying. Mend what the error names, or look for the cause in its log: "+driverLog+"."))
		}
		return true
	}
	return false
}

func because(fault string) string {
	if fault == "" {
		return ", and the CSI driver gives no error"
	}
	return ": " + fault
}

func (r *recorder) detachFix(v *site.Volume, n *site.Node) fix {
	switch {
	case !v.HeldBy(n):
		return inCluster("The VM no longer has the disk, so the driver only has to catch up. Look for the cause in its log: " + driverLog + ".")
	case len(n.VM.Snapshots) > 0:
		return inVSphere(fmt.Sprintf("Delete the VM's snapshots, which prevent a detach: %s.", r.govcVM(n.VM, "snapshot.remove").on("*")))
	}
	return r.takeOff(v, holderOf(v, n))
}

func (r *recorder) nodeGone(v *site.Volume, a *site.Attachment) {
	message := fmt.Sprintf("%s is attached to node %s, which no longer exists", describeVolume(v), a.Node)
	if !v.Share() {
		message += ", so no other node can have it"
	}
	if a.DetachError != "" {
		message += ". Detaching it fails: " + a.DetachError
	}
	var advice fix
	switch i := slices.IndexFunc(v.Holders, func(h site.Holder) bool { return h.Node == nil }); {
	case i >= 0:
		message += ". Its disk is on " + describeHolder(v.Holders[i])
		advice = r.takeOff(v, v.Holders[i])
	case a.Deleted.IsZero():
		advice = inCluster("Have it released with " + release(a) + ". If the node's VM still exists, detach the disk before deleting the VM.")
	case v.Record != nil && v.HoldersProblem == nil:
		// Deleting it a second time would do nothing.
		advice = inCluster("The node's VM does not have the disk, so the attachment can go without the driver: " +
			command("oc", "patch", "volumeattachment", a.Name, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`) + ".")
	default:
		advice = inCluster("The driver keeps trying. Look for the cause in its log: " + driverLog + ".")
	}
	r.fail(ofAttached(v, a), reason.NodeGone, message, advice)
}

// strayDisk warns of a disk on a node's VM that the cluster does not know to be there.
func (r *recorder) strayDisk(v *site.Volume) {
	if v.ID() == "" || slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool { return !a.Settled || !a.Attached || !a.Deleted.IsZero() }) {
		return
	}
	for _, holder := range v.Holders {
		if holder.Node != nil && !slices.Contains(v.Nodes(), holder.Node) {
			r.warn(ofVolume(holder.VCenter.Server, v).affecting(holder.Node.Name), reason.StrayDisk,
				fmt.Sprintf("The disk of %s is on %s, with no VolumeAttachment; no other node can attach it, and it is lost if the VM is deleted", describeVolume(v), describeHolder(holder)),
				r.takeOff(v, holder))
		}
	}
}

// hasFreeSlot reports a VM that can take no more disks, unless the scheduler knows that and sends it none.
func (r *recorder) hasFreeSlot(n *site.Node) bool {
	believed, known := int32(0), false
	if limits := r.Cluster.VolumeLimits; limits != nil {
		believed, known = limits.Value[n.Name]
	}
	each := disksPerController
	if max(believed, r.Cluster.MaxVolumesPerNode) > manyVolumes {
		each = manyDisksPerController
	}
	state := n.VM.State
	slots, used := (maxControllers-len(state.Controllers))*each, 0
	for _, controller := range state.Controllers {
		if controller.Paravirtual {
			slots += each
			used += len(slices.DeleteFunc(slices.Clone(state.Disks), func(d snapshot.Disk) bool { return d.Controller != controller.Key }))
		}
	}
	if used < slots {
		return true
	}
	message := fmt.Sprintf("VM %s has no free slot for a volume: its paravirtual SCSI controllers hold %s, and it can have no further controller", n.VM.Path, count(used, "disk"))
	advice := inCluster("Move pods with volumes to other nodes. Have SCSI controllers of other types, and disks that are no volumes, taken off the VM.")
	switch {
	case slices.ContainsFunc(n.Attachments, func(a *site.Attachment) bool { return r.waiting(a) && a.Of != nil && !a.Of.Share() }):
		r.fail(ofNode(n), reason.NoFreeSlot, message+". Volumes are waiting for one", advice)
	case !known && r.Cluster.VolumeLimits != nil && !r.listed(r.Cluster.VolumeLimits.Problem):
	case !known || len(n.Attachments) < int(believed):
		r.warn(ofNode(n), reason.NoFreeSlot, message+". The scheduler does not know that", advice)
	}
	return false
}
