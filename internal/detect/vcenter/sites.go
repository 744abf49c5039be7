package vcenter

import (
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// layout is the cluster's configuration, resolved against one vCenter's tree.
type layout struct {
	sites []snapshot.Site
	// datacenters are the sites' or, with no site, those that the cloud config lists.
	datacenters     []snapshot.Ref
	classDatastores map[string][]snapshot.Ref
}

func (t *tree) layout(cluster *snapshot.Cluster, server string) layout {
	var declared []string
	for _, vcenter := range slices.Concat(cluster.VCenters, cluster.Config.Value.VCenters) {
		if strings.EqualFold(vcenter.Server, server) {
			declared = append(declared, vcenter.Datacenters...)
		}
	}
	l := layout{classDatastores: map[string][]snapshot.Ref{}}
	for _, domain := range cluster.Domains() {
		if strings.EqualFold(domain.Server, server) {
			site := t.site(domain, declared)
			l.sites, l.datacenters = append(l.sites, site), append(l.datacenters, site.Datacenter.Found...)
		}
	}
	if len(l.sites) == 0 {
		for _, name := range declared {
			l.datacenters = append(l.datacenters, t.datacenter(name).Found...)
		}
	}

	workspace := cluster.Config.Value.Workspace
	for _, class := range cluster.StorageClasses.Value {
		var found []snapshot.Ref
		if class.DatastoreURL != "" {
			found = t.where(func(r ref) bool { return t.urls[r] == class.DatastoreURL && t.within(r, l.datacenters) })
		} else if class.Datastore != "" && workspace != nil && strings.EqualFold(workspace.Server, server) {
			found = t.datastore(class.Datastore, t.datacenter(workspace.Datacenter).Found).Found
		}
		if len(found) > 0 {
			l.classDatastores[class.Name] = found
		}
	}
	return l
}

func (t *tree) datacenter(wanted string) snapshot.Target {
	return t.find(wanted, isKind(kindDatacenter))
}

func (t *tree) findIn(datacenters []snapshot.Ref, wanted string, kinds ...string) snapshot.Target {
	return t.find(wanted, func(r ref) bool { return slices.Contains(kinds, r.Type) && t.within(r, datacenters) })
}

// datastore also accepts a path that leaves out a folder or datastore cluster, as installers write it:
// a datastore's name is unique in its datacenter.
func (t *tree) datastore(wanted string, datacenters []snapshot.Ref) snapshot.Target {
	target := t.findIn(datacenters, wanted, kindDatastore)
	if len(target.Found) == 0 && len(datacenters) == 1 && path.Dir(canonical(wanted)) == canonical(datacenters[0].Path)+"/datastore" {
		target.Found = t.findIn(datacenters, path.Base(wanted), kindDatastore).Found
	}
	return target
}

func (t *tree) site(domain snapshot.FailureDomain, declared []string) snapshot.Site {
	site := snapshot.Site{Domain: domain, Datacenter: t.datacenter(domain.Datacenter)}
	datacenter, ok := site.Datacenter.One()
	if !ok {
		return site
	}
	in := site.Datacenter.Found
	site.Cluster = t.findIn(in, domain.ComputeCluster, kindCluster, kindStandalone)
	site.Datastore = t.datastore(domain.Datastore, in)
	site.Folder = t.findIn(in, domain.Folder, kindFolder)
	site.Pool = t.findIn(in, domain.ResourcePool, kindPool, kindVApp)
	if pool, ok := site.Pool.One(); ok {
		if _, custom := t.customPool(refOf(pool)); !custom {
			site.Pool = snapshot.Target{}
		}
	}
	for _, network := range domain.Networks {
		site.Networks = append(site.Networks, t.findIn(in, network, kindNetwork, "DistributedVirtualPortgroup", "OpaqueNetwork"))
	}
	if cluster, ok := site.Cluster.One(); ok {
		for _, step := range t.lineage(refOf(cluster)) {
			site.Lineage = append(site.Lineage, t.ref(step))
		}
	}
	for _, name := range declared {
		if found, _ := t.datacenter(name).One(); found == datacenter && !slices.Contains(site.Spellings, name) {
			site.Spellings = append(site.Spellings, name)
		}
	}
	return site
}
