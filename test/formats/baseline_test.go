package formats

import (
	"testing"

	"clustersteward.io/operator/internal/detect/baseline"
	"clustersteward.io/operator/internal/testing/world"
)

// openBaseline reads a report of "operator check -o json", and looks for all that a comparison goes by.
func openBaseline(t *testing.T, _ *world.Cluster, file string) {
	report, err := baseline.Parse([]byte(read(t, file)))
	world.Must(t, err)
	if len(report.Findings) != 5 || len(report.MissingPrivileges) != 1 {
		t.Fatalf("it was read as %+v", report)
	}
	if f := report.Findings[1]; f.Check != "CheckNodeDiskUUID" || f.Reason != "DiskUUIDOff" || f.VCenter != "127.0.0.1" || f.Object.Name != "worker-1" {
		t.Errorf("a finding was read as %+v", f)
	}
}
