package report

import (
	"time"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/timeline"
)

// Terms say how a site is judged.
type Terms struct {
	Checks []check.Check
	// Of Settings, the thresholds and the silences count. Now says which silences have ended.
	Settings v1alpha1.DetectorSpec
	Now      time.Time
	// Earlier are the last round's findings. Those that can be neither confirmed nor cleared stay, as stale ones.
	Earlier []check.Finding
}

// Judge goes from a site to its whole report, for the operator and the commands alike.
func Judge(m *site.Model, terms Terms) ([]check.Result, v1alpha1.Report) {
	results := check.Run(m, terms.Checks, terms.Settings.Thresholds)
	if len(terms.Earlier) > 0 {
		Carry(m.Snapshot, results, terms.Earlier)
	}
	Silence(results, terms.Settings.Silences, terms.Now)
	timeline.SetLastChanges(m, results)
	whole := Build(m.Snapshot, results)
	whole.Notes = append(whole.Notes, timeline.Unread(m.Snapshot)...)
	return results, whole
}
