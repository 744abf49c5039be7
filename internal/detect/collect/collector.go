// Package collect does all of the detector's I/O: it reads a cluster, or an install-config, and its vCenters into a snapshot.
package collect

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/detect/vcenter"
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
	options Options
	members []*member

	// These date from the last full round.
	time    time.Time
	volumes snapshot.Section[[]snapshot.Volume]

	missing missing
}

// New returns a collector that logs in on first use. The caller must close it.
func New(options Options) *Collector {
	return &Collector{options: options}
}

// Collect reads each vCenter on its own. It never fails: the snapshot records what could not be read.
func (c *Collector) Collect(ctx context.Context, in Input, round Round) *snapshot.Snapshot {
	volumesBack := c.volumes.Problem != nil && in.Cluster.Volumes.Problem == nil
	if round.Full = round.Full || c.time.IsZero() || volumesBack; round.Full {
		c.time, c.volumes = c.options.Clock.Now().UTC().Truncate(time.Second), in.Cluster.Volumes
	}
	c.enrol(ctx, in.targets)

	asked := in.Cluster
	asked.Volumes = c.volumes
	query := vcenter.Query{Cluster: &asked, Full: round.Full, Rescan: round.Rescan}
	c.missing.seek(&query, c.options.Clock.Now())
	s := &snapshot.Snapshot{FormatVersion: snapshot.FormatVersion, Time: c.time, Cluster: in.Cluster, VCenters: make([]snapshot.VCenter, len(c.members))}
	var reading sync.WaitGroup
	reading.Go(func() { s.Cluster.Install = withVCenterAddresses(ctx, in.Cluster) })
	for i, m := range c.members {
		// Retrying a vCenter that is down must not hold up news of the others.
		var later func()
		if len(c.members) > 1 && !round.Full {
			later = c.options.Changed
		}
		reading.Go(func() { s.VCenters[i] = m.read(ctx, query, round.Timeout, later) })
	}
	reading.Wait()

	if in.volumesNow != nil {
		s.Cluster.Volumes = in.volumesNow(ctx)
	}
	s.Cluster.Volumes = settled(c.volumes, s.Cluster.Volumes)
	c.missing.note(s, c.options.Clock.Now())
	return s
}

// enrol keeps the members whose address, trust and login are unchanged, and logs the others out.
func (c *Collector) enrol(ctx context.Context, targets []target) {
	old := c.members
	c.members = nil
	for _, t := range targets {
		i := slices.IndexFunc(old, func(m *member) bool {
			return m.target.endpoint == t.endpoint && m.target.problem == nil && t.problem == nil
		})
		if i < 0 {
			c.members = append(c.members, newMember(t, vcenter.Options(c.options)))
			continue
		}
		c.members, old = append(c.members, old[i]), slices.Delete(old, i, i+1)
	}
	closeAll(ctx, old)
}

// Watches says, for each vCenter, whether its changes are being followed.
func (c *Collector) Watches() []Watch {
	var watches []Watch
	for _, m := range c.members {
		watches = append(watches, Watch{Server: m.target.endpoint.Server, Problem: m.watchProblem})
	}
	return watches
}

// RetryAt returns when Collect could mend a connection or a watch, or find something that went missing.
// It is the zero time if there is nothing to try.
func (c *Collector) RetryAt() time.Time {
	first := c.missing.seekAt
	for _, m := range c.members {
		if !m.retryAt.IsZero() && (first.IsZero() || m.retryAt.Before(first)) {
			first = m.retryAt
		}
	}
	return first
}

// Close logs out of every vCenter, even if ctx has ended. The collector can be used again.
func (c *Collector) Close(ctx context.Context) {
	closeAll(ctx, c.members)
	*c = Collector{options: c.options}
}

func closeAll(ctx context.Context, members []*member) {
	var closing sync.WaitGroup
	for _, m := range members {
		closing.Go(func() { m.close(ctx) })
	}
	closing.Wait()
}

// settled merges the volumes listed before and after vCenter was asked about them. One that came or went
// in between is listed, so that its disk is no orphan, but not as bound, so that its disk is not missed.
func settled(before, after snapshot.Section[[]snapshot.Volume]) snapshot.Section[[]snapshot.Volume] {
	if before.Problem != nil || after.Problem != nil || slices.Equal(before.Value, after.Value) {
		return before
	}
	counts := map[snapshot.Volume]int{}
	both := slices.Concat(after.Value, before.Value)
	for _, volume := range both {
		counts[volume]++
	}
	for i, volume := range both {
		if counts[volume] == 1 {
			both[i].Claim = ""
		}
	}
	slices.SortStableFunc(both, func(a, b snapshot.Volume) int { return strings.Compare(a.Name, b.Name) })
	return snapshot.Section[[]snapshot.Volume]{Value: slices.Compact(both)}
}
