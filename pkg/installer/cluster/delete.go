package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-openapi/jsonpointer"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/pager"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

const deletionPoll = 200 * time.Millisecond

// Delete deletes objects, each only if it still has the UID that it carries, and waits until they are gone.
// At the timeout its error names those that remain.
func Delete(ctx context.Context, objects []Object, timeout time.Duration) error {
	for _, object := range objects {
		err := object.client().Delete(ctx, object.GetName(), metav1.DeleteOptions{
			PropagationPolicy: ptr.To(metav1.DeletePropagationBackground),
			Preconditions:     metav1.NewUIDPreconditions(string(object.GetUID())),
		})
		if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
			return fmt.Errorf("delete %s: %w", Name(object.Unstructured), err)
		}
	}
	// Each poll stops at the first object that remains, so the wait costs one request for each object and poll.
	waitErr := wait.PollUntilContextTimeout(ctx, deletionPoll, timeout, true, func(context.Context) (bool, error) {
		for ; len(objects) > 0; objects = objects[1:] {
			if live, err := objects[0].remains(ctx); live != nil || err != nil {
				return false, err
			}
		}
		return true, nil
	})
	if !wait.Interrupted(waitErr) {
		return waitErr
	}
	var remaining []string
	for _, object := range objects {
		live, err := object.remains(ctx)
		if err != nil {
			return err
		} else if live == nil {
			continue
		}
		name := Name(live)
		if finalizers := live.GetFinalizers(); len(finalizers) > 0 {
			name += " (finalizer " + strings.Join(finalizers, ", ") + ")"
		}
		remaining = append(remaining, name)
	}
	if len(remaining) == 0 {
		return nil
	}
	return fmt.Errorf("still there %s after deletion: %s", timeout, text.List(remaining, 5))
}

func (o Object) remains(ctx context.Context) (*unstructured.Unstructured, error) {
	live, err := o.Live(ctx)
	if live == nil || live.GetUID() != o.GetUID() {
		return nil, err
	}
	return live, nil
}

// Select returns the objects that a clean-up rule names, with only their identity filled in.
func (c *Client) Select(ctx context.Context, rule v1alpha1.CleanupRule) ([]Object, error) {
	kind := schema.FromAPIVersionAndKind(rule.APIVersion, rule.Kind)
	mapping, err := c.Mapping(kind)
	if mapping == nil {
		return nil, err
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot && rule.Namespace != "" {
		return nil, fmt.Errorf("a %s has no namespace: take it out of the rule", rule.Kind)
	}
	var options metav1.ListOptions
	if rule.Selector != nil {
		selector, err := metav1.LabelSelectorAsSelector(rule.Selector)
		if err != nil {
			return nil, err
		}
		options.LabelSelector = selector.String()
	}

	resource := c.dynamic.Resource(mapping.Resource)
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return resource.Namespace(rule.Namespace).List(ctx, options)
	})
	var selected []Object
	err = pages.EachListItem(ctx, options, func(item runtime.Object) error {
		if live := item.(*unstructured.Unstructured); matches(live, rule.Field) {
			identity := Identity(live)
			identity.SetGroupVersionKind(kind)
			selected = append(selected, Object{identity, mapping.Resource, resource})
		}
		return nil
	})
	// Discovery lags behind the deletion of a CRD.
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("list %s: %w", mapping.Resource.GroupResource(), err)
	}
	return selected, nil
}

func matches(object *unstructured.Unstructured, field *v1alpha1.FieldMatch) bool {
	if field == nil {
		return true
	}
	pointer, err := jsonpointer.New(field.Path)
	if err != nil {
		return false
	}
	value, _, err := pointer.Get(object.Object)
	return err == nil && slices.Contains(field.Values, fmt.Sprint(value))
}
