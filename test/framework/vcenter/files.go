package vcenter

import (
	"fmt"
	"path"
	"strings"
)

type lines struct{ strings.Builder }

func (l *lines) add(format string, args ...any) { fmt.Fprintf(l, format+"\n", args...) }

func (s *Site) cloudConfig() string {
	if s.spec.INI {
		return s.iniConfig()
	}
	var l lines
	l.add("global:\n  user: \"\"\n  password: \"\"\n  server: \"\"\n  port: 0\n  insecureFlag: false\n  datacenters: []")
	l.add("  secretName: vsphere-creds\n  secretNamespace: kube-system\nvcenter:")
	for _, v := range s.VCenters {
		l.add("  %[1]s:\n    server: %[1]s\n    port: %[2]d\n    datacenters:", v.Server, v.Port)
		for _, datacenter := range s.datacenters(v) {
			l.add("    - %s", datacenter)
		}
	}
	if s.zoned() {
		l.add("labels:\n  region: %s\n  zone: %s", RegionCategory, ZoneCategory)
	}
	return l.String()
}

func (s *Site) iniConfig() string {
	var l lines
	l.add("[Global]\nsecret-name = \"vsphere-creds\"\nsecret-namespace = \"kube-system\"")
	for _, v := range s.VCenters {
		l.add("\n[VirtualCenter %q]\nport = \"%d\"\ndatacenters = %q", v.Server, v.Port, strings.Join(s.datacenters(v), ","))
	}
	z := s.Zones[0]
	l.add("\n[Workspace]\nserver = %q\ndatacenter = %q\ndefault-datastore = %q\nfolder = %q", z.VCenter.Server, z.datacenter(), path.Base(z.Datastore), z.Folder)
	if s.spec.CustomPool {
		l.add("resourcepool-path = %q", z.Pool)
	}
	if s.zoned() {
		l.add("\n[Labels]\nregion = %q\nzone = %q", RegionCategory, ZoneCategory)
	}
	return l.String()
}

// InstallConfig returns an install-config.yaml for the site. Its pull secret holds Marker too.
func (s *Site) InstallConfig() string {
	var l lines
	l.add("apiVersion: v1\nbaseDomain: example.test\nmetadata:\n  name: %s\npullSecret: '{\"auths\":{\"registry.example.test\":{\"auth\":\"%s\"}}}'", ClusterID, Marker)
	l.add("additionalTrustBundle: |\n  %s", strings.ReplaceAll(strings.TrimSpace(s.CABundle), "\n", "\n  "))
	l.add("platform:\n  vsphere:\n    vcenters:")
	for _, v := range s.VCenters {
		l.add("    - server: %s\n      port: %d\n      user: %s\n      password: %s\n      datacenters:", v.Server, v.Port, User, Password)
		for _, datacenter := range s.datacenters(v) {
			l.add("      - %s", datacenter)
		}
	}
	l.add("    failureDomains:")
	for _, z := range s.Zones {
		l.add("    - name: %s\n      region: %s\n      zone: %s\n      server: %s", z.Name, z.Region, z.Zone, z.VCenter.Server)
		if s.spec.HostGroups {
			l.add("      regionType: ComputeCluster\n      zoneType: HostGroup")
		}
		l.add("      topology:\n        datacenter: %q\n        computeCluster: %q\n        datastore: %q", z.datacenter(), z.Cluster, z.Datastore)
		l.add("        resourcePool: %q\n        folder: %q\n        networks:\n        - %q", z.Pool, z.Folder, path.Base(z.Network))
		if s.spec.HostGroups {
			l.add("        hostGroup: hosts-%s", z.letter)
		}
	}
	return l.String()
}
