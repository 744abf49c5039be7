// Package explain is the "operator explain" command.
package explain

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"clustersteward.io/operator/docs"
	"clustersteward.io/operator/pkg/detect/check"
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	var names []cobra.Completion
	for _, c := range check.All() {
		names = append(names, cobra.CompletionWithDesc(c.Name, summary(c)))
	}
	return &cobra.Command{
		Use:   "explain [CHECK]",
		Short: "Say what a check looks at, why it matters and how to fix what it finds",
		Example: `  # List the checks
  operator explain

  # Read about one
  operator explain CheckNodeDiskUUID`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return list(cmd.OutOrStdout())
			}
			c, err := check.Named(args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s\n", c.Name, strings.ReplaceAll(section(c), "**", ""))
			return err
		},
	}
}

func list(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, c := range check.All() {
		// Flush reports a failed write.
		_, _ = fmt.Fprintf(table, "%s\t%s\n", c.Name, summary(c))
	}
	return table.Flush()
}

func section(c check.Check) string {
	_, rest, _ := strings.Cut(docs.Checks, "\n### "+c.Name+"\n")
	body, _, _ := strings.Cut(rest, "\n##")
	return strings.TrimSpace(body)
}

// summary is the first line of the check's section.
func summary(c check.Check) string {
	first, _, _ := strings.Cut(section(c), "\n")
	return first
}
