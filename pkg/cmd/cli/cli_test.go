package cli

import (
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func TestParseDuration(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		"90m": 90 * time.Minute, " 7d ": 168 * time.Hour, "1d12h": 36 * time.Hour, "1.5d": 36 * time.Hour, "2w": 336 * time.Hour,
		"": 0, "7": 0, "0s": 0, "-1d": 0, "d": 0, "1.2.3d": 0, "7 days": 0, "999999w": 0,
	} {
		if got, err := ParseDuration(typed); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %v, %v; want %v", typed, got, err, want)
		}
	}
}

func FuzzParseDurationTakesWhatGoDoes(f *testing.F) {
	f.Add("1h30m")
	f.Add("1.5d2w")
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := ParseDuration(typed)
		if want, goErr := time.ParseDuration(typed); err == nil && got <= 0 || goErr == nil && want > 0 && got != want {
			t.Errorf("%q gives %v, %v", typed, got, err)
		}
	})
}

func TestCalled(t *testing.T) {
	for path, want := range map[string]string{
		"/usr/bin/operator": "operator", "./operator-race": "operator", "/bin/oc-steward": "oc steward",
		"KUBECTL-Steward.exe": "kubectl steward", "oc_complete-steward": "oc steward",
	} {
		if got, completing := Called(path); got != want || completing != (path == "oc_complete-steward") {
			t.Errorf("%s gives %q, %t", path, got, completing)
		}
	}
}

func TestRenameChangesOnlyOurCommands(t *testing.T) {
	cmd := &cobra.Command{Use: "operator",
		Long:    "The operator checks. Run `operator why node/a`, not `oc get clusteroperator steward` or \"operator\".",
		Example: "  # Ask the operator\n  A=b operator check -n openshift-steward-operator\n  source <(operator completion bash)\n  operator fleet status | operator check"}
	Rename(cmd, "oc steward")
	if want := "The operator checks. Run `oc steward why node/a`, not `oc get clusteroperator steward` or \"operator\"."; cmd.Long != want {
		t.Errorf("got %s", cmd.Long)
	}
	if want := "  # Ask the operator\n  A=b oc steward check -n openshift-steward-operator\n  source <(oc steward completion bash)\n  oc steward fleet status | oc steward check"; cmd.Example != want {
		t.Errorf("got %s", cmd.Example)
	}
}
