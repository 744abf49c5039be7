package check

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// disk is a volume as one vCenter knows it.
type disk struct {
	snapshot.CNSVolume
	vcenter *site.VCenter
}

const reasonTrackingDiffers = "ChangeTrackingDiffers"

func checkVolumes(r *recorder) {
	if !r.listed(r.Cluster.Volumes.Problem) {
		return
	}
	byHandle, byName, whole := map[string]disk{}, map[string]disk{}, r.AllRead()
	for _, v := range r.vcenters() {
		if p := v.Volumes.Problem; p != nil {
			r.serviceReadFailed(v, "the list of volumes", p)
			whole = false
		}
		for _, volume := range v.Volumes.Value {
			byHandle[volume.ID], byName[volume.PersistentVolume] = disk{volume, v}, disk{volume, v}
		}
		r.orphans(v)
	}

	untracked := r.untrackedNodes()
	undecided := 0
	for _, volume := range r.Cluster.Volumes.Value {
		if volume.Claim == "" {
			continue
		}
		d, found := byHandle[volume.Handle]
		if volume.Handle == "" {
			d, found = byName[volume.Name]
		}
		switch {
		case !found && volume.Handle == "":
			r.inTreeDisk(volume, whole)
		case !found && whole:
			r.diskMissing(volume, "volume "+volume.Handle)
		case !found, isFileVolume(volume):
		case d.ChangeTracking == nil:
			undecided++
			r.keepEarlier(Gap{Object: volume.Name, Reasons: []string{reasonTrackingDiffers}})
			if p := d.TrackingProblem; p != nil && len(untracked[d.vcenter]) > 0 {
				r.readFailed(d.vcenter, ofVCenter(d.vcenter), d.vcenter.Root, "the changed-block tracking of disks", p)
			}
		case *d.ChangeTracking:
			r.trackedDisk(volume, d.vcenter, untracked[d.vcenter])
		}
	}
	if undecided > 0 {
		r.note("Changed-block tracking is not known yet for " + count(undecided, "volume"))
	}
}

func ofVolume(server string, volume snapshot.Volume) subject {
	return subject{server: server, kind: "PersistentVolume", name: volume.Name}
}

func (r *recorder) diskMissing(volume snapshot.Volume, disk string) {
	r.fail(ofVolume("", volume), "DiskNotFound", fmt.Sprintf("PersistentVolume %s, bound to claim %s, points at %s, which does not exist", volume.Name, volume.Claim, disk),
		inVSphere("Find where the disk was moved, or restore it from a backup. If it is lost, have the claim deleted and made again."))
}

func (r *recorder) inTreeDisk(volume snapshot.Volume, whole bool) {
	folder, file := snapshot.DatastoreFile(volume.Path)
	searched := false
	for _, v := range r.Up {
		listing, ok := v.DiskFolders[folder]
		if listing.Problem != nil {
			r.keepEarlier(Gap{Object: volume.Name})
			r.readFailed(v, ofVCenter(v), v.Root, "the files of "+folder, listing.Problem)
			return
		}
		if _, present := slices.BinarySearch(listing.Files, file); present {
			return
		}
		searched = searched || ok
	}
	switch {
	case !whole:
	case searched:
		r.diskMissing(volume, volume.Path)
	default:
		r.keepEarlier(Gap{Object: volume.Name})
		r.unknown(subject{kind: "DatastoreFolder", name: folder}, "FolderNotSearched",
			fmt.Sprintf("Folder %s holds in-tree volumes and was not searched: no node uses its datastore, or the volumes lie in too many folders", folder),
			inVSphere("Make sure with `govc datastore.ls` that the datastore still has that name and that the disks exist."))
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
			inVSphere("Look at them with `govc volume.ls -l`. If another cluster uses the same id, give it its own: the two unregister each other's volumes. Delete a volume only once its data is known to be unwanted."))
	}
}

// untrackedNodes returns the nodes whose VM has changed-block tracking off.
func (r *recorder) untrackedNodes() map[*site.VCenter][]string {
	untracked := map[*site.VCenter][]string{}
	for _, n := range r.Placed {
		if n.VM.Problem == nil && !n.VM.ChangeTracking && !n.VM.CTKEnabled {
			untracked[n.VCenter] = append(untracked[n.VCenter], n.Name)
		}
	}
	return untracked
}

func (r *recorder) trackedDisk(volume snapshot.Volume, v *site.VCenter, untracked []string) {
	if len(untracked) == 0 {
		return
	}
	report := r.warn
	if len(untracked) >= len(v.VMs) {
		report = r.fail
	}
	report(ofVolume(v.Server, volume), reasonTrackingDiffers,
		fmt.Sprintf("PersistentVolume %s, bound to claim %s, has changed-block tracking on and cannot be attached to nodes that have it off: %s", volume.Name, volume.Claim, list(untracked)),
		inVSphere("Set ctkEnabled=TRUE on every node VM and its template, or turn tracking off on the disk. A backup tool usually turns it on."))
}
