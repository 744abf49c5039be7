// Package bench measures the built binary against a real API server and the test vCenter. docs/performance.md has the method.
package bench

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vmware/govmomi"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/gentype"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/testing/vcenter"
	"clustersteward.io/operator/internal/testing/world"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

const (
	// starts is how often the operator is started, and the baseline fetched. The median counts.
	starts = 5
	// restTime spans two of the watch's waits.
	restTime = 2 * time.Minute
)

func BenchmarkDetector(b *testing.B) {
	for _, spec := range []vcenter.Spec{
		{Nodes: 10, Hosts: 3}, {Nodes: 100, Hosts: 10}, {Nodes: 100, Hosts: 10, OtherVMs: 5000}, {Nodes: 1000, Hosts: 32}, {Nodes: 5000, Hosts: 160},
	} {
		b.Run(fmt.Sprintf("nodes=%d,others=%d", spec.Nodes, spec.OtherVMs), func(b *testing.B) {
			r := newRig(b, spec)
			for _, latency := range []time.Duration{0, 20 * time.Millisecond} {
				b.Run("latency="+latency.String(), func(b *testing.B) {
					r.site.SetLatency(latency)
					r.measure(b, spec.Nodes == 1000 && latency == 0)
				})
			}
		})
	}
}

type rig struct {
	cluster *world.Cluster
	site    *vcenter.Site
	reports *gentype.ClientWithList[*v1alpha1.ProblemReport, *v1alpha1.ProblemReportList]
	vms     []types.ObjectSpec
}

func newRig(b *testing.B, spec vcenter.Spec) *rig {
	spec.Volumes = 100
	r := &rig{cluster: world.NewCluster(b), site: vcenter.NewSite(b, spec)}
	for _, name := range []string{"ds-b", "ds-c", "ds-d"} {
		r.site.AddDatastore("/dc-a/datastore/"+name, r.site.Zones[0].Hosts...)
	}
	r.site.SetPolicy(vcenter.Policy, "ds-a", "ds-b", "ds-c")
	r.site.AddStorageClass("by-url", map[string]string{"datastoreurl": r.site.DatastoreURL("ds-d")})
	for _, node := range r.site.Nodes {
		// This stands in for the status that a kubelet writes.
		node.Annotations = map[string]string{"padding": strings.Repeat("x", 8<<10)}
	}
	for _, vm := range r.site.Snapshot().VCenters[0].VMs {
		r.vms = append(r.vms, types.ObjectSpec{Obj: types.ManagedObjectReference{Type: vm.Kind, Value: vm.ID}})
	}
	r.cluster.InstallOpenShift(b)
	r.cluster.InstallSteward(b)
	r.site.Apply(r.cluster)
	reports, err := crclient.New(r.cluster.Config, v1alpha1.GroupVersion.WithResource("problemreports"), &v1alpha1.ProblemReport{}, &v1alpha1.ProblemReportList{})
	world.Must(b, err)
	r.reports = reports.In("")
	return r
}

func (r *rig) measure(b *testing.B, atRest bool) {
	var (
		cold, bulk, notice []time.Duration
		memory             float64
		counts             vcenter.Counts
		operator           *world.Process
	)
	for range starts {
		if operator != nil {
			operator.Stop()
		}
		bulk = append(bulk, r.bulkFetch(b))
		var took time.Duration
		operator, took = r.coldRound(b)
		cold, counts, memory = append(cold, took), r.site.Counts(), max(memory, operator.PeakMemoryMiB(b))
	}
	defer operator.Stop()
	// A change that follows another waits for its turn, so the gap between them varies.
	for i := range 8 {
		time.Sleep(time.Duration(i) * 100 * time.Millisecond)
		notice = append(notice, r.notice(b, i%2 == 0))
	}
	writes := r.unchangedRound(b, operator)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(cold), "cold-s")
	b.ReportMetric(median(bulk), "bulk-s")
	b.ReportMetric(median(cold)/median(bulk), "cold/bulk")
	b.ReportMetric(float64(counts.Requests), "requests")
	b.ReportMetric(float64(counts.Connections), "connections")
	b.ReportMetric(float64(counts.ResponseBytes)/1e6, "response-MB")
	b.ReportMetric(median(notice), "notice-s")
	b.ReportMetric(slices.Max(notice).Seconds(), "worst-notice-s")
	b.ReportMetric(float64(writes), "writes")
	b.ReportMetric(max(memory, operator.PeakMemoryMiB(b)), "peak-MiB")
	if atRest {
		r.site.ResetCounts()
		time.Sleep(restTime)
		b.ReportMetric(float64(r.site.Counts().Requests)/restTime.Minutes(), "rest-requests/min")
	}
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
}

// bulkFetch times one call, under a login that is already made, for what Steward reads of the node VMs.
func (r *rig) bulkFetch(b *testing.B) time.Duration {
	ctx := b.Context()
	// The certificate is the test's own.
	client, err := govmomi.NewClient(ctx, &url.URL{Scheme: "https", Host: r.site.Address(), Path: "/sdk", User: url.UserPassword(vcenter.User, vcenter.Password)}, true)
	world.Must(b, err)
	defer func() { world.Must(b, client.Logout(ctx)) }()
	began := time.Now()
	response, err := methods.RetrieveProperties(ctx, client, &types.RetrieveProperties{This: client.ServiceContent.PropertyCollector,
		SpecSet: []types.PropertyFilterSpec{{ObjectSet: r.vms, PropSet: []types.PropertySpec{{Type: "VirtualMachine", PathSet: r.site.Asked().VMProperties}}}}})
	if err != nil || len(response.Returnval) != len(r.site.Nodes) {
		b.Fatalf("the bulk fetch did not return every node's VM: %v", err)
	}
	return time.Since(began)
}

// coldRound starts the operator, and times it from its first request to vCenter until its report is stored.
// It returns once the watch has had its first state too.
func (r *rig) coldRound(b *testing.B) (*world.Process, time.Duration) {
	world.Must(b, r.reports.DeleteCollection(b.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
	r.site.ResetCounts()
	began := make(chan time.Time, 1)
	r.site.Before("RetrieveServiceContent", func() { began <- time.Now() })
	var operator *world.Process
	stored := r.reportAfter(b, func() { operator = r.cluster.StartOperator(b, nil) }, func(report v1alpha1.Report) bool {
		if len(report.Findings) > 0 || report.Summary.Unknown > 0 {
			b.Fatalf("the site is not healthy: %+v", report)
		}
		return report.Summary.Pass > 0
	})
	world.Eventually(b, "the watch is at rest", func() error { return world.Expect(r.site.Waiting() == 1, "it is not") })
	// The operator is idle by now, but for the sync that its own status starts.
	time.Sleep(1500 * time.Millisecond)
	return operator, stored.Sub(<-began)
}

// notice times a fault, or its repair, from vCenter to the stored report.
func (r *rig) notice(b *testing.B, broken bool) time.Duration {
	var began time.Time
	return r.reportAfter(b, func() {
		began = time.Now()
		r.site.SetDiskUUID("worker-1", !broken)
	}, func(report v1alpha1.Report) bool { return (report.Summary.Fail == 1) == broken }).Sub(began)
}

func (r *rig) unchangedRound(b *testing.B, operator *world.Process) (writes int) {
	count := func() int {
		time.Sleep(3 * time.Second)
		return len(r.cluster.Writes(b, world.OperatorNamespace, world.OperatorAccount))
	}
	before, asked := count(), time.Now().Truncate(time.Second)
	r.reportAfter(b, func() {
		r.cluster.PatchSteward(b, fmt.Sprintf("metadata: {annotations: {%s: %q}}", v1alpha1.RunAnnotation, operator.Address))
	}, func(report v1alpha1.Report) bool { return !report.LastRoundTime.Time.Before(asked) })
	return count() - before
}

// reportAfter does something, and returns the time at which a report that is wanted arrives.
func (r *rig) reportAfter(b *testing.B, do func(), wanted func(v1alpha1.Report) bool) time.Time {
	ctx, cancel := context.WithTimeout(b.Context(), 5*time.Minute)
	defer cancel()
	reports, err := r.reports.Watch(ctx, metav1.ListOptions{ResourceVersion: "0"})
	world.Must(b, err)
	defer reports.Stop()
	do()
	for event := range reports.ResultChan() {
		if event.Type == watch.Error {
			b.Fatalf("watching the report: %v", event.Object)
		}
		if report, ok := event.Object.(*v1alpha1.ProblemReport); ok && event.Type == watch.Modified && wanted(report.Status) {
			return time.Now()
		}
	}
	b.Fatalf("the report did not arrive")
	return time.Time{}
}
