// Package membership is what an administrator does on a hub: register clusters, look at them, and steer rollouts.
package membership

import (
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Hub is a hub, reached with an administrator's rights.
type Hub struct {
	config  *rest.Config
	kube    kubernetes.Interface
	clients *placed.Clients
	bundles *bundle.Clients
}

// NewHub returns the hub that config reaches.
func NewHub(config *rest.Config) (*Hub, error) {
	kube, kubeErr := kubernetes.NewForConfig(config)
	clients, clientsErr := placed.NewClients(config)
	bundles, bundlesErr := bundle.NewClients(config)
	if err := errors.Join(kubeErr, clientsErr, bundlesErr); err != nil {
		return nil, err
	}
	return &Hub{config: config, kube: kube, clients: clients, bundles: bundles}, nil
}

func checkName(name string) error {
	if name == v1alpha1.LocalCluster {
		return errors.New(`"local" is the hub's own name; choose another`)
	}
	if len(name) > validation.LabelValueMaxLength || len(validation.IsDNS1123Subdomain(name)) > 0 {
		return fmt.Errorf("%q is not a cluster name: use at most 63 lower-case letters, digits, hyphens and dots, with a letter or digit at each end", name)
	}
	return nil
}

// notAHub explains the 404 that a list or create gets where the kind is not served.
func notAHub(action string, err error) error {
	if apierrors.IsNotFound(err) {
		return errors.New("this cluster does not serve the fleet's kinds; set spec.fleet.state to Enabled in its Steward, or check --kubeconfig")
	}
	return fmt.Errorf("%s: %w", action, err)
}
