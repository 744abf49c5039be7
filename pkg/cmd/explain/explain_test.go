package explain

import (
	"strings"
	"testing"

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

func TestAReasonLeadsToItsChecksFix(t *testing.T) {
	seen := map[string]bool{}
	for _, topic := range topics() {
		if seen[strings.ToLower(topic.name)] {
			t.Errorf("%s is explained twice", topic.name)
		}
		seen[strings.ToLower(topic.name)] = true
	}
	for _, reason := range check.Reasons() {
		if page, err := explain(reason.Name); err != nil || !strings.Contains(page, "Fix.") && reason.Name != "CheckCrashed" {
			t.Errorf("%s leads to no check: %v", reason.Name, err)
		}
	}
	if page, err := explain("zonetagmissing"); err != nil || !strings.HasPrefix(page, "ZoneTagMissing\n\nAn object lacks the tag") || !strings.Contains(page, "CheckZoneTags") {
		t.Errorf("%v\n%s", err, page)
	}
}
