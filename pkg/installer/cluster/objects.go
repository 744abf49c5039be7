package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes/scheme"
)

// Object is an object of a kind that the cluster serves.
type Object struct {
	*unstructured.Unstructured
	Resource schema.GroupVersionResource
	resource dynamic.NamespaceableResourceInterface
}

func (o Object) client() dynamic.ResourceInterface { return o.resource.Namespace(o.GetNamespace()) }

// Identity returns a copy of the object with only its kind, namespace, name and UID, which takes next to no memory.
func Identity(object *unstructured.Unstructured) *unstructured.Unstructured {
	identity := &unstructured.Unstructured{}
	identity.SetGroupVersionKind(object.GroupVersionKind())
	identity.SetNamespace(object.GetNamespace())
	identity.SetName(object.GetName())
	identity.SetUID(object.GetUID())
	return identity
}

// ID is the same for one object in any version of its API. An object that names no namespace is taken to be in the given one.
func ID(object *unstructured.Unstructured, namespace string) string {
	return strings.Join([]string{
		object.GetKind(), object.GroupVersionKind().Group, cmp.Or(object.GetNamespace(), namespace), object.GetName(), object.GetGenerateName(),
	}, " ")
}

// IsCRD reports whether an object is a CustomResourceDefinition.
func IsCRD(object *unstructured.Unstructured) bool {
	return object.GetKind() == "CustomResourceDefinition"
}

// IsCustom reports whether an object is of a kind that Kubernetes itself does not define.
func IsCustom(object *unstructured.Unstructured) bool {
	return !IsCRD(object) && !scheme.Scheme.Recognizes(object.GroupVersionKind())
}

// DefinedKinds returns the kinds that a CRD serves, or none for any other object.
func DefinedKinds(crd *unstructured.Unstructured) []schema.GroupVersionKind {
	if !IsCRD(crd) {
		return nil
	}
	group, _, _ := unstructured.NestedString(crd.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
	field, _, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "versions")
	versions, _ := field.([]any)
	var kinds []schema.GroupVersionKind
	for _, item := range versions {
		version, _ := item.(map[string]any)
		if name, _ := version["name"].(string); version["served"] == true {
			kinds = append(kinds, schema.GroupVersionKind{Group: group, Version: name, Kind: kind})
		}
	}
	return kinds
}

// Name returns how messages name an object.
func Name(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}

// Live returns the object as the cluster has it, or nil if it does not exist.
func (o Object) Live(ctx context.Context) (*unstructured.Unstructured, error) {
	live, err := o.client().Get(ctx, o.GetName(), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("read %s: %w", Name(o.Unstructured), err)
	}
	return live, nil
}

// Parse returns the objects in YAML or JSON documents, with lists flattened.
func Parse(manifest string) (objects []*unstructured.Unstructured, err error) {
	err = Each(manifest, func(object *unstructured.Unstructured) { objects = append(objects, object) })
	return objects, err
}

// Each calls visit with the objects that Parse returns, and holds only one document in memory.
func Each(manifest string, visit func(*unstructured.Unstructured)) error {
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		var document runtime.RawExtension
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if len(document.Raw) == 0 {
			continue
		}
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(document.Raw, &object.Object); err != nil {
			return err
		}
		if !strings.HasSuffix(object.GetKind(), "List") || !object.IsList() {
			visit(object)
			continue
		}
		if err := object.EachListItem(func(item runtime.Object) error {
			visit(item.(*unstructured.Unstructured))
			return nil
		}); err != nil {
			return err
		}
	}
}

// Objects returns a manifest's objects, those without a namespace being put in the given one.
// Objects of kinds that the cluster does not serve come separately.
func (c *Client) Objects(manifest, namespace string) (served []Object, unserved []*unstructured.Unstructured, err error) {
	return c.Trimmed(manifest, namespace, func(object *unstructured.Unstructured) *unstructured.Unstructured { return object })
}

// Trimmed is Objects with only what trim returns of each object. That may be nil, which leaves the object out.
func (c *Client) Trimmed(manifest, namespace string, trim func(*unstructured.Unstructured) *unstructured.Unstructured) (
	served []Object, unserved []*unstructured.Unstructured, err error,
) {
	var objects []*unstructured.Unstructured
	if err := Each(manifest, func(object *unstructured.Unstructured) {
		if trimmed := trim(object); trimmed != nil {
			objects = append(objects, trimmed)
		}
	}); err != nil {
		return nil, nil, fmt.Errorf("read the manifest: %w", err)
	}
	mappings := map[schema.GroupVersionKind]*meta.RESTMapping{}
	for _, object := range objects {
		kind := object.GroupVersionKind()
		mapping, known := mappings[kind]
		if !known {
			if mapping, err = c.Mapping(kind); err != nil {
				return nil, nil, err
			}
			mappings[kind] = mapping
		}
		switch {
		case mapping == nil:
			unserved = append(unserved, object)
			continue
		case mapping.Scope.Name() == meta.RESTScopeNameRoot:
			object.SetNamespace("")
		default:
			object.SetNamespace(cmp.Or(object.GetNamespace(), namespace))
		}
		served = append(served, Object{object, mapping.Resource, c.dynamic.Resource(mapping.Resource)})
	}
	return served, unserved, nil
}

// Mapping returns where a kind is served, or nil if the cluster says that it is not.
func (c *Client) Mapping(kind schema.GroupVersionKind) (*meta.RESTMapping, error) {
	mapping, err := c.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if meta.IsNoMatchError(err) {
		c.mapper.Reset()
		mapping, err = c.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	}
	if !meta.IsNoMatchError(err) {
		return mapping, err
	}
	// The mapper also finds no match when the kind's API server is down.
	_, _, err = c.discovery.ServerGroupsAndResources()
	if failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err); partial {
		err = failed[kind.GroupVersion()]
	}
	if err != nil {
		return nil, fmt.Errorf("look up the kind %s: %w", kind.GroupKind(), err)
	}
	return nil, nil
}

// Refresh forgets which kinds are served.
func (c *Client) Refresh() { c.mapper.Reset() }

// ClientFor returns the client of a kind that the cluster serves, and whether its objects are in namespaces.
func (c *Client) ClientFor(kind schema.GroupVersionKind) (client dynamic.NamespaceableResourceInterface, namespaced bool, err error) {
	mapping, err := c.Mapping(kind)
	if err != nil {
		return nil, false, err
	} else if mapping == nil {
		return nil, false, fmt.Errorf("the cluster does not serve %s %s", kind.GroupKind(), kind.Version)
	}
	return c.dynamic.Resource(mapping.Resource), mapping.Scope.Name() == meta.RESTScopeNameNamespace, nil
}
