package check

import (
	"cmp"
	"fmt"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
)

var (
	evcTooLow = Reason{
		Name:     "EVCTooLow",
		Doc:      "A compute cluster's EVC mode hides CPU features that newer releases need.",
		Explains: Nothing,
	}
	hostCPUTooOld = Reason{
		Name:     "HostCPUTooOld",
		Doc:      "A host's CPUs lack features that newer releases need.",
		Explains: Nothing,
	}
	vmCPUTooOld = Reason{
		Name:     "VMCPUTooOld",
		Doc:      "A node's VM runs without CPU features that its host offers and that newer releases need.",
		Explains: Nothing,
	}
)

const currentCPULevel = 3

// cpuLevel returns the x86-64 level of an EVC mode, up to currentCPULevel. Every mode that vSphere adds is at least at that.
func cpuLevel(mode string) int {
	switch mode {
	case "intel-merom", "intel-penryn", "amd-rev-e", "amd-rev-f", "amd-greyhound-no3dnow", "amd-greyhound":
		return 1
	case "intel-nehalem", "intel-westmere", "intel-sandybridge", "intel-ivybridge", "amd-bulldozer", "amd-piledriver", "amd-steamroller":
		return 2
	}
	return currentCPULevel
}

// lacksLevel ends a sentence about a mode that is too old.
func lacksLevel(mode string) string {
	if cpuLevel(mode) == 1 {
		return mode + ", which lacks x86-64-v2. OpenShift needs that since 4.13"
	}
	return mode + ", which lacks x86-64-v3. OKD 4.20 and all else that is built on RHEL 10 will not start on it"
}

func judgeCPUs(in *reader, r *recorder, hosts []*site.Host) {
	for _, h := range hosts {
		if h.CPU == nil || cmp.Or(h.CPU.EVCMode, h.CPU.BestMode) == "" {
			r.keepEarlier(Gap{VCenter: h.VCenter.Server, Reasons: namesOf(evcTooLow, hostCPUTooOld, vmCPUTooOld)})
			r.couldNotLook("the generation of the CPUs of " + describe(h.Ref) + " is not known")
			continue
		}
		report := r.warn
		if in.Cluster.Preflight && min(cpuLevel(h.CPU.EVCMode), cpuLevel(h.CPU.BestMode)) == 1 {
			report = r.fail
		}
		switch c := h.ComputeCluster; {
		case cpuLevel(h.CPU.BestMode) < currentCPULevel:
			report(ofHost(h), hostCPUTooOld, fmt.Sprintf("The CPUs of host %s are of the generation %s", h.Path, lacksLevel(h.CPU.BestMode)),
				fix.InVSphere(fix.Do("Before such a release is installed, replace the host or move it out of the compute cluster")))
		case cpuLevel(h.CPU.EVCMode) < currentCPULevel && c != nil:
			report(ofObject(h.VCenter, c.Ref), evcTooLow, fmt.Sprintf("EVC holds %s to %s", describe(c.Ref), lacksLevel(h.CPU.EVCMode)), raiseEVC(in))
		default:
			for _, n := range h.Nodes {
				judgeNodeCPU(in, r, n)
			}
		}
	}
}

func raiseEVC(in *reader) fix.Fix {
	raise := fix.InVSphere(fix.Do("Raise the cluster's EVC mode to Intel Haswell or AMD Zen, or higher").If("all of its hosts support that"))
	if in.Cluster.Preflight {
		return raise
	}
	return raise.Then(fix.Do("Run the checks again. A VM keeps its old mode until it has been off, and they then give the steps for each node"))
}

func judgeNodeCPU(in *reader, r *recorder, n *site.Node) {
	if n.Windows || !n.VM.Running() || cpuLevel(n.VM.State.CPUMode) == currentCPULevel {
		return
	}
	own := fix.Do("Raise or turn off the VM's own EVC mode, if it has one. Otherwise being off is enough, which a reboot is not")
	r.warn(ofNode(n), vmCPUTooOld, fmt.Sprintf("Its host offers more, but VM %s runs as %s", n.VM.Path, lacksLevel(n.VM.State.CPUMode)),
		whileOff(in.Model, n, own))
}
