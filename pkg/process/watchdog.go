package process

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"k8s.io/utils/clock"
)

// stuckAfter is how long a sync may outlive its deadline before the process counts as dead.
const stuckAfter = 2 * time.Minute

// Watchdog is the /healthz check that catches a sync which ignores its deadline.
// It says nothing about remote systems, so a standby or an outage never restarts the pod.
type Watchdog struct {
	clock   clock.PassiveClock
	mu      sync.Mutex
	running map[*runningSync]struct{}
}

type runningSync struct {
	controller string
	deadline   time.Time
}

// NewWatchdog returns a watchdog that guards nothing yet.
func NewWatchdog(clock clock.PassiveClock) *Watchdog {
	return &Watchdog{clock: clock, running: map[*runningSync]struct{}{}}
}

// Run gives do a deadline, and watches that it returns.
func (w *Watchdog) Run(ctx context.Context, controller string, timeout time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	run := &runningSync{controller: controller, deadline: w.clock.Now().Add(timeout)}
	w.mu.Lock()
	w.running[run] = struct{}{}
	w.mu.Unlock()
	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.running, run)
	}()
	return do(ctx)
}

// Name implements healthz.HealthChecker.
func (w *Watchdog) Name() string { return "syncs" }

// Check implements healthz.HealthChecker.
func (w *Watchdog) Check(*http.Request) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for run := range w.running {
		if late := w.clock.Since(run.deadline); late > stuckAfter {
			return fmt.Errorf("a sync of %s is %s past its deadline", run.controller, late.Round(time.Second))
		}
	}
	return nil
}
