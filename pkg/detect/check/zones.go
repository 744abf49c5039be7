package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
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
			inVSphere(fmt.Sprintf("Create it, then its tags: %s.", r.govcFor(v, "tags.category.create").on(category))))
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
	v := fd.VCenter
	create := r.govcFor(v, "tags.info", "-c", wanted.Category).on(wanted.Name).or(r.govcFor(v, "tags.create", "-c", wanted.Category).on(wanted.Name))
	attach := r.govc(v, object, "tags.attach", "-c", wanted.Category).on(wanted.Name, pattern(object))
	switch names := tagNames(fd.VCenter, object.ID, wanted.Category); {
	case slices.Contains(names, wanted.Name):
	case len(names) == 0:
		r.fail(ofObject(fd.VCenter, object), what+"TagMissing", fmt.Sprintf("%s has no tag of category %s, and needs %q", sentence(describe(object)), wanted.Category, wanted.Name),
			inVSphere(fmt.Sprintf("Make sure that the tag exists, with %s, and attach it: %s.", create, attach)))
	default:
		for _, name := range names {
			attach = r.govc(v, object, "tags.detach", "-c", wanted.Category).on(name, pattern(object)).then(attach)
		}
		r.fail(ofObject(fd.VCenter, object), what+"TagMismatch",
			fmt.Sprintf("%s has the %s tag %s, but %s says %q", sentence(describe(object)), wanted.Category, list(names), fd, wanted.Name),
			inVSphere(fmt.Sprintf("Have the failure domain corrected. Otherwise make sure that the right tag exists, with %s, and swap the two: %s.", create, attach)))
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
