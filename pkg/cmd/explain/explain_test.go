package explain

import (
	"regexp"
	"strings"
	"testing"

	"clustersteward.io/operator/docs"
	"clustersteward.io/operator/pkg/cmd/explain/manual"
	"clustersteward.io/operator/pkg/detect/check"
)

func explain(args ...string) (string, error) {
	var out strings.Builder
	cmd := NewCommand()
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.Execute()
	return out.String(), err
}

func TestEveryCheckIsExplained(t *testing.T) {
	introduction, _, _ := strings.Cut(docs.Checks, "\n## ")
	listing, err := explain()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range check.All() {
		page, err := explain(strings.ToLower(c.Name))
		if err != nil || !strings.Contains(page, "Why it matters.") || !strings.Contains(page, "Fix.") || strings.Contains(page, "#") {
			t.Errorf("%s: %v\n%s", c.Name, err, page)
		}
		if line := strings.Split(page, "\n")[2]; !strings.HasSuffix(line, ".") || !strings.Contains(listing, line) {
			t.Errorf("%s has no summary of one line: %q", c.Name, line)
		}
		if before := regexp.MustCompile(`(?m)^\|.* ` + c.Name + `[, ]`).MatchString(introduction); before != c.Preflight {
			t.Errorf("%s: Preflight is %t, and its page disagrees", c.Name, c.Preflight)
		}
	}
	if sections := strings.Count(docs.Checks, "\n### "); sections != len(check.All()) {
		t.Errorf("checks.md has %d sections for %d checks", sections, len(check.All()))
	}
}

func TestUnknownCheck(t *testing.T) {
	if _, err := explain("CheckNothing"); err == nil || !strings.Contains(err.Error(), `"CheckNothing"`) {
		t.Errorf("got %v, want an error that names the check", err)
	}
}

func TestAPartOfANameIsAnsweredWithTheWholeOnes(t *testing.T) {
	if _, err := explain("uuid"); err == nil || !strings.Contains(err.Error(), "CheckNodeDiskUUID, DuplicateUUID, DiskUUIDOff") {
		t.Errorf("got %v", err)
	}
}

// test/checks requires a row for each reason that its scenarios give.
func TestAReasonLeadsToItsChecksFix(t *testing.T) {
	seen := map[string]bool{}
	for _, topic := range manual.All() {
		if seen[strings.ToLower(topic.Name)] {
			t.Errorf("%s is explained twice", topic.Name)
		}
		seen[strings.ToLower(topic.Name)] = true
	}
	for _, reason := range manual.Reasons() {
		if !strings.Contains(reason.Text, "Fix.") && reason.Name != "CheckCrashed" {
			t.Errorf("the row of %s names no check", reason.Name)
		}
	}
	if page, err := explain("zonetagmissing"); err != nil || !strings.HasPrefix(page, "ZoneTagMissing\n\nAn object lacks the tag") || !strings.Contains(page, "CheckZoneTags") {
		t.Errorf("%v\n%s", err, page)
	}
}
