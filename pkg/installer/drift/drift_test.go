package drift

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

func tree(t *testing.T, text string) (tree map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestDifferences(t *testing.T) {
	for name, c := range map[string]struct {
		want, live, ignore string
		found              []string
	}{
		"defaults are no drift":   {want: "{a: {b: 1}, c: null}", live: "{a: {b: 1, d: 2}, c: 3}"},
		"changed and removed":     {want: "{a: [{b: 1}], x/y: 1}", live: "{a: [{b: 2}]}", found: []string{"/a/0/b", "/x~1y"}},
		"a longer list":           {want: "{a: [1]}", live: "{a: [1, 2]}", found: []string{"/a"}},
		"another type":            {want: "{a: {b: 1}}", live: "{a: text}", found: []string{"/a/b"}},
		"ignored in a list":       {want: "{a: [{b: 1, c: 1}]}", live: "{a: [{b: 2, c: 2}]}", ignore: "a/0/b", found: []string{"/a/0/c"}},
		"ignored and removed":     {want: "{x/y: 1}", live: "{}", ignore: "x~1y"},
		"ignored past a list end": {want: "{a: [1]}", live: "{a: [2]}", ignore: "a/1", found: []string{"/a/0"}},
	} {
		want, live := tree(t, c.want), tree(t, c.live)
		keepLive(want, live, strings.Split(c.ignore, "/"))
		if diff := cmp.Diff(c.found, differences(want, live, "", false)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}
