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

const (
	newVersion = "2.0.0"
	newImage   = "registry.example.test/steward:2.0.0"
)

// operandsStory is one cluster and one operator, which its steps share. Each begins where the last one ended.
type operandsStory struct {
	*world.Cluster
	story    *testing.T
	operator *world.Process
	// crd is one of the fleet's.
	proxy, crd string
}

func (s *operandsStory) proxyEnv() string { return "HTTPS_PROXY=" + s.proxy }

func (s *operandsStory) restart(env ...string) {
	s.operator.Stop()
	s.operator = s.StartOperator(s.story, env)
}

func (s *operandsStory) getCRD(t *testing.T, name string) (*unstructured.Unstructured, error) {
	return s.Dynamic.Resource(crdResource).Get(t.Context(), name, metav1.GetOptions{})
}

func (s *operandsStory) allCRDsExist(t *testing.T) {
	t.Helper()
	for _, module := range moduleNames {
		for _, name := range crdsOf(t, module) {
			_, err := s.getCRD(t, name)
			world.Must(t, err)
		}
	}
}

func TestOperands(t *testing.T) {
	t.Parallel()
	s := &operandsStory{Cluster: newStewardCluster(t), story: t, proxy: "http://" + world.FreeAddress(t), crd: crdsOf(t, "fleet")[0]}
	s.operator = s.StartOperator(t, []string{s.proxyEnv()})
	awaitClusterOperator(t, s.Cluster, healthyAt(world.OperatorVersion))
	step(t, "by default nothing is installed", s.installNothing)
	step(t, "a CRD that is not ours is left alone and reported, until it is handed over", s.leaveForeignCRD)
	step(t, "enabling installs the CRDs and a Deployment whose pods are admitted", s.enable)
	step(t, "each Deployment's command takes its Lease under its account, and gives it up", s.takeLeases)
	step(t, "a restart writes nothing", s.restartQuietly)
	step(t, "drift is repaired", s.repairDrift)
	step(t, "logLevel reaches the modules", s.passLogLevel)
	step(t, "an upgrade is reported only once every module has rolled out, and is healthy all the way", s.upgrade)
	step(t, "a pod that waits for a drained node is no trouble", s.waitForDrainedNode)
	step(t, "a module in trouble is Degraded, and the operator stays available", s.degrade)
	step(t, "a missing right is named, and the other modules carry on", s.nameMissingRight)
	step(t, "Unmanaged touches nothing", s.unmanage)
	step(t, "disabling stops one module", s.disable)
	step(t, "Removed stops them all, keeps every CRD and object, and is healthy", s.remove)
	step(t, "a Deployment that someone made by hand is not deleted", s.leaveForeignDeployment)
	step(t, "with no image to run, it installs the CRDs and says which variable to set", s.lackImage)
}

func (s *operandsStory) installNothing(t *testing.T) {
	if writes := writesTo(t, s.Cluster, "deployments", crdResource.Resource); len(writes) > 0 {
		t.Errorf("it wrote %v", writes)
	}
}

func (s *operandsStory) leaveForeignCRD(t *testing.T) {
	paths, err := filepath.Glob(world.Path(t, "bindata/fleet/crds/*.yaml"))
	world.Must(t, err)
	s.OC(t, "create", "-f", paths[0])
	expectNoWrites(t, s.Cluster, func() {
		s.PatchSteward(t, "spec: {fleet: {state: Enabled}}")
		condition := s.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleBlocked")
		expectContains(t, condition.Message, "Module fleet", "oc label --overwrite crd "+s.crd+" app.kubernetes.io/managed-by=steward-operator")
	}, "deployments", crdResource.Resource)
	expectContains(t, s.AwaitStewardCondition(t, "OperandsUpgradeable", "False", "ModuleBlocked").Message, "Disabled", "oc label --overwrite crd "+s.crd)
	s.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")

	s.restart("OPERATOR_IMAGE_VERSION=" + newVersion)
	expectContains(t, s.AwaitStewardCondition(t, "OperandsProgressing", "True", "RollingOut").Message, "fleet at version "+newVersion, "oc label")
	s.restart(s.proxyEnv())
	s.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")

	s.OC(t, "label", "--overwrite", "crd", s.crd, "app.kubernetes.io/managed-by=steward-operator")
	s.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
	s.AwaitStewardCondition(t, "OperandsUpgradeable", "True", "AsExpected")
}

func (s *operandsStory) enable(t *testing.T) {
	s.PatchSteward(t, "spec: {installer: {state: Enabled}, connection: {state: Enabled}}")
	_, err := s.Kube.SchedulingV1().PriorityClasses().Create(t.Context(),
		&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "openshift-user-critical"}, Value: 1000000000}, metav1.CreateOptions{})
	world.Must(t, err)
	for _, module := range moduleNames {
		deployment := awaitDeployment(t, s.Cluster, module, world.OperatorImage, "-v=2")
		expectPodContract(t, s.Cluster, deployment)
		if env := deployment.Spec.Template.Spec.Containers[0].Env; !slices.Contains(env, corev1.EnvVar{Name: "HTTPS_PROXY", Value: s.proxy}) {
			t.Errorf("%s has no proxy: %v", module, env)
		}
	}
	s.allCRDsExist(t)
	awaitClusterOperator(t, s.Cluster, progressingAt(world.OperatorVersion))
	finishRollout(t, s.Cluster, moduleNames...)
	awaitClusterOperator(t, s.Cluster, healthyAt(world.OperatorVersion))
}

func (s *operandsStory) takeLeases(t *testing.T) {
	for _, module := range moduleNames {
		deployment := awaitDeployment(t, s.Cluster, module, world.OperatorImage, "-v=2")
		pod := deployment.Spec.Template.Spec
		p := s.Start(t, world.Launch{Args: pod.Containers[0].Args, Namespace: deployment.Namespace, Account: pod.ServiceAccountName, Elect: true})
		expectLeaseUntilStopped(t, s.Cluster, p, deployment.Namespace, deployment.Name+"-lock")
	}
}

func (s *operandsStory) restartQuietly(t *testing.T) {
	expectNoWrites(t, s.Cluster, func() {
		s.restart(s.proxyEnv())
		s.PatchSteward(t, "spec: {operatorLogLevel: Debug}")
		awaitSync(t, s.Cluster)
	}, "deployments", crdResource.Resource, "clusteroperators/status")
}

func (s *operandsStory) repairDrift(t *testing.T) {
	s.OC(t, "-n", "openshift-steward-fleet", "set", "image", "deployment/steward-fleet", "operator=other")
	awaitDeployment(t, s.Cluster, "fleet", world.OperatorImage, "agent")
	s.OC(t, "-n", "openshift-steward-fleet", "delete", "deployment/steward-fleet", "--wait=false")
	awaitDeployment(t, s.Cluster, "fleet", world.OperatorImage, "agent")

	s.OC(t, "patch", "crd", s.crd, "--type=json", "-p", `[{"op": "replace", "path": "/spec/versions/0/served", "value": false}]`)
	world.Eventually(t, "the CRD is served again", func() error {
		served := s.OC(t, "get", "crd", s.crd, "-o", "jsonpath={.spec.versions[0].served}")
		return world.Expect(served == "true", "served is %s", served)
	})
	s.OC(t, "delete", "crd", s.crd, "--wait=false")
	world.Eventually(t, "the CRD is back", func() error {
		stored, err := s.getCRD(t, s.crd)
		return world.Expect(err == nil && stored.GetDeletionTimestamp() == nil, "it is gone or going (%v)", err)
	})
}

func (s *operandsStory) passLogLevel(t *testing.T) {
	s.PatchSteward(t, "spec: {logLevel: Debug}")
	for _, module := range moduleNames {
		awaitDeployment(t, s.Cluster, module, world.OperatorImage, "-v=4")
	}
	finishRollout(t, s.Cluster, moduleNames...)
	awaitClusterOperator(t, s.Cluster, healthyAt(world.OperatorVersion))
}

func (s *operandsStory) upgrade(t *testing.T) {
	before, err := s.ClusterOperator(t)
	world.Must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	history, err := configclient.NewForConfigOrDie(s.Config).ConfigV1().ClusterOperators().Watch(ctx, metav1.ListOptions{ResourceVersion: before.ResourceVersion})
	world.Must(t, err)

	oldPod := createPod(t, s.Cluster, "fleet")
	s.restart("OPERATOR_IMAGE="+newImage, "OPERATOR_IMAGE_VERSION="+newVersion)
	for _, module := range moduleNames {
		awaitDeployment(t, s.Cluster, module, newImage, "-v=4")
	}
	finishRollout(t, s.Cluster, "installer", "connection")
	setPods(t, s.Cluster, "fleet", 2, 1, 2, corev1.ConditionTrue, "ReplicaSetUpdated") // The old pod still runs.
	awaitClusterOperator(t, s.Cluster, progressingAt(world.OperatorVersion))
	world.Consistently(t, "the old version stands", quiet, clusterOperatorIs(t, s.Cluster, progressingAt(world.OperatorVersion)))
	finishRollout(t, s.Cluster, "fleet") // The Deployment no longer counts it, but it has not ended.
	world.Eventually(t, "the old pod is named", func() error {
		message := s.AwaitStewardCondition(t, "OperandsProgressing", "True", "RollingOut").Message
		return world.Expect(strings.Contains(message, oldPod.Name), "the message is %q", message)
	})
	world.Must(t, clusterOperatorIs(t, s.Cluster, progressingAt(world.OperatorVersion))())
	world.Must(t, s.Kube.CoreV1().Pods(oldPod.Namespace).Delete(t.Context(), oldPod.Name, metav1.DeleteOptions{}))
	awaitClusterOperator(t, s.Cluster, healthyAt(newVersion))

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
}

func (s *operandsStory) waitForDrainedNode(t *testing.T) {
	s.Apply(t, "{apiVersion: v1, kind: Node, metadata: {name: drained}, spec: {unschedulable: true}}")
	createPod(t, s.Cluster, "fleet")
	setPods(t, s.Cluster, "fleet", 1, 1, 0, corev1.ConditionTrue, "NewReplicaSetAvailable")
	world.Eventually(t, "the wait is mentioned", func() error {
		message := s.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected").Message
		return world.Expect(strings.Contains(message, "Waiting for a new pod: fleet"), "the message is %q", message)
	})
	s.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
	s.AwaitStewardCondition(t, "OperandsUpgradeable", "True", "AsExpected")
	finishRollout(t, s.Cluster, "fleet")
	s.Apply(t, "{apiVersion: v1, kind: Node, metadata: {name: drained}, spec: {unschedulable: false}}")
}

func (s *operandsStory) degrade(t *testing.T) {
	setPods(t, s.Cluster, "fleet", 1, 1, 0, corev1.ConditionTrue, "NewReplicaSetAvailable")
	expectContains(t, s.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleDown").Message, "oc -n openshift-steward-fleet describe deployment/steward-fleet")
	s.AwaitStewardCondition(t, "OperandsProgressing", "False", "AsExpected")
	setPods(t, s.Cluster, "fleet", 2, 1, 1, corev1.ConditionFalse, "ProgressDeadlineExceeded")
	expectContains(t, s.AwaitStewardCondition(t, "OperandsDegraded", "True", "RolloutStalled").Message, "ProgressDeadlineExceeded")
	s.AwaitStewardCondition(t, "OperandsAvailable", "True", "AsExpected")
	finishRollout(t, s.Cluster, "fleet")
	s.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
}

func (s *operandsStory) nameMissingRight(t *testing.T) {
	s.OC(t, "-n", "openshift-steward-installer", "delete", "rolebinding", "steward-operator")
	s.PatchSteward(t, "spec: {logLevel: Normal}")
	awaitDeployment(t, s.Cluster, "fleet", newImage, "-v=2")
	s.PatchSteward(t, "metadata: {annotations: {example.test/touch: once}}")
	expectContains(t, s.AwaitStewardCondition(t, "OperandsDegraded", "True", "SyncFailed").Message, "Module installer", "forbidden")
	s.ApplyFiles(t, "manifests/*installer-base.yaml")
	s.AwaitStewardCondition(t, "OperandsDegraded", "False", "AsExpected")
}

func (s *operandsStory) unmanage(t *testing.T) {
	s.PatchSteward(t, "spec: {managementState: Unmanaged}")
	awaitClusterOperator(t, s.Cluster, "Unknown Unknown Unknown Unknown "+newVersion)
	expectNoWrites(t, s.Cluster, func() {
		s.PatchSteward(t, "spec: {connection: {state: Disabled}}")
		s.OC(t, "-n", "openshift-steward-fleet", "set", "image", "deployment/steward-fleet", "operator=other")
	}, "deployments", crdResource.Resource)
}

func (s *operandsStory) disable(t *testing.T) {
	s.PatchSteward(t, "spec: {managementState: Managed}")
	awaitStopped(t, s.Cluster, "connection")
	awaitDeployment(t, s.Cluster, "fleet", newImage, "agent")
}

func (s *operandsStory) remove(t *testing.T) {
	const object = "{apiVersion: clusters.verrazzano.io/v1alpha1, kind: VerrazzanoManagedCluster, metadata: {name: kept, namespace: verrazzano-mc}, spec: {}}"
	s.Namespaces(t, "verrazzano-mc")
	s.Apply(t, object)
	s.PatchSteward(t, "spec: {managementState: Removed}")
	for _, module := range moduleNames {
		awaitStopped(t, s.Cluster, module)
	}
	awaitClusterOperator(t, s.Cluster, healthyAt(newVersion))
	s.allCRDsExist(t)
	s.OC(t, "-n", "verrazzano-mc", "get", "verrazzanomanagedcluster", "kept")
}

func (s *operandsStory) leaveForeignDeployment(t *testing.T) {
	expectNoWrites(t, s.Cluster, func() {
		s.OC(t, "-n", "openshift-steward-fleet", "create", "deployment", "steward-fleet", "--image", "own")
	}, "deployments")
}

func (s *operandsStory) lackImage(t *testing.T) {
	s.restart("OPERATOR_IMAGE=")
	s.OC(t, "delete", "crd", s.crd)
	s.PatchSteward(t, "spec: {managementState: Managed}")
	expectContains(t, s.AwaitStewardCondition(t, "OperandsDegraded", "True", "ModuleBlocked").Message, "OPERATOR_IMAGE")
	s.allCRDsExist(t)
}
