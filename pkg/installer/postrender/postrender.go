// Package postrender changes a chart's objects after Helm has rendered them: it removes fixed IDs, then applies patches.
package postrender

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"
	k8syaml "sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// Changes is what a component asks for.
type Changes struct {
	// Namespace is that of objects which name none.
	Namespace string
	PodIDs    v1alpha1.PodIDPolicy
	Patches   []v1alpha1.Patch
}

// None reports whether the objects stay as the chart has them.
func (c Changes) None() bool { return c.PodIDs != v1alpha1.PodIDsAssigned && len(c.Patches) == 0 }

// Validate says why a patch cannot be read.
func Validate(patches []v1alpha1.Patch) error {
	_, err := parsePatches(patches)
	return err
}

// Apply takes the YAML documents that Helm gives a post-renderer. It returns the changed ones,
// and the indexes of the patches whose target selects nothing.
// It parses one document at a time, since a parsed one is many times larger than its text.
func (c Changes) Apply(manifest io.Reader) (changed *bytes.Buffer, unused []int, err error) {
	patches, err := parsePatches(c.Patches)
	if err != nil {
		return nil, nil, err
	}
	changed = &bytes.Buffer{}
	err = eachObject(manifest, func(object *yaml.RNode) (err error) {
		if c.PodIDs == v1alpha1.PodIDsAssigned {
			if err := removeIDs(object); err != nil {
				return err
			}
		}
		for _, p := range patches {
			if object, err = p.apply(object, c.Namespace); err != nil || object == nil {
				return err
			}
		}
		document, err := object.String()
		changed.WriteString("---\n" + document)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	for _, p := range patches {
		switch {
		case p.used:
		case p.named != "":
			return nil, nil, fmt.Errorf("patches[%d] names %s, which the chart does not have: correct it, or give the patch a target", p.index, p.named)
		default:
			unused = append(unused, p.index)
		}
	}
	return changed, unused, nil
}

func eachObject(manifest io.Reader, visit func(*yaml.RNode) error) error {
	documents := utilyaml.NewYAMLReader(bufio.NewReader(manifest))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		objects, err := parse(repairFolded(document))
		if err != nil {
			return err
		}
		for _, object := range objects {
			if object.YNode().Kind != yaml.MappingNode {
				return errors.New("a document is not a Kubernetes object")
			}
			if err := visit(object); err != nil {
				return err
			}
		}
	}
}

// parse returns a document's objects, in which each field stands once and shares its value with no other.
func parse(document []byte) ([]*yaml.RNode, error) {
	objects, err := readNodes(document)
	if err != nil || !slices.ContainsFunc(objects, func(object *yaml.RNode) bool { return hasAliasOrRepeat(object.YNode()) }) {
		return objects, err
	}
	return readAsHelm(document)
}

func readNodes(document []byte) ([]*yaml.RNode, error) {
	return (&kio.ByteReader{Reader: bytes.NewReader(document), OmitReaderAnnotations: true}).Read()
}

// readAsHelm passes a document through Helm's parser first. That one lets the last of two equal keys win, takes "no"
// for a boolean and a date for text, and refuses an alias that contains itself or multiplies without bound.
func readAsHelm(document []byte) ([]*yaml.RNode, error) {
	data, err := k8syaml.YAMLToJSON(document)
	if err != nil {
		return nil, err
	}
	if document, err = k8syaml.JSONToYAML(data); err != nil {
		return nil, err
	}
	return readNodes(document)
}

func hasAliasOrRepeat(node *yaml.Node) bool {
	if node.Kind == yaml.MappingNode {
		keys := map[string]bool{}
		for pair := range slices.Chunk(node.Content, 2) {
			if keys[pair[0].Value] {
				return true
			}
			keys[pair[0].Value] = true
		}
	}
	return node.Kind == yaml.AliasNode || slices.ContainsFunc(node.Content, hasAliasOrRepeat)
}
