// Package silence is the "operator silence" command.
package silence

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/cmd/cli"
	"clustersteward.io/operator/pkg/detect/check"
)

// These are the Steward's limits.
const (
	maxSilences = 100
	maxText     = 256
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "silence",
		Short: "Accept a finding for a while, so that it neither alerts nor fails",
		Long: `A silenced finding stays in the report, and neither alerts, escalates nor sets an exit code.
Silences are kept in the cluster's Steward. These commands change one at a time, and leave the others as they are.`,
		Example: `  operator silence add CheckNodeSnapshots worker-1 --for 7d --reason "backup trial"
  operator silence list
  operator silence remove CheckNodeSnapshots worker-1`,
		// Without these cobra would answer a misspelt subcommand with help and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newAddCommand(), newListCommand(), newRemoveCommand())
	return cmd
}

func newAddCommand() *cobra.Command {
	var (
		cluster cli.Cluster
		length  cli.Duration
		reason  string
	)
	cmd := &cobra.Command{
		Use:   "add CHECK [OBJECT] --for LENGTH --reason TEXT",
		Short: "Silence a check's findings on one object, or on all",
		Long: `Silence a check's findings. OBJECT is the name that the finding gives, in which * stands for any text;
without it every object is meant. A silence for the same check and object is replaced.`,
		Example: `  # One node, for a week
  operator silence add CheckNodeSnapshots worker-1 --for 7d --reason "backup trial"

  # Every datastore of one datacenter, until it is removed
  operator silence add CheckDatastoreCapacity '/lab/*' --reason "the lab is always full"`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) > 2 {
				return errors.New(`name a check and at most one object, as in "operator silence add CheckNodeSnapshots 'worker-*' --reason TEXT"`)
			}
			return nil
		},
		ValidArgsFunction: complete(&cluster, (*store).foundOn),
		RunE: withStore(&cluster, func(ctx context.Context, cmd *cobra.Command, s *store, args []string) error {
			added, err := newSilence(args, reason, time.Duration(length), time.Now())
			if err != nil {
				return err
			}
			if err := s.change(ctx, func(all []v1alpha1.Silence) ([]v1alpha1.Silence, error) { return with(all, added) }); err != nil {
				return err
			}
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Silenced %s %s.\n", subject(added), until(added)); err != nil {
				return err
			}
			// A name that is misspelt silences nothing, and would go unnoticed until the alert fires.
			if report, err := s.report(ctx); err == nil && report.OmittedFindings == 0 && covered(added, report.Findings) == 0 {
				cmd.PrintErrln("It covers no finding now. The object's name must be spelt as the finding spells it, without its kind.")
			}
			return nil
		}),
	}
	cluster.AddFlags(cmd)
	cmd.Flags().Var(&length, "for", "How long it lasts, such as 12h, 7d or 2w. Without this it lasts until it is removed.")
	cmd.Flags().StringVar(&reason, "reason", "", "Why the finding is accepted. Reports show it.")
	return cmd
}

func newSilence(args []string, reason string, length time.Duration, now time.Time) (v1alpha1.Silence, error) {
	c, err := check.Named(args[0])
	if err != nil {
		return v1alpha1.Silence{}, err
	}
	s := v1alpha1.Silence{Check: c.Name, Object: objectOf(args), Reason: strings.TrimSpace(reason)}
	switch {
	case s.Reason == "":
		return s, errors.New("say why the finding is accepted, with --reason")
	case len(args) > 1 && s.Object == "":
		return s, errors.New("the object's name is empty: leave it out to silence every object")
	case utf8.RuneCountInString(s.Reason) > maxText || utf8.RuneCountInString(s.Object) > maxText:
		return s, fmt.Errorf("the object and --reason may each have %d characters at most", maxText)
	}
	if length > 0 {
		s.Expires = &metav1.Time{Time: now.Add(length).Truncate(time.Second)}
	}
	return s, nil
}

func objectOf(args []string) string {
	if len(args) < 2 {
		return ""
	}
	return strings.TrimSpace(args[1])
}

// same compares as the detector matches: in any letter case, and with no object meaning all.
func same(a, b v1alpha1.Silence) bool {
	return strings.EqualFold(strings.TrimSpace(a.Check), strings.TrimSpace(b.Check)) && strings.EqualFold(objects(a), objects(b))
}

func with(all []v1alpha1.Silence, added v1alpha1.Silence) ([]v1alpha1.Silence, error) {
	all = slices.DeleteFunc(all, func(s v1alpha1.Silence) bool { return same(s, added) })
	if len(all) >= maxSilences {
		return nil, fmt.Errorf(`the Steward has %d silences, which is the limit: "operator silence remove --expired" may make room`, maxSilences)
	}
	return append(all, added), nil
}

func newRemoveCommand() *cobra.Command {
	var (
		cluster     cli.Cluster
		onlyExpired bool
	)
	cmd := &cobra.Command{
		Use:   "remove CHECK [OBJECT] | --expired",
		Short: "End a silence",
		Example: `  # The one that was added with the same words
  operator silence remove CheckNodeSnapshots worker-1

  # All that have run out
  operator silence remove --expired`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: complete(&cluster, (*store).silencedOn),
		RunE: withStore(&cluster, func(ctx context.Context, cmd *cobra.Command, s *store, args []string) error {
			if onlyExpired == (len(args) > 0) {
				return errors.New("give either a check or --expired")
			}
			var removed []v1alpha1.Silence
			err := s.change(ctx, func(all []v1alpha1.Silence) (kept []v1alpha1.Silence, err error) {
				kept, removed, err = without(all, args, time.Now())
				return kept, err
			})
			if err != nil {
				return err
			}
			if len(removed) == 0 {
				cmd.PrintErrln("No silence has expired.")
			}
			for _, gone := range removed {
				if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Removed the silence of %s.\n", subject(gone)); err != nil {
					return err
				}
			}
			return nil
		}),
	}
	cluster.AddFlags(cmd)
	cmd.Flags().BoolVar(&onlyExpired, "expired", false, "Remove every silence that has run out.")
	return cmd
}

// without takes out the silence that args name or, with no args, those that have expired.
func without(all []v1alpha1.Silence, args []string, now time.Time) (kept, removed []v1alpha1.Silence, err error) {
	unwanted := func(s v1alpha1.Silence) bool { return expired(s, now) }
	var named v1alpha1.Silence
	if len(args) > 0 {
		named = v1alpha1.Silence{Check: args[0], Object: objectOf(args)}
		unwanted = func(s v1alpha1.Silence) bool { return same(s, named) }
	}
	for _, s := range all {
		if unwanted(s) {
			removed = append(removed, s)
		} else {
			kept = append(kept, s)
		}
	}
	if len(args) > 0 && len(removed) == 0 {
		return nil, nil, fmt.Errorf(`there is no silence of %s: "operator silence list" shows what there is`, subject(named))
	}
	return kept, removed, nil
}
