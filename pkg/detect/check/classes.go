package check

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// zone is the hosts between which a volume must be able to move.
type zone struct {
	name    string
	vcenter *site.VCenter
	hosts   []*site.Host
	// datastore is the ID of its failure domain's own.
	datastore string
}

// zonesOf returns those in one vCenter that have nodes and in which the class may make volumes.
func zonesOf(v *site.VCenter, class snapshot.StorageClass) []zone {
	var zones []zone
	add := func(name, datastore string, hosts []*site.Host) {
		hosts = slices.DeleteFunc(hosts, func(h *site.Host) bool { return len(h.Nodes) == 0 || h.Problem != nil || !h.Connected() })
		if len(hosts) > 0 {
			zones = append(zones, zone{name, v, hosts, datastore})
		}
	}
	for _, fd := range v.Domains {
		if domainServes(fd, class) {
			datastore, _ := fd.Datastore.One()
			add(fd.String(), datastore.ID, slices.Clone(fd.Busy))
		}
	}
	if len(v.Domains) == 0 {
		add("vCenter "+v.Server, "", slices.Clone(v.Hosts))
	}
	return zones
}

func domainServes(fd *site.Domain, class snapshot.StorageClass) bool {
	return len(class.Zones) == 0 || fd.Domain.Zone == "" || slices.Contains(class.Zones, fd.Domain.Zone)
}

func vcenterServes(v *site.VCenter, class snapshot.StorageClass) bool {
	return len(v.Domains) == 0 || slices.ContainsFunc(v.Domains, func(fd *site.Domain) bool { return domainServes(fd, class) })
}

// without returns the hosts that cannot reach the datastore.
func without(hosts []*site.Host, d *site.Datastore) []*site.Host {
	mounted := sets.New(d.Hosts...)
	return slices.DeleteFunc(slices.Clone(hosts), func(h *site.Host) bool { return mounted.Has(h.ID) })
}

func (z zone) shares(id string) bool {
	d := z.vcenter.Datastore(id)
	return d != nil && len(without(z.hosts, d)) == 0
}

// policyDatastores returns those on which the CSI driver could put the class's volumes. It uses no other match.
func policyDatastores(v *site.VCenter, class snapshot.StorageClass) []string {
	zones, matches := zonesOf(v, class), v.Policies.Value[class.Policy].Datastores
	return slices.DeleteFunc(slices.Clone(matches), func(id string) bool {
		return !slices.ContainsFunc(zones, func(z zone) bool { return z.shares(id) && !z.doesWithout(id, matches) })
	})
}

// doesWithout reports whether a datastore is in maintenance mode while another of the matches serves the zone.
func (z zone) doesWithout(id string, matches []string) bool {
	return z.vcenter.Datastore(id).InMaintenance() &&
		slices.ContainsFunc(matches, func(other string) bool { return z.shares(other) && !z.vcenter.Datastore(other).InMaintenance() })
}

// volumeDatastores returns the IDs of those that failure domains and StorageClasses put disks on.
func (r *recorder) volumeDatastores(v *site.VCenter) sets.Set[string] {
	ids := sets.New[string]()
	for _, fd := range v.Domains {
		if datastore, ok := fd.Datastore.One(); ok {
			ids.Insert(datastore.ID)
		}
	}
	for _, class := range r.Cluster.StorageClasses.Value {
		for _, datastore := range v.ClassDatastores[class.Name] {
			ids.Insert(datastore.ID)
		}
		if class.DatastoreURL == "" {
			ids.Insert(policyDatastores(v, class)...)
		}
	}
	return ids
}

func ofClass(server string, class snapshot.StorageClass) subject {
	return subject{server: server, kind: kindClass, name: class.Name}
}

// A class's parameters cannot be changed.
const recreateClass = "delete the StorageClass and create it again with the right value; existing volumes are not affected."

func checkStorageClasses(r *recorder) {
	if !r.listed(r.Cluster.StorageClasses.Problem) {
		return
	}
	checked := false
	for _, class := range r.Cluster.StorageClasses.Value {
		checked = checked || r.classDatastore(class) != "" || class.Policy != "" || len(class.Zones) > 0
		r.judgeClass(class)
	}
	if !checked {
		r.skip("No vSphere StorageClass names a datastore or a storage policy")
	}
}

func (r *recorder) judgeClass(class snapshot.StorageClass) {
	if class.Rejected == nil {
		r.couldNotLook("the parameters of StorageClass " + class.Name + " were not read")
	}
	if len(class.Rejected) > 0 {
		r.fail(ofClass("", class), "ParameterRejected", fmt.Sprintf("The CSI driver makes no volume for StorageClass %s, because it refuses these parameters: %s", class.Name, list(class.Rejected)),
			inCluster("The driver takes storagepolicyname and datastoreurl. Delete the StorageClass and create it again with those; existing volumes are not affected."))
	}
	if unknown := slices.DeleteFunc(slices.Clone(class.Zones), r.zones().Has); len(unknown) > 0 && r.listed(r.Cluster.Nodes.Problem) {
		r.fail(ofClass("", class), "ZoneNotFound",
			fmt.Sprintf("StorageClass %s allows zone %s, which no failure domain and no node has. The cluster's zones are: %s", class.Name, list(unknown), cmp.Or(list(sets.List(r.zones())), "none")),
			inCluster("Correct allowedTopologies: "+recreateClass))
	}
	class = r.withKnownZones(class)
	if wanted := r.classDatastore(class); wanted != "" {
		r.checkClassDatastore(class, wanted)
	}
	if class.Policy != "" {
		r.checkClassPolicy(class)
	}
}

// zones returns the names that a class's allowedTopologies can mean.
func (r *recorder) zones() sets.Set[string] {
	zones := sets.New[string]()
	for _, domain := range r.Cluster.FailureDomains {
		zones.Insert(domain.Zone)
	}
	for _, n := range r.Nodes {
		zones.Insert(n.Zone)
	}
	return zones.Delete("")
}

// withKnownZones drops the zones that do not exist, so that a misspelt one hides no other fault of the class.
func (r *recorder) withKnownZones(class snapshot.StorageClass) snapshot.StorageClass {
	if len(class.Zones) > 0 {
		class.Zones = sets.List(r.zones().Intersection(sets.New(class.Zones...)))
	}
	return class
}

// classDatastore returns what the class calls its datastore.
func (r *recorder) classDatastore(class snapshot.StorageClass) string {
	if class.DatastoreURL == "" {
		return class.Datastore
	}
	return class.DatastoreURL
}

func (r *recorder) checkClassDatastore(class snapshot.StorageClass, wanted string) {
	var others []snapshot.Ref
	found, lookedUp := false, true
	for _, v := range r.vcenters() {
		if v.ClassDatastores[class.Name] == nil {
			lookedUp = false
			r.keepEarlier(Gap{Object: class.Name})
			r.couldNotLook("the datastore of StorageClass " + class.Name + " was not looked up")
		}
		others = append(others, v.ClassOthers[class.Name]...)
		for _, datastore := range v.ClassDatastores[class.Name] {
			found = true
			r.mayDo(v, datastore, roles.Datastore.Needed)
			r.parametersAgree(v, class, datastore)
		}
	}
	if found || !lookedUp || !r.AllRead() || !r.datacentersFound() {
		return
	}
	state := "is in none of the cluster's datacenters, or the account cannot see it"
	if len(others) > 0 {
		state = absence(others, "datastore")
	}
	lookUp := "Find the exact name and URL"
	if v := r.Up[0]; len(v.Datacenters) > 0 {
		lookUp += " with " + r.govc(v, v.Datacenters[0], "datastore.info").String()
	}
	r.fail(ofClass("", class), "DatastoreNotFound", fmt.Sprintf("StorageClass %s names datastore %q, which %s", class.Name, wanted, state), inCluster(lookUp+", then "+recreateClass))
}

// parametersAgree fails a class whose datastore does not meet its policy, or is in a vCenter that has none of its zones.
func (r *recorder) parametersAgree(v *site.VCenter, class snapshot.StorageClass, datastore snapshot.Ref) {
	conflict := ""
	switch policy, d := v.Policies.Value[class.Policy], v.Datastore(datastore.ID); {
	case !vcenterServes(v, class):
		conflict = "is in none of the zones that the class allows"
	case d == nil || d.Inaccessible() || len(d.Hosts) == 0:
	case policy.Matches == 1 && policy.Problem == nil && len(policy.Datastores) > 0 && !slices.Contains(policy.Datastores, datastore.ID):
		conflict = fmt.Sprintf("does not meet the class's storage policy %q", class.Policy)
	}
	if conflict != "" {
		r.fail(ofClass(v.Server, class), "ParametersConflict", fmt.Sprintf("StorageClass %s names %s, which %s, so no claim can be provisioned", class.Name, describe(datastore), conflict),
			inCluster("Decide which of the two is meant, then "+recreateClass))
	}
}

// datacentersFound is false while a misspelt datacenter hides its datastores.
func (r *recorder) datacentersFound() bool {
	return len(r.domains(assumed)) == len(r.Cluster.Domains())
}

func (r *recorder) checkClassPolicy(class snapshot.StorageClass) {
	for _, v := range r.vcenters() {
		switch policy, asked := v.Policies.Value[class.Policy]; {
		case !vcenterServes(v, class), !asked:
		case policy.Matches == 0:
			r.fail(ofClass(v.Server, class), "PolicyNotFound", fmt.Sprintf("StorageClass %s names storage policy %q, which vCenter %s does not have", class.Name, class.Policy, v.Server),
				inCluster(fmt.Sprintf("Have the policy created. If the name is wrong (%s), %s", r.govcFor(v, "storage.policy.ls"), recreateClass)))
		case policy.Matches > 1:
			r.fail(ofClass(v.Server, class), "PolicyAmbiguous", fmt.Sprintf("StorageClass %s names storage policy %q, and vCenter %s has %d of that name", class.Name, class.Policy, v.Server, policy.Matches),
				inVSphere("Rename or delete all but one of the policies."))
		}
	}
	resolved, _ := r.policyMatches(class)
	for _, v := range resolved {
		for _, id := range policyDatastores(v, class) {
			if class.DatastoreURL == "" {
				r.mayDo(v, v.Datastore(id).Ref, roles.Datastore.Needed)
			}
		}
	}
}

var policyReasons = []string{"PolicyNotFound", "PolicyAmbiguous", "PolicyNotShared", "NoCompatibleDatastore"}

// policyMatches returns the vCenters in which the datastores of the class's policy are known, and whether those
// are all that it needs. It fails a policy that matches nothing, and then returns no vCenter.
func (r *recorder) policyMatches(class snapshot.StorageClass) (resolved []*site.VCenter, whole bool) {
	whole, matched := r.AllRead(), false
	for _, v := range r.vcenters() {
		if !vcenterServes(v, class) {
			continue
		}
		switch policy := v.Policies.Value[class.Policy]; {
		case v.Policies.Problem != nil:
			r.serviceReadFailed(v, "the storage policies", v.Policies.Problem, policyReasons...)
		case policy.Problem != nil:
			r.serviceReadFailed(v, fmt.Sprintf("which datastores match storage policy %q", class.Policy), policy.Problem, policyReasons...)
		case r.storageIsDown(v):
			r.keepEarlier(Gap{Reasons: policyReasons[2:]})
			r.couldNotLook("a datastore of vCenter " + v.Server + " is inaccessible")
		case policy.Matches != 1:
			r.couldNotLook(fmt.Sprintf("storage policy %q was not found", class.Policy))
		default:
			resolved, matched = append(resolved, v), matched || len(policy.Datastores) > 0
			continue
		}
		whole = false
	}
	if matched || !whole || len(resolved) == 0 {
		return resolved, whole
	}
	if r.datacentersFound() {
		r.fail(ofClass("", class), "NoCompatibleDatastore",
			fmt.Sprintf("Storage policy %q of StorageClass %s matches no datastore that the cluster's hosts have mounted, so no claim can be provisioned", class.Policy, class.Name),
			inVSphere("Tag a shared datastore so that it meets the policy, or change the policy's rules."))
	}
	return nil, whole
}
