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
)

// FieldManager is the helm command's, so that it and the installer can take over from each other without conflicts.
const FieldManager = "helm"

// Object is an object of a kind that the cluster serves.
type Object struct {
	*unstructured.Unstructured
	client dynamic.ResourceInterface
}

// Name returns how messages name an object.
func Name(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}

// Live returns the object as the cluster has it, or nil if it does not exist.
func (o Object) Live(ctx context.Context) (*unstructured.Unstructured, error) {
	live, err := o.client.Get(ctx, o.GetName(), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("read %s: %w", Name(o.Unstructured), err)
	}
	return live, nil
}

// Apply applies the object on the server, over the changes of others, and returns the result.
func (o Object) Apply(ctx context.Context, dryRun ...string) (*unstructured.Unstructured, error) {
	applied, err := o.client.Apply(ctx, o.GetName(), o.Unstructured, metav1.ApplyOptions{FieldManager: FieldManager, Force: true, DryRun: dryRun})
	if err != nil {
		return nil, fmt.Errorf("apply %s: %w", Name(o.Unstructured), err)
	}
	return applied, nil
}

// Parse returns the objects in YAML or JSON documents, with lists flattened.
func Parse(manifest string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		var document runtime.RawExtension
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Raw) == 0 {
			continue
		}
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(document.Raw, &object.Object); err != nil {
			return nil, err
		}
		if !strings.HasSuffix(object.GetKind(), "List") || !object.IsList() {
			objects = append(objects, object)
			continue
		}
		if err := object.EachListItem(func(item runtime.Object) error {
			objects = append(objects, item.(*unstructured.Unstructured))
			return nil
		}); err != nil {
			return nil, err
		}
	}
}

// Objects returns a manifest's objects, those without a namespace being put in the given one.
// Objects of kinds that the cluster does not serve come separately.
func (c *Client) Objects(manifest, namespace string) (served []Object, unserved []*unstructured.Unstructured, err error) {
	objects, err := Parse(manifest)
	if err != nil {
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
		served = append(served, Object{object, c.dynamic.Resource(mapping.Resource).Namespace(object.GetNamespace())})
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
