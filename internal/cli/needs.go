package cli

import (
	"context"
	"time"

	"k8s.io/client-go/rest"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Needs says what a command reads beyond what the checks need. A saved snapshot gives what it holds.
type Needs struct {
	Pods bool
	// Events is how far back vCenter's events are read.
	Events time.Duration
	// ClusterOnly contacts no vCenter.
	ClusterOnly bool
}

// readCluster adds to the cluster's side of a live cluster.
func (n Needs) readCluster(ctx context.Context, config *rest.Config, in *collect.Input) {}

// round says how much of each vCenter to read.
func (n Needs) round(timeout time.Duration) collect.Round {
	return collect.Round{Full: true, Timeout: timeout}
}

// readVCenters adds to the snapshot while the collector is still logged in.
func (n Needs) readVCenters(ctx context.Context, collector *collect.Collector, s *snapshot.Snapshot) {
}
