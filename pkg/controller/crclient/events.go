package crclient

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
)

// NewEventRecorder returns a recorder that attaches events to custom resources, which library-go's cannot.
// install registers their types. It stops with ctx.
func NewEventRecorder(ctx context.Context, client corev1client.EventsGetter, component string, install func(*runtime.Scheme) error) (record.EventRecorder, error) {
	scheme := runtime.NewScheme()
	if err := install(scheme); err != nil {
		return nil, err
	}
	// The default budget, 25 and then one in five minutes for each object, would drop most of a long run's events.
	budget := record.CorrelatorOptions{BurstSize: 200, QPS: 1, MaxEvents: 200}
	broadcaster := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(budget))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: client.Events("")})
	return broadcaster.NewRecorder(scheme, corev1.EventSource{Component: component}), nil
}
