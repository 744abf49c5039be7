package fleet

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/util/workqueue"

	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/world"
)

var (
	benchObjects = flag.Int("fleet.objects", 10000, "How many ConfigMaps BenchmarkJoin places.")
	benchEdits   = flag.Int("fleet.edits", 200, "How many edits are timed.")
	benchRest    = flag.Duration("fleet.rest", 65*time.Second, "How long requests are counted at rest.")
)

const (
	benchNamespaces = 10
	benchParallel   = 8
	perBundle       = 500
)

func kibibyte(value string) string { return fmt.Sprintf("%-1024s", value) }

// BenchmarkJoin has a cluster with default settings join a hub that places ConfigMaps of 1 KiB on it, in ten namespaces:
// once as wrappers, and once in Bundles of 500.
func BenchmarkJoin(b *testing.B) {
	objects := *benchObjects
	b.Run("wrappers", func(b *testing.B) {
		j := newJoin(b)
		j.central.put(project, "bench", spec("east", "template: {namespaces: ["+numbered(benchNamespaces, "{metadata: {name: bench-%d}}", ",")+"]}"))
		j.central.ready(project, "bench", "Pending", "")
		place := func(i int, value string) error {
			return j.hub.TryApply(b, j.namespaceOf(i).manifest(mcConfigMap, fmt.Sprint("item-", i), spec("east", fmt.Sprintf("template: {data: {value: %q}}", kibibyte(value)))))
		}
		inParallel(b, objects, func(i int) error { return place(i, "first") })
		series := `steward_fleet_placements{kind="` + mcConfigMap + `",state=`
		awaitCount(j.central, series+`"Pending"}`, objects)
		east := j.measure(series+`"Succeeded"}`, objects)

		hubWrites := func() int { return len(j.hub.Writes(b, hubNamespace, "verrazzano-cluster-east")) }
		writesBefore := hubWrites()
		timeEdits(b, east, func(edit int, value string) { world.Must(b, place(edit*51%objects, value)) })
		time.Sleep(5 * time.Second) // The last report is on its way.
		b.ReportMetric(float64(hubWrites()-writesBefore)/float64(*benchEdits), "hub-writes/edit")
		j.rest()
	})
	b.Run("bundles", func(b *testing.B) {
		j, count := newJoin(b), (objects+perBundle-1)/perBundle
		j.member.Apply(b, numbered(benchNamespaces, "{apiVersion: v1, kind: Namespace, metadata: {name: bench-%d}}", "\n---\n"))
		for n := range count {
			var manifests []string
			for i := n * perBundle; i < min((n+1)*perBundle, objects); i++ {
				manifests = append(manifests, j.namespaceOf(i).settings(fmt.Sprint("item-", i), kibibyte("first")))
			}
			j.central.bundle(fmt.Sprint("part-", n), "east", "", manifests...)
		}
		j.central.ready(bundle, fmt.Sprint("part-", count-1), "Unreachable", "")
		j.measure(`state="Ready"}`, count)
	})
}

// join is a hub and a cluster that has yet to join it.
type join struct {
	b       *testing.B
	hub     *fleetworld.Hub
	central view
	member  *fleetworld.Participant
}

func newJoin(b *testing.B) join {
	j := join{b: b, hub: fleetworld.NewHub(b, world.NewCluster(b)), member: fleetworld.NewParticipant(b, world.NewCluster(b))}
	j.central = view{j.hub.Participant, b, ""}
	j.central.await("Namespace", hubNamespace, ".status.phase", "Active")
	j.central.put(vmc, "east", "spec: {}")
	j.member.AwaitAgent(b, "Ready", "AsExpected")
	return j
}

func (j join) namespaceOf(i int) view { return j.central.in(fmt.Sprint("bench-", i%benchNamespaces)) }

// measure joins, waits until the hub's series have counted up to goal, and compares that with plain applies.
func (j join) measure(series string, goal int) *fleetworld.Member {
	b := j.b
	j.member.Namespaces(b, "plain")
	started := time.Now()
	inParallel(b, *benchObjects, func(i int) error {
		_, err := j.member.Kube.CoreV1().ConfigMaps("plain").Apply(b.Context(),
			corev1apply.ConfigMap(fmt.Sprint("item-", i), "plain").WithData(map[string]string{"value": kibibyte("first")}), metav1.ApplyOptions{FieldManager: "plain"})
		return err
	})
	plain := time.Since(started)

	watchesBefore, agentMemory, hubMemory := hubWatches(b, j.hub), j.member.Agent.WatchOwnMemory(b), j.hub.Agent.WatchOwnMemory(b)
	started = time.Now()
	east := j.hub.Join(b, "east", j.member)
	awaitCount(j.central, series, (goal+9)/10)
	b.ReportMetric(time.Since(started).Seconds(), "first-tenth-s")
	awaitCount(j.central, series, goal)
	b.ReportMetric(time.Since(started).Seconds(), "join-s")
	b.ReportMetric(time.Since(started).Seconds()/plain.Seconds(), "join/plain")
	b.ReportMetric(plain.Seconds(), "plain-s")

	metrics, err := east.Agent.Metrics()
	world.Must(b, err)
	b.ReportMetric(metrics["process_cpu_seconds_total"], "join-cpu-s")
	b.ReportMetric(float64(len(east.Requests(b, fleetworld.Namespace, fleetworld.Account)))/float64(*benchObjects), "requests/object")
	b.ReportMetric(hubWatches(b, j.hub)-watchesBefore, "hub-watches")
	b.ReportMetric(agentMemory(), "agent-own-MiB")
	b.ReportMetric(hubMemory(), "hub-agent-own-MiB")
	b.ReportMetric(0, "ns/op")
	return east
}

// rest counts what east asks of the hub while nothing changes.
func (j join) rest() {
	before := len(j.hub.Requests(j.b, hubNamespace, "verrazzano-cluster-east"))
	time.Sleep(*benchRest)
	counts := map[string]float64{"rest-heartbeats": 0, "rest-watch-renewals": 0, "rest-others": 0}
	for _, request := range j.hub.Requests(j.b, hubNamespace, "verrazzano-cluster-east")[before:] {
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
		j.b.ReportMetric(count, unit)
	}
}

func inParallel(b *testing.B, count int, do func(int) error) {
	errs := make([]error, count)
	workqueue.ParallelizeUntil(b.Context(), benchParallel, count, func(i int) { errs[i] = do(i) })
	world.Must(b, cmp.Or(errs...))
}

// timeEdits reports how long it takes until a ConfigMap on the member has the value that edit has put on the hub.
func timeEdits(b *testing.B, member *fleetworld.Member, edit func(number int, value string)) {
	// A list of one gives the version from which to watch.
	children := member.Kube.CoreV1().ConfigMaps("")
	now, err := children.List(b.Context(), metav1.ListOptions{Limit: 1})
	world.Must(b, err)
	watcher, err := children.Watch(b.Context(), metav1.ListOptions{ResourceVersion: now.ResourceVersion})
	world.Must(b, err)
	defer watcher.Stop()
	defer time.AfterFunc(10*time.Minute, watcher.Stop).Stop()
	var latencies []time.Duration
	for number := range *benchEdits {
		value, started := fmt.Sprint("timed-", number), time.Now()
		edit(number, value)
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
	b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "edit-p50-ms")
	b.ReportMetric(latencies[len(latencies)*95/100].Seconds()*1000, "edit-p95-ms")
}

// awaitCount waits until the agent's series that end in suffix add up to goal, with the world's patience for each step.
func awaitCount(cluster view, suffix string, goal int) {
	for reached := 0; reached < goal; {
		step := reached + 1
		world.Eventually(cluster.t, fmt.Sprintf("%s reaches %d", suffix, step), func() error {
			time.Sleep(250 * time.Millisecond) // Scrapes must not compete with the work.
			metrics, err := cluster.Agent.Metrics()
			reached = 0
			for series, value := range metrics {
				if strings.HasSuffix(series, suffix) {
					reached += int(value)
				}
			}
			return world.Expect(reached >= step, "it is %d (%v)", reached, err)
		})
	}
}

// hubWatches returns the number of watches that the hub's API server has open.
func hubWatches(b *testing.B, hub *fleetworld.Hub) float64 {
	return hubMetric(b, hub, "apiserver_longrunning_requests", `verb="WATCH"`)
}

// hubMetric adds up the series of the hub's API server that have all the given labels.
func hubMetric(b *testing.B, hub *fleetworld.Hub, name string, labels ...string) (total float64) {
	body, err := hub.Kube.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(b.Context())
	world.Must(b, err)
	for line := range strings.Lines(string(body)) {
		if strings.HasPrefix(line, name+"{") && !slices.ContainsFunc(labels, func(label string) bool { return !strings.Contains(line, label) }) {
			count, err := strconv.ParseFloat(strings.Fields(line)[1], 64)
			world.Must(b, err)
			total += count
		}
	}
	return total
}
