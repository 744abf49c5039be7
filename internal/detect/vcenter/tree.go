package vcenter

import (
	"context"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// The managed object types that Steward tells apart.
const (
	kindDatacenter = "Datacenter"
	kindFolder     = "Folder"
	kindCluster    = "ClusterComputeResource"
	kindStandalone = "ComputeResource"
	kindHost       = "HostSystem"
	kindPool       = "ResourcePool"
	kindVApp       = "VirtualApp"
	kindDatastore  = "Datastore"
	kindNetwork    = "Network"
	kindVM         = "VirtualMachine"
)

// maxDepth ends a walk up the inventory if vCenter's answer holds a loop.
const maxDepth = 128

// tree is the name and place of everything in the inventory that the account can see, apart from VMs.
type tree struct {
	root     ref
	entities map[ref]entity
	// urls holds each datastore's URL.
	urls map[ref]string
}

type entity struct {
	// name is as vCenter escapes it: %2f for a slash.
	name   string
	parent ref
}

func (s *session) readTree(ctx context.Context) (*tree, error) {
	t := &tree{root: s.client.ServiceContent.RootFolder, entities: map[ref]entity{}, urls: map[ref]string{}}
	err := s.retrieveAll(ctx, &s.treeView,
		[]string{kindDatacenter, kindFolder, kindStandalone, kindHost, kindPool, kindDatastore, kindNetwork},
		[]types.PropertySpec{
			{Type: "ManagedEntity", PathSet: []string{"name", "parent"}},
			{Type: kindDatastore, PathSet: []string{"summary.url"}},
		},
		func(content types.ObjectContent) {
			if e := entityOf(content); e.name != "" {
				t.entities[content.Obj] = e
			}
			if url := value[string](content, "summary.url"); url != "" {
				t.urls[content.Obj] = url
			}
		})
	return t, err
}

func entityOf(content types.ObjectContent) entity {
	return entity{name: value[string](content, "name"), parent: value[ref](content, "parent")}
}

func (t *tree) knows(r ref) bool {
	_, ok := t.entities[r]
	return ok || r == t.root
}

// lineage returns r and its ancestors, nearest first, as far as they are visible.
func (t *tree) lineage(r ref) []ref {
	var line []ref
	for ; t.knows(r) && len(line) < maxDepth; r = t.entities[r].parent {
		line = append(line, r)
	}
	return line
}

// path returns an inventory path, or the object's id if the account cannot see it.
func (t *tree) path(r ref) string {
	if !t.knows(r) {
		return r.Value
	}
	var names []string
	for _, step := range slices.Backward(t.lineage(r)) {
		if step != t.root {
			names = append(names, t.entities[step].name)
		}
	}
	return "/" + strings.Join(names, "/")
}

func (t *tree) ref(r ref) snapshot.Ref {
	return snapshot.Ref{Kind: r.Type, ID: r.Value, Path: t.path(r)}
}

func refOf(r snapshot.Ref) ref { return ref{Type: r.Kind, Value: r.ID} }

// customPool returns the resource pool that stands for r, unless that is a cluster's root pool.
func (t *tree) customPool(r ref) (ref, bool) {
	for _, step := range t.lineage(r) {
		if step.Type == kindPool {
			parent := t.entities[step].parent.Type
			return step, parent == kindPool || parent == kindVApp
		}
	}
	return ref{}, false
}

// where returns the objects that match, sorted by path.
func (t *tree) where(match func(ref) bool) []snapshot.Ref {
	var found []snapshot.Ref
	for r := range t.entities {
		if match(r) {
			found = append(found, t.ref(r))
		}
	}
	sortByPath(found)
	return found
}

func sortByPath(refs []snapshot.Ref) {
	slices.SortFunc(refs, func(a, b snapshot.Ref) int { return strings.Compare(a.Path+"\x00"+a.ID, b.Path+"\x00"+b.ID) })
}

// within reports whether r is in one of the datacenters.
func (t *tree) within(r ref, datacenters []snapshot.Ref) bool {
	return slices.ContainsFunc(t.lineage(r), func(step ref) bool {
		return slices.ContainsFunc(datacenters, func(dc snapshot.Ref) bool { return dc.ID == step.Value })
	})
}

// find resolves a name, a path from the root, or the tail of a path, among the objects that pass the filter.
func (t *tree) find(wanted string, filter func(ref) bool) snapshot.Target {
	if wanted == "" {
		return snapshot.Target{}
	}
	spelt := canonical(wanted)
	found := t.where(func(r ref) bool {
		return filter(r) && strings.HasSuffix(spelt, canonical(t.entities[r].name)) && answersTo(t.path(r), spelt)
	})
	// A name that is also a whole path means that one: datacenter "dc" is /dc before it is /team/dc.
	if i := slices.IndexFunc(found, func(r snapshot.Ref) bool { return canonical(r.Path) == "/"+spelt }); i >= 0 {
		found = found[i : i+1]
	}
	return snapshot.Target{Wanted: wanted, Found: found}
}

func answersTo(path, spelt string) bool {
	if strings.HasPrefix(spelt, "/") {
		return canonical(path) == spelt
	}
	return strings.HasSuffix(canonical(path), "/"+spelt)
}

var unescaper = strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", `\`, "%5C", `\`, "%25", "%", "//", "/")

// canonical gives one spelling to a path, whether its slashes are escaped, doubled or trailing.
func canonical(path string) string {
	return strings.TrimSuffix(unescaper.Replace(strings.TrimSpace(path)), "/")
}

func isKind(kinds ...string) func(ref) bool {
	return func(r ref) bool { return slices.Contains(kinds, r.Type) }
}
