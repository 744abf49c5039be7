package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const reasonSharedHost = "SharedHost"

func checkSpread(r *recorder) {
	if r.Model = r.controlPlane(); r.Cluster.Nodes.Problem == nil && len(r.Judged) < 2 {
		r.skip("The cluster has fewer than two control-plane VMs")
		return
	}
	nodes := r.hosted(r.nodes())
	for _, n := range nodes {
		onHost := slices.DeleteFunc(slices.Clone(nodes), func(other *site.Node) bool { return other.Host != n.Host })
		if len(onHost) > 1 && onHost[0] == n {
			advice := "Move them to separate hosts, and keep them there with a DRS anti-affinity rule."
			if cluster := n.Host.ComputeCluster; cluster == nil || len(cluster.Hosts) < len(onHost) {
				advice = "There are too few hosts to keep them apart. Add hosts, or accept the risk and silence this finding."
			}
			r.warn(ofObject(n.VCenter, n.Host.Ref).affecting(site.Names(onHost)...), reasonSharedHost,
				fmt.Sprintf("Control-plane nodes %s share host %s; if it fails, etcd can lose its quorum", list(site.Names(onHost)), n.Host.Path),
				inVSphere(advice))
		}
	}
	if slices.ContainsFunc(r.result.Findings, func(f Finding) bool { return f.Reason == reasonSharedHost }) {
		return
	}
	for _, n := range nodes {
		inCluster := slices.DeleteFunc(slices.Clone(nodes), func(other *site.Node) bool { return other.VCenter != n.VCenter || other.Host.Cluster != n.Host.Cluster })
		if n.Host.Cluster != "" && len(inCluster) > 1 && inCluster[0] == n {
			if cluster := r.cluster(n.VCenter, n.Host.Cluster); cluster != nil {
				r.keptApart(n.VCenter, cluster, inCluster)
			}
		}
	}
}

func (r *recorder) keptApart(v *site.VCenter, cluster *site.Cluster, nodes []*site.Node) {
	apart := true
	var vms []string
	for i, n := range nodes {
		vms = append(vms, n.VM.Name)
		for _, other := range nodes[:i] {
			apart = apart && separated(cluster, n.VM.ID, other.VM.ID)
		}
	}
	switch {
	case apart:
	case !cluster.DRS:
		r.note(fmt.Sprintf("No rule keeps the control plane apart in cluster %s, but DRS is off and will not move it", cluster.Path))
	default:
		r.warn(ofObject(v, cluster.Ref), "NoAntiAffinityRule",
			fmt.Sprintf("Control-plane nodes %s are on separate hosts, but no rule keeps DRS from bringing them together in cluster %s", list(site.Names(nodes)), cluster.Path),
			inVSphere(fmt.Sprintf("Keep them apart with a rule: %s.", r.apartRule(cluster, vms))))
	}
}

// apartRule spells the command that makes the rule or, if one of that name is there already, mends it.
func (r *recorder) apartRule(cluster *site.Cluster, vms []string) line {
	name := r.Cluster.Name + "-control-plane"
	create := r.govcRule(cluster, "create", name, "-enable", "-anti-affinity").on(vms...)
	if slices.ContainsFunc(cluster.Rules, func(rule snapshot.Rule) bool { return rule.Name == name }) {
		return r.govcRule(cluster, "remove", name).then(create)
	}
	return create
}

// separated reports whether an anti-affinity rule holds both VMs, or rules keep them on host groups that share no host.
func separated(cluster *site.Cluster, a, b string) bool {
	allowed := map[string][]string{}
	for _, rule := range cluster.Rules {
		if !rule.Enabled {
			continue
		}
		if slices.Contains(rule.Apart, a) && slices.Contains(rule.Apart, b) {
			return true
		}
		for _, vm := range []string{a, b} {
			if rule.HostGroup != "" && slices.Contains(cluster.VMGroups[rule.VMGroup], vm) {
				allowed[vm] = append(allowed[vm], cluster.HostGroups[rule.HostGroup]...)
			}
		}
	}
	return len(allowed) == 2 && !slices.ContainsFunc(allowed[a], func(host string) bool { return slices.Contains(allowed[b], host) })
}
