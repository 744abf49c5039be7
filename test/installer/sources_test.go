package installer

import (
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func TestChartsComeFromARegistryOrAURLWithALoginAndCA(t *testing.T) {
	s := parallel(t)
	private := chartserver.NewTLS(t)
	private.RequireLogin("robot", "registry-password")
	moving, first := private.Push(echo("app"), "stable")
	archive := private.Put("/app.tgz", echo("app").Archive())
	login := func(data string) {
		s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NAMESPACE}, stringData: {` + data + `}}`)
	}

	login(`username: robot, password: wrong-password`)
	s.create(fmt.Sprintf(`{url: null, version: null, interval: 1s, components: [
  {name: pinned, source: {url: %[1]q, digest: %[2]q, secretRef: {name: login}}},
  {name: archive, source: {url: %[3]q, secretRef: {name: login}}},
  {name: moving, source: {url: %[1]q, secretRef: {name: login}}}]}`, moving, first, archive))
	s.awaitProblem("InputsUnavailable", "certificate signed by unknown authority")
	login(fmt.Sprintf(`username: robot, password: wrong-password, ca.crt: %q`, private.CA()))
	s.awaitProblem("InputsUnavailable", "401")
	login(fmt.Sprintf(`username: robot, password: registry-password, ca.crt: %q`, private.CA()))
	s.awaitState(v1alpha1.StateInstalled)

	private.Push(chartserver.Echo("app", "2.0.0"), "stable")
	s.awaitHistory("moving", "1 superseded", "2 deployed")
	equal(t, "the versions", []string{s.configMap("pinned").Data["version"], s.configMap("moving").Data["version"]}, []string{"1.0.0", "2.0.0"})
}

func TestAFaultyDownloadInstallsNothingAndHeals(t *testing.T) {
	s := parallel(t, echo("a"))
	right := chartserver.Digest(chartserver.Package(echo("a")).Archive())
	s.create(`{digest: "sha256:` + strings.Repeat("0", 64) + `", remediation: {retries: 0}, components: [{name: a}]}`)
	s.awaitProblem("SourceUnavailable", "its digest is "+right)

	// An edit of the address does not wait for a download that hangs.
	hanging := chartserver.New(t)
	hanging.SetFault(chartserver.Hang)
	s.edit(`{digest: "` + right + `", url: "` + hanging.Put("/package.tar.gz", nil) + `"}`)
	world.Eventually(t, "the download hangs", func() error { return world.Expect(hanging.Requests() > 0, "it has not begun") })
	s.server.SetFault(chartserver.Truncate)
	s.edit(`url: $URL`)
	s.awaitProblem("SourceUnavailable", "unexpected EOF")
	s.server.SetFault(chartserver.Unavailable)
	s.awaitProblem("SourceUnavailable", "503")
	s.expectHistory("a")

	s.server.SetFault(chartserver.Healthy)
	equal(t, "the digest", string(s.awaitState(v1alpha1.StateInstalled).Status.Digest), right)

	// A pinned package is not fetched again.
	s.server.SetFault(chartserver.Drop)
	s.edit(`components: [{name: a, values: {x: 1}}]`)
	s.awaitState(v1alpha1.StateInstalled)
}

func TestABundledPackageWins(t *testing.T) {
	c := alone(t)
	startInstaller(t, c, "--kymadir", onDisk(t, chartserver.Echo("a", "9.0.0").Under("injected/resources/a/")))
	s := newScene(t, c, echo("a"))
	s.install(`components: [{name: a}]`)
	s.named("bare").install(`{url: "", version: "", components: [{name: a, release: bare}]}`)
	equal(t, "the version", s.configMap("a").Data["version"], "9.0.0")
	equal(t, "the downloads", s.server.Requests(), 0)
}

func TestAReleaseIsVerifiedAndHeldWhileInUse(t *testing.T) {
	s := parallel(t, echo("a"))
	client, err := crclient.New(s.Config, releasev1alpha1.GroupVersion.WithResource("releases"), &releasev1alpha1.Release{}, &releasev1alpha1.ReleaseList{})
	world.Must(t, err)
	releases := client.In(s.namespace)
	declare := func(name, url string) {
		s.apply(fmt.Sprintf(`{apiVersion: %s, kind: Release, metadata: {name: %s, namespace: $NAMESPACE}, spec: {version: %[2]s, url: %q}}`, releasev1alpha1.GroupVersion, name, url))
	}
	await := func(name, want string) {
		t.Helper()
		world.Eventually(t, "Release "+name+" is "+want, func() error {
			release, err := releases.Get(t.Context(), name, metav1.GetOptions{})
			got := "gone"
			if !apierrors.IsNotFound(err) {
				got = fmt.Sprintf("ready=%t installed=%t held=%t", meta.IsStatusConditionTrue(release.Status.Conditions, releasev1alpha1.ConditionReady),
					release.Status.Installed, len(release.Finalizers) > 0)
			}
			return world.Expect(got == want, "it is %s, with the status %+v (%v)", got, release.Status, err)
		})
	}

	s.create(`{url: null, version: null, releaseRef: {name: v1}, components: [{name: a}]}`)
	s.awaitProblem("SourceUnavailable", "Release $NAMESPACE/v1, which does not exist")
	declare("v1", s.server.Put("/page.html", []byte("<html>Log in</html>")))
	s.awaitProblem("SourceUnavailable", "Release v1 is not ready", "not a .tar.gz")
	await("v1", "ready=false installed=false held=true")
	declare("v1", s.url)
	equal(t, "the version", s.awaitState(v1alpha1.StateInstalled).Status.Version, "v1")
	await("v1", "ready=true installed=true held=true")

	declare("v2", s.server.Put("/2.tar.gz", chartserver.Package(chartserver.Echo("a", "2.0.0")).Archive()))
	await("v2", "ready=true installed=false held=false")
	world.Must(t, releases.Delete(t.Context(), "v1", metav1.DeleteOptions{}))
	s.edit(`components: [{name: a, values: {x: 1}}]`)
	s.awaitState(v1alpha1.StateInstalled)
	await("v1", "ready=true installed=true held=true")

	s.edit(`releaseRef: {name: v2}`)
	await("v2", "ready=true installed=true held=true")
	await("v1", "gone")
	equal(t, "the chart's version", s.configMap("a").Data["version"], "2.0.0")
	s.label(v1alpha1.ActionUninstall)
	await("v2", "ready=true installed=false held=false")
}

// The examples run with only their addresses changed.
func TestTheExamplesInstall(t *testing.T) {
	c := alone(t)
	startInstaller(t, c)
	s := newScene(t, c, echo("cluster-essentials"), echo("database"), echo("gateway"), echo("monitoring"))
	s.server.Push(echo("console"), "2.1.0")
	files := strings.NewReplacer("https://downloads.example.com/addons-1.4.0.tar.gz", s.url,
		"oci://registry.example.com/charts", "oci://"+s.server.Host()+"/charts\n      plainHTTP: true").
		Replace(strings.Join([]string{s.example("overrides.yaml"), s.example("installation.yaml"), s.example("release.yaml")}, "---\n"))
	path := world.WriteFile(t, "examples.yaml", files)
	contains(t, "the plan", s.plan(0, path), "4 to install.", "1 to install.")

	c.OC(t, "apply", "-f", path)
	c.OC(t, "wait", "installation", "--all", "-n", "kyma-installer", "--for=condition=Ready", "--timeout=2m")
	equal(t, "the values of edge", c.OC(t, "get", "configmap", "edge", "-n", "addons-system", "-o", "jsonpath={.data.values}"),
		`{"global":{"domainName":"example.com"},"hosts":["shop.example.com","api.example.com"],"replicas":2,"tracing":{"enabled":false}}`)
	contains(t, "the plan", s.plan(0, path), "4 to keep.", "1 to keep.")
	c.OC(t, "delete", "-f", path, "--timeout=2m")

	// Without a controller manager, the role admin is empty until it is given the rules that it would gather.
	c.ApplyFiles(t, "examples/installer/grant-namespace.yaml")
	edit, err := c.Kube.RbacV1().ClusterRoles().Get(t.Context(), "system:aggregate-to-edit", metav1.GetOptions{})
	world.Must(t, err)
	view, err := c.Kube.RbacV1().ClusterRoles().Get(t.Context(), "system:aggregate-to-view", metav1.GetOptions{})
	world.Must(t, err)
	admin, err := c.Kube.RbacV1().ClusterRoles().Get(t.Context(), "admin", metav1.GetOptions{})
	world.Must(t, err)
	admin.Rules = append(edit.Rules, view.Rules...)
	_, err = c.Kube.RbacV1().ClusterRoles().Update(t.Context(), admin, metav1.UpdateOptions{})
	world.Must(t, err)
	team := world.WriteFile(t, "team.yaml", strings.ReplaceAll(s.manifest(`{deletionPolicy: Uninstall, components: [{name: gateway}]}`), s.namespace, "team-a"))
	c.OC(t, "apply", "-f", team)
	c.OC(t, "wait", "-f", team, "--for=condition=Ready", "--timeout=2m")
	c.OC(t, "delete", "-f", team, "--timeout=2m")
}
