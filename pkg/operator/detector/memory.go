package detector

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/detect/report"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
)

// memory is what the last sync found.
type memory struct {
	// found has each check's findings, and reported lists once a cause that several checks met.
	found    []check.Finding
	reported []v1alpha1.Finding
}

// recall takes up what an earlier process reported, so that a restart neither forgets a finding nor makes it younger.
func recall(stored v1alpha1.Report) *memory {
	m := &memory{reported: slices.Clone(stored.Findings)}
	for i, f := range stored.Findings {
		m.found = append(m.found, check.Finding{Finding: f})
		if f.Since == nil && !stored.LastRoundTime.IsZero() {
			// The first release did not record it. The finding is at least this old.
			m.reported[i].Since = &stored.LastRoundTime
		}
	}
	return m
}

// build completes the results with what is remembered, and returns their whole report.
func (m *memory) build(s *snapshot.Snapshot, results []check.Result, silences []v1alpha1.Silence, now time.Time) v1alpha1.Report {
	report.Carry(s, results, m.found)
	report.Silence(results, silences, now)
	timeline.SetLastChanges(site.New(s), results)
	whole := report.Build(s, results)
	whole.Notes = append(whole.Notes, timeline.Unread(s)...)

	seen := new(metav1.NewTime(now.Truncate(time.Second)))
	for _, change := range finding.Diff(m.reported, whole.Findings)[:len(whole.Findings)] {
		if change.After.Since = seen; change.Before != nil {
			change.After.Since = cmp.Or(change.Before.Since, seen)
			change.After.LastChange = lastChange(*change.After, change.Before.LastChange)
		}
	}
	m.found, m.reported = nil, whole.Findings
	for _, result := range results {
		m.found = append(m.found, result.Findings...)
	}
	return whole
}

// clockSlack allows for vCenter recording an event a little after the change, and for its clock's offset being measured anew.
const clockSlack = 2 * time.Minute

// lastChange keeps the cause that was known once its event has aged out, or while events cannot be read.
// What was done after a finding began is not its cause.
func lastChange(f v1alpha1.Finding, known *v1alpha1.Change) *v1alpha1.Change {
	switch found := f.LastChange; {
	case found == nil, found.Time.Sub(f.Since.Time) > clockSlack:
		return known
	case known != nil && known.User == found.User && known.Message == found.Message && known.Time.Sub(found.Time.Time).Abs() <= clockSlack:
		return known
	}
	return f.LastChange
}
