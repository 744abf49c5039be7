package check

import (
	"fmt"
	"strings"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
)

var nodeProviderIDCheck = Check{
	Name:    "CheckNodeProviderID",
	Title:   "Provider IDs",
	Group:   GroupNodes,
	Summary: "Each node has a provider ID.",
	Details: "The cloud controller finds a new node's VM by its guest's exact host name. If the two names differ, the finding gives " +
		"both.",
	Matters: "It is the only link from a node to its VM. Without it the node stays tainted and gets no volume.",
	Fix: "See what CheckNodeVM says, then `oc logs -n openshift-cloud-controller-manager " +
		"deployment/vsphere-cloud-controller-manager`.",
	PerNode: true,
	Reasons: []Reason{noProviderID},
	run:     checkProviderID,
}

var noProviderID = Reason{
	Name:     "NoProviderID",
	Doc:      "A Node has no provider ID that names a VM.",
	Explains: UnsettlesNode | BlocksAttaching,
}

func checkProviderID(in *reader, r *recorder) {
	if !in.hasNodes() {
		return
	}
	for _, n := range in.Judged {
		if n.UUID() == "" {
			reportNoProviderID(r, n)
		}
	}
}

func reportNoProviderID(r *recorder, n *site.Node) {
	message := fmt.Sprintf("Node %s has no spec.providerID, so volumes cannot be attached to it", n.Name)
	if n.ProviderID != "" {
		message = fmt.Sprintf("Node %s has the provider ID %q, which names no VM", n.Name, n.ProviderID)
	}
	advice := fix.InCluster(fix.Run("See why the cloud controller has not initialised it",
		fix.OC("logs", "-n", "openshift-cloud-controller-manager", "deployment/vsphere-cloud-controller-manager")))
	if len(n.Namesakes) == 1 {
		if vm := n.Namesakes[0]; vm.GuestHostName != "" && !strings.EqualFold(vm.GuestHostName, n.Name) {
			message += fmt.Sprintf(". The cloud controller looks for a guest named exactly %s, and that of VM %s reports %s", n.Name, vm.Path, vm.GuestHostName)
			advice = fix.InCluster(fix.Run("Make the two names the same. On the node, run", fix.Command{"hostnamectl", "set-hostname", n.Name}), restartTools())
		}
	}
	r.fail(ofNode(n), noProviderID, message, advice)
}

func restartTools() fix.Step {
	return fix.Run("Have VMware Tools there report it", fix.Command{"systemctl", "restart", "vmtoolsd"})
}
