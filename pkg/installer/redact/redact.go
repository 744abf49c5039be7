// Package redact takes secret values out of text that charts, Helm and servers wrote.
package redact

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// Mask stands for whatever was hidden.
const Mask = "***"

const (
	// Any run of this many bytes of a secret is hidden, since errors cut, wrap and escape what they quote.
	run = 8
	// A secret shorter than this is hidden only as a whole word, or no message would be left.
	word = 4
)

// Redactor hides a set of secrets, whatever their case, also when they are quoted or in base64.
type Redactor struct {
	whole []string
	runs  []uint64
}

// New returns a redactor for the secrets.
func New(secrets ...string) *Redactor {
	r := &Redactor{}
	for _, secret := range secrets {
		quoted := strconv.Quote(secret)
		r.add(secret)
		r.add(quoted[1 : len(quoted)-1])
		// Inside a longer encoded text, a secret can start at any of three offsets.
		for offset := 0; offset < 3 && (offset == 0 || len(secret) >= run); offset++ {
			r.add(base64.RawStdEncoding.EncodeToString([]byte(secret[offset:])))
		}
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); len(line) >= word && len(line) < run {
				r.add(line)
			}
		}
	}
	slices.Sort(r.whole)
	slices.Sort(r.runs)
	r.whole, r.runs = slices.Compact(r.whole), slices.Compact(r.runs)
	return r
}

func (r *Redactor) add(secret string) {
	folded := fold(strings.TrimSpace(secret))
	if folded == "" {
		return
	}
	r.whole = append(r.whole, folded)
	for i := 0; i+run <= len(folded); i++ {
		// Indentation is in every text, and gives nothing away.
		if strings.Count(folded[i:i+run], " ") < run/2 {
			r.runs = append(r.runs, pack(folded[i:]))
		}
	}
}

// Text returns s with each stretch of secret replaced by Mask.
func (r *Redactor) Text(s string) string {
	folded, hidden := fold(s), make([]bool, len(s))
	hide := func(from, length int) {
		for i := range length {
			hidden[from+i] = true
		}
	}
	for i := 0; i+run <= len(folded); i++ {
		if _, found := slices.BinarySearch(r.runs, pack(folded[i:])); found {
			hide(i, run)
		}
	}
	for _, secret := range r.whole {
		for from := 0; ; {
			i := strings.Index(folded[from:], secret)
			if i < 0 {
				break
			}
			start, end := from+i, from+i+len(secret)
			if len(secret) >= word || !inWord(folded, start-1) && !inWord(folded, end) {
				hide(start, len(secret))
			}
			from = end
		}
	}

	var out strings.Builder
	for i := range len(s) {
		switch {
		case !hidden[i]:
			out.WriteByte(s[i])
		case i == 0 || !hidden[i-1]:
			out.WriteString(Mask)
		}
	}
	// Dropping bad bytes could join the pieces of a secret that they had split.
	return strings.ToValidUTF8(out.String(), Mask)
}

// Error returns an error that prints without the secrets, and can still be classified.
func (r *Redactor) Error(err error) error {
	if err == nil {
		return nil
	}
	return hiddenError{text: r.Text(err.Error()), cause: err}
}

type hiddenError struct {
	text  string
	cause error
}

func (e hiddenError) Error() string { return e.text }
func (e hiddenError) Unwrap() error { return e.cause }

// fold lowers ASCII letters only, so that offsets stay the same.
func fold(s string) string {
	b := []byte(s)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] = c + 'a' - 'A'
		}
	}
	return string(b)
}

func pack(s string) uint64 { return binary.BigEndian.Uint64([]byte(s[:run])) }

func inWord(s string, i int) bool {
	return i >= 0 && i < len(s) && ('a' <= s[i] && s[i] <= 'z' || '0' <= s[i] && s[i] <= '9')
}
