package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	kindCluster    = "ClusterComputeResource"
	kindDatacenter = "Datacenter"
)

func checkZoneTags(r *recorder) {
	if len(r.Cluster.FailureDomains) < 2 {
		r.skip("A cluster with fewer than two failure domains needs no tags")
		return
	}
	config := r.Cluster.Config.Value
	for _, fd := range r.domains(required) {
		if fd.Domain.Name == "" {
			continue
		}
		cluster, ok := r.resolve(fd, "Cluster", fd.Cluster, required)
		if !ok {
			continue
		}
		if r.hasCategory(fd.VCenter, config.RegionCategory) {
			r.lineageTag(fd, "Region", snapshot.Tag{Category: config.RegionCategory, Name: fd.Domain.Region}, fd.Domain.RegionAffinity, kindDatacenter)
		}
		if !r.hasCategory(fd.VCenter, config.ZoneCategory) {
			continue
		}
		zone := snapshot.Tag{Category: config.ZoneCategory, Name: fd.Domain.Zone}
		if fd.Domain.ZoneAffinity != snapshot.AffinityHostGroup {
			r.lineageTag(fd, "Zone", zone, fd.Domain.ZoneAffinity, kindCluster)
		} else if read := r.cluster(fd.VCenter, cluster.ID); read != nil {
			r.hostTags(fd, read.HostGroups[fd.Domain.HostGroup], zone)
		}
	}
}

// hasCategory reports whether a vCenter's tags were read and the category exists.
func (r *recorder) hasCategory(v *site.VCenter, category string) bool {
	switch {
	case v.Tags.Problem != nil:
		r.serviceReadFailed(v, "the tags", v.Tags.Problem, "CategoryNotFound", "RegionTagMissing", "RegionTagMismatch", "ZoneTagMissing", "ZoneTagMismatch")
	case !slices.Contains(v.Tags.Value.Categories, category):
		r.fail(subject{server: v.Server, kind: "TagCategory", name: category}, "CategoryNotFound",
			fmt.Sprintf("Tag category %s does not exist in vCenter %s, or the account cannot see it", category, v.Server),
			inVSphere("Create it, then its tags: "+command("govc", "tags.category.create", category)+"."))
	default:
		return true
	}
	return false
}

func tagNames(v *site.VCenter, id, category string) []string {
	var names []string
	for _, tag := range v.Tags.Value.Attached[id] {
		if tag.Category == category {
			names = append(names, tag.Name)
		}
	}
	return names
}

// lineageTag looks for the tag from the compute cluster upwards. As in the cloud controller, the nearest tag counts.
func (r *recorder) lineageTag(fd *site.Domain, what string, wanted snapshot.Tag, affinity, usualKind string) {
	pinned := map[string]string{snapshot.AffinityDatacenter: kindDatacenter, snapshot.AffinityComputeCluster: kindCluster}[affinity]
	place, _ := fd.Cluster.One()
	for _, object := range fd.Lineage {
		if pinned != "" && object.Kind != pinned {
			continue
		}
		if len(tagNames(fd.VCenter, object.ID, wanted.Category)) > 0 {
			place = object
			break
		}
		if object.Kind == pinned || object.Kind == usualKind {
			place = object
		}
	}
	r.objectTag(fd, what, place, wanted)
}

func (r *recorder) objectTag(fd *site.Domain, what string, object snapshot.Ref, wanted snapshot.Tag) {
	attach := command("govc", "tags.attach", "-c", wanted.Category, wanted.Name, object.Path)
	switch names := tagNames(fd.VCenter, object.ID, wanted.Category); {
	case slices.Contains(names, wanted.Name):
	case len(names) == 0:
		r.fail(ofObject(fd.VCenter, object), what+"TagMissing", fmt.Sprintf("%s has no tag of category %s, and needs %q", sentence(describe(object)), wanted.Category, wanted.Name),
			inVSphere("Create the tag if need be, with "+command("govc", "tags.create", "-c", wanted.Category, wanted.Name)+", and attach it: "+attach+"."))
	default:
		r.fail(ofObject(fd.VCenter, object), what+"TagMismatch",
			fmt.Sprintf("%s has the %s tag %s, but %s says %q", sentence(describe(object)), wanted.Category, list(names), fd, wanted.Name),
			inVSphere("Have the failure domain corrected, or detach that tag and attach the right one: "+attach+"."))
	}
}

func (r *recorder) hostTags(fd *site.Domain, ids []string, zone snapshot.Tag) {
	if len(ids) == 0 {
		r.couldNotLook("the host group of " + fd.String() + " has no hosts")
	}
	for _, id := range ids {
		switch h := fd.VCenter.Host(id); {
		case h == nil:
			r.couldNotLook("host " + id + " was not read")
		case h.Problem != nil:
			r.hostRead(h)
		default:
			r.objectTag(fd, "Zone", h.Ref, zone)
		}
	}
}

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

func (r *recorder) hasHostGroup(fd *site.Domain, cluster *site.Cluster) bool {
	name := fd.Domain.HostGroup
	hosts, ok := cluster.HostGroups[name]
	if !ok {
		r.fail(r.ofDomain(fd), "HostGroupNotFound", fmt.Sprintf("Cluster %s has no host group %q, which %s names", cluster.Path, name, fd),
			inVSphere("Create it with the zone's hosts: "+command("govc", "cluster.group.create", "-cluster", cluster.Path, "-name", name, "-host", "HOST...")+"."))
	} else if len(hosts) == 0 {
		r.fail(r.ofDomain(fd), "HostGroupEmpty", fmt.Sprintf("Host group %q of cluster %s, which %s names, has no hosts", name, cluster.Path, fd),
			inVSphere("Add the zone's hosts: "+command("govc", "cluster.group.change", "-cluster", cluster.Path, "-name", name, "HOST...")+"."))
	}
	return len(hosts) > 0
}

func (r *recorder) vmHostRule(fd *site.Domain, cluster *site.Cluster) {
	d := fd.Domain
	if _, ok := cluster.VMGroups[d.VMGroup]; !ok {
		r.fail(r.ofDomain(fd), "VMGroupNotFound", fmt.Sprintf("Cluster %s has no VM group %q, which %s names", cluster.Path, d.VMGroup, fd),
			inVSphere("Create it with the zone's VMs: "+command("govc", "cluster.group.create", "-cluster", cluster.Path, "-name", d.VMGroup, "-vm", "VM...")+"."))
		return
	}
	govc := func(verb string) string {
		words := []string{"govc", "cluster.rule." + verb, "-cluster", cluster.Path, "-name", d.VMHostRule, "-enable", "-vm-group", d.VMGroup, "-host-affine-group", d.HostGroup}
		if verb == "create" {
			words = append(words, "-vm-host")
		}
		return command(words...)
	}
	i := slices.IndexFunc(cluster.Rules, func(rule snapshot.Rule) bool { return rule.Name == d.VMHostRule })
	named := fmt.Sprintf("Rule %q of cluster %s, which %s names,", d.VMHostRule, cluster.Path, fd)
	switch {
	case i < 0:
		r.fail(r.ofDomain(fd), "RuleNotFound", named+" does not exist", inVSphere("Create it: "+govc("create")+"."))
	case cluster.Rules[i].VMGroup != d.VMGroup || cluster.Rules[i].HostGroup != d.HostGroup:
		r.fail(r.ofDomain(fd), "RuleMismatch", fmt.Sprintf("%s does not keep VM group %q on host group %q", named, d.VMGroup, d.HostGroup), inVSphere("Correct it: "+govc("change")+"."))
	case !cluster.Rules[i].Enabled:
		r.fail(r.ofDomain(fd), "RuleDisabled", named+" is disabled, so VMs can leave their zone", inVSphere("Enable it: "+govc("change")+"."))
	}
}
