package cloudconfig

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/gcfg.v1"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// maxIgnored is how many keys without effect are kept.
const maxIgnored = 20

// The keys that the cloud provider reads, by section. In YAML their letter case counts, and in INI it does not.
// A section with no keys listed is not looked into.
var (
	yamlLogin = "user password server port insecureFlag datacenters soapRoundtripCount caFile thumbprint secretName secretNamespace ipFamily "
	yamlKeys  = map[string]string{
		"global":  yamlLogin + "secretsDirectory apiDisable apiBinding",
		"vcenter": yamlLogin + "tenantref secretref",
		"labels":  "region zone",
		"nodes": "internalNetworkSubnetCidr externalNetworkSubnetCidr internalVmNetworkName externalVmNetworkName " +
			"excludeInternalNetworkSubnetCidr excludeExternalNetworkSubnetCidr",
		"nsxt": "", "route": "", "loadBalancer": "", "loadBalancerClass": "",
	}

	iniLogin = "user password server port insecure-flag datacenters soap-roundtrip-count ca-file thumbprint secret-name secret-namespace ip-family "
	iniKeys  = map[string]string{
		"global":        iniLogin + "secrets-directory api-disable api-binding datacenter datastore working-dir vm-uuid vm-name",
		"virtualcenter": iniLogin,
		"labels":        "region zone",
		"nodes": "internal-network-subnet-cidr external-network-subnet-cidr internal-vm-network-name external-vm-network-name " +
			"exclude-internal-network-subnet-cidr exclude-external-network-subnet-cidr",
		"workspace": "server datacenter folder default-datastore resourcepool-path",
		"network":   "public-network", "disk": "scsicontrollertype",
		"nsxt": "", "route": "", "loadbalancer": "", "loadbalancerclass": "",
	}
)

// plainKey keeps a mistyped line, which may be a password, from being reported as a key.
var plainKey = regexp.MustCompile(`^[A-Za-z][A-Za-z_-]{0,47}$`)

type ignoredKeys map[string]snapshot.IgnoredKey

// note records the key unless it is one of the known ones.
func (i ignoredKeys) note(prefix, key string, known []string) {
	if slices.Contains(known, key) || !plainKey.MatchString(key) {
		return
	}
	bare := strings.NewReplacer("-", "", "_", "").Replace
	ignored := snapshot.IgnoredKey{Key: prefix + key}
	if at := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(bare(k), bare(key)) }); at >= 0 {
		ignored.Meant = known[at]
	}
	i[ignored.Key] = ignored
}

func (i ignoredKeys) sorted() []snapshot.IgnoredKey {
	all := slices.SortedFunc(maps.Values(i), func(a, b snapshot.IgnoredKey) int { return cmp.Compare(a.Key, b.Key) })
	return all[:min(len(all), maxIgnored)]
}

type yamlSection = map[string]json.RawMessage

// ignoredInYAML leaves out keys with an empty value, of which installers write many.
func ignoredInYAML(text string) []snapshot.IgnoredKey {
	ignored := ignoredKeys{}
	look := func(prefix string, section yamlSection, known []string) {
		for key, value := range section {
			if !slices.Contains([]string{"null", `""`, "0", "false", "[]", "{}"}, string(value)) {
				ignored.note(prefix, key, known)
			}
		}
	}
	// What does not decode here has no keys to look at.
	var file, global, labels, nodes yamlSection
	var vcenters map[string]yamlSection
	_ = yaml.Unmarshal([]byte(text), &file)
	look("", file, slices.Collect(maps.Keys(yamlKeys)))
	for name, section := range map[string]*yamlSection{"global": &global, "labels": &labels, "nodes": &nodes} {
		_ = json.Unmarshal(file[name], section)
		look(name+".", *section, strings.Fields(yamlKeys[name]))
	}
	_ = json.Unmarshal(file["vcenter"], &vcenters)
	for _, entry := range vcenters {
		look("vcenter.*.", entry, strings.Fields(yamlKeys["vcenter"]))
	}
	return ignored.sorted()
}

// unstored matches gcfg's warning about a key for which it has no field.
var unstored = regexp.MustCompile(`(?m)at section "([^"]*)".*variable "([^"]*)"$`)

// ignoredInINI has gcfg read into sections with no fields, so that it names every key.
func ignoredInINI(text string) []snapshot.IgnoredKey {
	var file struct {
		Global, Labels, Nodes, Workspace, Network, Disk struct{}
		VirtualCenter                                   map[string]*struct{}
	}
	ignored := ignoredKeys{}
	warnings := gcfg.ReadStringInto(&file, text)
	if warnings == nil {
		return nil
	}
	for _, match := range unstored.FindAllStringSubmatch(warnings.Error(), -1) {
		if known := iniKeys[strings.ToLower(match[1])]; known != "" {
			ignored.note("["+match[1]+"] ", strings.ToLower(match[2]), strings.Fields(known))
		}
	}
	for _, match := range unstoredSection.FindAllStringSubmatch(warnings.Error(), -1) {
		ignored.note("section ", strings.ToLower(match[1]), slices.Collect(maps.Keys(iniKeys)))
	}
	return ignored.sorted()
}

var unstoredSection = regexp.MustCompile(`(?m)at section "([^"]*)"$`)
