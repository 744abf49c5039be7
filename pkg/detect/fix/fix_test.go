package fix_test

import (
	"os/exec"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/fix"
)

func applied(steps ...fix.Step) (f v1alpha1.Finding) {
	fix.InCluster(steps...).ApplyTo(&f)
	return f
}

func TestStepsAreWorded(t *testing.T) {
	for name, tc := range map[string]struct {
		steps []fix.Step
		want  string
	}{
		"advice":      {[]fix.Step{fix.Do("Add a host")}, "Add a host."},
		"a condition": {[]fix.Step{fix.Run("Delete it", fix.OC("delete", "node", "a b")).If("it is gone")}, "If it is gone, delete it: `oc delete node 'a b'`."},
		"two conditions": {fix.If("it is off", fix.Do("Start it").If("there is room"), fix.Do("Wait")),
			"If it is off, and there is room, start it. If it is off, wait."},
		"evidence":           {[]fix.Step{fix.Do("Start it").Given("it is off")}, "Start it. Steward has checked that it is off."},
		"a variable":         {[]fix.Step{fix.Run("Set it", fix.Command{"set", "NTP"}).Asking("NTP")}, "Set it: `set \"${NTP:?}\"`."},
		"a name like a flag": {[]fix.Step{fix.Run("Look", fix.Command{"ls"}.On("-a"))}, "Look: `ls -- -a`."},
	} {
		if got := applied(tc.steps...).Fix; got != tc.want {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
	}
}

func TestANameReachesTheCommandIntact(t *testing.T) {
	names := []string{"a\tb", "two\nlines", "-\x1b[2J", "it's `50%s` \\n $HOME\r", "\u202eright to left", "", "=a"}
	line := fix.Shell(applied(fix.Run("Print", append(fix.Command{"printf", `%s\000`}, names...))).Steps[0])
	if strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }) {
		t.Errorf("%q could steer a terminal", line)
	}
	out, err := exec.Command("sh", "-c", line).Output()
	if diff := cmp.Diff(append(names, ""), strings.Split(string(out), "\x00")); err != nil || diff != "" {
		t.Errorf("%s: %v\n%s", line, err, diff)
	}
}

func TestALongFixIsNeverCutInsideACommand(t *testing.T) {
	long := fix.Command{"govc", strings.Repeat("x", 1500), strings.Repeat("y", 1500)}
	f := applied(fix.Do("Look first"), fix.Run("Then act", long))
	if want := "Look first. The finding's steps have the rest."; f.Fix != want || !cmp.Equal(f.Steps[1].Command, []string(long)) {
		t.Errorf("got %+v", f)
	}
	if f := applied(fix.Run("Act", fix.Command{"govc", strings.Repeat("x", 3000)})); f.Fix != "Act." || f.Steps[0].Command != nil {
		t.Errorf("a command that the schema refuses is kept: %+v", f)
	}
}

func TestOnlyStewardsOwnCommandsAreRenamed(t *testing.T) {
	steps := applied(fix.Run("Look", fix.Steward("check")), fix.Run("List", fix.OC("get", "operator"))).Steps
	if got, want := fix.Paragraph(fix.CalledAs("oc steward", steps)), "Look: `oc steward check`. List: `oc get operator`."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
