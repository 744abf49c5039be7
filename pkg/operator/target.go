package operator

import (
	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/operator/operands"
	"clustersteward.io/operator/pkg/operator/operatorclient"
	"clustersteward.io/operator/pkg/process"
)

// targetCluster returns the cluster that the operator looks after, and a recorder whose events its administrator can see.
func targetCluster(pc process.Context, hosted *rest.Config) (*rest.Config, events.Recorder, error) {
	if hosted == nil {
		return pc.KubeConfig, pc.EventRecorder, nil
	}
	config := process.WithClientRate(hosted)
	client, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, nil, err
	}
	// The operator's Deployment is in another cluster, so events are attached to the namespace.
	namespace := &corev1.ObjectReference{APIVersion: "v1", Kind: "Namespace", Namespace: operatorclient.Namespace, Name: operatorclient.Namespace}
	return config, events.NewKubeRecorderWithOptions(client.Events(operatorclient.Namespace),
		events.RecommendedClusterSingletonCorrelatorOptions(), "steward-operator", namespace, pc.Clock), nil
}

// relatedObjects is what must-gather collects. The ClusterOperator's manifest repeats it.
// The modules' own objects are left out, because some hold Secrets' data.
func relatedObjects() []configv1.ObjectReference {
	objects := []configv1.ObjectReference{
		{Group: v1alpha1.GroupVersion.Group, Resource: "stewards", Name: v1alpha1.SingletonName},
		// With no name, so that gathering does not fail where there is no report.
		{Group: v1alpha1.GroupVersion.Group, Resource: "problemreports"},
		{Group: v1alpha1.GroupVersion.Group, Resource: "problems"},
		{Resource: "namespaces", Name: operatorclient.Namespace},
	}
	for _, namespace := range operands.Namespaces() {
		objects = append(objects, configv1.ObjectReference{Resource: "namespaces", Name: namespace})
	}
	return objects
}
