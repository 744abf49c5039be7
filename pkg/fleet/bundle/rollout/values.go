package rollout

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/bundle"
)

// ValuesName is the name of the ConfigMap that holds a cluster's values, in its namespace on the hub.
const ValuesName = "cluster-values"

// variable matches ${cluster.NAME}, also with a second $ before it, which makes it plain text, and also without its
// closing brace. Any other ${...}, as in a shell script, is not ours.
var variable = regexp.MustCompile(`\$?\$\{\s*(?i:cluster)\.[^}]*\}?`)

// wellFormed gives a variable's NAME.
var wellFormed = regexp.MustCompile(`^\$\{\s*cluster\.(name|(?:labels|values)\.[-\w./]+)\s*\}$`)

// expand returns a manifest with value's answer in the place of each variable. It changes only strings that are values,
// and never looks at what it has put in, so an answer cannot add structure or name another variable.
func expand(manifest []byte, value func(name string) string) ([]byte, error) {
	var object any
	if err := json.Unmarshal(manifest, &object); err != nil {
		return nil, err
	}
	var malformed error
	object = mapStrings(object, func(s string) string {
		return variable.ReplaceAllStringFunc(s, func(match string) string {
			if strings.HasPrefix(match, "$$") {
				return match[1:]
			}
			parts := wellFormed.FindStringSubmatch(match)
			if parts == nil {
				// The text is not quoted, since it may be a Secret's.
				malformed = errors.New("a ${cluster. in it begins none of ${cluster.name}, ${cluster.labels.KEY} and ${cluster.values.KEY}; " +
					"correct it, or write $${cluster. to keep it as text")
				return match
			}
			return value(parts[1])
		})
	})
	if malformed != nil {
		return nil, malformed
	}
	return json.Marshal(object)
}

func mapStrings(node any, change func(string) string) any {
	switch node := node.(type) {
	case string:
		return change(node)
	case []any:
		for i, item := range node {
			node[i] = mapStrings(item, change)
		}
	case map[string]any:
		for key, item := range node {
			node[key] = mapStrings(item, change)
		}
	}
	return node
}

func countVariables(manifest []byte, counts map[string]int) error {
	_, err := expand(manifest, func(name string) string {
		counts[name]++
		return ""
	})
	return err
}

// resolve gives each chosen cluster the values that the content takes, or says why it cannot have it.
// valuesOf returns a cluster's ConfigMap, or nil.
func (c content) resolve(targets []target, valuesOf func(cluster string) *corev1.ConfigMap) {
	for i, t := range targets {
		if len(c.Variables) > 0 && t.chosen && t.registered {
			targets[i].values, targets[i].lacks = c.valuesFor(t, cmp.Or(valuesOf(t.name), &corev1.ConfigMap{}).Data)
		}
	}
}

func (c content) valuesFor(t target, data map[string]string) (values map[string]string, lacks string) {
	values = map[string]string{}
	size := 0
	for _, name := range slices.Sorted(maps.Keys(c.Variables)) {
		value := t.name
		var found bool
		switch source, key, _ := strings.Cut(name, "."); source {
		case "labels":
			if value, found = t.labels[key]; !found {
				return nil, fmt.Sprintf("it has no label %s, which the manifests take", key)
			}
		case "values":
			if value, found = data[key]; !found {
				return nil, fmt.Sprintf("ConfigMap %s/%s has no key %s, which the manifests take", bundle.Namespace(t.name), ValuesName, key)
			}
		}
		encoded, _ := json.Marshal(value) // A string always encodes.
		values[name], size = value, size+c.Variables[name]*len(encoded)
	}
	for _, manifest := range c.Manifests {
		size += len(manifest.Raw)
	}
	if size > maxContent {
		return nil, fmt.Sprintf("with its values, the manifests are larger than the limit of %d MiB", maxContent>>20)
	}
	return values, ""
}

// revisionOn returns the revision of a cluster's delivery, which changes with its values too.
func revisionOn(t target, revision string) string {
	if len(t.values) == 0 {
		return revision
	}
	encoded, _ := json.Marshal(t.values) // Strings always encode.
	return fmt.Sprintf("%s-%.4x", revision, sha256.Sum256(encoded))
}

// specFor returns what one cluster is sent.
func (c content) specFor(t target) (*v1alpha1.BundleDeliverySpec, error) {
	spec := c.BundleDeliverySpec
	if spec.Revision = revisionOn(t, c.Revision); c.Variables == nil {
		return &spec, nil
	}
	spec.Manifests = nil
	for _, manifest := range c.Manifests {
		raw, err := expand(manifest.Raw, func(name string) string { return t.values[name] })
		if err != nil {
			return nil, err
		}
		spec.Manifests = append(spec.Manifests, runtime.RawExtension{Raw: raw})
	}
	return &spec, nil
}
