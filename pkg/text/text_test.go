package text

import "testing"

func TestLine(t *testing.T) {
	for in, want := range map[string]string{
		"plain":           "plain",
		"a\x1b[2Jb\n":     "a [2Jb ",
		"x\u202ey":        "x y",
		"0123456789abc":   "0123456...",
		"012345\u00e9789": "012345...",
	} {
		if got := Line(in, 10); got != want {
			t.Errorf("Line(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestListSaysHowManyItLeftOut(t *testing.T) {
	items := []string{"a", "b", "c"}
	for limit, want := range map[int]string{3: "a, b, c", 2: "a, b and 1 more"} {
		if got := List(items, limit); got != want {
			t.Errorf("List(%d) = %q, want %q", limit, got, want)
		}
	}
}
