package vcenter

import (
	"context"
	"slices"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	counterLatency      = "disk.maxTotalLatency.latest"
	counterReadLatency  = "virtualDisk.totalReadLatency.average"
	counterWriteLatency = "virtualDisk.totalWriteLatency.average"
	// counterReadiness is in hundredths of a percent.
	counterReadiness = "cpu.readiness.average"

	sampleSeconds    = 20
	latencySamples   = 300
	readinessSamples = 45
	// perfBatch, with two counters, stays under the smallest default of config.vpxd.stats.maxQueryMetrics, 64.
	perfBatch = 16
)

// findCounters has the keys of the usual counters at hand by the time that the VMs are known.
func (s *services) findCounters(ctx context.Context, query Query, _ *survey) {
	if !query.Cluster.Preflight {
		// readPerformance looks again, and reports a failure.
		ctx, cancel := share(ctx, 0.5)
		defer cancel()
		_, _ = s.session.counterKey(ctx, counterLatency)
	}
}

// readPerformance reads the disk latency of the running control-plane VMs, and the history of those that are waiting for a CPU.
func (s *services) readPerformance(ctx context.Context, query Query, v *survey) {
	uuids := sets.New[string]()
	for _, node := range query.Cluster.Nodes.Value {
		if node.ControlPlane && node.UUID() != "" {
			uuids.Insert(node.UUID())
		}
	}
	var running, waiting []ref
	states := map[string]*snapshot.VMState{}
	for i := range v.VMs {
		vm := &v.VMs[i]
		if !uuids.Has(vm.UUID) || vm.Problem != nil || vm.State == nil || vm.State.Power != snapshot.PoweredOn || vm.State.Connection != snapshot.Connected {
			continue
		}
		running, states[vm.ID] = append(running, refOf(vm.Ref)), vm.State
		if now := vm.State.CPUReadyPercent; now != nil && *now > 0 {
			waiting = append(waiting, refOf(vm.Ref))
		}
	}
	v.Latency = s.latency.ask(ctx, s, running, s.session.readLatency)
	for id, history := range s.readiness.ask(ctx, s, waiting, s.session.readReadiness).Value {
		states[id].CPUReadyHistory = &history
	}
}

// readLatency falls back on the counters of each disk, since vSAN leaves that of the whole VM empty.
func (s *session) readLatency(ctx context.Context, vms []ref) (map[string]snapshot.Latency, error) {
	if len(vms) == 0 {
		return nil, nil
	}
	whole, err := s.sample(ctx, vms, latencySamples, "", counterLatency)
	if err != nil {
		return nil, err
	}
	empty := slices.DeleteFunc(slices.Clone(vms), func(vm ref) bool { return whole[vm.Value].count > 0 })
	byDisk, err := s.sample(ctx, empty, latencySamples, "*", counterReadLatency, counterWriteLatency)
	if err != nil {
		return nil, err
	}
	latencies := map[string]snapshot.Latency{}
	for _, vm := range vms {
		sum := whole[vm.Value]
		if sum.count == 0 {
			sum = byDisk[vm.Value]
		}
		latencies[vm.Value] = snapshot.Latency{Samples: sum.count, TotalMillis: sum.total}
	}
	return latencies, nil
}

func (s *session) readReadiness(ctx context.Context, vms []ref) (map[string]snapshot.Readiness, error) {
	sums, err := s.sample(ctx, vms, readinessSamples, "", counterReadiness)
	histories := map[string]snapshot.Readiness{}
	for id, sum := range sums {
		histories[id] = snapshot.Readiness{Samples: sum.count, MeanPercent: int32((sum.total + 100*sum.count - 1) / (100 * sum.count))}
	}
	return histories, err
}

type samples struct{ count, total int64 }

// sample returns, for each VM that has samples, the sum of its series with the highest mean.
func (s *session) sample(ctx context.Context, vms []ref, count int32, instance string, counters ...string) (map[string]samples, error) {
	if len(vms) == 0 {
		return nil, nil
	}
	var metrics []types.PerfMetricId
	for _, name := range counters {
		key, err := s.counterKey(ctx, name)
		if err != nil {
			return nil, err
		}
		if key != 0 {
			metrics = append(metrics, types.PerfMetricId{CounterId: key, Instance: instance})
		}
	}
	// With no metric named, vCenter would send them all.
	if len(metrics) == 0 {
		return nil, nil
	}
	highest := map[string]samples{}
	for batch := range slices.Chunk(vms, perfBatch) {
		query := &types.QueryPerf{This: *s.client.ServiceContent.PerfManager}
		for _, vm := range batch {
			query.QuerySpec = append(query.QuerySpec, types.PerfQuerySpec{Entity: vm, IntervalId: sampleSeconds, MaxSample: count, MetricId: metrics})
		}
		response, err := methods.QueryPerf(ctx, s.client, query)
		if err != nil {
			return nil, err
		}
		for _, base := range response.Returnval {
			metric, ok := base.(*types.PerfEntityMetric)
			if !ok {
				continue
			}
			for _, series := range metric.Value {
				if this, best := sum(series), highest[metric.Entity.Value]; this.count > 0 && this.total*best.count >= best.total*this.count {
					highest[metric.Entity.Value] = this
				}
			}
		}
	}
	return highest, nil
}

func sum(series types.BasePerfMetricSeries) (sum samples) {
	if ints, ok := series.(*types.PerfMetricIntSeries); ok {
		for _, value := range ints.Value {
			// -1 marks a sample that was not taken.
			if value >= 0 {
				sum.count, sum.total = sum.count+1, sum.total+value
			}
		}
	}
	return sum
}

// counters holds the keys of performance counters. Those of level 1 are read first, because the whole list is ten times their size.
type counters struct {
	keys         map[string]int32
	basic, whole bool
}

func (c *counters) add(list []types.PerfCounterInfo) {
	if c.keys == nil {
		c.keys = map[string]int32{}
	}
	for _, counter := range list {
		if name := counter.Name(); slices.Contains([]string{counterLatency, counterReadLatency, counterWriteLatency, counterReadiness}, name) {
			c.keys[name] = counter.Key
		}
	}
}

// counterKey returns 0 for a counter that vCenter does not have.
func (s *session) counterKey(ctx context.Context, name string) (int32, error) {
	c, manager := &s.counters, *s.client.ServiceContent.PerfManager
	if !c.basic {
		response, err := methods.QueryPerfCounterByLevel(ctx, s.client, &types.QueryPerfCounterByLevel{This: manager, Level: 1})
		if err == nil {
			c.add(response.Returnval)
		} else if !isFault[*types.MethodNotFound](err) {
			return 0, err
		}
		c.basic = true
	}
	if c.keys[name] == 0 && !c.whole {
		fields := schema{manager.Type: {newField("perfCounter", func(_ *object, list types.ArrayOfPerfCounterInfo) { c.add(list.PerfCounterInfo) })}}
		if err := s.retrieveOne(ctx, manager, fields); err != nil {
			return 0, err
		}
		c.whole = true
	}
	return c.keys[name], nil
}
