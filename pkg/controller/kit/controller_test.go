package kit

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/pkg/process"
)

func builder() Builder {
	return Builder{Recorder: events.NewInMemoryRecorder("test", clock.RealClock{}), Watchdog: process.NewWatchdog(clock.RealClock{})}
}

// delays notes how long each key is put off for.
type delays struct {
	workqueue.TypedDelayingInterface[any]
	waits []time.Duration
}

func (d *delays) AddAfter(_ any, wait time.Duration) { d.waits = append(d.waits, wait) }

func TestRetriesGrowToALimitAndASuccessResetsThem(t *testing.T) {
	c := builder().New(t.Name(), func(context.Context, string) error { return nil }, ControllerOptions{})
	defer c.queue.ShutDown()
	queue := &delays{}
	c.queue = queue
	refused := errors.New("refused")
	for _, err := range append(slices.Repeat([]error{refused}, 10), nil, refused) {
		c.retry(t.Context(), "a", err)
	}
	var want []time.Duration
	for _, ms := range []time.Duration{100, 200, 400, 800, 1600, 3200, 6400, 12800, 15000, 15000, 100} {
		want = append(want, ms*time.Millisecond)
	}
	if !slices.Equal(queue.waits, want) {
		t.Errorf("the waits are %v, want %v", queue.waits, want)
	}
}

func TestAControllerWaitsForItsCacheRetriesAndKeepsTimeByItsClock(t *testing.T) {
	group := NewGroup(t.Context())
	defer group.Close()
	s := &server{err: errors.New("refused")}
	secrets := NewCache(s, CacheOptions[*corev1.Secret]{})
	fake, b := clocktesting.NewFakeClock(time.Now()), builder()
	b.Clock = fake
	results := make(chan error)
	c := b.New(t.Name(), func(ctx context.Context, key string) error {
		if _, hasDeadline := ctx.Deadline(); key != "a" || !hasDeadline || !secrets.Listed() {
			t.Errorf("a sync of %q, with a deadline %t, and the cache listed %t", key, hasDeadline, secrets.Listed())
		}
		select {
		case err := <-results:
			return err
		case <-ctx.Done():
			return nil
		}
	}, ControllerOptions{Needs: []Need{secrets}, Owns: []Need{secrets}})
	synced := func(result error) {
		t.Helper()
		select {
		case results <- result:
		case <-time.After(time.Minute):
			t.Fatal("there was no sync")
		}
	}
	c.Add("a")
	QueueChanges(c, secrets)
	secrets.OnState(func() { s.fail(nil) })
	group.Start(func(ctx context.Context) { c.Run(ctx, 1) })

	synced(errors.New("once"))
	synced(nil)
	c.AddAfter("a", time.Hour)
	fake.Step(time.Hour)
	synced(nil)
}
