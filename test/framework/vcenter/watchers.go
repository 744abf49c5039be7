package vcenter

import (
	"crypto/rand"
	"reflect"
	"slices"
	"strconv"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// maxUpdates is the most that vCenter puts in one set of updates.
const maxUpdates = 100

// watcher is a property collector, with any filters. The simulator's own reports only the property paths that a change
// happened to name, and so would miss what a test edits.
type watcher struct {
	filters []*filter
	version int
	// canceled ends the wait that is being held.
	canceled, waiting bool
}

type filter struct {
	self     ref
	spec     types.PropertyFilterSpec
	reported map[ref]report
}

type report struct {
	revision int
	content  types.ObjectContent
}

func sessionRef(kind string) ref { return ref{Type: kind, Value: "session[" + rand.Text() + "]"} }

func (o *overrides) CreatePropertyCollector(ctx *simulator.Context, _ *types.CreatePropertyCollector) soap.HasFault {
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		collector := sessionRef("PropertyCollector")
		l.watchers[collector] = &watcher{}
		return &methods.CreatePropertyCollectorBody{Res: &types.CreatePropertyCollectorResponse{Returnval: collector}}
	})
}

func (v *VCenter) withWatcher(ctx *simulator.Context, collector ref, use func(*login, *watcher) soap.HasFault) soap.HasFault {
	return v.withLogin(ctx, func(l *login) soap.HasFault {
		// Every login has the default collector without making it.
		if l.watchers[collector] == nil && collector == v.instance.Content.PropertyCollector {
			l.watchers[collector] = &watcher{}
		}
		if l.watchers[collector] == nil {
			return refuse(&types.ManagedObjectNotFound{Obj: collector})
		}
		return use(l, l.watchers[collector])
	})
}

func (o *overrides) DestroyPropertyCollector(ctx *simulator.Context, request *types.DestroyPropertyCollector) soap.HasFault {
	return o.v.withWatcher(ctx, request.This, func(l *login, _ *watcher) soap.HasFault {
		delete(l.watchers, request.This)
		return &methods.DestroyPropertyCollectorBody{Res: &types.DestroyPropertyCollectorResponse{}}
	})
}

func (o *overrides) CreateFilter(ctx *simulator.Context, request *types.CreateFilter) soap.HasFault {
	return o.v.withWatcher(ctx, request.This, func(_ *login, w *watcher) soap.HasFault {
		f := &filter{self: sessionRef("PropertyFilter"), spec: request.Spec, reported: map[ref]report{}}
		if _, fault := f.members(ctx, o.v); fault != nil {
			return fault
		}
		// An object that goes later leaves the filter, and does not fail it.
		f.spec.ReportMissingObjectsInResults, w.filters = ptr.To(true), append(w.filters, f)
		return &methods.CreateFilterBody{Res: &types.CreateFilterResponse{Returnval: f.self}}
	})
}

func (o *overrides) DestroyPropertyFilter(ctx *simulator.Context, request *types.DestroyPropertyFilter) soap.HasFault {
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		for _, w := range l.watchers {
			w.filters = slices.DeleteFunc(w.filters, func(f *filter) bool { return f.self == request.This })
		}
		return &methods.DestroyPropertyFilterBody{Res: &types.DestroyPropertyFilterResponse{}}
	})
}

func (o *overrides) CancelWaitForUpdates(ctx *simulator.Context, request *types.CancelWaitForUpdates) soap.HasFault {
	return o.v.withWatcher(ctx, request.This, func(_ *login, w *watcher) soap.HasFault {
		w.canceled = w.waiting
		return &methods.CancelWaitForUpdatesBody{Res: &types.CancelWaitForUpdatesResponse{}}
	})
}

// WaitForUpdatesEx answers at once. The front does the waiting.
func (o *overrides) WaitForUpdatesEx(ctx *simulator.Context, request *types.WaitForUpdatesEx) soap.HasFault {
	return o.v.withWatcher(ctx, request.This, func(_ *login, w *watcher) soap.HasFault {
		options := ptr.Deref(request.Options, types.WaitOptions{})
		o.v.asked.WaitSeconds = ptr.Deref(options.MaxWaitSeconds, 0)
		if w.canceled && request.Version != "" {
			w.canceled, w.waiting = false, false
			return refuse(&types.RequestCanceled{})
		}
		if w.canceled = false; request.Version != "" && request.Version != strconv.Itoa(w.version) {
			return refuse(&types.InvalidCollectorVersion{})
		}
		set, room := &types.UpdateSet{Truncated: ptr.To(false)}, maxUpdates
		if options.MaxObjectUpdates > 0 {
			room = min(room, int(options.MaxObjectUpdates))
		}
		for _, f := range w.filters {
			if request.Version == "" {
				clear(f.reported)
			}
			updates, truncated := f.updates(ctx, o.v, room)
			if room, *set.Truncated = room-len(updates), *set.Truncated || truncated; len(updates) > 0 {
				set.FilterSet = append(set.FilterSet, types.PropertyFilterUpdate{Filter: f.self, ObjectSet: updates})
			}
		}
		response := &types.WaitForUpdatesExResponse{}
		if w.waiting = len(set.FilterSet) == 0; !w.waiting {
			w.version++
			set.Version, response.Returnval = strconv.Itoa(w.version), set
		}
		return &methods.WaitForUpdatesExBody{Res: response}
	})
}

// members returns the objects that the filter selects and the account can see.
func (f *filter) members(ctx *simulator.Context, v *VCenter) (members []ref, fault soap.HasFault) {
	spec := f.spec
	if spec.PropSet = nil; len(spec.ObjectSet) == 1 && len(spec.ObjectSet[0].SelectSet) == 1 && ptr.Deref(spec.ObjectSet[0].Skip, false) {
		// The simulator would give the same for a list view, but takes too long over thousands of objects at every change.
		traversal, _ := spec.ObjectSet[0].SelectSet[0].(*types.TraversalSpec)
		if view, ok := ctx.Session.Get(spec.ObjectSet[0].Obj).(*simulator.ListView); ok && traversal != nil && len(traversal.SelectSet) == 0 {
			ctx.WithLock(view, func() { members = slices.Clone(view.View) })
			return slices.DeleteFunc(members, func(member ref) bool { return v.hidden[member] || v.registry.Get(member) == nil }), nil
		}
	}
	for _, properties := range f.spec.PropSet {
		spec.PropSet = append(spec.PropSet, types.PropertySpec{Type: properties.Type})
	}
	contents, fault := v.collect(ctx, []types.PropertyFilterSpec{spec})
	for _, content := range contents {
		if !v.hidden[content.Obj] {
			members = append(members, content.Obj)
		}
	}
	return members, fault
}

func (f *filter) updates(ctx *simulator.Context, v *VCenter, room int) (updates []types.ObjectUpdate, truncated bool) {
	members, _ := f.members(ctx, v)
	for gone := range sets.KeySet(f.reported).Delete(members...) {
		if len(updates) == room {
			return updates, true
		}
		delete(f.reported, gone)
		updates = append(updates, types.ObjectUpdate{Kind: types.ObjectUpdateKindLeave, Obj: gone})
	}
	for _, member := range members {
		// The simulator changes a task without counting a revision.
		last, known := f.reported[member]
		if known && last.revision == v.revisions[member] && member.Type != "Task" {
			continue
		}
		if len(updates) == room {
			return updates, true
		}
		// A member exists and is visible, so the read cannot fail.
		contents, _ := v.collect(ctx, []types.PropertyFilterSpec{{ObjectSet: []types.ObjectSpec{{Obj: member}}, PropSet: f.spec.PropSet}})
		for _, content := range contents {
			f.reported[member] = report{revision: v.revisions[member], content: content}
			update := types.ObjectUpdate{Kind: types.ObjectUpdateKindEnter, Obj: member, ChangeSet: changes(last.content.PropSet, content.PropSet)}
			if known {
				update.Kind = types.ObjectUpdateKindModify
			}
			if len(update.ChangeSet) > 0 || !known {
				updates = append(updates, update)
			}
		}
	}
	return updates, false
}

func changes(before, after []types.DynamicProperty) (changed []types.PropertyChange) {
	for _, now := range after {
		if !slices.ContainsFunc(before, func(old types.DynamicProperty) bool { return reflect.DeepEqual(old, now) }) {
			changed = append(changed, types.PropertyChange{Name: now.Name, Op: types.PropertyChangeOpAssign, Val: now.Val})
		}
	}
	for _, old := range before {
		if !slices.ContainsFunc(after, func(now types.DynamicProperty) bool { return now.Name == old.Name }) {
			changed = append(changed, types.PropertyChange{Name: old.Name, Op: types.PropertyChangeOpAssign})
		}
	}
	return changed
}
