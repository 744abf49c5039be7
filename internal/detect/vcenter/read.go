package vcenter

import (
	"context"
	"path"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// read is one pass from the cluster's configuration to a snapshot.VCenter.
type read struct {
	*Reader
	query Query
	// provePassword is set when the login is an old one, which stays good after the password changes.
	provePassword bool
	startsWatch   bool

	tree   *tree
	layout layout
	search search
	vms    []ref
	result snapshot.VCenter
}

func (r *read) run(ctx context.Context) (snapshot.VCenter, error) {
	r.search = searchFor(r.query.Cluster, r.endpoint.Server)
	if err := r.readTreeAndVMs(ctx); err != nil {
		return snapshot.VCenter{}, err
	}
	used, err := r.readInventory(ctx)
	if err != nil {
		return snapshot.VCenter{}, err
	}
	var following sync.WaitGroup
	defer following.Wait()
	members := r.objects.retain(used.Insert(r.vms...))
	following.Go(func() { r.follower.follow(ctx, r.Reader, members) })
	err = r.readServices(ctx)
	return r.result, err
}

// readInventory starts the result, given the tree and the VMs, and returns the other objects that it used.
func (r *read) readInventory(ctx context.Context) (sets.Set[ref], error) {
	r.tree = r.round.tree
	used, err := r.readSurroundings(ctx)
	if err == nil {
		r.assemble(used)
	}
	return used, err
}

// readAhead fills the caches with what does not depend on the VMs, which is most of a round, by a pass with none.
func (r *read) readAhead(ctx context.Context) error {
	ahead := &read{Reader: r.Reader, query: r.query, provePassword: r.provePassword, startsWatch: r.startsWatch}
	if _, err := ahead.readInventory(ctx); err != nil {
		return err
	}
	return ahead.readServices(ctx)
}

func (r *read) readTreeAndVMs(ctx context.Context) (err error) {
	var fetched []ref
	group, groupCtx := errgroup.WithContext(ctx)
	if r.round.tree == nil {
		group.Go(func() (err error) {
			if r.round.tree, err = r.session.readTree(groupCtx); err == nil && r.query.Full {
				err = r.readAhead(groupCtx)
			}
			return err
		})
	}
	group.Go(func() (err error) {
		fetched, err = r.readVMs(groupCtx)
		return err
	})
	// A VM that moved may sit in a folder, pool, host or datastore that is newer than the tree.
	if err = group.Wait(); err == nil && r.outgrowsTree(fetched) {
		r.round.tree, err = r.session.readTree(ctx)
	}
	return err
}

func (r *read) readVMs(ctx context.Context) (fetched []ref, err error) {
	if err := r.directory.update(ctx, r.session, r.search, r.query); err != nil {
		return nil, err
	}
	r.vms = r.directory.candidates(r.search)
	if fetched, err = r.objects.fetch(ctx, r.session, r.vms); err != nil {
		return nil, err
	}
	// A VM that is gone may have been replaced: registered again, or a new template under the old name.
	var doubts Query
	for _, vm := range fetched {
		r.directory.correct(vm, r.objects.get(vm), &doubts)
	}
	if err := r.directory.update(ctx, r.session, r.search, doubts); err != nil {
		return nil, err
	}
	r.vms = r.directory.candidates(r.search)
	replacements, err := r.objects.fetch(ctx, r.session, r.vms)
	return append(fetched, replacements...), err
}

// outgrowsTree reports whether what was just read of the objects shows that the tree is out of date.
func (r *read) outgrowsTree(fetched []ref) (outgrown bool) {
	t := r.round.tree
	for _, id := range fetched {
		o := r.objects.get(id)
		if o == nil {
			outgrown = outgrown || t.knows(id)
			continue
		}
		mentioned := o.members
		if o.vm != nil {
			mentioned = append(neighbours(o), o.parent, o.pool)
		} else if o.name != "" && o.entity != t.entities[id] {
			outgrown = true
		}
		for _, other := range mentioned {
			if t.knows(other) {
				outgrown = outgrown || o.cluster != nil && t.entities[other].parent != id
			} else if other.Value != "" && !r.session.sought.Has(other) {
				r.session.sought.Insert(other)
				outgrown = true
			}
		}
	}
	return outgrown
}

// neighbours returns a VM's host and datastores.
func neighbours(o *object) []ref {
	var refs []ref
	if o.vm.Host != "" {
		refs = append(refs, ref{Type: kindHost, Value: o.vm.Host})
	}
	for _, id := range o.vm.Datastores {
		refs = append(refs, ref{Type: kindDatastore, Value: id})
	}
	return refs
}

// readSurroundings reads, in one request, the clusters, hosts and datastores that the cluster uses, and returns them
// with every other object whose name is part of a path in the snapshot.
func (r *read) readSurroundings(ctx context.Context) (sets.Set[ref], error) {
	for mayRetry := true; ; mayRetry = false {
		r.layout = r.tree.layout(r.query.Cluster, r.endpoint.Server)
		r.readPolicies(ctx)
		used := r.surroundings()
		fetched, err := r.objects.fetch(ctx, r.session, sortedRefs(used))
		if err != nil || !r.outgrowsTree(fetched) || !mayRetry {
			return used, err
		}
		// One of them was renamed, moved or removed, so names may resolve differently now.
		if r.tree, err = r.session.readTree(ctx); err != nil {
			return nil, err
		}
		r.round.tree = r.tree
	}
}

func (r *read) surroundings() sets.Set[ref] {
	used, computers := sets.New[ref](), sets.New[ref]()
	add := func(set sets.Set[ref], found []snapshot.Ref) {
		for _, f := range found {
			set.Insert(refOf(f))
		}
	}
	for _, site := range r.layout.sites {
		add(computers, site.Cluster.Found)
		for _, target := range append([]snapshot.Target{site.Datacenter, site.Datastore, site.Folder, site.Pool}, site.Networks...) {
			add(used, target.Found)
		}
	}
	for _, found := range r.layout.classDatastores {
		add(used, found)
	}
	for _, policy := range r.round.policies.value.Value {
		for _, id := range policy.Datastores {
			used.Insert(ref{Type: kindDatastore, Value: id})
		}
	}
	places := sets.New[ref]()
	for _, vm := range r.vms {
		o := r.objects.get(vm)
		if o != nil {
			places.Insert(o.parent)
			// A cluster's root pool is in no path, unless it holds the VM's vApp.
			if _, custom := r.tree.customPool(o.pool); custom || o.pool.Type == kindVApp {
				places.Insert(o.pool)
			}
		}
		if r.isNode(vm, o) {
			used.Insert(neighbours(o)...)
			computers.Insert(r.tree.entities[ref{Type: kindHost, Value: o.vm.Host}].parent)
		}
	}
	// Every host of those clusters, since DRS may move a node to any of them.
	for candidate, e := range r.tree.entities {
		if candidate.Type == kindHost && computers.Has(e.parent) || candidate.Type == kindCluster && computers.Has(candidate) {
			used.Insert(candidate)
		}
	}
	for place := range places.Union(used) {
		used.Insert(r.tree.lineage(place)...)
	}
	return used.Delete(r.tree.root)
}

// isNode tells the VMs that are, or may be, nodes from templates and from VMs that have changed since they were listed.
func (r *read) isNode(vm ref, o *object) bool {
	if o == nil {
		return false
	}
	if o.problem != nil {
		return r.directory.entries[vm].isNode(r.search)
	}
	return listed{name: o.name, uuid: o.vm.UUID, hostName: o.vm.GuestHostName}.isNode(r.search)
}

// template resolves a template's name, path or instance UUID, within a datacenter if one is given.
func (r *read) template(wanted, datacenter string) snapshot.Target {
	target, spelt := snapshot.Target{Wanted: wanted}, canonical(wanted)
	if wanted == "" {
		return target
	}
	datacenters := r.tree.datacenter(datacenter).Found
	for _, vm := range r.vms {
		entry := r.directory.entries[vm]
		if !entry.isTemplate(r.search) {
			continue
		}
		if o := r.objects.get(vm); o != nil {
			found := r.vmRef(vm, o)
			anywhere := datacenter == "" || strings.HasPrefix(spelt, "/")
			if entry.instanceUUID == wanted || answersTo(found.Path, spelt) && (anywhere || r.tree.within(o.parent, datacenters)) {
				target.Found = append(target.Found, found)
			}
		}
	}
	// The installer writes /DATACENTER/vm/NAME for a template that it puts in the cluster's folder.
	if len(target.Found) == 0 && len(datacenters) == 1 && path.Dir(spelt) == canonical(datacenters[0].Path)+"/vm" {
		target.Found = r.template(path.Base(wanted), datacenter).Found
	}
	sortByPath(target.Found)
	return target
}
