package impact

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// The kinds of Use.
const (
	useDomain     = "FailureDomain"
	useClass      = "StorageClass"
	useMachineSet = "MachineSet"
	useTemplate   = "Template"
	useVolume     = "PersistentVolume"
	useNode       = "Node"
)

var useNouns = map[string]string{useDomain: "failure domain", useClass: "StorageClass", useMachineSet: "MachineSet", useTemplate: "template", useVolume: "volume", useNode: "node"}

// emptyDatastores lists all that uses the datastores. The steps first stop new disks from landing there, and then move those that are.
func (q *question) emptyDatastores() {
	if len(q.datastores) == 0 {
		return
	}
	volumes := q.volumesOnDatastores()
	q.Claims = append(q.Claims, site.ClaimNames(volumes)...)
	for _, d := range q.datastores {
		q.findClasses(d)
		q.findMachineSettings(d)
		q.findDisks(d)
	}
	q.usesNotRead(q.Cluster.StorageClasses.Problem)

	q.forUses(useClass, Risky, "StorageClassUsesIt", "New volumes may land there from %s",
		"Keep new volumes away: take the datastore out of the storage policy, or replace the class, for %s.")
	q.forUses(useDomain, Risky, "FailureDomainUsesIt", "It is the datastore of %s",
		"Name another datastore for %s, with `oc edit infrastructure cluster` and in the cloud config.")
	q.forUses(useTemplate, Risky, "TemplateOnIt", "New machines are cloned from %s, which it holds",
		"Clone %s to another datastore, and name the copy in the MachineSets.")
	q.forUses(useMachineSet, Risky, "MachineSetUsesIt", "New machines are put there by %s",
		"Name another datastore in the workspace of %s.")
	q.forUses(useVolume, Unsafe, "VolumesOnIt", "It holds %s. A volume must not be moved with Storage vMotion",
		"Move %s: copy the data to a new claim, or for a CSI volume use Migrate under Container Volumes in the vSphere Client. "+
			"Do not use Storage vMotion or Storage DRS: Kubernetes is not told, and can lose the disk.")
	q.forUses(useNode, Risky, "NodeDisksOnIt", "It holds the disks of %s",
		"Replace the machines of %s, one at a time. Or drain each node, and move its VM with Storage vMotion only once no volume is attached to it.")
	if len(q.Uses) > 0 {
		q.step("Ask again, until nothing uses it.")
	}
	for _, d := range q.datastores {
		q.step("Put datastore %s in maintenance, or unmount it. Only this cluster's use of it was looked at.", path.Base(d.Path))
	}
}

// loseDatastores says what goes with the datastores, other than nodes.
func (q *question) loseDatastores(volumes []*site.Volume) {
	if claims := site.ClaimNames(volumes); len(claims) > 0 {
		q.add(Unsafe, "VolumesLost", "The data of %s goes with the datastore: %s", text.Count(len(claims), "claim"), list(claims))
	}
	if unbound := slices.DeleteFunc(slices.Clone(volumes), func(v *site.Volume) bool { return v.BoundTo != nil }); len(unbound) > 0 {
		q.add(Risky, "UnboundVolumesLost", "The data of %s with no claim goes with the datastore: %s", text.Count(len(unbound), "volume"),
			list(spell(unbound, func(v *site.Volume) string { return v.Name })))
	}
	for _, d := range q.datastores {
		q.findMachineSettings(d)
	}
	if len(q.Uses) > 0 {
		q.add(Risky, "MachinesCannotBeMade", "New machines need it, through %s", list(spell(q.Uses, func(use Use) string { return useNouns[use.Kind] + " " + use.Name })))
	}
}

func (q *question) usesNotRead(problem *snapshot.Problem) {
	if problem != nil {
		q.add(Unknown, "UsesNotRead", "Not all that may use it was read: %s", problem.Message)
	}
}

// forUses gives one reason and one step for all uses of a kind.
func (q *question) forUses(kind string, verdict Verdict, reason, message, step string) {
	var names []string
	for _, use := range q.Uses {
		if use.Kind == kind {
			names = append(names, use.Name)
		}
	}
	slices.Sort(names)
	if names = slices.Compact(names); len(names) == 0 {
		return
	}
	noun := useNouns[kind]
	named := noun + " " + names[0]
	if len(names) > 1 {
		named = text.Count(len(names), noun) + " (" + list(names) + ")"
	}
	q.add(verdict, reason, message, named)
	q.step(step, named)
}

func (q *question) use(kind, name, detail string) {
	q.Uses = append(q.Uses, Use{Kind: kind, Name: name, Detail: detail})
}

func among(found []snapshot.Ref, d *site.Datastore) bool {
	return slices.ContainsFunc(found, func(ref snapshot.Ref) bool { return ref.ID == d.ID })
}

func (q *question) findClasses(d *site.Datastore) {
	v := d.VCenter
	for _, class := range q.Cluster.StorageClasses.Value {
		switch policy := v.Policies.Value[class.Policy]; {
		case class.Datastore != "" || class.DatastoreURL != "":
			if among(v.ClassDatastores[class.Name], d) {
				q.use(useClass, class.Name, "names it")
			}
		case class.Policy == "" && !class.InTree:
			q.use(useClass, class.Name, "may use any shared datastore")
		case class.Policy != "" && (v.Policies.Problem != nil || policy.Problem != nil):
			q.add(Unknown, "PolicyNotRead", "It is not known which datastores match policy %s of StorageClass %s", class.Policy, class.Name)
		case slices.Contains(policy.Datastores, d.ID):
			q.use(useClass, class.Name, "through storage policy "+class.Policy)
		}
	}
}

// findMachineSettings finds the failure domains, MachineSets and templates that need the datastore for a new machine.
func (q *question) findMachineSettings(d *site.Datastore) {
	q.usesNotRead(q.Cluster.MachineSets.Problem)
	q.usesNotRead(problemOf(q.Cluster.ControlPlaneSets))
	v := d.VCenter
	for _, fd := range v.Domains {
		if among(fd.Datastore.Found, d) {
			q.use(useDomain, cmp.Or(fd.Domain.Name, "[Workspace]"), "")
		}
	}
	templates := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(v.MachinePlaces)) {
		place := v.MachinePlaces[key]
		if among(place.Datastore.Found, d) {
			q.use(useMachineSet, key, "")
		}
		if vm := place.TemplateVM; vm != nil && slices.Contains(vm.Datastores, d.ID) && !templates[vm.ID] {
			templates[vm.ID] = true
			q.use(useTemplate, vm.Path, "of "+key)
		}
	}
}

func (q *question) findDisks(d *site.Datastore) {
	for _, volume := range d.Volumes {
		detail := "bound to no claim"
		if volume.BoundTo != nil {
			detail = "claim " + volume.BoundTo.Name
		}
		if nodes := volume.Nodes(); len(nodes) > 0 {
			detail += ", attached to " + list(site.Names(nodes))
		}
		q.use(useVolume, volume.Name, detail)
	}
	for _, n := range d.Nodes {
		var files []string
		if state := n.VM.State; state != nil {
			for i, disk := range state.Disks {
				isVolume := slices.ContainsFunc(n.Held, func(v *site.Volume) bool {
					return slices.ContainsFunc(v.Holders, func(h site.Holder) bool { return h.Disk == &state.Disks[i] })
				})
				if disk.Datastore == d.ID && !isVolume {
					files = append(files, disk.File)
				}
			}
		}
		q.use(useNode, n.Name, list(files))
	}
}
