package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
)

// Cluster is the flags that choose a cluster.
type Cluster struct {
	Kubeconfig, Context string
	Timeout             time.Duration
}

// AddFlags adds --kubeconfig, --context and --timeout.
func (c *Cluster) AddFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&c.Kubeconfig, "kubeconfig", "", "The cluster's kubeconfig. The default is $KUBECONFIG, then ~/.kube/config.")
	flags.StringVar(&c.Context, "context", "", "The kubeconfig's context. The default is its current one.")
	c.Timeout = 2 * time.Minute
	flags.Var((*Duration)(&c.Timeout), "timeout", "How long the cluster, and each vCenter, may take to answer.")
	CompleteFlag(cmd, "context", Offer(c.ContextNames))
}

func (c *Cluster) loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = c.Kubeconfig
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: c.Context})
}

// RESTConfig returns how to reach the cluster as the user.
func (c *Cluster) RESTConfig() (*rest.Config, error) { return restConfig(c.loader()) }

var errNoCluster = errors.New("there is no cluster to check: log in with oc, or give --kubeconfig")

func restConfig(loader clientcmd.ClientConfig) (*rest.Config, error) {
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errNoCluster
	}
	if err != nil {
		return nil, fmt.Errorf("read the kubeconfig: %w", err)
	}
	config.QPS, config.Burst, config.WarningHandler = 50, 100, rest.NoWarnings{}
	return config, nil
}

// Namespace returns the context's namespace, or "default" if there is none.
func (c *Cluster) Namespace() string {
	namespace, _, err := c.loader().Namespace()
	if err != nil {
		return metav1.NamespaceDefault
	}
	return namespace
}

// Stewards returns a client for the cluster's Steward.
func Stewards(config *rest.Config) (*crclient.Client[*v1alpha1.Steward, *v1alpha1.StewardList], error) {
	return crclient.New(config, v1alpha1.GroupVersion.WithResource("stewards"), &v1alpha1.Steward{}, &v1alpha1.StewardList{})
}
