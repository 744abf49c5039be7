package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/values"
	"clustersteward.io/operator/pkg/yamldoc"
)

const maxFileBytes = 16 << 20

// Files is what a set of manifests would put in the cluster, as far as it bears on a plan.
type Files struct {
	// Namespace is for objects that name none.
	Namespace string

	installations []*v1alpha1.Installation
	releases      []*releasev1alpha1.Release
	values        []values.Object
	seen          map[string]bool
}

// Read adds the YAML or JSON documents of one file. Kinds that do not bear on a plan are passed over.
func (f *Files) Read(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err != nil {
		return err
	} else if len(data) > maxFileBytes {
		return fmt.Errorf("it is larger than the limit of %d bytes", maxFileBytes)
	}
	if err := yamldoc.CheckValues(data, yamldoc.MaxValues); err != nil {
		return err
	}
	if err := yamldoc.CheckAliases(data); err != nil {
		return err
	}
	number := 0
	for document, err := range yamldoc.Documents(data) {
		if number++; err == nil {
			document, err = toJSON(document)
		}
		if err == nil && string(document) != "null" {
			err = f.add(document, true)
		}
		if err != nil {
			return fmt.Errorf("document %d: %w", number, err)
		}
	}
	return nil
}

// toJSON gives no error that quotes a value, which can be a password.
func toJSON(document []byte) ([]byte, error) {
	data, err := yaml.YAMLToJSONStrict(document)
	if err == nil {
		return data, nil
	}
	// An error of syntax quotes only what the parser takes for an alias, so it is safe once nothing can be one.
	plain := strings.ReplaceAll(string(document), "*", "x")
	if err = yamlv3.Unmarshal([]byte(plain), new(yamlv3.Node)); err == nil {
		err = repeatedKey(plain)
	}
	if err == nil {
		err = errors.New("it is not YAML in UTF-8; a value that starts with *, ! or { needs quotes")
	}
	return nil, yamldoc.WithLikelyCause(err, document)
}

// repeatedKey returns the parser's error about a key that stands twice, if there is one.
func repeatedKey(document string) error {
	var repeated *yamlv3.TypeError
	if errors.As(yamlv3.Unmarshal([]byte(document), new(any)), &repeated) {
		return repeated
	}
	return nil
}

func (f *Files) add(document []byte, mayBeList bool) error {
	var header metav1.TypeMeta
	if strictjson.UnmarshalCaseSensitivePreserveInts(document, &header) != nil || header.Kind == "" || header.APIVersion == "" {
		return errors.New("it is not a Kubernetes object: it needs apiVersion and kind")
	}
	// Passing over a near miss would give a plan without it.
	is := func(kind string) bool { return strings.EqualFold(strings.TrimSpace(header.Kind), kind) }
	in := func(group string) bool { return strings.HasPrefix(strings.ToLower(header.APIVersion), group) }
	switch {
	case is("List") && mayBeList:
		var list struct{ Items []json.RawMessage }
		if err := json.Unmarshal(document, &list); err != nil {
			return err
		}
		for _, item := range list.Items {
			if err := f.add(item, false); err != nil {
				return err
			}
		}
	case in("installer.kyma"):
		installation := &v1alpha1.Installation{}
		f.installations = append(f.installations, installation)
		return f.decode(document, header, v1alpha1.GroupVersion.String(), "Installation", installation)
	case in("release.kyma"):
		release := &releasev1alpha1.Release{}
		err := f.decode(document, header, releasev1alpha1.GroupVersion.String(), "Release", release)
		release.Status = releasev1alpha1.ReleaseStatus{}
		f.releases = append(f.releases, release)
		return err
	case is(values.KindConfigMap):
		configMap := &corev1.ConfigMap{}
		err := f.decode(document, header, "v1", values.KindConfigMap, configMap)
		f.values = append(f.values, cluster.FromConfigMap(configMap))
		return err
	case is(values.KindSecret):
		secret := &corev1.Secret{}
		err := f.decode(document, header, "v1", values.KindSecret, secret)
		f.values = append(f.values, cluster.FromSecret(secret))
		return err
	}
	return nil
}

// decode is as strict as the API server.
func (f *Files) decode(document []byte, header metav1.TypeMeta, apiVersion, kind string, into metav1.Object) error {
	if header.APIVersion != apiVersion || header.Kind != kind {
		return fmt.Errorf("it is a %q of %q: write apiVersion: %s and kind: %s", header.Kind, header.APIVersion, apiVersion, kind)
	}
	unknown, err := strictjson.UnmarshalStrict(document, into)
	if err = errors.Join(append(unknown, err)...); err != nil {
		hint := ""
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Type.Kind() == reflect.String {
			hint = ": put the value in quotes"
		}
		return fmt.Errorf("%s: %w%s", strings.TrimSpace(kind+" "+into.GetName()), err, hint)
	}
	if into.GetName() == "" {
		return fmt.Errorf("the %s has no metadata.name", kind)
	}
	into.SetNamespace(cmp.Or(into.GetNamespace(), f.Namespace))
	id := kind + " " + into.GetNamespace() + "/" + into.GetName()
	if f.seen[id] {
		return fmt.Errorf("%s is given twice: keep one", id)
	}
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	f.seen[id] = true
	return nil
}

// overlay reads values as they would be once the files are applied.
type overlay struct {
	files   []values.Object
	cluster desired.Reader
}

func (o overlay) find(kind, namespace, name string) *values.Object {
	for _, object := range o.files {
		if object.Kind == kind && object.Namespace == namespace && object.Name == name {
			return &object
		}
	}
	return nil
}

func (o overlay) Data(ctx context.Context, kind, namespace, name string) (*values.Object, error) {
	if object := o.find(kind, namespace, name); object != nil {
		return object, nil
	}
	return o.cluster.Data(ctx, kind, namespace, name)
}

func (o overlay) Overrides(ctx context.Context) ([]values.Object, error) {
	selector, err := labels.Parse(values.OverridesSelector)
	if err != nil {
		return nil, err
	}
	objects, err := o.cluster.Overrides(ctx)
	objects = slices.DeleteFunc(objects, func(stored values.Object) bool { return o.find(stored.Kind, stored.Namespace, stored.Name) != nil })
	for _, object := range o.files {
		if object.Namespace == values.OverridesNamespace && selector.Matches(labels.Set(object.Labels)) {
			objects = append(objects, object)
		}
	}
	return objects, err
}
