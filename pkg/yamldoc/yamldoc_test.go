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

func TestAliasesMayStandForOneMiB(t *testing.T) {
	long := "a: &a " + strings.Repeat("x", 100_000) + "\n"
	for name, test := range map[string]struct {
		text    string
		refused bool
	}{
		"ten of a long text":    {long + "b: [" + strings.Repeat("*a,", 10) + "]", false},
		"eleven":                {long + "b: [" + strings.Repeat("*a,", 11) + "]", true},
		"aliases of aliases":    {long + "b: &b [*a, *a, *a]\nc: [*b, *b, *b]", true},
		"one that holds itself": {"a: &a [*a]", true},
	} {
		_, err := ToJSON([]byte(test.text))
		if (err != nil) != test.refused || err != nil && !strings.Contains(err.Error(), "aliases stand for more than the limit of 1 MiB") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestASecondDocumentIsNeverPassedOver(t *testing.T) {
	for _, text := range []string{"a: 1\n---\nb: 2", "a: 1\r---\rb: 2", "a: 1\r\n---\r\nb: 2", "a: 1\n...\nb: 2", `{"a": 1} {"b": 2}`} {
		if got, err := ToJSON([]byte(text)); err == nil {
			t.Errorf("%q gave %s", text, got)
		}
	}
	for _, text := range []string{"---\ra: 1\r---\r", "a: 1\n...\n# the end\n"} {
		if got, err := ToJSON([]byte(text)); err != nil || string(got) != `{"a":1}` {
			t.Errorf("%q gave %s and %v", text, got, err)
		}
	}
}
