package e2e_test

import (
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/bed"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// configCase is a cloud config, and whether the cloud controller initialises a node with it.
// OpenShift parses and rewrites a config before the controller gets it. These are cases on which the two parsers agree.
// SERVER and PORT stand for the test vCenter's. Every config that can be parsed must have both.
type configCase struct {
	name  string
	works bool
	text  string
}

func configCases() []configCase {
	const (
		login    = "global: {secretName: vsphere-creds, secretNamespace: kube-system}\n"
		entry    = "vcenter:\n  SERVER:\n    server: SERVER\n    port: PORT\n"
		whole    = login + entry + "    datacenters: [dc-a]\n"
		iniLogin = "[Global]\nsecret-name = vsphere-creds\nsecret-namespace = kube-system\n"
		iniEntry = "[VirtualCenter \"SERVER\"]\nport = PORT\n"
		iniWhole = iniLogin + iniEntry + "datacenters = dc-a\n"
	)
	return []configCase{
		{"YAML with a key that nothing reads", true, whole + "    colour: blue\n"},
		{"YAML with no datacenters", true, login + entry},
		{"YAML with a datacenter's path, under a nickname", true, login + "vcenter:\n  main: {server: SERVER, port: PORT, datacenters: [/dc-a]}\n"},
		{"YAML with only a global section", true,
			"global: {secretName: vsphere-creds, secretNamespace: kube-system, server: SERVER, port: PORT, datacenters: [dc-a]}\n"},
		{"YAML with the Secret in the vCenter's entry", true, entry + "    secretName: vsphere-creds\n    secretNamespace: kube-system\n"},
		{"YAML with zone labels whose tags are attached", true, whole + "labels: {region: k8s-region, zone: k8s-zone}\n"},
		{"INI as Windows saves it, with comments", true,
			strings.ReplaceAll("; prod\n\n"+iniLogin+iniEntry+"Datacenters = \" dc-a, \" # all\n", "\n", "\r\n")},

		{"an empty file", false, ""},
		{"YAML with a tab", false, login + "vcenter:\n\tSERVER: {server: SERVER, port: PORT}\n"},
		{"YAML with no vCenter", false, login},
		{"YAML whose entry has no server", false, login + "vcenter:\n  SERVER: {port: PORT, datacenters: [dc-a]}\n"},
		{"YAML whose datacenters are no list", false, login + entry + "    datacenters: dc-a\n"},
		{"YAML whose port is in quotes", false, strings.Replace(whole, "PORT", `"PORT"`, 1)},
		{"YAML that names no login", false, entry + "    datacenters: [dc-a]\n"},
		{"YAML with a Secret but not its namespace", false, "global: {secretName: vsphere-creds}\n" + entry},
		{"YAML with a datacenter that does not exist", false, login + entry + "    datacenters: [dc-z]\n"},
		{"YAML with zone labels whose tags do not exist", false, whole + "labels: {region: no-region, zone: no-zone}\n"},
		{"INI with a quote left open", false, iniLogin + iniEntry + "datacenters = \"dc-a\n"},
		{"INI with a byte order mark", false, "\ufeff" + iniWhole},
		{"INI that names no login", false, iniEntry + "datacenters = dc-a\n"},
		{"INI with a datacenter in capitals", false, iniLogin + iniEntry + "datacenters = DC-A\n"},
	}
}

func TestStewardFailsExactlyTheCloudConfigsThatTheControllerRefuses(t *testing.T) {
	t.Parallel()
	const node = "worker-2"
	b := bed.New(t, bed.Options{UserProvisioned: true})
	b.Site.Tag("dc-a", "k8s-region", "north")
	b.Site.Tag("cl-a", "k8s-zone", "north-1")
	fill := strings.NewReplacer("SERVER", b.Site.Server, "PORT", strconv.Itoa(b.Site.Port))
	original := b.Site.CloudConfig.Data[vcenter.CloudConfigKey]
	// use gives the config to Steward and to the cloud controller, and has a node register anew.
	use := func(config string) *world.Process {
		b.Site.CloudConfig.Data[vcenter.CloudConfigKey] = config
		b.Site.Apply(b.Cluster)
		controller := b.StartCloudController()
		b.Site.Reboot(node, func() { world.Must(t, b.Kube.CoreV1().Nodes().Delete(t.Context(), node, metav1.DeleteOptions{})) })
		return controller
	}
	for _, c := range configCases() {
		t.Log(c.name)
		controller := use(fill.Replace(c.text))
		if c.works {
			b.AwaitReady(node)
		} else {
			// The controller's first try may come before it has read its Secret.
			b.Await(func() error {
				registered, err := b.Kube.CoreV1().Nodes().Get(t.Context(), node, metav1.GetOptions{})
				if err != nil {
					return err
				}
				gaveUp := controller.Exited() || strings.Count(controller.Log(t), "error syncing '"+node) >= 5
				return world.Expect(gaveUp && bed.HasTaint(registered, bed.Uninitialized), "the node's taints are %v", registered.Spec.Taints)
			}, "the cloud controller refuses %s", c.name)
		}
		if result := b.Steward("check"); (result.ExitCode == 0) != c.works {
			t.Errorf("%s: check exits %d:\n%s%s", c.name, result.ExitCode, result.Stdout, result.Stderr)
		}
	}
	b.AwaitFailures("DatacenterNotFound " + b.Site.Server)
	use(original)
	b.AwaitReady(node)
	b.AwaitFailures()
}
