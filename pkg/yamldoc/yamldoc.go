// Package yamldoc reads a file that holds one YAML or JSON document.
package yamldoc

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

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
		if err := CheckAliases(document); err != nil {
			return nil, err
		}
		data, err := yaml.YAMLToJSONStrict(document)
		switch {
		case err != nil:
			return nil, WithLikelyCause(err, text)
		case string(data) == null:
		case string(result) != null:
			return nil, errors.New("it holds more than one YAML document; keep one")
		default:
			result = data
		}
	}
}

// WithLikelyCause points at what pasting commonly brings in, for which the parser's own message is no help.
func WithLikelyCause(err error, text []byte) error {
	for _, slip := range []struct{ pattern, cause string }{
		{"^```", "is a Markdown fence; remove it"},
		{`^ *//`, "is a // comment; YAML's begin with #"},
		{`\x{A0}`, "has a no-break space; type a plain one"},
		{`^ *\t\s*[\w-]`, "is indented with a tab; use spaces"},
	} {
		if at := regexp.MustCompile("(?m)" + slip.pattern).FindIndex(text); at != nil {
			return fmt.Errorf("%w (line %d %s)", err, 1+bytes.Count(text[:at[0]], []byte("\n")), slip.cause)
		}
	}
	return err
}
