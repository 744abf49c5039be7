// Package crclient gives typed clients for custom resources, without generated code.
package crclient

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/rest"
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
