package history

import (
	"context"
	"errors"
	"time"

	"github.com/vmware/govmomi/property"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// pageSize is the most that vCenter gives at a time.
	pageSize = 1000
	// destroyTimeout is granted even when the read's own time is up.
	destroyTimeout = 3 * time.Second
)

var errNoHistory = errors.New("it keeps no history")

// readEvents costs one request unless the answer fills a page. The API does not say which events such a page
// holds, so they are then read again through a collector, the newest first.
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

	created, err := methods.CreateCollectorForEvents(ctx, r.Client, &types.CreateCollectorForEvents{This: *manager, Filter: filter})
	if err != nil {
		return err
	}
	cutAt, err := scroll[types.BaseEvent]{
		client: r.Client, collector: created.Returnval, take: take,
		latest: func() ([]types.BaseEvent, error) {
			var collector mo.EventHistoryCollector
			err := property.DefaultCollector(r.Client).RetrieveOne(ctx, created.Returnval, []string{"latestPage"}, &collector)
			return collector.LatestPage, err
		},
		previous: func() ([]types.BaseEvent, error) {
			page, err := methods.ReadPreviousEvents(ctx, r.Client, &types.ReadPreviousEvents{This: created.Returnval, MaxCount: pageSize})
			return ptr.Deref(page, types.ReadPreviousEventsResponse{}).Returnval, err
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
	seen := map[string]bool{}
	cutAt, err := scroll[types.TaskInfo]{
		client: r.Client, collector: created.Returnval,
		take: func(task types.TaskInfo) time.Time {
			if event, ok := r.scope.failedTask(task); ok && !seen[task.Key] {
				kept, seen[task.Key] = append(kept, event), true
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
	}.read(ctx, MaxRead)
	r.record(kept, cutAt)
	return err
}

// scroll is a history collector, of events or of tasks.
type scroll[T any] struct {
	client           *vim25.Client
	collector        types.ManagedObjectReference
	latest, previous func() ([]T, error)
	// take is given each item, and returns its time.
	take func(T) time.Time
}

// read goes from the newest page to the oldest, and destroys the collector. If it stops at the limit, it returns how far it got.
func (s scroll[T]) read(ctx context.Context, limit int) (cutAt time.Time, err error) {
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), destroyTimeout)
		defer cancel()
		// If this fails, the collector ends with the login.
		_, _ = methods.DestroyCollector(ctx, s.client, &types.DestroyCollector{This: s.collector})
	}()
	var oldest time.Time
	page, err := s.latest()
	// Only an empty page is the end: vCenter leaves out of each what the account may not see.
	for read := 0; err == nil && len(page) > 0; page, err = s.previous() {
		for _, item := range page {
			if at := s.take(item); oldest.IsZero() || at.Before(oldest) {
				oldest = at
			}
		}
		if read+len(page) >= limit {
			return oldest, nil
		}
		if read == 0 {
			if _, err := methods.ResetCollector(ctx, s.client, &types.ResetCollector{This: s.collector}); err != nil {
				return time.Time{}, err
			}
		}
		read += len(page)
	}
	return time.Time{}, err
}
