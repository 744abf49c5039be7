// Package fleet is the process that runs on a hub and on each of its managed clusters.
package fleet

import (
	"context"
	"fmt"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/internal/feed"
	"clustersteward.io/operator/pkg/fleet/internal/health"
	"clustersteward.io/operator/pkg/fleet/internal/heartbeat"
	"clustersteward.io/operator/pkg/fleet/internal/link"
	"clustersteward.io/operator/pkg/fleet/internal/liveness"
	"clustersteward.io/operator/pkg/fleet/internal/loop"
	"clustersteward.io/operator/pkg/fleet/internal/mirror"
	"clustersteward.io/operator/pkg/fleet/internal/placement"
	"clustersteward.io/operator/pkg/fleet/internal/site"
)

// Name is that of the process, and so of its Lease.
const Name = "steward-fleet"

const workers = 8

// Run runs the module until ctx ends.
func Run(ctx context.Context, pc process.Context) error {
	local, err := site.New(pc.KubeConfig, pc.ProtoKubeConfig)
	if err != nil {
		return fmt.Errorf("build clients: %w", err)
	}
	events, err := crclient.NewEventRecorder(ctx, local.Kube.CoreV1(), Name, v1alpha1.Install)
	if err != nil {
		return fmt.Errorf("build the event recorder: %w", err)
	}
	feeds := feed.NewGroup(ctx)
	defer feeds.Close()

	builder, now := loop.Builder{Recorder: pc.EventRecorder, Watchdog: pc.Watchdog}, clock.RealClock{}
	placements := placement.New(builder, local, feeds, events, now)
	clusters := liveness.New(builder, local, events, now)
	copies := mirror.New(builder, local, now)
	heartbeats := heartbeat.New(builder, local, now)
	session := link.New(builder, local, now, heartbeats.Attach, copies.Attach)
	status := health.New(builder, local, now, heartbeats.Health, session.Health, copies.Health)

	local.Start(feeds)
	process.Run(ctx, workers, placements, clusters, copies, heartbeats, session, status)
	return nil
}
