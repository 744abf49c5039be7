package commands_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func TestPodNetworksAreReadWithTheShippedRightsWhetherOrNotMultusIsThere(t *testing.T) {
	t.Parallel()
	cluster, site := world.NewCluster(t), vcenter.NewSite(t, vcenter.Spec{})
	cluster.InstallOpenShift(t)
	cluster.InstallSteward(t)
	site.Apply(cluster)
	kubeconfig := kubeconfigAs(t, cluster, "system:serviceaccount:"+world.OperatorNamespace+":"+world.OperatorAccount)
	requireFindings(t, checkJSON(t, 0, nil, "--kubeconfig", kubeconfig).Findings)

	cluster.Apply(t, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: network-attachment-definitions.k8s.cni.cncf.io}
spec:
  group: k8s.cni.cncf.io
  scope: Namespaced
  names: {kind: NetworkAttachmentDefinition, plural: network-attachment-definitions}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`)
	definition := &unstructured.Unstructured{}
	world.Must(t, definition.UnmarshalJSON([]byte(`{"apiVersion": "k8s.cni.cncf.io/v1", "kind": "NetworkAttachmentDefinition",
		"metadata": {"name": "lan"}, "spec": {"config": "{\"type\": \"macvlan\", \"master\": \"ens192\"}"}}`)))
	world.Eventually(t, "the definition is stored", func() error {
		_, err := cluster.Dynamic.Resource(collect.NetworkAttachmentDefinitions()).Namespace("apps").Create(t.Context(), definition, metav1.CreateOptions{})
		return err
	})
	requireFindings(t, checkJSON(t, 0, nil, "--kubeconfig", kubeconfig).Findings, "ForeignMACsDropped /dc-a/network/net-a")
}
