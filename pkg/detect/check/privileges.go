package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/site"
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
func (r *recorder) mayDo(v *site.VCenter, object snapshot.Ref, privileges []string, nodes ...string) {
	if p := v.Privileges.Problem; p != nil {
		r.serviceReadFailed(v, "the account's privileges", p, reasonMissingPrivileges)
		return
	}
	held, visible := v.Privileges.Value[object.ID]
	if !visible {
		r.objectReadFailed(v, object, describe(object), &snapshot.Problem{Reason: snapshot.ReasonNoPermission, Message: "the account may not read it"})
		return
	}
	missing := slices.DeleteFunc(slices.Clone(privileges), func(privilege string) bool { return slices.Contains(held, privilege) })
	if len(missing) == 0 {
		return
	}
	slices.Sort(missing)
	r.fail(ofObject(v, object).affecting(nodes...), reasonMissingPrivileges, fmt.Sprintf("The account lacks %s on %s", strings.Join(missing, ", "), describe(object)),
		inVSphere(fmt.Sprintf("Add what is missing to the account's role on %s. The report's list of missing privileges has the govc commands.", describe(object)))).
		lacks(v, object, missing...)
}

func checkDefaultDatastore(r *recorder) {
	if r.hasDomains() {
		for _, fd := range r.domains(required) {
			r.domainDatastorePrivileges(fd)
		}
	}
}

func (r *recorder) domainDatastorePrivileges(fd *site.Domain) {
	if datastore, ok := r.domainDatastore(fd, required); ok {
		r.mayDo(fd.VCenter, datastore, datastorePrivileges)
	}
}

// domainDatastore allows for a [Workspace] that names no datastore.
func (r *recorder) domainDatastore(fd *site.Domain, n need) (snapshot.Ref, bool) {
	if fd.Domain.Datastore == "" {
		r.note(sentence(fd.String()) + " names no datastore")
		return snapshot.Ref{}, false
	}
	return r.resolve(fd, "Datastore", fd.Datastore, n)
}

func checkAccount(r *recorder) {
	if !r.hasDomains() {
		return
	}
	for _, fd := range r.domains(required) {
		v := fd.VCenter
		r.mayDo(v, v.Root, rootPrivileges)
		r.domainDatastorePrivileges(fd)

		datacenter, _ := fd.Datacenter.One()
		if r.Cluster.Preflight && fd.Domain.Folder == "" {
			r.mayDo(v, datacenter, installerDatacenterPrivileges)
		} else {
			r.mayDo(v, datacenter, datacenterPrivileges)
		}
		if fd.Domain.Folder != "" {
			if folder, ok := r.resolve(fd, "Folder", fd.Folder, required); ok {
				r.mayDo(v, folder, folderPrivileges)
			}
		}
		for _, target := range fd.Networks {
			if target.Wanted == "" {
				continue
			}
			target.Found = fd.PortGroups(target)
			if network, ok := r.resolve(fd, "Network", target, assumed); ok {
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
func hasPool(fd *site.Domain) bool { return fd.Pool.Wanted != "" }

// namesCluster is false for a [Workspace], and for a generated failure domain whose path stops short of a cluster.
func namesCluster(fd *site.Domain) bool {
	name := fd.Domain.ComputeCluster
	return len(fd.Cluster.Found) > 0 || name != "" && path.Base(name) != "host"
}

func checkClusterPrivileges(r *recorder) {
	checked := false
	for _, fd := range r.domains(assumed) {
		if !namesCluster(fd) {
			continue
		}
		if cluster, ok := r.resolve(fd, "Cluster", fd.Cluster, required); ok && !hasPool(fd) && cluster.Kind == kindCluster {
			checked = true
			r.mayDo(fd.VCenter, cluster, r.computePrivileges())
		}
	}
	inRootPool := slices.DeleteFunc(r.nodes(), func(n *site.Node) bool { return n.VM.Pool.ID != "" || n.Domain != nil && hasPool(n.Domain) })
	for _, n := range r.hosted(inRootPool) {
		if cluster := n.VCenter.Cluster(n.Host.Cluster); cluster != nil {
			checked = true
			r.mayDo(n.VCenter, cluster.Ref, computePrivileges, n.Name)
		}
	}
	if !checked {
		r.skip("No VM is placed directly in a cluster")
	}
}

func checkPoolPrivileges(r *recorder) {
	checked := false
	for _, fd := range r.domains(assumed) {
		if !hasPool(fd) {
			continue
		}
		if pool, ok := r.resolve(fd, "ResourcePool", fd.Pool, required); ok {
			checked = true
			r.mayDo(fd.VCenter, pool, r.computePrivileges())
		}
	}
	for _, n := range r.nodes() {
		switch pool := n.VM.Pool; {
		case n.VM.PoolProblem != nil:
			r.objectReadFailed(n.VCenter, pool, describe(pool), n.VM.PoolProblem)
		case pool.ID != "":
			checked = true
			r.mayDo(n.VCenter, pool, computePrivileges, n.Name)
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
	for _, fd := range r.domains(required) {
		v := fd.VCenter
		datastore, ok := r.domainDatastore(fd, required)
		if !ok || r.datastore(v, datastore.ID) == nil {
			continue
		}
		listing, browsed := v.Browsed[datastore.ID]
		held, known := v.Privileges.Value[datastore.ID]
		switch p := listing.Problem; {
		case !browsed:
			r.couldNotLook(describe(datastore) + " was not browsed")
		case p == nil:
		case p.Reason == snapshot.ReasonNoPermission && known && !slices.Contains(held, "Datastore.Browse"):
			r.couldNotLook("the account lacks Datastore.Browse on " + describe(datastore))
		case p.Reason == snapshot.ReasonNoPermission, !listing.Started:
			r.objectReadFailed(v, datastore, "the files of "+describe(datastore), p)
		default:
			r.fail(ofObject(v, datastore), "BrowseFailed", fmt.Sprintf("Listing the files of %s failed: %s", describe(datastore), p.Message),
				inVSphere("Check the datastore's health and its hosts' paths to it, until "+command("govc", "datastore.ls", "-ds", datastore.Path)+" works."))
		}
	}
}

func checkTasks(r *recorder) {
	for _, v := range r.vcenters() {
		switch p := v.TasksProblem; {
		case p == nil:
		case p.Reason == snapshot.ReasonNoPermission:
			r.fail(ofVCenter(v), "TasksUnreadable", fmt.Sprintf("The account may not read the recent tasks of vCenter %s, so OpenShift cannot follow what it starts", v.Server),
				inVSphere("Grant the account System.Read on the vCenter root folder.")).lacks(v, v.Root, "System.Read")
		default:
			r.serviceReadFailed(v, "the recent tasks", p)
		}
	}
}
