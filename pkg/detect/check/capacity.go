package check

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var datastoreCapacityCheck = Check{
	Name:    "CheckDatastoreCapacity",
	Title:   "Datastore capacity",
	Group:   GroupStorage,
	Summary: "The cluster's datastores have room.",
	Details: "It warns below 10% free, and when thin disks may grow past 200% of capacity, which is not judged on vSAN or vVols. It " +
		"fails a node that is paused on a full datastore. `spec.detector.thresholds` and the `--datastore-*` flags change the " +
		"figures.",
	Matters:   "When a datastore fills, every VM that writes to a thin disk there is paused.",
	Fix:       "Grow the datastore or free space on it. `govc datastore.info` shows the figures.",
	Preflight: true,
	Reasons:   []Reason{lowFreeSpace, overcommitted, outOfSpace},
	run:       checkCapacity,
}

var (
	lowFreeSpace = Reason{
		Name:     "LowFreeSpace",
		Doc:      "A datastore has less free space than the threshold.",
		Explains: BlocksProvisioning | BlocksCloning,
	}
	overcommitted = Reason{
		Name:     "Overcommitted",
		Doc:      "A datastore's thin disks may grow far past its capacity.",
		Explains: BlocksProvisioning | BlocksCloning,
	}
	outOfSpace = Reason{
		Name:     "OutOfSpace",
		Doc:      "A node's VM is paused because a datastore is full.",
		Explains: StopsNode,
		Alert:    AlertNodeDown,
	}
)

// The thresholds that hold where none is set.
const (
	DefaultFreePercent        = 10
	DefaultProvisionedPercent = 200
)

func checkCapacity(in *reader, r *recorder) {
	for _, fd := range in.domains(assumed) {
		domainDatastore(in, r, fd, assumed)
	}
	r.listed(in.Cluster.StorageClasses.Problem)
	used := map[*site.VCenter]sets.Set[string]{}
	for _, v := range in.vcenters() {
		used[v] = volumeDatastores(in.Model, v)
		for _, d := range datastoresInUse(in.Model, v) {
			used[v].Insert(d.ID)
		}
	}
	for _, n := range in.nodes() {
		used[n.VCenter].Insert(n.VM.Datastores...)
		if n.VM.OutOfSpace {
			r.fail(ofNode(n), outOfSpace, fmt.Sprintf("VM %s is paused because a datastore is full", n.VM.Path),
				fix.InVSphere(fix.Run("Free space on its datastore, then answer its question with Retry", govc.VM(n.VM, "vm.question", "-answer", "0"))))
		}
	}
	for _, v := range in.Up {
		for _, id := range sets.List(used[v]) {
			if d := in.datastore(v, id); d != nil {
				judgeCapacity(in, r, v, d)
			}
		}
	}
}

func judgeCapacity(in *reader, r *recorder, v *site.VCenter, d *site.Datastore) {
	// vCenter vouches for the figures only while the datastore is accessible.
	if !snapshot.IsTrue(d.Accessible) || d.Capacity <= 0 {
		r.keepEarlier(Gap{VCenter: v.Server, Object: d.Path})
		r.unknown(ofObject(v, d.Ref).about("capacity"), datastoreInaccessible, fmt.Sprintf("Datastore %s is inaccessible, so its free space is not known", d.Path),
			fix.InVSphere(fix.Do("Repair the hosts' storage paths to it")))
		return
	}
	percent := func(bytes int64) float64 { return 100 * float64(bytes) / float64(d.Capacity) }
	promised := d.Capacity - d.Free + d.Uncommitted
	figures := fmt.Sprintf("Datastore %s has %s of %s free (%d%%), and its disks may grow to %s (%d%%)",
		d.Path, size(d.Free), size(d.Capacity), int(percent(d.Free)), size(promised), int(percent(promised)))
	makeRoom := fix.InVSphere(fix.Do("Grow the datastore, or free space on it: thin disks that fill it pause their VMs. Do not move disks of PersistentVolumes by hand"))

	// vSAN counts every replica as promised, and a vVol container's capacity is nominal.
	thinByDesign := strings.EqualFold(d.Type, "vsan") || strings.EqualFold(d.Type, "vvol")
	switch most := ptr.Deref(in.thresholds.DatastoreProvisionedPercent, DefaultProvisionedPercent); {
	case percent(d.Free) < float64(ptr.Deref(in.thresholds.DatastoreFreePercent, DefaultFreePercent)):
		r.warn(ofObject(v, d.Ref), lowFreeSpace, figures, makeRoom)
	case most > 0 && !thinByDesign && percent(promised) > float64(most):
		r.warn(ofObject(v, d.Ref), overcommitted, figures, makeRoom)
	}
}
