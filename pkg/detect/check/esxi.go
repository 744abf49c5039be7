package check

import (
	"fmt"
)

var nodeESXiVersionCheck = Check{
	Name:    "CollectNodeESXiVersion",
	Title:   "ESXi versions",
	Group:   GroupNodes,
	Summary: "Counts the hosts that run nodes, by ESXi version.",
	Details: "It cannot fail: CheckVersions judges them.",
	Matters: "The CSI driver needs a minimum version.",
	Fix:     "For a host that it could not read, grant `System.Read` or run `govc host.reconnect HOST`.",
	PerNode: true,
	run:     collectESXi,
}

func collectESXi(in *reader, r *recorder) {
	if !in.hasNodes() {
		return
	}
	counts := map[string]int{}
	for _, h := range in.hosts() {
		counts[fmt.Sprintf("ESXi %s (API %s)", h.Product.Version, h.Product.APIVersion)]++
	}
	noteCounts(r, counts, "host")
}
