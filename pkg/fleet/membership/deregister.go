package membership

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/util/retry"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Deregister undoes Register, and reports whether the agent confirmed within patience that it dropped its
// credentials. The account goes last: an agent that is locked out cannot tell that from a fault, and stays.
func (h *Hub) Deregister(ctx context.Context, name string, patience time.Duration) (confirmed bool, err error) {
	if err := checkName(name); err != nil {
		return false, err
	}
	list, err := h.clients.Clusters.List(ctx, metav1.ListOptions{FieldSelector: nameSelector(name)})
	if err != nil {
		return false, notAHub("read cluster "+name, err)
	}
	if len(list.Items) > 0 {
		if confirmed, err = h.dismiss(ctx, &list.Items[0], list.ResourceVersion, patience); err != nil {
			return false, err
		}
	} else if _, err := h.kube.CoreV1().ServiceAccounts(v1alpha1.HubNamespace).Get(ctx, placed.Account(name), metav1.GetOptions{}); apierrors.IsNotFound(err) {
		return false, notRegistered(name)
	}

	ours, namespace := metav1.ListOptions{LabelSelector: placed.RegisteredLabel + "=" + name}, v1alpha1.HubNamespace
	if err := errors.Join(
		h.kube.RbacV1().RoleBindings(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, ours),
		h.kube.RbacV1().Roles(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, ours),
		h.kube.CoreV1().Secrets(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, ours),
		h.kube.CoreV1().ServiceAccounts(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, ours),
	); err != nil {
		return false, fmt.Errorf("remove the cluster's account and rights: %w", err)
	}
	err = retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		cluster, err := h.clients.Clusters.Get(ctx, name, metav1.GetOptions{})
		if err == nil {
			_, err = crclient.SetFinalizer(ctx, h.clients.Clusters, cluster, placed.ClusterFinalizer, false)
		}
		return err
	})
	if err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("release VerrazzanoManagedCluster %s: %w", name, err)
	}
	return confirmed, nil
}

func nameSelector(name string) string {
	return fields.OneTermEqualSelector("metadata.name", name).String()
}

// dismiss deletes the cluster's object, and waits for an agent that may be listening to answer.
func (h *Hub) dismiss(ctx context.Context, cluster *v1alpha1.VerrazzanoManagedCluster, since string, patience time.Duration) (bool, error) {
	if err := h.clients.Clusters.Delete(ctx, cluster.Name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("delete VerrazzanoManagedCluster %s: %w", cluster.Name, err)
	}
	if status := cluster.Status; status.AgentLeftTime != nil || status.LastAgentConnectTime == nil || status.State == v1alpha1.ClusterInactive {
		return status.AgentLeftTime != nil, nil
	}
	watcher, err := h.clients.Clusters.Watch(ctx, metav1.ListOptions{FieldSelector: nameSelector(cluster.Name), ResourceVersion: since})
	if err != nil {
		return false, fmt.Errorf("wait for the agent: %w", err)
	}
	defer watcher.Stop()
	defer time.AfterFunc(patience, watcher.Stop).Stop()
	for event := range watcher.ResultChan() {
		if latest, ok := event.Object.(*v1alpha1.VerrazzanoManagedCluster); ok && latest.Status.AgentLeftTime != nil {
			return true, nil
		}
		if event.Type == watch.Deleted {
			break
		}
	}
	return false, nil
}
