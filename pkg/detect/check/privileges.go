package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const reasonMissingPrivileges = "MissingPrivileges"

// missing returns, sorted, the privileges that the account lacks on the object whose ID is given.
// If vCenter did not say, it reports that, and ok is false.
func (r *recorder) missing(v *site.VCenter, object snapshot.Ref, id string, privileges []string) (missing []string, ok bool) {
	if p := v.Privileges.Problem; p != nil {
		r.serviceReadFailed(v, "the account's privileges", p, reasonMissingPrivileges)
		return nil, false
	}
	if v.Audited && holdsNothing(v) {
		r.fail(ofVCenter(v), "AccountHasNoPermission", "vCenter "+v.Server+" gives the audited account no privilege on any of the cluster's objects",
			inVSphere(`Check the spelling of --audit-user, such as VSPHERE.LOCAL\openshift. If it is right, set the account up with `+"`operator roles -o govc`."))
		return nil, false
	}
	held, visible := v.Privileges.Value[id]
	if !visible {
		r.objectReadFailed(v, object, describe(object), &snapshot.Problem{Reason: snapshot.ReasonNoPermission, Message: "the account may not read it"})
		return nil, false
	}
	missing = except(privileges, held)
	slices.Sort(missing)
	return missing, true
}

func holdsNothing(v *site.VCenter) bool {
	for _, held := range v.Privileges.Value {
		if slices.Contains(held, "System.Read") || len(roles.Beyond(held, nil)) > 0 {
			return false
		}
	}
	return true
}

func except(privileges, others []string) []string {
	return slices.DeleteFunc(slices.Clone(privileges), func(privilege string) bool { return slices.Contains(others, privilege) })
}

// mayDo fails the check unless the account holds every one of the privileges on the object.
func (r *recorder) mayDo(v *site.VCenter, object snapshot.Ref, privileges []string, nodes ...string) {
	if missing, _ := r.missing(v, object, object.ID, privileges); len(missing) > 0 {
		r.lacking(v1alpha1.Fail, v, object, missing, "", nodes...)
	}
}

// lacking reports missing privileges. why, if it is not empty, ends the message.
func (r *recorder) lacking(outcome v1alpha1.Outcome, v *site.VCenter, object snapshot.Ref, missing []string, why string, nodes ...string) {
	r.add(outcome, ofObject(v, object).affecting(nodes...), reasonMissingPrivileges,
		fmt.Sprintf("The account lacks %s on %s%s", strings.Join(missing, ", "), describe(object), why),
		inVSphere(fmt.Sprintf("Add what is missing to the account's role on %s. The report's list of missing privileges says how.", describe(object)))).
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
		r.mayDo(fd.VCenter, datastore, roles.Datastore.Needed)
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
		r.mayDo(v, v.Root, roles.Root.Needed)
		r.domainDatastorePrivileges(fd)

		datacenter, _ := fd.Datacenter.One()
		if r.Cluster.Preflight && fd.Domain.Folder == "" {
			r.mayDo(v, datacenter, roles.InstallDatacenter.Needed)
		} else {
			r.mayDo(v, datacenter, roles.Datacenter.Needed)
		}
		r.domainFolderPrivileges(fd)
		for _, target := range fd.Networks {
			if target.Wanted == "" {
				continue
			}
			// Of NSX's twins, the Machine API may pick any.
			for _, network := range fd.PortGroups(target) {
				r.mayDo(v, network, roles.PortGroup.Needed)
			}
			if len(target.Found) == 0 {
				r.resolve(fd, "Network", target, assumed)
			}
		}
	}
	r.nodePrivileges()
}

func (r *recorder) domainFolderPrivileges(fd *site.Domain) {
	switch parent := fd.FolderParent; {
	case fd.Domain.Folder == "":
	case r.Cluster.Preflight && len(fd.Folder.Found)+len(fd.Folder.Others) == 0 && parent.ID != "":
		missing, ok := r.missing(fd.VCenter, parent, parent.ID, roles.InstallParentFolder.Needed)
		if len(missing) > 0 {
			r.lacking(v1alpha1.Fail, fd.VCenter, parent, missing, ", where the installer must make folder "+fd.Domain.Folder)
		} else if ok {
			r.note("The installer will make folder " + fd.Domain.Folder)
		}
	default:
		if folder, ok := r.resolve(fd, "Folder", fd.Folder, required); ok {
			r.mayDo(fd.VCenter, folder, roles.Folder.Needed)
		}
	}
}

// nodePrivileges asks on the nodes' VMs and their folders, which the installer's default leaves out of the failure domains.
func (r *recorder) nodePrivileges() {
	if r.Cluster.Preflight {
		return
	}
	if r.Cluster.Nodes.Problem != nil {
		r.couldNotLookIn("", "the nodes were not listed")
	}
	type folder struct {
		vcenter *site.VCenter
		snapshot.Ref
	}
	var folders []folder
	members := map[folder][]*site.Node{}
	for _, n := range r.Placed {
		if n.VM.PrivilegesOf == "" {
			r.keepEarlier(Gap{Node: n.Name, Reasons: []string{reasonMissingPrivileges}})
			if n.VM.Problem == nil {
				r.couldNotLook("the privileges on the nodes' VMs were not read")
			}
			continue
		}
		f := folder{n.VCenter, n.VM.Folder}
		if members[f] == nil {
			folders = append(folders, f)
		}
		members[f] = append(members[f], n)
	}
	for _, f := range folders {
		r.folderMemberPrivileges(f.vcenter, f.Ref, members[f])
	}
}

// folderMemberPrivileges blames the folder for what it lacks itself, and for what all of several VMs in it lack.
func (r *recorder) folderMemberPrivileges(v *site.VCenter, folder snapshot.Ref, nodes []*site.Node) {
	// Machines that the administrator makes need only what volumes do.
	onFolder, onVM := roles.OnNode, roles.OnNode
	named := slices.ContainsFunc(v.Domains, func(fd *site.Domain) bool { return slices.Contains(fd.Folder.Found, folder) })
	if slices.ContainsFunc(r.Cluster.MachineSets.Value, func(set snapshot.MachineSet) bool { return set.Spec == nil || set.Spec.Replicas > 0 }) {
		onFolder, onVM = roles.Folder.Needed, roles.OnMachine
	} else if named {
		onFolder = roles.Folder.Needed
	}

	lacks := make([][]string, len(nodes))
	for i, n := range nodes {
		lacks[i], _ = r.missing(v, n.VM.Ref, n.VM.PrivilegesOf, onVM)
	}
	var blamed []string
	if _, asked := v.Privileges.Value[folder.ID]; asked {
		if blamed, _ = r.missing(v, folder, folder.ID, onFolder); len(blamed) > 0 {
			r.lacking(v1alpha1.Fail, v, folder, blamed, "", site.Names(nodes)...)
		}
		shared := except(lacks[0], blamed)
		for _, lack := range lacks {
			shared = slices.DeleteFunc(shared, func(privilege string) bool { return !slices.Contains(lack, privilege) })
		}
		if len(shared) > 0 && len(nodes) > 1 {
			blamed = append(blamed, shared...)
			r.fail(ofObject(v, folder).affecting(site.Names(nodes)...), "PermissionNotPropagated",
				fmt.Sprintf("The account has %s on %s, but on no node's VM in it", strings.Join(shared, ", "), describe(folder)),
				inVSphere(`Turn on "Propagate to children" in the account's permission on the folder, and remove any permission that it has on the VMs themselves.`))
		}
	}
	for i, n := range nodes {
		if own := except(lacks[i], blamed); len(own) > 0 {
			r.lacking(v1alpha1.Fail, v, n.VM.Ref, own, "", n.Name)
		}
	}
}

// beforeOrAfter returns the privileges of the installer's role before an installation, and of the cluster's after it.
func (r *recorder) beforeOrAfter(installer, cluster roles.Role) []string {
	if r.Cluster.Preflight {
		return installer.Needed
	}
	return cluster.Needed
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
		cluster, ok := r.resolve(fd, "Cluster", fd.Cluster, required)
		if !ok || cluster.Kind != kindCluster {
			continue
		}
		if !hasPool(fd) {
			checked = true
			r.mayDo(fd.VCenter, cluster, r.beforeOrAfter(roles.InstallCluster, roles.Cluster))
		}
		if fd.Domain.ZoneAffinity == snapshot.AffinityHostGroup {
			checked = true
			r.hostGroupPrivileges(fd.VCenter, cluster)
		}
		if fd.VCenter.Audited {
			checked = true
			r.hostsReadable(fd, cluster)
		}
	}
	inRootPool := slices.DeleteFunc(r.nodes(), func(n *site.Node) bool { return n.VM.Pool.ID != "" || n.Domain != nil && hasPool(n.Domain) })
	for _, n := range r.hosted(inRootPool) {
		if cluster := n.VCenter.Cluster(n.Host.Cluster); cluster != nil {
			checked = true
			r.mayDo(n.VCenter, cluster.Ref, roles.Cluster.Needed, n.Name)
		}
	}
	if !checked {
		r.skip("No VM is placed directly in a cluster")
	}
}

// hostsReadable asks of an audited account what a login shows by reading the hosts.
func (r *recorder) hostsReadable(fd *site.Domain, cluster snapshot.Ref) {
	held := fd.VCenter.Privileges.Value
	if r.mayDo(fd.VCenter, cluster, roles.ClusterOfPool.Needed); !slices.Contains(held[cluster.ID], "System.Read") {
		return
	}
	for _, h := range fd.Hosts() {
		if _, asked := held[h.ID]; asked {
			r.mayDo(fd.VCenter, h.Ref, roles.ClusterOfPool.Needed, site.Names(h.Nodes)...)
		}
	}
}

func (r *recorder) hostGroupPrivileges(v *site.VCenter, cluster snapshot.Ref) {
	if missing, _ := r.missing(v, cluster, cluster.ID, roles.HostGroups.Needed); len(missing) > 0 {
		r.lacking(v1alpha1.Fail, v, cluster, missing, ", so no new machine can join its zone's VM group")
	}
}

func checkPoolPrivileges(r *recorder) {
	checked := false
	for _, fd := range r.domains(assumed) {
		if !hasPool(fd) {
			continue
		}
		// A cluster that is not found has the finding for the pools in it.
		inLostCluster := len(fd.Cluster.Found) == 0 && namesCluster(fd) && strings.HasPrefix(path.Clean(fd.Pool.Wanted), path.Clean(fd.Cluster.Wanted)+"/")
		if pool, ok := r.resolve(fd, "ResourcePool", fd.Pool, need(!inLostCluster)); ok {
			checked = true
			r.mayDo(fd.VCenter, pool, r.beforeOrAfter(roles.InstallPool, roles.Pool))
		}
	}
	for _, n := range r.nodes() {
		switch pool := n.VM.Pool; {
		case n.VM.PoolProblem != nil:
			r.objectReadFailed(n.VCenter, pool, describe(pool), n.VM.PoolProblem)
		case pool.ID != "":
			checked = true
			r.mayDo(n.VCenter, pool, roles.Pool.Needed, n.Name)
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
				inVSphere("Check the datastore's health and its hosts' paths to it, until "+r.govc(v, datastore, "datastore.ls", "-ds", pattern(datastore)).String()+" works."))
		}
	}
}

func checkTasks(r *recorder) {
	for _, v := range r.vcenters() {
		switch p := v.TasksProblem; {
		case p == nil:
		case p.Reason == snapshot.ReasonNoPermission && !v.Audited:
			r.fail(ofVCenter(v), "TasksUnreadable", fmt.Sprintf("The account may not read the recent tasks of vCenter %s, so OpenShift cannot follow what it starts", v.Server),
				inVSphere("Grant the account System.Read on the vCenter root folder.")).lacks(v, v.Root, "System.Read")
		default:
			r.serviceReadFailed(v, "the recent tasks", p)
		}
	}
}
