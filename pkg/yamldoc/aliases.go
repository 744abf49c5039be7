package yamldoc

import (
	"bytes"
	"fmt"
	"iter"

	yamlv3 "go.yaml.in/yaml/v3"
)

const (
	// maxAliasBytes bounds what a file's aliases stand for. The parser counts only their values, so a few hundred aliases
	// of one long text would take gigabytes.
	maxAliasBytes = 1 << 20
	// valueBytes is what a value counts for beside its text.
	valueBytes = 16
)

// CheckAliases refuses a file whose aliases stand for too much. Its error quotes nothing of the file.
func CheckAliases(text []byte) error {
	total := 0
	for alias := range aliases(text) {
		if !spend(&total, alias.Alias) {
			return fmt.Errorf("by line %d, its YAML aliases stand for more than the limit of %d MiB", alias.Line, maxAliasBytes>>20)
		}
	}
	return nil
}

// spend adds a value's size to total, and reports whether that is still within the limit.
// It stops there, which also ends an alias that leads back to itself.
func spend(total *int, node *yamlv3.Node) bool {
	if *total += valueBytes + len(node.Value); *total > maxAliasBytes {
		return false
	}
	for _, child := range node.Content {
		if !spend(total, child) {
			return false
		}
	}
	return node.Alias == nil || spend(total, node.Alias)
}

// aliases yields those of every document, up to one that does not parse. The caller's own parser says better what is wrong with that.
func aliases(text []byte) iter.Seq[*yamlv3.Node] {
	return func(yield func(*yamlv3.Node) bool) {
		if !bytes.ContainsRune(text, '&') || !bytes.ContainsRune(text, '*') {
			return
		}
		documents := yamlv3.NewDecoder(bytes.NewReader(text))
		for document := new(yamlv3.Node); documents.Decode(document) == nil && yieldAliases(document, yield); {
			document = new(yamlv3.Node)
		}
	}
}

func yieldAliases(node *yamlv3.Node, yield func(*yamlv3.Node) bool) bool {
	for _, child := range node.Content {
		if !yieldAliases(child, yield) {
			return false
		}
	}
	return node.Kind != yamlv3.AliasNode || yield(node)
}
