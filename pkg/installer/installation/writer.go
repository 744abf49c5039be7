package installation

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/installer/monitor"
	"clustersteward.io/operator/pkg/installer/status"
)

// progressInterval spaces out the writes of progress, so that many small components do not cost two each.
const progressInterval = 500 * time.Millisecond

// statusWriter stores what a status.Builder holds.
type statusWriter struct {
	client  kit.StatusClient[*v1alpha1.Installation]
	builder *status.Builder
	monitor *monitor.Monitor
	clock   clock.PassiveClock

	// mu keeps writes in order, without holding up the builder.
	mu     sync.Mutex
	stored *v1alpha1.Installation
	// written is the builder's status at the last write. The stored one also has probe times.
	written v1alpha1.InstallationStatus
}

// newStatus returns a builder that starts from the stored status, and its writer.
func (c *controller) newStatus(ctx context.Context, stored, defaulted *v1alpha1.Installation) (*status.Builder, *statusWriter) {
	builder := status.New(defaulted, c.Clock, func(eventType, reason, message string) {
		klog.FromContext(ctx).V(2).Info(reason, "message", message)
		c.Events.Event(defaulted, eventType, reason, message)
	})
	return builder, &statusWriter{
		client: c.Client.In(stored.Namespace), builder: builder, monitor: c.monitor, clock: c.Clock, stored: stored, written: builder.Status(),
	}
}

// write stores the status if it has changed.
func (w *statusWriter) write(ctx context.Context) (err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.builder.Health(w.monitor.Summary(w.stored))
	built := w.builder.Status()
	if equality.Semantic.DeepEqual(built, w.written) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	w.stored, err = kit.WriteStatus(ctx, w.client, w.stored, func(installation *v1alpha1.Installation) {
		built.DeepCopyInto(&installation.Status)
		for i := range installation.Status.Conditions {
			installation.Status.Conditions[i].LastProbeTime = metav1.NewTime(w.clock.Now())
		}
	})
	if kit.IgnoreNotFound(err) != nil {
		return fmt.Errorf("update Installation %s: %w", keyOf(w.stored), err)
	}
	w.written = built
	return nil
}

// writeProgress keeps writing until stop is called.
func (w *statusWriter) writeProgress(ctx context.Context) (stop func()) {
	var writing sync.WaitGroup
	done := make(chan struct{})
	writing.Go(func() {
		wait.Until(func() {
			if err := w.write(ctx); err != nil {
				klog.FromContext(ctx).V(2).Info("Could not record progress", "err", err)
			}
		}, progressInterval, done)
	})
	return func() {
		close(done)
		writing.Wait()
	}
}
