// Package helm is the only user of the Helm SDK.
package helm

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart"
	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/kube"

	"clustersteward.io/operator/pkg/installer/internal/cluster"
)

// Setup sets Helm's process-wide options. Call it once, before anything else in this package.
func Setup() {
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
	// Digest covers the names and content of the chart's files, and not how or when they were packed.
	Digest  string
	HasCRDs bool

	path  string
	files []*common.File
}

// LoadChart reads a chart's folder or archive, and checks that it can be installed.
func LoadChart(path string) (*Chart, error) {
	c := &Chart{path: path}
	loaded, err := c.load()
	if err != nil {
		return nil, err
	}
	c.Name, c.HasCRDs = chartName(loaded), len(loaded.CRDObjects()) > 0
	c.files = slices.SortedFunc(slices.Values(loaded.Raw), func(a, b *common.File) int { return cmp.Compare(a.Name, b.Name) })
	hash := sha256.New()
	for _, file := range c.files {
		hash.Write(fmt.Appendf(nil, "%q %d\n", file.Name, len(file.Data)))
		hash.Write(file.Data)
	}
	c.Digest = fmt.Sprintf("%x", hash.Sum(nil))
	return c, nil
}

// File returns one of the chart's files, or nil.
func (c *Chart) File(name string) []byte {
	for _, file := range c.files {
		if file.Name == name {
			return file.Data
		}
	}
	return nil
}

func (c *Chart) load() (*chartv2.Chart, error) {
	info, err := os.Stat(c.path)
	if err != nil {
		return nil, fmt.Errorf("load the chart: %w", err)
	}
	load := loader.LoadFile
	if info.IsDir() {
		load = loader.LoadDir
	}
	loaded, err := load(c.path)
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

func chartName(c *chartv2.Chart) string {
	if c == nil || c.Metadata == nil {
		return ""
	}
	return c.Metadata.Name + "-" + c.Metadata.Version
}
