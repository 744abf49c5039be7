// Package explain is the "operator explain" command.
package explain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clustersteward.io/operator/pkg/cmd/cli"
	"clustersteward.io/operator/pkg/cmd/explain/manual"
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
			topic, found := manual.Named(args[0])
			if !found {
				return unknown(args[0])
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s\n", topic.Name, cli.Respell(topic.Text, cli.Name(cmd)))
			return err
		},
	}
}

func list(w io.Writer) error {
	var rows [][]string
	for _, topic := range manual.Checks() {
		rows = append(rows, []string{topic.Name, topic.Summary()})
	}
	_, err := fmt.Fprintln(w, strings.Join(text.Table(rows), "\n"))
	return err
}

func unknown(name string) error {
	var similar []string
	for _, topic := range manual.All() {
		if strings.Contains(strings.ToLower(topic.Name), strings.ToLower(strings.TrimSpace(name))) {
			similar = append(similar, topic.Name)
		}
	}
	if len(similar) == 0 {
		return fmt.Errorf(`there is no check, reason or alert named %q: "operator explain" lists the checks`, name)
	}
	return fmt.Errorf("there is no check, reason or alert named %q: try %s", name, text.List(similar, 8))
}

func complete(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, topic := range slices.DeleteFunc(manual.All(), func(t manual.Topic) bool { return len(args) > 0 || !strings.HasPrefix(t.Name, typed) }) {
		offers = append(offers, cobra.CompletionWithDesc(topic.Name, topic.Summary()))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
