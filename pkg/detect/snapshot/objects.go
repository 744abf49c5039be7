package snapshot

import "slices"

// Objects lists what the cluster uses in the vCenter: its VMs, templates, hosts, datastores and port groups, and the
// folders, pools, compute clusters and datacenters above them. An object may be listed more than once.
func (v *VCenter) Objects() (used, above []Ref) {
	used, above = slices.Clone(v.Networks), append([]Ref{v.Root}, v.Datacenters...)
	for _, vm := range v.VMs {
		used, above = append(used, vm.Ref), append(above, vm.Folder, vm.Pool)
	}
	for _, host := range v.Hosts {
		used = append(used, host.Ref)
	}
	for _, datastore := range v.Datastores {
		used = append(used, datastore.Ref)
	}
	for _, cluster := range v.Clusters {
		above = append(above, cluster.Ref)
	}
	for _, site := range v.Sites {
		used, above = append(used, site.Template.Found...), append(above, slices.Concat(site.Lineage, site.Pool.Found, site.Folder.Found)...)
		for _, network := range site.Networks {
			used = append(used, network.Found...)
		}
	}
	for _, template := range v.MachineSetTemplates {
		used = append(used, template.Found...)
	}
	for _, place := range v.MachinePlaces {
		used = append(used, place.Template.Found...)
	}
	none := func(object Ref) bool { return object.ID == "" }
	return slices.DeleteFunc(used, none), slices.DeleteFunc(above, none)
}
