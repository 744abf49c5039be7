package crclient

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Patcher is the part of a client that MergePatch uses.
type Patcher[T any] interface {
	Patch(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (T, error)
}

// Fields is one level of a patch. In a merge patch, nil removes a field.
type Fields map[string]any

// MergePatch changes the given fields of an object and no others.
func MergePatch[T any](ctx context.Context, client Patcher[T], name string, patch Fields, subresources ...string) (T, error) {
	data, err := json.Marshal(patch)
	if err != nil {
		var none T
		return none, fmt.Errorf("encode a patch for %s: %w", name, err)
	}
	return client.Patch(ctx, name, types.MergePatchType, data, metav1.PatchOptions{}, subresources...)
}

// SetFinalizer adds or removes a finalizer, provided that the object has not changed since it was read.
func SetFinalizer[T metav1.Object](ctx context.Context, client Patcher[T], object T, finalizer string, present bool) (T, error) {
	finalizers := slices.DeleteFunc(slices.Clone(object.GetFinalizers()), func(f string) bool { return f == finalizer })
	if present {
		finalizers = append(finalizers, finalizer)
	}
	return SetFinalizers(ctx, client, object, finalizers)
}

// SetFinalizers replaces them all, on the same terms. An update would also rewrite the user's spec in our spelling.
func SetFinalizers[T metav1.Object](ctx context.Context, client Patcher[T], object T, finalizers []string) (T, error) {
	return MergePatch(ctx, client, object.GetName(), Fields{"metadata": Fields{"resourceVersion": object.GetResourceVersion(), "finalizers": finalizers}})
}
