package checks_test

import (
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestTopology(t *testing.T) { play(t, topologyScenarios()) }

func platform(s site) *configv1.VSpherePlatformSpec {
	return s.Infrastructure.Spec.PlatformSpec.VSphere
}

func topology(s site, i int) *configv1.VSpherePlatformTopology {
	return &platform(s).FailureDomains[i].Topology
}

func editRule(s site, change func(*types.ClusterVmHostRuleInfo)) {
	s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) {
		for _, rule := range c.Rule {
			if rule, ok := rule.(*types.ClusterVmHostRuleInfo); ok && rule.Name == "rule-b" {
				change(rule)
			}
		}
	})
}

func dropGroup(name string) func(site) {
	return func(s site) {
		s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) {
			c.Group = slices.DeleteFunc(c.Group, func(g types.BaseClusterGroupInfo) bool { return g.GetClusterGroupInfo().Name == name })
		})
	}
}

func topologyScenarios() []scenario {
	zones, groups := vcenter.Spec{Zones: 2}, vcenter.Spec{Zones: 2, HostGroups: true}
	return []scenario{
		{name: "no vSphere spec uses the Workspace", spec: vcenter.Spec{Legacy: true},
			also: outcomes{"CheckZoneTags": v1alpha1.Skipped, "CheckInfraConfig": v1alpha1.Skipped, "CheckDefaultDatastore": v1alpha1.Pass}},
		{name: "a vCenter and no failure domain uses the Workspace", spec: vcenter.Spec{INI: true},
			plant: func(s site) {
				platform(s).FailureDomains = nil
				s.AddStorageClass("by-url", map[string]string{"datastoreURL": s.DatastoreURL("ds-a")})
				s.Revoke("/dc-a/datastore/ds-a", "Datastore.FileManagement")
			},
			want: []string{"CheckDefaultDatastore Fail MissingPrivileges /dc-a/datastore/ds-a"}},
		{name: "nothing to check is not a pass", plant: func(s site) { platform(s).FailureDomains = nil },
			also: outcomes{"CheckDefaultDatastore": v1alpha1.Skipped, "CheckAccountPermissions": v1alpha1.Skipped, "CheckNodeDiskUUID": v1alpha1.Pass}},
		{name: "one failure domain needs no tags", also: outcomes{"CheckZoneTags": v1alpha1.Skipped}},
		{name: "misspelt datacenter", plant: func(s site) { topology(s, 0).Datacenter = "dc-aa" },
			want: []string{"CheckDatacenterConsistency Fail DatacenterNotFound fd-a"}, says: []string{"1 datacenter: /dc-a"},
			also: outcomes{"CheckDefaultDatastore": v1alpha1.Fail, "CheckNetworks": v1alpha1.Unknown}},
		{name: "a listed datacenter that does not exist, and no failure domain", plant: func(s site) {
			s.Infrastructure.Spec.PlatformSpec.VSphere = nil
			s.CloudConfig.Data[vcenter.CloudConfigKey] += "    - dc-z\n"
		}, want: []string{"CheckDatacenterConsistency Fail DatacenterNotFound 127.0.0.1"}, says: []string{`"dc-z"`, "oc edit configmap"}},
		{name: "an INI spelling in YAML", plant: func(s site) { s.CloudConfig.Data[vcenter.CloudConfigKey] += "    insecure-flag: true\n" },
			want: []string{"CheckInfraConfig Warn KeyIgnored openshift-config/cloud-provider-config"}, says: []string{"insecure-flag (it reads insecureFlag)"}},
		{name: "a failure domain's datastore is a datastore cluster", plant: func(s site) {
			s.AddDatastoreCluster("/dc-a/datastore/pod")
			topology(s, 0).Datastore = "/dc-a/datastore/pod"
		}, want: []string{"CheckDefaultDatastore Fail DatastoreNotFound fd-a"}, says: []string{"is the datastore cluster"}, affected: [2]int{6, 0}},
		{name: "the cluster was renamed, and with it its pool", plant: func(s site) { s.Rename("cl-a", "cl-new"); s.MachineSets = nil },
			want: []string{"CheckComputeClusterPermissions Fail ClusterNotFound fd-a"}},
		{name: "a datacenter's name and path agree", plant: func(s site) { platform(s).VCenters[0].Datacenters = []string{"/dc-a"} }},
		{name: "datacenter not in the cloud config", spec: zones, plant: func(s site) {
			s.CloudConfig.Data[vcenter.CloudConfigKey] = strings.Replace(s.CloudConfig.Data[vcenter.CloudConfigKey], "    - dc-b\n", "", 1)
		}, want: []string{"CheckDatacenterConsistency Fail DatacenterNotInCloudConfig fd-b"}},
		{name: "datacenter not in Infrastructure", spec: zones, plant: func(s site) { platform(s).VCenters[0].Datacenters = []string{"dc-a"} },
			want: []string{"CheckDatacenterConsistency Fail DatacenterNotInInfrastructure fd-b"}},
		{name: "vCenter only in Infrastructure", plant: func(s site) {
			platform(s).VCenters = append(platform(s).VCenters, configv1.VSpherePlatformVCenterSpec{Server: "vc2.example.test"})
		}, want: []string{"CheckInfraConfig Fail NoFailureDomain vc2.example.test", "CheckInfraConfig Fail NotInCloudConfig vc2.example.test"},
			says: []string{"CSI driver does not connect", "no node or volume is in it, and the cluster's release allows that"}},
		{name: "vCenter only in the cloud config", spec: vcenter.Spec{VCenters: 2}, plant: func(s site) { platform(s).VCenters = platform(s).VCenters[:1] },
			want: []string{"CheckInfraConfig Fail ServerNotListed fd-b", "CheckInfraConfig Fail NotInInfrastructure 127.0.0.2"}, says: []string{"the cluster is to use it, and the cluster's release allows that"}},
		{name: "ports differ", plant: func(s site) { platform(s).VCenters[0].Port = 443 }, want: []string{"CheckInfraConfig Warn PortsDiffer 127.0.0.1"}},

		{name: "no zone category", spec: zones, plant: func(s site) { s.RemoveCategory(vcenter.ZoneCategory) },
			want: []string{"CheckZoneTags Fail CategoryNotFound openshift-zone"}},
		{name: "no region tag", spec: zones, plant: func(s site) { s.Untag("/dc-b", vcenter.RegionCategory, "region-b") },
			want: []string{"CheckZoneTags Fail RegionTagMissing /dc-b"}, says: []string{"govc tags.attach -dc /dc-b -c openshift-region region-b /dc-b"}},
		{name: "another zone's tag", spec: zones, plant: func(s site) {
			s.Untag("cl-b", vcenter.ZoneCategory, "zone-b")
			s.Tag("cl-b", vcenter.ZoneCategory, "zone-a")
		}, want: []string{"CheckZoneTags Fail ZoneTagMismatch /dc-b/host/cl-b"}},
		{name: "a tag on an ancestor", spec: zones, plant: func(s site) {
			s.Untag("cl-b", vcenter.ZoneCategory, "zone-b")
			s.Tag("/dc-b", vcenter.ZoneCategory, "zone-b")
		}},
		{name: "an affinity pins the tag", spec: zones, plant: func(s site) {
			platform(s).FailureDomains[1].RegionAffinity = &configv1.VSphereFailureDomainRegionAffinity{Type: configv1.ComputeClusterFailureDomainRegion}
		}, want: []string{"CheckZoneTags Fail RegionTagMissing /dc-b/host/cl-b"}},

		{name: "one untagged host in a group", spec: groups, plant: func(s site) { s.Untag("esx-5", vcenter.ZoneCategory, "zone-b") },
			want: []string{"CheckHostGroups Fail ZoneTagMissing /dc-a/host/cl-a/esx-5"}},
		{name: "no host group", spec: groups, plant: dropGroup("hosts-b"), want: []string{"CheckHostGroups Fail HostGroupNotFound fd-b"}},
		{name: "an empty host group", spec: groups, plant: func(s site) {
			dropGroup("hosts-b")(s)
			s.EditCluster("cl-a", func(c *types.ClusterConfigInfoEx) {
				c.Group = append(c.Group, &types.ClusterHostGroup{ClusterGroupInfo: types.ClusterGroupInfo{Name: "hosts-b"}})
			})
		}, want: []string{"CheckHostGroups Fail HostGroupEmpty fd-b"}},
		{name: "no VM group", spec: groups, plant: dropGroup("vms-b"), want: []string{"CheckHostGroups Fail VMGroupNotFound fd-b"}},
		{name: "disabled rule", spec: groups, plant: func(s site) { editRule(s, func(r *types.ClusterVmHostRuleInfo) { r.Enabled = ptr.To(false) }) },
			want: []string{"CheckHostGroups Fail RuleDisabled fd-b"}},
		{name: "rule joins other groups", spec: groups, plant: func(s site) { editRule(s, func(r *types.ClusterVmHostRuleInfo) { r.AffineHostGroupName = "hosts-a" }) },
			want: []string{"CheckHostGroups Fail RuleMismatch fd-b"}},
		{name: "no rule", spec: groups, plant: func(s site) { editRule(s, func(r *types.ClusterVmHostRuleInfo) { r.Name = "other" }) },
			want: []string{"CheckHostGroups Fail RuleNotFound fd-b"}},

		{name: "no port group", plant: func(s site) { topology(s, 0).Networks = []string{"net-z"} }, want: []string{"CheckNetworks Fail NetworkNotFound fd-a"}},
		{name: "two NSX port groups with one path on the same hosts", plant: func(s site) { s.AddNetwork("/dc-a/network/net-a", s.Zones[0].Hosts...) }},
		{name: "port group not on a node's host", plant: func(s site) { s.SetHostNetwork("esx-2", "net-a", false) },
			want: []string{"CheckNetworks Fail NetworkNotOnHost /dc-a/network/net-a"}, says: []string{"/dc-a/host/cl-a/esx-2"}},
		{name: "port group not on an idle host", plant: func(s site) { s.AddHost("esx-9", "esx-1"); s.SetHostNetwork("esx-9", "net-a", false) },
			want: []string{"CheckNetworks Warn NetworkNotOnHost /dc-a/network/net-a"}},

		{name: "a lone failure domain, and nodes in another cluster on another port group", spec: zones, plant: func(s site) {
			platform(s).FailureDomains = platform(s).FailureDomains[:1]
			for _, host := range s.Zones[1].Hosts {
				s.SetMounted("ds-a", host, true)
			}
		}},
		{name: "the installer leaves the folder out of a template's path", plant: func(s site) { topology(s, 0).Template = "/dc-a/vm/rhcos-a" }},
		{name: "the installer names a template that it never imported", plant: func(s site) {
			topology(s, 0).Template = "/dc-a/vm/prod-rhcos-region-a-zone-a"
		}},
		{name: "a MachineSet's template is gone", plant: func(s site) { s.AddMachineSet("old", s.Zones[0], "rhcos-old") },
			want: []string{"CheckMachineTemplates Fail TemplateNotFound openshift-machine-api/old"}, says: []string{"rhcos-old"}},
		{name: "a failure domain's template is gone", plant: func(s site) { topology(s, 0).Template = "/dc-a/vm/gone" },
			want: []string{"CheckMachineTemplates Fail TemplateNotFound fd-a"}},
	}
}
