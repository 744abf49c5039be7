package cli

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// demoSnapshot is recorded from the simulator by "make demo-snapshot".
//
//go:embed demo.json
var demoSnapshot []byte

// Source is the flags that say where a snapshot comes from.
type Source struct {
	Cluster
	InstallConfig, From string
	Demo                bool

	cmd *cobra.Command
	// stderr, if set, takes the place of the command's.
	stderr io.Writer
}

// AddFlags adds those of Cluster, and one for each other source.
func (s *Source) AddFlags(cmd *cobra.Command) {
	s.cmd = cmd
	s.Cluster.AddFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&s.InstallConfig, "install-config", "", "Use the vSphere that this install-config.yaml names, with no cluster.")
	flags.StringVar(&s.From, "from", "", `Use a snapshot that "operator check --save" wrote, with no network.`)
	flags.BoolVar(&s.Demo, "demo", false, "Use a built-in snapshot of a simulated vCenter.")
	cmd.MarkFlagsMutuallyExclusive("kubeconfig", "install-config", "from", "demo")
}

// Live reports whether the source is a running cluster.
func (s *Source) Live() bool { return !s.Demo && s.From == "" && s.InstallConfig == "" }

func (s *Source) messages() io.Writer {
	if s.stderr != nil {
		return s.stderr
	}
	return s.cmd.ErrOrStderr()
}

// Read returns the snapshot, from whichever source the flags name.
func (s *Source) Read(ctx context.Context, needs Needs) (*Reading, error) {
	r := &Reading{name: Name(s.cmd)}
	var in collect.Input
	var err error
	switch {
	case s.Demo:
		_, _ = fmt.Fprintln(s.messages(), "This is a sample: a snapshot of a simulated vCenter with planted faults.")
		r.Snapshot, err = snapshot.Parse(demoSnapshot)
		return r, err
	case s.From != "":
		r.Snapshot, err = readSnapshot("--from", s.From)
		return r, err
	case s.InstallConfig != "":
		in, err = readInstallConfig(s.InstallConfig)
	default:
		if r.Config, err = s.RESTConfig(); errors.Is(err, errNoCluster) {
			err = fmt.Errorf("%w, or try --demo", err)
		}
		if err == nil {
			in, err = s.readCluster(ctx, r, needs)
		}
	}
	if err != nil {
		return nil, err
	}
	r.Snapshot, err = s.readVCenters(ctx, in, needs)
	return r, err
}

func (s *Source) readVCenters(ctx context.Context, in collect.Input, needs Needs) (*snapshot.Snapshot, error) {
	if needs.ClusterOnly {
		return &snapshot.Snapshot{FormatVersion: snapshot.FormatVersion, Revision: snapshot.Revision, Time: time.Now(), Cluster: in.Cluster}, nil
	}
	defer holdExit(ctx)()
	defer progress(s.messages(), "Reading vCenter")()
	collector := collect.New(collect.Options{Clock: clock.RealClock{}})
	defer collector.Close(ctx)
	collected := collector.Collect(ctx, in, needs.round(s.Timeout))
	needs.readVCenters(ctx, collector, collected)
	return collected, ctx.Err()
}

func readSnapshot(flag, path string) (*snapshot.Snapshot, error) {
	data, err := text.ReadFile(path, snapshot.MaxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	s, err := snapshot.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", flag, path, err)
	}
	return s, nil
}

func readInstallConfig(path string) (collect.Input, error) {
	data, err := text.ReadFile(path, collect.MaxInstallConfigBytes)
	if err != nil {
		return collect.Input{}, fmt.Errorf("--install-config: %w", err)
	}
	in, err := collect.FromInstallConfig(data, os.Getenv)
	if err != nil {
		return collect.Input{}, fmt.Errorf("--install-config %s: %w", path, err)
	}
	return in, nil
}

// readCluster reads the cluster at r.Config, and gives r its Steward's settings.
func (s *Source) readCluster(ctx context.Context, r *Reading, needs Needs) (collect.Input, error) {
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	defer progress(s.messages(), "Reading the cluster")()
	objects, err := collect.ReadObjects(ctx, r.Config)
	if errors.Is(err, collect.ErrNoInfrastructure) {
		return collect.Input{}, fmt.Errorf("%w at %s: is this an OpenShift cluster?", err, r.Config.Host)
	}
	if err != nil {
		return collect.Input{}, err
	}
	if r.Settings, err = readSettings(ctx, r.Config); err != nil {
		r.Notes = append(r.Notes, "The Steward's silences and thresholds are not applied: "+text.Line(err.Error(), 400))
	}
	in := collect.FromObjects(objects, time.Now())
	needs.readCluster(ctx, r.Config, &in)
	return in, nil
}

func readSettings(ctx context.Context, config *rest.Config) (v1alpha1.DetectorSpec, error) {
	client, err := Stewards(config)
	if err != nil {
		return v1alpha1.DetectorSpec{}, err
	}
	steward, err := client.In("").Get(ctx, v1alpha1.SingletonName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return v1alpha1.DetectorSpec{}, nil
	}
	if err != nil {
		return v1alpha1.DetectorSpec{}, err
	}
	return steward.Spec.Detector, nil
}
