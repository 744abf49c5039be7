package installer

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// actionConditions returns Installed, Installing, Uninstalled, Uninstalling, InProgress and Error as T, F, U or a dash.
func actionConditions(installation *v1alpha1.Installation) (row string) {
	for _, name := range []string{"Installed", "Installing", "Uninstalled", "Uninstalling", "InProgress", "Error"} {
		row += (string(conditionOf(installation, name).Status) + "-")[:1]
	}
	return row
}

func TestAKymaManifestGoesThroughItsStates(t *testing.T) {
	s := parallel(t, workload("core"), echo("dex"))
	s.apply(`
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: addons
  namespace: $NAMESPACE
  labels: {action: update}
  finalizers: [finalizer.installer.kyma-project.io]
spec:
  version: "0.0.1"
  url: $URL
  components:
  - {name: core, namespace: $NAMESPACE, release: ""}
  - {name: dex, namespace: $NAMESPACE-new, release: login}
`)
	equal(t, "the state without an action", s.awaitProblem("AwaitingAction").Status.State, "")

	s.label(v1alpha1.ActionInstall)
	busy := s.await("installs core", func(i *v1alpha1.Installation) bool { return i.Status.Description == "install component core" })
	equal(t, "the conditions at the start", actionConditions(busy), "FT--TF")
	equal(t, "the components", states(busy), []string{"core Installing", "login Pending"})
	s.rollOut("core", "app:1")
	done := s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the conditions", actionConditions(done), "TFF-FF")
	equal(t, "the status", []string{done.Status.Description, done.Status.Version, done.Status.URL}, []string{"Kyma installed", "0.0.1", s.url})
	_, err := s.Kube.CoreV1().ConfigMaps(s.namespace+"-new").Get(t.Context(), "login", metav1.GetOptions{})
	world.Must(t, err)
	contains(t, "oc get", s.OC(t, "get", "installation", "-n", s.namespace), "Installed", "0.0.1", "Every component is installed.")
	s.awaitEvent("Synced: Kyma installed")

	s.edit(`url: $URL.missing`)
	failed := s.awaitProblem("SourceUnavailable", "404")
	equal(t, "the conditions after a failure", actionConditions(failed), "UFF-FT")
	equal(t, "the failed step", []string{failed.Status.Description, failed.Status.ErrorLog[0].Component, failed.Status.URL}, []string{"Get Kyma Sources", "installer", s.url})

	s.label(v1alpha1.ActionUninstall)
	gone := s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the conditions after the uninstall", actionConditions(gone), "FFTFFF")
	equal(t, "the description", gone.Status.Description, "Kyma uninstalled")
	s.delete()
	s.awaitGone()
}

// The Kyma installer's CRD had no schema, and its conditions no reason.
func TestAnInstallationThatTheKymaInstallerLeftIsTakenUp(t *testing.T) {
	c := alone(t)
	s := newScene(t, c, echo("a"))
	c.StandInCRD(t, v1alpha1.GroupVersion.Group, v1alpha1.GroupVersion.Version, "Installation")
	old := s.manifest(`components: [{name: a}]`) + `status:
  state: Error
  conditions:
  - {type: Installed, status: Unknown, lastTransitionTime: "2019-06-01T00:00:00Z", lastProbeTime: "2019-06-01T00:00:00Z"}
  - {type: Uninstalling, status: "False", lastTransitionTime: null, lastProbeTime: null}
  errorLog: [` + strings.Repeat(`{component: a, log: `+strings.Repeat("x", 2000)+`, occurrences: 1}, `, 30) + "]"
	world.Eventually(t, "the old status is stored", func() error {
		if err := s.TryApply(t, old); err != nil {
			return err
		}
		return world.Expect(s.get().Status.State != "", "it is dropped")
	})
	c.ApplyFiles(t, "bindata/installer/crds/*.yaml")

	startInstaller(t, c)
	equal(t, "the conditions", actionConditions(s.awaitState(v1alpha1.StateInstalled)), "TFFFFF")
}

func TestUnchangedInputMakesNoRevisionAndNoWrite(t *testing.T) {
	random := workload("a").With(chartserver.Files{
		"templates/secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {token: {{ randAlpha 20 }}}}`,
		"templates/hook.yaml":   hook("hook", "post-install,post-upgrade"),
	})
	s := parallel(t, random, echo("b"))
	s.override("Secret", "quiet", "quiet", `{key: value}`)
	s.create(`{interval: 1s, overrides: Apply, drift: {mode: Correct}, components: [{name: a}, {name: b, release: quiet}]}`)
	s.rollOut("a", "app:1")
	s.awaitState(v1alpha1.StateInstalled)
	s.awaitEvent("Synced")
	s.awaitPasses(1)

	before := s.writes()
	if len(before) == 0 {
		t.Fatal("the audit log has none of the install's writes")
	}
	s.override("Secret", "quiet", "quiet", `{key: value}`)
	s.awaitPasses(2)
	equal(t, "further writes", s.writes()[len(before):], nil)

	// Nor does the label make a revision, or a package that was only packed anew.
	files := chartserver.Package(random, echo("b"))
	files["package/README.md"] = "new"
	s.server.Put("/package.tar.gz", files.Archive())
	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("a", "1 deployed")
	s.expectHistory("quiet", "1 deployed")
}

func TestAChangeUpgradesOnlyWhatItAffects(t *testing.T) {
	s := parallel(t, echo("a"), echo("b"), echo("c"))
	s.install(`{interval: 1s, components: [{name: a}, {name: b}, {name: c}]}`)

	s.publish(echo("a"), chartserver.Echo("b", "1.1.0"), echo("c"))
	s.awaitHistory("b", "1 superseded", "2 deployed")
	s.edit(`components: [{name: b}, {name: c, values: {x: 1}}]`)
	done := s.awaitState(v1alpha1.StateInstalled)
	for i := range done.Status.Components {
		done.Status.Components[i].Source = ""
	}
	equal(t, "the components", done.Status.Components, []v1alpha1.ComponentStatus{
		{Release: "b", Namespace: s.namespace, State: v1alpha1.ComponentInstalled, Revision: 2, Chart: "b-1.1.0"},
		{Release: "c", Namespace: s.namespace, State: v1alpha1.ComponentInstalled, Revision: 2, Chart: "c-1.0.0"},
	})
	s.expectHistory("a", "1 deployed")
	s.awaitEvent("Orphaned: Release $NAMESPACE/a")

	world.Eventually(t, "the metrics have the Installation", func() error {
		series, err := sharedInstaller(t).Metrics()
		ready := series[s.expand(`steward_installer_installation_condition{condition="Ready",installation="$NAMESPACE/addons"}`)]
		upgrades := series[`steward_installer_helm_action_duration_seconds_count{action="upgrade",result="success"}`]
		return world.Expect(ready == 1 && upgrades >= 2, "Ready is %v, and there were %v upgrades (%v)", ready, upgrades, err)
	})
}

// onDisk writes a chart's folder, for the helm command.
func onDisk(t testing.TB, files chartserver.Files) string {
	t.Helper()
	dir := t.TempDir()
	for path, content := range files {
		world.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o700))
		world.Must(t, os.WriteFile(filepath.Join(dir, path), []byte(content), 0o600))
	}
	return dir
}

func TestTheHelmCommandAndTheInstallerShareReleases(t *testing.T) {
	s := parallel(t, echo("a"), echo("b"))
	chart := onDisk(t, echo("b").Under(""))
	s.helm("install", "b", chart, "--set", "by=hand", "--server-side=false")
	s.install(`components: [{name: a}, {name: b, values: {by: installer}}]`)
	s.awaitValues("b", `{by: installer}`)
	s.awaitEvent("Adopted: Release $NAMESPACE/b")

	listed := func(args ...string) (lines []string) {
		var rows []struct {
			Name, Status, Chart string
			Revision            json.Number
		}
		world.Must(t, json.Unmarshal([]byte(s.helm(append(args, "-o", "json")...)), &rows))
		for _, row := range rows {
			lines = append(lines, strings.TrimSpace(fmt.Sprint(row.Name, " ", row.Revision, " ", row.Status, " ", row.Chart)))
		}
		return lines
	}
	equal(t, "helm list", listed("list"), []string{"a 1 deployed a-1.0.0", "b 2 deployed b-1.0.0"})
	equal(t, "helm history", listed("history", "b"), []string{"1 superseded b-1.0.0", "2 deployed b-1.0.0"})

	// An upgrade by hand inherits the installer's labels, and must not pass for its work.
	s.helm("upgrade", "b", chart, "--set", "by=hand")
	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	s.awaitValues("b", `{by: installer}`)
}

func TestAFailedUpgradeIsRolledBack(t *testing.T) {
	s := parallel(t, fragile("a").With(chartserver.Files{
		"templates/extra.yaml": `{{ if .Values.broken }}{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}{{ end }}`,
	}))
	s.install(`{remediation: {retries: 0}, components: [{name: a, values: {good: true}}]}`)
	s.edit(`components: [{name: a, values: {broken: SMOKE}}]`)
	s.awaitStalled()
	s.expectHistory("a", "1 superseded", "2 failed", "3 deployed")
	s.awaitValues("a", `{good: true}`)
	equal(t, "the objects", s.configMaps(), []string{"a"})
	s.awaitEvent("RolledBack")

	// What the rollback restored is what the spec asks for again.
	s.edit(`components: [{name: a, values: {good: true}}]`)
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("a", "1 superseded", "2 failed", "3 deployed")
}

func TestAFailedInstallIsRemovedOnlyOnRequest(t *testing.T) {
	s := parallel(t, fragile("a"))
	s.create(`{remediation: {retries: 0}, components: [{name: a, values: {broken: SMOKE}}]}`)
	s.awaitStalled()
	equal(t, "the objects", s.configMaps(), []string{"a"})
	s.edit(`remediation: {failedInstall: Uninstall}`)
	s.awaitStalled()
	s.expectHistory("a")
	equal(t, "the objects", s.configMaps(), nil)
}

func TestDependsOnRunsComponentsSideBySide(t *testing.T) {
	s := parallel(t, workload("slow"), echo("free"), echo("after"), echo("last"))
	s.create(`components: [{name: after, dependsOn: [slow]}, {name: slow, dependsOn: []}, {name: free, dependsOn: []}, {name: last}]`)
	s.awaitHistory("free", "1 deployed")

	// Nor does it hold up another Installation.
	s.named("other").install(`components: [{name: free, release: other}]`)
	s.awaitHistory("slow", "1 pending-install")
	s.expectHistory("after")
	s.expectHistory("last")

	s.rollOut("slow", "app:1")
	s.awaitState(v1alpha1.StateInstalled)
	s.label(v1alpha1.ActionUninstall)
	s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the deletions", s.deleted(), []string{"configmaps/last", "configmaps/free", "configmaps/after", "deployments/slow", "configmaps/slow"})
}

func TestABadSpecIsRefusedByName(t *testing.T) {
	s := parallel(t, echo("a"), echo("b"))
	s.create(`components: []`)
	for _, bad := range []struct{ spec, reason, message string }{
		{`components: [{name: a, dependsOn: [b]}, {name: b}]`, "InvalidSpec", "a -> b -> a"},
		{`components: [{name: a, dependsOn: [z]}]`, "InvalidSpec", `a depends on "z"`},
		{`components: [{name: a}, {name: b, release: a}]`, "InvalidSpec", "$NAMESPACE/a is listed twice"},
		{`components: [{name: Big_Name}]`, "InvalidSpec", `"Big_Name" cannot be a release name`},
		{`components: [{name: typo}]`, "InputsUnavailable", "no resources/typo/Chart.yaml"},
		{`version: null`, "SourceUnavailable", "without spec.version"},
		{`url: null`, "SourceUnavailable", "no package is bundled"},
	} {
		s.edit(bad.spec)
		s.awaitProblem(bad.reason, bad.message)
	}
	equal(t, "the objects", s.configMaps(), nil)

	for spec, message := range map[string]string{
		`components: [{name: ../a}]`: "spec.components[0].name",
		`timeout: 10`:                "spec.timeout",
		`interval: 25h`:              "from 1s to 24h",
		`digest: md5:00`:             "spec.digest",
		`releaseRef: {name: r}`:      "releaseRef takes the place of url",
		`components: [` + strings.Repeat("{name: a}, ", 201) + `]`: "at most 200",
	} {
		contains(t, "the API server's answer", fmt.Sprint(s.TryApply(t, s.named("refused").manifest(spec))), message)
	}
}

func TestAnEditEndsTheWaitForItsComponent(t *testing.T) {
	s := parallel(t, workload("a"))
	s.create(`{timeout: 1h, remediation: {retries: 0}, components: [{name: a, values: {image: "app:typo"}}]}`)
	s.awaitDeployment("a", "app:typo")
	s.edit(`components: [{name: a}]`)
	s.rollOut("a", "app:1")
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("a", "1 failed", "2 deployed")
}

func TestSuspendHoldsEverythingBack(t *testing.T) {
	s := parallel(t, echo("a"))
	s.install(`components: [{name: a}]`)
	s.edit(`{suspend: true, components: [{name: a, values: {x: 1}}]}`)
	s.awaitCondition(v1alpha1.ConditionSuspended, "Suspended")
	s.expectHistory("a", "1 deployed")
	s.edit(`suspend: false`)
	equal(t, "the condition", conditionOf(s.awaitState(v1alpha1.StateInstalled), v1alpha1.ConditionSuspended).Status, "")
	s.awaitValues("a", `{x: 1}`)
}

func TestAlerts(t *testing.T) {
	t.Parallel()
	world.TestAlerts(t, "manifests/0000_90_steward-operator_02_installer-alerts.yaml", "testdata/alerts.yaml")
}
