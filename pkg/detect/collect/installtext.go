package collect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	yamlnode "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// maxUnquoted is how many fields keepText names.
const maxUnquoted = 100

var (
	// textKeys are the keys, in lower case, whose values are names or passwords.
	textKeys = strings.Fields(`password user username server vcenter name region zone zones failuredomain datacenter datacenters
		cluster computecluster datastore defaultdatastore network networks resourcepool folder template hostgroup`)
	// mayNotBeText matches all that YAML 1.1 could take for a number or a truth value, and a little more.
	mayNotBeText = regexp.MustCompile(`(?i)^([-+.0-9][-+._0-9a-fxo]*|[-+]?\.inf|\.nan|y|yes|n|no|on|off|true|false)$`)
)

// keepText quotes the names and passwords that the YAML reader would change, as it turns 01234567 into 342391.
// It returns the new file and the fields that it quoted. A file that it cannot parse is left for the reader to refuse.
func keepText(file []byte) ([]byte, []string) {
	var document yamlnode.Node
	if yamlnode.Unmarshal(file, &document) != nil || len(document.Content) != 1 {
		return file, nil
	}
	var fields []string
	var walk func(node *yamlnode.Node, field string, isText bool)
	walk = func(node *yamlnode.Node, field string, isText bool) {
		if node.Kind == yamlnode.AliasNode && node.Alias.Kind == yamlnode.ScalarNode {
			node = node.Alias
		}
		switch node.Kind {
		case yamlnode.MappingNode:
			for pair := range slices.Chunk(node.Content, 2) {
				walk(pair[1], shortField(field+"."+pair[0].Value), slices.Contains(textKeys, strings.ToLower(pair[0].Value)))
			}
		case yamlnode.SequenceNode:
			for i, item := range node.Content {
				walk(item, shortField(fmt.Sprintf("%s[%d]", field, i)), isText)
			}
		case yamlnode.ScalarNode:
			if isText && node.Style == 0 && changedByYAML(node.Value) {
				node.Tag, node.Style = "!!str", yamlnode.DoubleQuotedStyle
				fields = append(fields, strings.TrimPrefix(field, "."))
			}
		}
	}
	walk(document.Content[0], "", false)
	if len(fields) == 0 {
		return file, nil
	}
	quoted, err := yamlnode.Marshal(&document)
	if err != nil {
		return file, nil
	}
	return quoted, fields[:min(len(fields), maxUnquoted)]
}

// shortField keeps the paths in a deeply nested file from growing with its depth.
func shortField(field string) string { return field[:min(len(field), 128)] }

// changedByYAML asks the reader itself, which is also the installer's.
func changedByYAML(text string) bool {
	var read struct{ Value string }
	return mayNotBeText.MatchString(text) && (yaml.Unmarshal([]byte("value: "+text), &read) != nil || read.Value != text)
}
