package vcenter

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// follower keeps a watch on the objects in the cache. The watch never writes to the cache: it only says what is stale.
type follower struct {
	// view holds the members, and collector follows them. Both are vCenter's, and outlive a broken watch.
	view, collector ref
	members         sets.Set[ref]
	watch           *watch

	problem  *snapshot.Problem
	failures int
	retryAt  time.Time
}

// watch is one run of WaitForUpdatesEx calls.
type watch struct {
	cancel context.CancelFunc
	done   chan struct{}
	// err is set before done is closed.
	err error
	// proven is set once vCenter has answered a wait that came after the initial state.
	proven atomic.Bool
}

// interrupted reports, once, that the watch has broken.
func (f *follower) interrupted(r *Reader) bool {
	if f.watch == nil {
		return false
	}
	if f.watch.proven.Load() {
		f.failures = 0
	}
	select {
	case <-f.watch.done:
		f.fail(r, f.watch.err)
		return true
	default:
		return false
	}
}

// due reports whether this read is to start a watch.
func (f *follower) due(r *Reader) bool {
	return r.options.Changed != nil && f.watch == nil && !r.options.Clock.Now().Before(f.retryAt)
}

// fail lets the first failure be retried at once.
func (f *follower) fail(r *Reader, err error) {
	f.stop()
	r.session.dropConnections()
	f.problem = r.endpoint.problem(err)
	f.retryAt = r.options.Clock.Now().Add(backoff.Policy{First: 2 * time.Second, Max: 15 * time.Minute}.After(f.failures))
	f.failures++
}

func (f *follower) stop() {
	if f.watch != nil {
		f.watch.cancel()
		<-f.watch.done
		f.watch = nil
	}
}

// follow makes the watch cover exactly the given objects, starting it if need be.
func (f *follower) follow(ctx context.Context, r *Reader, objects sets.Set[ref]) {
	var err error
	switch {
	case f.watch != nil:
		err = f.modify(ctx, r, objects)
	case f.due(r):
		err = f.start(ctx, r, objects)
	}
	if err != nil {
		f.fail(r, err)
	}
	// After repeated failures, a new watch counts as working only once it has shown that it does.
	if f.watch != nil && f.failures <= 1 {
		f.problem = nil
	}
}

func (f *follower) start(ctx context.Context, r *Reader, objects sets.Set[ref]) error {
	client := r.session.client
	// Whatever an earlier watch left goes with the login if it cannot be destroyed now.
	if f.collector.Value != "" {
		_, _ = methods.DestroyPropertyCollector(ctx, client, &types.DestroyPropertyCollector{This: f.collector})
	}
	if f.view.Value != "" {
		_, _ = methods.DestroyView(ctx, client, &types.DestroyView{This: f.view})
	}
	f.view, f.collector = ref{}, ref{}

	view, err := methods.CreateListView(ctx, client, &types.CreateListView{This: *client.ServiceContent.ViewManager, Obj: sortedRefs(objects)})
	if err != nil {
		return err
	}
	f.view, f.members = view.Returnval, objects
	collector, err := methods.CreatePropertyCollector(ctx, client, &types.CreatePropertyCollector{This: client.ServiceContent.PropertyCollector})
	if err != nil {
		return err
	}
	f.collector = collector.Returnval
	if _, err := methods.CreateFilter(ctx, client, &types.CreateFilter{
		This: f.collector, Spec: types.PropertyFilterSpec{ObjectSet: throughView(f.view), PropSet: watchedProperties()}}); err != nil {
		return err
	}

	watchCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	w, s := &watch{cancel: cancel, done: make(chan struct{})}, r.session
	f.watch, f.retryAt = w, time.Time{}
	go func(recovering bool) {
		w.err = w.run(watchCtx, r, s, collector.Returnval, recovering)
		stopped := watchCtx.Err() != nil
		close(w.done)
		if !stopped {
			r.options.Changed()
		}
	}(f.failures > 1)
	return nil
}

func (f *follower) modify(ctx context.Context, r *Reader, objects sets.Set[ref]) error {
	if objects.Equal(f.members) {
		return nil
	}
	response, err := methods.ModifyListView(ctx, r.session.client, &types.ModifyListView{
		This: f.view, Add: sortedRefs(objects.Difference(f.members)), Remove: sortedRefs(f.members.Difference(objects))})
	if err != nil {
		return err
	}
	f.members = objects
	// These were deleted after they were read.
	for _, gone := range response.Returnval {
		r.objects.invalidate(gone)
		r.options.Changed()
	}
	return nil
}

func (w *watch) run(ctx context.Context, r *Reader, s *session, collector ref, recovering bool) error {
	wait := r.options.WatchWait
	request := &types.WaitForUpdatesEx{This: collector, Options: &types.WaitOptions{MaxWaitSeconds: ptr.To(int32(wait / time.Second))}}
	for initial := true; ; {
		// vCenter answers by the end of the wait, so a longer silence is a dropped connection.
		callCtx, cancel := context.WithTimeout(ctx, wait+min(wait, connectTimeout))
		response, err := methods.WaitForUpdatesEx(callCtx, s.client, request)
		cancel()
		if err != nil {
			return err
		}
		changed := !initial && !w.proven.Swap(true) && recovering
		set := ptr.Deref(response.Returnval, types.UpdateSet{Version: request.Version})
		// A truncated set is continued by asking again with its version, like any other.
		request.Version, initial = set.Version, initial && ptr.Deref(set.Truncated, false)
		for _, filter := range set.FilterSet {
			for _, update := range filter.ObjectSet {
				if isNews(r, s, update) {
					r.objects.invalidate(update.Obj)
					changed = true
				}
			}
		}
		if changed {
			r.options.Changed()
		}
	}
}

// isNews tells a change from the first report of an object, which is news only if the object changed since it was read.
func isNews(r *Reader, s *session, update types.ObjectUpdate) bool {
	if update.Kind != types.ObjectUpdateKindEnter {
		return true
	}
	content := types.ObjectContent{Obj: update.Obj, MissingSet: update.MissingSet}
	for _, change := range update.ChangeSet {
		content.PropSet = append(content.PropSet, types.DynamicProperty{Name: change.Name, Val: change.Val})
	}
	return !r.objects.holds(update.Obj, s.decode(content))
}
