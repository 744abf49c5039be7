package vcenter

import (
	"cmp"
	"crypto/rand"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// vCenter's page when none is asked for, and the most that it puts in one set of updates.
const (
	unaskedPage = 100
	maxUpdates  = 100
)

type page struct {
	size    int
	objects []types.ObjectContent
}

// Asked is what clients have put in their requests.
type Asked struct {
	// VMProperties is the longest list of properties that has been read of VMs.
	VMProperties []string
	// WaitSeconds is how long the last request for updates was willing to wait.
	WaitSeconds int32
}

// Asked returns what clients have asked for so far.
func (v *VCenter) Asked() Asked {
	v.bookkeeping.Lock()
	defer v.bookkeeping.Unlock()
	return v.asked
}

// SetPageSize caps the pages of property reads and of volume queries, whatever the client asks for.
func (v *VCenter) SetPageSize(size int) {
	defer v.change()()
	v.pageSize = size
}

// collect is the simulator's property read, less what the account may not see.
func (v *VCenter) collect(ctx *simulator.Context, specs []types.PropertyFilterSpec) ([]types.ObjectContent, soap.HasFault) {
	body := new(simulator.PropertyCollector).RetrievePropertiesEx(ctx, &types.RetrievePropertiesEx{SpecSet: specs})
	if body.Fault() != nil {
		return nil, body
	}
	named := sets.New[ref]()
	for _, spec := range specs {
		for _, object := range spec.ObjectSet {
			named.Insert(object.Obj)
		}
	}
	var visible []types.ObjectContent
	for _, content := range body.(*methods.RetrievePropertiesExBody).Res.Returnval.Objects {
		if v.hidden[content.Obj] {
			// A view leaves such an object out. Asked for by name, it has every property withheld.
			if !named.Has(content.Obj) {
				continue
			}
			for _, property := range content.PropSet {
				content.MissingSet = append(content.MissingSet, types.MissingProperty{Path: property.Name,
					Fault: types.LocalizedMethodFault{Fault: &types.NoPermission{Object: &content.Obj, PrivilegeId: "System.Read"}}})
			}
			content.PropSet = nil
		}
		visible = append(visible, content)
	}
	return visible, nil
}

func (l *login) turn(p page) types.RetrieveResult {
	if len(p.objects) <= p.size {
		return types.RetrieveResult{Objects: p.objects}
	}
	token := rand.Text()
	l.pages[token] = page{size: p.size, objects: p.objects[p.size:]}
	return types.RetrieveResult{Objects: p.objects[:p.size], Token: token}
}

func (o *overrides) RetrievePropertiesEx(ctx *simulator.Context, request *types.RetrievePropertiesEx) soap.HasFault {
	objects, fault := o.v.collect(ctx, request.SpecSet)
	if fault != nil {
		return fault
	}
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		for _, spec := range request.SpecSet {
			for _, properties := range spec.PropSet {
				if properties.Type == "VirtualMachine" && len(properties.PathSet) > len(o.v.asked.VMProperties) {
					o.v.asked.VMProperties = properties.PathSet
				}
			}
		}
		response := &types.RetrievePropertiesExResponse{}
		if len(objects) > 0 {
			response.Returnval = ptr.To(l.turn(page{size: min(cmp.Or(int(request.Options.MaxObjects), unaskedPage), o.v.pageSize), objects: objects}))
		}
		return &methods.RetrievePropertiesExBody{Res: response}
	})
}

func (o *overrides) ContinueRetrievePropertiesEx(ctx *simulator.Context, request *types.ContinueRetrievePropertiesEx) soap.HasFault {
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		rest, ok := l.pages[request.Token]
		if !ok {
			return refuse(&types.InvalidArgument{InvalidProperty: "token"})
		}
		delete(l.pages, request.Token)
		return &methods.ContinueRetrievePropertiesExBody{Res: &types.ContinueRetrievePropertiesExResponse{Returnval: l.turn(rest)}}
	})
}

func (o *overrides) FindAllByUuid(request *types.FindAllByUuid) soap.HasFault {
	response := &types.FindAllByUuidResponse{}
	for _, entity := range o.v.registry.All("VirtualMachine") {
		if vm := entity.(*mo.VirtualMachine); vm.Config != nil && strings.EqualFold(vm.Config.Uuid, request.Uuid) && !o.v.hidden[vm.Self] {
			response.Returnval = append(response.Returnval, vm.Self)
		}
	}
	return &methods.FindAllByUuidBody{Res: response}
}

// watcher is a property collector with one filter over a list view. The simulator's own reads every object
// again for each change, and reports only the property paths that the change happened to name.
type watcher struct {
	filter   types.PropertyFilterSpec
	version  int
	reported map[ref]report
}

type report struct {
	revision int
	content  types.ObjectContent
}

func (o *overrides) CreatePropertyCollector(ctx *simulator.Context, _ *types.CreatePropertyCollector) soap.HasFault {
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		collector := ref{Type: "PropertyCollector", Value: "session[" + rand.Text() + "]"}
		l.watchers[collector] = &watcher{}
		return &methods.CreatePropertyCollectorBody{Res: &types.CreatePropertyCollectorResponse{Returnval: collector}}
	})
}

func (v *VCenter) withWatcher(ctx *simulator.Context, collector ref, use func(*login, *watcher) soap.HasFault) soap.HasFault {
	return v.withLogin(ctx, func(l *login) soap.HasFault {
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
		if objects := request.Spec.ObjectSet; len(objects) != 1 || objects[0].Obj.Type != "ListView" {
			return refuse(&types.NotSupported{})
		}
		w.filter = request.Spec
		return &methods.CreateFilterBody{Res: &types.CreateFilterResponse{Returnval: ref{Type: "PropertyFilter", Value: request.This.Value}}}
	})
}

// WaitForUpdatesEx answers at once. The front does the waiting.
func (o *overrides) WaitForUpdatesEx(ctx *simulator.Context, request *types.WaitForUpdatesEx) soap.HasFault {
	return o.v.withWatcher(ctx, request.This, func(_ *login, w *watcher) soap.HasFault {
		o.v.asked.WaitSeconds = ptr.Deref(ptr.Deref(request.Options, types.WaitOptions{}).MaxWaitSeconds, 0)
		if request.Version == "" {
			w.reported = map[ref]report{}
		} else if request.Version != strconv.Itoa(w.version) {
			return refuse(&types.InvalidCollectorVersion{})
		}
		response := &types.WaitForUpdatesExResponse{}
		if updates, truncated := w.updates(ctx, o.v); len(updates) > 0 {
			w.version++
			response.Returnval = &types.UpdateSet{Version: strconv.Itoa(w.version), Truncated: &truncated,
				FilterSet: []types.PropertyFilterUpdate{{Filter: ref{Type: "PropertyFilter", Value: request.This.Value}, ObjectSet: updates}}}
		}
		return &methods.WaitForUpdatesExBody{Res: response}
	})
}

func (w *watcher) members(ctx *simulator.Context, v *VCenter) (members []ref) {
	for _, object := range w.filter.ObjectSet {
		if view, ok := ctx.Session.Get(object.Obj).(*simulator.ListView); ok {
			ctx.WithLock(view, func() { members = slices.Clone(view.View) })
		}
	}
	return slices.DeleteFunc(members, func(member ref) bool { return v.hidden[member] || v.registry.Get(member) == nil })
}

func (w *watcher) updates(ctx *simulator.Context, v *VCenter) (updates []types.ObjectUpdate, truncated bool) {
	members := w.members(ctx, v)
	for gone := range sets.KeySet(w.reported).Delete(members...) {
		if len(updates) == maxUpdates {
			return updates, true
		}
		delete(w.reported, gone)
		updates = append(updates, types.ObjectUpdate{Kind: types.ObjectUpdateKindLeave, Obj: gone})
	}
	for _, member := range members {
		last, known := w.reported[member]
		if known && last.revision == v.revisions[member] {
			continue
		}
		if len(updates) == maxUpdates {
			return updates, true
		}
		// A member exists and is visible, so the read cannot fail.
		contents, _ := v.collect(ctx, []types.PropertyFilterSpec{{ObjectSet: []types.ObjectSpec{{Obj: member}}, PropSet: w.filter.PropSet}})
		for _, content := range contents {
			w.reported[member] = report{revision: v.revisions[member], content: content}
			update := types.ObjectUpdate{Kind: types.ObjectUpdateKindEnter, Obj: member, ChangeSet: changes(last.content.PropSet, content.PropSet)}
			if known {
				update.Kind = types.ObjectUpdateKindModify
			}
			if len(update.ChangeSet) > 0 {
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
