package formats

import (
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	kjson "sigs.k8s.io/json"

	connection "clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	agent "clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	release "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	installer "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	operator "clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/world"
)

func newScheme(t *testing.T) *runtime.Scheme {
	t.Helper()
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(operator.Install, installer.Install, release.Install, connection.Install, clusters.Install, agent.Install)
	world.Must(t, builder.AddToScheme(scheme))
	return scheme
}

// objectsIn returns every object of the files that match the patterns.
func objectsIn(t *testing.T, patterns ...string) []*unstructured.Unstructured {
	t.Helper()
	var objects []*unstructured.Unstructured
	for _, pattern := range patterns {
		files, err := filepath.Glob(pattern)
		world.Must(t, err)
		before := len(objects)
		for _, file := range files {
			decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(read(t, file)))
			for {
				object := &unstructured.Unstructured{}
				if err := decoder.Decode(object); errors.Is(err, io.EOF) {
					break
				} else if err != nil {
					t.Fatalf("%s: %v", file, err)
				}
				if len(object.Object) > 0 {
					objects = append(objects, object)
				}
			}
		}
		if len(objects) == before {
			t.Fatalf("there is no object in %s", pattern)
		}
	}
	return objects
}

// openObjects stores each object with its status, and reads it back into its Go type. Nothing may be lost on the way.
func openObjects(t *testing.T, c *world.Cluster, file string) {
	for _, object := range objectsIn(t, file) {
		if namespace := object.GetNamespace(); namespace != "" {
			c.Namespaces(t, namespace)
		}
		world.Must(t, c.ApplyObject(t, object))
		resource := c.ResourceFor(t, object)
		stored, err := resource.Get(t.Context(), object.GetName(), metav1.GetOptions{})
		world.Must(t, err)
		if status, ok := object.Object["status"]; ok && !cmp.Equal(status, stored.Object["status"]) {
			stored.Object["status"] = status
			stored, err = resource.UpdateStatus(t.Context(), stored, metav1.UpdateOptions{FieldValidation: metav1.FieldValidationStrict})
			world.Must(t, err)
		}

		data, err := stored.MarshalJSON()
		world.Must(t, err)
		typed, err := newScheme(t).New(object.GroupVersionKind())
		world.Must(t, err)
		unknown, err := kjson.UnmarshalStrict(data, typed)
		world.Must(t, errors.Join(append(unknown, err)...))
		data, err = json.Marshal(typed)
		world.Must(t, err)
		var got any
		world.Must(t, kjson.UnmarshalCaseSensitivePreserveInts(data, &got))
		if diff := cmp.Diff(any(object.Object), asWritten(object.Object, got)); diff != "" {
			t.Errorf("%s %s (-file +read back):\n%s", object.GetKind(), object.GetName(), diff)
		}
	}
}

// asWritten returns got without the keys that the server or the Go type added to what was written.
func asWritten(written, got any) any {
	switch written := written.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			kept := map[string]any{}
			for key, value := range written {
				kept[key] = asWritten(value, got[key])
			}
			return kept
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(written) {
			kept := make([]any, len(got))
			for i := range got {
				kept[i] = asWritten(written[i], got[i])
			}
			return kept
		}
	}
	return got
}

func TestEveryKindHasAFixture(t *testing.T) {
	kept := map[schema.GroupKind]bool{}
	for _, object := range objectsIn(t, fixtures+"/v*/*/*.yaml") {
		kept[object.GroupVersionKind().GroupKind()] = true
	}
	for _, object := range objectsIn(t, world.Path(t, "manifests/*.crd.yaml"), world.Path(t, "bindata/*/crds/*.yaml")) {
		var crd apiextensionsv1.CustomResourceDefinition
		world.Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &crd))
		if !kept[schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}] {
			t.Errorf("%s has no %s", fixtures, crd.Spec.Names.Kind)
		}
	}
}
