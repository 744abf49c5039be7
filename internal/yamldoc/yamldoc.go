// Package yamldoc reads a file that holds one YAML or JSON document.
package yamldoc

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

const null = "null"

// ToJSON returns the document as JSON, or "null" if there are only comments. It refuses a repeated key
// and a second document, where the usual readers silently pick one.
func ToJSON(text []byte) ([]byte, error) {
	result := []byte(null)
	documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return result, nil
		} else if err != nil {
			return nil, err
		}
		data, err := yaml.YAMLToJSONStrict(document)
		switch {
		case err != nil:
			return nil, err
		case string(data) == null:
		case string(result) != null:
			return nil, errors.New("it holds more than one YAML document; keep one")
		default:
			result = data
		}
	}
}
