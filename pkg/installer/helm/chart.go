// Package helm runs Helm's actions, and reads and repairs what Helm stores of a release.
package helm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart"
	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/kube"

	"clustersteward.io/operator/pkg/installer/budget"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/postrender"
)

// Setup sets Helm's process-wide options. Call it once, before anything else in this package.
func Setup() {
	postrender.LimitCopies()
	kube.ManagedFieldsManager = cluster.FieldManager
	// Helm prints values through the standard loggers, for one when it cannot merge them. Steward logs through klog.
	slog.SetDefault(slog.New(slog.DiscardHandler))
}

// ValidateName says why a text cannot be a release's name.
func ValidateName(name string) error {
	if chartutil.ValidateReleaseName(name) != nil {
		return fmt.Errorf("%q cannot be a release name: set release to at most 53 lower-case letters, digits, dashes and dots", name)
	}
	return nil
}

// Chart is a chart on disk. Helm changes the chart that it runs, so each action loads its own.
type Chart struct {
	// Name is <name>-<version>.
	Name string
	// BaseName and Version are its two parts.
	BaseName, Version string
	// Digest covers the names and content of the chart's files, and not how or when they were packed.
	Digest  string
	HasCRDs bool

	path string
	// size is that of all files, unpacked.
	size int
	// profiles has the YAML files beside Chart.yaml.
	profiles map[string][]byte
}

// LoadChart reads a chart's folder or archive, and checks that it can be installed.
func LoadChart(ctx context.Context, path string, memory *budget.Budget) (*Chart, error) {
	share, err := memory.Take(ctx, estimateSize(path))
	if err != nil {
		return nil, err
	}
	defer share.Release()
	loaded, err := loadChart(path)
	if err != nil {
		return nil, err
	}
	c := &Chart{Name: loaded.Name() + "-" + loaded.Metadata.Version, HasCRDs: len(loaded.CRDObjects()) > 0, path: path, profiles: map[string][]byte{}}
	c.BaseName, c.Version = loaded.Name(), loaded.Metadata.Version
	hash := sha256.New()
	for _, file := range slices.SortedFunc(slices.Values(loaded.Raw), func(a, b *common.File) int { return cmp.Compare(a.Name, b.Name) }) {
		hash.Write(fmt.Appendf(nil, "%q %d\n", file.Name, len(file.Data)))
		hash.Write(file.Data)
		if !strings.Contains(file.Name, "/") && strings.HasSuffix(file.Name, ".yaml") {
			c.profiles[file.Name] = file.Data
		}
	}
	c.Digest, c.size = fmt.Sprintf("%x", hash.Sum(nil)), unpackedSize(loaded)
	return c, nil
}

// Profile returns a YAML file that stands beside Chart.yaml, or nil.
func (c *Chart) Profile(name string) []byte { return c.profiles[name] }

// estimateSize guesses from the disk how large a chart is once loaded.
func estimateSize(path string) (size int) {
	// Loading reports any error.
	_ = filepath.Walk(path, func(name string, info fs.FileInfo, err error) error {
		switch {
		case err != nil || info.IsDir():
		case name == path || strings.HasSuffix(name, ".tgz"):
			size += int(info.Size()) * budget.Compression
		default:
			size += int(info.Size())
		}
		return nil
	})
	return size
}

func unpackedSize(chart *chartv2.Chart) (size int) {
	for _, file := range slices.Concat(chart.Templates, chart.Files) {
		size += len(file.Data)
	}
	for _, subchart := range chart.Dependencies() {
		size += unpackedSize(subchart)
	}
	return size
}

func loadChart(path string) (*chartv2.Chart, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("load the chart: %w", err)
	}
	load := loader.LoadFile
	if info.IsDir() {
		load = loader.LoadDir
	}
	loaded, err := load(path)
	if err != nil {
		return nil, fmt.Errorf("load the chart: %w", err)
	}
	if loaded.Metadata.Type == "library" {
		return nil, errors.New("a library chart cannot be installed")
	}
	var dependencies []chart.Dependency
	for _, dependency := range loaded.Metadata.Dependencies {
		dependencies = append(dependencies, dependency)
	}
	if err := action.CheckDependencies(loaded, dependencies); err != nil {
		return nil, fmt.Errorf("the chart lacks subcharts, which \"helm dependency build\" adds: %w", err)
	}
	return loaded, nil
}
