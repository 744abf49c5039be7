package children

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// admit checks the rules that need other objects, and that keep no cluster from getting what it can.
// Its error asks for a retry, since nothing watches for a missing Secret.
func (c *controller) admit(ctx context.Context, key placed.Key, object v1alpha1.Placed, self string) (*placed.Refusal, error) {
	if err := placed.CheckSwitches(object); err != nil {
		return &placed.Refusal{Reason: "InvalidAnnotation", Message: err.Error()}, nil
	}
	if placed.IsCopy(object) {
		return nil, nil
	}
	// A managed cluster does not know the others.
	if self == v1alpha1.LocalCluster {
		if refusal := c.admitPlacement(key, object); refusal != nil {
			return refusal, nil
		}
	}
	application, _ := object.(*v1alpha1.MultiClusterApplicationConfiguration)
	if application == nil {
		return nil, nil
	}
	for _, name := range application.Spec.Secrets {
		_, err := c.local.Metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(key.Namespace).Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return &placed.Refusal{Reason: "MissingSecret", Message: fmt.Sprintf("Secret %s/%s does not exist; create it, or remove it from spec.secrets", key.Namespace, name)}, err
		} else if err != nil {
			return &placed.Refusal{Reason: "UnreadableSecret", Message: err.Error()}, err
		}
	}
	return nil, nil
}

// neverPlaced reports whether a hub's project names no cluster that exists, and has made nothing yet. It takes no
// effect, so that a mistyped name neither grants access nor takes namespaces from another project.
func (c *controller) neverPlaced(project v1alpha1.Placed) bool {
	if self, _ := c.local.Name(); self != v1alpha1.LocalCluster || placed.IsCopy(project) || len(project.GetStatus().Applied) > 0 {
		return false
	}
	return !placed.On(project, v1alpha1.LocalCluster) && len(c.registered(project)) == 0
}

// registered returns the clusters of a placement that have a VerrazzanoManagedCluster.
func (c *controller) registered(object v1alpha1.Placed) []string {
	return slices.DeleteFunc(placed.Clusters(object), func(cluster string) bool {
		_, found := c.local.Clusters.Get(v1alpha1.HubNamespace, cluster)
		return !found
	})
}

// projectsNaming returns the projects that can hold a namespace.
func (c *controller) projectsNaming(namespace string) []v1alpha1.Placed {
	return slices.DeleteFunc(c.local.Placed[placed.Project].Indexed(namespace), c.neverPlaced)
}

func (c *controller) admitPlacement(key placed.Key, object v1alpha1.Placed) *placed.Refusal {
	project := object
	if key.Kind != placed.Project {
		project = placed.Holder(key.Namespace, c.projectsNaming(key.Namespace))
	}
	for _, cluster := range placed.Clusters(object) {
		if cluster == v1alpha1.LocalCluster {
			continue
		}
		if _, registered := c.local.Clusters.Get(v1alpha1.HubNamespace, cluster); !registered {
			return placed.UnknownCluster(cluster)
		}
		if project == nil || !placed.On(project, cluster) {
			return &placed.Refusal{Reason: "NotInProject", Message: fmt.Sprintf(
				"cluster %s does not read namespace %s; name that namespace in a VerrazzanoProject that is placed on the cluster", cluster, key.Namespace)}
		}
	}
	return nil
}
