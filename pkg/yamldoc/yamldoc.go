// Package yamldoc reads YAML and JSON files, and refuses what the usual readers silently drop or cannot bound.
package yamldoc

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"

	yamlv3 "go.yaml.in/yaml/v3"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

const null = "null"

// ToJSON returns the document as JSON, or "null" if there are only comments. It refuses a repeated key
// and a second document, where the usual readers silently pick one.
func ToJSON(text []byte) ([]byte, error) {
	result := []byte(null)
	for document, err := range Documents(text) {
		if err != nil {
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
	return result, nil
}

// Documents yields the text of each document in a file. It ends after an error.
func Documents(text []byte) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(WithLineFeeds(text))))
		for {
			document, err := documents.Read()
			if errors.Is(err, io.EOF) {
				return
			} else if err == nil && hasSecondDocument(document) {
				err = errors.New(`more follows the end of a YAML document; put a line with "---" before it`)
			}
			if !yield(document, err) || err != nil {
				return
			}
		}
	}
}

// WithLineFeeds ends every line with LF. To YAML, CR and CRLF mean the same, but Kubernetes' reader finds "---" only after LF.
func WithLineFeeds(text []byte) []byte {
	if !bytes.ContainsRune(text, '\r') {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// hasSecondDocument is true if text follows "..." or a closing brace, which a parser of one document never looks at.
func hasSecondDocument(text []byte) bool {
	documents := yamlv3.NewDecoder(bytes.NewReader(text))
	// The caller's own parser says what is wrong with the first.
	return documents.Decode(new(yamlv3.Node)) == nil && !errors.Is(documents.Decode(new(yamlv3.Node)), io.EOF)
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
