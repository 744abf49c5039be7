package detector

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	defaultInterval = 15 * time.Minute
	defaultTimeout  = 2 * time.Minute
	// Nodes that come and go start this many full rounds, and then one a minute. In between, only their VMs are read.
	nodeRoundBurst = 3
	// joiningRecheck is how soon a node is looked at again while it has time left to be initialised.
	joiningRecheck = 30 * time.Second
)

// schedule decides which syncs are full rounds. Its zero value makes the next one so.
type schedule struct {
	input      collect.Input
	annotation string
	lastFull   time.Time
	nodeRounds *rate.Limiter
}

func (s *schedule) next(in collect.Input, steward *v1alpha1.Steward, now time.Time) collect.Round {
	spec, annotation := steward.Spec.Detector, steward.Annotations[v1alpha1.RunAnnotation]
	round := collect.Round{Timeout: defaultTimeout}
	if spec.Timeout != nil {
		round.Timeout = spec.Timeout.Duration
	}
	if s.lastFull.IsZero() {
		s.nodeRounds, round.Full = rate.NewLimiter(rate.Every(time.Minute), nodeRoundBurst), true
	} else {
		round.Rescan = annotation != s.annotation
		round.Full = round.Rescan || !now.Before(s.due(spec)) || !in.SameSettings(s.input) || !in.SameNodes(s.input) && s.nodeRounds.AllowN(now, 1)
	}
	if s.input, s.annotation = in, annotation; round.Full {
		s.lastFull = now
	}
	return round
}

// due returns when the next full round is to begin.
func (s *schedule) due(spec v1alpha1.DetectorSpec) time.Time {
	if spec.Interval != nil {
		return s.lastFull.Add(spec.Interval.Duration)
	}
	return s.lastFull.Add(defaultInterval)
}

// wait returns how long the report holds if nothing is heard from the cluster or vCenter.
func (s *schedule) wait(in collect.Input, spec v1alpha1.DetectorSpec, retryAt, now time.Time) time.Duration {
	wait := s.due(spec).Sub(now)
	if !retryAt.IsZero() {
		wait = min(wait, retryAt.Sub(now))
	}
	for _, silence := range spec.Silences {
		if silence.Expires != nil && silence.Expires.After(now) {
			wait = min(wait, silence.Expires.Sub(now))
		}
	}
	if slices.ContainsFunc(in.Cluster.Nodes.Value, func(n snapshot.Node) bool { return n.Joining }) {
		wait = min(wait, joiningRecheck)
	}
	return max(wait, spacing)
}
