package check

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

func checkInstallAddresses(r *recorder) {
	plan := r.install()
	if plan == nil {
		return
	}
	machines := r.cidrs("networking.machineNetwork", plan.MachineNetworks)
	vcenters := r.vcenterAddresses(plan)
	r.hidesVCenter("networking.clusterNetwork", plan.ClusterNetworks, vcenters)
	r.hidesVCenter("networking.serviceNetwork", plan.ServiceNetworks, vcenters)

	taken := map[netip.Addr]snapshot.PlannedAddress{}
	for _, planned := range plan.Addresses {
		s := ofField(planned.Field)
		address, ok := parseAddress(planned)
		if !ok {
			r.fail(s, "AddressInvalid", fmt.Sprintf("%s is %q, which the installer does not accept", planned.Field, planned.Address),
				inCluster("Write a VIP as 192.0.2.5, and a machine's address as 192.0.2.10/24."))
			continue
		}
		// The user's own load balancer may serve the API and ingress on one address, in any network.
		balanced := planned.VIP && plan.ExternalLoadBalancer
		if first, repeated := taken[address]; !repeated {
			taken[address] = planned
		} else if !balanced {
			r.fail(s, "AddressRepeated", fmt.Sprintf("%s is %s, and so is %s", planned.Field, address, first.Field), inCluster("Give each a free address of its own."))
		}
		if i := slices.IndexFunc(vcenters, func(v vcenterAddress) bool { return v.Addr == address }); i >= 0 {
			r.fail(s, "AddressIsVCenters", fmt.Sprintf("%s is %s, the address of vCenter %s; taking it would cut vCenter off", planned.Field, address, vcenters[i].server),
				inCluster("Give it a free address in the machine network."))
		}
		if !balanced && len(machines) > 0 && !slices.ContainsFunc(machines, func(network netip.Prefix) bool { return network.Contains(address) }) {
			r.fail(s, "AddressOutsideMachineNetwork", fmt.Sprintf("%s is %s, which is outside machineNetwork (%s)", planned.Field, address, list(plan.MachineNetworks)),
				inCluster("Correct the address, or add the nodes' subnet to networking.machineNetwork."))
		}
	}
	if len(plan.Addresses) > 0 && len(plan.MachineNetworks) == 0 {
		r.note("The addresses were not compared with networking.machineNetwork, which is not set")
	}
}

func parseAddress(planned snapshot.PlannedAddress) (netip.Addr, bool) {
	if planned.VIP {
		address, err := netip.ParseAddr(planned.Address)
		return address.Unmap(), err == nil
	}
	prefix, err := netip.ParsePrefix(planned.Address)
	return prefix.Addr().Unmap(), err == nil
}

// cidrs returns the networks that can be parsed, and reports the others.
func (r *recorder) cidrs(field string, typed []string) (networks []netip.Prefix) {
	for _, text := range typed {
		if network, err := netip.ParsePrefix(strings.TrimSpace(text)); err == nil {
			networks = append(networks, network)
		} else {
			r.fail(ofField(field), "NetworkInvalid", fmt.Sprintf("%s has %q, which is no CIDR", field, text), inCluster("Write a network as 192.0.2.0/24."))
		}
	}
	return networks
}

type vcenterAddress struct {
	netip.Addr
	server string
}

func (r *recorder) vcenterAddresses(plan *snapshot.Install) (all []vcenterAddress) {
	for _, v := range r.Cluster.VCenters {
		resolved := plan.VCenterAddresses[v.Server].Value
		if len(resolved) == 0 {
			r.couldNotLook("the address of vCenter " + v.Server + " is not known")
		}
		for _, text := range resolved {
			if address, err := netip.ParseAddr(text); err == nil {
				all = append(all, vcenterAddress{address.Unmap(), v.Server})
			}
		}
	}
	return all
}

func (r *recorder) hidesVCenter(field string, networks []string, vcenters []vcenterAddress) {
	for _, network := range r.cidrs(field, networks) {
		for _, v := range vcenters {
			if network.Contains(v.Addr) {
				r.fail(ofField(field), "VCenterInsideNetwork", fmt.Sprintf("vCenter %s has address %s, inside %s (%s), so no pod could reach it", v.server, v.Addr, field, network),
					inCluster("Set "+field+" to a range that your site does not use. It cannot be changed after the installation."))
			}
		}
	}
}
