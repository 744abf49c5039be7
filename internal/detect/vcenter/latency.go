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
	latencyCounter = "disk.maxTotalLatency.latest"
	sampleSeconds  = 20
	maxSamples     = 300
	// perfBatch stays under the smallest default of config.vpxd.stats.maxQueryMetrics, 64.
	perfBatch = 32
)

func (r *read) controlPlaneVMs() []ref {
	uuids := sets.New[string]()
	for _, node := range r.query.Cluster.Nodes.Value {
		if node.ControlPlane && node.UUID() != "" {
			uuids.Insert(node.UUID())
		}
	}
	var vms []ref
	for _, vm := range r.result.VMs {
		if uuids.Has(vm.UUID) && vm.Problem == nil {
			vms = append(vms, refOf(vm.Ref))
		}
	}
	return vms
}

func (r *read) readLatency(ctx context.Context, vms []ref) (map[string]snapshot.Latency, error) {
	if r.query.Cluster.Preflight {
		return nil, nil
	}
	// The counter is looked up even with no VM, so that the pass ahead of the VMs does it.
	s := r.session
	err := s.findLatencyCounter(ctx)
	if len(vms) == 0 {
		return nil, nil
	}
	if err != nil || s.latencyCounter == 0 {
		return nil, err
	}
	latencies := map[string]snapshot.Latency{}
	for batch := range slices.Chunk(vms, perfBatch) {
		query := &types.QueryPerf{This: *s.client.ServiceContent.PerfManager}
		for _, vm := range batch {
			query.QuerySpec = append(query.QuerySpec, types.PerfQuerySpec{
				Entity: vm, IntervalId: sampleSeconds, MaxSample: maxSamples, MetricId: []types.PerfMetricId{{CounterId: s.latencyCounter}}})
		}
		response, err := methods.QueryPerf(ctx, s.client, query)
		if err != nil {
			return nil, err
		}
		for _, base := range response.Returnval {
			if metric, ok := base.(*types.PerfEntityMetric); ok {
				latencies[metric.Entity.Value] = sum(metric.Value)
			}
		}
	}
	return latencies, nil
}

func sum(series []types.BasePerfMetricSeries) (latency snapshot.Latency) {
	for _, base := range series {
		if ints, ok := base.(*types.PerfMetricIntSeries); ok {
			for _, millis := range ints.Value {
				// -1 marks a sample that was not taken.
				if millis >= 0 {
					latency.Samples, latency.TotalMillis = latency.Samples+1, latency.TotalMillis+millis
				}
			}
		}
	}
	return latency
}

// findLatencyCounter looks among the level 1 counters first, because the whole list is ten times their size.
func (s *session) findLatencyCounter(ctx context.Context) error {
	if s.latencyCounter != 0 {
		return nil
	}
	search := func(counters []types.PerfCounterInfo) {
		if i := slices.IndexFunc(counters, func(c types.PerfCounterInfo) bool { return c.Name() == latencyCounter }); i >= 0 {
			s.latencyCounter = counters[i].Key
		}
	}
	manager := *s.client.ServiceContent.PerfManager
	response, err := methods.QueryPerfCounterByLevel(ctx, s.client, &types.QueryPerfCounterByLevel{This: manager, Level: 1})
	if err == nil {
		search(response.Returnval)
	} else if !isFault[*types.MethodNotFound](err) {
		return err
	}
	if s.latencyCounter != 0 {
		return nil
	}
	return s.retrieve(ctx, objectSpecs(manager), []types.PropertySpec{{Type: manager.Type, PathSet: []string{"perfCounter"}}}, func(content types.ObjectContent) {
		search(value[types.ArrayOfPerfCounterInfo](content, "perfCounter").PerfCounterInfo)
	})
}
