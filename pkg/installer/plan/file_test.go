package plan

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const sample = `apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: addons
spec:
  version: "1.0"
  components:
  - name: a
    dependsOn: []
`

func read(text string) (*Files, error) {
	files := &Files{Namespace: "shop"}
	return files, files.Read(strings.NewReader(text))
}

func TestAFileGivesTheSameHoweverItWasSaved(t *testing.T) {
	want, err := read(sample)
	if err != nil || want.installations[0].Namespace != "shop" || want.installations[0].Spec.Components[0].DependsOn == nil {
		t.Fatalf("the sample gives %+v: %v", want.installations, err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for name, text := range map[string]string{
		"on Windows":        "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"with CR alone":     strings.ReplaceAll("{apiVersion: v1, kind: Namespace}\n---\n"+sample, "\n", "\r"),
		"by PowerShell":     wide,
		"with stray spaces": strings.ReplaceAll(sample, "\n", "  \n\n"),
		"among others":      "---\n# note\n---\n{apiVersion: operator.tigera.io/v1, kind: Installation}\n--- # next\n" + sample + "---\n",
		"by oc get":         "apiVersion: v1\nkind: List\nitems:\n- " + strings.ReplaceAll(sample, "\n", "\n  "),
	} {
		got, err := read(text)
		if diff := cmp.Diff(want.installations, got.installations); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAnAmbiguousFileIsRefusedWithItsCause(t *testing.T) {
	for want, text := range map[string]string{
		"put the value in quotes":                              strings.Replace(sample, `"1.0"`, "1.0", 1),
		`unknown field "spec.components[0].dependson"`:         strings.Replace(sample, "dependsOn", "dependson", 1),
		"and kind: Installation":                               strings.Replace(sample, "Installation", "installation", 1),
		"write apiVersion: installer.kyma-project.io/v1alpha1": strings.Replace(sample, "kyma-project.io", "kyma.cx", 1),
		`"kind" already defined`:                               sample + sample,
		"document 2: Installation shop/addons is given twice":  sample + "---\n" + sample,
		`it is a "Installations"`:                              strings.Replace(sample, "Installation", "Installations", 1),
		"indented with a tab":                                  strings.ReplaceAll(sample, "  ", "\t"),
		"has a no-break space":                                 strings.Replace(sample, "kind: ", "kind:\u00a0", 1),
		"is a Markdown fence":                                  "```yaml\n" + sample + "```\n",
		"it needs apiVersion and kind":                         "replicas: 2",
		"more follows the end of a YAML document":              sample + "...\n" + sample,
		"aliases stand for more than the limit":                "a: &a " + strings.Repeat("x", 500_000) + "\nb: [" + strings.Repeat("*a,", 170_000) + "]",
		"its YAML aliases stand for more":                      strings.Repeat("---\n{apiVersion: v1, kind: Pod, a: &a "+strings.Repeat("x", 1000)+", b: ["+strings.Repeat("*a,", 500)+"]}\n", 3),
		"limit of 500000 keys, entries and commas":             strings.Repeat("- a: b\n", 15<<20/7),
		"larger than the limit":                                strings.Repeat("#", maxFileBytes+1),
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnErrorInASecretDoesNotQuoteIt(t *testing.T) {
	for _, fields := range []string{"stringData: {k: *MARKER}", "data: {k: MARKER!}", "stringData: {k: !!int MARKER}", "stringData: {k: {{MARKER}}}", "stringData: MARKER"} {
		if _, err := read("apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n" + fields); err == nil || strings.Contains(err.Error(), "MARKER") {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample + "---\n{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {k: eA==}}]}")
	f.Fuzz(func(t *testing.T, text string) {
		files, err := read(text)
		for _, installation := range files.installations {
			if defaulted := installation.Defaulted(); err == nil && (defaulted.Name == "" || defaulted.Namespace == "") {
				t.Errorf("%+v was accepted", installation.ObjectMeta)
			}
		}
	})
}
