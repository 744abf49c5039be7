package installer

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// app is a Deployment with more fields in its spec, its pod and its container, each followed by a comma.
func app(name, spec, pod, container string) chartserver.Chart {
	return echo(name).With(chartserver.Files{"templates/app.yaml": fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}}
spec: { %s selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: { %s containers: [{ %s name: app, image: "app:1"}]}}}
`, spec, pod, container)})
}

func TestAReleaseKeepsItsApplyMethodAndAWrongOneLeavesItUsable(t *testing.T) {
	chart := app("a", "replicas: 1,", "", `env: [{name: TWICE, value: "1"}, {name: TWICE, value: "2"}],`)
	s := parallel(t, chart)
	folder := onDisk(t, chart.Under(""))
	s.helm("install", "a", folder, "--server-side=false")

	const forced = `{wait: None, remediation: {retries: 0, failedUpgrade: %s}, components: [{name: a, apply: ServerSide}]}`
	contains(t, "the plan", s.plan(1, s.file(s.manifest(fmt.Sprintf(forced, "Keep")))), "set apply: ClientSide", "TWICE")
	s.create(fmt.Sprintf(forced, "Keep"))
	s.awaitProblem("UpgradeFailed", "set apply: ClientSide", "TWICE")
	s.helm("upgrade", "a", folder)

	s.edit(fmt.Sprintf(forced, "Rollback"))
	s.awaitStalled()
	s.label(v1alpha1.ActionInstall)
	s.awaitHistory("a", "1 superseded", "2 failed", "3 superseded", "4 failed", "5 deployed")

	s.edit(`{drift: {mode: Correct}, components: [{name: a}]}`)
	s.awaitState(v1alpha1.StateInstalled)
	contains(t, "the release", s.helm("get", "metadata", "a"), "client-side")

	// Drift is corrected with the same method.
	_, err := s.Kube.AppsV1().Deployments(s.namespace).Patch(t.Context(), "a", types.MergePatchType, s.toJSON(`spec: {replicas: 7}`), metav1.PatchOptions{})
	world.Must(t, err)
	s.label(v1alpha1.ActionInstall)
	s.awaitEvent("DriftCorrected: Release $NAMESPACE/a: Deployment $NAMESPACE/a (/spec/replicas)")
	corrected := s.awaitDeployment("a", "app:1").Spec
	equal(t, "the replicas", *corrected.Replicas, 1)
	equal(t, "the variables", corrected.Template.Spec.Containers[0].Env, []corev1.EnvVar{{Name: "TWICE", Value: "1"}, {Name: "TWICE", Value: "2"}})
}

func TestAChangeToRecreateNamesTheFieldThatAllowsIt(t *testing.T) {
	s := parallel(t, app("a", "{{ if .Values.recreate }}strategy: {type: Recreate},{{ end }}", "", ""))
	s.install(`{wait: None, remediation: {retries: 0}, components: [{name: a}]}`)
	s.edit(`components: [{name: a, values: {recreate: true}}]`)
	s.awaitProblem("UpgradeFailed", "set apply: ClientSide", "rollingUpdate")
	s.expectHistory("a", "1 superseded", "2 failed", "3 deployed")
	s.edit(`apply: ClientSide`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the strategy", s.awaitDeployment("a", "app:1").Spec.Strategy, appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType})
}

func TestOnlyAClaimThatCanBindIsWaitedFor(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{"templates/claim.yaml": `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: {{ .Release.Name }}}
spec: {storageClassName: {{ .Release.Namespace }}-{{ .Release.Name }}, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}`}))
	s.apply(`{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $NAMESPACE-late}, provisioner: example.test/disk, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $NAMESPACE-early}, provisioner: example.test/disk}`)
	s.create(`{remediation: {retries: 0}, components: [{name: a, release: late}, {name: a, release: early, timeout: 2s}]}`)
	equal(t, "the states", states(s.awaitStalled()), []string{"late Installed", "early Failed"})
	s.edit(`wait: None`)
	s.awaitState(v1alpha1.StateInstalled)
}

func TestIDsAreRemovedAndPatchesAppliedAlsoToHooks(t *testing.T) {
	s := parallel(t, app("a", "", "securityContext: {runAsNonRoot: true, fsGroup: 1001},", "securityContext: {runAsUser: 1001, runAsGroup: 1001, privileged: false},").With(chartserver.Files{
		"templates/script.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: script}\ndata:\n  run: >\n    start \\\n      --now\n",
		"templates/hook.yaml": `{apiVersion: batch/v1, kind: CronJob, metadata: {name: hook, annotations: {helm.sh/hook: "pre-install,pre-upgrade"}},
  spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, securityContext: {runAsUser: 1000680000}, containers: [{name: a, image: "app:1"}]}}}}}}`,
	}))
	s.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE, annotations: {openshift.io/sa.scc.uid-range: 1000680000/10000}}}`)
	plan := s.plan(0, s.file(s.manifest(`components: [{name: a, patches: [{target: {kind: Ingress}, patch: "spec: {}"}]}]`)))
	contains(t, "the plan", plan, "range: Deployment a has fsGroup 1001 (allowed: 1000680000), Deployment a has runAsUser 1001 (allowed: 1000680000 to 1000689999). Set podIDs: Assigned",
		"patches[0] selects no object")

	s.install(`{wait: None, components: [{name: a}]}`)
	s.edit(`{podIDs: Assigned, components: [{name: a, patches: [
  {target: {kind: "Deployment|CronJob"}, patch: "[{op: add, path: /metadata/labels, value: {patched: 'yes'}}]"},
  {patch: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {containers: [{name: app, workingDir: /srv}]}}}}"}]}]}`)
	s.awaitState(v1alpha1.StateInstalled)
	pod := s.awaitDeployment("a", "app:1").Spec.Template.Spec
	equal(t, "the pod's context", pod.SecurityContext, &corev1.PodSecurityContext{RunAsNonRoot: new(true)})
	equal(t, "the container's context", pod.Containers[0].SecurityContext, &corev1.SecurityContext{Privileged: new(false)})
	equal(t, "the patched field", pod.Containers[0].WorkingDir, "/srv")
	hook, err := s.Kube.BatchV1().CronJobs(s.namespace).Get(t.Context(), "hook", metav1.GetOptions{})
	world.Must(t, err)
	equal(t, "the hook's context", hook.Spec.JobTemplate.Spec.Template.Spec.SecurityContext, &corev1.PodSecurityContext{})
	equal(t, "a folded text", s.configMap("script").Data["run"], "start \\\n  --now\n")
	equal(t, "the hook's label", hook.Labels["patched"], "yes")

	s.edit(`components: [{name: a, patches: [{patch: "- {op: remove, path: /spec}"}]}]`)
	s.awaitProblem("InvalidSpec", "spec.components[0].patches[0]", "needs a target")
}

func TestValuesKeepTheirNullsAndTypes(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{"values.yaml": "context: {runAsUser: 1001, readOnly: true}"}))
	s.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: typed, namespace: $NAMESPACE}, data: {port: "8443\n", hosts: "[a, b]"}}`)
	s.OC(t, "apply", "-f", s.file(s.manifest(`components: [{name: a, values: {size: small}, valuesYAML: "size: large\ncontext: {runAsUser: null}", valuesFrom: [
  {kind: ConfigMap, name: typed, valuesKey: port, targetPath: port, targetType: YAML},
  {kind: ConfigMap, name: typed, valuesKey: hosts, targetPath: ingress.hosts, targetType: YAML}]}]`)))
	s.awaitValues("a", `{size: large, context: {readOnly: true}, port: 8443, ingress: {hosts: [a, b]}}`)
}

func TestOwnershipIsTakenOnlyFromNobodyAndHooksCanBeSkipped(t *testing.T) {
	s := parallel(t, echo("a").With(chartserver.Files{
		"templates/shared.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: shared}, data: {by: {{ .Release.Name }}}}`,
		"templates/hook.yaml":   hook("hook", "pre-install,pre-delete"),
	}))
	s.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: $NAMESPACE}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: shared, namespace: $NAMESPACE, annotations: {meta.helm.sh/release-name: long-gone, meta.helm.sh/release-namespace: $NAMESPACE}}}`)
	s.create(`{hooks: Skip, remediation: {retries: 0}, components: [{name: a}]}`)
	s.awaitProblem("InstallFailed", "takeOwnership: true")

	s.edit(`{takeOwnership: true, components: [{name: a}, {name: a, release: rival}]}`)
	s.awaitProblem("InstallFailed", "rival: ConfigMap $NAMESPACE/shared belongs to release $NAMESPACE/a")
	equal(t, "the owner", s.configMap("shared").Data["by"], "a")
	s.label(v1alpha1.ActionUninstall)
	s.awaitState(v1alpha1.StateUninstalled)
	equal(t, "the objects, which were taken over and are no hooks", s.configMaps(), []string{"a", "shared"})
}

func TestAClientSideUpgradeTakesOverACustomResource(t *testing.T) {
	s := parallel(t)
	const widget = `{apiVersion: $NAMESPACE.example.test/v1, kind: Widget, metadata: {name: w, namespace: $NAMESPACE}, spec: {by: %s}}`
	s.publish(echo("a").With(chartserver.Files{
		"crds/widget.yaml": s.crd("Widget", ""), "templates/widget.yaml": "{{ if .Values.widget }}" + s.expand(fmt.Sprintf(widget, "chart")) + "{{ end }}",
	}))
	s.install(`{apply: ClientSide, takeOwnership: true, components: [{name: a}]}`)
	s.apply(fmt.Sprintf(widget, "hand"))
	s.edit(`components: [{name: a, values: {widget: true}}]`)
	s.awaitState(v1alpha1.StateInstalled)
	taken, err := s.custom("widgets").Get(t.Context(), "w", metav1.GetOptions{})
	world.Must(t, err)
	equal(t, "its spec and owner", []any{taken.Object["spec"], taken.GetAnnotations()["meta.helm.sh/release-name"]}, []any{map[string]any{"by": "chart"}, "a"})
}

func TestAnUpgradeGetsPastAKindThatIsNoLongerServed(t *testing.T) {
	s := parallel(t)
	s.publish(echo("a").With(chartserver.Files{"crds/widget.yaml": s.crd("Widget", ""), "templates/widget.yaml": s.expand(`{apiVersion: $NAMESPACE.example.test/v1, kind: Widget, metadata: {name: w}}`)}))
	s.install(`components: [{name: a}]`)
	s.OC(t, "delete", "crd", s.expand("widgets.$NAMESPACE.example.test"))
	s.publish(chartserver.Echo("a", "2.0.0"))
	s.label(v1alpha1.ActionInstall)
	s.awaitHistory("a", "1 superseded", "2 deployed")
}

func TestAFailedPruneIsRetriedAndAnUninstallFinishesIt(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]struct {
		state v1alpha1.State
		want  []string
	}{"retry": {v1alpha1.StateInstalled, []string{"a"}}, "uninstall": {v1alpha1.StateUninstalled, nil}} {
		t.Run(name, func(t *testing.T) {
			s := parallel(t)
			// Custom resources are deleted first, so the ConfigMap is not reached while the Widget is held.
			s.publish(fragile("a").With(chartserver.Files{"crds/widget.yaml": s.crd("Widget", ""), "templates/extra.yaml": s.expand(`{{ if .Values.broken }}
{apiVersion: $NAMESPACE.example.test/v1, kind: Widget, metadata: {name: extra, finalizers: [example.test/hold]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}
{{ end }}`)}))
			s.create(`{remediation: {retries: 0}, components: [{name: a, values: {broken: SMOKE}}]}`)
			s.awaitStalled()
			s.edit(`components: [{name: a, timeout: 1s}]`)
			s.awaitProblem("PruneFailed", "Widget $NAMESPACE/extra (finalizer example.test/hold)")
			equal(t, "the objects", s.configMaps(), []string{"a", "extra"})

			if finish.state == v1alpha1.StateUninstalled {
				s.label(v1alpha1.ActionUninstall)
				s.await("uninstalls", func(i *v1alpha1.Installation) bool { return i.Status.Action == v1alpha1.ActionUninstall })
				s.edit(`components: [{name: a}]`)
			}
			s.finalize("widgets", "extra")
			s.awaitState(finish.state)
			equal(t, "the objects", s.configMaps(), finish.want)
		})
	}
}
