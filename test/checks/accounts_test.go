package checks_test

import (
	"testing"

	"clustersteward.io/operator/test/framework/vcenter"
)

func TestPrivilegesWhereNoFailureDomainLooks(t *testing.T) {
	const attach = "VirtualMachine.Config.AddExistingDisk"
	// This is the installer's default.
	noFolder := func(then func(site)) func(site) {
		return func(s site) {
			topology(s, 0).Folder = ""
			then(s)
		}
	}
	play(t, []scenario{
		{name: "the nodes' folder", plant: noFolder(func(s site) { s.Revoke("/dc-a/vm/prod", attach) }),
			want: []string{"CheckAccountPermissions Fail MissingPrivileges /dc-a/vm/prod"}, says: []string{"lacks " + attach + " on folder"}},
		{name: "one VM", plant: noFolder(func(s site) { s.Revoke("worker-1", attach) }), want: []string{"CheckAccountPermissions Fail MissingPrivileges /dc-a/vm/prod/worker-1"}},
		{name: "every VM is one finding", plant: func(s site) {
			for _, n := range s.Nodes {
				s.Revoke(n.Name, attach)
			}
		}, want: []string{"CheckAccountPermissions Fail PermissionNotPropagated /dc-a/vm/prod"}},
		{name: "machines that the administrator makes need no cloning", plant: noFolder(func(s site) {
			s.MachineSets = nil
			s.Revoke("/dc-a/vm/prod", "VirtualMachine.Provisioning.Clone", "VirtualMachine.Interact.PowerOn")
		})},
		{name: "host groups, with a pool", spec: vcenter.Spec{Zones: 2, HostGroups: true, CustomPool: true}, plant: func(s site) { s.Revoke("cl-a") },
			want: []string{"CheckComputeClusterPermissions Fail MissingPrivileges /dc-a/host/cl-a"}, says: []string{"-role openshift-host-groups -propagate=true /dc-a/host/cl-a"}},
		{name: "other zones do not edit the cluster", spec: vcenter.Spec{Zones: 2}, plant: func(s site) { s.Revoke("cl-a", "Host.Inventory.EditCluster") }},
	})
}
