package check

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const reasonTrackingDiffers = "ChangeTrackingDiffers"

func checkVolumes(r *recorder) {
	if !r.listed(r.Cluster.Volumes.Problem) {
		return
	}
	if r.lastKnown() {
		r.couldNotLookIn("", "volumes may have come and gone since the cluster was last read")
		return
	}
	for _, v := range r.vcenters() {
		if p := v.Volumes.Problem; p != nil {
			r.serviceReadFailed(v, "the list of volumes", p)
		}
		if p := v.DiskSearchProblem; p != nil {
			r.serviceReadFailed(v, "the disks on its datastores", p, "DiskNotFound", "NotRegistered")
		}
		r.orphans(v)
	}
	untracked := r.untrackedNodes()
	unsearchable, unasked, undecided := r.inaccessibleDatastore(), 0, 0
	for _, volume := range r.Volumes {
		switch record := volume.Record; {
		case volume.Claim == "", volume.Share() && record != nil:
		case volume.Datastore != nil && volume.Datastore.Inaccessible():
			r.keepEarlier(Gap{Object: volume.Name})
			r.couldNotLook(describe(volume.Datastore.Ref) + " is inaccessible")
		case record == nil && volume.Handle == "":
			r.inTreeDisk(volume)
		case record == nil && len(volume.Holders) == 0 && unsearchable != nil:
			// Cloud Native Storage forgets the disks of a datastore that stays out of reach.
			r.keepEarlier(Gap{Object: volume.Name})
			r.couldNotLook(describe(unsearchable.Ref) + " is inaccessible, and may hold disks that were not found")
		case r.diskIsGone(volume):
			r.diskMissing(volume, "volume "+volume.ID())
		case record == nil && !r.volumesListed():
		case record == nil, record.Unregistered:
			r.unregistered(volume)
		case record.DiskProblem != nil:
			r.keepEarlier(Gap{Object: volume.Name})
			r.readFailed(volume.VCenter, ofVCenter(volume.VCenter), volume.VCenter.Root, "the disks of volumes", record.DiskProblem)
		case record.Disk == "" && len(volume.Holders) == 0:
			unasked++
			r.keepEarlier(Gap{Object: volume.Name})
		case !r.judgeTracking(volume, untracked[volume.VCenter]):
			undecided++
		}
	}
	if unasked+undecided > 0 {
		r.couldNotLook("the disks of " + count(unasked+undecided, "volume") + " have not been read yet")
	}
}

// inaccessibleDatastore returns one that could not be searched for disks, or nil.
func (r *recorder) inaccessibleDatastore() *site.Datastore {
	for _, v := range r.Up {
		if i := slices.IndexFunc(v.Datastores, (*site.Datastore).Inaccessible); i >= 0 {
			return v.Datastores[i]
		}
	}
	return nil
}

// volumesListed reports whether a volume that has no record really has none.
func (r *recorder) volumesListed() bool {
	return r.AllRead() && !slices.ContainsFunc(r.Up, func(v *site.VCenter) bool { return v.Volumes.Problem != nil || v.DiskSearchProblem != nil })
}

// diskIsGone reports whether CheckVolumes fails a CSI volume for having no disk.
func (r *recorder) diskIsGone(v *site.Volume) bool {
	if v.Claim == "" || len(v.Holders) > 0 {
		return false
	}
	if v.Record != nil {
		return v.Record.Disk == snapshot.DiskMissing
	}
	return v.Handle != "" && r.volumesListed()
}

// judgeTracking returns false if it needs to know whether the disk is tracked, and does not.
func (r *recorder) judgeTracking(volume *site.Volume, untracked []string) bool {
	record, v := volume.Record, volume.VCenter
	if record.ChangeTracking != nil {
		if *record.ChangeTracking {
			r.trackedDisk(volume, v, untracked)
		}
		return true
	}
	// A disk that is attached to an untracked VM is not tracked.
	if len(untracked) == 0 || slices.ContainsFunc(volume.Holders, func(h site.Holder) bool { return h.Node != nil && !tracks(h.Node) }) {
		return true
	}
	r.keepEarlier(Gap{Object: volume.Name, Reasons: []string{reasonTrackingDiffers}})
	if p := record.TrackingProblem; p != nil {
		r.readFailed(v, ofVCenter(v), v.Root, "the changed-block tracking of disks", p)
	}
	return false
}

func ofVolume(server string, volume *site.Volume) subject {
	return subject{server: server, kind: kindVolume, name: volume.Name}
}

func (r *recorder) diskMissing(volume *site.Volume, disk string) {
	r.fail(ofVolume("", volume), "DiskNotFound", fmt.Sprintf("PersistentVolume %s, bound to claim %s, points at %s, which does not exist", volume.Name, volume.Claim, disk),
		inVSphere("Find where the disk was moved, or restore it from a backup. If it is lost, have the claim deleted and made again."))
}

func (r *recorder) unregistered(volume *site.Volume) {
	r.fail(ofVolume("", volume), "NotRegistered",
		fmt.Sprintf("The disk of %s exists, but is not registered with Cloud Native Storage, so it cannot be attached or detached", describeVolume(volume)),
		inCluster("Keep the claim: the data is there. The CSI driver registers the disk again in its next full sync, within 30 minutes. If that does not last, another cluster has this one's id."))
}

func (r *recorder) inTreeDisk(volume *site.Volume) {
	if len(volume.Holders) > 0 {
		return
	}
	folder, file := snapshot.DatastoreFile(volume.Path)
	searched := false
	for _, v := range r.Up {
		listing, ok := v.DiskFolders[folder]
		if listing.Problem != nil {
			r.keepEarlier(Gap{Object: volume.Name})
			if r.storageIsDown(v) {
				r.couldNotLook("a datastore of vCenter " + v.Server + " is inaccessible")
			} else {
				r.readFailed(v, ofVCenter(v), v.Root, "the files of "+folder, listing.Problem)
			}
			return
		}
		if _, present := slices.BinarySearch(listing.Files, file); present {
			return
		}
		searched = searched || ok
	}
	switch {
	case !r.volumesListed():
	case searched:
		r.diskMissing(volume, volume.Path)
	default:
		r.keepEarlier(Gap{Object: volume.Name})
		r.unknown(subject{kind: "DatastoreFolder", name: folder}, "FolderNotSearched",
			fmt.Sprintf("Folder %s holds in-tree volumes and was not searched: no node uses its datastore, or the volumes lie in too many folders", folder),
			inVSphere("Make sure in the vSphere Client that the datastore still has that name, and that the disks exist."))
	}
}

func (r *recorder) orphans(v *site.VCenter) {
	handles, inTree := sets.New[string](), sets.New[string]()
	for _, volume := range r.Cluster.Volumes.Value {
		if volume.Handle == "" {
			inTree.Insert(volume.Name)
		}
		handles.Insert(volume.Handle)
	}
	var orphans []string
	for _, volume := range v.Volumes.Value {
		if volume.Ours && !handles.Has(volume.ID) && !inTree.Has(volume.PersistentVolume) {
			orphans = append(orphans, fmt.Sprintf("%s (%s)", cmp.Or(volume.Name, "unnamed"), volume.ID))
		}
	}
	if len(orphans) > 0 {
		r.warn(subject{server: v.Server, kind: "ClusterID", name: r.Cluster.Name}, "VolumesWithoutPV",
			fmt.Sprintf("vCenter %s has %s under this cluster's id with no PersistentVolume here: %s", v.Server, count(len(orphans), "volume"), list(orphans)),
			inVSphere(fmt.Sprintf("Look at them with %s. If another cluster uses the same id, give it its own: the two unregister each other's volumes. Delete a volume only once its data is known to be unwanted.",
				r.govcFor(v, "volume.ls", "-l", "-c", r.Cluster.Name))))
	}
}

// tracks is also true where the snapshot does not say.
func tracks(n *site.Node) bool {
	return n.VM.ChangeTracking || !snapshot.IsFalse(n.VM.CTKEnabled)
}

// untrackedNodes returns the nodes whose VM has changed-block tracking off.
func (r *recorder) untrackedNodes() map[*site.VCenter][]string {
	untracked := map[*site.VCenter][]string{}
	for _, n := range r.Placed {
		if n.VM.Problem == nil && !tracks(n) {
			untracked[n.VCenter] = append(untracked[n.VCenter], n.Name)
		}
	}
	return untracked
}

// trackingBlocksAttach reports whether a tracked disk waits for a node that cannot take one. CheckVolumes fails that.
func (r *recorder) trackingBlocksAttach(v *site.Volume) bool {
	record := v.Record
	if v.Claim == "" || len(v.Holders) > 0 || record == nil || record.Disk != snapshot.DiskPresent || !ptr.Deref(record.ChangeTracking, false) {
		return false
	}
	return slices.ContainsFunc(v.Attachments, func(a *site.Attachment) bool {
		return r.waiting(a) && a.To != nil && a.To.VCenter == v.VCenter && a.To.VM.Problem == nil && !tracks(a.To)
	})
}

func (r *recorder) trackedDisk(volume *site.Volume, v *site.VCenter, untracked []string) {
	if len(untracked) == 0 {
		return
	}
	report := r.warn
	if len(untracked) >= len(v.VMs) || r.trackingBlocksAttach(volume) {
		report = r.fail
	}
	report(ofVolume(v.Server, volume), reasonTrackingDiffers,
		fmt.Sprintf("PersistentVolume %s, bound to claim %s, has changed-block tracking on and cannot be attached to nodes that have it off: %s", volume.Name, volume.Claim, list(untracked)),
		inVSphere("Set ctkEnabled=TRUE on every node VM and its template, or turn tracking off on the disk. A backup tool usually turns it on."))
}
