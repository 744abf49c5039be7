package cli

import (
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/report"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Reading is what a Source gave.
type Reading struct {
	Snapshot *snapshot.Snapshot
	// Settings are those of the cluster's Steward, if it has one.
	Settings v1alpha1.DetectorSpec
	// Notes say how it was read, where that bears on the answer. Commands show them with it.
	Notes []string
	// Config reaches the cluster. It is nil unless a live cluster was read.
	Config *rest.Config

	// name is the one by which the binary was called.
	name string
}

// Judge runs the checks with the cluster's thresholds and silences.
func (r *Reading) Judge(checks []check.Check) ([]check.Result, v1alpha1.Report) {
	results := check.Run(r.Snapshot, checks, r.Settings.Thresholds)
	report.Silence(results, r.Settings.Silences, r.Snapshot.Time)
	for _, result := range results {
		for i := range result.Findings {
			result.Findings[i].Fix = Respell(result.Findings[i].Fix, r.name)
		}
	}
	return results, report.Build(r.Snapshot, results)
}
