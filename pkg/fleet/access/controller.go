// Package access keeps, on a hub, the rights of each registered cluster that depend on what is placed on it: to report
// on its own projects, and to read and report on the BundleDeliveries in its own namespace.
package access

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentv1alpha1 "clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// namespaceKey stands for the hub's own namespace. Every other key is a cluster's name, which has no slash.
const namespaceKey = "/namespace"

// namespaceRecheck is how soon that namespace is made again after a deletion. The shipped rights allow no watch on it.
const namespaceRecheck = time.Minute

type controller struct {
	*kit.Controller
	local *localcluster.Cluster
}

// New returns the controller.
func New(builder kit.Builder, local *localcluster.Cluster) factory.Controller {
	c := &controller{local: local}
	var written []kit.Need
	for _, resource := range []string{"roles", "rolebindings"} {
		objects := kit.NewCache(local.Metadata.Resource(rbacv1.SchemeGroupVersion.WithResource(resource)), kit.CacheOptions[*metav1.PartialObjectMetadata]{Labels: accessLabel})
		// This repairs drift, and finds what a cluster left that was deregistered while the module was down.
		objects.OnChange(func(before, after *metav1.PartialObjectMetadata) { c.Add(cmp.Or(after, before).Labels[accessLabel]) })
		written = append(written, objects)
	}
	c.Controller = builder.New("FleetAccess", c.sync, kit.ControllerOptions{Owns: written})
	queueAll := func() {
		for _, cluster := range local.Clusters.List() {
			c.Add(cluster.Name)
		}
	}
	local.Deliveries.OnState(queueAll)
	local.Clusters.OnState(queueAll)
	local.Clusters.OnChange(func(before, after *v1alpha1.VerrazzanoManagedCluster) {
		if placed.Changed(before, after) || before.Status.DeliveryNamespace != after.Status.DeliveryNamespace {
			c.Add(placed.Present(before, after)[0].Name)
		}
	})
	local.Placed[placed.Project].OnState(queueAll)
	local.Placed[placed.Project].OnChange(func(before, after v1alpha1.Placed) {
		if !placed.Changed(before, after) {
			return
		}
		for _, project := range placed.Present(before, after) {
			for _, name := range placed.Clusters(project) {
				if _, registered := local.Clusters.Get(v1alpha1.HubNamespace, name); registered {
					c.Add(name)
				}
			}
		}
	})
	c.Add(namespaceKey)
	return c
}

func (c *controller) sync(ctx context.Context, name string) error {
	if name == namespaceKey {
		c.AddAfter(namespaceKey, namespaceRecheck)
		return c.local.EnsureNamespace(ctx, v1alpha1.HubNamespace)
	}
	if c.local.Clusters.Err() != nil || c.local.Placed[placed.Project].Err() != nil {
		return nil // Both caches queue every cluster when they are current again.
	}
	reports, deliveries := c.projectRights(name), deliveryRights(name)
	cluster, registered := c.local.Clusters.Get(v1alpha1.HubNamespace, name)
	if !registered {
		return errors.Join(reports.revoke(ctx, c.local.Kube), deliveries.revoke(ctx, c.local.Kube))
	}
	if cluster.DeletionTimestamp != nil {
		return nil
	}

	return errors.Join(reports.grant(ctx, c.local.Kube), c.openDeliveries(ctx, cluster, deliveries))
}

// openDeliveries makes the cluster's namespace and its rights there, and then tells its agent.
func (c *controller) openDeliveries(ctx context.Context, cluster *v1alpha1.VerrazzanoManagedCluster, deliveries rights) error {
	// With the grant of a release that had no Bundles, the module does not hold these rights and cannot pass them on.
	if c.local.Deliveries.Err() != nil {
		return nil
	}
	if err := c.local.EnsureNamespace(ctx, deliveries.namespace); err != nil {
		return err
	}
	if err := deliveries.grant(ctx, c.local.Kube); err != nil {
		return err
	}
	stored, err := kit.WriteStatus(ctx, c.local.Clients.Clusters, cluster, func(cluster *v1alpha1.VerrazzanoManagedCluster) {
		cluster.Status.DeliveryNamespace = deliveries.namespace
	})
	if err != nil {
		return kit.IgnoreNotFound(fmt.Errorf("announce namespace %s: %w", deliveries.namespace, err))
	}
	if stored != cluster {
		c.local.Clusters.Wrote(stored)
	}
	return nil
}

// projectRights covers refused projects too, since a cluster reports that it cannot have one.
func (c *controller) projectRights(cluster string) rights {
	var projects []string
	for _, project := range c.local.Placed[placed.Project].In(v1alpha1.HubNamespace) {
		if placed.On(project, cluster) && !placed.IsCopy(project) {
			projects = append(projects, project.GetName())
		}
	}
	slices.Sort(projects)
	r := rights{cluster: cluster, namespace: v1alpha1.HubNamespace, name: placed.Account(cluster) + ":projects"}
	// A rule with no names would cover every project.
	if len(projects) > 0 {
		r.rules = []rbacv1.PolicyRule{{APIGroups: []string{v1alpha1.GroupVersion.Group}, Resources: []string{placed.Project.Resource() + "/status"},
			Verbs: []string{"patch"}, ResourceNames: projects}}
	}
	return r
}

func deliveryRights(cluster string) rights {
	group := []string{agentv1alpha1.GroupVersion.Group}
	return rights{cluster: cluster, namespace: bundle.Namespace(cluster), name: placed.Account(cluster) + ":bundles", rules: []rbacv1.PolicyRule{
		{APIGroups: group, Resources: []string{bundle.DeliveryResource}, Verbs: []string{"get", "list", "watch"}},
		{APIGroups: group, Resources: []string{bundle.DeliveryResource + "/status"}, Verbs: []string{"update"}},
	}}
}
