package vcenter

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// assemble builds the inventory part of the result from the tree and the cached objects.
func (r *read) assemble(used sets.Set[ref]) {
	about := r.session.client.ServiceContent.About
	r.result = snapshot.VCenter{
		Server:              r.endpoint.Server,
		Port:                r.endpoint.Port,
		Product:             productOf(about),
		InstanceUUID:        about.InstanceUuid,
		UserHasDomain:       nameWithDomain.MatchString(r.endpoint.User),
		CertificateExpires:  r.session.transport.expires.Load().UTC(),
		Root:                r.tree.ref(r.tree.root),
		Datacenters:         r.tree.where(isKind(kindDatacenter)),
		Sites:               r.layout.sites,
		ClassDatastores:     r.layout.classDatastores,
		MachineSetTemplates: map[string]snapshot.Target{},
	}
	for i, site := range r.result.Sites {
		r.result.Sites[i].Template = r.template(site.Domain.Template, site.Domain.Datacenter)
	}
	for _, set := range r.query.Cluster.MachineSets.Value {
		if strings.EqualFold(cmp.Or(set.Server, r.endpoint.Server), r.endpoint.Server) {
			r.result.MachineSetTemplates[set.Name] = r.template(set.Template, set.Datacenter)
		}
	}
	for _, vm := range r.vms {
		if o := r.objects.get(vm); r.isNode(vm, o) {
			r.result.VMs = append(r.result.VMs, r.vm(vm, o))
		}
	}
	for _, id := range sortedRefs(used) {
		o := ptr.Deref(r.objects.get(id), object{problem: unreadable()})
		switch id.Type {
		case kindCluster:
			cluster := ptr.Deref(o.cluster, snapshot.ComputeCluster{})
			cluster.Ref, cluster.Problem = r.tree.ref(id), o.problem
			r.result.Clusters = append(r.result.Clusters, cluster)
		case kindHost:
			host := ptr.Deref(o.host, snapshot.Host{})
			host.Ref, host.Problem = r.tree.ref(id), o.problem
			r.result.Hosts = append(r.result.Hosts, host)
		case kindDatastore:
			datastore := ptr.Deref(o.datastore, snapshot.Datastore{})
			datastore.Ref, datastore.Problem = r.tree.ref(id), o.problem
			r.result.Datastores = append(r.result.Datastores, datastore)
		}
	}
	r.dropOtherTeamsDatastores()
}

func (r *read) vmRef(vm ref, o *object) snapshot.Ref {
	// A VM in a vApp has no folder.
	return snapshot.Ref{Kind: kindVM, ID: vm.Value, Path: r.tree.path(cmp.Or(o.parent, o.pool)) + "/" + cmp.Or(o.name, vm.Value)}
}

func (r *read) vm(id ref, o *object) snapshot.VM {
	vm := *o.vm
	vm.Ref, vm.Problem, vm.UUID = r.vmRef(id, o), o.problem, cmp.Or(vm.UUID, r.directory.entries[id].uuid)
	if pool, custom := r.tree.customPool(o.pool); custom {
		vm.Pool = r.tree.ref(pool)
	} else if o.pool.Value != "" && !r.tree.knows(o.pool) {
		vm.Pool, vm.PoolProblem = r.tree.ref(o.pool), unreadable()
	}
	return vm
}

// dropOtherTeamsDatastores leaves out those that match a policy but that none of the cluster's hosts has mounted.
func (r *read) dropOtherTeamsDatastores() {
	hosts, ours := sets.New[string](), sets.New[string]()
	for _, host := range r.result.Hosts {
		hosts.Insert(host.ID)
	}
	for _, vm := range r.result.VMs {
		ours.Insert(vm.Datastores...)
	}
	for _, datastore := range r.namedDatastores() {
		ours.Insert(datastore.ID)
	}
	for _, datastore := range r.result.Datastores {
		if datastore.Problem == nil && (len(hosts) == 0 || hosts.HasAny(datastore.Hosts...)) {
			ours.Insert(datastore.ID)
		}
	}
	r.result.Datastores = slices.DeleteFunc(r.result.Datastores, func(d snapshot.Datastore) bool { return !ours.Has(d.ID) })

	policies := r.round.policies.value
	r.result.Policies = snapshot.Section[map[string]snapshot.Policy]{Problem: policies.Problem, Value: map[string]snapshot.Policy{}}
	for name, policy := range policies.Value {
		policy.Datastores = slices.DeleteFunc(slices.Clone(policy.Datastores), func(id string) bool { return !ours.Has(id) })
		r.result.Policies.Value[name] = policy
	}
}

// namedDatastores returns those that a failure domain or a StorageClass names.
func (r *read) namedDatastores() []snapshot.Ref {
	var named []snapshot.Ref
	for _, site := range r.layout.sites {
		named = append(named, site.Datastore.Found...)
	}
	for _, found := range r.layout.classDatastores {
		named = append(named, found...)
	}
	return named
}
