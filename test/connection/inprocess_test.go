package connection_test

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection"
	"clustersteward.io/operator/pkg/process"
)

// TestInProcess runs the module inside the test, where its clock can be moved and any one of its writes be cut off.
// The cases take turns, because each runs a module of its own on the one cluster.
func TestInProcess(t *testing.T) {
	if !testing.Verbose() {
		klog.SetLogger(klog.New(nil))
	}
	s := newCluster(t)
	s.installCRDs(t)
	t.Run("clock", func(t *testing.T) { clockCases(t, s) })
	t.Run("interruption", func(t *testing.T) { interruptionCases(t, s) })
}

// run runs the module as its service account until stop is called or the test ends. wrap may be nil.
func (s *cluster) run(t *testing.T, now clock.WithTicker, wrap func(http.RoundTripper) http.RoundTripper) (stop func()) {
	config := s.ConfigFor(t, namespace, account)
	config.Wrap(wrap)
	pc := process.Context{
		Watchdog: process.NewWatchdog(now),
		ControllerContext: &controllercmd.ControllerContext{
			KubeConfig: config, ProtoKubeConfig: rest.CopyConfig(config), OperatorNamespace: namespace, EventRecorder: events.NewInMemoryRecorder(account, now),
		},
	}
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		unused := v1alpha1.SecretReference{Namespace: granted, Name: "unused"}
		options := connection.Options{Component: account, ClientSecret: unused, CASecret: unused, CheckPeriod: 5 * time.Minute, Resync: 5 * time.Minute, Clock: now}
		if err := connection.Run(ctx, pc, options); err != nil {
			t.Errorf("run the module: %v", err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}
