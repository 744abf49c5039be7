package checks_test

import (
	"regexp"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestPrivileges(t *testing.T) { play(t, privilegeScenarios()) }

func privilegeScenarios() []scenario {
	const pool = "/dc-a/host/cl-a/Resources/team"
	revoke := func(object string, privileges ...string) func(site) {
		return func(s site) { s.Revoke(object, privileges...) }
	}
	return []scenario{
		{name: "root folder", plant: revoke("/", "Cns.Searchable", "StorageProfile.Update"),
			want: []string{"CheckAccountPermissions Fail MissingPrivileges /"}, says: []string{"grant Cns.Searchable,StorageProfile.Update on /"}},
		{name: "port group", plant: revoke("net-a"), want: []string{"CheckAccountPermissions Fail MissingPrivileges /dc-a/network/net-a"}},
		{name: "folder with an odd name", spec: vcenter.Spec{OddNames: true}, plant: func(s site) { s.Revoke(s.Zones[0].Folder) },
			want: []string{"CheckAccountPermissions Fail MissingPrivileges /emea/site 1/dc a/vm/teams/o'brien & co/k8s/prod"},
			says: []string{`-role openshift-folder -propagate=true '/emea/site 1/dc a/vm/teams/o'\''brien & co/k8s/prod'`}},
		{name: "no folder", plant: func(s site) { topology(s, 0).Folder = "/dc-a/vm/gone" }, want: []string{"CheckAccountPermissions Fail FolderNotFound fd-a"}},
		{name: "a [Workspace] may say that its VMs are in no folder", spec: vcenter.Spec{Legacy: true}, plant: func(s site) {
			config := s.CloudConfig.Data
			config[vcenter.CloudConfigKey] = regexp.MustCompile(`(?m)^folder = .*$`).ReplaceAllString(config[vcenter.CloudConfigKey], `folder = "/"`)
		}},
		{name: "a datastore's privilege is one finding for three checks", plant: revoke("ds-a", "Datastore.AllocateSpace"),
			want: []string{"CheckDefaultDatastore Fail MissingPrivileges /dc-a/datastore/ds-a"},
			also: outcomes{"CheckAccountPermissions": v1alpha1.Fail, "CheckStorageClasses": v1alpha1.Fail}},
		{name: "every bad failure domain is named", spec: vcenter.Spec{Zones: 2},
			plant: func(s site) {
				topology(s, 0).Datastore, topology(s, 1).Datastore = "/dc-a/datastore/x", "/dc-b/datastore/y"
			},
			want: []string{"CheckDefaultDatastore Fail DatastoreNotFound fd-a", "CheckDefaultDatastore Fail DatastoreNotFound fd-b"},
			also: outcomes{"CheckDatastoreCapacity": v1alpha1.Unknown}},
		{name: "cluster", plant: revoke("cl-a", "VApp.Import"), want: []string{"CheckComputeClusterPermissions Fail MissingPrivileges /dc-a/host/cl-a"}},
		{name: "cluster, found through the nodes", spec: vcenter.Spec{Legacy: true}, plant: revoke("cl-a", "VApp.Import"),
			want: []string{"CheckComputeClusterPermissions Fail MissingPrivileges /dc-a/host/cl-a"}},
		{name: "a pool in INI needs nothing on the cluster", spec: vcenter.Spec{Legacy: true, CustomPool: true}, plant: revoke(pool, "VApp.Import"),
			want: []string{"CheckResourcePoolPermissions Fail MissingPrivileges " + pool}, also: outcomes{"CheckComputeClusterPermissions": v1alpha1.Skipped}},
		{name: "a pool in the only failure domain, with unlabelled nodes", spec: vcenter.Spec{CustomPool: true}, also: outcomes{"CheckResourcePoolPermissions": v1alpha1.Pass}},
		{name: "pools in two failure domains, with beta labels", spec: vcenter.Spec{Zones: 2, CustomPool: true}, plant: func(s site) {
			for _, n := range s.Nodes {
				n.Labels[corev1.LabelFailureDomainBetaRegion], n.Labels[corev1.LabelFailureDomainBetaZone] = n.Labels[corev1.LabelTopologyRegion], n.Labels[corev1.LabelTopologyZone]
				delete(n.Labels, corev1.LabelTopologyRegion)
				delete(n.Labels, corev1.LabelTopologyZone)
			}
		}},
		{name: "a pool whose name ends in Resources", plant: func(s site) {
			s.AddPool("/dc-a/host/cl-a/Resources/HumanResources")
			s.SetPool("worker-0", "HumanResources")
			s.Revoke("HumanResources")
		}, want: []string{"CheckResourcePoolPermissions Fail MissingPrivileges /dc-a/host/cl-a/Resources/HumanResources"}},
		{name: "privileges cannot be asked for", plant: func(s site) { s.Fail(vcenter.Denied, "FetchUserPrivilegeOnEntities") },
			want: []string{"CheckDefaultDatastore Unknown NoPermission 127.0.0.1"}, says: []string{"grant System.Read on /"},
			also: outcomes{"CheckAccountPermissions": v1alpha1.Unknown, "CheckComputeClusterPermissions": v1alpha1.Unknown}},

		{name: "tasks are hidden", plant: func(s site) { s.Hide("TaskManager") }, want: []string{"CheckTaskPermissions Fail TasksUnreadable 127.0.0.1"}},
		{name: "browsing is refused", plant: func(s site) { s.Fail(vcenter.Denied, "SearchDatastore_Task") },
			want: []string{"CheckFolderPermissions Unknown NoPermission /dc-a/datastore/ds-a"}, says: []string{"Datastore.Browse"}},
		{name: "the datastore cannot be searched", plant: func(s site) { s.DamageDatastore("ds-a") }, want: []string{"CheckFolderPermissions Fail BrowseFailed " + dsA}},
		{name: "another team's datastore is hidden", plant: func(s site) {
			s.AddDatastore("/dc-a/datastore/ds-x")
			s.SetPolicy(vcenter.Policy, "ds-a", "ds-x")
			s.Hide("ds-x")
		}},
	}
}
