package installer

import (
	"context"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
)

// override applies a labelled ConfigMap or Secret until the test ends, or remove is called.
// Every test sees it, so its release name must be unique; one without a release needs a test that runs alone.
func (s *scene) override(kind, name, release, data string) (remove func()) {
	s.t.Helper()
	labels, field, deleteObject := "installer: overrides", "data", s.Kube.CoreV1().ConfigMaps("kyma-installer").Delete
	if release != "" {
		labels += ", component: " + release
	}
	if kind == "Secret" {
		field, deleteObject = "stringData", s.Kube.CoreV1().Secrets("kyma-installer").Delete
	}
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: kyma-installer, labels: {%s}}, %s: %s}`, kind, name, labels, field, data))
	remove = func() { _ = deleteObject(context.Background(), name, metav1.DeleteOptions{}) }
	s.t.Cleanup(remove)
	return remove
}

func TestEachSourceOfValuesWinsOverThoseBelowIt(t *testing.T) {
	c := alone(t)
	startInstaller(t, c)
	s := newScene(t, c)
	// Each source sets its own key and those of all the sources above it.
	from := func(first int, source string) (data string) {
		for i := first; i <= 9; i++ {
			data += fmt.Sprintf("k%d: %s, ", i, source)
		}
		return "{" + data + "}"
	}
	files := chartserver.Package(echo("a").With(chartserver.Files{"values.yaml": from(1, "chart"), "profile-production.yaml": from(2, "profile")}))
	files["package/installation/versions.yaml"] = from(3, "versions")
	s.server.Put("/package.tar.gz", files.Archive())
	s.override("ConfigMap", "z-common", "", from(4, "common-map"))
	s.override("Secret", "y-common", "", from(5, "common-secret"))
	s.override("ConfigMap", "b-own", "layered", from(6, "own-map"))
	s.override("Secret", "a-own", "layered", from(7, "own-secret"))
	s.override("Secret", "by-chart-name", "a", from(1, "wrong"))
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: more, namespace: $NAMESPACE}, data: {values.yaml: %q}}`, from(8, "reference")))

	s.install(`{profile: production, overrides: Apply, components: [{name: a, release: layered, valuesFrom: [{kind: ConfigMap, name: more}], values: {k9: inline}}]}`)
	s.awaitValues("layered", `{k1: chart, k2: profile, k3: versions, k4: common-map, k5: common-secret, k6: own-map, k7: own-secret, k8: reference, k9: inline}`)
}

func TestAnEarlierChartCanMakeOverridesForALaterOne(t *testing.T) {
	s := parallel(t, echo("maker").With(chartserver.Files{"templates/override.yaml": `apiVersion: v1
kind: Secret
metadata: {name: {{ .Release.Namespace }}, namespace: kyma-installer, labels: {installer: overrides, component: taker}}
stringData: {token: made}`}), echo("taker"))
	s.install(`{overrides: Apply, components: [{name: maker}, {name: taker}]}`)
	s.awaitValues("taker", `{token: made}`)
	s.expectHistory("taker", "1 deployed")
	s.label(v1alpha1.ActionUninstall)
	s.awaitState(v1alpha1.StateUninstalled)
}

func TestClashingOverridesAreRefusedByName(t *testing.T) {
	s := parallel(t, echo("clash"))
	s.override("ConfigMap", "clash-one", "clash", `{a: x}`)
	remove := s.override("Secret", "clash-two", "clash", `{a.b: x}`)
	s.create(`{overrides: Apply, components: [{name: clash}]}`)
	s.awaitProblem("InputsUnavailable", "ConfigMap kyma-installer/clash-one", "Secret kyma-installer/clash-two")
	s.expectHistory("clash")
	remove()
	s.awaitState(v1alpha1.StateInstalled)
}

func TestAChangedReferenceUpgradesOnlyItsComponent(t *testing.T) {
	s := parallel(t, echo("a"), echo("b"))
	s.create(`components: [{name: a}, {name: b, valuesFrom: [
  {kind: Secret, name: login, valuesKey: password, targetPath: 'auth.example\.com'}, {kind: ConfigMap, name: absent, optional: true}]}]`)
	s.awaitProblem("InputsUnavailable", "Secret login, which does not exist")

	for _, password := range []string{"first", "second"} {
		s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NAMESPACE}, stringData: {password: ` + password + `}}`)
		s.awaitValues("b", `{auth: {example.com: `+password+`}}`)
	}
	s.awaitHistory("b", "1 superseded", "2 deployed")
	s.expectHistory("a", "1 deployed")
}

func TestAnOverrideReachesOnlyTheReleaseThatItIsFor(t *testing.T) {
	platform := parallel(t, echo("ledger"))
	tenant := newScene(t, platform.Cluster, echo("ledger"))
	platform.override("Secret", "ledger", "ledger", `{password: platform-only}`)
	platform.install(`{overrides: null, components: [{name: ledger}]}`)
	platform.awaitValues("ledger", `{password: platform-only}`)

	// A chart from a repository is nothing that Kyma's overrides were written for.
	fromRepository := fmt.Sprintf(`{url: null, version: null, overrides: null, components: [{name: ledger, source: {repository: %q}}]}`, tenant.server.Publish(echo("ledger")))
	tenant.install(fromRepository)
	tenant.awaitValues("ledger", `{}`)

	// If it asks for them, the override has to say whom it is for.
	tenant.edit(`overrides: Apply`)
	tenant.awaitProblem("InputsUnavailable", "Secret kyma-installer/ledger fits the releases $NAMESPACE/ledger and "+platform.namespace, "annotate it")
	platform.OC(t, "annotate", "secret/ledger", "-n", "kyma-installer", "installer.clustersteward.io/namespaces=elsewhere, "+platform.namespace)
	tenant.awaitState(v1alpha1.StateInstalled)
	equal(t, "the tenant reads it", strings.Contains(tenant.helm("get", "values", "ledger"), "platform-only"), false)
	tenant.expectHistory("ledger", "1 deployed")
	platform.awaitState(v1alpha1.StateInstalled)
	platform.expectHistory("ledger", "1 deployed")
}

func TestAReleaseThatHasAnOverrideDoesNotLoseItByDefault(t *testing.T) {
	s := parallel(t)
	s.override("Secret", "heir", "heir", `{password: inherited}`)
	s.install(fmt.Sprintf(`{url: null, version: null, overrides: Apply, components: [{name: heir, source: {repository: %q}}]}`, s.server.Publish(echo("heir"))))
	s.edit(`overrides: null`)
	s.awaitProblem("ValuesWouldBeLost", "has password as the override Secret kyma-installer/heir", "set spec.overrides to Apply")
	s.OC(t, "annotate", "secret/heir", "-n", "kyma-installer", "installer.clustersteward.io/namespaces="+s.namespace)
	s.awaitState(v1alpha1.StateInstalled)
	s.expectHistory("heir", "1 deployed")
}

func TestANullInValuesHoldsHoweverItIsApplied(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{"values.yaml": "context: {user: 1001, group: 1001, readOnly: true}"}))
	apply := func(context string, flags ...string) {
		s.OC(t, append([]string{"apply", "-f", s.file(`{apiVersion: installer.kyma-project.io/v1alpha1, kind: Installation, metadata: {name: addons, namespace: $NAMESPACE},
  spec: {version: "1", url: "$URL", overrides: Ignore, components: [{name: a, values: {context: ` + context + `}}]}}`)}, flags...)...)
	}
	apply(`{user: null}`)
	s.label(v1alpha1.ActionInstall)
	s.awaitValues("a", `{context: {group: 1001, readOnly: true}}`)
	apply(`{user: null, group: null}`)
	s.awaitValues("a", `{context: {readOnly: true}}`)
	s.edit(`components: [{name: a, values: {context: {readOnly: false}}}]`)
	s.awaitValues("a", `{context: {user: 1001, group: 1001, readOnly: false}}`)
	apply(`{group: null}`, "--server-side", "--force-conflicts")
	s.awaitValues("a", `{context: {user: 1001, readOnly: true}}`)
}
