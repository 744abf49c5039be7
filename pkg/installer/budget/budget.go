// Package budget bounds the installer's memory. Parsing a chart takes many times its size,
// so large charts take turns at it, and only wait for the cluster side by side.
package budget

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"golang.org/x/sync/semaphore"
)

const (
	// total is how many bytes of charts and manifests are worked on at once. A larger chart is worked on alone.
	total = 4 << 20
	// free is the size up to which work never waits.
	free = 64 << 10

	// Compression is about how much larger YAML is than its gzip.
	Compression = 10
)

// LimitHeap makes Go collect garbage sooner as the process nears 128 MiB, unless GOMEMLIMIT is set.
// It costs nothing while charts are small, and the process can still grow past it.
func LimitHeap() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(128 << 20)
	}
}

// Budget is shared by the whole process. A nil Budget has no bound.
type Budget struct{ bytes *semaphore.Weighted }

// New returns a budget of which nothing is taken.
func New() *Budget { return &Budget{semaphore.NewWeighted(total)} }

// Share is a part of the budget. It serves one piece of work, which must not take a second share while it holds this one.
type Share struct {
	budget *Budget
	size   int64
	held   bool
}

// Take waits until there is room to work on size bytes of text. Release the result.
func (b *Budget) Take(ctx context.Context, size int) (*Share, error) {
	share := &Share{budget: b, size: min(int64(size), total)}
	return share, share.acquire(ctx)
}

func (s *Share) acquire(ctx context.Context) error {
	if s.budget == nil || s.size <= free {
		return nil
	}
	if err := s.budget.bytes.Acquire(ctx, s.size); err != nil {
		return fmt.Errorf("wait for other large charts: %w", err)
	}
	s.held = true
	return nil
}

// Release gives the share back.
func (s *Share) Release() {
	if s.held {
		s.held = false
		s.budget.bytes.Release(s.size)
	}
}

// Lend gives the share back while wait runs, and then takes it again.
func (s *Share) Lend(ctx context.Context, wait func() error) error {
	s.Release()
	err := wait()
	if again := s.acquire(ctx); err == nil {
		return again
	}
	return err
}
