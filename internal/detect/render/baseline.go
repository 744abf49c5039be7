package render

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/internal/yamldoc"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// MaxBaselineBytes is the size of the largest baseline that is read.
const MaxBaselineBytes = 32 << 20

// Comparison is what became of a baseline's findings.
type Comparison struct {
	// Time is when the baseline was taken.
	Time metav1.Time `json:"time,omitzero"`
	// Unchanged counts the findings that are still there, and no worse.
	Unchanged int `json:"unchanged"`
	// Fixed are those that are gone although their check saw everything.
	Fixed []v1alpha1.Finding `json:"fixed"`
	// NotRechecked are those whose check did not run, or could not look everywhere.
	NotRechecked []v1alpha1.Finding `json:"notRechecked"`

	// unchanged keeps the picture from showing an old fault as healthy.
	unchanged []v1alpha1.Finding
}

// ParseBaseline reads a report written as JSON or YAML, or a ProblemReport.
func ParseBaseline(data []byte) (v1alpha1.Report, error) {
	var file struct {
		document
		Status *v1alpha1.Report `json:"status"`
	}
	if len(data) > MaxBaselineBytes {
		return v1alpha1.Report{}, fmt.Errorf("it is larger than the limit of %d MiB", MaxBaselineBytes>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// YAML parsers refuse some of JSON's escapes.
	if err == nil && !json.Valid(data) {
		data, err = yamldoc.ToJSON(data)
	}
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if file.Status != nil {
		file.Report = *file.Status
	}
	switch {
	case err != nil:
		err = fmt.Errorf(`it is not a report from "operator check -o json": %s`, clean(err.Error()))
	case len(file.Checks) == 0 || file.Findings == nil:
		err = errors.New(`it has no checks or no list of findings: give a report from "operator check -o json"`)
	case file.Baseline != nil:
		err = errors.New(`it was written with --baseline and lacks the older findings: give a report written without that flag`)
	case file.OmittedFindings > 0:
		err = fmt.Errorf(`it leaves out %s, which would seem new: give a report from "operator check -o json"`, count(int(file.OmittedFindings), "finding"))
	default:
		err = validate(file.Findings)
	}
	if err != nil {
		return v1alpha1.Report{}, err
	}
	return file.Report, nil
}

func validate(findings []v1alpha1.Finding) error {
	for i, f := range findings {
		if f.Check == "" {
			return fmt.Errorf("findings[%d] names no check", i)
		}
		if severity(f.Outcome) == 0 {
			return fmt.Errorf("findings[%d] has the outcome %q: it must be Fail, Warn or Unknown", i, f.Outcome)
		}
	}
	return nil
}

// place is an object in a vCenter, or in the cluster.
type place struct {
	vcenter string
	object  v1alpha1.ObjectReference
}

func placeOf(vcenter string, object v1alpha1.ObjectReference) place {
	return place{strings.ToLower(vcenter), object}
}

type identity struct {
	check, reason string
	place
}

func identify(f v1alpha1.Finding) identity {
	return identity{f.Check, f.Reason, placeOf(f.VCenter, f.Object)}
}

// weight is how much a finding counts against its check.
func weight(f v1alpha1.Finding) int {
	if f.Silenced != "" {
		return 0
	}
	return severity(f.Outcome)
}

// Compare returns the current report with only the findings that are new or worse, and its checks counted by those alone.
func Compare(baseline, current v1alpha1.Report) (onlyNew v1alpha1.Report, c *Comparison) {
	c = &Comparison{Time: baseline.LastRoundTime, Fixed: []v1alpha1.Finding{}, NotRechecked: []v1alpha1.Finding{}}
	before := map[identity]int{}
	for _, f := range baseline.Findings {
		before[identify(f)] = max(before[identify(f)], weight(f))
	}
	onlyNew = current
	var lost map[place][]string
	onlyNew.MissingPrivileges, lost = newGrants(baseline.MissingPrivileges, current.MissingPrivileges)

	onlyNew.Findings = []v1alpha1.Finding{}
	present := map[identity]bool{}
	for _, f := range current.Findings {
		id := identify(f)
		present[id] = true
		was, known := before[id]
		lacksMore := slices.ContainsFunc(lost[id.place], func(privilege string) bool { return strings.Contains(f.Message+" "+f.Fix, privilege) })
		if !known || weight(f) > was || lacksMore {
			onlyNew.Findings = append(onlyNew.Findings, f)
		} else {
			c.unchanged = append(c.unchanged, f)
		}
	}
	c.Unchanged = len(c.unchanged)

	onlyNew.Checks, onlyNew.Summary = nil, v1alpha1.Summary{}
	sawAll := map[string]bool{}
	for _, check := range current.Checks {
		blind := partlyBlind(check)
		for _, f := range findingsOf(check, current.Findings) {
			present[identity{check.Name, f.Reason, placeOf(f.VCenter, f.Object)}] = true
			blind = blind || f.Outcome == v1alpha1.Unknown
		}
		sawAll[check.Name] = !blind && check.Outcome != v1alpha1.Skipped && current.OmittedFindings == 0
		if len(findingsOf(check, c.unchanged)) > 0 {
			check = recount(check, onlyNew.Findings, blind)
		}
		onlyNew.Checks = append(onlyNew.Checks, check)
		tally(&onlyNew.Summary, check.Outcome)
	}
	for _, f := range baseline.Findings {
		switch {
		case present[identify(f)]:
		case sawAll[f.Check]:
			c.Fixed = append(c.Fixed, f)
		default:
			c.NotRechecked = append(c.NotRechecked, f)
		}
	}
	return onlyNew, c
}

// findingsOf returns a check's findings, and those of any check that its message names: a cause that two checks met is listed under the first.
func findingsOf(check v1alpha1.CheckResult, findings []v1alpha1.Finding) []v1alpha1.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f v1alpha1.Finding) bool {
		return f.Check != check.Name && !strings.Contains(check.Message, f.Check)
	})
}

func partlyBlind(check v1alpha1.CheckResult) bool {
	return check.Outcome == v1alpha1.Unknown || strings.HasPrefix(check.Message, couldNotLook)
}

// newGrants returns the grants that hold a privilege which the baseline did not miss, and those privileges.
// A grant stays whole, because its commands are for the whole list.
func newGrants(baseline, current []v1alpha1.Grant) ([]v1alpha1.Grant, map[place][]string) {
	before, lost := map[place][]string{}, map[place][]string{}
	for _, g := range baseline {
		at := placeOf(g.VCenter, g.Object)
		before[at] = append(before[at], g.Privileges...)
	}
	var grants []v1alpha1.Grant
	for _, g := range current {
		at := placeOf(g.VCenter, g.Object)
		lost[at] = slices.DeleteFunc(slices.Clone(g.Privileges), func(privilege string) bool { return slices.Contains(before[at], privilege) })
		if len(lost[at]) > 0 {
			grants = append(grants, g)
		}
	}
	return grants, lost
}

// recount gives a check the outcome of its new findings. It never makes the outcome worse.
func recount(check v1alpha1.CheckResult, novel []v1alpha1.Finding, blind bool) v1alpha1.CheckResult {
	outcome := v1alpha1.Pass
	if blind {
		outcome = v1alpha1.Unknown
	}
	check.Silenced = 0
	for _, f := range findingsOf(check, novel) {
		if f.Silenced != "" {
			check.Silenced++
		} else if weight(f) > severity(outcome) {
			outcome = f.Outcome
		}
	}
	if severity(outcome) < severity(check.Outcome) {
		check.Message = join(". ", check.Message, string(check.Outcome)+" without the baseline")
		check.Outcome = outcome
	}
	return check
}

func tally(summary *v1alpha1.Summary, outcome v1alpha1.Outcome) {
	switch outcome {
	case v1alpha1.Pass:
		summary.Pass++
	case v1alpha1.Warn:
		summary.Warn++
	case v1alpha1.Fail:
		summary.Fail++
	case v1alpha1.Unknown:
		summary.Unknown++
	case v1alpha1.Skipped:
		summary.Skipped++
	}
}
