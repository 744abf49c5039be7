package world

import (
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// The operator's service account, and what StartOperator tells it to run and report.
const (
	OperatorNamespace = "openshift-steward-operator"
	OperatorAccount   = "steward-operator"
	OperatorImage     = "registry.example.test/steward:1.0.0"
	OperatorVersion   = "1.0.0"
)

// InstallSteward applies manifests/. It needs InstallOpenShift first.
func (c *Cluster) InstallSteward(t T) {
	t.Helper()
	c.ApplyFiles(t, "manifests/*.yaml")
}

// StartOperator runs "operator start" as its shipped service account. env overrides the image and version.
func (c *Cluster) StartOperator(t T, env []string, args ...string) *Process {
	t.Helper()
	return c.Start(t, Launch{
		Args:      append([]string{"start"}, args...),
		Namespace: OperatorNamespace,
		Account:   OperatorAccount,
		Env:       append([]string{"OPERATOR_IMAGE=" + OperatorImage, "OPERATOR_IMAGE_VERSION=" + OperatorVersion}, env...),
	})
}

// Steward returns Steward "cluster".
func (c *Cluster) Steward(t T) *v1alpha1.Steward {
	t.Helper()
	object, err := c.Dynamic.Resource(v1alpha1.GroupVersion.WithResource("stewards")).Get(t.Context(), v1alpha1.SingletonName, metav1.GetOptions{})
	Must(t, err)
	steward := &v1alpha1.Steward{}
	Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, steward))
	return steward
}

// PatchSteward merges YAML, such as "spec: {fleet: {state: Enabled}}", into Steward "cluster".
func (c *Cluster) PatchSteward(t T, patch string) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(patch))
	Must(t, err)
	_, err = c.Dynamic.Resource(v1alpha1.GroupVersion.WithResource("stewards")).
		Patch(t.Context(), v1alpha1.SingletonName, types.MergePatchType, data, metav1.PatchOptions{FieldValidation: metav1.FieldValidationStrict})
	Must(t, err)
}

// AwaitStewardCondition waits until a condition of the Steward has the status and reason, and returns it.
func (c *Cluster) AwaitStewardCondition(t T, conditionType string, status operatorv1.ConditionStatus, reason string) operatorv1.OperatorCondition {
	t.Helper()
	var found *operatorv1.OperatorCondition
	Eventually(t, fmt.Sprintf("%s is %s with reason %s", conditionType, status, reason), func() error {
		found = v1helpers.FindOperatorCondition(c.Steward(t).Status.Conditions, conditionType)
		return Expect(found != nil && found.Status == status && found.Reason == reason, "it is %+v", found)
	})
	return *found
}

// ClusterOperator returns ClusterOperator "steward".
func (c *Cluster) ClusterOperator(t T) (*configv1.ClusterOperator, error) {
	return configclient.NewForConfigOrDie(c.Config).ConfigV1().ClusterOperators().Get(t.Context(), "steward", metav1.GetOptions{})
}
