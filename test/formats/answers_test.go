package formats

import (
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/world"
)

// answers opens a snapshot with a command, whose JSON must hold each of the texts.
func answers(command string, texts ...string) func(*testing.T, *world.Cluster, string) {
	return func(t *testing.T, _ *world.Cluster, file string) {
		result := world.Exec(t, world.Binary(t), nil, append(strings.Fields(command), "--from", file, "-o", "json")...)
		for _, text := range texts {
			if result.ExitCode != 1 || !strings.Contains(result.Stdout, text) {
				t.Fatalf("%s does not give %q: %+v", command, text, result)
			}
		}
	}
}
