package helm

import (
	"context"
	"encoding/base64"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

// lookups answers a template's calls of lookup. With decoy set, it changes the data of every Secret that it returns.
type lookups struct {
	tracer tracer
	decoy  func(string) string
}

func (l lookups) GetClientFor(apiVersion, kind string) (dynamic.NamespaceableResourceInterface, bool, error) {
	client, namespaced, err := l.tracer.client.ClientFor(schema.FromAPIVersionAndKind(apiVersion, kind))
	return lookupClient{NamespaceableResourceInterface: client, scoped: client, lookups: l}, namespaced, err
}

// lookupClient has the calls that lookup makes. Helm makes them without a deadline, so they get the action's.
type lookupClient struct {
	dynamic.NamespaceableResourceInterface
	scoped  dynamic.ResourceInterface
	lookups lookups
}

func (c lookupClient) Namespace(namespace string) dynamic.ResourceInterface {
	c.scoped = c.NamespaceableResourceInterface.Namespace(namespace)
	return c
}

func (c lookupClient) Get(_ context.Context, name string, options metav1.GetOptions, _ ...string) (*unstructured.Unstructured, error) {
	object, err := c.scoped.Get(c.lookups.tracer.ctx, name, options)
	if err == nil {
		c.lookups.plantDecoys(object)
	}
	return object, err
}

func (c lookupClient) List(_ context.Context, options metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	list, err := c.scoped.List(c.lookups.tracer.ctx, options)
	if err != nil {
		return nil, err
	}
	for i := range list.Items {
		c.lookups.plantDecoys(&list.Items[i])
	}
	return list, nil
}

func (l lookups) plantDecoys(object *unstructured.Unstructured) {
	if l.decoy == nil || object.GetKind() != "Secret" {
		return
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	data, _ := object.Object["data"].(map[string]any)
	for key, value := range data {
		// The API server sends only base64.
		plain, _ := base64.StdEncoding.DecodeString(fmt.Sprint(value))
		data[key] = base64.StdEncoding.EncodeToString([]byte(l.decoy(string(plain))))
	}
}
