// Command operator is Steward: the cluster operator, its modules and the one-shot detector.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"

	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/cmd/check"
	"clustersteward.io/operator/pkg/cmd/connection"
	"clustersteward.io/operator/pkg/cmd/explain"
	"clustersteward.io/operator/pkg/cmd/fleet"
	"clustersteward.io/operator/pkg/cmd/installer"
	"clustersteward.io/operator/pkg/cmd/start"
	"clustersteward.io/operator/pkg/cmd/version"
)

func main() {
	err := cli.RunNoErrOutput(newCommand())
	if err == nil {
		return
	}
	if errors.Is(err, process.ErrProblemsFound) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Fprintln(os.Stderr, "error:", err)
	os.Exit(2)
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "operator",
		Short: "Steward tells you what is wrong in the vSphere under an OpenShift cluster, and how to fix it",
		Example: `  # See a sample report
  operator check --demo

  # Check the cluster that you are logged in to
  operator check`,
		PersistentPreRunE: func(*cobra.Command, []string) error { return process.LimitVerbosity() },
	}
	root.AddCommand(
		check.NewCommand(),
		explain.NewCommand(),
		start.NewCommand(),
		installer.NewCommand(),
		connection.NewCommand(),
		fleet.NewCommand(),
		version.NewCommand(),
	)
	addShellHelp(root)
	return root
}

// addShellHelp adds cobra's own commands, which come without examples.
func addShellHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	examples := map[string]string{
		"help":       "operator help check",
		"completion": "source <(operator completion bash)",
		"bash":       "source <(operator completion bash)",
		"zsh":        "source <(operator completion zsh)",
		"fish":       "operator completion fish | source",
		"powershell": "operator completion powershell | Out-String | Invoke-Expression",
	}
	commands := root.Commands()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		commands = slices.Concat(commands, completion.Commands())
	}
	for _, cmd := range commands {
		if example, ok := examples[cmd.Name()]; ok {
			cmd.Example = "  " + example
		}
	}
}
