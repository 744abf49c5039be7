package infrastatus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

const header = "apiVersion: config.openshift.io/v1\nkind: Infrastructure\n"

func parse(text string) ([]field, error) {
	return parseSource(&corev1.ConfigMap{Data: map[string]string{sourceKey: text}})
}

func TestASourceGivesTheKeysThatItSets(t *testing.T) {
	const clean = header + `spec: {cloudConfig: {name: ignored}}
status:
  controlPlaneTopology: ""
  apiServerURL: null
  platform: External
  platformStatus:
    external: {}
    baremetal:
      ingressIPs: [192.0.2.1]
`
	want := map[string]any{"status.platform": "External", "status.platformStatus.external": map[string]any{}, "status.platformStatus.baremetal.ingressIPs": []any{"192.0.2.1"}}
	for name, text := range map[string]string{
		"YAML":             clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte order mark":  "\ufeff" + clean,
		"document markers": "# rendered\n---\n" + clean + "---\n",
		"JSON with tabs": `{
	"apiVersion": "config.openshift.io/v1", "kind": "Infrastructure",
	"status": {"platform": "External", "platformStatus": {"external": {}, "baremetal": {"ingressIPs": ["192.0.2.1"]}}}
}`,
	} {
		fields, err := parse(text)
		got := map[string]any{}
		for _, f := range fields {
			got[f.String()] = f.value
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestABadSourceNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "does not hold a manifest",
		"just words":              "does not hold a manifest",
		"status: {platform: AWS}": "apiVersion and kind must be",
		header + "status:\n  platform: AWS\napiServerURL: x": `unknown key "apiServerURL"`,
		header + "status:\n\u00a0 platform: AWS":             `unknown key "\u00a0 platform"`,
		header + "status: AWS":                               "has no status",
		header + "status: {platform: null}":                  "has no status",
		header + "status: {a: 1, a: 2}":                      `"a" already set`,
		header + "---\n" + header:                            "more than one YAML document",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for limit, build := range map[int]func(int) string{
		maxSourceBytes: func(n int) string { return (header + "status: {a: b}\n" + strings.Repeat("#", n))[:n] },
		maxDepth: func(n int) string {
			return header + "status: " + strings.Repeat("{a: ", n) + "b" + strings.Repeat("}", n)
		},
		maxFields: func(n int) string {
			text := header + "status:\n"
			for i := range n {
				text += fmt.Sprintf("  f%d: x\n", i)
			}
			return text
		},
	} {
		if _, err := parse(build(limit)); err != nil {
			t.Errorf("at %d: %v", limit, err)
		}
		if _, err := parse(build(limit + 1)); err == nil || !strings.Contains(err.Error(), fmt.Sprint("limit of ", limit)) {
			t.Errorf("past %d: %v", limit, err)
		}
	}
}

// Whatever the source, an object that holds its patch has no drift, so the controller comes to rest.
func FuzzSource(f *testing.F) {
	f.Add(header + "status: {platform: AWS, platformStatus: {aws: {resourceTags: [{key: a}]}, external: {}}}")
	f.Add(header + "status: {a: 1.0, b: [], c: '', d: {e: null}, f: 1e3}")
	f.Add("{")
	f.Fuzz(func(t *testing.T, text string) {
		fields, err := parse(text)
		if err != nil {
			return
		}
		patch, err := mergePatch(fields, &unstructured.Unstructured{})
		stored := &unstructured.Unstructured{}
		if err != nil || json.Unmarshal(patch, &stored.Object) != nil {
			t.Fatalf("the patch is %s (%v)", patch, err)
		}
		if left := differing(fields, stored); len(left) > 0 {
			t.Errorf("%s differ after %s", names(left), patch)
		}
	})
}
