// Command operator is Steward: the cluster operator, its modules and the one-shot detector.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"

	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/cmd/connection"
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
	fmt.Fprintln(os.Stderr, "error:", err)
	if errors.Is(err, process.ErrProblemsFound) {
		os.Exit(1)
	}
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
	}
	root.AddCommand(
		start.NewCommand(),
		installer.NewCommand(),
		connection.NewCommand(),
		fleet.NewCommand(),
		version.NewCommand(),
	)
	return root
}
