package values

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/yamldoc"
)

// Where labelled overrides are, and the kinds that hold values.
const (
	OverridesNamespace = "kyma-installer"
	OverridesSelector  = "installer=overrides"
	KindConfigMap      = "ConfigMap"
	KindSecret         = "Secret"

	// NamespacesAnnotation limits an override to the releases in some namespaces, which commas separate. "*" is all of them.
	NamespacesAnnotation = "installer.clustersteward.io/namespaces"

	componentLabel = "component"
)

// Object is a ConfigMap or a Secret.
type Object struct {
	Kind string
	metav1.ObjectMeta
	Data map[string]string
}

// Source names the object, for people.
func (o Object) Source() string { return o.Kind + " " + o.Namespace + "/" + o.Name }

func (o Object) layer() Layer {
	layer := Layer{Source: o.Source(), Tree: Tree{}}
	if o.Kind == KindSecret {
		layer.SecretVersion = string(o.UID) + "@" + o.ResourceVersion
	}
	return layer
}

// Scoped reports whether an override says which namespaces it is meant for.
func (o Object) Scoped() bool {
	_, found := o.Annotations[NamespacesAnnotation]
	return found
}

// ForComponent reports whether an override is for the releases of one name only.
func (o Object) ForComponent() bool {
	_, found := o.Labels[componentLabel]
	return found
}

// Fits reports whether an override's label and annotation leave it open to a release.
func (o Object) Fits(namespace, release string) bool {
	// A chart that generates a password for later components would otherwise upgrade itself without end.
	madeIt := o.Annotations["meta.helm.sh/release-name"] == release && o.Annotations["meta.helm.sh/release-namespace"] == namespace
	namespaces := strings.Fields(strings.ReplaceAll(strings.ToLower(o.Annotations[NamespacesAnnotation]), ",", " "))
	inScope := !o.Scoped() || slices.Contains(namespaces, namespace) || slices.Contains(namespaces, "*")
	return !madeIt && inScope && (!o.ForComponent() || o.Labels[componentLabel] == release)
}

// Overrides returns the layers that labelled objects give a release, lowest first:
// common ConfigMaps, common Secrets, the release's ConfigMaps, the release's Secrets, each by name.
func Overrides(objects []Object, namespace, release string) ([]Layer, error) {
	var common, own []Object
	for _, object := range objects {
		switch {
		case !object.Fits(namespace, release):
		case object.ForComponent():
			own = append(own, object)
		default:
			common = append(common, object)
		}
	}

	var layers []Layer
	for _, group := range [][]Object{common, own} {
		slices.SortFunc(group, func(a, b Object) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name)) })
		if err := findClash(group); err != nil {
			return nil, err
		}
		for _, object := range group {
			layer := object.layer()
			for key, text := range object.Data {
				set(layer.Tree, strings.Split(key, "."), fromText(text))
			}
			layers = append(layers, layer)
		}
	}
	return layers, nil
}

// findClash refuses keys like a and a.b in one group, where neither is meant to win.
func findClash(group []Object) error {
	sources := map[string]string{}
	for _, object := range group {
		for key := range object.Data {
			sources[key] = object.Source()
		}
	}
	for _, key := range slices.Sorted(maps.Keys(sources)) {
		for i, c := range key {
			if other, found := sources[key[:i]]; c == '.' && found {
				return fmt.Errorf("the override %s in %s clashes with %s in %s: remove one of them", key[:i], other, key, sources[key])
			}
		}
	}
	return nil
}

// Referenced returns the layers, one or none, of an entry of valuesFrom. object is nil if it does not exist.
func Referenced(ref v1alpha1.ValuesReference, object *Object) ([]Layer, error) {
	var text string
	var found bool
	if object != nil {
		text, found = object.Data[ref.ValuesKey]
	}
	switch {
	case !found && ref.Optional:
		return nil, nil
	case object == nil:
		return nil, fmt.Errorf("valuesFrom names %s %s, which does not exist: create it or mark the entry optional", ref.Kind, ref.Name)
	case !found:
		return nil, fmt.Errorf("%s has no key %s: add it, or set valuesKey", object.Source(), ref.ValuesKey)
	}

	layer := object.layer()
	if ref.TargetPath != "" {
		path, err := splitPath(ref.TargetPath)
		if err != nil {
			return nil, err
		}
		value := fromText(text)
		if ref.TargetType == v1alpha1.TargetYAML {
			data, err := yamldoc.ToJSON([]byte(text))
			if err != nil || json.Unmarshal(data, &value) != nil {
				// The parser quotes what it could not read, which can be a password.
				return nil, fmt.Errorf("key %s of %s is not one YAML document: correct it, or take out targetType", ref.ValuesKey, layer.Source)
			}
		}
		set(layer.Tree, path, value)
		return []Layer{layer}, nil
	}
	parsed, err := Parse(fmt.Sprintf("key %s of %s", ref.ValuesKey, layer.Source), []byte(text))
	if err != nil && object.Kind == KindSecret {
		// The parser quotes what it could not read.
		return nil, fmt.Errorf("key %s of %s is not a YAML map: correct it, or set targetPath to use it as one value", ref.ValuesKey, layer.Source)
	} else if err != nil {
		return nil, err
	}
	layer.Tree = parsed.Tree
	return []Layer{layer}, nil
}

func splitPath(path string) ([]string, error) {
	const placeholder = "\x00"
	names := strings.Split(strings.ReplaceAll(path, `\.`, placeholder), ".")
	for i, name := range names {
		if name == "" || strings.ContainsAny(name, "[]") {
			return nil, fmt.Errorf("targetPath %q must be names joined by dots, without list indexes", path)
		}
		names[i] = strings.ReplaceAll(name, placeholder, ".")
	}
	return names, nil
}

// Parse reads a values file as Helm does: each YAML document is laid over those before it.
func Parse(source string, data []byte) (Layer, error) {
	if err := yamldoc.CheckValues(data, yamldoc.MaxValues); err != nil {
		return Layer{}, fmt.Errorf("%s: %w", source, err)
	}
	if err := yamldoc.CheckAliases(data); err != nil {
		return Layer{}, fmt.Errorf("%s: %w", source, err)
	}
	tree, err := loader.LoadValues(bytes.NewReader(yamldoc.WithLineFeeds(data)))
	if err != nil {
		return Layer{}, fmt.Errorf("%s is not a YAML map: %w", source, yamldoc.WithLikelyCause(err, data))
	}
	return Layer{Source: source, Tree: tree}, nil
}
