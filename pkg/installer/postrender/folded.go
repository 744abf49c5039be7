package postrender

import (
	"bytes"
	"regexp"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

var (
	foldedHeader = regexp.MustCompile(`(?m) >[-+1-9]*( +#.*)?$`)
	addedLine    = regexp.MustCompile(`(?m)^([^ \t\n].*\n)\n(\n*([ \t]|\z))`)
)

// repairFolded takes out the blank lines that Helm has added to folded (">") texts on their way here. Its YAML library
// adds one before each indented line whenever it prints such a text, which breaks a shell command that ends in "\".
func repairFolded(document []byte) []byte {
	if !bytes.Contains(document, []byte(" >")) || !foldedHeader.Match(document) {
		return document
	}
	// The caller parses the document too, and reports any error.
	root, err := yaml.Parse(string(document))
	if err != nil {
		return document
	}
	quoteFolded(root.YNode())
	repaired, err := root.String()
	if err != nil {
		return document
	}
	return []byte(repaired)
}

// quoteFolded also changes the style, since the text is printed twice more.
func quoteFolded(node *yaml.Node) {
	if node.Style&yaml.FoldedStyle != 0 {
		node.Style = node.Style&^yaml.FoldedStyle | yaml.DoubleQuotedStyle
		// The library adds nothing to a text whose first line is indented.
		if strings.IndexAny(strings.TrimLeft(node.Value, "\n"), " \t") != 0 {
			node.Value = addedLine.ReplaceAllString(node.Value, "$1$2")
		}
	}
	for _, child := range node.Content {
		quoteFolded(child)
	}
}
