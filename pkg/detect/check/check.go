// Package check judges a snapshot. Every check is a pure function of it, and docs/checks.md describes each.
package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Check is one named test of a snapshot.
type Check struct {
	Name string
	// PerNode is true if it judges nodes, and false if it judges the cluster as a whole.
	PerNode bool
	// Preflight is true if it can run before the cluster exists.
	Preflight bool

	run func(*recorder)
	// fileOnly is true if it judges the install-config itself, and so runs even if that names no vCenter.
	fileOnly bool
}

// All returns every check. Of those that meet the same cause, the first reports it.
func All() []Check {
	return []Check{
		{Name: "CheckVCenterConnection", Preflight: true, run: checkConnection},
		{Name: "CheckHostState", Preflight: true, run: checkHostState},
		{Name: "CheckDatastoreState", Preflight: true, run: checkDatastoreState},
		{Name: "CheckNodeState", PerNode: true, run: checkNodeState},
		{Name: "CheckNodeNetwork", PerNode: true, run: checkNodeNetwork},
		{Name: "CheckVolumeAttachments", run: checkAttachments},

		{Name: "CheckVCenterCertificate", Preflight: true, run: checkCertificate},
		{Name: "ClusterInfo", Preflight: true, run: clusterInfo},
		{Name: "CheckVersions", Preflight: true, run: checkVersions},

		{Name: "CheckInfraConfig", Preflight: true, run: checkInfraConfig},
		{Name: "CheckDatacenterConsistency", Preflight: true, run: checkDatacenters},
		{Name: "CheckHostGroups", Preflight: true, run: checkHostGroups},
		{Name: "CheckZoneTags", Preflight: true, run: checkZoneTags},
		{Name: "CheckNetworks", Preflight: true, run: checkNetworks},
		{Name: "CheckMachineTemplates", Preflight: true, run: checkTemplates},

		{Name: "CheckDefaultDatastore", Preflight: true, run: checkDefaultDatastore},
		{Name: "CheckAccountPermissions", Preflight: true, run: checkAccount},
		{Name: "CheckComputeClusterPermissions", PerNode: true, Preflight: true, run: checkClusterPrivileges},
		{Name: "CheckResourcePoolPermissions", PerNode: true, Preflight: true, run: checkPoolPrivileges},
		{Name: "CheckFolderPermissions", Preflight: true, run: checkBrowsing},
		{Name: "CheckTaskPermissions", Preflight: true, run: checkTasks},

		{Name: "CheckInstallConfig", Preflight: true, run: checkInstallConfig, fileOnly: true},
		{Name: "CheckInstallAddresses", Preflight: true, run: checkInstallAddresses, fileOnly: true},
		{Name: "CheckInstallCapacity", Preflight: true, run: checkInstallCapacity},

		{Name: "CheckStorageClasses", run: checkStorageClasses},
		{Name: "CheckDatastoreMounts", Preflight: true, run: checkMounts},
		{Name: "CheckDatastoreCapacity", Preflight: true, run: checkCapacity},
		{Name: "CheckVolumes", run: checkVolumes},
		{Name: "CheckClaims", run: checkClaims},
		{Name: "CountVolumeTypes", run: countVolumeTypes},

		{Name: "CheckMachineSets", run: checkMachineSets},
		{Name: "CheckMachines", run: checkMachines},

		{Name: "CheckNodeProviderID", PerNode: true, run: checkProviderID},
		{Name: "CheckNodeVM", PerNode: true, run: checkNodeVM},
		{Name: "CheckNodeDiskUUID", PerNode: true, run: checkDiskUUID},
		{Name: "CheckNodeSnapshots", PerNode: true, run: checkSnapshots},
		{Name: "CheckNodeMemory", PerNode: true, run: checkMemory},
		{Name: "CheckNodeCPU", PerNode: true, run: checkCPU},
		{Name: "CheckNodePerf", PerNode: true, run: checkLatency},
		{Name: "CollectNodeCBT", PerNode: true, run: collectCBT},
		{Name: "CollectNodeHWVersion", PerNode: true, run: collectHardware},
		{Name: "CollectNodeESXiVersion", PerNode: true, run: collectESXi},
		{Name: "CheckControlPlaneSpread", run: checkSpread},
		{Name: "CheckHostTime", Preflight: true, run: checkHostTime},
		{Name: "CheckAlarms", Preflight: true, run: checkAlarms},
	}
}

// Named returns the check of that name, in any letter case.
func Named(name string) (Check, error) {
	all := All()
	i := slices.IndexFunc(all, func(c Check) bool { return strings.EqualFold(c.Name, strings.TrimSpace(name)) })
	if i < 0 {
		return Check{}, fmt.Errorf(`there is no check named %q: "operator explain" lists them`, name)
	}
	return all[i], nil
}

// Result is what one check made of a snapshot.
type Result struct {
	Check    Check
	Findings []Finding
	// Unseen says what the check could not look at, for a cause that another check reports.
	Unseen []string
	// Gaps are the findings that it would have missed, had they been there.
	Gaps []Gap
	// Skipped says why the check does not apply.
	Skipped string
	// Notes are the facts that it collected.
	Notes []string
}

// Finding is a finding of the report, with what only the reporters need.
type Finding struct {
	v1alpha1.Finding
	// Nodes are those in which its check met it.
	Nodes []string
	// AffectedNodes and AffectedClaims are the lists of Affects, whole.
	AffectedNodes, AffectedClaims []string
	// Lack is set if granting privileges fixes it.
	Lack *Lack
}

// Gap describes findings that a check could not look for. An empty field matches any.
type Gap struct {
	VCenter string
	// Object is the name of the findings' object, and Node one of the nodes that they affect.
	Object, Node string
	Reasons      []string
}

// Lack is what the account may not do on one object.
type Lack struct {
	Object  snapshot.Ref
	Missing []string
	// Held is what it may do there, if HeldKnown.
	Held      []string
	HeldKnown bool
}

// Run runs the checks. One that panics could not look; the others still run.
func Run(s *snapshot.Snapshot, checks []Check, thresholds v1alpha1.Thresholds) []Result {
	m := site.New(s)
	results := make([]Result, len(checks))
	for i, c := range checks {
		r := newRecorder(m, thresholds, c)
		switch {
		case s.Cluster.Platform != snapshot.PlatformVSphere:
			r.skip("The platform is " + s.Cluster.Platform + ", not vSphere")
		case s.Cluster.Preflight && !c.Preflight:
			r.skip("It needs an installed cluster")
		case s.Cluster.Install != nil && len(s.Cluster.VCenters) == 0 && !c.fileOnly:
			r.skip("The install-config names no vCenter")
		default:
			r.guard(c.run)
		}
		results[i] = r.result
	}
	poolAffected(results)
	return results
}
