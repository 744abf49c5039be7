package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// What OpenShift needs on each kind of object.
var (
	rootPrivileges = slices.Concat([]string{"Cns.Searchable", "Sessions.ValidateSession"},
		under("InventoryService.Tagging", "AttachTag CreateCategory CreateTag DeleteCategory DeleteTag EditCategory EditTag"),
		under("StorageProfile", "Update View"))
	datacenterPrivileges = []string{"System.Read"}
	datastorePrivileges  = append(under("Datastore", "AllocateSpace Browse FileManagement"), "InventoryService.Tagging.ObjectAttachable")
	networkPrivileges    = []string{"Network.Assign"}
	computePrivileges    = []string{"Resource.AssignVMToPool", "VApp.AssignResourcePool", "VApp.Import", "VirtualMachine.Config.AddNewDisk"}
	folderPrivileges     = slices.Concat([]string{"Resource.AssignVMToPool", "VApp.Import"},
		under("VirtualMachine.Config", `AddExistingDisk AddNewDisk AddRemoveDevice AdvancedConfig Annotation CPUCount DiskExtend DiskLease
			EditDevice Memory RemoveDisk Rename ResetGuestInfo Resource Settings UpgradeVirtualHardware`),
		under("VirtualMachine.Interact", "GuestControl PowerOff PowerOn Reset"),
		under("VirtualMachine.Inventory", "Create CreateFromExisting Delete"),
		under("VirtualMachine.Provisioning", "Clone DeployTemplate MarkAsTemplate"))

	// Only the installer needs these.
	installerDatacenterPrivileges = slices.Concat(datacenterPrivileges, folderPrivileges, under("Folder", "Create Delete"))
	installerComputePrivileges    = slices.Concat(computePrivileges, []string{"Host.Config.Storage"})
)

func under(group, names string) []string {
	privileges := strings.Fields(names)
	for i, name := range privileges {
		privileges[i] = group + "." + name
	}
	return privileges
}

const reasonMissingPrivileges = "MissingPrivileges"

// mayDo fails the check unless the account holds every one of the privileges on the object.
func (r *recorder) mayDo(v *vcenter, object snapshot.Ref, privileges []string, nodes ...string) {
	if p := v.Privileges.Problem; p != nil {
		r.serviceUnreadable(v, "the account's privileges", p, reasonMissingPrivileges)
		return
	}
	held, visible := v.Privileges.Value[object.ID]
	if !visible {
		r.unreadable(v, object, describe(object), &snapshot.Problem{Reason: snapshot.ReasonNoPermission, Message: "the account may not read it"})
		return
	}
	missing := slices.DeleteFunc(slices.Clone(privileges), func(privilege string) bool { return slices.Contains(held, privilege) })
	if len(missing) == 0 {
		return
	}
	slices.Sort(missing)
	r.fail(v.object(object).affecting(nodes...), reasonMissingPrivileges, fmt.Sprintf("The account lacks %s on %s", strings.Join(missing, ", "), describe(object)),
		inVSphere(fmt.Sprintf("Add what is missing to the account's role on %s. The report's list of missing privileges has the govc commands.", describe(object)))).
		lacks(v, object, missing...)
}

func checkDefaultDatastore(r *recorder) {
	if r.hasDomains() {
		for _, s := range r.sites(required) {
			r.siteDatastorePrivileges(s)
		}
	}
}

func (r *recorder) siteDatastorePrivileges(s *site) {
	if datastore, ok := r.siteDatastore(s, required); ok {
		r.mayDo(s.vcenter, datastore, datastorePrivileges)
	}
}

// siteDatastore allows for a [Workspace] that names no datastore.
func (r *recorder) siteDatastore(s *site, n need) (snapshot.Ref, bool) {
	if s.Domain.Datastore == "" {
		r.note(sentence(s.String()) + " names no datastore")
		return snapshot.Ref{}, false
	}
	return r.resolve(s, "Datastore", s.Datastore, n)
}

func checkAccount(r *recorder) {
	if !r.hasDomains() {
		return
	}
	for _, s := range r.sites(required) {
		v := s.vcenter
		r.mayDo(v, v.Root, rootPrivileges)
		r.siteDatastorePrivileges(s)

		datacenter, _ := s.Datacenter.One()
		if r.Cluster.Preflight && s.Domain.Folder == "" {
			r.mayDo(v, datacenter, installerDatacenterPrivileges)
		} else {
			r.mayDo(v, datacenter, datacenterPrivileges)
		}
		if s.Domain.Folder != "" {
			if folder, ok := r.resolve(s, "Folder", s.Folder, required); ok {
				r.mayDo(v, folder, folderPrivileges)
			}
		}
		for _, target := range s.Networks {
			if target.Wanted == "" {
				continue
			}
			target.Found = s.portGroups(target)
			if network, ok := r.resolve(s, "Network", target, assumed); ok {
				r.mayDo(v, network, networkPrivileges)
			}
		}
	}
}

func (r *recorder) computePrivileges() []string {
	if r.Cluster.Preflight {
		return installerComputePrivileges
	}
	return computePrivileges
}

// hasPool reports whether VMs go into a pool of their own, where reading the cluster is enough.
func (s *site) hasPool() bool { return s.Pool.Wanted != "" }

// namesCluster is false for a [Workspace], and for a generated failure domain whose path stops short of a cluster.
func (s *site) namesCluster() bool {
	name := s.Domain.ComputeCluster
	return len(s.Cluster.Found) > 0 || name != "" && path.Base(name) != "host"
}

func checkClusterPrivileges(r *recorder) {
	checked := false
	for _, s := range r.sites(assumed) {
		if !s.namesCluster() {
			continue
		}
		if cluster, ok := r.resolve(s, "Cluster", s.Cluster, required); ok && !s.hasPool() && cluster.Kind == kindCluster {
			checked = true
			r.mayDo(s.vcenter, cluster, r.computePrivileges())
		}
	}
	inRootPool := slices.DeleteFunc(r.nodes(), func(n *node) bool { return n.vm.Pool.ID != "" || n.site != nil && n.site.hasPool() })
	for _, n := range r.hosted(inRootPool) {
		if cluster := n.vcenter.clusters[n.host.Cluster]; cluster != nil {
			checked = true
			r.mayDo(n.vcenter, cluster.Ref, computePrivileges, n.Name)
		}
	}
	if !checked {
		r.skip("No VM is placed directly in a cluster")
	}
}

func checkPoolPrivileges(r *recorder) {
	checked := false
	for _, s := range r.sites(assumed) {
		if !s.hasPool() {
			continue
		}
		if pool, ok := r.resolve(s, "ResourcePool", s.Pool, required); ok {
			checked = true
			r.mayDo(s.vcenter, pool, r.computePrivileges())
		}
	}
	for _, n := range r.nodes() {
		switch pool := n.vm.Pool; {
		case n.vm.PoolProblem != nil:
			r.unreadable(n.vcenter, pool, describe(pool), n.vm.PoolProblem)
		case pool.ID != "":
			checked = true
			r.mayDo(n.vcenter, pool, computePrivileges, n.Name)
		}
	}
	if !checked {
		r.skip("No VM is placed in a resource pool of its own")
	}
}

func checkBrowsing(r *recorder) {
	if !r.hasDomains() {
		return
	}
	for _, s := range r.sites(required) {
		v := s.vcenter
		datastore, ok := r.siteDatastore(s, required)
		if !ok || r.datastore(v, datastore.ID) == nil {
			continue
		}
		listing, browsed := v.Browsed[datastore.ID]
		held, known := v.Privileges.Value[datastore.ID]
		switch p := listing.Problem; {
		case !browsed:
			r.unsure(describe(datastore) + " was not browsed")
		case p == nil:
		case p.Reason == snapshot.ReasonNoPermission && known && !slices.Contains(held, "Datastore.Browse"):
			r.unsure("the account lacks Datastore.Browse on " + describe(datastore))
		case p.Reason == snapshot.ReasonNoPermission, !listing.Started:
			r.unreadable(v, datastore, "the files of "+describe(datastore), p)
		default:
			r.fail(v.object(datastore), "BrowseFailed", fmt.Sprintf("Listing the files of %s failed: %s", describe(datastore), p.Message),
				inVSphere("Check the datastore's health and its hosts' paths to it, until "+command("govc", "datastore.ls", "-ds", datastore.Path)+" works."))
		}
	}
}

func checkTasks(r *recorder) {
	for _, v := range r.vcenters() {
		switch p := v.TasksProblem; {
		case p == nil:
		case p.Reason == snapshot.ReasonNoPermission:
			r.fail(v.subject(), "TasksUnreadable", fmt.Sprintf("The account may not read the recent tasks of vCenter %s, so OpenShift cannot follow what it starts", v.Server),
				inVSphere("Grant the account System.Read on the vCenter root folder.")).lacks(v, v.Root, "System.Read")
		default:
			r.serviceUnreadable(v, "the recent tasks", p)
		}
	}
}
