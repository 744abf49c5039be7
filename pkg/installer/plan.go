package installer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/plan"
	"clustersteward.io/operator/pkg/installer/source"
	"clustersteward.io/operator/pkg/process"
)

// PlanOptions says what to plan.
type PlanOptions struct {
	Config *rest.Config
	// Files are paths of manifests, where "-" is In. Namespace is for objects that name none.
	Files     []string
	Namespace string
	KymaDir   string
	In        io.Reader
	Out       io.Writer
}

// Plan prints what the module would do once the files are applied. If a step would fail, it returns process.ErrProblemsFound.
func Plan(ctx context.Context, options PlanOptions) error {
	helm.Setup()
	files := &plan.Files{Namespace: options.Namespace}
	for _, path := range options.Files {
		if err := readFile(files, path, options.In); err != nil {
			return fmt.Errorf("read %s: %w", path, err)
		}
	}
	cacheDir, err := os.MkdirTemp("", Name+"-plan-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(cacheDir)

	planner := plan.Planner{
		Sources: desired.Sources{Cache: source.NewCache(cacheDir, source.DefaultLimits(), clock.RealClock{}), KymaDir: options.KymaDir},
		Now:     time.Now(),
	}
	config := process.WithClientRate(options.Config)
	config.Timeout = time.Minute
	if planner.Client, err = cluster.New(config); err != nil {
		return err
	}
	if planner.Installations, planner.Releases, err = newClients(config); err != nil {
		return err
	}
	plans, err := planner.Plans(ctx, files)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	for _, p := range plans {
		if _, err := fmt.Fprint(options.Out, p); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(plans, plan.Plan.Fails) {
		return fmt.Errorf("%w: the plan has steps that would fail", process.ErrProblemsFound)
	}
	return nil
}

func readFile(files *plan.Files, path string, stdin io.Reader) error {
	if path == "-" {
		return files.Read(stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	return files.Read(file)
}
