package history

import (
	"context"
	"reflect"
	"sync"
	"time"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// restInterval is how long a follower waits between two requests while nothing changes.
	restInterval = 30 * time.Second
	// After a change it asks within eventLag, which lets vCenter record the event, but leaves busyInterval between requests.
	eventLag     = time.Second
	busyInterval = 3 * time.Second
	// refusedInterval is for an account that may not read events.
	refusedInterval = 5 * time.Minute
	// overlap is how far each request goes back before the last. A host's events reach vCenter late, and bear the host's time.
	overlap = 5 * time.Minute
	// maxDrift is how much two measurements of a clock that was not set may differ.
	maxDrift    = time.Minute
	readTimeout = 2 * time.Minute
)

// Follower keeps up with a vCenter's events, in a goroutine of its own so that a slow event database delays no finding.
type Follower struct {
	login   Login
	window  time.Duration
	changed func()
	stirred chan struct{}
	cancel  func()
	done    chan struct{}

	mu     sync.Mutex
	query  Query
	latest *snapshot.Section[snapshot.History]
}

// Follow reads the events of the window that ends now, and then those that come. It calls changed when Latest has something new.
// It keeps cluster and vcenter, which must not be changed. The caller must stop it.
func Follow(ctx context.Context, login Login, window time.Duration, cluster *snapshot.Cluster, vcenter *snapshot.VCenter, changed func()) *Follower {
	f := &Follower{login: login, window: window, changed: changed, stirred: make(chan struct{}, 1), done: make(chan struct{}),
		query: Query{Cluster: cluster, VCenter: vcenter}}
	ctx, f.cancel = context.WithCancel(context.WithoutCancel(ctx))
	go f.run(ctx)
	return f
}

// Latest returns the events so far, or nil before the first answer. If the vCenter has changed, its events are asked for soon.
func (f *Follower) Latest(cluster *snapshot.Cluster, vcenter *snapshot.VCenter) *snapshot.Section[snapshot.History] {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !reflect.DeepEqual(vcenter, f.query.VCenter) {
		select {
		case f.stirred <- struct{}{}:
		default:
		}
	}
	f.query = Query{Cluster: cluster, VCenter: vcenter}
	return f.latest
}

// Stop returns when the follower has made its last request.
func (f *Follower) Stop() {
	f.cancel()
	<-f.done
}

func (f *Follower) run(ctx context.Context) {
	defer close(f.done)
	var (
		known snapshot.History
		// asked is when the last read that worked began, and offset how far off vCenter's clock was then.
		asked  time.Time
		offset int64
	)
	for {
		f.mu.Lock()
		query, began := f.query, time.Now()
		f.mu.Unlock()
		// Until a step of vCenter's clock was measured, its events were asked for by the wrong time.
		stepped := (time.Duration(query.VCenter.ClockOffset-offset) * time.Second).Abs() > maxDrift
		if query.Since, query.Depth = asked.Add(-overlap), Recent; stepped || began.Sub(asked) > readTimeout+overlap {
			query.Since, query.Depth = began.Add(-f.window), Paged
		}
		readCtx, cancel := context.WithTimeout(ctx, readTimeout)
		result := Read(readCtx, f.login, query)
		if cancel(); ctx.Err() != nil {
			return
		}
		if result.Problem == nil {
			if query.Depth == Recent {
				result.Value = merge(known, result.Value, began.Add(-f.window))
			}
			known, asked, offset = result.Value, began, query.VCenter.ClockOffset
		}
		f.publish(result)
		if !f.wait(ctx, result.Problem) {
			return
		}
	}
}

func (f *Follower) publish(result *snapshot.Section[snapshot.History]) {
	f.mu.Lock()
	before := f.latest
	f.latest = result
	f.mu.Unlock()
	if before == nil || !reflect.DeepEqual(before.Problem, result.Problem) || !reflect.DeepEqual(before.Value.Events, result.Value.Events) {
		f.changed()
	}
}

// wait returns false if the follower is to stop.
func (f *Follower) wait(ctx context.Context, problem *snapshot.Problem) bool {
	began, rest, stirred := time.Now(), restInterval, f.stirred
	if problem != nil {
		stirred = nil
		if problem.Reason == snapshot.ReasonNoPermission {
			rest = refusedInterval
		}
	}
	timer := time.NewTimer(rest)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return false
		case <-timer.C:
			return true
		case <-stirred:
			stirred = nil
			timer.Reset(max(eventLag, busyInterval-time.Since(began)))
		}
	}
}
