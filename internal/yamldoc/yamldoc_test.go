package yamldoc

import (
	"strings"
	"testing"
)

func TestAnErrorNamesWhatWasPastedIn(t *testing.T) {
	for text, want := range map[string]string{
		"```yaml\na: b\n```":               "(line 1 is a Markdown fence; remove it)",
		"// ours\n{\n\"a\": 1,\n\"b\": 2}": "(line 1 is a // comment; YAML's begin with #)",
		"# ours\n---\na:\u00a0b\nc: d":     "(line 3 has a no-break space; type a plain one)",
		"a:\n\tb: c":                       "(line 2 is indented with a tab; use spaces)",
		"a: {":                             "did not find expected node content",
	} {
		if _, err := ToJSON([]byte(text)); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestTheSameCharactersAreFineInAValue(t *testing.T) {
	got, err := ToJSON([]byte("a: |\n  // b\u00a0c\n  \td\n"))
	if want := `{"a":"// b` + "\u00a0" + `c\n\td\n"}`; err != nil || string(got) != want {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}
