package vcenter

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// Warn records an event of the category "warning", with vCenter's text for it, and returns its key. Those of Post are of "info".
func (v *VCenter) Warn(at time.Time, user, object string, event types.BaseEvent, message string) int32 {
	defer v.change()()
	event.GetEvent().FullFormattedMessage = message
	v.post(at, user, v.find(object), event)
	v.history.events[len(v.history.events)-1].category = "warning"
	return event.GetEvent().Key
}

// withoutMessage returns a copy of an event as vCenter gives it to a filter that sets disableFullMessage.
func withoutMessage(event types.BaseEvent) types.BaseEvent {
	bare := reflect.New(reflect.TypeOf(event).Elem())
	bare.Elem().Set(reflect.ValueOf(event).Elem())
	event = bare.Interface().(types.BaseEvent)
	event.GetEvent().FullFormattedMessage = ""
	return event
}

// RunTask records a task with the event of its start, and returns their chain's id. With no fault, it succeeded.
func (v *VCenter) RunTask(at time.Time, user, object, id string, fault types.BaseMethodFault, message string) int32 {
	defer v.change()()
	entity, begun := v.find(object), TaskBegun(id)
	v.post(at, user, entity, begun)
	task := begun.(*types.TaskEvent).Info
	task.Key, task.EventChainId = fmt.Sprint("task-", begun.GetEvent().Key), begun.GetEvent().ChainId
	task.State, task.Reason, task.CompleteTime = types.TaskInfoStateSuccess, &types.TaskReasonUser{UserName: user}, new(task.QueueTime)
	if fault != nil {
		task.State, task.Error = types.TaskInfoStateError, &types.LocalizedMethodFault{Fault: fault, LocalizedMessage: message}
	}
	v.history.tasks = append(v.history.tasks, logged[types.TaskInfo]{item: task, time: task.QueueTime, entity: entity.Reference(), kind: string(task.State)})
	return task.EventChainId
}

func (o *overrides) SetCollectorPageSize(request *types.SetCollectorPageSize) soap.HasFault {
	return o.v.withScroll(request.This, request.MaxCount, func(s *scroll) soap.HasFault {
		s.latest = max(len(s.tasks)+len(s.events)-int(request.MaxCount), 0)
		switch collector := o.v.registry.Get(request.This).(type) {
		case *mo.TaskHistoryCollector:
			collector.LatestPage = visible(o.v, backward(s.tasks[s.latest:]))
		case *mo.EventHistoryCollector:
			collector.LatestPage = visible(o.v, backward(s.events[s.latest:]))
		}
		return &methods.SetCollectorPageSizeBody{Res: &types.SetCollectorPageSizeResponse{}}
	})
}

// AddIssue gives an object a configuration issue.
func (v *VCenter) AddIssue(object string, event types.BaseEvent, message string) {
	event.GetEvent().FullFormattedMessage = message
	edit(v, object, func(e mo.Entity) { e.Entity().ConfigIssue = append(slices.Clip(e.Entity().ConfigIssue), event) })
}

// ClearIssues takes all of an object's configuration issues away.
func (v *VCenter) ClearIssues(object string) {
	edit(v, object, func(e mo.Entity) { e.Entity().ConfigIssue = nil })
}
