package vcenter

import (
	"context"
	"reflect"
	"slices"
	"sync"

	"github.com/vmware/govmomi/vim25/types"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// fetchBatch is how many objects one request names. Two run at once, so that vCenter works while an answer is decoded.
const fetchBatch = 256

const ctkEnabled = `config.extraConfig["ctkEnabled"]` // By key: the whole list holds the node's Ignition config.

// watchedProperties are read of every object that the cluster uses, and followed between rounds.
func watchedProperties() []types.PropertySpec {
	return []types.PropertySpec{
		{Type: kindVM, PathSet: []string{
			"name", "parent", "resourcePool", "datastore", "snapshot",
			"config.uuid", "config.version", "config.flags.diskUuidEnabled", "config.changeTrackingEnabled", ctkEnabled,
			"config.hardware.memoryMB", "config.memoryAllocation.limit",
			"runtime.host", "runtime.consolidationNeeded", "runtime.question",
			"guest.hostName", "guest.toolsRunningStatus",
			// Moves with every reconfiguration, whichever properties vCenter reports for it.
			"config.changeVersion",
		}},
		{Type: kindHost, PathSet: []string{
			"name", "parent", "network", "runtime.connectionState", "runtime.inMaintenanceMode",
			"summary.config.product", "config.dateTimeInfo", "config.service", "configManager.dateTimeSystem",
		}},
		{Type: kindCluster, PathSet: []string{"name", "parent", "host", "configurationEx"}},
		{Type: kindDatastore, PathSet: []string{"name", "parent", "summary", "host", "browser"}},
		// These matter only for their place in a path.
		{Type: kindFolder, PathSet: []string{"name", "parent"}},
		{Type: kindDatacenter, PathSet: []string{"name", "parent"}},
		{Type: kindStandalone, PathSet: []string{"name", "parent"}},
		{Type: kindPool, PathSet: []string{"name", "parent"}},
		{Type: kindNetwork, PathSet: []string{"name", "parent"}},
	}
}

// fetchedProperties adds the quick statistics, of which vCenter sends no notice.
func fetchedProperties() []types.PropertySpec {
	properties := watchedProperties()
	properties[0].PathSet = append(properties[0].PathSet, "summary.quickStats.balloonedMemory", "summary.quickStats.swappedMemory")
	return properties
}

// object is what was read of one VM, host, cluster or datastore. Paths are filled in from the tree later.
type object struct {
	entity
	problem *snapshot.Problem

	vm        *snapshot.VM
	host      *snapshot.Host
	cluster   *snapshot.ComputeCluster
	datastore *snapshot.Datastore

	// pool is a VM's; service is a host's clock or a datastore's browser.
	pool, service ref
	// members are a cluster's hosts, or a host's networks.
	members []ref
}

// objects caches what was read. The watch drops entries from it, and a read fetches whatever is not there.
type objects struct {
	mu sync.Mutex
	// cached holds nil for an object that vCenter no longer has.
	cached map[ref]*object
	stale  sets.Set[ref]
}

// sweep forgets what has changed, or everything. It is called when a read begins.
func (o *objects) sweep(all bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if all || o.cached == nil {
		o.cached = map[ref]*object{}
	}
	for r := range o.stale {
		delete(o.cached, r)
	}
	o.stale = sets.New[ref]()
}

// invalidate marks an object as changed.
func (o *objects) invalidate(r ref) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.stale.Insert(r)
}

func (o *objects) get(r ref) *object {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.cached[r]
}

// holds reports whether the cache already has this state of an object, quick statistics aside.
func (o *objects) holds(r ref, state *object) bool {
	cached := o.get(r)
	if cached != nil && cached.vm != nil {
		state.vm.BalloonedMiB, state.vm.SwappedMiB = cached.vm.BalloonedMiB, cached.vm.SwappedMiB
	}
	return reflect.DeepEqual(cached, state)
}

// retain forgets every other object, and returns those of the wanted that exist.
func (o *objects) retain(wanted sets.Set[ref]) sets.Set[ref] {
	o.mu.Lock()
	defer o.mu.Unlock()
	existing := sets.New[ref]()
	for r, cached := range o.cached {
		if !wanted.Has(r) {
			delete(o.cached, r)
		} else if cached != nil && cached.name != "" {
			existing.Insert(r)
		}
	}
	return existing
}

// fetch reads those of the objects that are not cached, and returns them.
func (o *objects) fetch(ctx context.Context, s *session, refs []ref) ([]ref, error) {
	o.mu.Lock()
	absent := slices.DeleteFunc(slices.Clone(refs), func(r ref) bool { _, ok := o.cached[r]; return ok })
	for _, r := range absent {
		o.cached[r] = nil
	}
	o.mu.Unlock()

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2)
	for batch := range slices.Chunk(absent, fetchBatch) {
		group.Go(func() error {
			return s.retrieve(ctx, objectSpecs(batch...), fetchedProperties(), func(content types.ObjectContent) {
				decoded := s.decode(content)
				o.mu.Lock()
				defer o.mu.Unlock()
				o.cached[content.Obj] = decoded
			})
		})
	}
	return absent, group.Wait()
}

func (s *session) decode(content types.ObjectContent) *object {
	// A vCenter may report an absent key as an invalid property.
	content.MissingSet = slices.DeleteFunc(content.MissingSet, func(p types.MissingProperty) bool { return p.Path == ctkEnabled })
	o := &object{entity: entityOf(content), problem: s.endpoint.problem(missing(content))}
	switch content.Obj.Type {
	case kindVM:
		o.vm, o.pool = decodeVM(content), value[ref](content, "resourcePool")
		if o.problem == nil && o.vm.Hardware == "" {
			o.problem = &snapshot.Problem{Reason: snapshot.ReasonFault, Message: "vCenter has no configuration for it; it may be orphaned or inaccessible"}
		}
	case kindHost:
		o.host, o.service = decodeHost(content), value[ref](content, "configManager.dateTimeSystem")
		o.members = value[types.ArrayOfManagedObjectReference](content, "network").ManagedObjectReference
	case kindCluster:
		o.cluster = decodeCluster(value[types.ClusterConfigInfoEx](content, "configurationEx"))
		o.members = value[types.ArrayOfManagedObjectReference](content, "host").ManagedObjectReference
	case kindDatastore:
		o.datastore, o.service = decodeDatastore(content), value[ref](content, "browser")
	}
	return o
}
