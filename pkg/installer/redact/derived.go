package redact

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"
)

// A chart can turn a secret into anything, so no list of encodings finds all that gives it away. What does find it is to
// render the chart a second time, with a decoy in place of each secret: whatever comes out differently depends on one.

// Decoy returns a text as long as the secret that differs from it in every letter and digit. Unless keepShape is set,
// its punctuation differs too. A chart that takes a URL or JSON apart needs the shape.
func Decoy(secret string, keepShape bool) string {
	keepShape = keepShape && strings.ContainsFunc(secret, isAlphanumeric)
	return strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z':
			return 'a' + (r-'a'+1)%26
		case 'A' <= r && r <= 'Z':
			return 'A' + (r-'A'+1)%26
		case '0' <= r && r <= '9':
			return '1' + (r-'0')%9
		case keepShape && r <= unicode.MaxASCII:
			return r
		}
		return 'x'
	}, secret)
}

// Output is what one rendering of a chart gave.
type Output struct {
	// Lines are those of every key and value, or of the error, without the space around them.
	Lines sets.Set[string]
	// Secrets are the texts that it was given as secrets, or their decoys.
	Secrets []string
}

// Add adds the lines of a text.
func (o *Output) Add(text string) {
	if o.Lines == nil {
		o.Lines = sets.New[string]()
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			o.Lines.Insert(line)
		}
	}
}

// Derived returns the stretches of the actual output that depend on a secret, beyond those that are the secret itself.
// public is text that no secret went into, such as the chart's own files. The decoy output is empty if the chart refused
// the decoys. Then every line counts as derived that is not made of public words.
func Derived(actual, decoy Output, public iter.Seq[string]) []string {
	counterparts := sets.List(decoy.Lines.Difference(actual.Lines))
	hideActual, hideDecoys, masked := New(actual.Secrets...), New(decoy.Secrets...), sets.New[string]()
	for _, line := range counterparts {
		masked.Insert(hideDecoys.Text(line))
	}
	lines := slices.DeleteFunc(sets.List(actual.Lines.Difference(decoy.Lines)), func(line string) bool { return masked.Has(hideActual.Text(line)) })
	if len(lines) == 0 {
		return nil
	}

	// A secret that turns a part of the chart on does not make the chart's own words secret.
	known := publicWords(lines, public, actual.Secrets)
	reversed := make([]string, len(counterparts))
	for i, line := range counterparts {
		reversed[i] = reverse(line)
	}
	slices.Sort(reversed)
	derived := sets.New[string]()
	for _, line := range lines {
		if madeOf(line, known) {
			continue
		}
		line = line[sharedStart(line, counterparts):]
		if line = line[:len(line)-sharedStart(reverse(line), reversed)]; line != "" {
			derived.Insert(line)
		}
	}
	return sets.List(derived)
}

// publicWords returns the words of the lines that stand in a public text and in no secret.
func publicWords(lines []string, public iter.Seq[string], secrets []string) sets.Set[string] {
	wanted, found := sets.New[string](), sets.New[string]()
	for _, line := range lines {
		wanted.Insert(slices.Collect(words(line))...)
	}
	inSecrets := sets.New[string]()
	for _, secret := range secrets {
		inSecrets.Insert(slices.Collect(words(fold(secret)))...)
	}
	for text := range public {
		for w := range words(text) {
			if wanted.Has(w) && !inSecrets.Has(fold(w)) {
				found.Insert(strings.Clone(w))
			}
		}
	}
	return found
}

// madeOf is false for a row of short words, which a secret that was cut into pieces can be by chance.
func madeOf(line string, known sets.Set[string]) bool {
	longest := 0
	for w := range words(line) {
		if !known.Has(w) {
			return false
		}
		longest = max(longest, len(w))
	}
	return longest >= word || longest == len(line)
}

// sharedStart returns how many bytes at the start of a line, up to a separator, one of the sorted others begins with too.
func sharedStart(line string, others []string) int {
	at, _ := slices.BinarySearch(others, line)
	shared := 0
	for _, other := range others[max(at-1, 0):min(at+1, len(others))] {
		for i := 0; i < min(len(line), len(other)) && line[i] == other[i]; i++ {
			if line[i] <= unicode.MaxASCII && !isAlphanumeric(rune(line[i])) {
				shared = max(shared, i+1)
			}
		}
	}
	return shared
}

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !isAlphanumeric(r) })
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func reverse(s string) string {
	b := []byte(s)
	slices.Reverse(b)
	return string(b)
}
