// Package vcenter reads one vCenter into a snapshot. It is the only package that talks to vCenter, and it only reads.
//
// Every read runs the same code. What makes one cheap is a cache: a full round empties it, and the watch
// drops from it just the objects that vCenter reports as changed.
package vcenter

import (
	"context"
	"time"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Query says what to read.
type Query struct {
	Cluster *snapshot.Cluster
	// Full reads everything afresh. Otherwise only what changed, or is newly needed, is read.
	Full bool
	// Rescan lists every VM again.
	Rescan bool
	// Lost holds the UUIDs of nodes whose VM is to be looked for again.
	Lost []string
	// Relist reads the names in the inventory again, as a full round does.
	Relist bool
}

// Options are the same for every vCenter.
type Options struct {
	Clock clock.PassiveClock
	// Changed, if set, turns the watch on. It is called, from another goroutine, when a read would give something new.
	Changed func()
	// WatchWait is how long one request for updates stays open.
	WatchWait time.Duration
}

// Reader holds one login to one vCenter. Its methods must not be called concurrently.
type Reader struct {
	endpoint Endpoint
	options  Options

	session   *session
	directory directory
	objects   objects
	round     *round
	tracking  trackingCache
	follower  follower

	failure  *snapshot.Problem
	failures int
	retryAt  time.Time
}

// NewReader returns a reader that logs in on first use.
func NewReader(endpoint Endpoint, options Options) *Reader {
	return &Reader{endpoint: endpoint, options: options}
}

// RetryAt returns when a read could mend something, or the zero time if nothing is broken.
func (r *Reader) RetryAt() time.Time {
	if r.failure != nil {
		return r.retryAt
	}
	return r.follower.retryAt
}

// WatchProblem returns why changes are not being followed, or nil if they are.
func (r *Reader) WatchProblem() *snapshot.Problem {
	if r.failure != nil {
		return r.failure
	}
	return r.follower.problem
}

// Read returns the vCenter's part of a snapshot. Whatever goes wrong is recorded in it.
func (r *Reader) Read(ctx context.Context, query Query) snapshot.VCenter {
	// A round tries an unreachable vCenter at once, but nothing hurries a refused login.
	waiting := r.failure != nil && r.options.Clock.Now().Before(r.retryAt) && (refused(r.failure) || !query.Full)
	if !waiting {
		vcenter, problem := r.attempt(ctx, query)
		// A login that vCenter ended, or a connection that went stale, deserves one more try.
		if problem != nil && ctx.Err() == nil && (problem.Reason == snapshot.ReasonLoginExpired || problem.Reason == snapshot.ReasonNetwork && r.session != nil) {
			vcenter, problem = r.attempt(ctx, query)
		}
		r.record(problem)
		if problem == nil {
			return vcenter
		}
	}
	return snapshot.VCenter{Server: r.endpoint.Server, Port: r.endpoint.Port, Problem: r.failure}
}

func (r *Reader) record(problem *snapshot.Problem) {
	if problem == nil || r.failure == nil || refused(problem) != refused(r.failure) {
		r.failures = 0
	}
	if r.failure = problem; problem == nil {
		return
	}
	policy := backoff.Policy{First: 2 * time.Second, Max: 2 * time.Minute}
	if refused(problem) {
		policy = backoff.Policy{First: time.Minute, Max: time.Hour}
	}
	r.failures++
	r.retryAt = r.options.Clock.Now().Add(policy.After(r.failures))
}

func (r *Reader) attempt(ctx context.Context, query Query) (snapshot.VCenter, *snapshot.Problem) {
	reused := r.session != nil
	if !reused {
		s, err := login(ctx, r.endpoint)
		if err != nil {
			return snapshot.VCenter{}, r.endpoint.problem(err)
		}
		r.session = s
	}
	if query.Full = query.Full || r.round == nil; query.Full {
		r.round = &round{}
	}
	if query.Relist {
		r.round.tree = nil
	}
	// Changes may have been missed while the watch was broken.
	r.objects.sweep(r.follower.interrupted(r) || r.follower.due(r) || query.Full)

	read := &read{Reader: r, query: query, provePassword: reused && query.Full, startsWatch: r.follower.due(r)}
	vcenter, err := read.run(ctx)
	if err == nil {
		return vcenter, nil
	}
	problem := r.endpoint.problem(err)
	r.follower.stop()
	r.session.dropConnections()
	r.round = nil
	if refused(problem) {
		// The REST service refused a password that was good when this login was made. A new login settles it.
		r.Close(ctx)
		return r.attempt(ctx, query)
	}
	if problem.Reason == snapshot.ReasonLoginExpired {
		r.Close(ctx)
	}
	return snapshot.VCenter{}, problem
}

// Close stops the watch and logs out, even if ctx has ended.
func (r *Reader) Close(ctx context.Context) {
	r.follower.stop()
	if r.session != nil {
		r.session.logout(ctx)
	}
	r.session, r.round, r.follower = nil, nil, follower{}
}
