package text

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestACellCannotLeaveItsColumn(t *testing.T) {
	got := Table([][]string{{"NAME", "STATE"}, {"a\tb\nc\x1b", "on"}, {"d", ""}})
	if diff := cmp.Diff([]string{"NAME    STATE", "a b c   on", "d"}, got); diff != "" {
		t.Error(diff)
	}
}
