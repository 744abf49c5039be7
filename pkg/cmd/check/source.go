package check

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// demoSnapshot is recorded from the simulator by "make demo-snapshot".
//
//go:embed demo.json
var demoSnapshot []byte

// load returns the snapshot to check, and the settings of the cluster's Steward if it has one.
func (o *options) load(ctx context.Context, stderr io.Writer) (s *snapshot.Snapshot, spec v1alpha1.DetectorSpec, err error) {
	var in collect.Input
	switch {
	case o.demo:
		_, _ = fmt.Fprintln(stderr, "This is a sample: a snapshot of a simulated vCenter with planted faults.")
		s, err = snapshot.Parse(demoSnapshot)
		return s, spec, err
	case o.from != "":
		s, err = readSnapshot(o.from)
		return s, spec, err
	case o.installConfig != "":
		in, err = readInstallConfig(o.installConfig)
	default:
		in, spec, err = o.readCluster(ctx, stderr)
	}
	if err != nil {
		return nil, spec, err
	}

	defer progress(stderr, "Reading vCenter")()
	collector := collect.New(collect.Options{Clock: clock.RealClock{}})
	defer collector.Close(ctx)
	s = collector.Collect(ctx, in, collect.Round{Full: true, Timeout: o.timeout})
	if ctx.Err() != nil {
		return nil, spec, errors.New("interrupted")
	}
	return s, spec, nil
}

func readSnapshot(path string) (*snapshot.Snapshot, error) {
	data, err := text.ReadFile(path, snapshot.MaxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	s, err := snapshot.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("--from %s: %w", path, err)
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

func (o *options) readCluster(ctx context.Context, stderr io.Writer) (in collect.Input, spec v1alpha1.DetectorSpec, err error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = o.kubeconfig
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: o.context}).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return in, spec, errors.New("there is no cluster to check: log in with oc, give --kubeconfig, or try --demo")
	}
	if err != nil {
		return in, spec, fmt.Errorf("read the kubeconfig: %w", err)
	}
	config.QPS, config.Burst, config.WarningHandler = 50, 100, rest.NoWarnings{}

	ctx, cancel := context.WithTimeout(ctx, o.timeout)
	defer cancel()
	done := progress(stderr, "Reading the cluster")
	objects, err := collect.ReadObjects(ctx, config)
	done()
	if errors.Is(err, collect.ErrNoInfrastructure) {
		return in, spec, fmt.Errorf("%w at %s: is this an OpenShift cluster?", err, config.Host)
	}
	if err != nil {
		return in, spec, err
	}
	if spec, err = readSettings(ctx, config); err != nil {
		_, _ = fmt.Fprintln(stderr, "The Steward's silences and thresholds are not applied:", text.Line(err.Error(), 512))
	}
	return collect.FromObjects(objects, time.Now()), spec, nil
}

func readSettings(ctx context.Context, config *rest.Config) (v1alpha1.DetectorSpec, error) {
	client, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("stewards"), &v1alpha1.Steward{}, &v1alpha1.StewardList{})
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

func (o *options) saveSnapshot(s *snapshot.Snapshot) error {
	if o.save == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := s.Write(&saved); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	if err := os.WriteFile(o.save, saved.Bytes(), 0o600); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// progress shows a step on a terminal until done is called.
func progress(stderr io.Writer, step string) (done func()) {
	if _, ok := terminal(stderr); !ok {
		return func() {}
	}
	_, _ = fmt.Fprintf(stderr, "%s...", step)
	return func() { _, _ = fmt.Fprintf(stderr, "\r%*s\r", len(step)+3, "") }
}
