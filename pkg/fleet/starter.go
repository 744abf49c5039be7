// Package fleet is the process that runs on a hub and on each of its managed clusters.
package fleet

import (
	"context"
	"fmt"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/internal/kit"
	"clustersteward.io/operator/internal/fleet/agentstatus"
	"clustersteward.io/operator/internal/fleet/heartbeat"
	"clustersteward.io/operator/internal/fleet/link"
	"clustersteward.io/operator/internal/fleet/clusterstate"
	"clustersteward.io/operator/internal/fleet/mirror"
	"clustersteward.io/operator/internal/fleet/children"
	"clustersteward.io/operator/internal/fleet/localcluster"
)

// Name is that of the process, and so of its Lease.
const Name = "steward-fleet"

const workers = 8

// Run runs the module until ctx ends.
func Run(ctx context.Context, pc process.Context) error {
	local, err := localcluster.New(pc.KubeConfig, pc.ProtoKubeConfig)
	if err != nil {
		return fmt.Errorf("build clients: %w", err)
	}
	events, err := crclient.NewEventRecorder(ctx, local.Kube.CoreV1(), Name, v1alpha1.Install)
	if err != nil {
		return fmt.Errorf("build the event recorder: %w", err)
	}
	caches := kit.NewGroup(ctx)
	defer caches.Close()

	builder, now := kit.Builder{Recorder: pc.EventRecorder, Watchdog: pc.Watchdog}, clock.RealClock{}
	placements := placement.New(builder, local, caches, events, now)
	clusters := liveness.New(builder, local, events, now)
	copies := mirror.New(builder, local, now)
	heartbeats := heartbeat.New(builder, local, now)
	session := link.New(builder, local, now, heartbeats.Attach, copies.Attach)
	status := agentstatus.New(builder, local, now, heartbeats.AddStatus, session.AddStatus, copies.AddStatus)

	local.Start(caches)
	process.Run(ctx, workers, placements, clusters, copies, heartbeats, session, status)
	return nil
}
