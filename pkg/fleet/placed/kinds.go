// Package placed holds what the hub, the agent and the commands must agree on: kinds, names and rules.
package placed

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
)

// Kind is one of the five kinds that have a placement.
type Kind string

// The first four are wrappers: each describes one child of its own namespace and name.
const (
	Secret      Kind = "MultiClusterSecret"
	ConfigMap   Kind = "MultiClusterConfigMap"
	Component   Kind = "MultiClusterComponent"
	Application Kind = "MultiClusterApplicationConfiguration"
	Project     Kind = "VerrazzanoProject"
)

// Bundle is the kind in the keys of a Bundle's objects. It is not one of the five, and ParseKey refuses it.
const Bundle Kind = "Bundle"

// ClusterResource is the resource of VerrazzanoManagedCluster.
const ClusterResource = "verrazzanomanagedclusters"

// Wrappers returns the kinds that live in a project's namespaces.
func Wrappers() []Kind { return []Kind{Secret, ConfigMap, Component, Application} }

// Kinds returns all five kinds.
func Kinds() []Kind { return append(Wrappers(), Project) }

// Resource returns the kind's plural.
func (k Kind) Resource() string { return strings.ToLower(string(k)) + "s" }

// Finalizer returns the name that Verrazzano used too, so that objects which it left can still be deleted.
func (k Kind) Finalizer() string {
	if k == Project {
		return "project.verrazzano.io"
	}
	return strings.ToLower(string(k)) + ".verrazzano.io"
}

// CRD returns the name of the kind's CustomResourceDefinition.
func (k Kind) CRD() string { return k.Resource() + "." + v1alpha1.GroupVersion.Group }

// New returns an empty object of the kind.
func (k Kind) New() v1alpha1.Placed {
	object, _ := k.types()
	return object
}

func (k Kind) types() (v1alpha1.Placed, runtime.Object) {
	switch k {
	case Secret:
		return &v1alpha1.MultiClusterSecret{}, &v1alpha1.MultiClusterSecretList{}
	case ConfigMap:
		return &v1alpha1.MultiClusterConfigMap{}, &v1alpha1.MultiClusterConfigMapList{}
	case Component:
		return &v1alpha1.MultiClusterComponent{}, &v1alpha1.MultiClusterComponentList{}
	case Application:
		return &v1alpha1.MultiClusterApplicationConfiguration{}, &v1alpha1.MultiClusterApplicationConfigurationList{}
	default:
		return &v1alpha1.VerrazzanoProject{}, &v1alpha1.VerrazzanoProjectList{}
	}
}

// OAM returns a resource of the Open Application Model.
func OAM(resource string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: "core.oam.dev", Version: "v1alpha2", Resource: resource}
}

// Key identifies a placed object.
type Key struct {
	Kind            Kind
	Namespace, Name string
}

// Key returns the key of an object of this kind.
func (k Kind) Key(object metav1.Object) Key { return Key{k, object.GetNamespace(), object.GetName()} }

func (k Key) String() string { return string(k.Kind) + "/" + k.Namespace + "/" + k.Name }

// ParseKey is the reverse of Key.String.
func ParseKey(s string) (Key, bool) {
	parts := strings.Split(s, "/")
	if len(parts) != 3 || !slices.Contains(Kinds(), Kind(parts[0])) {
		return Key{}, false
	}
	return Key{Kind(parts[0]), parts[1], parts[2]}, true
}

// Clients reach the six kinds on one cluster.
type Clients struct {
	// Clusters reaches the managed clusters in the hub's namespace.
	Clusters *gentype.ClientWithList[*v1alpha1.VerrazzanoManagedCluster, *v1alpha1.VerrazzanoManagedClusterList]
	kinds    map[Kind]*crclient.Client[v1alpha1.Placed, runtime.Object]
}

// NewClients returns the clients for one cluster.
func NewClients(config *rest.Config) (*Clients, error) {
	// The server warns of Verrazzano's finalizer names, which would put a line in the log for every object.
	config = rest.CopyConfig(config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	clusters, err := crclient.New(config, v1alpha1.GroupVersion.WithResource(ClusterResource),
		&v1alpha1.VerrazzanoManagedCluster{}, &v1alpha1.VerrazzanoManagedClusterList{})
	if err != nil {
		return nil, err
	}
	c := &Clients{Clusters: clusters.In(v1alpha1.HubNamespace), kinds: map[Kind]*crclient.Client[v1alpha1.Placed, runtime.Object]{}}
	for _, kind := range Kinds() {
		object, list := kind.types()
		if c.kinds[kind], err = crclient.New(config, v1alpha1.GroupVersion.WithResource(kind.Resource()), object, list); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// For returns the client for one kind and namespace. The empty namespace means all.
func (c *Clients) For(kind Kind, namespace string) *gentype.ClientWithList[v1alpha1.Placed, runtime.Object] {
	return c.kinds[kind].In(namespace)
}
