package collect_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
)

func (r *rig) editDisk(volume string, change func(*vcenter.Disk)) {
	disk := r.DiskOf(volume)
	change(&disk)
	r.PutDisk(disk)
}

// disksOf says, by PersistentVolume, what is known of each disk.
func disksOf(v snapshot.VCenter) map[string]string {
	disks := map[string]string{}
	for _, volume := range v.Volumes.Value {
		if disks[volume.PersistentVolume] = string(volume.Disk); volume.Unregistered {
			disks[volume.PersistentVolume] += ", unregistered"
		}
	}
	return disks
}

func TestRecordsAndDisksAreToldApart(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 7})
	r.AddDatastore("/dc-a/datastore/ds-far", "esx-1")
	r.editDisk("pv-1", func(d *vcenter.Disk) { d.Gone = true })
	r.AddDatastore("/dc-a/datastore/ds-unused", "esx-1")
	r.editDisk("pv-2", func(d *vcenter.Disk) { d.Datastore, d.Unregistered = "ds-unused", true })
	r.editDisk("pv-3", func(d *vcenter.Disk) { d.Unregistered = true })
	r.AttachDisk("pv-3", "worker-0")
	r.RemoveDisk(r.DiskOf("pv-4").ID)
	r.editDisk("pv-5", func(d *vcenter.Disk) { d.Datastore, d.Gone = "ds-far", true })
	r.SetDatastoreAccessible("ds-far", false)
	r.AttachDisk("pv-6", "worker-0")

	v := r.round()
	same(t, "disks", disksOf(v), map[string]string{"pv-0": "Present", "pv-1": "Missing", "pv-2": "Present, unregistered", "pv-3": "Present, unregistered", "pv-5": "", "pv-6": "Present"})
	equal(t, "a datastore that only holds a volume is read", slices.ContainsFunc(v.Datastores, func(d snapshot.Datastore) bool { return d.ID == r.id("ds-far") }), true)
	wantProblem(t, v.DiskSearchProblem, "", "")

	r.close()
	r.Fail(vcenter.Denied, "ListVStorageObject")
	equal(t, "a disk that may have been moved to a datastore that cannot be searched", disksOf(r.round())["pv-1"], "")

	r.close()
	r.Fail(vcenter.Denied, "ListVStorageObject", "RetrieveVStorageObject")
	v = r.round()
	same(t, "disks that may not be asked about", disksOf(v), map[string]string{"pv-0": "", "pv-1": "", "pv-3": "Present, unregistered", "pv-5": "", "pv-6": "Present"})
	wantProblem(t, v.DiskSearchProblem, snapshot.ReasonNoPermission, "Datastore.FileManagement")
}

func TestADiskThatCanNoLongerBeAskedAboutIsNotTakenToBeThere(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 3})
	r.editDisk("pv-1", func(d *vcenter.Disk) { d.Gone = true })
	r.AttachDisk("pv-2", "worker-0")
	r.SetChangeTracking("worker-0", true)
	same(t, "disks", disksOf(r.round()), map[string]string{"pv-0": "Present", "pv-1": "Missing", "pv-2": "Present"})
	r.Fail(vcenter.Broken, "RetrieveVStorageObject")
	same(t, "disks a round later", disksOf(r.round()), map[string]string{"pv-0": "", "pv-1": "Missing", "pv-2": "Present"})
}

func TestAttachedVolumesCostNoRequestOfTheirOwn(t *testing.T) {
	t.Parallel()
	count := func(volumes int) map[string]int {
		r := newRig(t, vcenter.Spec{VCenters: 2, Volumes: volumes})
		for i, volume := range r.Volumes {
			r.VCenters[i%2].AttachDisk(volume.Name, r.Nodes[i%len(r.Nodes)].Name)
		}
		for _, volume := range r.round().Volumes.Value {
			equal(t, "its disk and tracking are known", volume.Disk == snapshot.DiskPresent && volume.ChangeTracking != nil, true)
		}
		return r.Counts().Methods
	}
	same(t, "requests", count(120), count(2))
}

func TestDetachedDisksAreAskedAboutInTurnsOnlyIfThereWillBeMoreRounds(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 50})
	r.editDisk("pv-33", func(d *vcenter.Disk) { d.Gone = true })
	known := func() int {
		v := r.round()
		equal(t, "the lost disk", disksOf(v)["pv-33"], "Missing")
		return len(slices.DeleteFunc(v.Volumes.Value, func(v snapshot.CNSVolume) bool { return v.ChangeTracking == nil }))
	}
	equal(t, "disks known after a single round", known(), 49)

	r.close()
	r.collector = collect.New(collect.Options{Clock: r.clock, Changed: func() {}, WatchWait: time.Minute})
	equal(t, "disks known after each of many rounds", fmt.Sprint(known(), known(), known()), "19 38 49")
}

func TestAStaleListDoesNotBringADeletedDiskBack(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 90, Nodes: 3, Hosts: 1})
	r.collector = collect.New(collect.Options{Clock: r.clock, Changed: func() {}, WatchWait: time.Minute})
	r.AttachDisk("pv-7", "master-0")
	r.AttachDisk("pv-8", "master-0")
	r.round()
	r.DetachDisk("pv-7", "master-0")
	r.DetachDisk("pv-8", "master-0")
	r.editDisk("pv-7", func(d *vcenter.Disk) { d.Gone, d.StillListed = true, true })
	r.editDisk("pv-8", func(d *vcenter.Disk) { d.Gone, d.StillListed, d.Unregistered = true, true, true })
	r.round()
	for _, full := range []bool{false, true, false, true, true} {
		disks := disksOf(r.collect(collect.Round{Full: full, Timeout: patience}).VCenters[0])
		equal(t, "the disks that went with their VM", disks["pv-7"]+"|"+disks["pv-8"], "Missing|")
	}
}

func TestADiskIsLookedForOnEveryDatastoreOfEveryVCenter(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{VCenters: 2, Volumes: 4})
	r.AddDatastore("/dc-a/datastore/ds-unused", "esx-1")
	r.AddDatastore("/dc-a/datastore/ds-spare", "esx-1")
	r.ResetCounts()
	r.round()
	equal(t, "datastores searched while no disk is lost", r.Counts().Methods["ListVStorageObject"], 1)

	r.editDisk("pv-0", func(d *vcenter.Disk) { d.Datastore, d.Unregistered = "ds-unused", true })
	r.editDisk("pv-2", func(d *vcenter.Disk) { d.MovedTo = "ds-spare" })
	for range 2 {
		v := r.round()
		same(t, "disks", disksOf(v), map[string]string{"pv-0": "Present, unregistered", "pv-2": "Present"})
		wantProblem(t, v.DiskSearchProblem, "", "")
	}
}

func TestLeakedDisksAreToldFromThoseOfOthers(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 1})
	r.editDisk("pv-0", func(d *vcenter.Disk) { d.Unregistered, d.PersistentVolume = true, "pvc-in-use" })
	for _, disk := range []vcenter.Disk{
		{ID: "leaked", PersistentVolume: "pvc-1", Unregistered: true},
		{ID: "another cluster's", PersistentVolume: "pvc-2", ClusterID: "other"},
		{ID: "not of Kubernetes", PersistentVolume: "desktop-1", Unregistered: true},
		{ID: "being made", PersistentVolume: "pvc-3", Unregistered: true, Created: time.Now()},
		{ID: "deleted", PersistentVolume: "pvc-4", Unregistered: true, Gone: true, StillListed: true},
	} {
		disk.Datastore = "ds-a"
		r.PutDisk(disk)
	}
	same(t, "leaked disks", r.round().LeakedDisks.Get(), []snapshot.LeakedDisk{{ID: "leaked", Name: "pvc-1", Datastore: r.id("ds-a"), Bytes: 10 << 30}})
	r.Fail(vcenter.Denied, "ListVStorageObject")
	wantProblem(t, r.round().LeakedDisks.Failure(), snapshot.ReasonNoPermission, "Datastore.FileManagement")
}

func TestVolumesComeAndGoBetweenRounds(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 1})
	r.round()
	r.PutDisk(vcenter.Disk{ID: "fresh", ClusterID: vcenter.ClusterID, PersistentVolume: "new", Datastore: "ds-a"})
	r.AddVolume("new", corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: "csi.vsphere.vmware.com", VolumeHandle: "fresh"}})
	r.RemoveDisk(r.DiskOf("pv-0").ID)
	r.Volumes = r.Volumes[1:]
	r.ResetCounts()
	s := r.collect(collect.Round{Timeout: patience})
	same(t, "disks", disksOf(s.VCenters[0]), map[string]string{"new": "Present"})
	equal(t, "its claim", s.Cluster.Volumes.Value[0].Claim, "apps/data-new")
	equal(t, "requests", r.Counts().Requests, 2)
}

func TestWhoHoldsTheDiskOfAStuckAttachment(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Volumes: 5, OtherVMs: 2})
	for volume, vm := range map[string]string{"pv-0": "worker-1", "pv-1": "other-0", "pv-2": "other-1", "pv-4": "other-0"} {
		r.AttachDisk(volume, vm)
	}
	r.SetPower("other-0", snapshot.PoweredOff)
	r.Hide("other-1")
	for _, volume := range r.Volumes[:4] {
		r.AddAttachment(volume.Name, "worker-0", 5*time.Minute)
	}
	young := r.AddAttachment("pv-4", "worker-0", 30*time.Second)

	held := func(holders ...snapshot.Holder) snapshot.Section[[]snapshot.Holder] {
		return snapshot.Section[[]snapshot.Holder]{Value: holders}
	}
	hidden := r.id("other-1")
	same(t, "holders", r.round().Holders, map[string]snapshot.Section[[]snapshot.Holder]{
		r.DiskOf("pv-0").ID: held(snapshot.Holder{Ref: r.ref("worker-1"), Power: "poweredOn"}),
		r.DiskOf("pv-1").ID: held(snapshot.Holder{Ref: r.ref("other-0"), Power: "poweredOff"}),
		r.DiskOf("pv-2").ID: held(snapshot.Holder{Ref: snapshot.Ref{Kind: "VirtualMachine", ID: hidden, Path: hidden}}),
		r.DiskOf("pv-3").ID: held(),
	})
	equal(t, "requests", r.Counts().Methods["RetrieveVStorageObjectAssociations"], 1)
	equal(t, "the next read is when the last one is stuck", r.collector.RetryAt().Sub(young.CreationTimestamp.Time), 2*time.Minute)
}

// With no watch, only the attachment can have had the VM read again.
func TestAVMIsReadAfterItsAttachmentChanges(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	attachment := r.AddAttachment("pv-0", "worker-0", 0)
	r.round()
	r.AttachDisk("pv-0", "worker-0")
	attachment.Status.Attached = true
	s := r.collect(collect.Round{Timeout: patience})
	equal(t, "disks", len(vmNamed(t, s.VCenters[0], "worker-0").State.Disks), 2)
	equal(t, "settled", s.Cluster.Attachments.Value[0].Settled, true)
}

func TestADiskThatGetsStuckIsLookedForAtOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.round()
	r.editDisk("pv-0", func(d *vcenter.Disk) { d.Gone = true })
	r.AddAttachment("pv-0", "worker-0", time.Hour)
	equal(t, "its disk", disksOf(r.collect(collect.Round{Timeout: patience}).VCenters[0])["pv-0"], "Missing")
}

func TestADatastoreThatAnotherDatacenterSharesIsReadAsOurs(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Zones: 2, Nodes: 1, Volumes: 2})
	url := r.DatastoreURL("ds-b")
	r.EditDatastore("ds-a", func(d *mo.Datastore) { d.Summary.Url = url })
	in := r.Input()
	in.Cluster.FailureDomains = in.Cluster.FailureDomains[1:]
	for _, volume := range r.collector.Collect(t.Context(), in, collect.Round{Timeout: patience}).VCenters[0].Volumes.Value {
		if volume.PersistentVolume == "pv-1" {
			equal(t, "its datastore, and its disk", volume.Datastore+" "+string(volume.Disk), r.id("ds-b")+" Present")
		}
	}
}
