package installer

// These are failures that users of the Kyma installer ran into. Those of a killed process are in interruption_test.go.

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func TestOnlyTheFailedComponentIsRetriedAndHistoryIsBounded(t *testing.T) {
	s := parallel(t, echo("a"), fragile("b"), echo("c"))
	s.create(`{maxHistory: 3, remediation: {retries: 2}, components: [{name: a}, {name: b, values: {broken: SMOKE}}, {name: c}]}`)

	stalled := s.awaitStalled()
	s.expectHistory("a", "1 deployed")
	s.expectHistory("b", "1 failed", "2 failed", "3 failed")
	s.expectHistory("c")
	equal(t, "the description", stalled.Status.Description, "install component b")
	equal(t, "the labels", stalled.Labels, nil)
	errorsOf := map[string]int32{}
	for _, entry := range stalled.Status.ErrorLog {
		errorsOf[entry.Component] += entry.Occurrences
	}
	equal(t, "the errors", errorsOf, map[string]int32{"b": 3})
	equal(t, "the states", states(stalled), []string{"a Installed", "b Failed", "c Pending"})

	// The label starts the count again.
	s.edit(`remediation: {retries: 0}`)
	s.awaitStalled()
	s.label(v1alpha1.ActionInstall)
	s.awaitHistory("b", "2 failed", "3 failed", "4 failed")

	// Upgrades and rollbacks are bounded too.
	s.edit(`components: [{name: a}, {name: b}, {name: c}]`)
	s.awaitState(v1alpha1.StateInstalled)
	s.edit(`{remediation: {retries: 1}, components: [{name: a}, {name: b, values: {broken: SMOKE}}, {name: c}]}`)
	s.awaitStalled()
	s.expectHistory("a", "1 deployed")
	s.expectHistory("b", "7 superseded", "8 failed", "9 deployed")
}

func TestARetryRepairsAFailedInstallAndTheFirstCauseIsKept(t *testing.T) {
	s := parallel(t, fragile("a").With(chartserver.Files{"templates/hook.yaml": hook("migrated", "post-install")}))
	s.create(`{remediation: {retries: 1}, components: [{name: a, values: {broken: FIRST}}]}`)
	s.awaitStalled()
	s.awaitProblem("InstallFailed", `Unsupported value: "FIRST"`)

	s.edit(`{remediation: {retries: 0}, components: [{name: a, values: {broken: SECOND}}]}`)
	log := s.awaitProblem("InstallFailed", `"SECOND"`).Status.ErrorLog
	if !strings.Contains(log[0].Log, `"FIRST"`) || strings.Contains(fmt.Sprint(log), "in use") {
		t.Errorf("the error log is %+v", log)
	}

	s.edit(`components: [{name: a}]`)
	equal(t, "the error log", s.awaitState(v1alpha1.StateInstalled).Status.ErrorLog, nil)
	s.expectHistory("a", "1 failed", "2 failed", "3 failed", "4 deployed")
	equal(t, "the objects, with that of the install hook", s.configMaps(), []string{"a", "migrated"})
}

func TestListsNumbersAndFalseKeepTheirType(t *testing.T) {
	chart := echo("typed").With(chartserver.Files{
		"Chart.yaml": "{apiVersion: v2, name: typed, version: 1.0.0, dependencies: [{name: sub, version: 1.0.0, condition: sub.enabled}]}",
		"templates/groups.yaml": `{{ range .Values.groups }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: group-{{ . }}}}
{{ end }}`,
		"charts/sub/Chart.yaml":         "{apiVersion: v2, name: sub, version: 1.0.0}",
		"charts/sub/templates/sub.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: sub}}",
	})
	s := parallel(t, chart)
	s.override("ConfigMap", "typed", "typed", `{sub.enabled: "false", count: "3", word: "True"}`)
	s.install(`{overrides: Apply, components: [{name: typed, values: {groups: [p, q], replicas: 3}}]}`)

	s.awaitValues("typed", `{groups: [p, q], replicas: 3, count: "3", word: "True", sub: {enabled: false}}`)
	equal(t, "the objects", s.configMaps(), []string{"group-p", "group-q", "typed"})
}

func TestOverridesForOneComponentAreMerged(t *testing.T) {
	s := parallel(t, echo("chart"))
	s.override("ConfigMap", "merged", "merged", `{db.host: h}`)
	s.override("Secret", "merged", "merged", `{db.password: p}`)
	s.install(`{overrides: Apply, components: [{name: chart, release: merged}]}`)
	s.awaitValues("merged", `{db: {host: h, password: p}}`)
}

func TestTheDefaultReturnsWhenAnOverrideIsDeleted(t *testing.T) {
	s := parallel(t, echo("reset").With(chartserver.Files{"values.yaml": "colour: grey"}))
	remove := s.override("ConfigMap", "reset", "reset", `{colour: red}`)
	s.install(`{overrides: Apply, components: [{name: reset}]}`)
	s.awaitValues("reset", `{colour: red}`)
	remove()
	s.awaitValues("reset", `{colour: grey}`)
}

func TestAnUpgradeThatNeverGetsReadyFailsAndHoldsBackTheNext(t *testing.T) {
	s := parallel(t, workload("a"), echo("b"))
	s.create(`{remediation: {retries: 0}, components: [{name: a}, {name: b}]}`)
	s.awaitDeployment("a", "app:1")
	s.await("waits for a", func(i *v1alpha1.Installation) bool { return i.Status.Description == "install component a" })
	s.expectHistory("b")
	s.rollOut("a", "app:1")
	s.awaitState(v1alpha1.StateInstalled)

	s.edit(`{version: "2", components: [{name: a, timeout: 2s, values: {image: "app:never"}}, {name: b, values: {new: true}}]}`)
	failed := s.awaitProblem("UpgradeFailed", "each wait gets 2s")
	s.expectHistory("b", "1 deployed")
	equal(t, "the last good version", failed.Status.Version, "1")

	// Nothing rolls out the rollback either. That is logged, and does not stand in the way of a repair.
	s.expectHistory("a", "1 deployed", "2 failed", "3 failed")
	contains(t, "the error log", fmt.Sprint(failed.Status.ErrorLog), s.expand("Deployment/$NAMESPACE/a not ready"), "undo the failed attempt")
	s.edit(`components: [{name: a, values: {image: "app:2"}}, {name: b, values: {new: true}}]`)
	s.rollOut("a", "app:2")
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("b", "1 superseded", "2 deployed")
}

func TestSecretsReachNoLogEventOrStatus(t *testing.T) {
	markers := []string{"MARKER-override-71c2e", "MARKER-reference-90afd", "MARKER-login-3be17", "MARKER-query-c54d0"}
	leaky := fragile("leaky").With(chartserver.Files{
		"templates/fail.yaml":   `{{ if .Values.render }}{{ fail (printf "bad key %s, %s" .Values.key (b64enc .Values.key)) }}{{ end }}`,
		"templates/secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: leaky}, stringData: {key: {{ .Values.key }}}}`,
	})
	s := parallel(t, leaky)
	s.server.RequireLogin("user", markers[2])
	s.override("Secret", "leaky", "leaky", "{key: "+markers[0]+"}")
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NAMESPACE}, stringData: {username: user, password: %s, protocol: %s}}`, markers[2], markers[1]))

	var seen []string
	keep := func(installation *v1alpha1.Installation) {
		status, err := json.Marshal(installation.Status)
		world.Must(t, err)
		seen = append(seen, string(status))
	}
	keep(s.install(`{url: "$URL?signature=` + markers[3] + `", secretRef: {name: login}, overrides: Apply, remediation: {retries: 0}, components: [{name: leaky}]}`))
	s.awaitEvent("with values from: the chart, Secret kyma-installer/leaky")
	s.edit(`components: [{name: leaky, values: {render: true}}]`)
	keep(s.awaitProblem("UpgradeFailed", "bad key ***, ***"))
	s.edit(`components: [{name: leaky, valuesFrom: [{kind: Secret, name: login, valuesKey: protocol, targetPath: broken}]}]`)
	keep(s.awaitProblem("UpgradeFailed", `Unsupported value: "***"`))
	s.edit(`components: [{name: leaky, valuesFrom: [{kind: Secret, name: login, valuesKey: protocol}]}]`)
	keep(s.awaitProblem("InputsUnavailable", "key protocol of Secret $NAMESPACE/login is not a YAML map"))
	s.server.SetFault(chartserver.Drop)
	s.edit(`version: "2"`)
	keep(s.awaitProblem("SourceUnavailable"))
	s.awaitEvent("SourceUnavailable")

	metrics, err := sharedInstaller(t).Get("/metrics")
	world.Must(t, err)
	all := strings.Join(append(append(seen, s.events()...), sharedInstaller(t).Log(t), metrics), "\n")
	for _, marker := range markers {
		for _, form := range []string{marker, base64.RawStdEncoding.EncodeToString([]byte(marker[:18]))} {
			if i := strings.Index(all, form); i >= 0 {
				t.Errorf("%s has leaked: %s", marker, all[max(i-300, 0):i+len(form)])
			}
		}
	}
}

func TestDeletionFinishesUnderEitherPolicy(t *testing.T) {
	t.Parallel()
	for policy, want := range map[string][]string{"Orphan": {"a"}, "Uninstall": nil} {
		t.Run(policy, func(t *testing.T) {
			s := parallel(t, echo("a"))
			s.install(`{deletionPolicy: ` + policy + `, components: [{name: a}]}`)
			s.patch(`metadata: {finalizers: [` + v1alpha1.Finalizer + `]}`)
			s.server.SetFault(chartserver.Drop)
			s.delete()
			s.awaitGone()
			equal(t, "what is left", s.configMaps(), want)
		})
	}
}

func TestDeletingTheCRDFinishes(t *testing.T) {
	c := alone(t)
	startInstaller(t, c)
	orphan, uninstall := newScene(t, c, echo("a")), newScene(t, c, echo("a"))
	orphan.install(`components: [{name: a}]`)
	orphan.patch(`metadata: {finalizers: [` + v1alpha1.Finalizer + `]}`)
	uninstall.install(`{deletionPolicy: Uninstall, components: [{name: a}]}`)

	c.OC(t, "delete", "crd", "installations.installer.kyma-project.io", "--timeout=2m")
	c.ApplyFiles(t, "bindata/installer/crds/*.yaml")
	c.OC(t, "wait", "--for=condition=Established", "crd/installations.installer.kyma-project.io")
	orphan.expectHistory("a", "1 deployed")
	uninstall.expectHistory("a")
}

// custom returns the client for a kind that crd made.
func (s *scene) custom(resource string) dynamic.ResourceInterface {
	return s.Dynamic.Resource(schema.GroupVersionResource{Group: s.namespace + ".example.test", Version: "v1", Resource: resource}).Namespace(s.namespace)
}

// finalize does what an object's controller would.
func (s *scene) finalize(resource, name string) {
	s.t.Helper()
	_, err := s.custom(resource).Patch(s.t.Context(), name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	world.Must(s.t, err)
}

func TestUninstallGoesBackwardsNamesWhatRemainsAndReinstallWorks(t *testing.T) {
	s := parallel(t)
	s.publish(
		echo("base").With(chartserver.Files{"templates/quota.yaml": `{apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: "5"}}}`}),
		// The ConfigMap stands for the operator that clears the Widget's finalizer.
		echo("operator").With(chartserver.Files{
			"crds/widget.yaml":      s.crd("Widget", ""),
			"templates/widget.yaml": s.expand(`{apiVersion: $NAMESPACE.example.test/v1, kind: Widget, metadata: {name: own, finalizers: [example.test/hold]}}`),
		}))
	s.install(`components: [{name: base}, {name: operator}]`)

	s.edit(`{timeout: 1s, remediation: {retries: 0}}`)
	s.label(v1alpha1.ActionUninstall)
	s.awaitProblem("UninstallFailed", "Widget $NAMESPACE/own (finalizer example.test/hold)")
	equal(t, "the objects while the Widget remains", s.configMaps(), []string{"base", "operator"})

	s.finalize("widgets", "own")
	s.edit(`timeout: 1m`)
	done := s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the deletions", s.deleted(), []string{"widgets/own", "configmaps/operator", "configmaps/base", "resourcequotas/quota"})
	equal(t, "what stays", done.Status.Components[1].Message, s.expand("Left in the cluster: CustomResourceDefinition widgets.$NAMESPACE.example.test"))
	s.expectHistory("operator")

	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("base", "1 deployed")
	s.expectHistory("operator", "1 deployed")
}
