package repoindex

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/repo/v1"
	"sigs.k8s.io/yaml"
)

// helmIndex is written by Helm's own code. Its descriptions look like the lines at which an index is cut.
func helmIndex(t testing.TB, description string, versions ...string) (*repo.IndexFile, []byte) {
	index := repo.NewIndexFile()
	for _, name := range []string{"api", "web", "web-extra"} {
		for _, version := range versions {
			metadata := &chartv2.Metadata{
				Name: name, Version: version, Annotations: map[string]string{"changes": description},
				Dependencies: []*chartv2.Dependency{{Name: "common", Version: "9.9.9"}},
			}
			if err := index.MustAdd(metadata, name+"-"+version+".tgz", "https://charts.example.test", "ab"+version); err != nil {
				t.Fatal(err)
			}
		}
	}
	data, err := yaml.Marshal(index)
	if err != nil {
		t.Fatal(err)
	}
	return index, data
}

const lookalike = "entries:\n  web:\n  - version: 7.7.7\n\n# no comment\n- urls: [x]\n"

func TestEveryLayoutOfAnIndexGivesTheSame(t *testing.T) {
	// The large ones are past what can be read in one piece.
	index, large := helmIndex(t, lookalike+strings.Repeat("- x\n", maxParsed/40), "1.0.0", "1.1.0")
	asJSON, err := json.Marshal(index)
	if err != nil || len(large) <= maxParsed {
		t.Fatal(len(large), err)
	}
	const first = `{version: 1.0.0, digest: ab1.0.0, urls: ["https://charts.example.test/web-1.0.0.tgz"]}`
	second := strings.ReplaceAll(first, "1.0.0", "1.1.0")
	var want []Entry
	if err := yaml.Unmarshal([]byte("["+first+","+second+"]"), &want); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"as Helm writes it":       string(large),
		"saved on Windows":        "\ufeff" + strings.ReplaceAll(string(large), "\n", "\r\n"),
		"JSON":                    string(asJSON),
		"indented lists":          "---\nentries:\n    empty: []\n    # ours\n    \"web\":\n        -\n            " + first + "\n\n        - " + second + "\napiVersion: v1",
		"flow style":              "{apiVersion: v1, entries: {web: [" + first + ", " + second + "]}}",
		"an alias":                "apiVersion: v1\nentries:\n  api:\n  - &a " + first + "\n  web:\n  - *a\n  - " + second,
		"entries that Helm skips": "apiVersion: v1\nentries:\n  web:\n  - null\n  - {version: 2.0.0}\n  - " + first + "\n  - " + second,
	} {
		got, err := Read(strings.NewReader(text), "web")
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWhatIsNoIndexIsNotAnEmptyOne(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "not the index",
		"<html>Log in</html>":      "not the index",
		`{"error": "denied"}`:      "not the index",
		`{"entries": {"web": [{"v`: "not the index",
		"entries:\n  web:\n  - [":  "not the index",
		"{apiVersion: v1, x: " + strings.Repeat("x", maxParsed) + "}":          "limit of 2097152 bytes",
		`{"entries": {"web": [{}` + strings.Repeat(",{}", MaxVersions) + "]}}": "limit of 100000 versions",
	} {
		if entries, err := Read(strings.NewReader(text), "web"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v and %v, want %q", text, entries, err, want)
		}
	}
}

func TestHelmChoosesTheSameVersion(t *testing.T) {
	_, data := helmIndex(t, "", "1.9.0", "1.10.0", "0.3.1", "v1.4.2", "2.0.0-rc.1", "1.2.0+b", "1.2.0+a", "1.2.7")
	path := filepath.Join(t.TempDir(), "index.yaml")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	helms, err := repo.LoadIndexFile(path)
	if err != nil {
		t.Fatal(err)
	}
	entries, err := Read(bytes.NewReader(data), "web")
	if err != nil {
		t.Fatal(err)
	}
	for _, versions := range []string{"", "*", "1", "1.2", "1.2.x", "~1.4", "1.4.2", "v1.9.0", "^0.3", "1.2.0+a", ">=1.0.0 <1.10.0", "1.0 - 1.5", ">=2.0.0-0", "^2", "0.1 || 1.9", "latest"} {
		want := ""
		if chosen, err := helms.Get("web", versions); err == nil {
			want = chosen.Version
		}
		if got, err := Choose(entries, versions); got.Version != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q (%v), and Helm %q", versions, got.Version, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(lookalike)
	f.Add(`{"entries": {"web": [{"version": "1", "urls": ["x"]}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if entries, err := Read(strings.NewReader(text), "web"); err == nil {
			_, _ = Choose(entries, text)
		}
		// No text within an entry may be taken for the start of another.
		if _, err := yaml.Marshal(text); err != nil {
			return
		}
		_, index := helmIndex(t, text, "1.0.0", "1.1.0")
		if entries, err := readBlocks(bufio.NewReader(bytes.NewReader(index)), "web"); len(entries) != 2 || err != nil {
			t.Errorf("got %v and %v from:\n%s", entries, err, index)
		}
	})
}
