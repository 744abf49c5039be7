package collect

import (
	"context"
	"time"

	"clustersteward.io/operator/internal/detect/vcenter"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// member is one vCenter of a Collector.
type member struct {
	target target
	reader *vcenter.Reader
	clock  func() time.Time

	// These are as the last finished read left them.
	failure      *snapshot.Problem
	watchProblem *snapshot.Problem
	retryAt      time.Time

	// retry, while it is not nil, has the reader to itself.
	retry *retry
}

type retry struct {
	cancel func()
	done   chan struct{}
}

func newMember(t target, options vcenter.Options) *member {
	return &member{target: t, reader: vcenter.NewReader(t.endpoint, options), clock: options.Clock.Now, failure: t.problem, watchProblem: t.problem}
}

// read returns the vCenter's part of a snapshot. If later is set, a vCenter that was failing is tried in the
// background, and later is called when that is over.
func (m *member) read(ctx context.Context, query vcenter.Query, timeout time.Duration, later func()) snapshot.VCenter {
	failing := snapshot.VCenter{Server: m.target.endpoint.Server, Port: m.target.endpoint.Port, Problem: m.failure}
	switch {
	case m.target.problem != nil, later != nil && m.retry != nil && !m.retry.over():
		return failing
	case later != nil && m.retry == nil && m.failure != nil:
		if !m.clock().Before(m.retryAt) {
			m.startRetry(ctx, query, timeout, later)
		}
		return failing
	}
	m.endRetry()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	result := m.reader.Read(ctx, query)
	m.failure, m.watchProblem, m.retryAt = result.Problem, m.reader.WatchProblem(), m.reader.RetryAt()
	return result
}

// startRetry drops the result: the reader keeps what it learns, so the read that follows costs nothing.
func (m *member) startRetry(ctx context.Context, query vcenter.Query, timeout time.Duration, later func()) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	done := make(chan struct{})
	m.retry, m.retryAt = &retry{cancel: cancel, done: done}, time.Time{}
	go func() {
		m.reader.Read(ctx, query)
		close(done)
		later()
	}()
}

func (r *retry) over() bool {
	select {
	case <-r.done:
		return true
	default:
		return false
	}
}

func (m *member) endRetry() {
	if m.retry != nil {
		m.retry.cancel()
		<-m.retry.done
		m.retry = nil
	}
}

func (m *member) close(ctx context.Context) {
	m.endRetry()
	m.reader.Close(ctx)
}
