// Package values merges a component's Helm values from all their sources, and remembers which are secret.
package values

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/runtime"
)

// maxBytes is also the most that the Secret holding a Helm revision can take, after compression.
const maxBytes = 1 << 20

// Tree is a map of Helm values.
type Tree = map[string]any

// Layer is what one source contributes.
type Layer struct {
	// Source names where the values came from, for people.
	Source string
	Tree   Tree
	// SecretVersion is set if the source is a Secret. It changes with the Secret, and tells nothing of its content.
	SecretVersion string
}

// Values is the result of merging layers.
type Values struct {
	Tree Tree
	// Sources names the layers, lowest first.
	Sources []string
	// SecretPaths are the places in Tree that a Secret set.
	SecretPaths [][]string
	// Secrets are the texts that came from Secrets.
	Secrets []string
	// Digest changes exactly when Tree does. It must be kept as secret as Tree, since it confirms a guess.
	Digest string
	// Version changes whenever Tree does, and is safe to publish.
	Version string
}

// Merge lays each layer over those before it. Maps merge; in any other clash the later layer wins.
func Merge(layers []Layer) (Values, error) {
	v := Values{Tree: Tree{}}
	version := sha256.New()
	for _, layer := range layers {
		v.Tree = loader.MergeMaps(v.Tree, layer.Tree)
		v.Sources = append(v.Sources, layer.Source)
		public := any(layer.Tree)
		if layer.SecretVersion != "" {
			public = layer.SecretVersion
			v.SecretPaths = append(v.SecretPaths, leaves(layer.Tree, nil)...)
			v.Secrets = append(v.Secrets, texts(layer.Tree)...)
		}
		if err := json.NewEncoder(version).Encode(public); err != nil {
			return Values{}, fmt.Errorf("encode the values of %s: %w", layer.Source, err)
		}
	}
	// Components that run side by side share layers, and MergeMaps leaves parts of them in its result.
	v.Tree = runtime.DeepCopyJSON(v.Tree)
	encoded, err := json.Marshal(v.Tree)
	if err != nil {
		return Values{}, fmt.Errorf("encode the values: %w", err)
	}
	if len(encoded) > maxBytes {
		return Values{}, fmt.Errorf("the values are larger than the limit of %d bytes; they come from %s", maxBytes, strings.Join(v.Sources, ", "))
	}
	v.Digest, v.Version = fmt.Sprintf("%x", sha256.Sum256(encoded)), fmt.Sprintf("%x", version.Sum(nil))
	return v, nil
}

// TextsAt returns the strings and numbers at or below the paths.
func TextsAt(tree Tree, paths [][]string) []string {
	var found []string
	for _, path := range paths {
		node, _ := at(tree, path)
		found = append(found, texts(node)...)
	}
	return found
}

func texts(node any) []string {
	var found []string
	switch node := node.(type) {
	case string:
		found = []string{node}
	case float64:
		// Templates print large numbers with an exponent.
		found = []string{fmt.Sprint(node), strconv.FormatFloat(node, 'f', -1, 64)}
	case []any:
		for _, item := range node {
			found = append(found, texts(item)...)
		}
	case Tree:
		for _, item := range node {
			found = append(found, texts(item)...)
		}
	}
	return found
}

func leaves(tree Tree, prefix []string) [][]string {
	var paths [][]string
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		path := append(slices.Clip(prefix), key)
		if subtree, isMap := tree[key].(Tree); isMap {
			paths = append(paths, leaves(subtree, path)...)
		} else {
			paths = append(paths, path)
		}
	}
	return paths
}

func at(tree Tree, path []string) (node any, found bool) {
	node = tree
	for _, name := range path {
		parent, _ := node.(Tree)
		node, found = parent[name]
	}
	return node, found
}

// WithoutNulls returns a copy of a value in which no map has a null.
func WithoutNulls(node any) any {
	switch node := node.(type) {
	case []any:
		pruned := make([]any, len(node))
		for i, item := range node {
			pruned[i] = WithoutNulls(item)
		}
		return pruned
	case Tree:
		pruned := Tree{}
		for key, item := range node {
			if item != nil {
				pruned[key] = WithoutNulls(item)
			}
		}
		return pruned
	}
	return node
}

// Dropped returns the paths that before sets and after does not.
func Dropped(before, after Tree) [][]string {
	return slices.DeleteFunc(leaves(before, nil), func(path []string) bool {
		_, kept := at(after, path)
		return kept
	})
}

// Changed returns the paths at which two trees differ.
func Changed(before, after Tree) [][]string {
	return append(Dropped(after, before), slices.DeleteFunc(leaves(before, nil), func(path []string) bool {
		had, _ := at(before, path)
		next, kept := at(after, path)
		return kept && reflect.DeepEqual(had, next)
	})...)
}

// Lost returns the paths at which before has a value that only the layer would give it again, and after does not.
func Lost(layer Layer, before, after Tree) [][]string {
	return slices.DeleteFunc(leaves(layer.Tree, nil), func(path []string) bool {
		offered, _ := at(layer.Tree, path)
		had, found := at(before, path)
		next, kept := at(after, path)
		return !found || kept && (reflect.DeepEqual(had, next) || !reflect.DeepEqual(had, offered))
	})
}

// Dotted returns paths as people write them.
func Dotted(paths [][]string) []string {
	var names []string
	for _, path := range paths {
		names = append(names, strings.Join(path, "."))
	}
	return names
}

// WithDecoys returns a copy of a tree in which each text and number at or below the paths is changed by decoy.
func WithDecoys(tree Tree, paths [][]string, decoy func(string) string) Tree {
	changed := runtime.DeepCopyJSON(tree)
	for _, path := range paths {
		if node, found := at(tree, path); found {
			set(changed, path, withDecoys(node, decoy))
		}
	}
	return changed
}

func withDecoys(node any, decoy func(string) string) any {
	switch node := node.(type) {
	case string:
		return decoy(node)
	case float64:
		// The whole part has only digits, and so has its decoy.
		number, _ := strconv.ParseFloat(decoy(strconv.FormatFloat(math.Abs(node), 'f', 0, 64)), 64)
		return number
	case []any:
		changed := make([]any, len(node))
		for i, item := range node {
			changed[i] = withDecoys(item, decoy)
		}
		return changed
	case Tree:
		changed := Tree{}
		for key, item := range node {
			changed[key] = withDecoys(item, decoy)
		}
		return changed
	}
	return node
}

// set puts a value at a path, and makes the maps that lead to it.
func set(tree Tree, path []string, value any) {
	for _, name := range path[:len(path)-1] {
		subtree, isMap := tree[name].(Tree)
		if !isMap {
			subtree = Tree{}
			tree[name] = subtree
		}
		tree = subtree
	}
	tree[path[len(path)-1]] = value
}

// fromText makes booleans of exactly "true" and "false". All else stays a string.
func fromText(text string) any {
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
