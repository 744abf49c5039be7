package formats

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/internal/testing/world"
)

// openSnapshot checks the file and saves it again, which must lose nothing.
func openSnapshot(t *testing.T, _ *world.Cluster, file string) {
	saved := filepath.Join(t.TempDir(), "snapshot.json")
	result := world.Exec(t, world.Binary(t), nil, "check", "--from", file, "--save", saved)
	if result.ExitCode != 1 || !strings.Contains(result.Stdout, "/dc-a/vm/prod/worker-1") || !strings.Contains(result.Stdout, "Network.Assign") {
		t.Fatalf("its faults are not found: %+v", result)
	}
	var written, got any
	world.Must(t, json.Unmarshal([]byte(read(t, file)), &written))
	world.Must(t, json.Unmarshal([]byte(read(t, saved)), &got))
	if diff := cmp.Diff(written, asWritten(written, got)); diff != "" {
		t.Errorf("(-file +saved again):\n%s", diff)
	}
}
