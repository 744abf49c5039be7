package installer

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// setReady does what the Deployment controller would when pods come and go.
func (s *scene) setReady(name string, pods int) {
	s.t.Helper()
	patch := fmt.Appendf(nil, `{"status": {"replicas": 3, "readyReplicas": %d, "availableReplicas": %[1]d}}`, pods)
	_, err := s.Kube.AppsV1().Deployments(s.namespace).Patch(s.t.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	world.Must(s.t, err)
}

func (s *scene) deleteDeployment(name string) {
	s.t.Helper()
	world.Must(s.t, s.Kube.AppsV1().Deployments(s.namespace).Delete(s.t.Context(), name, metav1.DeleteOptions{}))
}

func TestReadyFollowsTheWorkloadAndTheLabelRepairsIt(t *testing.T) {
	s := parallel(t, workload("a"))
	s.create(`{interval: 24h, components: [{name: a}]}`)
	s.rollOut("a", "app:1")
	s.awaitProblem("Installed")

	s.setReady("a", 0)
	down := s.awaitProblem("Unhealthy", "Deployment $NAMESPACE/a has no ready pod")
	equal(t, "Ready", conditionOf(down, v1alpha1.ConditionReady).Status, metav1.ConditionFalse)
	s.awaitEvent("Unhealthy: Deployment $NAMESPACE/a has no ready pod")
	s.setReady("a", 1)
	s.awaitProblem("Installed")

	s.patchConfigMap("a", `data: {version: by-hand}`)
	s.deleteDeployment("a")
	s.awaitProblem("Unhealthy", "Deployment $NAMESPACE/a is missing")
	s.label(v1alpha1.ActionInstall)
	s.awaitProblem("Unhealthy", "has no ready pod")
	s.rollOut("a", "app:1")
	s.awaitProblem("Installed")
	equal(t, "drift that breaks nothing", s.configMap("a").Data["version"], "by-hand")

	s.OC(t, "scale", "deployment/a", "-n", s.namespace, "--replicas=0")
	s.setReady("a", 0)
	s.awaitProblem("Unhealthy", "has no ready pod")
	s.label(v1alpha1.ActionInstall)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the replicas", *s.awaitDeployment("a", "app:1").Spec.Replicas, 1)
	s.expectHistory("a", "1 deployed")

	s.edit(`suspend: true`)
	s.awaitCondition(v1alpha1.ConditionSuspended, "Suspended")
	s.rollOut("a", "app:1")
	s.await("is ready while suspended", func(i *v1alpha1.Installation) bool {
		return conditionOf(i, v1alpha1.ConditionReady).Status == metav1.ConditionTrue
	})
}

func TestHealthRepairAndDriftNeedNoRepository(t *testing.T) {
	s := parallel(t)
	repository := s.server.Publish(workload("a"), echo("b"))
	s.create(fmt.Sprintf(`{url: null, version: null, interval: 1s, components: [{name: a, source: {repository: %q}}, {name: b, source: {repository: %[1]q}}]}`, repository))
	s.rollOut("a", "app:1")
	s.awaitProblem("Installed")

	// The pass that waits for this answer does not hold up the news.
	s.server.SetFault(chartserver.Hang)
	s.awaitPasses(0)
	s.deleteDeployment("a")
	s.awaitProblem("Unhealthy", "Deployment $NAMESPACE/a is missing")

	s.server.SetFault(chartserver.Unavailable)
	s.awaitProblem("InputsUnavailable")
	s.awaitCondition(v1alpha1.ConditionHealthy, "Unhealthy", "is missing")
	s.label(v1alpha1.ActionInstall)
	s.rollOut("a", "app:1")
	s.awaitCondition(v1alpha1.ConditionHealthy, "AsExpected")

	s.patchConfigMap("b", `data: {version: by-hand}`)
	s.awaitCondition(v1alpha1.ConditionDrifted, "Drifted", "ConfigMap $NAMESPACE/b (/data/version)")
	s.edit(`drift: {mode: Correct}`)
	s.awaitCondition(v1alpha1.ConditionDrifted, "AsExpected")
	equal(t, "the corrected field", s.configMap("b").Data["version"], "1.0.0")
}

func TestAfterARestartHealthDoesNotWaitForADownload(t *testing.T) {
	c := alone(t)
	s, installer := newScene(t, c, workload("a")), startInstaller(t, c)
	s.create(`components: [{name: a}]`)
	s.rollOut("a", "app:1")
	s.awaitProblem("Installed")
	installer.Kill()
	s.deleteDeployment("a")
	s.server.SetFault(chartserver.Hang)
	startInstaller(t, c)
	s.awaitProblem("Unhealthy", "is missing")
}
