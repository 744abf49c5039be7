// Package values merges a component's Helm values from all their sources, and remembers which are secret.
package values

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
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
		overlay(v.Tree, layer.Tree)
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

// overlay copies the maps of src, so that a later layer never changes an earlier one.
func overlay(dst, src Tree) {
	for key, value := range src {
		from, isMap := value.(Tree)
		if !isMap {
			dst[key] = value
			continue
		}
		into, isMap := dst[key].(Tree)
		if !isMap {
			into = Tree{}
			dst[key] = into
		}
		overlay(into, from)
	}
}

// TextsAt returns the strings and numbers at or below the paths.
func TextsAt(tree Tree, paths [][]string) []string {
	var found []string
	for _, path := range paths {
		var node any = tree
		for _, name := range path {
			parent, _ := node.(Tree)
			node = parent[name]
		}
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

// set puts text at path. Exactly "true" and "false" become booleans; all else stays a string.
func set(tree Tree, path []string, text string) {
	var value any = text
	if text == "true" || text == "false" {
		value = text == "true"
	}
	for _, name := range slices.Backward(path) {
		value = Tree{name: value}
	}
	overlay(tree, value.(Tree))
}
