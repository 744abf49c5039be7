package operator

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/test/framework/world"
)

var crdResource = apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")

// crdsOf returns the names of the CRDs that the module ships.
func crdsOf(t *testing.T, module string) []string {
	t.Helper()
	paths, err := filepath.Glob(world.Path(t, "bindata", module, "crds", "*.yaml"))
	world.Must(t, err)
	var names []string
	for _, path := range paths {
		content, err := os.ReadFile(path)
		world.Must(t, err)
		var crd metav1.PartialObjectMetadata
		world.Must(t, yaml.Unmarshal(content, &crd))
		names = append(names, crd.Name)
	}
	if len(names) == 0 {
		t.Fatalf("module %s has no CRDs", module)
	}
	return names
}

func moduleDeployment(t *testing.T, c *world.Cluster, module string) (*appsv1.Deployment, error) {
	return c.Kube.AppsV1().Deployments("openshift-steward-"+module).Get(t.Context(), "steward-"+module, metav1.GetOptions{})
}

// awaitDeployment waits until the module's container runs the image with the argument.
func awaitDeployment(t *testing.T, c *world.Cluster, module, image, arg string) (deployment *appsv1.Deployment) {
	t.Helper()
	world.Eventually(t, fmt.Sprintf("%s runs %s with %s", module, image, arg), func() (err error) {
		if deployment, err = moduleDeployment(t, c, module); err != nil {
			return err
		}
		container := deployment.Spec.Template.Spec.Containers[0]
		return world.Expect(container.Image == image && slices.Contains(container.Args, arg), "it runs %s %v", container.Image, container.Args)
	})
	return deployment
}

func awaitStopped(t *testing.T, c *world.Cluster, module string) {
	t.Helper()
	world.Eventually(t, module+" is stopped", func() error {
		_, err := moduleDeployment(t, c, module)
		return world.Expect(apierrors.IsNotFound(err), "reading its Deployment gave %v", err)
	})
}

// setPods writes the status that the Deployment controller would, as there is none here.
func setPods(t *testing.T, c *world.Cluster, module string, all, updated, available int32, progress corev1.ConditionStatus, reason string) {
	t.Helper()
	world.Eventually(t, "the status is stored", func() error {
		deployment, err := moduleDeployment(t, c, module)
		if err != nil {
			return err
		}
		deployment.Status = appsv1.DeploymentStatus{
			ObservedGeneration: deployment.Generation, Replicas: all, UpdatedReplicas: updated, ReadyReplicas: available, AvailableReplicas: available,
			Conditions: []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, Status: progress, Reason: reason}},
		}
		_, err = c.Kube.AppsV1().Deployments(deployment.Namespace).UpdateStatus(t.Context(), deployment, metav1.UpdateOptions{})
		return err
	})
}

// createPod makes a pod as the module's Deployment now would. Nothing schedules it.
func createPod(t *testing.T, c *world.Cluster, module string) *corev1.Pod {
	t.Helper()
	deployment, err := moduleDeployment(t, c, module)
	world.Must(t, err)
	pod := &corev1.Pod{ObjectMeta: deployment.Spec.Template.ObjectMeta, Spec: deployment.Spec.Template.Spec}
	pod.GenerateName = deployment.Name + "-"
	pod, err = c.Kube.CoreV1().Pods(deployment.Namespace).Create(t.Context(), pod, metav1.CreateOptions{})
	world.Must(t, err)
	return pod
}

func finishRollout(t *testing.T, c *world.Cluster, modules ...string) {
	t.Helper()
	for _, module := range modules {
		setPods(t, c, module, 1, 1, 1, corev1.ConditionTrue, "NewReplicaSetAvailable")
	}
}

func TestOperands(t *testing.T) {
	t.Parallel()
	const (
		newVersion = "2.0.0"
		newImage   = "registry.example.test/steward:2.0.0"
	)
	proxy := "http://" + world.FreeAddress(t)
	c := newStewardCluster(t)
	env := []string{"HTTPS_PROXY=" + proxy}
	p := c.StartOperator(t, env)
	restart := func(env ...string) {
		p.Stop()
		p = c.StartOperator(t, env)
	}
	awaitClusterOperator(t, c, healthyAt(world.OperatorVersion))
	crd := crdsOf(t, "fleet")[0]
	getCRD := func(t *testing.T, name string) (*unstructured.Unstructured, error) {
		return c.Dynamic.Resource(crdResource).Get(t.Context(), name, metav1.GetOptions{})
	}
	allCRDsExist := func(t *testing.T) {
		t.Helper()
		for _, module := range moduleNames {
			for _, name := range crdsOf(t, module) {
				_, err := getCRD(t, name)
				world.Must(t, err)
			}
		}
	}

	step(t, "by default nothing is installed", func(t *testing.T) {
		if writes := writesTo(t, c, "deployments", crdResource.Resource); len(writes) > 0 {
			t.Errorf("it wrote %v", writes)
		}
	})

	step(t, "a CRD that is not ours is left alone and reported, until it is handed over", func(t *testing.T) {
		paths, err := filepath.Glob(world.Path(t, "bindata/fleet/crds/*.yaml"))
		world.Must(t, err)
		c.OC(t, "create", "-f", paths[0])
		expectNoWrites(t, c, func() {
			c.PatchSteward(t, "spec: {fleet: {state: Enabled}}")
			condition := c.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleBlocked")
			expectContains(t, condition.Message, "Module fleet", "oc label --overwrite crd "+crd+" app.kubernetes.io/managed-by=steward-operator")
		}, "deployments", crdResource.Resource)
		expectContains(t, c.AwaitStewardCondition(t, "OperandsUpgradeable", "False", "ModuleBlocked").Message, "Disabled", "oc label --overwrite crd "+crd)
		c.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")

		restart("OPERATOR_IMAGE_VERSION=" + newVersion)
		expectContains(t, c.AwaitStewardCondition(t, "OperandsProgressing", "True", "RollingOut").Message, "fleet at version "+newVersion, "oc label")
		restart(env...)
		c.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")

		c.OC(t, "label", "--overwrite", "crd", crd, "app.kubernetes.io/managed-by=steward-operator")
		c.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
		c.AwaitStewardCondition(t, "OperandsUpgradeable", "True", "AsExpected")
	})

	step(t, "enabling installs the CRDs and a Deployment whose pods are admitted", func(t *testing.T) {
		c.PatchSteward(t, "spec: {installer: {state: Enabled}, connection: {state: Enabled}}")
		_, err := c.Kube.SchedulingV1().PriorityClasses().Create(t.Context(),
			&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "openshift-user-critical"}, Value: 1000000000}, metav1.CreateOptions{})
		world.Must(t, err)
		for _, module := range moduleNames {
			deployment := awaitDeployment(t, c, module, world.OperatorImage, "-v=2")
			expectPodContract(t, c, deployment)
			if env := deployment.Spec.Template.Spec.Containers[0].Env; !slices.Contains(env, corev1.EnvVar{Name: "HTTPS_PROXY", Value: proxy}) {
				t.Errorf("%s has no proxy: %v", module, env)
			}
		}
		allCRDsExist(t)
		awaitClusterOperator(t, c, progressingAt(world.OperatorVersion))
		finishRollout(t, c, moduleNames...)
		awaitClusterOperator(t, c, healthyAt(world.OperatorVersion))
	})

	step(t, "each Deployment's command takes its Lease under its account, and gives it up", func(t *testing.T) {
		for _, module := range moduleNames {
			deployment := awaitDeployment(t, c, module, world.OperatorImage, "-v=2")
			pod := deployment.Spec.Template.Spec
			p := c.Start(t, world.Launch{Args: pod.Containers[0].Args, Namespace: deployment.Namespace, Account: pod.ServiceAccountName, Elect: true})
			expectLeaseUntilStopped(t, c, p, deployment.Namespace, deployment.Name+"-lock")
		}
	})

	step(t, "a restart writes nothing", func(t *testing.T) {
		expectNoWrites(t, c, func() {
			restart(env...)
			c.PatchSteward(t, "spec: {operatorLogLevel: Debug}")
			awaitSync(t, c)
		}, "deployments", crdResource.Resource, "clusteroperators/status")
	})

	step(t, "drift is repaired", func(t *testing.T) {
		c.OC(t, "-n", "openshift-steward-fleet", "set", "image", "deployment/steward-fleet", "operator=other")
		awaitDeployment(t, c, "fleet", world.OperatorImage, "agent")
		c.OC(t, "-n", "openshift-steward-fleet", "delete", "deployment/steward-fleet", "--wait=false")
		awaitDeployment(t, c, "fleet", world.OperatorImage, "agent")

		c.OC(t, "patch", "crd", crd, "--type=json", "-p", `[{"op": "replace", "path": "/spec/versions/0/served", "value": false}]`)
		world.Eventually(t, "the CRD is served again", func() error {
			served := c.OC(t, "get", "crd", crd, "-o", "jsonpath={.spec.versions[0].served}")
			return world.Expect(served == "true", "served is %s", served)
		})
		c.OC(t, "delete", "crd", crd, "--wait=false")
		world.Eventually(t, "the CRD is back", func() error {
			stored, err := getCRD(t, crd)
			return world.Expect(err == nil && stored.GetDeletionTimestamp() == nil, "it is gone or going (%v)", err)
		})
	})

	step(t, "logLevel reaches the modules", func(t *testing.T) {
		c.PatchSteward(t, "spec: {logLevel: Debug}")
		for _, module := range moduleNames {
			awaitDeployment(t, c, module, world.OperatorImage, "-v=4")
		}
		finishRollout(t, c, moduleNames...)
		awaitClusterOperator(t, c, healthyAt(world.OperatorVersion))
	})

	step(t, "an upgrade is reported only once every module has rolled out, and is healthy all the way", func(t *testing.T) {
		before, err := c.ClusterOperator(t)
		world.Must(t, err)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		history, err := configclient.NewForConfigOrDie(c.Config).ConfigV1().ClusterOperators().Watch(ctx, metav1.ListOptions{ResourceVersion: before.ResourceVersion})
		world.Must(t, err)

		oldPod := createPod(t, c, "fleet")
		restart("OPERATOR_IMAGE="+newImage, "OPERATOR_IMAGE_VERSION="+newVersion)
		for _, module := range moduleNames {
			awaitDeployment(t, c, module, newImage, "-v=4")
		}
		finishRollout(t, c, "installer", "connection")
		setPods(t, c, "fleet", 2, 1, 2, corev1.ConditionTrue, "ReplicaSetUpdated") // The old pod still runs.
		awaitClusterOperator(t, c, progressingAt(world.OperatorVersion))
		world.Consistently(t, "the old version stands", quiet, clusterOperatorIs(t, c, progressingAt(world.OperatorVersion)))
		finishRollout(t, c, "fleet") // The Deployment no longer counts it, but it has not ended.
		world.Eventually(t, "the old pod is named", func() error {
			message := c.AwaitStewardCondition(t, "OperandsProgressing", "True", "RollingOut").Message
			return world.Expect(strings.Contains(message, oldPod.Name), "the message is %q", message)
		})
		world.Must(t, clusterOperatorIs(t, c, progressingAt(world.OperatorVersion))())
		world.Must(t, c.Kube.CoreV1().Pods(oldPod.Namespace).Delete(t.Context(), oldPod.Name, metav1.DeleteOptions{}))
		awaitClusterOperator(t, c, healthyAt(newVersion))

		for event := range history.ResultChan() {
			got := summary(event.Object.(*configv1.ClusterOperator))
			if got == healthyAt(newVersion) {
				return
			}
			if words := strings.Fields(got); words[0] != "True" || words[2] != "False" {
				t.Errorf("on the way it was %q", got)
			}
		}
		t.Error("the watch ended before the new version")
	})

	step(t, "a pod that waits for a drained node is no trouble", func(t *testing.T) {
		c.Apply(t, "{apiVersion: v1, kind: Node, metadata: {name: drained}, spec: {unschedulable: true}}")
		createPod(t, c, "fleet")
		setPods(t, c, "fleet", 1, 1, 0, corev1.ConditionTrue, "NewReplicaSetAvailable")
		world.Eventually(t, "the wait is mentioned", func() error {
			message := c.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected").Message
			return world.Expect(strings.Contains(message, "Waiting for a new pod: fleet"), "the message is %q", message)
		})
		c.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
		c.AwaitStewardCondition(t, "OperandsUpgradeable", "True", "AsExpected")
		finishRollout(t, c, "fleet")
		c.Apply(t, "{apiVersion: v1, kind: Node, metadata: {name: drained}, spec: {unschedulable: false}}")
	})

	step(t, "a module in trouble is Degraded, and the operator stays available", func(t *testing.T) {
		setPods(t, c, "fleet", 1, 1, 0, corev1.ConditionTrue, "NewReplicaSetAvailable")
		expectContains(t, c.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleDown").Message, "oc -n openshift-steward-fleet describe deployment/steward-fleet")
		c.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")
		setPods(t, c, "fleet", 2, 1, 1, corev1.ConditionFalse, "ProgressDeadlineExceeded")
		expectContains(t, c.AwaitStewardCondition(t, "OperandsDegraded", "True", "RolloutStalled").Message, "ProgressDeadlineExceeded")
		c.AwaitStewardCondition(t, "OperandsAvailable", "True", "AsExpected")
		finishRollout(t, c, "fleet")
		c.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
	})

	step(t, "a missing right is named, and the other modules carry on", func(t *testing.T) {
		c.OC(t, "-n", "openshift-steward-installer", "delete", "rolebinding", "steward-operator")
		c.PatchSteward(t, "spec: {logLevel: Normal}")
		awaitDeployment(t, c, "fleet", newImage, "-v=2")
		c.PatchSteward(t, "metadata: {annotations: {example.test/touch: once}}")
		expectContains(t, c.AwaitStewardCondition(t, "OperandsDegraded", "True", "SyncFailed").Message, "Module installer", "forbidden")
		c.ApplyFiles(t, "manifests/*installer-base.yaml")
		c.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
	})

	step(t, "Unmanaged touches nothing", func(t *testing.T) {
		c.PatchSteward(t, "spec: {managementState: Unmanaged}")
		awaitClusterOperator(t, c, "Unknown Unknown Unknown Unknown "+newVersion)
		expectNoWrites(t, c, func() {
			c.PatchSteward(t, "spec: {connection: {state: Disabled}}")
			c.OC(t, "-n", "openshift-steward-fleet", "set", "image", "deployment/steward-fleet", "operator=other")
		}, "deployments", crdResource.Resource)
	})

	step(t, "disabling stops one module", func(t *testing.T) {
		c.PatchSteward(t, "spec: {managementState: Managed}")
		awaitStopped(t, c, "connection")
		awaitDeployment(t, c, "fleet", newImage, "agent")
	})

	step(t, "Removed stops them all, keeps every CRD and object, and is healthy", func(t *testing.T) {
		const object = "{apiVersion: clusters.verrazzano.io/v1alpha1, kind: VerrazzanoManagedCluster, metadata: {name: kept, namespace: verrazzano-mc}, spec: {}}"
		c.Namespaces(t, "verrazzano-mc")
		c.Apply(t, object)
		c.PatchSteward(t, "spec: {managementState: Removed}")
		for _, module := range moduleNames {
			awaitStopped(t, c, module)
		}
		awaitClusterOperator(t, c, healthyAt(newVersion))
		allCRDsExist(t)
		c.OC(t, "-n", "verrazzano-mc", "get", "verrazzanomanagedcluster", "kept")
	})

	step(t, "a Deployment that someone made by hand is not deleted", func(t *testing.T) {
		expectNoWrites(t, c, func() {
			c.OC(t, "-n", "openshift-steward-fleet", "create", "deployment", "steward-fleet", "--image", "own")
		}, "deployments")
	})

	step(t, "with no image to run, it installs the CRDs and says which variable to set", func(t *testing.T) {
		restart("OPERATOR_IMAGE=")
		c.OC(t, "delete", "crd", crd)
		c.PatchSteward(t, "spec: {managementState: Managed}")
		expectContains(t, c.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleBlocked").Message, "OPERATOR_IMAGE")
		allCRDsExist(t)
	})
}
