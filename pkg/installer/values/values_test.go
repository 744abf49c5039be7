package values

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

func object(kind, name string, data map[string]string) Object {
	return Object{Kind: kind, ObjectMeta: metav1.ObjectMeta{Namespace: OverridesNamespace, Name: name}, Data: data}
}

func merge(t *testing.T, layers ...Layer) Values {
	t.Helper()
	merged, err := Merge(layers)
	if err != nil {
		t.Fatal(err)
	}
	return merged
}

func TestOverrides(t *testing.T) {
	own, made := object(KindConfigMap, "own", map[string]string{"a.b": "own"}), object(KindSecret, "made", map[string]string{"a": "random"})
	own.Labels = map[string]string{"component": "web"}
	made.Annotations = map[string]string{"meta.helm.sh/release-name": "web", "meta.helm.sh/release-namespace": "shop"}
	for name, c := range map[string]struct {
		objects []Object
		want    Tree
	}{
		"only exact booleans are typed, and nothing is trimmed": {
			[]Object{object(KindConfigMap, "x", map[string]string{"t": "true", "f": "false", "T": "True", "n": "3", "null": "null", "l": "[a]", "s": " true\n"})},
			Tree{"t": true, "f": false, "T": "True", "n": "3", "null": "null", "l": "[a]", "s": " true\n"},
		},
		"the later name wins in one class": {
			[]Object{object(KindConfigMap, "b", map[string]string{"k": "b"}), object(KindConfigMap, "a", map[string]string{"k": "a", "only": "a"})},
			Tree{"k": "b", "only": "a"},
		},
		"a component's map replaces a common text": {[]Object{own, object(KindSecret, "x", map[string]string{"a": "text"})}, Tree{"a": Tree{"b": "own"}}},
		"a release does not read what it made":     {[]Object{made}, Tree{}},
	} {
		t.Run(name, func(t *testing.T) {
			layers, err := Overrides(c.objects, "shop", "web")
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, merge(t, layers...).Tree); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAValuesFileGivesTheSameHoweverItWasSaved(t *testing.T) {
	want := Tree{"a": Tree{"b": 1.0, "c": []any{"x"}}}
	for _, text := range []string{
		"a:\n  b: 1\n  c: [x]\n",
		"\ufeffa:\r\n  b: 1  \r\n\r\n  c: [x] # why",
		"---\n# first\na: {b: 1}\n---\na: {c: [x]}\n---\n",
		"a: {b: 1}\r---\ra: {c: [x]}\r",
		`{"a": {"b": 1, "c": ["x"]}}`,
	} {
		layer, err := Parse("the file", []byte(text))
		if diff := cmp.Diff(want, layer.Tree); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestATabInAValuesFileIsNamed(t *testing.T) {
	if _, err := Parse("valuesYAML", []byte("a:\n\tb: 1")); !strings.Contains(fmt.Sprint(err), "line 2 is indented with a tab") {
		t.Errorf("got %v", err)
	}
}

func TestAliasesCannotBlowValuesUp(t *testing.T) {
	text := "a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 20) + "]"
	if _, err := Parse("valuesYAML", []byte(text)); !strings.Contains(fmt.Sprint(err), "aliases stand for more") {
		t.Errorf("got %v", err)
	}
}

func TestABadReferenceNamesItsFixAndNoSecret(t *testing.T) {
	secret := object(KindSecret, "s", map[string]string{"k": "a: *hunter2"})
	for want, ref := range map[string]v1alpha1.ValuesReference{
		"has no key other":         {ValuesKey: "other"},
		"is not a YAML map":        {ValuesKey: "k"},
		"is not one YAML document": {ValuesKey: "k", TargetPath: "a", TargetType: v1alpha1.TargetYAML},
		"without list indexes":     {ValuesKey: "k", TargetPath: "a[0]"},
		"names joined by dots":     {ValuesKey: "k", TargetPath: "a..b"},
	} {
		if _, err := Referenced(ref, &secret); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: got %v, want %q", ref, err, want)
		}
	}
}

func TestThePublicVersionTellsNothingOfASecret(t *testing.T) {
	with := func(password, version string) Values {
		return merge(t, Layer{Tree: Tree{"password": password}, SecretVersion: version})
	}
	if a, b := with("one", "1"), with("two", "1"); a.Version != b.Version || a.Digest == b.Digest {
		t.Errorf("the content must change the digest alone: %+v, %+v", a, b)
	}
	if a, b := with("one", "1"), with("one", "2"); a.Version == b.Version || a.Digest != b.Digest {
		t.Errorf("a write must change the version alone: %+v, %+v", a, b)
	}
}

func TestValuesPastTheLimitAreRefused(t *testing.T) {
	fits := strings.Repeat("x", maxBytes-len(`{"k":""}`))
	merge(t, Layer{Tree: Tree{"k": fits}})
	if _, err := Merge([]Layer{{Source: "big", Tree: Tree{"k": fits + "x"}}}); !strings.Contains(fmt.Sprint(err), "they come from big") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a: {b: [1, x]}\n---\na: {c: null}", `a.b\.c`, string(v1alpha1.TargetText))
	f.Add("[1, {x: y}]", "a", string(v1alpha1.TargetYAML))
	f.Fuzz(func(t *testing.T, text, path, targetType string) {
		secret := object(KindSecret, "s", map[string]string{"k": text})
		layers, err := Referenced(v1alpha1.ValuesReference{ValuesKey: "k", TargetPath: path, TargetType: v1alpha1.TargetType(targetType)}, &secret)
		if err != nil {
			return
		}
		once, err := Merge(layers)
		if err != nil {
			return
		}
		if twice := merge(t, layers[0], layers[0]); twice.Digest != once.Digest {
			t.Errorf("a layer laid over itself gives %v, not %v", twice.Tree, once.Tree)
		}
		if found := TextsAt(once.Tree, once.SecretPaths); len(found) != len(once.Secrets) {
			t.Errorf("the secret paths lead to %q, not to %q", found, once.Secrets)
		}
	})
}
