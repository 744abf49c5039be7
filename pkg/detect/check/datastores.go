package check

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// The thresholds that hold where none is set.
const (
	DefaultFreePercent        = 10
	DefaultProvisionedPercent = 200
)

const reasonNotMounted = "DatastoreNotMounted"

func checkMounts(r *recorder) {
	readable := sets.New(r.hosts()...)
	for _, fd := range r.domains(assumed) {
		found, ok := r.domainDatastore(fd, assumed)
		if !ok {
			continue
		}
		d := r.datastore(fd.VCenter, found.ID)
		if d == nil {
			continue
		}
		hosts := slices.DeleteFunc(slices.Clone(fd.Busy), func(h *site.Host) bool { return !readable.Has(h) })
		if r.Cluster.Preflight {
			hosts = fd.UsableHosts()
		}
		r.mountedOn(fd.VCenter, d, hosts)
	}
	if r.Cluster.Preflight || !r.listed(r.Cluster.StorageClasses.Problem) {
		return
	}
	for _, class := range r.Cluster.StorageClasses.Value {
		r.classMounts(class)
	}
}

func (r *recorder) classMounts(class snapshot.StorageClass) {
	if class = r.withKnownZones(class); r.classDatastore(class) != "" {
		r.classDatastoreMounts(class)
	} else if class.Policy != "" {
		r.policyMounts(class)
	}
}

func (r *recorder) mountedOn(v *site.VCenter, d *site.Datastore, hosts []*site.Host) {
	// CheckDatastoreState reports the hosts that have lost it.
	lost := cutOff(d)
	lacking := slices.DeleteFunc(without(hosts, d), func(h *site.Host) bool { return slices.Contains(lost, h) })
	if len(lacking) == 0 {
		return
	}
	r.fail(ofObject(v, d.Ref).affecting(nodesOn(lacking)...), reasonNotMounted,
		fmt.Sprintf("Datastore %s is not mounted, or not accessible, on %s; volumes cannot be made there or attached", d.Path, list(slices.Sorted(slices.Values(hostPaths(lacking))))),
		inVSphere("Mount the datastore on those hosts or repair their storage paths. Otherwise keep the cluster's VMs off them."))
}

// classDatastoreMounts wants one zone whose hosts all reach the class's datastore, and names the zone that comes closest.
func (r *recorder) classDatastoreMounts(class snapshot.StorageClass) {
	for _, v := range r.vcenters() {
		for _, found := range v.ClassDatastores[class.Name] {
			d, zones := r.datastore(v, found.ID), zonesOf(v, class)
			if d == nil || len(zones) == 0 {
				continue
			}
			unreached := func(z zone) int { return 1000 * len(without(z.hosts, d)) / len(z.hosts) }
			if !slices.ContainsFunc(zones, func(z zone) bool { return z.shares(d.ID) }) {
				r.mountedOn(v, d, slices.MinFunc(zones, func(a, b zone) int { return unreached(a) - unreached(b) }).hosts)
			}
		}
	}
}

func (r *recorder) policyMounts(class snapshot.StorageClass) {
	resolved, whole := r.policyMatches(class)
	var unserved []string
	served := false
	for _, v := range resolved {
		for _, z := range zonesOf(v, class) {
			switch matches, own := v.Policies.Value[class.Policy].Datastores, v.Datastore(z.datastore); {
			case slices.ContainsFunc(matches, z.shares):
				served = true
			case own != nil && own.Problem == nil && slices.Contains(matches, own.ID):
				// Mounting the failure domain's own datastore would mend the policy too, so that is the one finding.
				r.mountedOn(v, own, z.hosts)
			default:
				unserved = append(unserved, z.name+z.nearestMiss(matches))
			}
		}
	}
	if len(unserved) == 0 {
		return
	}
	report := r.warn
	if whole && !served {
		report = r.fail
	}
	report(ofClass("", class), "PolicyNotShared",
		fmt.Sprintf("Storage policy %q of StorageClass %s matches no datastore that all node hosts share in %s; claims there cannot be provisioned", class.Policy, class.Name, list(unserved)),
		inVSphere("Mount a matching datastore on all those hosts, or make a shared one meet the policy. Otherwise have the class limited with allowedTopologies."))
}

// nearestMiss names the hosts that lack the matching datastore that most of the zone reaches.
func (z zone) nearestMiss(ids []string) string {
	miss, fewest := "", len(z.hosts)
	for _, id := range ids {
		if d := z.vcenter.Datastore(id); d != nil {
			if lacking := without(z.hosts, d); len(lacking) < fewest {
				miss, fewest = fmt.Sprintf(" (%s is missing on %s)", d.Path, list(hostPaths(lacking))), len(lacking)
			}
		}
	}
	return miss
}

func checkCapacity(r *recorder) {
	for _, fd := range r.domains(assumed) {
		r.domainDatastore(fd, assumed)
	}
	r.listed(r.Cluster.StorageClasses.Problem)
	used := map[*site.VCenter]sets.Set[string]{}
	for _, v := range r.vcenters() {
		used[v] = r.volumeDatastores(v)
		for _, d := range r.datastoresInUse(v) {
			used[v].Insert(d.ID)
		}
	}
	for _, n := range r.nodes() {
		used[n.VCenter].Insert(n.VM.Datastores...)
		if n.VM.OutOfSpace {
			r.fail(ofNode(n), "OutOfSpace", fmt.Sprintf("VM %s is paused because a datastore is full", n.VM.Path),
				inVSphere(fmt.Sprintf("Free space on its datastore, then answer its question with Retry: %s.", r.govcVM(n.VM, "vm.question", "-answer", "0"))))
		}
	}
	for _, v := range r.Up {
		for _, id := range sets.List(used[v]) {
			if d := r.datastore(v, id); d != nil {
				r.capacity(v, d)
			}
		}
	}
}

func (r *recorder) capacity(v *site.VCenter, d *site.Datastore) {
	// vCenter vouches for the figures only while the datastore is accessible.
	if !snapshot.IsTrue(d.Accessible) || d.Capacity <= 0 {
		r.keepEarlier(Gap{VCenter: v.Server, Object: d.Path})
		r.unknown(ofObject(v, d.Ref), "DatastoreInaccessible", fmt.Sprintf("Datastore %s is inaccessible, so its free space is not known", d.Path),
			inVSphere("Repair the hosts' storage paths to it."))
		return
	}
	percent := func(bytes int64) float64 { return 100 * float64(bytes) / float64(d.Capacity) }
	promised := d.Capacity - d.Free + d.Uncommitted
	figures := fmt.Sprintf("Datastore %s has %s of %s free (%d%%), and its disks may grow to %s (%d%%)",
		d.Path, size(d.Free), size(d.Capacity), int(percent(d.Free)), size(promised), int(percent(promised)))
	makeRoom := inVSphere("Grow the datastore, or free space on it: thin disks that fill it pause their VMs. Do not move disks of PersistentVolumes by hand.")

	// vSAN counts every replica as promised, and a vVol container's capacity is nominal.
	thinByDesign := strings.EqualFold(d.Type, "vsan") || strings.EqualFold(d.Type, "vvol")
	switch most := ptr.Deref(r.thresholds.DatastoreProvisionedPercent, DefaultProvisionedPercent); {
	case percent(d.Free) < float64(ptr.Deref(r.thresholds.DatastoreFreePercent, DefaultFreePercent)):
		r.warn(ofObject(v, d.Ref), "LowFreeSpace", figures, makeRoom)
	case most > 0 && !thinByDesign && percent(promised) > float64(most):
		r.warn(ofObject(v, d.Ref), "Overcommitted", figures, makeRoom)
	}
}
