package membership

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Revoke makes the hub refuse every token of a cluster, by deleting the account to which they are bound. The cluster stays
// registered, with its labels and deliveries. Register makes the account again.
func (h *Hub) Revoke(ctx context.Context, name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	if _, err := h.clients.Clusters.Get(ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
		return notRegistered(name)
	} else if err != nil {
		return fmt.Errorf("read cluster %s: %w", name, err)
	}
	err := h.kube.CoreV1().ServiceAccounts(clusters.HubNamespace).Delete(ctx, placed.Account(name), metav1.DeleteOptions{})
	if kit.IgnoreNotFound(err) != nil {
		return fmt.Errorf("delete the cluster's account: %w", err)
	}
	return nil
}

func notRegistered(name string) error {
	return fmt.Errorf("no cluster is registered as %s; 'operator fleet status' lists them", name)
}
