package detector

import (
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-base/metrics"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// reading is what one sync found.
type reading struct {
	snapshot *snapshot.Snapshot
	results  []check.Result
	whole    v1alpha1.Report
	// listed are the findings that the ProblemReport has room for.
	listed  []v1alpha1.Finding
	watches []collect.Watch

	full               bool
	took               time.Duration
	due                time.Time
	alerts, compatible bool
}

// state is all that a scrape sees. It is replaced whole and never changed, so no scrape sees half a round.
type state struct {
	reading
	rounds int
	// nodeRounds counts the rounds that have checked each node.
	nodeRounds map[string]int
	// inventory and vcenters keep their last values while vCenter cannot be read.
	inventory check.Inventory
	vcenters  map[string]vcenterInfo
}

type vcenterInfo struct {
	snapshot.Product
	uuid string
}

// meters serves the detector's metrics.
type meters struct {
	metrics.BaseStableCollector
	state atomic.Pointer[state]

	all                                                                []*metrics.Desc
	alerts, due, lastRound, duration, rounds                           *metrics.Desc
	outcome, findings, finding, silenced, omitted, up, watched, server *metrics.Desc
	legacy                                                             legacyMeters
}

// newMeters counts the first round as due now, so that a detector that never finishes one is noticed.
func newMeters(now time.Time) *meters {
	m := &meters{}
	m.state.Store(&state{reading: reading{due: now, alerts: true}})
	own := func(name, help string, labels ...string) *metrics.Desc {
		return m.describe("steward_detector_"+name, help, labels...)
	}
	m.alerts = own("alerts_enabled", "1 unless the detector is idle or its alerts are turned off.")
	m.due = own("round_due_timestamp_seconds", "When the next full round is to begin.")
	m.lastRound = own("last_round_timestamp_seconds", "When the last full round began.")
	m.duration = own("last_round_duration_seconds", "How long the last full round took.")
	m.rounds = own("rounds_total", "Full rounds.")
	m.outcome = own("check_outcome", "1 for the outcome of each check.", "check", "outcome")
	m.findings = own("findings", "Findings that are not silenced.", "check", "outcome")
	m.finding = own("finding_info", "1 for each finding in the ProblemReport that is not silenced.", "check", "outcome", "reason", "vcenter", "kind", "object")
	m.silenced = own("silenced_findings", "Findings that are silenced.", "check")
	m.omitted = own("omitted_findings", "Findings for which the ProblemReport has no room.")
	m.up = own("vcenter_up", "1 if the vCenter could be read.", "vcenter")
	m.watched = own("vcenter_watched", "1 while the vCenter's changes are followed.", "vcenter")
	m.server = own("vcenter_info", "1 for each vCenter, as it was last read.", "vcenter", "version", "api_version", "build")
	m.legacy = newLegacyMeters(m.describe)
	return m
}

func (m *meters) describe(name, help string, labels ...string) *metrics.Desc {
	desc := metrics.NewDesc(name, help, labels, nil, metrics.ALPHA, "")
	m.all = append(m.all, desc)
	return desc
}

func (m *meters) publish(r reading) {
	last := m.state.Load()
	next := &state{reading: r, rounds: last.rounds, nodeRounds: map[string]int{}, inventory: check.Count(r.snapshot), vcenters: map[string]vcenterInfo{}}
	round := 0
	if r.full {
		round = 1
	} else {
		next.took = last.took
	}
	next.rounds += round
	for _, node := range next.inventory.Nodes {
		next.nodeRounds[node] = max(last.nodeRounds[node]+round, 1)
	}
	if now, before := &next.inventory, last.inventory; !now.Complete && before.Hardware != nil {
		now.Hosts, now.Hardware, now.CBT, now.Datastores = before.Hosts, before.Hardware, before.CBT, before.Datastores
	}
	for _, v := range r.snapshot.VCenters {
		if info, known := last.vcenters[v.Server]; v.Problem == nil {
			next.vcenters[v.Server] = vcenterInfo{v.Product, v.InstanceUUID}
		} else if known {
			next.vcenters[v.Server] = info
		}
	}
	m.state.Store(next)
}

func (m *meters) withdraw() { m.state.Store(&state{rounds: m.state.Load().rounds}) }

// DescribeWithStability implements metrics.StableCollector.
func (m *meters) DescribeWithStability(out chan<- *metrics.Desc) {
	for _, desc := range m.all {
		out <- desc
	}
}

// scrape sends samples to one scrape.
type scrape chan<- metrics.Metric

func (s scrape) gauge(desc *metrics.Desc, value float64, labels ...string) {
	s <- metrics.NewLazyConstMetric(desc, metrics.GaugeValue, value, labels...)
}

func (s scrape) flag(desc *metrics.Desc, holds bool, labels ...string) {
	s.gauge(desc, map[bool]float64{true: 1}[holds], labels...)
}

func (s scrape) counter(desc *metrics.Desc, value int, labels ...string) {
	s <- metrics.NewLazyConstMetric(desc, metrics.CounterValue, float64(value), labels...)
}

// CollectWithStability implements metrics.StableCollector.
func (m *meters) CollectWithStability(samples chan<- metrics.Metric) {
	out, s := scrape(samples), m.state.Load()
	out.flag(m.alerts, s.alerts)
	out.counter(m.rounds, s.rounds)
	if !s.due.IsZero() {
		out.gauge(m.due, float64(s.due.Unix()))
	}
	if s.snapshot == nil {
		return
	}
	out.gauge(m.lastRound, float64(s.snapshot.Time.Unix()))
	out.gauge(m.duration, s.took.Seconds())
	m.collectFindings(out, s)
	for _, v := range s.snapshot.VCenters {
		out.flag(m.up, v.Problem == nil, v.Server)
	}
	for _, watch := range s.watches {
		out.flag(m.watched, watch.Problem == nil, watch.Server)
	}
	for server, info := range s.vcenters {
		out.gauge(m.server, 1, server, info.Version, info.APIVersion, info.Build)
	}
	if s.compatible {
		m.legacy.collect(out, s)
	}
}

func (m *meters) collectFindings(out scrape, s *state) {
	counts := map[[2]string]int{}
	for _, f := range s.whole.Findings {
		if f.Silenced == "" {
			counts[[2]string{f.Check, string(f.Outcome)}]++
		}
	}
	for labels, n := range counts {
		out.gauge(m.findings, float64(n), labels[:]...)
	}
	for _, c := range s.whole.Checks {
		out.gauge(m.outcome, 1, c.Name, string(c.Outcome))
		if c.Silenced > 0 {
			out.gauge(m.silenced, float64(c.Silenced), c.Name)
		}
	}
	// One repeated series would fail the whole scrape.
	series := sets.New[[6]string]()
	for _, f := range slices.DeleteFunc(slices.Clone(s.listed), func(f v1alpha1.Finding) bool { return f.Silenced != "" }) {
		series.Insert([6]string{f.Check, string(f.Outcome), f.Reason, f.VCenter, f.Object.Kind, f.Object.Name})
	}
	for labels := range series {
		out.gauge(m.finding, 1, labels[:]...)
	}
	out.gauge(m.omitted, float64(len(s.whole.Findings)-len(s.listed)))
}
