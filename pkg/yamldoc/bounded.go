package yamldoc

import "fmt"

// MaxValues is the most keys, entries and commas in a large file.
const MaxValues = 500_000

// BoundedToJSON is ToJSON for a large file that a program wrote. It refuses what would take far more memory than the file's size suggests.
func BoundedToJSON(text []byte) ([]byte, error) {
	if err := CheckValues(text, MaxValues); err != nil {
		return nil, err
	}
	for alias := range aliases(text) {
		return nil, fmt.Errorf("line %d has a YAML alias; write its value out", alias.Line)
	}
	return ToJSON(text)
}

// CheckValues counts, without parsing, the punctuation that can begin a value. A value of two bytes takes some hundreds while it is parsed.
func CheckValues(text []byte, limit int) error {
	marks := 0
	for i, c := range text {
		// A hyphen within a word begins nothing.
		if c == ',' || c == ':' || c == '?' || c == '[' || c == '{' || c == '-' && (i+1 == len(text) || text[i+1] <= ' ' || text[i+1] > '~') {
			marks++
		}
	}
	if marks > limit {
		return fmt.Errorf("as YAML it has more than the limit of %d keys, entries and commas", limit)
	}
	return nil
}
