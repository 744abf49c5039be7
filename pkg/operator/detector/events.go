package detector

import (
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/report"
)

const (
	// maxEvents is how many findings that appear, and how many that clear, get an event each in one sync.
	maxEvents       = 10
	maxEventMessage = 1024
)

// announcer emits an event when a finding appears or clears.
type announcer struct {
	recorder events.Recorder
	told     v1alpha1.Report
}

// topic is what a check says something about, whatever the reason.
type topic struct {
	check, vcenter string
	object         v1alpha1.ObjectReference
}

// only returns the findings of a that b lacks, less the silenced ones.
func only(a, b []v1alpha1.Finding) []v1alpha1.Finding {
	known := sets.New[report.Cause]()
	for _, f := range b {
		known.Insert(report.CauseOf(f))
	}
	return slices.DeleteFunc(slices.Clone(a), func(f v1alpha1.Finding) bool { return f.Silenced != "" || known.Has(report.CauseOf(f)) })
}

func (a *announcer) announce(now v1alpha1.Report, quiet, compatible bool) {
	before := a.told
	if a.told = now; quiet {
		return
	}
	appeared, cleared := only(now.Findings, before.Findings), only(before.Findings, now.Findings)
	if before.OmittedFindings > 0 {
		// The stored report was cut short, so the rest of a check that it lists is probably no news.
		appeared = slices.DeleteFunc(appeared, func(f v1alpha1.Finding) bool {
			return slices.ContainsFunc(before.Findings, func(old v1alpha1.Finding) bool { return old.Check == f.Check })
		})
	}
	// A problem whose reason changed has not cleared.
	changed := sets.New[topic]()
	for _, f := range appeared {
		changed.Insert(topic{f.Check, f.VCenter, f.Object})
	}
	cleared = slices.DeleteFunc(cleared, func(f v1alpha1.Finding) bool { return changed.Has(topic{f.Check, f.VCenter, f.Object}) })

	emit(a.recorder.Warning, "ProblemFound", appeared, func(f v1alpha1.Finding) string { return fmt.Sprintf("%s: %s. %s", f.Outcome, describe(f), f.Fix) })
	emit(a.recorder.Event, "ProblemCleared", cleared, func(f v1alpha1.Finding) string { return "No longer so: " + describe(f) })
	if compatible {
		a.announceCompatibly(before, now, appeared)
	}
}

func emit(record func(reason, message string), reason string, findings []v1alpha1.Finding, word func(v1alpha1.Finding) string) {
	for _, f := range findings[:min(len(findings), maxEvents)] {
		record(reason, text.Line(word(f), maxEventMessage))
	}
	if more := len(findings) - maxEvents; more > 0 {
		record(reason, fmt.Sprintf("And %d more: see oc get problemreport cluster -o yaml", more))
	}
}

// announceCompatibly uses the reasons of vsphere-problem-detector: one event for each check that gained a failure or stopped failing.
func (a *announcer) announceCompatibly(before, now v1alpha1.Report, appeared []v1alpha1.Finding) {
	for _, c := range now.Checks {
		failed := slices.ContainsFunc(before.Checks, func(old v1alpha1.CheckResult) bool { return old.Name == c.Name && old.Outcome == v1alpha1.Fail })
		var news []string
		for _, f := range appeared {
			if f.Check == c.Name && f.Outcome == v1alpha1.Fail {
				news = append(news, f.Object.Name+": "+f.Message)
			}
		}
		switch {
		case len(news) > 0:
			a.recorder.Warning("FailedVSphere"+c.Name, text.Line(text.List(news, 4), maxEventMessage))
		case c.Outcome == v1alpha1.Fail && !failed:
			a.recorder.Warning("FailedVSphere"+c.Name, text.Line("The check fails. "+c.Message, maxEventMessage))
		case c.Outcome == v1alpha1.Pass && failed:
			a.recorder.Event("SucceededVSphere"+c.Name, "The check passes")
		}
	}
}
