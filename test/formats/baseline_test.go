package formats

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/baseline"
	"clustersteward.io/operator/test/framework/world"
)

// openBaseline reads the file as --baseline does, which must lose nothing.
func openBaseline(t *testing.T, _ *world.Cluster, file string) {
	report, err := baseline.Parse([]byte(read(t, file)))
	world.Must(t, err)
	again, err := json.Marshal(report)
	world.Must(t, err)
	requireWhole(t, read(t, file), string(again))
}

// requireWhole fails if the JSON that was written again lacks, or differs in, a value of the stored file.
func requireWhole(t *testing.T, stored, again string) {
	var written, got any
	world.Must(t, json.Unmarshal([]byte(stored), &written))
	world.Must(t, json.Unmarshal([]byte(again), &got))
	if diff := cmp.Diff(written, asWritten(written, got)); diff != "" {
		t.Errorf("(-file +written again):\n%s", diff)
	}
}
