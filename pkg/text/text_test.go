package text

import (
	"testing"
	"time"
)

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

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0 seconds", time.Second: "1 second", -90 * time.Second: "90 seconds", 150 * time.Second: "3 minutes",
		119 * time.Minute: "119 minutes", 47 * time.Hour: "47 hours", 71 * time.Hour: "2 days",
	} {
		if got := Duration(d); got != want {
			t.Errorf("Duration(%v) = %q, want %q", d, got, want)
		}
	}
}

func TestKindsInASentenceAndInAHeading(t *testing.T) {
	for kind, want := range map[string][2]string{
		"HostSystem":            {"host", "Host"},
		"VCenter":               {"vCenter", "vCenter"},
		"VirtualMachine":        {"VM", "VM"},
		"PersistentVolumeClaim": {"claim", "PersistentVolumeClaim"},
		"MachineSet":            {"MachineSet", "MachineSet"},
		"Odd\x1bKind":           {"Odd Kind", "Odd Kind"},
	} {
		if got := [2]string{Noun(kind), Label(kind)}; got != want {
			t.Errorf("%q is called %q, want %q", kind, got, want)
		}
	}
}
