package why

import (
	"fmt"
	"strings"

	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
)

// load is how well vSphere serves a running VM. The checks judge that only for the control plane.
type load struct {
	// figures are all that was measured, and strains those that are bad enough to hurt.
	figures, strains []string
	// unmeasured says what was not, and why.
	unmeasured []string
}

func loadOf(vm *site.VM) (l load) {
	add := func(bad bool, figure string) {
		if l.figures = append(l.figures, figure); bad {
			l.strains = append(l.strains, figure)
		}
	}
	latency, problem := vm.DiskLatency()
	switch typical := latency.Typical(); {
	case problem != nil:
		l.unmeasured = append(l.unmeasured, "disk latency could not be read: "+problem.Message)
	case !latency.Measured():
		l.unmeasured = append(l.unmeasured, "disk latency was not measured")
	case typical.Recent <= check.SlowDiskMillis && typical.Worst > check.SlowDiskMillis:
		add(true, fmt.Sprintf("%d ms of disk latency after a spell of %d ms", typical.Recent, typical.Worst))
	default:
		add(typical.Recent > check.SlowDiskMillis, fmt.Sprintf("%d ms of disk latency", typical.Recent))
	}
	if percent, waits := check.KeepsWaitingForCPU(vm.State); vm.State.CPUReadyPercent == nil {
		l.unmeasured = append(l.unmeasured, "CPU wait was not measured")
	} else {
		add(waits, fmt.Sprintf("%d%% CPU wait", percent))
	}
	return l
}

func (l load) step() (Health, string) {
	health, state := Healthy, "powered on"
	if len(l.strains) > 0 {
		health = Troubled
	}
	if len(l.figures) > 0 {
		state += ", with " + strings.Join(l.figures, " and ")
	}
	return health, state
}

// running returns the VMs of the route's nodes that are at work.
func (r *route) running() (vms []*site.VM) {
	for _, n := range r.nodes {
		if n.VM != nil && n.VM.Running() && !n.VM.Unreachable() && !n.VM.Paused() {
			vms = append(vms, n.VM)
		}
	}
	return vms
}

// unmeasured returns a sentence for each figure that is missing on the route.
func (r *route) unmeasured() (gaps []string) {
	for _, vm := range r.running() {
		for _, gap := range loadOf(vm).unmeasured {
			gaps = append(gaps, fmt.Sprintf("VM %s: %s.", vm.Name, gap))
		}
	}
	return gaps
}
