package installer

import (
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func (s *scene) patchConfigMap(name, patch string) {
	s.t.Helper()
	_, err := s.Kube.CoreV1().ConfigMaps(s.namespace).Patch(s.t.Context(), name, types.MergePatchType, s.toJSON(patch), metav1.PatchOptions{})
	world.Must(s.t, err)
}

func TestDriftIsReportedAndOnRequestCorrected(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{
		"templates/tuned.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: tuned}, data: {size: small, mode: safe}}`,
		// The server stores 1000m as 1, which is no drift.
		"templates/quota.yaml": `{apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {cpu: 1000m}}}`,
	}))
	s.install(`{drift: {ignore: [{kind: ConfigMap, name: tuned, paths: [/data/size]}]}, components: [{name: a}]}`)
	s.patchConfigMap("tuned", `data: {size: large, added: x}`)
	s.edit(`interval: 1s`)
	s.awaitCondition(v1alpha1.ConditionDrifted, "AsExpected")

	s.patchConfigMap("tuned", `data: {mode: fast}`)
	world.Must(t, s.Kube.CoreV1().ConfigMaps(s.namespace).Delete(t.Context(), "a", metav1.DeleteOptions{}))
	drifted := s.awaitCondition(v1alpha1.ConditionDrifted, "Drifted", "ConfigMap $NAMESPACE/a (missing)", "ConfigMap $NAMESPACE/tuned (/data/mode)")
	equal(t, "the state", drifted.Status.State, v1alpha1.StateInstalled)
	equal(t, "the objects", s.configMaps(), []string{"tuned"})

	s.edit(`drift: {mode: Correct}`)
	s.awaitCondition(v1alpha1.ConditionDrifted, "AsExpected")
	equal(t, "the objects", s.configMaps(), []string{"a", "tuned"})
	equal(t, "the data", s.configMap("tuned").Data, map[string]string{"size": "large", "mode": "safe", "added": "x"})
	s.expectHistory("a", "1 deployed")
	s.awaitEvent("DriftCorrected")
}

func TestAJobMustCompleteAndItsRemovalIsNoDrift(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{"templates/job.yaml": `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate},
  spec: {ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: Never, containers: [{name: a, image: "app:1"}]}}}}`}))
	jobs := s.Kube.BatchV1().Jobs(s.namespace)
	setStatus := func(status string) {
		world.Eventually(t, "the Job has its status", func() error {
			_, err := jobs.Patch(t.Context(), "migrate", types.MergePatchType, s.toJSON("status: "+status), metav1.PatchOptions{}, "status")
			return err
		})
	}
	s.create(`{drift: {mode: Correct}, components: [{name: a}]}`)
	setStatus(`{startTime: "2026-01-01T00:00:00Z", active: 1}`)
	world.Consistently(t, "a Job that runs is waited for", time.Second, func() error {
		return world.Expect(s.get().Status.State == v1alpha1.StateInProgress, "it is not")
	})
	setStatus(`{completionTime: "2026-01-01T00:01:00Z", active: 0, succeeded: 1,
  conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]}`)
	s.awaitState(v1alpha1.StateInstalled)

	world.Must(t, jobs.Delete(t.Context(), "migrate", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	_, err := jobs.Get(t.Context(), "migrate", metav1.GetOptions{})
	equal(t, "the Job stays gone", apierrors.IsNotFound(err), true)
}

func TestTheCRDPolicyHoldsOnInstallAndUpgrade(t *testing.T) {
	s := parallel(t)
	s.publish(echo("a").With(chartserver.Files{"crds/old.yaml": s.crd("Old", "chart"), "crds/new.yaml": s.crd("New", "chart")}))
	s.apply(s.crd("Old", "cluster"))
	notes := func() (notes []string) {
		crds := s.Dynamic.Resource(schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"})
		for _, plural := range []string{"olds", "news"} {
			if crd, err := crds.Get(t.Context(), plural+"."+s.namespace+".example.test", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
				world.Must(t, err)
				notes = append(notes, plural+" of the "+crd.GetAnnotations()["note"])
			}
		}
		return notes
	}

	s.install(`{crds: Skip, components: [{name: a}]}`)
	equal(t, "under Skip", notes(), []string{"olds of the cluster"})
	s.edit(`crds: null`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "under Create", notes(), []string{"olds of the cluster", "news of the chart"})
	s.edit(`components: [{name: a, crds: CreateReplace}]`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "under CreateReplace", notes(), []string{"olds of the chart", "news of the chart"})
}

func TestCleanupWaitsForSelectedObjectsBeforeAnyRelease(t *testing.T) {
	s := parallel(t)
	s.publish(echo("broker").With(chartserver.Files{"crds/instance.yaml": s.crd("Instance", "")}))
	s.install(`{deletionPolicy: Uninstall, components: [{name: broker}], cleanup: [
  {apiVersion: absent.example.test/v1, kind: Binding, all: true},
  {apiVersion: $NAMESPACE.example.test/v1, kind: Instance, field: {path: /spec/class, values: [sql]}}]}`)
	s.apply(`
{apiVersion: $NAMESPACE.example.test/v1, kind: Instance, metadata: {name: db, namespace: $NAMESPACE, finalizers: [example.test/deprovision]}, spec: {class: sql}}
---
{apiVersion: $NAMESPACE.example.test/v1, kind: Instance, metadata: {name: other, namespace: $NAMESPACE}, spec: {class: queue}}`)

	s.delete()
	world.Eventually(t, "the Instance is being deleted", func() error {
		db, err := s.custom("instances").Get(t.Context(), "db", metav1.GetOptions{})
		return world.Expect(err == nil && db.GetDeletionTimestamp() != nil, "it is not (%v)", err)
	})
	s.await("says so", func(i *v1alpha1.Installation) bool { return i.Status.Description == "clean up Instance" })
	s.expectHistory("broker", "1 deployed")
	s.finalize("instances", "db")
	s.awaitGone()
	equal(t, "the deletions", s.deleted(), []string{"instances/db", "configmaps/broker"})
}

func TestOrphanEndsADeletionThatIsStuck(t *testing.T) {
	s := parallel(t, echo("a"))
	s.install(`{deletionPolicy: Uninstall, timeout: 1h, components: [{name: a}]}`)
	s.patchConfigMap("a", `metadata: {finalizers: [example.test/hold]}`)
	s.delete()
	s.awaitHistory("a", "1 uninstalling")
	s.edit(`deletionPolicy: Orphan`)
	s.awaitGone()
}

func TestUninstallLeavesWhatIsNotItsOwn(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{
		"templates/kept.yaml":  `{apiVersion: v1, kind: ConfigMap, metadata: {name: kept, annotations: {helm.sh/resource-policy: keep}}}`,
		"templates/taken.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: taken}}`,
		"templates/hook.yaml":  hook("farewell", "pre-delete"),
	}))
	s.install(`components: [{name: a}]`)
	s.patchConfigMap("taken", `metadata: {annotations: {meta.helm.sh/release-name: another}}`)
	s.label(v1alpha1.ActionUninstall)
	done := s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the objects", s.configMaps(), []string{"farewell", "kept", "taken"})
	equal(t, "the message", done.Status.Components[0].Message, s.expand("Left in the cluster: ConfigMap $NAMESPACE/kept"))
}

func TestAReleaseOfAnotherInstallationIsRefused(t *testing.T) {
	s := parallel(t, echo("a"))
	s.install(`components: [{name: a}]`)
	rival := s.named("rival")
	rival.create(`components: [{name: a, values: {by: rival}}]`)
	rival.awaitProblem("OwnedByAnother", "belongs to Installation $NAMESPACE/addons")
	rival.label(v1alpha1.ActionUninstall)
	rival.awaitState(v1alpha1.StateUninstalled)
	s.expectHistory("a", "1 deployed")

	// An orphan may be adopted.
	s.delete()
	rival.label(v1alpha1.ActionInstall)
	rival.awaitState(v1alpha1.StateInstalled)
	rival.awaitValues("a", `{by: rival}`)
}

func TestWorkIsDoneWithTheRightsOfTheAccount(t *testing.T) {
	s := parallel(t, echo("a"), echo("wide").With(chartserver.Files{
		"templates/role.yaml": `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: {{ .Release.Namespace }}}}`,
	}))
	s.create(`{serviceAccountName: confined, overrides: Apply, components: [{name: a}]}`)
	s.awaitProblem("MissingRight", "impersonate on serviceaccounts/confined in namespace $NAMESPACE")
	equal(t, "the downloads without a grant", s.server.Requests(), 0)

	s.apply(`
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: steward-installer-impersonate, namespace: $NAMESPACE}
rules: [{apiGroups: [""], resources: [serviceaccounts], resourceNames: [confined], verbs: [impersonate]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: confined, namespace: $NAMESPACE}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: confined, namespace: $NAMESPACE}]`)
	// A failed read of the overrides is not an empty list.
	s.awaitProblem("MissingRight", "list overrides", "set spec.overrides to Ignore")
	s.expectHistory("a")

	s.edit(`{overrides: Ignore, remediation: {retries: 0}, components: [{name: a}, {name: wide}]}`)
	refused := s.awaitProblem("MissingRight", "system:serviceaccount:$NAMESPACE:confined", "clusterroles")
	equal(t, "the states", states(refused), []string{"a Installed", "wide Failed"})
	equal(t, "Stalled, which a missing right does not cause", conditionOf(refused, v1alpha1.ConditionStalled).Status, "")
}

func TestTheModuleItselfMayReadNoSecret(t *testing.T) {
	s := parallel(t)
	module := dynamic.NewForConfigOrDie(s.ConfigFor(t, moduleNamespace, moduleAccount))
	for _, namespace := range []string{"kyma-installer", s.namespace, moduleNamespace} {
		for _, resource := range []string{"secrets", "configmaps"} {
			_, err := module.Resource(schema.GroupVersionResource{Version: "v1", Resource: resource}).
				Namespace(namespace).Get(t.Context(), "any", metav1.GetOptions{})
			equal(t, "reading "+resource+" in "+namespace+" is forbidden", apierrors.IsForbidden(err), true)
		}
	}
}
