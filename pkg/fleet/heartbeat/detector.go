package heartbeat

import (
	"k8s.io/apimachinery/pkg/api/equality"

	operatorv1alpha1 "clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// detectorField is status.detector as a merge patch, in which nil removes what the hub was told before.
func detectorField(report *operatorv1alpha1.ProblemReport) crclient.Fields {
	summary := placed.SummarizeDetector(report)
	if summary == nil {
		return nil
	}
	return crclient.Fields{"pass": summary.Pass, "warn": summary.Warn, "fail": summary.Fail, "unknown": summary.Unknown, "skipped": summary.Skipped,
		"lastRoundTime": summary.LastRoundTime, "firstFailure": summary.FirstFailure}
}

// isNews reports whether a change of the report is worth a heartbeat out of turn. A round that found the same is not.
func isNews(before, after *operatorv1alpha1.ProblemReport) bool {
	a, b := placed.SummarizeDetector(before), placed.SummarizeDetector(after)
	for _, summary := range placed.Present(a, b) {
		summary.LastRoundTime = nil
	}
	return !equality.Semantic.DeepEqual(a, b)
}
