package check

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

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
	// domain is nil where the cluster has none.
	domain *site.Domain
}

// zonesOf returns those in one vCenter that have nodes and in which the class may make volumes.
func zonesOf(v *site.VCenter, class snapshot.StorageClass) []zone {
	var zones []zone
	add := func(name, datastore string, fd *site.Domain, hosts []*site.Host) {
		hosts = slices.DeleteFunc(hosts, func(h *site.Host) bool { return len(h.Nodes) == 0 || h.Problem != nil || !h.Connected() })
		if len(hosts) > 0 {
			zones = append(zones, zone{name, v, hosts, datastore, fd})
		}
	}
	for _, fd := range v.Domains {
		if domainServes(fd, class) {
			datastore, _ := fd.Datastore.One()
			add(fd.String(), datastore.ID, fd, slices.Clone(fd.Busy))
		}
	}
	if len(v.Domains) == 0 {
		add("vCenter "+v.Server, "", nil, slices.Clone(v.Hosts))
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
func volumeDatastores(model *site.Model, v *site.VCenter) sets.Set[string] {
	ids := sets.New[string]()
	for _, fd := range v.Domains {
		if datastore, ok := fd.Datastore.One(); ok {
			ids.Insert(datastore.ID)
		}
	}
	for _, class := range model.Cluster.StorageClasses.Value {
		for _, datastore := range v.ClassDatastores[class.Name] {
			ids.Insert(datastore.ID)
		}
		if class.DatastoreURL == "" {
			ids.Insert(policyDatastores(v, class)...)
		}
	}
	return ids
}
