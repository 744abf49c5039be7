package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"sync"
	"syscall"

	"clustersteward.io/operator/test/framework/world"
)

// stage is a world.T outside of a test.
type stage struct {
	ctx context.Context

	mu       sync.Mutex
	failed   bool
	cleanups []func()
}

// perform runs play, cleans up however it ends, and returns the exit code.
func perform(play func(world.T)) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	s := &stage{ctx: ctx}
	// Fatalf ends the goroutine that calls it.
	within := func(do func()) {
		var running sync.WaitGroup
		running.Go(do)
		running.Wait()
	}
	within(func() { play(s) })
	for _, cleanup := range slices.Backward(s.cleanups) {
		within(cleanup)
	}
	if s.Failed() {
		return 1
	}
	return 0
}

func (s *stage) Helper()                  {}
func (s *stage) Context() context.Context { return s.ctx }

func (s *stage) Logf(format string, args ...any) {
	if s.ctx.Err() == nil {
		fmt.Fprintf(os.Stderr, format+"\n", args...)
	}
}

func (s *stage) Fatalf(format string, args ...any) {
	s.Logf(format, args...)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failed = true
	runtime.Goexit()
}

func (s *stage) Failed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failed
}

func (s *stage) Cleanup(cleanup func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
}

func (s *stage) TempDir() string {
	dir, err := os.MkdirTemp("", "steward-demo-")
	world.Must(s, err)
	s.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
