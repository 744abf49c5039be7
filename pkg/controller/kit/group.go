package kit

import (
	"context"
	"sync"
)

// Group owns the goroutines of caches that start and stop while the process runs.
type Group struct {
	ctx     context.Context
	cancel  context.CancelFunc
	mu      sync.Mutex
	running sync.WaitGroup
}

// NewGroup returns an empty group, which the caller closes.
func NewGroup(ctx context.Context) *Group {
	ctx, cancel := context.WithCancel(ctx)
	return &Group{ctx: ctx, cancel: cancel}
}

// Start calls a cache's Run, unless the group is closed, and returns a function that stops it.
func (g *Group) Start(run func(context.Context)) (stop func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	ctx, cancel := context.WithCancel(g.ctx)
	if ctx.Err() == nil {
		g.running.Go(func() { run(ctx) })
	}
	return cancel
}

// Close stops every cache and waits for them.
func (g *Group) Close() {
	g.mu.Lock()
	g.cancel()
	g.mu.Unlock()
	g.running.Wait()
}
