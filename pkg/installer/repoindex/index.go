// Package repoindex reads the index of a Helm repository, and chooses a version as Helm does.
//
// Helm's own reader parses the whole file, which takes dozens of times its size in memory.
// This one cuts out the entries of one chart, and parses them one by one.
package repoindex

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"sigs.k8s.io/yaml"
)

const (
	// MaxVersions is the most versions of one chart.
	MaxVersions = 100_000
	// maxParsed is the most YAML that is parsed in one piece: one entry, or an index that cannot be cut into entries.
	maxParsed = 2 << 20
)

var (
	errNoIndex = errors.New("it is not the index of a Helm repository: check the address, which is the one that \"helm repo add\" takes")
	errTooMany = fmt.Errorf("the chart has more than the limit of %d versions", MaxVersions)
)

// Entry is one version of a chart.
type Entry struct {
	Version string   `json:"version"`
	URLs    []string `json:"urls"`
	// Digest is the archive's SHA-256. An index need not have it.
	Digest string `json:"digest"`
}

// Read returns a chart's entries, which are none if the index does not list it. The index is YAML or JSON.
func Read(index io.ReadSeeker, chart string) ([]Entry, error) {
	var err error
	for _, read := range []func(*bufio.Reader, string) ([]Entry, error){readJSON, readBlocks, readWhole} {
		if _, err := index.Seek(0, io.SeekStart); err != nil {
			return nil, err
		}
		text := bufio.NewReader(index)
		if first, _, _ := text.ReadRune(); first != '\ufeff' {
			_ = text.UnreadRune()
		}
		var entries []Entry
		if entries, err = read(text, chart); err == nil {
			return slices.DeleteFunc(entries, func(e Entry) bool { return e.Version == "" || len(e.URLs) == 0 }), nil
		} else if errors.Is(err, errTooMany) {
			break
		}
	}
	return nil, err
}

// readJSON reads what "helm repo index --json" writes.
func readJSON(text *bufio.Reader, chart string) (entries []Entry, err error) {
	decoder, found := json.NewDecoder(text), false
	err = eachMember(decoder, '{', func(key string) error {
		if key != "entries" {
			return decoder.Decode(&struct{ json.RawMessage }{})
		}
		found = true
		return eachMember(decoder, '{', func(name string) error {
			return eachMember(decoder, '[', func(string) error {
				if name != chart {
					return decoder.Decode(&struct{}{})
				} else if len(entries) == MaxVersions {
					return errTooMany
				}
				entries = append(entries, Entry{})
				return decoder.Decode(&entries[len(entries)-1])
			})
		})
	})
	if err == nil && !found {
		err = errNoIndex
	}
	return entries, err
}

// eachMember calls read before each value of the object or array that comes next.
func eachMember(decoder *json.Decoder, opening json.Delim, read func(key string) error) error {
	if token, err := decoder.Token(); err != nil || token == nil {
		return err
	} else if token != opening {
		return errNoIndex
	}
	for decoder.More() {
		var key string
		if opening == '{' {
			token, err := decoder.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if err := read(key); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

// readBlocks reads YAML in block style, where indentation alone tells at which line a chart or an entry begins.
func readBlocks(text *bufio.Reader, chart string) (entries []Entry, err error) {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxParsed)
	for !bytes.Equal(bytes.TrimRight(lines.Bytes(), " "), []byte("entries:")) {
		if !lines.Scan() {
			return nil, errNoIndex
		}
	}

	var block []byte // the lines of the current entry
	endBlock := func() error {
		var parsed []Entry
		err := yaml.Unmarshal(block, &parsed)
		if block, entries = block[:0], append(entries, parsed...); len(entries) > MaxVersions {
			return errTooMany
		}
		return err
	}
	chartIndent, entryIndent, wanted := 0, 0, false
scan:
	for lines.Scan() {
		line := lines.Bytes()
		content := bytes.TrimLeft(line, " ")
		indent := len(line) - len(content)
		dash := bytes.HasPrefix(content, []byte("- ")) || string(content) == "-"
		switch {
		case len(content) == 0 || content[0] == '#':
		case indent == 0:
			break scan
		case !dash && (chartIndent == 0 || indent <= chartIndent):
			name, isKey := bytes.CutSuffix(bytes.TrimSuffix(bytes.TrimRight(content, " "), []byte(" []")), []byte(":"))
			if !isKey {
				return nil, errNoIndex
			}
			chartIndent, entryIndent, wanted = indent, 0, string(bytes.Trim(name, `"'`)) == chart
			continue
		case wanted && dash && (entryIndent == 0 || indent == entryIndent):
			entryIndent = indent
			if err := endBlock(); err != nil {
				return nil, err
			}
		}
		if wanted {
			if block = append(append(block, line...), '\n'); len(block) > maxParsed {
				return nil, errNoIndex
			}
		}
	}
	err = errors.Join(lines.Err(), endBlock())
	return entries, err
}

// readWhole reads YAML of any style, such as one with aliases.
func readWhole(text *bufio.Reader, chart string) ([]Entry, error) {
	data, err := io.ReadAll(io.LimitReader(text, maxParsed+1))
	if err != nil {
		return nil, err
	} else if len(data) > maxParsed {
		return nil, fmt.Errorf("it is damaged, or not laid out as \"helm repo index\" writes it; other layouts are read up to the limit of %d bytes", maxParsed)
	}
	var index struct {
		APIVersion string             `json:"apiVersion"`
		Entries    map[string][]Entry `json:"entries"`
	}
	if yaml.Unmarshal(data, &index) != nil || index.APIVersion == "" {
		return nil, errNoIndex
	}
	return index.Entries[chart], nil
}
