package apply

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	installer "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
)

const (
	// inputsAnnotation, on an Installation, sums up the Secrets and ConfigMaps with which it was last asked to install.
	inputsAnnotation = placed.Prefix + "inputs"
	// overridesNamespace holds the overrides that any Installation may read.
	overridesNamespace = "kyma-installer"
)

func installation() schema.GroupKind {
	return installer.GroupVersion.WithKind("Installation").GroupKind()
}

// inputsOf sums up those of a Bundle's objects that an Installation in the namespace can read. It is empty if there are none.
func inputsOf(namespace string, records []clusters.AppliedObject) string {
	var digests []string
	for _, record := range records {
		holdsValues := record.Group == "" && (record.Kind == inventory.Secret || record.Kind == inventory.ConfigMap)
		if holdsValues && record.UID != "" && (record.Namespace == namespace || record.Namespace == overridesNamespace) {
			digests = append(digests, record.Digest)
		}
	}
	if len(digests) == 0 {
		return ""
	}
	slices.Sort(digests)
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.Join(digests, " "))))
}

// requestFor returns the patch that asks the installer for a pass, or nil if none is due.
//
// A change of its inputs does not change an Installation's generation, so its Ready condition may be about the earlier
// ones. The installer takes the label off only at the end of a pass that began after it was set. While the label is
// there, a pass may be reading older inputs, so the request waits.
func requestFor(live *unstructured.Unstructured, start bool, inputs string) crclient.Fields {
	neverStarted := status.GetStringField(live.Object, ".status.state", "") == ""
	uninstalled := status.GetStringField(live.Object, ".status.action", "") == string(installer.ActionUninstall)
	outdated := !neverStarted && !uninstalled && live.GetAnnotations()[inputsAnnotation] != inputs
	if due := neverStarted && start || outdated; !due || live.GetLabels()[installer.ActionLabel] != "" {
		return nil
	}
	return crclient.Fields{"metadata": crclient.Fields{
		"resourceVersion": live.GetResourceVersion(),
		"labels":          crclient.Fields{installer.ActionLabel: installer.ActionInstall},
		"annotations":     crclient.Fields{inputsAnnotation: inputs},
	}}
}
