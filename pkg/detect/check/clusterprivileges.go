package check

import (
	"fmt"
	"path"
	"slices"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var computeClusterPermissionsCheck = Check{
	Name:    "CheckComputeClusterPermissions",
	Title:   "Privileges on clusters",
	Group:   GroupPrivileges,
	Summary: "The account holds its privileges on each cluster that VMs are placed in directly.",
	Details: "VMs in a resource pool of their own, and standalone hosts, are left out. A cluster whose zones are host groups needs " +
		"`Host.Inventory.EditCluster` either way. Before an installation with VIPs, a standalone host in place of a cluster fails.",
	Matters:   "Machines cannot be made, nor disks added, without them.",
	Fix:       "Run the `govc` commands in the report's list of missing privileges.",
	PerNode:   true,
	Preflight: true,
	Reasons:   []Reason{clusterField.notFound, clusterField.ambiguous, standaloneHost},
	run:       checkClusterPrivileges,
}

var standaloneHost = Reason{
	Name:     "StandaloneHost",
	Doc:      "An install-config with VIPs gives a standalone host as a compute cluster, which the installer refuses.",
	Explains: Nothing,
}

// hasPool reports whether VMs go into a pool of their own, where reading the cluster is enough.
func hasPool(fd *site.Domain) bool { return fd.Pool.Wanted != "" }

// namesCluster is false for a [Workspace], and for a generated failure domain whose path stops short of a cluster.
func namesCluster(fd *site.Domain) bool {
	name := fd.Domain.ComputeCluster
	return len(fd.Cluster.Found) > 0 || name != "" && path.Base(name) != "host"
}

func checkClusterPrivileges(in *reader, r *recorder) {
	checked := false
	for _, fd := range in.domains(assumed) {
		if !namesCluster(fd) {
			continue
		}
		cluster, ok := in.resolve(fd, clusterField, fd.Cluster, required)
		if !ok || cluster.Kind != kindCluster {
			if ok && installerMakesMachines(in.Cluster.Install) {
				reportStandaloneHost(in.Model, r, fd, cluster)
			}
			continue
		}
		if !hasPool(fd) {
			checked = true
			mayDo(r, fd.VCenter, cluster, roles.Cluster.Needed)
		}
		if fd.Domain.ZoneAffinity == snapshot.AffinityHostGroup {
			checked = true
			hostGroupPrivileges(r, fd.VCenter, cluster)
		}
		if fd.VCenter.Audited {
			checked = true
			hostsReadable(r, fd, cluster)
		}
	}
	inRootPool := slices.DeleteFunc(in.nodes(), func(n *site.Node) bool { return n.VM.Pool.ID != "" || n.Domain != nil && hasPool(n.Domain) })
	for _, n := range in.hosted(inRootPool) {
		if cluster := n.VCenter.Cluster(n.Host.Cluster); cluster != nil {
			checked = true
			mayDo(r, n.VCenter, cluster.Ref, roles.Cluster.Needed, n.Name)
		}
	}
	if !checked {
		r.skip("No VM is placed directly in a cluster")
	}
}

// installerMakesMachines goes by the VIPs, which an install-config for machines of the user's own does without.
func installerMakesMachines(plan *snapshot.Install) bool {
	return plan != nil && slices.ContainsFunc(plan.Addresses, func(a snapshot.PlannedAddress) bool { return a.VIP })
}

func reportStandaloneHost(model *site.Model, r *recorder, fd *site.Domain, host snapshot.Ref) {
	r.fail(ofDomain(model, fd), standaloneHost,
		fmt.Sprintf("The computeCluster of %s is the standalone %s, and the installer makes machines only in a cluster", fd, describe(host)),
		fix.InCluster(fix.Do("Have the host put in a vSphere cluster, which may hold only this one, and name that in the install-config").
			If("the installer is to make the machines, and not an agent's image")))
}

// hostsReadable asks of an audited account what a login shows by reading the hosts.
func hostsReadable(r *recorder, fd *site.Domain, cluster snapshot.Ref) {
	held := fd.VCenter.Privileges.Value
	if mayDo(r, fd.VCenter, cluster, roles.ClusterOfPool.Needed); !slices.Contains(held[cluster.ID], "System.Read") {
		return
	}
	for _, h := range fd.Hosts() {
		if _, asked := held[h.ID]; asked {
			mayDo(r, fd.VCenter, h.Ref, roles.ClusterOfPool.Needed, site.Names(h.Nodes)...)
		}
	}
}

func hostGroupPrivileges(r *recorder, v *site.VCenter, cluster snapshot.Ref) {
	if missing, _ := missingOn(r, v, cluster, cluster.ID, roles.HostGroups.Needed); len(missing) > 0 {
		reportLacking(r, v1alpha1.Fail, v, cluster, missing, ", so no new machine can join its zone's VM group")
	}
}
