package check

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

func TestEveryCheckDescribesItself(t *testing.T) {
	for _, c := range All() {
		oneSentence := strings.HasSuffix(c.Summary, ".") && !strings.Contains(c.Summary, "\n")
		if c.Title == "" || !oneSentence || c.Matters == "" || c.Fix == "" || !slices.Contains(Groups(), c.Group) {
			t.Errorf("%s lacks its title, its group or one of its texts", c.Name)
		}
		if (c.RulesOut.What == "") != (c.RulesOut.For == 0) {
			t.Errorf("%s must say both what it rules out, and for what", c.Name)
		}
	}
}

func TestEveryReasonIsDeclaredOnceAndSaysWhatItExplains(t *testing.T) {
	camelCase, seen := regexp.MustCompile(`^[A-Z][A-Za-z]{1,63}$`), map[string]bool{}
	for _, reason := range Reasons() {
		if !camelCase.MatchString(reason.Name) || reason.Doc == "" || reason.Explains == 0 || seen[reason.Name] {
			t.Errorf("%+v is incomplete, or declared twice", reason)
		}
		seen[reason.Name] = true
		for _, cause := range reason.FoldsInto {
			if ReasonNamed(cause.Name).Name == "" || len(cause.FoldsInto) > 0 {
				t.Errorf("%s folds into %s, which belongs to no check or folds further", reason.Name, cause.Name)
			}
		}
	}
}

func TestAConsequenceFoldsOnlyIntoAFailureThatHurtsAllItsNodes(t *testing.T) {
	found := func(check string, outcome v1alpha1.Outcome, reason Reason, name string, nodes ...string) Finding {
		object := v1alpha1.ObjectReference{Name: name}
		return Finding{Finding: v1alpha1.Finding{Check: check, Outcome: outcome, Reason: reason.Name, Object: object}, AffectedNodes: nodes}
	}
	results := []Result{
		{Findings: []Finding{found("A", v1alpha1.Fail, hostNotResponding, "h1", "a", "b"), found("A", v1alpha1.Warn, hostNotResponding, "h2", "c")}},
		{Findings: []Finding{
			found("B", v1alpha1.Fail, vmDisconnected, "a", "a"), found("B", v1alpha1.Fail, vmDisconnected, "b", "b"),
			found("B", v1alpha1.Fail, vmDisconnected, "c", "c"), found("B", v1alpha1.Fail, vmPoweredOff, "a", "a"),
		}},
	}
	fold(results)
	var got []string
	for _, f := range results[1].Findings {
		got = append(got, f.Check+" "+f.Reason+" "+f.Object.Name)
	}
	if diff := cmp.Diff([]string{"B HostNotResponding h1", "B VMDisconnected c", "B VMPoweredOff a"}, got); diff != "" {
		t.Error(diff)
	}
}
