package yamldoc

import (
	"bytes"
	"fmt"

	yamlv3 "go.yaml.in/yaml/v3"
)

// maxMarks bounds the punctuation that can begin a value. A value of two bytes takes some hundreds while it is parsed.
const maxMarks = 500_000

// BoundedToJSON is ToJSON for a large file that a program wrote. It refuses what would take far more memory than the file's size suggests.
func BoundedToJSON(text []byte) ([]byte, error) {
	marks := 0
	for i, c := range text {
		// A hyphen within a word begins nothing.
		if c == ',' || c == ':' || c == '?' || c == '[' || c == '{' || c == '-' && (i+1 == len(text) || text[i+1] <= ' ' || text[i+1] > '~') {
			marks++
		}
	}
	if marks > maxMarks {
		return nil, fmt.Errorf("as YAML it has more than the limit of %d keys, entries and commas", maxMarks)
	}
	// A few aliases of one long text would stand for gigabytes.
	if bytes.ContainsRune(text, '&') && bytes.ContainsRune(text, '*') {
		documents := yamlv3.NewDecoder(bytes.NewReader(text))
		// ToJSON says better what is wrong with a document that does not parse.
		for document := new(yamlv3.Node); documents.Decode(document) == nil; document = new(yamlv3.Node) {
			if alias := firstAlias(document); alias != nil {
				return nil, fmt.Errorf("line %d has a YAML alias; write its value out", alias.Line)
			}
		}
	}
	return ToJSON(text)
}

func firstAlias(node *yamlv3.Node) *yamlv3.Node {
	if node.Kind == yamlv3.AliasNode {
		return node
	}
	for _, child := range node.Content {
		if alias := firstAlias(child); alias != nil {
			return alias
		}
	}
	return nil
}
