package fleet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"

	"clustersteward.io/operator/internal/testing/fleetworld"
	"clustersteward.io/operator/internal/testing/world"
)

const (
	benchNamespaces = 10
	benchEdits      = 200
	benchRest       = 65 * time.Second
)

// BenchmarkDelivery places ConfigMaps of 1 KiB, in ten namespaces, on one managed cluster with default settings.
func BenchmarkDelivery(b *testing.B) {
	for _, objects := range []int{1000, 10000} {
		b.Run(fmt.Sprint(objects), func(b *testing.B) { benchmarkDelivery(b, objects) })
	}
}

func benchmarkDelivery(b *testing.B, objects int) {
	hub := fleetworld.NewHub(b, world.NewCluster(b))
	central := view{hub.Participant, b, ""}
	central.Namespaces(b, hubNamespace)
	central.put(project, "bench", spec("east", "template: {namespaces: ["+numbered(benchNamespaces, "{metadata: {name: bench-%d}}", ",")+"]}"))
	central.ready(project, "bench", "UnknownCluster", "")
	place := func(i int, value string) error {
		return hub.TryApply(b, central.in(fmt.Sprint("bench-", i%benchNamespaces)).
			manifest(mcConfigMap, fmt.Sprint("item-", i), spec("east", fmt.Sprintf(`template: {data: {value: "%-1024s"}}`, value))))
	}
	errs := make([]error, objects)
	workqueue.ParallelizeUntil(b.Context(), 8, objects, func(i int) { errs[i] = place(i, "first") })
	world.Must(b, cmp.Or(errs...))
	awaitCount(b, central, "Pending", objects)
	participant := fleetworld.NewParticipant(b, world.NewCluster(b))
	participant.AwaitAgent(b, "Ready", "AsExpected")
	watchesBefore := hubWatches(b, hub)

	started := time.Now()
	east := hub.Join(b, "east", participant)
	// Reports queue behind copies, so the hub sees no progress at first.
	awaitCount(b, view{participant, b, ""}, "Succeeded", objects)
	b.ReportMetric(time.Since(started).Seconds(), "deliver-s")
	awaitCount(b, central, "Succeeded", objects)
	b.ReportMetric(time.Since(started).Seconds(), "join-s")
	metrics, err := east.Agent.Metrics()
	world.Must(b, err)
	b.ReportMetric(metrics["process_cpu_seconds_total"], "join-cpu-s")

	// A list of one gives the version from which to watch.
	children := east.Kube.CoreV1().ConfigMaps("")
	now, err := children.List(b.Context(), metav1.ListOptions{Limit: 1})
	world.Must(b, err)
	watcher, err := children.Watch(b.Context(), metav1.ListOptions{ResourceVersion: now.ResourceVersion})
	world.Must(b, err)
	defer watcher.Stop()
	defer time.AfterFunc(10*time.Minute, watcher.Stop).Stop()
	hubWrites := func() int { return len(hub.Writes(b, hubNamespace, "verrazzano-cluster-east")) }
	writesBefore := hubWrites()
	var latencies []time.Duration
	for edit := range benchEdits {
		value, started := fmt.Sprint("edit-", edit), time.Now()
		world.Must(b, place(edit*(objects/benchEdits)+edit%5, value))
		for arrived := false; !arrived; {
			child, ok := (<-watcher.ResultChan()).Object.(*corev1.ConfigMap)
			if !ok {
				b.Fatalf("%s did not arrive", value)
			}
			arrived = strings.TrimSpace(child.Data["value"]) == value
		}
		latencies = append(latencies, time.Since(started))
	}
	slices.Sort(latencies)
	b.ReportMetric(latencies[benchEdits/2].Seconds()*1000, "edit-p50-ms")
	b.ReportMetric(latencies[benchEdits*95/100].Seconds()*1000, "edit-p95-ms")
	time.Sleep(5 * time.Second) // The last report is on its way.
	b.ReportMetric(float64(hubWrites()-writesBefore)/benchEdits, "hub-writes/edit")
	b.ReportMetric(hubWatches(b, hub)-watchesBefore, "hub-watches")

	before := len(hub.Requests(b, hubNamespace, "verrazzano-cluster-east"))
	time.Sleep(benchRest)
	counts := map[string]float64{"rest-heartbeats": 0, "rest-watch-renewals": 0, "rest-others": 0}
	for _, request := range hub.Requests(b, hubNamespace, "verrazzano-cluster-east")[before:] {
		switch {
		case request.Resource == "verrazzanomanagedclusters/status":
			counts["rest-heartbeats"]++
		case request.Verb == "watch":
			counts["rest-watch-renewals"]++
		default:
			counts["rest-others"]++
		}
	}
	for unit, count := range counts {
		b.ReportMetric(count, unit)
	}
	b.ReportMetric(east.Agent.PeakMemoryMiB(b), "agent-MiB")
	b.ReportMetric(hub.Agent.PeakMemoryMiB(b), "hub-agent-MiB")
	b.ReportMetric(0, "ns/op")
}

// awaitCount waits until all objects are in the state, with the world's patience for each hundred.
func awaitCount(b *testing.B, cluster view, state string, objects int) {
	series := fmt.Sprintf(`steward_fleet_placements{kind="%s",state="%s"}`, mcConfigMap, state)
	for reached := 0; reached < objects; {
		goal := min(reached+100, objects)
		world.Eventually(b, fmt.Sprintf("%d objects are %s", goal, state), func() error {
			time.Sleep(500 * time.Millisecond) // Scrapes must not compete with the work.
			metrics, err := cluster.Agent.Metrics()
			reached = int(metrics[series])
			return world.Expect(reached >= goal, "%d are (%v)", reached, err)
		})
	}
}

// hubWatches returns the number of watches that the hub's API server has open.
func hubWatches(b *testing.B, hub *fleetworld.Hub) (total float64) {
	for line := range strings.Lines(hub.OC(b, "get", "--raw", "/metrics")) {
		if strings.HasPrefix(line, "apiserver_longrunning_requests{") && strings.Contains(line, `verb="WATCH"`) {
			count, err := strconv.ParseFloat(strings.Fields(line)[1], 64)
			world.Must(b, err)
			total += count
		}
	}
	return total
}
