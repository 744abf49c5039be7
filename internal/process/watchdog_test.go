package process

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"
)

func TestWatchdogFailsOnlyWhileASyncIsStuck(t *testing.T) {
	now := clocktesting.NewFakeClock(time.Now())
	watchdog := NewWatchdog(now)
	quick := watchdog.Guard("Quick", time.Minute, func(context.Context, factory.SyncContext) error { return nil })
	stuck := watchdog.Guard("Stuck", time.Minute, func(ctx context.Context, _ factory.SyncContext) error {
		now.Step(time.Minute + stuckAfter)
		if err := watchdog.Check(nil); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		now.Step(time.Second)
		// Another controller's progress must not hide it.
		return errors.Join(quick(ctx, nil), watchdog.Check(nil))
	})
	if err := stuck(t.Context(), newSyncContext(t)); err == nil || !strings.Contains(err.Error(), "a sync of Stuck is 2m1s past its deadline") {
		t.Errorf("past the limit: %v", err)
	}
	now.Step(time.Hour)
	if err := watchdog.Check(nil); err != nil {
		t.Errorf("when idle: %v", err)
	}
}

func TestGuardGivesASyncItsDeadline(t *testing.T) {
	sync := NewWatchdog(clock.RealClock{}).Guard("Slow", time.Millisecond, func(ctx context.Context, _ factory.SyncContext) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if err := sync(t.Context(), newSyncContext(t)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("it ended with %v", err)
	}
}
