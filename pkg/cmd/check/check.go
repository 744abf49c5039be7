// Package check is the "operator check" command.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/internal/detect/render"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	checks "clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/report"
)

// failLevels are the values of --fail-on. Each includes those before it.
var failLevels = []string{"fail", "warn", "unknown"}

type options struct {
	kubeconfig, context, installConfig, from string
	demo                                     bool
	timeout                                  time.Duration

	only, skip []string
	thresholds v1alpha1.Thresholds

	output, save, baseline, failOn string
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &options{}
	var free, provisioned int32
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Check the vSphere under a cluster once, and say what to fix",
		Long: `Check the vSphere under an OpenShift cluster once, and say what to fix. Steward need not be installed,
and nothing is changed in the cluster or in vCenter.

The exit code is 0 if no check failed, 1 if one did, and 2 if the checks could not run.`,
		Example: `  # Check the cluster that you are logged in to
  operator check

  # See a sample report
  operator check --demo

  # Check vSphere before installing, with the password from the environment
  ` + collect.PasswordVariable + `=... operator check --install-config install-config.yaml

  # Write a report for the vSphere team, and keep what was read
  operator check -o html --save snapshot.json > report.html

  # Show only what has changed since an earlier "operator check -o json"
  operator check --baseline report.json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("datastore-free-percent") {
				o.thresholds.DatastoreFreePercent = &free
			}
			if cmd.Flags().Changed("datastore-provisioned-percent") {
				o.thresholds.DatastoreProvisionedPercent = &provisioned
			}
			if free < 0 || free > 100 || provisioned < 0 {
				return errors.New("--datastore-free-percent must be from 0 to 100, and --datastore-provisioned-percent 0 or more")
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return o.run(ctx, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.kubeconfig, "kubeconfig", "", "The cluster's kubeconfig. The default is $KUBECONFIG, then ~/.kube/config.")
	flags.StringVar(&o.context, "context", "", "The kubeconfig's context. The default is its current one.")
	flags.StringVar(&o.installConfig, "install-config", "", "Check the vSphere that this install-config.yaml names, with no cluster.")
	flags.StringVar(&o.from, "from", "", "Check a snapshot that --save wrote, with no network.")
	flags.BoolVar(&o.demo, "demo", false, "Check a built-in snapshot of a simulated vCenter.")
	flags.DurationVar(&o.timeout, "timeout", 2*time.Minute, "How long the cluster, and each vCenter, may take to answer.")
	flags.StringSliceVar(&o.only, "only", nil, "Run only these checks.")
	flags.StringSliceVar(&o.skip, "skip", nil, "Leave these checks out.")
	flags.Int32Var(&free, "datastore-free-percent", checks.DefaultFreePercent, "Warn of a datastore with less than this share free; 0 for never.")
	flags.Int32Var(&provisioned, "datastore-provisioned-percent", checks.DefaultProvisionedPercent, "Warn of a datastore whose disks may grow past this share of it; 0 for never.")
	flags.StringVarP(&o.output, "output", "o", render.Formats()[0], "The report's format: "+strings.Join(render.Formats(), ", ")+".")
	flags.StringVar(&o.save, "save", "", "Also write what was read to this file. It holds no credentials.")
	flags.StringVar(&o.baseline, "baseline", "", "Show only what is new or fixed since this JSON report. Only what is new sets the exit code.")
	flags.StringVar(&o.failOn, "fail-on", failLevels[0], "The mildest outcome that gives exit code 1: "+strings.Join(failLevels, ", ")+".")
	cmd.MarkFlagsMutuallyExclusive("kubeconfig", "install-config", "from", "demo")

	var names []string
	for _, c := range checks.All() {
		names = append(names, c.Name)
	}
	for flag, values := range map[string][]string{"only": names, "skip": names, "output": render.Formats(), "fail-on": failLevels} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return cmd
}

func (o *options) run(ctx context.Context, stdout, stderr io.Writer) error {
	selected, err := o.validate()
	if err != nil {
		return err
	}
	baseline, err := o.readBaseline()
	if err != nil {
		return err
	}
	s, spec, err := o.load(ctx, stderr)
	if err != nil {
		return err
	}
	if err := o.saveSnapshot(s); err != nil {
		return err
	}

	results := checks.Run(s, selected, v1alpha1.Thresholds{
		DatastoreFreePercent:        cmp.Or(o.thresholds.DatastoreFreePercent, spec.Thresholds.DatastoreFreePercent),
		DatastoreProvisionedPercent: cmp.Or(o.thresholds.DatastoreProvisionedPercent, spec.Thresholds.DatastoreProvisionedPercent),
	})
	report.Silence(results, spec.Silences, s.Time)
	page := render.Page{Report: report.Build(s, results), Snapshot: s, FailOn: o.failOn}
	failed := o.failed(page.Report, baseline)
	if baseline != nil {
		page.Report, page.Baseline = render.Compare(*baseline, page.Report)
	}
	if width, ok := terminal(stdout); ok {
		page.Width, page.Color = width, os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	if err := render.Write(stdout, o.output, page); err != nil {
		return err
	}
	if failed {
		return process.ErrProblemsFound
	}
	return nil
}

// validate refuses bad flags before anything is contacted, and returns the checks to run.
func (o *options) validate() ([]checks.Check, error) {
	o.output, o.failOn = strings.ToLower(o.output), strings.ToLower(o.failOn)
	switch {
	case !slices.Contains(render.Formats(), o.output):
		return nil, fmt.Errorf("--output %q is not one of %s", o.output, strings.Join(render.Formats(), ", "))
	case !slices.Contains(failLevels, o.failOn):
		return nil, fmt.Errorf("--fail-on %q is not one of %s", o.failOn, strings.Join(failLevels, ", "))
	case o.timeout <= 0:
		return nil, errors.New("--timeout must be above zero, such as 2m")
	}
	only, err := checkNames("--only", o.only)
	if err != nil {
		return nil, err
	}
	skip, err := checkNames("--skip", o.skip)
	if err != nil {
		return nil, err
	}
	selected := slices.DeleteFunc(checks.All(), func(c checks.Check) bool {
		return len(only) > 0 && !slices.Contains(only, c.Name) || slices.Contains(skip, c.Name)
	})
	if len(selected) == 0 {
		return nil, errors.New("--only and --skip leave no check to run")
	}
	return selected, nil
}

func checkNames(flag string, typed []string) ([]string, error) {
	var names []string
	for _, name := range typed {
		c, err := checks.Named(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		names = append(names, c.Name)
	}
	return names, nil
}

func (o *options) readBaseline() (*v1alpha1.Report, error) {
	if o.baseline == "" {
		return nil, nil
	}
	data, err := text.ReadFile(o.baseline, render.MaxBaselineBytes)
	if err != nil {
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	baseline, err := render.ParseBaseline(data)
	if err != nil {
		return nil, fmt.Errorf("--baseline %s: %w", o.baseline, err)
	}
	return &baseline, nil
}

func (o *options) failed(current v1alpha1.Report, baseline *v1alpha1.Report) bool {
	counts := func(outcome v1alpha1.Outcome) bool {
		return slices.Contains(failLevels[:slices.Index(failLevels, o.failOn)+1], strings.ToLower(string(outcome)))
	}
	if baseline == nil {
		return slices.ContainsFunc(current.Checks, func(c v1alpha1.CheckResult) bool { return counts(c.Outcome) })
	}
	// A check that has gone blind may have no finding of its own.
	wentBlind := func(c v1alpha1.CheckResult) bool {
		return c.Outcome == v1alpha1.Unknown && !slices.ContainsFunc(baseline.Checks, func(old v1alpha1.CheckResult) bool { return old.Name == c.Name && old.Outcome == c.Outcome })
	}
	news, _ := render.Compare(*baseline, current)
	return counts(v1alpha1.Unknown) && slices.ContainsFunc(current.Checks, wentBlind) ||
		slices.ContainsFunc(news.Findings, func(f v1alpha1.Finding) bool { return f.Silenced == "" && counts(f.Outcome) })
}

// terminal returns the width of w, if it is one.
func terminal(w io.Writer) (width int, ok bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	return width, err == nil
}
