package dispatch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// maxUsers is how many of the applications that name a dependency are among its sources.
const maxUsers = 20

// route is what one namespace of the hub sends to one cluster.
type route struct{ cluster, namespace string }

func (r route) String() string { return r.cluster + "/" + r.namespace }

// item is a part whose template has not been encoded yet. Most syncs need none.
type item struct {
	v1alpha1.Part
	template func() any
}

func revisionOf(object clusters.Placed) string {
	return fmt.Sprintf("%.8s-%d", object.GetUID(), object.GetGeneration())
}

func (h *hub) itemOf(kind placed.Kind, object clusters.Placed, held bool, givers ...string) item {
	key := kind.Key(object).String()
	part := v1alpha1.Part{Key: key, Action: v1alpha1.ActionHold, Orphan: h.orphans(object), Sources: append([]string{key}, givers...)}
	if held {
		return item{Part: part}
	}
	part.Action, part.Revision, part.Adopt = v1alpha1.ActionApply, revisionOf(object), placed.Adopts(object)
	return item{Part: part, template: object.Template}
}

// wanted returns the parts that the hub's objects place on a route, by their keys.
func (h *hub) wanted(r route) (map[string]item, error) {
	items, toSelf := map[string]item{}, r.cluster == clusters.LocalCluster
	add := func(it item) { items[it.Key] = it }
	live := func(kind placed.Kind) []clusters.Placed {
		return slices.DeleteFunc(h.own(kind, r.namespace), func(object clusters.Placed) bool { return isDeleted(object) || !isGuarded(kind, object) })
	}
	if r.namespace == clusters.HubNamespace {
		for _, project := range live(placed.Project) {
			// The hub needs every project's namespaces, to hold the wrappers.
			if (toSelf || placed.On(project, r.cluster)) && !h.neverPlaced(project) {
				add(h.itemOf(placed.Project, project, h.stopped(project) != nil))
			}
		}
	}

	var givers []string
	held := false
	if !toSelf {
		project := h.giver(r.namespace, r.cluster)
		if project == nil {
			return items, nil
		}
		givers, held = []string{placed.Project.Key(project).String()}, h.stopped(project) != nil
	}
	var applications []clusters.Placed
	for _, kind := range placed.Wrappers() {
		for _, wrapper := range live(kind) {
			if !h.names(wrapper, r.cluster) {
				continue
			}
			add(h.itemOf(kind, wrapper, held || h.stopped(wrapper) != nil, givers...))
			if kind == placed.Application && !toSelf {
				applications = append(applications, wrapper)
			}
		}
	}
	return items, h.addDependencies(items, r.cluster, applications, givers, held)
}

// addDependencies adds the Secrets and Components that applications name, unless a wrapper describes them.
func (h *hub) addDependencies(items map[string]item, cluster string, applications []clusters.Placed, givers []string, held bool) error {
	slices.SortFunc(applications, func(a, b clusters.Placed) int { return cmp.Compare(a.GetName(), b.GetName()) })
	users := map[placed.Key][]clusters.Placed{}
	for _, application := range applications {
		for _, key := range placed.Dependencies(application) {
			if _, wrapped := items[key.String()]; !wrapped {
				users[key] = append(users[key], application)
			}
		}
	}
	for key, using := range users {
		it := item{Part: v1alpha1.Part{Key: key.String(), Action: v1alpha1.ActionHold, Orphan: slices.ContainsFunc(using, h.orphans)}}
		for _, application := range using[:min(len(using), maxUsers)] {
			it.Sources = append(it.Sources, placed.Application.Key(application).String())
		}
		it.Sources = append(it.Sources, givers...)
		// What cannot be had stays as it was last delivered.
		if found, err := h.dependencies.get(key); errors.Is(err, kit.ErrLoading) {
			return err
		} else if err == nil && !held {
			it.Action, it.Revision, it.template = v1alpha1.ActionApply, found.revision, func() any { return found.template(cluster) }
			it.Adopt = slices.ContainsFunc(using, func(application clusters.Placed) bool { return placed.Adopts(application) })
		}
		items[it.Key] = it
	}
	for _, application := range applications {
		it := items[placed.Application.Key(application).String()]
		for _, key := range placed.Dependencies(application) {
			if items[key.String()].Action == v1alpha1.ActionApply {
				it.After = append(it.After, key.String())
			}
		}
		items[it.Key] = it
	}
	return nil
}

// withdraw returns what becomes of a part that is no longer wanted. It returns false if one of its sources has vanished or
// goes with its CRD or namespace: the part is then left out, which starts the cluster's grace period.
func (h *hub) withdraw(r route, part v1alpha1.Part, dismantled func(placed.Key) bool) (v1alpha1.Part, bool) {
	next := v1alpha1.Part{Key: part.Key, Action: v1alpha1.ActionRemove}
	var staying []string
	var doubtful, ownerStays, giverGoes bool
	for _, source := range part.Sources {
		key, valid := placed.ParseKey(source)
		if !valid {
			return part, false
		}
		object, found := h.get(key)
		if !found || isDeleted(object) && dismantled(key) {
			return part, false
		}
		isGiver := key.Kind == placed.Project && source != part.Key
		// A project's orphan covers its wrappers when they go with it, and not when one goes by itself.
		if !isGiver || h.giver(r.namespace, r.cluster) == nil {
			next.Orphan = next.Orphan || h.orphans(object)
		}
		if isDeleted(object) {
			giverGoes = giverGoes || isGiver
			continue
		}
		_, named := h.nameFor(object)
		nameless := r.cluster == clusters.LocalCluster && !named
		doubtful = doubtful || nameless || !isGuarded(key.Kind, object) || !h.names(object, r.cluster) && h.looksMistyped(object)
		staying, ownerStays = append(staying, source), ownerStays || !isGiver
	}
	if doubtful && ownerStays && !giverGoes {
		next.Action, next.Sources = v1alpha1.ActionHold, staying
	}
	return next, true
}
