package vcenter

import (
	"cmp"

	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// place resolves what a MachineSet names, with the same defaults and in the same folders as the Machine API's clone.
func (t *tree) place(set snapshot.MachineSet) snapshot.MachinePlace {
	resolve := func(wanted, otherwise, base string, kinds ...string) snapshot.Target {
		target := t.findExactly(cmp.Or(wanted, otherwise), base, kinds...)
		if wanted == "" {
			return snapshot.Target{Found: target.Found}
		}
		return target
	}
	place := snapshot.MachinePlace{Datacenter: resolve(set.Datacenter, "*", "/", kindDatacenter)}
	datacenter, ok := place.Datacenter.One()
	if !ok {
		return place
	}
	spec := ptr.Deref(set.Spec, snapshot.MachineSpec{})
	place.Folder = resolve(spec.Folder, "./vm", datacenter.Path, kindFolder, kindPod)
	place.Datastore = resolve(spec.Datastore, "*", datacenter.Path+"/datastore", kindDatastore)
	place.Pool = t.rootPools(resolve(spec.ResourcePool, "*/Resources", datacenter.Path+"/host", kindPool))
	if pool, ok := place.Pool.One(); ok {
		for _, step := range t.lineage(refOf(pool)) {
			if isKind(kindCluster, kindStandalone)(step) {
				place.Cluster = t.ref(step)
			}
		}
	}
	return place
}

// completePlace adds the template, and the networks, which are looked up by bare name among those of the pool's owner.
func (t *tree) completePlace(place *snapshot.MachinePlace, set snapshot.MachineSet, templates []foundVM, owner *object) {
	datacenter, ok := place.Datacenter.One()
	if !ok {
		return
	}
	place.Template = t.findExactly(set.Template, datacenter.Path+"/vm")
	for _, template := range templates {
		if found := t.vmRef(template.object); answersExactly(found, set.Template, datacenter.Path+"/vm") {
			place.Template.Found, place.Template.Others = append(place.Template.Found, found), nil
			place.TemplateVM = ptr.To(t.vm(template))
		}
	}
	if sortByPath(place.Template.Found); len(place.Template.Found) != 1 {
		place.TemplateVM = nil
	}
	if owner == nil || owner.withheld != nil {
		return
	}
	for _, name := range ptr.Deref(set.Spec, snapshot.MachineSpec{}).Networks {
		target := snapshot.Target{Wanted: name}
		for _, network := range owner.networks {
			// The first of that name is taken.
			if t.knows(network) && t.entities[network].name == name && len(target.Found) == 0 {
				target.Found = []snapshot.Ref{t.ref(network)}
			}
		}
		place.Networks = append(place.Networks, target)
	}
}
