package world

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
)

// Apply applies YAML documents as the administrator, and waits for kinds whose CRD is new.
// An object that the server refuses ends the test.
func (c *Cluster) Apply(t T, documents string) {
	t.Helper()
	Must(t, c.TryApply(t, documents))
}

// TryApply is Apply for tests that expect a refusal.
func (c *Cluster) TryApply(t T, documents string) error {
	t.Helper()
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(documents))
	for {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(&object.Object); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if len(object.Object) == 0 {
			continue
		}
		if err := c.ApplyObject(t, object); err != nil {
			return err
		}
	}
}

// ApplyObject applies one object by server-side apply, and returns the server's refusal.
func (c *Cluster) ApplyObject(t T, object *unstructured.Unstructured) error {
	t.Helper()
	_, err := c.ResourceFor(t, object).Apply(t.Context(), object.GetName(), object, metav1.ApplyOptions{FieldManager: "world", Force: true})
	if err != nil {
		return fmt.Errorf("apply %s %s: %w", object.GetKind(), object.GetName(), err)
	}
	return nil
}

// ResourceFor returns a client for the object's kind and namespace, once that kind is served.
func (c *Cluster) ResourceFor(t T, object *unstructured.Unstructured) dynamic.ResourceInterface {
	t.Helper()
	kind := object.GroupVersionKind()
	var mapping *meta.RESTMapping
	Eventually(t, kind.Kind+" is served", func() (err error) {
		if mapping, err = c.mapper.RESTMapping(kind.GroupKind(), kind.Version); err != nil {
			c.mapper.Reset()
		}
		return err
	})
	return c.Dynamic.Resource(mapping.Resource).Namespace(object.GetNamespace())
}

// ApplyFiles applies, in name order, the repository's files that match each pattern.
func (c *Cluster) ApplyFiles(t T, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		files, err := filepath.Glob(Path(t, pattern))
		if err != nil || len(files) == 0 {
			t.Fatalf("no file matches %s (%v)", pattern, err)
		}
		for _, file := range files {
			content, err := os.ReadFile(file)
			Must(t, err)
			c.Apply(t, string(content))
		}
	}
}

// Namespaces creates the namespaces that do not exist yet.
func (c *Cluster) Namespaces(t T, names ...string) {
	t.Helper()
	for _, name := range names {
		_, err := c.Kube.CoreV1().Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
		if !apierrors.IsAlreadyExists(err) {
			Must(t, err)
		}
	}
}
