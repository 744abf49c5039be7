package soak_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// estate is one cluster with everything turned on, and all that it depends on.
type estate struct {
	*world.Cluster
	t     *testing.T
	pairs []*pair

	site      *vcenter.Site
	charts    *chartserver.Server
	chartsURL string
	connector *connector.Service
	hub       *fleetworld.Hub
	member    *fleetworld.Member

	// These count the changes to the Installation, to what is outside the cluster, and to passwords.
	version, outside, rotations int
	// secrets maps each credential that has been in use to a name for it.
	secrets map[string]string
}

func newEstate(t *testing.T) *estate {
	e := &estate{t: t, Cluster: world.NewCluster(t), site: vcenter.NewSite(t, vcenter.Spec{}), charts: chartserver.NewTLS(t), secrets: map[string]string{}}
	e.plant("a password or a Secret's value", vcenter.Marker)
	e.InstallOpenShift(t)
	e.InstallSteward(t)
	e.Namespaces(t, "kyma-integration", "istio-system")
	e.ApplyFiles(t, "bindata/*/crds/*.yaml", "examples/*/grant.yaml")
	e.PatchSteward(t, "spec: {operatorLogLevel: TraceAll, detector: {timeout: 10s}}")
	e.site.Apply(e.Cluster)

	e.hub = fleetworld.NewHub(t, world.NewCluster(t))
	e.member = &fleetworld.Member{Participant: fleetworld.Install(t, e.Cluster), Name: "east", Link: fleetworld.NewProxy(t, e.hub.Cluster, e.hub.Identity)}
	e.register()
	e.hub.ApplyFiles(t, "examples/fleet/project.yaml")

	e.chartsURL = e.charts.Put("/package.tar.gz", chartserver.Package(chartserver.Echo("first", "1.0.0"), chartserver.Echo("second", "1.0.0")).Archive())
	e.rotateChartPassword()
	e.enrol()

	for _, launch := range []world.Launch{
		{Args: []string{"start"}, Namespace: world.OperatorNamespace, Account: world.OperatorAccount,
			Env: []string{"OPERATOR_IMAGE=" + world.OperatorImage, "OPERATOR_IMAGE_VERSION=" + world.OperatorVersion}},
		{Args: []string{"installer", "--kymadir="}, Namespace: "openshift-steward-installer", Account: "steward-installer"},
		{Args: []string{"connection"}, Namespace: "openshift-steward-connection", Account: "steward-connection"},
		{Args: []string{"fleet", "agent"}, Namespace: fleetworld.Namespace, Account: fleetworld.Account},
	} {
		launch.Elect, launch.Args = true, append(launch.Args, "-v=8")
		e.pairs = append(e.pairs, &pair{t: t, cluster: e.Cluster, launch: launch})
	}
	e.tend()
	e.eventually("the project's namespace is on the hub", func() error { _, err := e.hub.Kube.CoreV1().Namespaces().Get(t.Context(), "shop", get); return err })
	e.eventually("the cluster has enrolled", func() error { _, err := e.connection(); return err })
	e.change()
	return e
}

func (e *estate) tend() {
	for _, p := range e.pairs {
		p.tend()
	}
}

func (e *estate) eventually(what string, check func() error) {
	e.t.Helper()
	world.Eventually(e.t, what, func() error {
		e.tend()
		return check()
	})
}

// plant remembers a credential, as it is and as a Secret spells it.
func (e *estate) plant(kind, secret string) {
	e.secrets[secret], e.secrets[strings.TrimRight(base64.StdEncoding.EncodeToString([]byte(secret)), "=")] = kind, kind+" in base64"
}

func (e *estate) enrol() {
	var err error
	e.connector, err = connector.Start(connector.Options{})
	world.Must(e.t, err)
	e.t.Cleanup(e.connector.Close)
	e.Apply(e.t, fmt.Sprintf(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: central-ca, namespace: openshift-steward-connection}, data: {ca-bundle.crt: %q}}
---
{apiVersion: v1, kind: Secret, metadata: {name: central-url, namespace: openshift-steward-connection}, stringData: {url: %q}}
---
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata: {name: central}
spec: {csrInfoUrlSecret: {name: central-url}, serverCAConfigMap: {name: central-ca}, keySize: 2048}
`, e.connector.ServerCA, e.connector.NewURL("acme", "prod")))
}

// register gives the cluster a new token for the hub.
func (e *estate) register() {
	result := e.hub.Fleet(e.t, "register", e.member.Name, "--server", e.member.Link.URL, "--certificate-authority", world.WriteFile(e.t, "ca.pem", e.hub.Identity.CA))
	if result.ExitCode != 0 {
		e.t.Fatalf("fleet register: %s", result.Stderr)
	}
	e.OC(e.t, "apply", "-f", world.WriteFile(e.t, "join.yaml", result.Stdout))
	kubeconfig, err := clientcmd.Load(e.secret("verrazzano-system", "verrazzano-cluster-agent").Data["admin-kubeconfig"])
	world.Must(e.t, err)
	for _, user := range kubeconfig.AuthInfos {
		e.plant("a hub token", user.Token)
	}
}

func (e *estate) newPassword() string {
	e.rotations++
	password := fmt.Sprint("password-", vcenter.Marker, "-", e.rotations)
	e.plant("a password", password)
	return password
}

func (e *estate) rotateVCenterPassword() {
	password := e.newPassword()
	e.site.SetLogin(vcenter.User, password)
	e.site.ExpireLogins()
	e.site.SetCredentials(vcenter.User, password)
	e.site.Apply(e.Cluster)
}

func (e *estate) rotateChartPassword() {
	password := e.newPassword()
	e.plant("a basic authentication header", "robot:"+password)
	e.charts.RequireLogin("robot", password)
	e.Apply(e.t, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: kyma-installer},
  stringData: {username: robot, password: %s, ca.crt: %q, value: %s}}`, password, e.charts.CA(), vcenter.Marker))
}

// change gives every process work.
func (e *estate) change() {
	e.version++
	e.changeOutside()
	e.Apply(e.t, fmt.Sprintf(`
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata: {name: addons, namespace: kyma-installer, labels: {action: install}}
spec:
  version: "1"
  url: %s
  secretRef: {name: login}
  remediation: {retryInterval: 1s}
  components:
  - {name: first, namespace: addons, values: {version: %[2]d}, valuesFrom: [{kind: Secret, name: login, valuesKey: value, targetPath: password}]}
  - {name: second, namespace: addons, values: {version: %[2]d}}
`, e.chartsURL, e.version))
	e.requestRenewal()
}

// changeOutside does so for what is outside the cluster, which works while its API server is away.
func (e *estate) changeOutside() {
	e.site.SetDiskUUID(e.brokenNode(), true)
	e.outside++
	e.site.SetDiskUUID(e.brokenNode(), false)
	e.hub.Apply(e.t, fmt.Sprintf(`
apiVersion: clusters.verrazzano.io/v1alpha1
kind: MultiClusterSecret
metadata: {name: placed, namespace: shop}
spec: {placement: {clusters: [{name: east}]}, template: {stringData: {version: "%d", password: %s}}}
`, e.outside, vcenter.Marker))
}

func (e *estate) brokenNode() string { return e.site.Nodes[e.outside%len(e.site.Nodes)].Name }
