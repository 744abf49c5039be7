package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
)

// A VM keeps waiting for CPU if it waits this share of the time now, and half of that on average.
const waitingPercent = 10

func checkCPU(r *recorder) {
	if !r.hasNodes() {
		return
	}
	for _, n := range r.nodes() {
		// A limit makes a VM wait, so it is the one finding.
		if n.VM.State == nil {
			r.keepEarlier(Gap{Object: n.Name})
			r.couldNotLook("the state of VM " + n.VM.Path + " was not read")
		} else if !r.cpuLimited(n) && n.ControlPlane && n.VM.Running() {
			r.cpuWait(n)
		}
	}
}

func (r *recorder) cpuLimited(n *site.Node) bool {
	state := n.VM.State
	if state.CPULimitMHz == nil || *state.CPULimitMHz < 0 {
		return false
	}
	if n.Host == nil || n.Host.State == nil || n.Host.State.CPUMHz == 0 {
		r.keepEarlier(Gap{Object: n.Name})
		r.couldNotLook("the speed of the host of VM " + n.VM.Path + " is not known")
		return false
	}
	size := int64(state.CPUs) * int64(n.Host.State.CPUMHz)
	if *state.CPULimitMHz >= size {
		return false
	}
	r.warn(ofNode(n), reason.CPULimited,
		fmt.Sprintf("VM %s has %s of %d MHz, and is limited to %d MHz in all; the scheduler counts on CPU that it cannot have", n.VM.Path, count(int(state.CPUs), "CPU"), n.Host.State.CPUMHz, *state.CPULimitMHz),
		inVSphere(fmt.Sprintf("Remove the limit: %s.", r.govcVM(n.VM, "vm.change", "-cpu.limit", "-1"))))
	return true
}

func (r *recorder) cpuWait(n *site.Node) {
	now, history := n.VM.State.CPUReadyPercent, n.VM.State.CPUReadyHistory
	if now == nil {
		r.keepEarlier(Gap{Object: n.Name, Reasons: []string{reason.WaitingForCPU}})
		r.couldNotLook("vCenter does not say how long VMs wait for a CPU, which takes version 7")
	}
	if now == nil || *now < waitingPercent {
		return
	}
	percent := *now
	// A history that is all zeros lacks even the present wait, so it has not been kept.
	if history != nil && history.MeanPercent > 0 {
		if percent = history.MeanPercent; percent < waitingPercent/2 {
			return
		}
	}
	r.warn(ofNode(n), reason.WaitingForCPU, fmt.Sprintf("Control-plane VM %s waits for a CPU %d%% of the time, which makes etcd miss heartbeats", n.VM.Path, percent),
		inVSphere("Move other VMs off its host, or give it a CPU reservation or high shares. Check its resource pool for a limit."))
}
