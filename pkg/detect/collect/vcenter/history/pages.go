package history

import (
	"context"
	"errors"
	"time"

	"github.com/vmware/govmomi/property"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// pageSize is the most that vCenter gives at a time.
const pageSize = 1000

var errNoHistory = errors.New("it keeps no history")

// readEvents costs one request unless the answer fills a page. The API does not say which events such a page
// holds, so they are then read again through a collector, the newest first.
//
// vCenter takes what the account may not see out of a page after it has filled it. So for a question about all
// tenants a short answer proves nothing, and a read that is to be complete always uses a collector.
func (r *reading) readEvents(ctx context.Context, q question) error {
	manager := r.Client.ServiceContent.EventManager
	if manager == nil {
		return errNoHistory
	}
	filter := types.EventFilterSpec{Entity: q.entity, EventTypeId: q.types, MaxCount: pageSize, DisableFullMessage: ptr.To(true),
		Time: &types.EventFilterSpecByTime{BeginTime: ptr.To(r.scope.theirTime(r.Since))}}
	var kept []snapshot.Event
	take := func(event types.BaseEvent) time.Time {
		kept = append(kept, r.scope.translate(event)...)
		return event.GetEvent().CreatedTime
	}
	mayHide := q.entity == nil && (r.Depth == Paged || r.Depth == Whole)
	if !mayHide {
		first, err := methods.QueryEvents(ctx, r.Client, &types.QueryEvents{This: *manager, Filter: filter})
		if err != nil {
			return err
		}
		if len(first.Returnval) < pageSize {
			for _, event := range first.Returnval {
				take(event)
			}
			r.record(kept, time.Time{})
			return nil
		}
	}

	created, err := methods.CreateCollectorForEvents(ctx, r.Client, &types.CreateCollectorForEvents{This: *manager, Filter: filter})
	if err != nil {
		return err
	}
	cutAt, err := scroll[types.BaseEvent, int32]{
		client: r.Client, collector: created.Returnval, take: take,
		key: func(event types.BaseEvent) int32 { return event.GetEvent().Key },
		latest: func() ([]types.BaseEvent, error) {
			var collector mo.EventHistoryCollector
			err := property.DefaultCollector(r.Client).RetrieveOne(ctx, created.Returnval, []string{"latestPage"}, &collector)
			return collector.LatestPage, err
		},
		previous: func() ([]types.BaseEvent, error) {
			page, err := methods.ReadPreviousEvents(ctx, r.Client, &types.ReadPreviousEvents{This: created.Returnval, MaxCount: pageSize})
			return ptr.Deref(page, types.ReadPreviousEventsResponse{}).Returnval, err
		},
		next: func() ([]types.BaseEvent, error) {
			page, err := methods.ReadNextEvents(ctx, r.Client, &types.ReadNextEvents{This: created.Returnval, MaxCount: pageSize})
			return ptr.Deref(page, types.ReadNextEventsResponse{}).Returnval, err
		},
	}.read(ctx, r.limit())
	r.record(kept, cutAt)
	return err
}

func (r *reading) limit() int {
	if r.Depth == Brief {
		return pageSize
	}
	return MaxRead
}

func (r *reading) readTasks(ctx context.Context) error {
	manager := r.Client.ServiceContent.TaskManager
	if manager == nil {
		return errNoHistory
	}
	created, err := methods.CreateCollectorForTasks(ctx, r.Client, &types.CreateCollectorForTasks{This: *manager, Filter: types.TaskFilterSpec{
		State: []types.TaskInfoState{types.TaskInfoStateError},
		Time:  &types.TaskFilterSpecByTime{TimeType: types.TaskFilterSpecTimeOptionCompletedTime, BeginTime: ptr.To(r.scope.theirTime(r.Since))}}})
	if err != nil {
		return err
	}
	var kept []snapshot.Event
	cutAt, err := scroll[types.TaskInfo, string]{
		client: r.Client, collector: created.Returnval,
		key: func(task types.TaskInfo) string { return task.Key },
		take: func(task types.TaskInfo) time.Time {
			if event, ok := r.scope.failedTask(task); ok {
				kept = append(kept, event)
			}
			return ptr.Deref(task.CompleteTime, task.QueueTime)
		},
		latest: func() ([]types.TaskInfo, error) {
			var collector mo.TaskHistoryCollector
			err := property.DefaultCollector(r.Client).RetrieveOne(ctx, created.Returnval, []string{"latestPage"}, &collector)
			return collector.LatestPage, err
		},
		previous: func() ([]types.TaskInfo, error) {
			page, err := methods.ReadPreviousTasks(ctx, r.Client, &types.ReadPreviousTasks{This: created.Returnval, MaxCount: pageSize})
			return ptr.Deref(page, types.ReadPreviousTasksResponse{}).Returnval, err
		},
		next: func() ([]types.TaskInfo, error) {
			page, err := methods.ReadNextTasks(ctx, r.Client, &types.ReadNextTasks{This: created.Returnval, MaxCount: pageSize})
			return ptr.Deref(page, types.ReadNextTasksResponse{}).Returnval, err
		},
	}.read(ctx, MaxRead)
	r.record(kept, cutAt)
	return err
}
