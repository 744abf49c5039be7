package installer

import (
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// claim returns a template of a claim.
func claim(name, annotations string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, annotations: {%s}},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, name, annotations)
}

// stateful has a claim named after the value "name", unless that is empty.
func stateful(name string) chartserver.Chart {
	return fragile(name).With(chartserver.Files{
		"values.yaml": "name: data", "templates/claim.yaml": "{{ if .Values.name }}" + claim("{{ .Values.name }}", "") + "{{ end }}",
	})
}

// claims returns the UID of each claim that is not being deleted.
func (s *scene) claims() map[string]types.UID {
	s.t.Helper()
	list, err := s.Kube.CoreV1().PersistentVolumeClaims(s.namespace).List(s.t.Context(), metav1.ListOptions{})
	world.Must(s.t, err)
	uids := map[string]types.UID{}
	for _, claim := range list.Items {
		if claim.DeletionTimestamp == nil {
			uids[claim.Name] = claim.UID
		}
	}
	return uids
}

// letGo does what the controller that protects claims would, once a claim is being deleted.
func (s *scene) letGo(name string) {
	s.t.Helper()
	world.Eventually(s.t, "the claim "+name+" is being deleted", func() error { return world.Expect(s.claims()[name] == "", "it is not") })
	_, err := s.Kube.CoreV1().PersistentVolumeClaims(s.namespace).
		Patch(s.t.Context(), name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	if !apierrors.IsNotFound(err) {
		world.Must(s.t, err)
	}
}

func (s *scene) expectKept(installation *v1alpha1.Installation, names ...string) {
	s.t.Helper()
	for i := range names {
		names[i] = s.expand(names[i])
	}
	equal(s.t, "what is kept", installation.Status.Components[0].Kept, names)
}

func (s *scene) uninstallManifest(spec string) string {
	return s.file(strings.Replace(s.manifest(spec), "action: install", "action: uninstall", 1))
}

func TestAClaimOutlivesARenameItsRollbackAndAnUninstall(t *testing.T) {
	s := parallel(t, stateful("a"))
	s.install(`{wait: None, remediation: {retries: 0}, components: [{name: a}]}`)
	first := s.claims()["data"]
	plan := s.plan(0, s.file(s.manifest(`components: [{name: a, values: {name: renamed}}]`)))
	contains(t, "the plan", plan, s.expand("keeps PersistentVolumeClaim $NAMESPACE/data"))
	equal(t, "the plan shows a deletion", strings.Contains(plan, "+++ (none)"), false)

	s.edit(`components: [{name: a, values: {name: renamed, broken: SMOKE}}]`)
	s.expectKept(s.awaitStalled(), "PersistentVolumeClaim $NAMESPACE/renamed")
	s.expectHistory("a", "1 superseded", "2 failed", "3 deployed")
	both := s.claims()
	equal(t, "the claim after the rollback", both["data"], first)

	s.edit(`components: [{name: a, values: {name: renamed}}]`)
	s.expectKept(s.awaitState(v1alpha1.StateInstalled), "PersistentVolumeClaim $NAMESPACE/data")
	s.awaitEvent("Kept: Release $NAMESPACE/a: not deleted: PersistentVolumeClaim $NAMESPACE/data")

	contains(t, "the plan", s.plan(0, s.uninstallManifest(`components: [{name: a}]`)), s.expand("keeps PersistentVolumeClaim $NAMESPACE/data, "))
	s.label(v1alpha1.ActionUninstall)
	s.expectKept(s.awaitState(v1alpha1.StateUninstalled), "PersistentVolumeClaim $NAMESPACE/data", "PersistentVolumeClaim $NAMESPACE/renamed")
	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the claims", s.claims(), both)
}

func TestDeleteKindsDeletesOnlyOnceTheUpgradeHasSucceeded(t *testing.T) {
	s := parallel(t)
	s.publish(stateful("a").With(chartserver.Files{"templates/late.yaml": `{{ if .Values.late }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: NOT_A_NAME, annotations: {helm.sh/hook: post-upgrade}}}{{ end }}`}))
	s.install(`{wait: None, deleteKinds: [PersistentVolumeClaim], remediation: {retries: 0}, components: [{name: a}]}`)
	before := s.claims()
	s.edit(`components: [{name: a, values: {name: "", late: true}}]`)
	s.awaitStalled()
	equal(t, "the claims after a failure", s.claims(), before)

	const without = `{deleteKinds: [PersistentVolumeClaim], components: [{name: a, values: {name: ""}}]}`
	contains(t, "the plan", s.plan(0, s.file(s.manifest(without))), s.expand("deleteKinds DELETES PersistentVolumeClaim $NAMESPACE/data"))
	s.edit(without)
	s.letGo("data")
	s.expectKept(s.awaitState(v1alpha1.StateInstalled))

	s.edit(`components: [{name: a}]`)
	s.awaitState(v1alpha1.StateInstalled)
	s.label(v1alpha1.ActionUninstall)
	s.letGo("data")
	s.expectKept(s.awaitState(v1alpha1.StateUninstalled))
}

func TestDeletingAnOverrideLeavesItsClaim(t *testing.T) {
	s := parallel(t, stateful("overridden"))
	remove := s.override("ConfigMap", "overridden", "overridden", `{name: extra}`)
	s.install(`{wait: None, overrides: Apply, components: [{name: overridden}]}`)
	extra := s.claims()["extra"]
	remove()
	s.awaitEvent("not deleted: PersistentVolumeClaim $NAMESPACE/extra")
	equal(t, "the claim", s.claims()["extra"], extra)
}

func TestACRDStaysWhenItIsTurnedOffOrMoves(t *testing.T) {
	s := parallel(t)
	templated := echo("a").With(chartserver.Files{"templates/crd.yaml": "{{ if not .Values.off }}\n" + s.crd("Widget", "") + "{{ end }}"})
	s.publish(templated)
	s.install(`components: [{name: a}]`)
	s.apply(`{apiVersion: $NAMESPACE.example.test/v1, kind: Widget, metadata: {name: theirs, namespace: $NAMESPACE}}`)

	s.edit(`components: [{name: a, values: {"off": true}}]`)
	s.expectKept(s.awaitState(v1alpha1.StateInstalled), "CustomResourceDefinition widgets.$NAMESPACE.example.test")
	s.edit(`components: [{name: a}]`)
	s.expectKept(s.awaitState(v1alpha1.StateInstalled))

	// The chart still has a CRD that it has moved, so not even deleteKinds covers it.
	s.publish(echo("a").With(chartserver.Files{"crds/crd.yaml": s.crd("Widget", "")}))
	s.edit(`deleteKinds: [CustomResourceDefinition]`)
	s.expectKept(s.awaitState(v1alpha1.StateInstalled))
	s.expectHistory("a", "1 superseded", "2 superseded", "3 superseded", "4 deployed")
	_, err := s.custom("widgets").Get(t.Context(), "theirs", metav1.GetOptions{})
	world.Must(t, err)
	contains(t, "the CRD", s.OC(t, "get", "crd", s.expand("widgets.$NAMESPACE.example.test"), "-o", "jsonpath=[{.metadata.deletionTimestamp}]"), "[]")
}

func TestTheRollbackOfATakeoverLeavesWhatItTook(t *testing.T) {
	s := parallel(t, stateful("a").With(chartserver.Files{
		"templates/theirs.yaml": `{{ if .Values.name }}{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs}}{{ end }}`,
	}))
	s.install(`{wait: None, takeOwnership: true, remediation: {retries: 1}, components: [{name: a, values: {name: ""}}]}`)
	s.apply(claim("data, namespace: $NAMESPACE", "") + "\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, namespace: $NAMESPACE}}")
	claims, theirs := s.claims(), s.configMap("theirs").UID
	s.edit(`components: [{name: a, values: {broken: SMOKE}}]`)
	s.expectKept(s.awaitStalled(), "ConfigMap $NAMESPACE/theirs", "PersistentVolumeClaim $NAMESPACE/data")
	equal(t, "the claims", s.claims(), claims)
	equal(t, "the ConfigMap", s.configMap("theirs").UID, theirs)
}

func TestAnUninstallLeavesANamespaceAndWhateverOwnsAClaim(t *testing.T) {
	s := parallel(t)
	const set = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %s}, spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: %s},
  selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: "app:1"}]}}}}`
	s.publish(echo("a").With(chartserver.Files{"crds/database.yaml": s.crd("Database", ""), "templates/all.yaml": s.expand(`
{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE-own}}
---
{apiVersion: $NAMESPACE.example.test/v1, kind: Database, metadata: {name: full}}
---
{apiVersion: $NAMESPACE.example.test/v1, kind: Database, metadata: {name: empty}}
---
` + fmt.Sprintf(set, "deleting", "Delete") + "\n---\n" + fmt.Sprintf(set, "retaining", "Retain"))}))
	s.install(`{wait: None, components: [{name: a}]}`)

	// The database's operator makes an object that in turn owns a claim.
	database, err := s.custom("databases").Get(t.Context(), "full", metav1.GetOptions{})
	world.Must(t, err)
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: between, namespace: $NAMESPACE,
  ownerReferences: [{apiVersion: $NAMESPACE.example.test/v1, kind: Database, name: full, uid: %s}]}}`, database.GetUID()))
	s.apply(claim(fmt.Sprintf("data, namespace: $NAMESPACE, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: between, uid: %s}]", s.configMap("between").UID), ""))

	s.label(v1alpha1.ActionUninstall)
	s.expectKept(s.awaitState(v1alpha1.StateUninstalled), "CustomResourceDefinition databases.$NAMESPACE.example.test",
		"Database $NAMESPACE/full", "Namespace $NAMESPACE-own", "StatefulSet $NAMESPACE/deleting")
	equal(t, "the deletions", s.deleted(), []string{"databases/empty", "statefulsets/retaining", "configmaps/a"})
	equal(t, "the namespace", s.OC(t, "get", "namespace", s.namespace+"-own", "-o", "jsonpath={.status.phase}"), "Active")
}

func TestAClaimThatIsAHookIsNotMadeAnew(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{"templates/claim.yaml": claim("data", `helm.sh/hook: "pre-install,pre-upgrade"`)}))
	s.install(`{apply: ClientSide, components: [{name: a}]}`)
	before := s.claims()
	s.edit(`components: [{name: a, values: {x: 1}}]`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the claims", s.claims(), before)
	equal(t, "their number", len(before), 1)
}

func TestLeftoversArePrunedThoughTheirRevisionIsGone(t *testing.T) {
	s := parallel(t, fragile("a").With(chartserver.Files{
		"templates/extra.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Values.extra }}}}`,
	}))
	s.install(`{maxHistory: 3, remediation: {retries: 0, failedUpgrade: Keep}, components: [{name: a, values: {extra: good}}]}`)
	for _, extra := range []string{"first", "second", "third", "fourth"} {
		s.edit(`components: [{name: a, values: {broken: SMOKE, extra: ` + extra + `}}]`)
		s.awaitStalled()
	}
	s.expectHistory("a", "1 deployed", "4 failed", "5 failed")
	s.edit(`components: [{name: a, values: {extra: last}}]`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the objects", s.configMaps(), []string{"a", "last"})
}

func TestACleanupOfEveryObjectMustSaySo(t *testing.T) {
	s := parallel(t)
	s.publish(echo("a").With(chartserver.Files{"crds/instance.yaml": s.crd("Instance", "")}))
	s.install(`components: [{name: a}]`)
	s.apply(`{apiVersion: $NAMESPACE.example.test/v1, kind: Instance, metadata: {name: db, namespace: $NAMESPACE}}`)
	const rule = `cleanup: [{apiVersion: $NAMESPACE.example.test/v1, kind: Instance, %s}]`
	contains(t, "the plan", s.plan(1, s.uninstallManifest(fmt.Sprintf(rule, ""))), "would delete every Instance")
	s.edit(fmt.Sprintf(rule, "selector: {}"))
	s.awaitProblem("InvalidSpec", "spec.cleanup[0] would delete every Instance")
	s.label(v1alpha1.ActionUninstall)
	s.await("refuses the uninstall", func(i *v1alpha1.Installation) bool {
		return i.Status.Action == v1alpha1.ActionUninstall && conditionOf(i, v1alpha1.ConditionReady).Reason == "InvalidSpec"
	})
	equal(t, "the deletions", s.deleted(), nil)
	s.edit(fmt.Sprintf(rule, "all: true"))
	s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the deletions", s.deleted(), []string{"instances/db", "configmaps/a"})
}
