package agentstatus

import (
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/internal/fleet/localcluster"
)

type gauges struct {
	degraded, connected, inGrace, placements, clusters *metrics.GaugeVec
	// reason is the one for which degraded has a series.
	reason string
}

func newGauges() *gauges {
	gauge := func(name, help string, labels ...string) *metrics.GaugeVec {
		vector := metrics.NewGaugeVec(&metrics.GaugeOpts{Name: "steward_fleet_" + name, Help: help, StabilityLevel: metrics.ALPHA}, labels)
		legacyregistry.MustRegister(vector)
		return vector
	}
	return &gauges{
		degraded:   gauge("degraded", "1 while the agent cannot do all of its job.", "reason"),
		connected:  gauge("hub_connected", "1 while the hub takes heartbeats. Absent on a cluster that has no hub."),
		inGrace:    gauge("objects_in_grace", "Objects that an emptied or replaced hub no longer has, and that are kept for now."),
		placements: gauge("placements", "Placed objects stored on this cluster.", "kind", "state"),
		clusters:   gauge("clusters", "Clusters registered with this one.", "state"),
	}
}

func (g *gauges) set(report Report, reason string, local *localcluster.Cluster) {
	g.degraded.WithLabelValues(reason).Set(number(len(report.Problems) > 0))
	if reason != g.reason {
		g.degraded.DeleteLabelValues(g.reason)
		g.reason = reason
	}
	if report.Registered {
		g.connected.WithLabelValues().Set(number(report.Connected))
	} else {
		g.connected.Reset()
	}
	g.inGrace.WithLabelValues().Set(float64(report.InGrace))

	for kind, f := range local.Placed {
		counts := map[v1alpha1.State]float64{}
		for _, object := range f.List() {
			counts[object.GetStatus().State]++
		}
		for _, state := range []v1alpha1.State{v1alpha1.Pending, v1alpha1.Succeeded, v1alpha1.Failed} {
			g.placements.WithLabelValues(string(kind), string(state)).Set(counts[state])
		}
	}
	counts := map[v1alpha1.ClusterState]float64{}
	for _, cluster := range local.Clusters.List() {
		counts[cluster.Status.State]++
	}
	for _, state := range []v1alpha1.ClusterState{v1alpha1.ClusterPending, v1alpha1.ClusterActive, v1alpha1.ClusterInactive} {
		g.clusters.WithLabelValues(string(state)).Set(counts[state])
	}
}

func number(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
