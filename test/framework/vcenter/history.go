package vcenter

import (
	"cmp"
	"crypto/rand"
	"reflect"
	"slices"
	"time"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// A vCenter's limits on history collectors, and the size of a latest page when none is asked for.
const (
	maxCollectors  = 32
	maxHistoryPage = 1000
	latestPageSize = 10
)

// archive is vCenter's record of events and tasks. The simulator's own keeps a thousand, and stamps each with the present.
type archive struct {
	clock  time.Duration
	events []logged[types.BaseEvent]
	tasks  []logged[types.TaskInfo]
	// scrolls, which the bookkeeping lock guards, holds the collectors that exist.
	scrolls map[ref]*scroll
}

type logged[T any] struct {
	item   T
	time   time.Time
	entity ref
	kind   string
	// category is an event's, unless that is "info".
	category string
}

// scroll is a collector's view of the events or tasks that matched when it was made.
type scroll struct {
	events []logged[types.BaseEvent]
	tasks  []logged[types.TaskInfo]
	// latest is where the latest page begins.
	position, latest int
}

func typeID(event types.BaseEvent) string {
	switch event := event.(type) {
	case *types.EventEx:
		return event.EventTypeId
	case *types.ExtendedEvent:
		return event.EventTypeId
	}
	return reflect.TypeOf(event).Elem().Name()
}

// Collectors counts the history collectors that clients have made and not destroyed. Logging out does not lower it.
func (v *VCenter) Collectors() int {
	v.bookkeeping.Lock()
	defer v.bookkeeping.Unlock()
	return len(v.history.scrolls)
}

type historyFilter struct {
	begin, end *time.Time
	kinds      []string
	entity     *ref
	recursion  string
}

func matching[T any](v *VCenter, records []logged[T], f historyFilter) (items []logged[T]) {
	inside := map[ref]bool{}
	for _, r := range records {
		if f.begin != nil && r.time.Before(*f.begin) || f.end != nil && r.time.After(*f.end) || len(f.kinds) > 0 && !slices.Contains(f.kinds, r.kind) {
			continue
		}
		if _, known := inside[r.entity]; !known {
			inside[r.entity] = f.entity == nil || v.covers(*f.entity, f.recursion, r.entity)
		}
		if inside[r.entity] {
			items = append(items, r)
		}
	}
	return items
}

// visible leaves out what the account may not see. vCenter does that after it has filled a page, which may so end up short or empty.
func visible[T any](v *VCenter, page []logged[T]) (items []T) {
	for _, r := range page {
		if !v.hidden[r.entity] {
			items = append(items, r.item)
		}
	}
	return items
}

// covers follows the inventory as it is now, so an object that was removed is under nothing.
func (v *VCenter) covers(top ref, recursion string, object ref) bool {
	for depth := 0; v.registry.Get(object) != nil; depth++ {
		if object == top {
			return recursion == "all" || recursion == "self" && depth == 0 || recursion == "children" && depth == 1
		}
		parent := v.entity(object).Entity().Parent
		if parent == nil {
			break
		}
		object = *parent
	}
	return false
}

func (v *VCenter) eventsFor(spec types.EventFilterSpec) ([]logged[types.BaseEvent], soap.HasFault) {
	f := historyFilter{kinds: spec.EventTypeId}
	if spec.Time != nil {
		f.begin, f.end = spec.Time.BeginTime, spec.Time.EndTime
	}
	if spec.Entity != nil {
		f.entity, f.recursion = &spec.Entity.Entity, string(spec.Entity.Recursion)
	}
	switch {
	case spec.MaxCount < 0 || spec.MaxCount > maxHistoryPage:
		return nil, refuse(&types.InvalidArgument{InvalidProperty: "maxCount"})
	case f.entity != nil && v.registry.Get(*f.entity) == nil:
		return nil, refuse(&types.ManagedObjectNotFound{Obj: *f.entity})
	}
	events := slices.DeleteFunc(matching(v, v.history.events, f), func(e logged[types.BaseEvent]) bool {
		return len(spec.Category) > 0 && !slices.Contains(spec.Category, cmp.Or(e.category, "info"))
	})
	for i, e := range events {
		if e.category != "" && spec.DisableFullMessage != nil && *spec.DisableFullMessage {
			events[i].item = withoutMessage(e.item)
		}
	}
	return events, nil
}

func (o *overrides) CurrentTime(*types.CurrentTime) soap.HasFault {
	return &methods.CurrentTimeBody{Res: &types.CurrentTimeResponse{Returnval: time.Now().Add(o.v.history.clock)}}
}

// QueryEvents keeps the oldest, since the API does not say which a full page holds.
func (o *overrides) QueryEvents(request *types.QueryEvents) soap.HasFault {
	events, fault := o.v.eventsFor(request.Filter)
	if fault != nil {
		return fault
	}
	page := events[:min(len(events), cmp.Or(int(request.Filter.MaxCount), maxHistoryPage))]
	return &methods.QueryEventsBody{Res: &types.QueryEventsResponse{Returnval: visible(o.v, page)}}
}

func (o *overrides) CreateCollectorForEvents(ctx *simulator.Context, request *types.CreateCollectorForEvents) soap.HasFault {
	events, fault := o.v.eventsFor(request.Filter)
	if fault != nil {
		return fault
	}
	s := &scroll{events: events, latest: max(len(events)-cmp.Or(int(request.Filter.MaxCount), latestPageSize), 0)}
	collector := &mo.EventHistoryCollector{LatestPage: visible(o.v, backward(events[s.latest:]))}
	collector.Self = ref{Type: "EventHistoryCollector", Value: "session[" + rand.Text() + "]"}
	return o.v.keepScroll(ctx, collector, s, &methods.CreateCollectorForEventsBody{Res: &types.CreateCollectorForEventsResponse{Returnval: collector.Self}})
}

func (o *overrides) CreateCollectorForTasks(ctx *simulator.Context, request *types.CreateCollectorForTasks) soap.HasFault {
	f := historyFilter{}
	for _, state := range request.Filter.State {
		f.kinds = append(f.kinds, string(state))
	}
	if by := request.Filter.Time; by != nil {
		f.begin, f.end = by.BeginTime, by.EndTime
	}
	if by := request.Filter.Entity; by != nil {
		f.entity, f.recursion = &by.Entity, string(by.Recursion)
	}
	s := &scroll{tasks: matching(o.v, o.v.history.tasks, f)}
	s.latest = max(len(s.tasks)-latestPageSize, 0)
	collector := &mo.TaskHistoryCollector{LatestPage: visible(o.v, backward(s.tasks[s.latest:]))}
	collector.Self = ref{Type: "TaskHistoryCollector", Value: "session[" + rand.Text() + "]"}
	return o.v.keepScroll(ctx, collector, s, &methods.CreateCollectorForTasksBody{Res: &types.CreateCollectorForTasksResponse{Returnval: collector.Self}})
}

func (v *VCenter) keepScroll(ctx *simulator.Context, collector mo.Reference, s *scroll, answer soap.HasFault) soap.HasFault {
	return v.withLogin(ctx, func(*login) soap.HasFault {
		if len(v.history.scrolls) >= maxCollectors {
			return refuse(&types.InvalidState{})
		}
		if v.history.scrolls == nil {
			v.history.scrolls = map[ref]*scroll{}
		}
		v.history.scrolls[collector.Reference()] = s
		v.registry.Put(collector)
		return answer
	})
}

func (v *VCenter) withScroll(collector ref, count int32, use func(*scroll) soap.HasFault) soap.HasFault {
	v.bookkeeping.Lock()
	defer v.bookkeeping.Unlock()
	switch s := v.history.scrolls[collector]; {
	case s == nil:
		return refuse(&types.ManagedObjectNotFound{Obj: collector})
	case count < 1 || count > maxHistoryPage:
		return refuse(&types.InvalidArgument{InvalidProperty: "maxCount"})
	default:
		return use(s)
	}
}

func backward[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func previous[T any](s *scroll, items []T, count int32) []T {
	end := s.position
	s.position = max(end-int(count), 0)
	return backward(items[s.position:end])
}

func next[T any](s *scroll, items []T, count int32) []T {
	start := s.position
	s.position = min(start+int(count), len(items))
	return items[start:s.position]
}

func (o *overrides) RewindCollector(request *types.RewindCollector) soap.HasFault {
	return o.v.withScroll(request.This, 1, func(s *scroll) soap.HasFault {
		s.position = 0
		return &methods.RewindCollectorBody{Res: &types.RewindCollectorResponse{}}
	})
}

func (o *overrides) ReadNextEvents(request *types.ReadNextEvents) soap.HasFault {
	return o.v.withScroll(request.This, request.MaxCount, func(s *scroll) soap.HasFault {
		return &methods.ReadNextEventsBody{Res: &types.ReadNextEventsResponse{Returnval: visible(o.v, next(s, s.events, request.MaxCount))}}
	})
}

func (o *overrides) ReadNextTasks(request *types.ReadNextTasks) soap.HasFault {
	return o.v.withScroll(request.This, request.MaxCount, func(s *scroll) soap.HasFault {
		return &methods.ReadNextTasksBody{Res: &types.ReadNextTasksResponse{Returnval: visible(o.v, next(s, s.tasks, request.MaxCount))}}
	})
}

func (o *overrides) ResetCollector(request *types.ResetCollector) soap.HasFault {
	return o.v.withScroll(request.This, 1, func(s *scroll) soap.HasFault {
		s.position = s.latest
		return &methods.ResetCollectorBody{Res: &types.ResetCollectorResponse{}}
	})
}

func (o *overrides) ReadPreviousEvents(request *types.ReadPreviousEvents) soap.HasFault {
	return o.v.withScroll(request.This, request.MaxCount, func(s *scroll) soap.HasFault {
		return &methods.ReadPreviousEventsBody{Res: &types.ReadPreviousEventsResponse{Returnval: visible(o.v, previous(s, s.events, request.MaxCount))}}
	})
}

func (o *overrides) ReadPreviousTasks(request *types.ReadPreviousTasks) soap.HasFault {
	return o.v.withScroll(request.This, request.MaxCount, func(s *scroll) soap.HasFault {
		return &methods.ReadPreviousTasksBody{Res: &types.ReadPreviousTasksResponse{Returnval: visible(o.v, previous(s, s.tasks, request.MaxCount))}}
	})
}

func (o *overrides) DestroyCollector(ctx *simulator.Context, request *types.DestroyCollector) soap.HasFault {
	return o.v.withScroll(request.This, 1, func(*scroll) soap.HasFault {
		delete(o.v.history.scrolls, request.This)
		o.v.registry.Remove(ctx, request.This)
		return &methods.DestroyCollectorBody{Res: &types.DestroyCollectorResponse{}}
	})
}
