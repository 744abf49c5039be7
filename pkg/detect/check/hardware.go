package check

var nodeHWVersionCheck = Check{
	Name:    "CollectNodeHWVersion",
	Title:   "Hardware versions",
	Group:   GroupNodes,
	Summary: "Counts node VMs by hardware version.",
	Details: "It cannot fail: CheckVersions judges them.",
	Matters: "The CSI driver needs a minimum version.",
	Fix:     "There is nothing to fix. `govc vm.upgrade` raises the version.",
	PerNode: true,
	run:     collectHardware,
}

func collectHardware(in *reader, r *recorder) {
	if in.hasNodes() && len(in.nodes()) > 0 {
		noteCounts(r, Count(in.Model).Hardware, "VM")
	}
}
