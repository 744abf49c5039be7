package process

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
)

// syncContext notes how long each key is put off for.
type syncContext struct {
	factory.SyncContext
	workqueue.TypedRateLimitingInterface[any]
	waits []time.Duration
}

func newSyncContext(t *testing.T) *syncContext {
	inner := factory.NewSyncContext(t.Name(), events.NewInMemoryRecorder("test", clock.RealClock{}))
	t.Cleanup(inner.Queue().ShutDown)
	return &syncContext{SyncContext: inner, TypedRateLimitingInterface: inner.Queue()}
}

func (s *syncContext) Queue() workqueue.RateLimitingInterface { return s } //nolint:staticcheck // factory's own signature.

func (s *syncContext) AddAfter(_ any, wait time.Duration) { s.waits = append(s.waits, wait) }

func TestOnlyAFailedSyncIsRetried(t *testing.T) {
	for want, result := range map[int]error{0: nil, 1: errors.New("refused")} {
		syncCtx := newSyncContext(t)
		err := Retrying(func(context.Context, factory.SyncContext) error { return result })(t.Context(), syncCtx)
		if !errors.Is(err, result) || !slices.Equal(syncCtx.waits, slices.Repeat([]time.Duration{maxRetryWait}, want)) {
			t.Errorf("a sync that gives %v gives %v, and waits %v", result, err, syncCtx.waits)
		}
	}
}
