package check

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var disksLeaked = Reason{
	Name:     "DisksLeaked",
	Doc:      "A datastore holds disks that a CSI driver made, and that no record, PersistentVolume or VM has any more.",
	Explains: Nothing,
}

// reportLeakedDisks is part of CheckVolumes. It finds the volumes with no PersistentVolume whose record the driver has deleted.
func reportLeakedDisks(model *site.Model, r *recorder, v *site.VCenter) {
	switch p := v.LeakedDisks.Failure(); {
	case v.LeakedDisks == nil:
		r.keepEarlier(Gap{VCenter: v.Server, Reasons: namesOf(disksLeaked)})
		r.couldNotLook("the datastores of vCenter " + v.Server + " were not searched for leaked disks")
	case p != nil && v.Audited && p.Reason == snapshot.ReasonNoPermission:
		// The privilege that lists disks also deletes them, so an auditor is not asked to have it.
		r.note("Leaked disks were not looked for in vCenter " + v.Server)
	case p != nil:
		r.serviceReadFailed(v, "the disks on its datastores", p, disksLeaked)
	}
	// A PersistentVolume may have been made for a disk since the datastores were searched.
	handles := sets.New[string]()
	for _, volume := range model.Volumes {
		handles.Insert(volume.Handle)
	}
	byDatastore := map[string][]snapshot.LeakedDisk{}
	for _, disk := range v.LeakedDisks.Get() {
		if !handles.Has(disk.ID) {
			byDatastore[disk.Datastore] = append(byDatastore[disk.Datastore], disk)
		}
	}
	for _, d := range v.Datastores {
		var named []string
		var bytes int64
		for _, disk := range byDatastore[d.ID] {
			named, bytes = append(named, fmt.Sprintf("%s (%s)", disk.Name, disk.ID)), bytes+disk.Bytes
		}
		if len(named) == 0 {
			continue
		}
		r.warn(ofObject(v, d.Ref), disksLeaked,
			fmt.Sprintf("Datastore %s holds %s, of %d GiB in all, that Kubernetes made and that no PersistentVolume here, no VM and no record of "+
				"Cloud Native Storage has: %s", d.Path, count(len(named), "disk"), bytes>>30, list(named)),
			fix.InVSphere(fix.Do("Ask every cluster that uses the datastore whether a PersistentVolume has the disk's id as its volumeHandle"),
				fix.Do("Delete the disk").If("none has, and its data is known to be unwanted")))
	}
}
