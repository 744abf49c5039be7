package process

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"
)

func TestWatchdogFailsOnlyWhileASyncIsStuck(t *testing.T) {
	now := clocktesting.NewFakeClock(time.Now())
	watchdog := NewWatchdog(now)
	err := watchdog.Run(t.Context(), "Stuck", time.Minute, func(ctx context.Context) error {
		now.Step(time.Minute + stuckAfter)
		if err := watchdog.Check(nil); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		now.Step(time.Second)
		// Another controller's progress must not hide it.
		return errors.Join(watchdog.Run(ctx, "Quick", time.Minute, func(context.Context) error { return nil }), watchdog.Check(nil))
	})
	if err == nil || !strings.Contains(err.Error(), "a sync of Stuck is 2m1s past its deadline") {
		t.Errorf("past the limit: %v", err)
	}
	now.Step(time.Hour)
	if err := watchdog.Check(nil); err != nil {
		t.Errorf("when idle: %v", err)
	}
}

func TestWatchdogGivesASyncItsDeadline(t *testing.T) {
	err := NewWatchdog(clock.RealClock{}).Run(t.Context(), "Slow", time.Millisecond, func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("it ended with %v", err)
	}
}
