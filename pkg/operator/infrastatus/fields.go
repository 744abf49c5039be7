package infrastatus

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/text"
)

// maxNamed is how many fields one message names.
const maxNamed = 20

// field is one value that the source sets. Its path starts at the object's root.
type field struct {
	path  []string
	value any
}

func (f field) String() string { return strings.Join(f.path, ".") }

func names(fields []field) string {
	all := make([]string, len(fields))
	for i, f := range fields {
		all[i] = f.String()
	}
	return text.List(all, maxNamed)
}

func valueAt(target *unstructured.Unstructured, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(target.Object, path...)
	return value
}

// isUnset is true of the values that a Go program drops, or makes up, when it rewrites the object.
func isUnset(value any) bool {
	list, isList := value.([]any)
	return value == nil || value == "" || isList && len(list) == 0
}

// differing returns the fields whose value the target lacks.
func differing(fields []field, target *unstructured.Unstructured) []field {
	return slices.DeleteFunc(slices.Clone(fields), func(f field) bool {
		stored := valueAt(target, f.path...)
		if _, emptyBlock := f.value.(map[string]any); emptyBlock {
			_, present := stored.(map[string]any)
			return present
		}
		return reflect.DeepEqual(stored, f.value) || isUnset(stored) && isUnset(f.value)
	})
}

// split returns the fields that match, and the rest.
func split(fields []field, matches func(field) bool) (matching, rest []field) {
	for _, f := range fields {
		if matches(f) {
			matching = append(matching, f)
		} else {
			rest = append(rest, f)
		}
	}
	return matching, rest
}

// mergePatch writes the fields and nothing else, provided that the target has not changed since it was read.
func mergePatch(fields []field, target *unstructured.Unstructured) ([]byte, error) {
	patch := &unstructured.Unstructured{Object: map[string]any{}}
	patch.SetResourceVersion(target.GetResourceVersion())
	for _, f := range fields {
		if err := unstructured.SetNestedField(patch.Object, f.value, f.path...); err != nil {
			return nil, err
		}
	}
	return patch.MarshalJSON()
}
