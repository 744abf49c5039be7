package bench

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

var (
	tenantEvents = flag.Int("tenant-events", 50_000, "BenchmarkWhy: other tenants' events in the last two hours.")
	sharedFolder = flag.Bool("shared-folder", false, "BenchmarkWhy: put the other tenants' VMs in the nodes' folder.")
)

// BenchmarkWhy times "why" and "timeline" against "check", at 1,000 nodes unless -nodes is given. It also takes -volumes, -starts and -rest.
func BenchmarkWhy(b *testing.B) {
	size := cmp.Or(*nodes, 1000)
	r := newRig(b, vcenter.Spec{Nodes: size, Hosts: cmp.Or(*hosts, max((size+31)/32, 3)), Volumes: cmp.Or(*volumes, 3*size)})
	r.plantEvents()
	r.site.AddPod(vcenter.Pod{Name: "db-0", Node: r.site.Nodes[0].Name, Claims: []string{"data-pv-0"}})
	r.site.ApplyPods(r.cluster)

	commands := [][]string{{"check"}, {"why", "pod/apps/db-0"}, {"timeline"}}
	times, requests := map[string][]time.Duration{}, map[string]int{}
	for range *starts {
		for _, args := range commands {
			r.site.ResetCounts()
			began := time.Now()
			result := world.Exec(b, world.Binary(b), nil, append(args, "--kubeconfig", r.cluster.Kubeconfig, "-o", "json")...)
			times[args[0]], requests[args[0]] = append(times[args[0]], time.Since(began)), r.site.Counts().Requests
			var got timeline.Timeline
			if err := json.Unmarshal([]byte(result.Stdout), &got); err != nil || result.ExitCode != 0 || args[0] == "timeline" && len(got.Events) != size {
				b.Fatalf("%v exited %d with %d events: %s", args, result.ExitCode, len(got.Events), result.Stderr)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for name := range times {
		b.ReportMetric(median(times[name]), name+"-s")
		b.ReportMetric(float64(requests[name]), name+"-requests")
		if name != "check" {
			b.ReportMetric(median(times[name])/median(times["check"]), name+"/check")
		}
	}
	if *rest > 0 {
		b.ReportMetric(r.eventRequestsAtRest(b), "event-requests/min")
	}
}

// plantEvents gives each node a snapshot in the last hour, and other tenants events of the types that Steward asks for.
func (r *rig) plantEvents() {
	const tenants = 20
	now, folder := time.Now(), "/dc-a/vm/tenants"
	if *sharedFolder {
		folder = r.site.Zones[0].Folder
	}
	for i := range tenants {
		vm := fmt.Sprint(folder, "/tenant-", i)
		r.site.CloneVM(r.site.Nodes[0].Name, vm)
		from := r.site.HostArgument(r.site.Zones[0].Hosts[0])
		r.site.PostMany(*tenantEvents/tenants, now.Add(-110*time.Minute), now.Add(-time.Hour), `CORP\tenant`, vm, func(n int) types.BaseEvent {
			return []types.BaseEvent{&types.VmPoweredOffEvent{}, &types.VmPoweredOnEvent{}, &types.VmMigratedEvent{SourceHost: from},
				vcenter.TaskBegun("VirtualMachine.createSnapshot"), vcenter.DiskAdded("theirs")}[n%5]
		})
	}
	for _, node := range r.site.Nodes {
		r.site.Post(now.Add(-58*time.Minute), `CORP\backup`, node.Name, vcenter.TaskBegun("VirtualMachine.createSnapshot"))
	}
}

// eventRequestsAtRest counts all that the operator asks of vCenter, but for its wait for changes.
func (r *rig) eventRequestsAtRest(b *testing.B) float64 {
	defer r.cluster.StartOperator(b, nil).Stop()
	asked, since := 0, time.Now()
	r.site.ResetCounts()
	world.Eventually(b, "the operator is at rest", func() error {
		counts := r.site.Counts()
		if counts.Requests != asked {
			asked, since = counts.Requests, time.Now()
		}
		return world.Expect(counts.Methods["QueryEvents"] > 0 && time.Since(since) > 10*time.Second, "it is busy")
	})
	r.site.ResetCounts()
	time.Sleep(*rest)
	counts := r.site.Counts()
	return float64(counts.Requests-counts.Methods["WaitForUpdatesEx"]) / rest.Minutes()
}
