// Package process is the one way in which Steward's long-running commands start, stay alive and stop.
package process

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/version"
)

// client-go's default of 5 requests a second would make a start with many objects take minutes.
const (
	clientQPS   = 200
	clientBurst = 400
)

// ErrProblemsFound marks a command that ran and found something wrong. It exits 1; any other error exits 2.
var ErrProblemsFound = errors.New("problems found")

// Context is what a process starts from.
type Context struct {
	*controllercmd.ControllerContext
	// Watchdog fails the liveness probe when a sync that it guards is stuck.
	Watchdog *Watchdog
}

// StartFunc runs once the Lease is won, and blocks until its context ends.
type StartFunc func(context.Context, Context) error

// NewCommand returns a controllercmd command with --config, --kubeconfig, --namespace and --listen.
// Its Lease is name + "-lock". The caller fills in the help texts and adds its own flags.
func NewCommand(name string, start StartFunc) *cobra.Command {
	watchdog := NewWatchdog(clock.RealClock{})
	config := controllercmd.NewControllerCommandConfig(name, version.Get(),
		func(ctx context.Context, cc *controllercmd.ControllerContext) error {
			cc.KubeConfig, cc.ProtoKubeConfig = WithClientRate(cc.KubeConfig), WithClientRate(cc.ProtoKubeConfig)
			return start(ctx, Context{ControllerContext: cc, Watchdog: watchdog})
		}, clock.RealClock{}).WithHealthChecks(watchdog)

	cmd := config.NewCommandWithContext(context.Background())
	cmd.Args = cobra.NoArgs
	cmd.Flags().Lookup("config").Usage = "A GenericOperatorConfig file: serving, TLS and leader election."
	cmd.Flags().Lookup("kubeconfig").Usage = "The kubeconfig to use outside a pod."
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		path := cmd.Flag("config").Value.String()
		if path == "" {
			return nil
		}
		file, err := readConfig(path)
		if err != nil {
			return fmt.Errorf("config file %s: %w", path, err)
		}
		// controllercmd overwrites the file's leader election with these fields.
		election := file.LeaderElection
		config.DisableLeaderElection = election.Disable
		config.LeaseDuration, config.RenewDeadline, config.RetryPeriod = election.LeaseDuration, election.RenewDeadline, election.RetryPeriod
		return nil
	}
	return cmd
}

// RestartOnChange makes a command from NewCommand exit when the file changes, so that the kubelet starts it afresh.
func RestartOnChange(cmd *cobra.Command, path string) error {
	return cmd.Flags().Set("terminate-on-files", path)
}

// WithClientRate returns a copy of config with the request rate that all of Steward's clients use.
func WithClientRate(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = clientQPS, clientBurst
	return config
}

// Run runs each controller with the given number of workers, and returns when ctx has ended and all have stopped.
func Run(ctx context.Context, workers int, controllers ...factory.Controller) {
	var running sync.WaitGroup
	for _, controller := range controllers {
		running.Go(func() { controller.Run(ctx, workers) })
	}
	running.Wait()
}
