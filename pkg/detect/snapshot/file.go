package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

// formatVersion is the version of the saved form. It changes only when an older release could not read the file.
const formatVersion = 1

// revision changes when a field that is left out of the file comes to mean something else. A new fact does not change it.
// A file that gives none is of revision 1.
const revision = 3

// MaxFileBytes is the size of the largest saved snapshot that is read.
const MaxFileBytes = 128 << 20

// file is the saved form. Its age stays here, so that nothing that reads a Snapshot can ask for it.
type file struct {
	FormatVersion int `json:"formatVersion"`
	Revision      int `json:"revision"`
	Snapshot
}

// Write saves the snapshot as JSON.
func (s *Snapshot) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(file{FormatVersion: formatVersion, Revision: revision, Snapshot: *s})
}

// Parse reads what Write saved, in this release or an earlier one.
func Parse(data []byte) (*Snapshot, error) {
	if !utf8.Valid(data) {
		return nil, errors.New(`it is not the UTF-8 text that "operator check --save" writes`)
	}
	if err := measure(data); errors.As(err, new(limitError)) {
		return nil, err
	}
	f := &file{}
	err := json.Unmarshal(data, f)
	switch {
	case f.FormatVersion > formatVersion:
		return nil, fmt.Errorf("it has format version %d and this build reads up to %d: use a newer operator", f.FormatVersion, formatVersion)
	case err != nil:
		return nil, fmt.Errorf("it is not the UTF-8 JSON that \"operator check --save\" writes: %w", err)
	case f.FormatVersion < 1 || f.Cluster.Platform == "":
		return nil, errors.New(`it has no formatVersion or cluster.platform: give a file written by "operator check --save"`)
	case f.Revision <= 1:
		f.convertRevision1()
	case f.Revision == 2:
		err = f.convertRevision2(data)
	}
	return &f.Snapshot, err
}
