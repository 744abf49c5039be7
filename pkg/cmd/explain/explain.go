// Package explain is the "operator explain" command.
package explain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clustersteward.io/operator/pkg/cmd/cli"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/text"
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [CHECK | REASON | ALERT]",
		Short: "Say what a check, a finding's reason or an alert means, and what to do about it",
		Example: `  # List the checks
  operator explain

  # Read about a check, a reason or an alert
  operator explain CheckNodeDiskUUID
  operator explain HeldByOtherVM
  operator explain StewardNodeCheckFailing`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: complete,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return list(cmd.OutOrStdout())
			}
			all := topics()
			i := slices.IndexFunc(all, func(t topic) bool { return strings.EqualFold(t.name, strings.TrimSpace(args[0])) })
			if i < 0 {
				return unknown(args[0])
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s\n", all[i].name, cli.Respell(all[i].text, cli.Name(cmd)))
			return err
		},
	}
}

func list(w io.Writer) error {
	var rows [][]string
	for _, c := range check.All() {
		rows = append(rows, []string{c.Name, c.Summary})
	}
	_, err := fmt.Fprintln(w, strings.Join(text.Table(rows), "\n"))
	return err
}

func unknown(name string) error {
	var similar []string
	for _, t := range topics() {
		if strings.Contains(strings.ToLower(t.name), strings.ToLower(strings.TrimSpace(name))) {
			similar = append(similar, t.name)
		}
	}
	if len(similar) == 0 {
		return fmt.Errorf(`there is no check, reason or alert named %q: "operator explain" lists the checks`, name)
	}
	return fmt.Errorf("there is no check, reason or alert named %q: try %s", name, text.List(similar, 8))
}

func complete(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, t := range slices.DeleteFunc(topics(), func(t topic) bool { return len(args) > 0 || !strings.HasPrefix(t.name, typed) }) {
		offers = append(offers, cobra.CompletionWithDesc(t.name, t.summary()))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
