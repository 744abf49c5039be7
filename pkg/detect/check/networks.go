package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// portGroups narrows those of one name to the ones on the failure domain's hosts: NSX repeats a name on each switch.
func (s *site) portGroups(target snapshot.Target) []snapshot.Ref {
	if len(target.Found) < 2 {
		return target.Found
	}
	hosts := slices.Concat(s.busy, s.available())
	near := slices.DeleteFunc(slices.Clone(target.Found), func(network snapshot.Ref) bool {
		return !slices.ContainsFunc(hosts, func(h *host) bool { return slices.Contains(h.Networks, network.ID) })
	})
	if len(near) == 0 {
		return target.Found
	}
	return near
}

const reasonNetworkNotOnHost = "NetworkNotOnHost"

func checkNetworks(r *recorder) {
	named := func(name string) bool { return name != "" }
	if !slices.ContainsFunc(r.Cluster.FailureDomains, func(d snapshot.FailureDomain) bool { return slices.ContainsFunc(d.Networks, named) }) {
		r.skip("No failure domain names a port group")
		return
	}
	readable := r.hosts()
	for _, s := range r.sites(assumed) {
		for _, target := range s.Networks {
			if target.Wanted == "" {
				continue
			}
			target.Found = s.portGroups(target)
			if network, ok := r.resolve(s, "Network", target, required); ok {
				r.networkOnHosts(s, network, readable)
			}
		}
	}
}

func (r *recorder) networkOnHosts(s *site, network snapshot.Ref, readable []*host) {
	has := func(h *host) bool { return slices.Contains(h.Networks, network.ID) }
	// A lone failure domain stands for all nodes, but a MachineSet may put some in another cluster, on another network.
	_, bounded := s.Cluster.One()
	busy := slices.DeleteFunc(slices.Clone(s.busy), func(h *host) bool { return has(h) || !slices.Contains(readable, h) || bounded && !s.holds(h) })
	idle := slices.DeleteFunc(s.available(), func(h *host) bool { return has(h) || slices.Contains(busy, h) })
	if len(busy)+len(idle) == 0 {
		return
	}
	report := r.warn
	if len(busy) > 0 || !slices.ContainsFunc(s.available(), has) {
		report = r.fail
	}
	report(s.vcenter.object(network).affecting(nodesOn(busy)...), reasonNetworkNotOnHost,
		fmt.Sprintf("%s of %s is missing on %s, where no node can be connected to it", sentence(describe(network)), s, list(hostPaths(append(busy, idle...)))),
		inVSphere("Add those hosts to the port group's distributed switch, or create the standard port group on each."))
}
