// Package version is the "operator version" command.
package version

import (
	"fmt"

	"github.com/spf13/cobra"

	"clustersteward.io/operator/pkg/cmd/cli"
	"clustersteward.io/operator/pkg/version"
)

// NewCommand returns the command that prints the build's version.
func NewCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version of this build",
		Example: "  operator version",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), cli.Name(cmd), version.String())
			return err
		},
	}
}
