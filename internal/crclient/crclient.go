// Package crclient gives typed clients, informers and listers for custom resources, without generated code.
package crclient

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// Object is a pointer to an API type.
type Object interface {
	runtime.Object
	metav1.Object
}

// Client reaches one resource, whose objects are T and whose lists are L.
type Client[T Object, L runtime.Object] struct {
	resource schema.GroupVersionResource
	rest     rest.Interface
	params   runtime.ParameterCodec
	object   T
	list     L
}

// New returns a client for resource. The empty object and list only supply the types.
func New[T Object, L runtime.Object](config *rest.Config, resource schema.GroupVersionResource, object T, list L) (*Client[T, L], error) {
	version := resource.GroupVersion()
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(version, object, list)
	metav1.AddToGroupVersion(scheme, version)

	config = rest.CopyConfig(config)
	config.GroupVersion, config.APIPath = &version, "/apis"
	config.ContentType, config.AcceptContentTypes = runtime.ContentTypeJSON, runtime.ContentTypeJSON
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	if config.UserAgent == "" {
		config.UserAgent = rest.DefaultKubernetesUserAgent()
	}
	client, err := rest.RESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("build a client for %s: %w", resource.GroupResource(), err)
	}
	return &Client[T, L]{resource: resource, rest: client, params: runtime.NewParameterCodec(scheme), object: object, list: list}, nil
}

// In returns the client for one namespace. The empty one means cluster scope, or every namespace.
func (c *Client[T, L]) In(namespace string) *gentype.ClientWithList[T, L] {
	return gentype.NewClientWithList(c.resource.Resource, c.rest, c.params, namespace,
		func() T { return c.object.DeepCopyObject().(T) },
		func() L { return c.list.DeepCopyObject().(L) })
}

// REST returns the client for the resource's whole group and version.
func (c *Client[T, L]) REST() rest.Interface { return c.rest }

// Informer returns an informer, which the caller runs, and its lister. narrow, if not nil, sets selectors.
func (c *Client[T, L]) Informer(namespace string, narrow func(*metav1.ListOptions)) (cache.SharedIndexInformer, listers.ResourceIndexer[T]) {
	if narrow == nil {
		narrow = func(*metav1.ListOptions) {}
	}
	informer := cache.NewSharedIndexInformer(
		cache.NewFilteredListWatchFromClient(c.rest, c.resource.Resource, namespace, narrow),
		c.object, 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	return informer, listers.New[T](informer.GetIndexer(), c.resource.GroupResource())
}

// QueueKeys gives factory's WithInformersQueueKeysFunc one "namespace/name" key for each object.
func QueueKeys(object runtime.Object) []string {
	key, err := cache.DeletionHandlingMetaNamespaceKeyFunc(object)
	if err != nil {
		return nil
	}
	return []string{key}
}
