package check

import (
	"fmt"
	"strings"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
)

var nodeCBTCheck = Check{
	Name:    "CollectNodeCBT",
	Title:   "Changed-block tracking",
	Group:   GroupNodes,
	Summary: "All node VMs have the same changed-block tracking.",
	Details: "It counts VMs by `ctkEnabled`. If they differ, it warns of each node on the smaller side.",
	Matters: "A volume that has been on a tracked VM cannot be attached to an untracked one.",
	Fix:     "Drain the node, power the VM off and run `govc vm.change -vm VM -e ctkEnabled=TRUE`, or `FALSE`.",
	PerNode: true,
	Reasons: []Reason{changeTrackingMixed},
	Alert:   AlertTrackingMixed,
	run:     collectCBT,
}

var changeTrackingMixed = Reason{
	Name:     "ChangeTrackingMixed",
	Doc:      "Changed-block tracking is on for some node VMs and off for others.",
	Explains: Nothing,
}

// collectCBT names the nodes of the smaller camp, since changing those is the least work.
func collectCBT(in *reader, r *recorder) {
	if !in.hasNodes() {
		return
	}
	camps := map[bool][]*site.Node{}
	for _, n := range in.nodes() {
		if recorded(r, n, "ctkEnabled", n.VM.CTKEnabled) {
			camps[*n.VM.CTKEnabled] = append(camps[*n.VM.CTKEnabled], n)
		}
	}
	noteCounts(r, Count(in.Model).CBT, "VM")
	odd := len(camps[true]) <= len(camps[false])
	for _, n := range camps[odd] {
		r.warn(ofNode(n), changeTrackingMixed,
			fmt.Sprintf("Changed-block tracking is %s on VM %s and %s on %s; a tracked volume cannot move to an untracked VM",
				cbtState(odd), n.VM.Path, cbtState(!odd), count(len(camps[!odd]), "other node")),
			whileOff(in.Model, n, fix.Run("Give it the setting of the other nodes",
				govc.VM(n.VM, "vm.change", "-e", "ctkEnabled="+strings.ToUpper(fmt.Sprint(!odd))))))
	}
}
