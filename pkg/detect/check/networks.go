package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const reasonNetworkNotOnHost = "NetworkNotOnHost"

func checkNetworks(r *recorder) {
	named := func(name string) bool { return name != "" }
	if !slices.ContainsFunc(r.Cluster.FailureDomains, func(d snapshot.FailureDomain) bool { return slices.ContainsFunc(d.Networks, named) }) {
		r.skip("No failure domain names a port group")
		return
	}
	readable := r.hosts()
	for _, fd := range r.domains(assumed) {
		for _, target := range fd.Networks {
			if target.Wanted == "" {
				continue
			}
			target.Found = fd.PortGroups(target)
			if network, ok := r.resolve(fd, "Network", target, required); ok {
				r.networkOnHosts(fd, network, target.Found, readable)
			}
		}
	}
}

func (r *recorder) networkOnHosts(fd *site.Domain, network snapshot.Ref, twins []snapshot.Ref, readable []*site.Host) {
	has := func(h *site.Host) bool {
		return slices.ContainsFunc(twins, func(twin snapshot.Ref) bool { return slices.Contains(h.Networks, twin.ID) })
	}
	// A lone failure domain stands for all nodes, but a MachineSet may put some in another cluster, on another network.
	_, bounded := fd.Cluster.One()
	busy := slices.DeleteFunc(slices.Clone(fd.Busy), func(h *site.Host) bool { return has(h) || !slices.Contains(readable, h) || bounded && !fd.Holds(h) })
	idle := slices.DeleteFunc(fd.UsableHosts(), func(h *site.Host) bool { return has(h) || slices.Contains(busy, h) })
	if len(busy)+len(idle) == 0 {
		return
	}
	report := r.warn
	if len(busy) > 0 || !slices.ContainsFunc(fd.UsableHosts(), has) {
		report = r.fail
	}
	report(ofObject(fd.VCenter, network).affecting(nodesOn(busy)...), reasonNetworkNotOnHost,
		fmt.Sprintf("%s of %s is missing on %s, where no node can be connected to it", sentence(describe(network)), fd, list(hostPaths(append(busy, idle...)))),
		inVSphere("Add those hosts to the port group's distributed switch, or create the standard port group on each."))
}
