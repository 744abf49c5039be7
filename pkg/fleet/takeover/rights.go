package takeover

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/controller/factory"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
)

const (
	// registrar is a shipped ClusterRole with the two rights of a cluster's Role that the module does not hold.
	// The API server lets nobody write a Role who lacks one of its rights, even to take others out.
	registrar = "steward-fleet-registrar"

	moduleNamespace, moduleAccount = "openshift-steward-fleet", "steward-fleet"
)

type metadataCache = kit.Cache[*metav1.PartialObjectMetadata]

// rights takes from every cluster what let it read projects and wrappers on this hub, and report on them. It has one key.
type rights struct {
	*kit.Controller
	local *localcluster.Cluster
	// made has the Roles and RoleBindings that projects have made, and registered the Roles of "fleet register".
	made       map[string]*metadataCache
	registered *kit.Cache[*rbacv1.Role]
}

// NewRights returns the controller.
func NewRights(builder kit.Builder, local *localcluster.Cluster) factory.Controller {
	c := &rights{local: local, made: map[string]*metadataCache{},
		registered: kit.NewCache(local.Kube.RbacV1().Roles(clusters.HubNamespace), kit.CacheOptions[*rbacv1.Role]{})}
	caches := []kit.Need{c.registered}
	for _, resource := range []string{"roles", "rolebindings"} {
		c.made[resource] = kit.NewCache(local.Metadata.Resource(rbacv1.SchemeGroupVersion.WithResource(resource)),
			kit.CacheOptions[*metav1.PartialObjectMetadata]{Labels: inventory.ChildLabel, Index: indexAccess})
		caches = append(caches, c.made[resource])
	}
	c.Controller = builder.New("FleetOldRights", c.sync, kit.ControllerOptions{Owns: caches})
	for _, objects := range c.made {
		objects.OnAnything(c.Kick)
	}
	c.registered.OnAnything(c.Kick)
	return c
}

const access = "access"

func indexAccess(object *metav1.PartialObjectMetadata) []string {
	if owner, _ := inventory.OwnerOf(object); owner.Kind == placed.Project && strings.HasPrefix(object.Name, placed.AccountPrefix) {
		return []string{access}
	}
	return nil
}

func (c *rights) sync(ctx context.Context, _ string) error {
	var errs []error
	for resource, objects := range c.made {
		for _, object := range objects.Indexed(access) {
			errs = append(errs, c.delete(ctx, resource, object.Namespace, object.Name))
		}
	}
	var wide []*rbacv1.Role
	for _, role := range c.registered.List() {
		switch {
		case role.Name == placed.Account(role.Labels[placed.AccessLabel])+":projects":
			// The Role goes last, so that a crash in between leads here again.
			err := c.delete(ctx, "rolebindings", role.Namespace, role.Name)
			if err == nil {
				err = c.delete(ctx, "roles", role.Namespace, role.Name)
			}
			errs = append(errs, err)
		case role.Name == placed.Account(role.Labels[placed.RegisteredLabel]) && slices.ContainsFunc(role.Rules, isOnProjects):
			wide = append(wide, role)
		}
	}
	if c.registered.Err() == nil {
		errs = append(errs, c.narrow(ctx, wide))
	}
	return errors.Join(errs...)
}

func isOnProjects(rule rbacv1.PolicyRule) bool {
	return slices.ContainsFunc(rule.Resources, func(resource string) bool { return strings.HasPrefix(resource, placed.Project.Resource()) })
}

// narrow takes the rules on projects out of the Roles. The module is bound to the registrar only while there are any.
func (c *rights) narrow(ctx context.Context, roles []*rbacv1.Role) error {
	rbac := c.local.Kube.RbacV1()
	bindings := rbac.RoleBindings(clusters.HubNamespace)
	_, err := bindings.Get(ctx, registrar, metav1.GetOptions{})
	switch bound := err == nil; {
	case kit.IgnoreNotFound(err) != nil:
		return fmt.Errorf("read RoleBinding %s: %w", registrar, err)
	case bound && len(roles) == 0:
		return c.delete(ctx, "rolebindings", clusters.HubNamespace, registrar)
	case !bound && len(roles) > 0:
		if _, err := bindings.Create(ctx, &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Name: registrar},
			RoleRef:  rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: registrar},
			Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: moduleNamespace, Name: moduleAccount}},
		}, metav1.CreateOptions{}); err != nil {
			return fmt.Errorf("create RoleBinding %s: %w", registrar, err)
		}
	}
	var errs []error
	for _, role := range roles {
		if _, err := crclient.MergePatch(ctx, rbac.Roles(role.Namespace), role.Name, crclient.Fields{
			"metadata": crclient.Fields{"resourceVersion": role.ResourceVersion},
			"rules":    slices.DeleteFunc(slices.Clone(role.Rules), isOnProjects),
		}); kit.IgnoreNotFound(err) != nil {
			errs = append(errs, fmt.Errorf("take the rights on projects out of Role %s: %w", role.Name, err))
		}
	}
	return errors.Join(errs...)
}

func (c *rights) delete(ctx context.Context, resource, namespace, name string) error {
	err := c.local.Metadata.Resource(rbacv1.SchemeGroupVersion.WithResource(resource)).Namespace(namespace).Delete(ctx, name, metav1.DeleteOptions{})
	if kit.IgnoreNotFound(err) != nil {
		return fmt.Errorf("delete %s %s/%s: %w", resource, namespace, name, err)
	}
	return nil
}
