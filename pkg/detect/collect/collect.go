// Package collect reads a cluster, or an install-config, and its vCenters into a snapshot.
//
// It is the stable face of internal/detect/collect, for programs outside this module.
package collect

import (
	"context"
	"time"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Options set up a Collector.
type Options struct {
	Clock clock.PassiveClock
	// Changed, if set, has the vCenters watched. It is called, from another goroutine, when Collect would give something new.
	Changed func()
	// WatchWait is how long one request for a vCenter's updates stays open.
	WatchWait time.Duration
}

// Round says how much to read.
type Round struct {
	// Full reads everything afresh. Otherwise only what changed, or is newly needed, is read.
	Full bool
	// Rescan looks through every VM of each vCenter again.
	Rescan bool
	// Timeout is how long each vCenter may take.
	Timeout time.Duration
}

// Watch says whether a vCenter's changes are being followed. If not, Problem says why.
type Watch struct {
	Server  string
	Problem *snapshot.Problem
}

// Collector keeps one login to each vCenter. Its methods must not be called concurrently.
type Collector struct {
	inner *collect.Collector
}

// New returns a collector that logs in on first use. The caller must close it.
func New(options Options) *Collector {
	return &Collector{inner: collect.New(collect.Options{Clock: options.Clock, Changed: options.Changed, WatchWait: options.WatchWait})}
}

// Collect reads each vCenter on its own. It never fails: the snapshot records what could not be read.
func (c *Collector) Collect(ctx context.Context, in Input, round Round) *snapshot.Snapshot {
	return c.inner.Collect(ctx, in.unwrap(), collect.Round{Full: round.Full, Rescan: round.Rescan, Timeout: round.Timeout})
}

// Watches says, for each vCenter, whether its changes are being followed.
func (c *Collector) Watches() []Watch {
	var watches []Watch
	for _, watch := range c.inner.Watches() {
		watches = append(watches, Watch{Server: watch.Server, Problem: watch.Problem})
	}
	return watches
}

// RetryAt returns when Collect could mend a connection or a watch, or find something that went missing.
// It is the zero time if there is nothing to try.
func (c *Collector) RetryAt() time.Time { return c.inner.RetryAt() }

// Close logs out of every vCenter, even if ctx has ended. The collector can be used again.
func (c *Collector) Close(ctx context.Context) { c.inner.Close(ctx) }
