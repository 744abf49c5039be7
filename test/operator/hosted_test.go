package operator

import (
	"net/http"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/test/framework/world"
)

func TestHostedControlPlane(t *testing.T) {
	t.Parallel()
	const namespace = "clusters-example"
	management, target := infra{newOpenShift(t)}, infra{newStewardCluster(t)}
	management.Namespaces(t, namespace)
	management.ApplyFiles(t, "examples/hosted/management.yaml", "examples/hosted/monitoring.yaml")
	for _, c := range []infra{management, target} {
		c.SetInfrastructure(t, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{InfrastructureName: "before"})
	}
	untouched := management.get(t)
	target.setSource(t, "{infrastructureName: from-the-wrong-cluster}")
	kubeconfig := target.KubeconfigFor(t, world.OperatorNamespace, world.OperatorAccount)
	p := management.Start(t, world.Launch{
		Args: []string{"start", "--target-kubeconfig", kubeconfig}, Namespace: namespace, Account: "steward-operator", Elect: true,
		Env: []string{"OPERATOR_IMAGE=" + world.OperatorImage, "OPERATOR_IMAGE_VERSION=" + world.OperatorVersion, "HTTPS_PROXY=http://" + world.FreeAddress(t)},
	})

	expectContains(t, target.AwaitStewardCondition(t, inSync, "Unknown", "NoSource").Message, namespace+"/"+defaultSource)
	target.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
	management.ApplyFiles(t, "examples/hosted/source.yaml")
	target.awaitField(t, "infrastructureName", "example")
	target.awaitField(t, "controlPlaneTopology", "External")
	awaitClusterOperator(t, target.Cluster, healthyAt(world.OperatorVersion))
	awaitEvent(t, target.Cluster, "InfrastructureStatusRepaired", "status.infrastructureName")

	if code, body := fetch(t, p, "/metrics", management.ConfigFor(t, namespace, "steward-metrics-reader").BearerToken); code != http.StatusOK {
		t.Errorf("the example's scrape gave %d: %.300s", code, body)
	}

	target.PatchSteward(t, "spec: {fleet: {state: Enabled}}")
	env := awaitDeployment(t, target.Cluster, "fleet", world.OperatorImage, "agent").Spec.Template.Spec.Containers[0].Env
	if slices.ContainsFunc(env, func(v corev1.EnvVar) bool { return v.Name == "HTTPS_PROXY" }) {
		t.Errorf("the management cluster's proxy reached a module: %v", env)
	}

	management.OC(t, "-n", namespace, "get", "lease", "steward-operator-lock")
	if leases := target.OC(t, "-n", world.OperatorNamespace, "get", "leases", "-o", "name"); leases != "" {
		t.Errorf("the target has %s", leases)
	}
	if diff := cmp.Diff(untouched, management.get(t)); diff != "" {
		t.Errorf("the management cluster's Infrastructure changed:\n%s", diff)
	}
	// The audit log also holds refused attempts.
	for _, write := range management.Writes(t, namespace, "steward-operator") {
		if write.Resource != "events" {
			t.Errorf("in the management cluster it tried %v", write)
		}
	}

	content, err := os.ReadFile(target.KubeconfigFor(t, world.OperatorNamespace, world.OperatorAccount))
	world.Must(t, err)
	world.Must(t, os.WriteFile(kubeconfig, append(content, "# rotated\n"...), 0o600))
	world.Eventually(t, "a rotated kubeconfig ends the process", func() error { return world.Expect(p.Exited(), "it runs") })
}
