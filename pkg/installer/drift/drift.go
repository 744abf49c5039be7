// Package drift finds, and undoes, the changes that others make to a release's objects.
package drift

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-openapi/jsonpointer"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/text"
)

// Result names objects and their fields, never values.
type Result struct {
	Drifted, Corrected []string
}

// Repair asks for some objects to be applied again, whatever the policy's mode.
type Repair struct {
	// Missing is for all that have been deleted, and Down has the cluster.ID of others.
	Missing bool
	Down    sets.Set[string]
}

// Check compares a revision's manifest with the cluster, and applies again what differs if the mode or the repair asks for that.
// An object that cannot be checked does not keep the others from it.
func Check(ctx context.Context, release helm.Release, revision *helm.Revision, policy v1alpha1.Drift, repair Repair) (Result, error) {
	var result Result
	share, err := release.Budget.Take(ctx, len(revision.Manifest))
	if err != nil {
		return result, err
	}
	defer share.Release()
	objects, unserved, err := release.Client.Objects(revision.Manifest, release.Namespace)
	if err != nil {
		return result, err
	}
	for _, object := range unserved {
		if _, whole := Ignored(policy.Ignore, object); !whole {
			result.Drifted = append(result.Drifted, cluster.Name(object)+" (its kind is not served)")
		}
	}
	var errs []error
	for _, object := range objects {
		paths, whole := Ignored(policy.Ignore, object.Unstructured)
		if whole {
			continue
		}
		found, err := compare(ctx, release, object, revision.Method, paths)
		if found.what == "" {
			errs = append(errs, err)
			continue
		}
		list := &result.Drifted
		repaired := repair.Missing && found.missing || repair.Down.Has(cluster.ID(object.Unstructured, release.Namespace))
		if found.correctable && (policy.Mode == v1alpha1.DriftModeCorrect || repaired) {
			if _, err = object.Apply(ctx, revision.Method, nil); err == nil {
				list = &result.Corrected
			}
		}
		errs = append(errs, err)
		*list = append(*list, fmt.Sprintf("%s (%s)", cluster.Name(object.Unstructured), found.what))
	}
	return result, errors.Join(errs...)
}

// difference is how the cluster departs from one object. what is empty if it does not.
type difference struct {
	what                 string
	missing, correctable bool
}

// compare also turns object into what a correction applies.
func compare(ctx context.Context, release helm.Release, object cluster.Object, method v1alpha1.ApplyMethod, ignoredPaths []string) (difference, error) {
	release.Mark(object.Unstructured)
	live, err := object.Live(ctx)
	switch {
	case err != nil, live == nil && removesItself(object.Unstructured):
		return difference{}, err
	case live == nil:
		return difference{what: "missing", missing: true, correctable: true}, nil
	case release.Foreign(live):
		return difference{what: "taken by another release"}, nil
	}

	normalize(object.Unstructured)
	for _, path := range ignoredPaths {
		keepLive(object.Object, live.Object, strings.Split(path, "/")[1:])
	}
	suspects := differences(object.Object, live.Object, "", false)
	if len(suspects) == 0 {
		return difference{}, nil
	}
	// Only the server knows that 1000m is 1, or that another's entry in a list may stay.
	applied, err := object.Apply(ctx, method, nil, metav1.DryRunAll)
	if err != nil {
		return difference{what: text.List(suspects, 3)}, err
	}
	for _, o := range []*unstructured.Unstructured{applied, live} {
		o.SetManagedFields(nil)
		o.SetResourceVersion("")
		o.SetGeneration(0)
		delete(o.Object, "status")
	}
	return difference{what: text.List(differences(applied.Object, live.Object, "", true), 3), correctable: true}, nil
}

// removesItself is true for a Job that the cluster deletes once it has run. Correcting that would run it again.
func removesItself(object *unstructured.Unstructured) bool {
	_, expires, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "ttlSecondsAfterFinished")
	return expires && object.GetKind() == "Job"
}

// Ignored returns the fields of an object that others may change, or that they may change all of it.
func Ignored(rules []v1alpha1.DriftIgnore, object *unstructured.Unstructured) (paths []string, whole bool) {
	for _, rule := range rules {
		if (rule.Kind == "" || rule.Kind == object.GetKind()) && (rule.Name == "" || rule.Name == object.GetName()) {
			paths, whole = append(paths, rule.Paths...), whole || len(rule.Paths) == 0
		}
	}
	return paths, whole
}

// normalize drops or converts what the server never returns as it was sent.
func normalize(object *unstructured.Unstructured) {
	delete(object.Object, "status")
	if object.GetAPIVersion() != "v1" || object.GetKind() != "Secret" {
		return
	}
	plain, _ := object.Object["stringData"].(map[string]any)
	data, _ := object.Object["data"].(map[string]any)
	if data == nil {
		data = map[string]any{}
	}
	for key, value := range plain {
		s, _ := value.(string)
		data[key] = base64.StdEncoding.EncodeToString([]byte(s))
	}
	object.Object["data"] = data
	delete(object.Object, "stringData")
}

// keepLive makes want agree with live at a path that want sets. Leaving the field out of an apply could delete it.
func keepLive(want, live any, path []string) {
	name, last := jsonpointer.Unescape(path[0]), len(path) == 1
	switch want := want.(type) {
	case map[string]any:
		live, _ := live.(map[string]any)
		value, exists := live[name]
		switch _, set := want[name]; {
		case !set:
		case !last:
			keepLive(want[name], value, path[1:])
		case exists:
			want[name] = value
		default:
			delete(want, name)
		}
	case []any:
		live, _ := live.([]any)
		switch i, err := strconv.Atoi(name); {
		case err != nil || i < 0 || i >= len(want) || i >= len(live):
		case !last:
			keepLive(want[i], live[i], path[1:])
		default:
			want[i] = live[i]
		}
	}
}

// differences returns the JSON Pointers at which live departs from want.
// Unless exact is set, live may have more fields, and anything where want has null.
func differences(want, live any, path string, exact bool) []string {
	var found []string
	switch want := want.(type) {
	case map[string]any:
		live, _ := live.(map[string]any)
		keys := slices.Collect(maps.Keys(want))
		if exact {
			keys = slices.AppendSeq(keys, maps.Keys(live))
		}
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			found = append(found, differences(want[key], live[key], path+"/"+jsonpointer.Escape(key), exact)...)
		}
	case []any:
		live, _ := live.([]any)
		if len(want) != len(live) {
			return []string{path}
		}
		for i := range want {
			found = append(found, differences(want[i], live[i], path+"/"+strconv.Itoa(i), exact)...)
		}
	default:
		if !reflect.DeepEqual(want, live) && (exact || want != nil) {
			return []string{path}
		}
	}
	return found
}
