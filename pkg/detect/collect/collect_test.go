package collect_test

import (
	"slices"
	"testing"
	"time"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/testing/vcenter"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/report"
)

// This is a program as it could be written against the first release, which knew no attachments.
func TestAProgramThatBringsItsOwnObjects(t *testing.T) {
	site := vcenter.NewSite(t, vcenter.Spec{})
	site.SetDiskUUID("worker-1", false)
	objects := collect.Objects{Infrastructure: site.Infrastructure}
	objects.CloudConfig.Value, objects.Credentials.Value, objects.Nodes.Value, objects.Volumes.Value = site.CloudConfig, site.Credentials, site.Nodes, site.Volumes

	collector := collect.New(collect.Options{Clock: clock.RealClock{}})
	defer collector.Close(t.Context())
	s := collector.Collect(t.Context(), collect.FromObjects(objects, time.Now()), collect.Round{Full: true, Timeout: time.Minute})
	r := report.Build(s, check.Run(s, check.All(), v1alpha1.Thresholds{}))

	if len(r.Findings) != 1 || r.Findings[0].Reason != "DiskUUIDOff" {
		t.Errorf("it finds %+v", r.Findings)
	}
	if !slices.ContainsFunc(r.Checks, func(c v1alpha1.CheckResult) bool {
		return c.Name == "CheckVolumeAttachments" && c.Outcome == v1alpha1.Unknown
	}) {
		t.Errorf("attachments that were not given are judged: %+v", r.Checks)
	}
}
