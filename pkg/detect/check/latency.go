package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/fix"
)

var nodePerfCheck = Check{
	Name:    "CheckNodePerf",
	Title:   "Disk latency",
	Group:   GroupNodes,
	Summary: "Disk latency on control-plane VMs averages 100 ms or less.",
	Details: "It reads up to 300 samples of `disk.maxTotalLatency.latest`, 20 seconds apart. On vSAN, where that counter is empty, " +
		"it reads those of each disk. With fewer than 30 samples it gives no verdict, and with none it is `Unknown`.",
	Matters: "etcd loses its leader on slow disks, and the API server goes with it.",
	Fix:     "Move other load off the datastore. `govc metric.sample VM disk.maxTotalLatency.latest` shows the samples.",
	PerNode: true,
	Reasons: []Reason{diskLatencyHigh},
	run:     checkLatency,
}

var diskLatencyHigh = Reason{
	Name:     "DiskLatencyHigh",
	Doc:      "A control-plane VM's disks are slower than etcd can bear.",
	Explains: Slows,
}

const (
	maxMeanLatencyMillis = 100
	minLatencySamples    = 30
)

func checkLatency(in *reader, r *recorder) {
	in = in.controlPlane()
	judged := false
	for _, n := range in.nodes() {
		if p := n.VCenter.Latency.Problem; p != nil {
			r.serviceReadFailed(n.VCenter, "the performance counters", p)
			continue
		}
		latency := n.VCenter.Latency.Value[n.VM.ID]
		if latency.Samples == 0 && n.VM.Running() {
			r.keepEarlier(Gap{Object: n.Name})
			r.couldNotLook("vCenter has no samples of disk latency for VM " + n.VM.Path)
		}
		if latency.Samples < minLatencySamples {
			continue
		}
		judged = true
		if mean := latency.TotalMillis / latency.Samples; mean > maxMeanLatencyMillis {
			r.fail(ofNode(n), diskLatencyHigh, fmt.Sprintf("Disk latency on control-plane VM %s averages %d ms, above the %d ms that etcd can bear", n.VM.Path, mean, maxMeanLatencyMillis),
				fix.InVSphere(fix.Do("Move the VM to a faster datastore, or move other load off its datastore")))
		}
	}
	if !judged {
		r.skip(fmt.Sprintf("No control-plane VM has %d samples of disk latency", minLatencySamples))
	}
}
