package fleet

import (
	"reflect"
	"strings"
	"testing"
)

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	const clean = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: b\n"
	want, err := readObjects(strings.NewReader(clean))
	if err != nil || len(want) != 2 {
		t.Fatalf("got %v, %v", want, err)
	}
	for name, file := range map[string]string{
		"CRLF":                     strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte order mark":          "\ufeff" + clean,
		"comments and blank lines": "# hub\n---\n" + strings.ReplaceAll(clean, "\n", "  \n\n") + "---\n",
		"a list, in JSON": `{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a"}},` +
			`{"apiVersion":"v1","kind":"Secret","metadata":{"name":"b"}}]}`,
	} {
		if got, err := readObjects(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestABadFileIsRefusedWithoutBeingQuoted(t *testing.T) {
	for file, want := range map[string]string{
		"password: MARKER":                       "needs an apiVersion and a kind",
		"a: MARKER\na: MARKER":                   "repeats a key",
		"a:\n\tb: [MARKER":                       "indented with a tab",
		"a: b\n--- MARKER":                       "text after its ---",
		strings.Repeat("#", maxPlanBytes) + "\n": "larger than the limit",
	} {
		if _, err := readObjects(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "MARKER") {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}
