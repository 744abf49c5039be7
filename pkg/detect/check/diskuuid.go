package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var nodeDiskUUIDCheck = Check{
	Name:     "CheckNodeDiskUUID",
	Title:    "Disk UUIDs",
	Group:    GroupNodes,
	Summary:  "`disk.EnableUUID` is on for each node's VM.",
	Matters:  "The node finds an attached disk by its UUID. Without the setting, volumes attach and never mount.",
	Fix:      "Drain the node, power the VM off and run `govc vm.change -vm VM -e disk.EnableUUID=TRUE`. Set it on the template too.",
	PerNode:  true,
	Reasons:  []Reason{diskUUIDOff},
	RulesOut: Clearance{What: "disk.EnableUUID being off", For: MountsVolumes},
	run:      checkDiskUUID,
}

var diskUUIDOff = Reason{
	Name:     "DiskUUIDOff",
	Doc:      "disk.EnableUUID is off on a node's VM, so the node cannot find the disks that are attached to it.",
	Explains: BlocksMounting,
	CausedBy: Trigger{Setting: snapshot.SettingDiskUUIDOff, RivalSetting: snapshot.SettingDiskUUIDOn},
}

// recorded makes the check Unknown if the snapshot leaves out a fact about the node's VM.
func recorded(r *recorder, n *site.Node, name string, fact *bool) bool {
	if fact == nil {
		r.keepEarlier(Gap{Object: n.Name})
		r.couldNotLook(fmt.Sprintf("the snapshot leaves out %s of some VMs", name))
	}
	return fact != nil
}

func checkDiskUUID(in *reader, r *recorder) {
	if !in.hasNodes() {
		return
	}
	for _, n := range in.nodes() {
		if recorded(r, n, "diskUUID", n.VM.DiskUUID) && !*n.VM.DiskUUID {
			r.fail(ofNode(n), diskUUIDOff, "disk.EnableUUID is off on VM "+n.VM.Path,
				whileOff(in.Model, n, fix.Run("Turn it on", govc.VM(n.VM, "vm.change", "-e", "disk.EnableUUID=TRUE"))))
		}
	}
}
