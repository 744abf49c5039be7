package connection

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/klog/v2"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

// awaitCRDs waits for this module's CRDs, and reports false if ctx ends first.
// Kyma's have the same names but no status subresource, so under them a token would be spent with nowhere to report.
func awaitCRDs(ctx context.Context, client discovery.ServerResourcesInterface) bool {
	var logged string
	return wait.PollUntilContextCancel(ctx, 2*time.Second, true, func(context.Context) (bool, error) {
		err := checkCRDs(client)
		if err != nil && err.Error() != logged {
			logged = err.Error()
			klog.FromContext(ctx).Error(err, "Waiting for the module's CRDs; enable the module in the Steward, or apply bindata/connection/crds/")
		}
		return err == nil, nil
	}) == nil
}

func checkCRDs(client discovery.ServerResourcesInterface) error {
	served, err := client.ServerResourcesForGroupVersion(v1alpha1.GroupVersion.String())
	if err != nil {
		return fmt.Errorf("discover %s: %w", v1alpha1.GroupVersion, err)
	}
	for _, resource := range []string{v1alpha1.CertificateRequests.Resource, v1alpha1.CentralConnections.Resource} {
		if !slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == resource+"/status" }) {
			return fmt.Errorf("CRD %s.%s is missing or has no status subresource", resource, v1alpha1.GroupVersion.Group)
		}
	}
	return nil
}
