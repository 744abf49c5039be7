package collect

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// NetworkAttachmentDefinitions is Multus's resource, which a cluster need not serve.
func NetworkAttachmentDefinitions() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: "k8s.cni.cncf.io", Version: "v1", Resource: "network-attachment-definitions"}
}

// NetworkAttachmentDefinition is a further network for pods.
type NetworkAttachmentDefinition struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		// Config is the JSON text for a CNI plugin, or for a chain of them.
		Config string `json:"config"`
	} `json:"spec"`
}

// NetworkAttachmentDefinitionList is a page of them.
type NetworkAttachmentDefinitionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`
	Items           []NetworkAttachmentDefinition `json:"items"`
}

// DeepCopyObject implements runtime.Object.
func (d *NetworkAttachmentDefinition) DeepCopyObject() runtime.Object {
	return &NetworkAttachmentDefinition{TypeMeta: d.TypeMeta, ObjectMeta: *d.DeepCopy(), Spec: d.Spec}
}

// DeepCopyObject implements runtime.Object.
func (l *NetworkAttachmentDefinitionList) DeepCopyObject() runtime.Object {
	copied := &NetworkAttachmentDefinitionList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy(), Items: slices.Clone(l.Items)}
	for i := range l.Items {
		copied.Items[i].ObjectMeta = *l.Items[i].DeepCopy()
	}
	return copied
}

type cniPlugin struct {
	Type            string `json:"type"`
	Master          string `json:"master"`
	Mode            string `json:"mode"`
	LinkInContainer bool   `json:"linkInContainer"`
	VLAN            int    `json:"vlan"`
	IsGateway       bool   `json:"isGateway"`
	Topology        string `json:"topology"`
}

// PodNetworkOf keeps a definition whose pods send frames off the node under their own MAC addresses.
// One whose config is not valid starts no pod, and so sends none.
func PodNetworkOf(d *NetworkAttachmentDefinition) (snapshot.PodNetwork, bool) {
	var config struct {
		cniPlugin
		Plugins []cniPlugin `json:"plugins"`
	}
	if json.Unmarshal([]byte(d.Spec.Config), &config) != nil {
		return snapshot.PodNetwork{}, false
	}
	for _, p := range append(config.Plugins, config.cniPlugin) {
		network := snapshot.PodNetwork{Name: d.Namespace + "/" + d.Name, Type: p.Type}
		switch p.Type {
		case "macvlan":
			// With no master it takes the interface of the default route, which OVN-Kubernetes calls br-ex.
			network.Primary = p.Master == "" || p.Master == "br-ex"
			// In passthru mode the pod has the node's own MAC address.
			return network, p.Mode != "passthru" && !p.LinkInContainer
		case "macvtap":
			return network, true
		case "bridge", "cnv-bridge":
			// Only a VLAN tells that a bridge reaches beyond its node.
			network.Type = "bridge"
			return network, p.VLAN != 0 && !p.IsGateway
		case "ovn-k8s-cni-overlay":
			network.Type = p.Topology
			return network, p.Topology == "localnet"
		}
	}
	return snapshot.PodNetwork{}, false
}
