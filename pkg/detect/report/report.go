// Package report turns the checks' results into the Report that the ProblemReport holds and "operator check" prints.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const maxCheckMessage = 2048

// Cause is what makes the findings of two checks the same one.
type Cause struct {
	reason, vcenter string
	object          v1alpha1.ObjectReference
	// service tells apart the failed reads of one vCenter.
	service string
}

// CauseOf returns a value that is equal for findings with the same cause.
func CauseOf(f v1alpha1.Finding) Cause {
	c := Cause{reason: f.Reason, vcenter: f.VCenter, object: f.Object}
	if f.Outcome == v1alpha1.Unknown && f.Object.Kind == check.KindVCenter {
		c.service, _, _ = strings.Cut(f.Message, ":")
	}
	return c
}

// Build returns the whole report. A cause that several checks met is listed once, under the first of them.
func Build(s *snapshot.Snapshot, results []check.Result) v1alpha1.Report {
	report := v1alpha1.Report{LastRoundTime: metav1.NewTime(s.Time.Truncate(time.Second)), Checks: []v1alpha1.CheckResult{}, Findings: []v1alpha1.Finding{}}
	owners := map[Cause]v1alpha1.Finding{}
	for _, result := range results {
		var others []string
		for _, f := range result.Findings {
			switch owner, listed := owners[CauseOf(f.Finding)]; {
			case !listed || owner.Message != f.Message:
				owners[CauseOf(f.Finding)] = f.Finding
				report.Findings = append(report.Findings, f.Finding)
			case !slices.Contains(others, owner.Check):
				others = append(others, owner.Check)
			}
		}
		verdict := judge(result, others)
		report.Checks = append(report.Checks, verdict)
		*tally(&report.Summary, verdict.Outcome)++
	}
	slices.SortStableFunc(report.Findings, func(a, b v1alpha1.Finding) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(position(results, a), position(results, b)),
			strings.Compare(a.VCenter, b.VCenter), strings.Compare(a.Object.Kind, b.Object.Kind),
			strings.Compare(a.Object.Name, b.Object.Name), strings.Compare(a.Reason, b.Reason))
	})
	report.MissingPrivileges = grants(s.Cluster.Name, results)
	return report
}

var worstFirst = []v1alpha1.Outcome{v1alpha1.Fail, v1alpha1.Warn, v1alpha1.Unknown, v1alpha1.Pass}

func rank(f v1alpha1.Finding) int {
	if f.Silenced != "" {
		return len(worstFirst) + slices.Index(worstFirst, f.Outcome)
	}
	return slices.Index(worstFirst, f.Outcome)
}

func position(results []check.Result, f v1alpha1.Finding) int {
	return slices.IndexFunc(results, func(r check.Result) bool { return r.Check.Name == f.Check })
}

// judge sums up one check. reportedBy are the checks under which some of its findings are listed.
func judge(result check.Result, reportedBy []string) v1alpha1.CheckResult {
	verdict := v1alpha1.CheckResult{Name: result.Check.Name, Outcome: v1alpha1.Pass}
	var said []string
	if len(result.Unseen) > 0 {
		verdict.Outcome = v1alpha1.Unknown
		said = append(said, "Could not look: "+strings.Join(result.Unseen, "; "))
	}
	for _, f := range result.Findings {
		// A silence accepts a problem. It does not make a check that could not look pass.
		outcome := f.Outcome
		if f.Stale {
			outcome = v1alpha1.Unknown
		}
		if f.Silenced != "" {
			verdict.Silenced++
		}
		if (f.Silenced == "" || outcome == v1alpha1.Unknown) && slices.Index(worstFirst, outcome) < slices.Index(worstFirst, verdict.Outcome) {
			verdict.Outcome = outcome
		}
	}
	if len(reportedBy) > 0 {
		said = append(said, fmt.Sprintf("The cause is listed under %s", strings.Join(reportedBy, " and ")))
	}
	if result.Skipped != "" && verdict.Outcome == v1alpha1.Pass && verdict.Silenced == 0 {
		verdict.Outcome, said = v1alpha1.Skipped, append(said, result.Skipped)
	}
	if len(result.Notes) > 0 {
		said = append(said, strings.Join(result.Notes, "; "))
	}
	verdict.Message = text.Line(strings.Join(said, ". "), maxCheckMessage)
	return verdict
}

func tally(summary *v1alpha1.Summary, outcome v1alpha1.Outcome) *int32 {
	return map[v1alpha1.Outcome]*int32{
		v1alpha1.Pass: &summary.Pass, v1alpha1.Warn: &summary.Warn, v1alpha1.Fail: &summary.Fail,
		v1alpha1.Unknown: &summary.Unknown, v1alpha1.Skipped: &summary.Skipped,
	}[outcome]
}
