package silence

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/cmd/cli"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/report"
	"clustersteward.io/operator/pkg/text"
)

func newListCommand() *cobra.Command {
	var (
		cluster cli.Cluster
		output  string
	)
	cmd := &cobra.Command{
		Use:               "list",
		Short:             "List the silences, and when each ends",
		Example:           "  operator silence list",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: withStore(&cluster, func(ctx context.Context, cmd *cobra.Command, s *store, _ []string) error {
			steward, err := s.steward(ctx)
			if err != nil {
				return err
			}
			switch all := steward.Spec.Detector.Silences; {
			case output == "json":
				return render.WriteJSON(cmd.OutOrStdout(), struct {
					Silences []v1alpha1.Silence `json:"silences"`
				}{append([]v1alpha1.Silence{}, all...)})
			case len(all) == 0:
				cmd.PrintErrln("There are no silences.")
				return nil
			default:
				return writeTable(cmd.OutOrStdout(), all, time.Now())
			}
		}),
	}
	cluster.AddFlags(cmd)
	cli.AddOutput(cmd, &output, "table", "json")
	return cmd
}

func writeTable(w io.Writer, all []v1alpha1.Silence, now time.Time) error {
	rows := [][]string{{"CHECK", "OBJECT", "ENDS", "REASON"}}
	for _, s := range all {
		ends := "never"
		if expired(s, now) {
			ends = "expired " + text.Duration(now.Sub(s.Expires.Time)) + " ago"
		} else if s.Expires != nil {
			ends = "in " + text.Duration(s.Expires.Sub(now))
		}
		rows = append(rows, []string{s.Check, objects(s), ends, s.Reason})
	}
	_, err := fmt.Fprintln(w, strings.Join(text.Table(rows), "\n"))
	return err
}

func objects(s v1alpha1.Silence) string { return cmp.Or(strings.TrimSpace(s.Object), "*") }

func expired(s v1alpha1.Silence, now time.Time) bool {
	return s.Expires != nil && !now.Before(s.Expires.Time)
}

func subject(s v1alpha1.Silence) string {
	if objects(s) == "*" {
		return text.Clean(s.Check) + " on every object"
	}
	return text.Clean(s.Check + " on " + s.Object)
}

func until(s v1alpha1.Silence) string {
	if s.Expires == nil {
		return "until the silence is removed"
	}
	return "until " + text.Time(s.Expires.Time)
}

// covered counts the findings that the detector would take the silence to cover.
func covered(s v1alpha1.Silence, findings []v1alpha1.Finding) int {
	var results []check.Result
	for _, f := range findings {
		results = append(results, check.Result{Check: check.Check{Name: f.Check}, Findings: []check.Finding{{Finding: f}}})
	}
	report.Silence(results, []v1alpha1.Silence{s}, time.Time{})
	return len(slices.DeleteFunc(results, func(r check.Result) bool { return r.Findings[0].Silenced == "" }))
}
