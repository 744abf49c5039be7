package commands_test

import (
	"os"
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/world"
)

func TestTheREADMEShowsWhatTheBinaryPrints(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile(world.Path(t, "README.md"))
	world.Must(t, err)
	_, example, _ := strings.Cut(string(readme), "```console\n$ operator ")
	example, _, _ = strings.Cut(example, "```")
	command, shown, _ := strings.Cut(example, "\n")
	printed := run(t, 1, nil, strings.Fields(command)...).Stdout
	for line := range strings.Lines(shown) {
		requireText(t, printed, strings.TrimSuffix(strings.Join(strings.Fields(line), " "), "..."))
	}
}
