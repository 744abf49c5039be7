package check

import (
	"fmt"
	"path"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func checkHostGroups(r *recorder) {
	byHostGroup := func(d snapshot.FailureDomain) bool { return d.ZoneAffinity == snapshot.AffinityHostGroup }
	if !slices.ContainsFunc(r.Cluster.FailureDomains, byHostGroup) {
		r.skip("No failure domain's zone is a host group")
		return
	}
	config := r.Cluster.Config.Value
	for _, fd := range r.domains(required) {
		if !byHostGroup(fd.Domain) {
			continue
		}
		found, ok := r.resolve(fd, "Cluster", fd.Cluster, required)
		if !ok {
			continue
		}
		r.hasCategory(fd.VCenter, config.RegionCategory)
		tagsKnown := r.hasCategory(fd.VCenter, config.ZoneCategory)
		cluster := r.cluster(fd.VCenter, found.ID)
		if cluster == nil || !r.hasHostGroup(fd, cluster) {
			continue
		}
		if tagsKnown {
			r.hostTags(fd, cluster.HostGroups[fd.Domain.HostGroup], snapshot.Tag{Category: config.ZoneCategory, Name: fd.Domain.Zone})
		}
		// The installer makes the VM group and the rule.
		if !r.Cluster.Preflight {
			r.vmHostRule(fd, cluster)
		}
	}
}

func (r *recorder) govcGroup(cluster *site.Cluster, verb, name string, flags ...string) line {
	return r.govc(cluster.VCenter, cluster.Ref, "cluster.group."+verb, append([]string{"-cluster", pattern(cluster.Ref), "-name", name}, flags...)...)
}

func (r *recorder) govcRule(cluster *site.Cluster, verb, name string, flags ...string) line {
	return r.govc(cluster.VCenter, cluster.Ref, "cluster.rule."+verb, append([]string{"-cluster", pattern(cluster.Ref), "-name", name}, flags...)...)
}

// withMembers gives the command only if the group's members can be told, and fit into a finding.
func withMembers(advice string, set line, members []string) fix {
	if len(members) == 0 || len(advice)+len(set.on(members...).String()) > maxText-3 {
		return inVSphere(advice + ", under Configure and VM/Host Groups of the cluster in the vSphere Client.")
	}
	return inVSphere(fmt.Sprintf("%s: %s.", advice, set.on(members...)))
}

func (r *recorder) hasHostGroup(fd *site.Domain, cluster *site.Cluster) bool {
	name := fd.Domain.HostGroup
	var tagged []string
	for _, h := range cluster.Hosts {
		if slices.Contains(tagNames(fd.VCenter, h.ID, r.Cluster.Config.Value.ZoneCategory), fd.Domain.Zone) {
			tagged = append(tagged, path.Base(h.Path))
		}
	}
	hosts, ok := cluster.HostGroups[name]
	if !ok {
		r.fail(r.ofDomain(fd), "HostGroupNotFound", fmt.Sprintf("Cluster %s has no host group %q, which %s names", cluster.Path, name, fd),
			withMembers("Create it with the zone's hosts", r.govcGroup(cluster, "create", name, "-host"), tagged))
	} else if len(hosts) == 0 {
		r.fail(r.ofDomain(fd), "HostGroupEmpty", fmt.Sprintf("Host group %q of cluster %s, which %s names, has no hosts", name, cluster.Path, fd),
			withMembers("Add the zone's hosts", r.govcGroup(cluster, "change", name), tagged))
	}
	return len(hosts) > 0
}

func (r *recorder) vmHostRule(fd *site.Domain, cluster *site.Cluster) {
	d := fd.Domain
	if _, ok := cluster.VMGroups[d.VMGroup]; !ok {
		var vms []string
		for _, n := range fd.Nodes {
			vms = append(vms, n.VM.Name)
		}
		r.fail(r.ofDomain(fd), "VMGroupNotFound", fmt.Sprintf("Cluster %s has no VM group %q, which %s names", cluster.Path, d.VMGroup, fd),
			withMembers("Create it with the zone's VMs", r.govcGroup(cluster, "create", d.VMGroup, "-vm"), vms))
		return
	}
	i := slices.IndexFunc(cluster.Rules, func(rule snapshot.Rule) bool { return rule.Name == d.VMHostRule })
	// govc turns a "must" rule into a "should" rule unless it is told again. The installer makes a "must" rule.
	enable := []string{"-enable"}
	if i < 0 || !snapshot.IsFalse(cluster.Rules[i].Mandatory) {
		enable = append(enable, "-mandatory")
	}
	create := r.govcRule(cluster, "create", d.VMHostRule, append(slices.Clone(enable), "-vm-host", "-vm-group", d.VMGroup, "-host-affine-group", d.HostGroup)...)
	named := fmt.Sprintf("Rule %q of cluster %s, which %s names,", d.VMHostRule, cluster.Path, fd)
	switch {
	case i < 0:
		r.fail(r.ofDomain(fd), "RuleNotFound", named+" does not exist", inVSphere(fmt.Sprintf("Create it: %s.", create)))
	case cluster.Rules[i].VMGroup != d.VMGroup || cluster.Rules[i].HostGroup != d.HostGroup:
		// govc cannot change a rule's groups.
		r.fail(r.ofDomain(fd), "RuleMismatch", fmt.Sprintf("%s does not keep VM group %q on host group %q", named, d.VMGroup, d.HostGroup),
			inVSphere(fmt.Sprintf("Make it again: %s.", r.govcRule(cluster, "remove", d.VMHostRule).then(create))))
	case !cluster.Rules[i].Enabled:
		r.fail(r.ofDomain(fd), "RuleDisabled", named+" is disabled, so VMs can leave their zone",
			inVSphere(fmt.Sprintf("Enable it: %s.", r.govcRule(cluster, "change", d.VMHostRule, enable...))))
	}
}
