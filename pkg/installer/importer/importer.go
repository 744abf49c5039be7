// Package importer writes an Installation for the Helm releases that a namespace has.
package importer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/values"
	"clustersteward.io/operator/pkg/text"
)

// maxComponents is the most that an Installation can have.
const maxComponents = 200

const header = `# Fill in each source.repository, then run "operator installer plan" on this file.
# The values may hold passwords. Move those to a Secret and name it in valuesFrom before you store this file.
`

// Options says what to import.
type Options struct {
	Config    *rest.Config
	Namespace string
	// Releases names the releases. Without any, all of the namespace are imported.
	Releases []string
	// Out gets the Installation, and Log the warnings.
	Out, Log io.Writer
}

// The API's own types would leave out the empty repository, and sort the fields by name.
type (
	manifest struct {
		APIVersion string `yaml:"apiVersion"`
		Kind       string
		Metadata   struct {
			Name, Namespace string
			Labels          map[string]v1alpha1.Action
		}
		Spec struct {
			Overrides  v1alpha1.OverridesPolicy
			Components []component
		}
	}
	component struct {
		Name, Namespace string
		Source          struct{ Repository, Chart, Version string }
		// ValuesYAML keeps nulls, which "oc apply" drops from values.
		ValuesYAML string `yaml:"valuesYAML,omitempty"`
	}
)

// Run prints the Installation. It only reads the cluster.
func Run(ctx context.Context, options Options) error {
	helm.Setup()
	client, err := cluster.New(options.Config)
	if err != nil {
		return err
	}
	warn := func(format string, args ...any) {
		fmt.Fprintln(options.Log, "Warning: "+text.Line(fmt.Sprintf(format, args...), math.MaxInt))
	}
	releases, err := read(ctx, client, options.Namespace, options.Releases, warn)
	if err != nil {
		return err
	}

	out := manifest{APIVersion: v1alpha1.GroupVersion.String(), Kind: "Installation"}
	out.Metadata.Name, out.Metadata.Namespace = options.Namespace, values.OverridesNamespace
	out.Metadata.Labels = map[string]v1alpha1.Action{v1alpha1.ActionLabel: v1alpha1.ActionInstall}
	// Labelled overrides would add values that the releases do not have.
	out.Spec.Overrides = v1alpha1.OverridesIgnore
	var withValues []string
	for _, release := range releases {
		if out.Spec.Components = append(out.Spec.Components, release.component); release.ValuesYAML != "" {
			withValues = append(withValues, release.Name)
		}
	}
	document := bytes.NewBufferString(header)
	encoder := yamlv3.NewEncoder(document)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(out), encoder.Close()); err != nil {
		return err
	}
	if withValues != nil {
		warn("the values of %s may hold secrets, which this prints as they are.", text.List(withValues, 10))
	}
	_, err = document.WriteTo(options.Out)
	return err
}

type release struct {
	component
	installed time.Time
}

// read returns the releases in the order in which they were first installed.
func read(ctx context.Context, client *cluster.Client, namespace string, names []string, warn func(string, ...any)) ([]release, error) {
	existing, err := helm.Releases(ctx, client, namespace)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		names = existing
	}
	if names = slices.Compact(slices.Sorted(slices.Values(names))); len(names) > maxComponents {
		return nil, fmt.Errorf("%d releases are more than the limit of %d for one Installation: name some of them", len(names), maxComponents)
	}
	var releases []release
	for _, name := range names {
		if !slices.Contains(existing, name) {
			return nil, fmt.Errorf("namespace %s has no release %q", namespace, name)
		}
		history, err := helm.Release{Client: client, Namespace: namespace, Name: name}.History(ctx)
		if err != nil {
			return nil, err
		}
		good := history.Good
		if good == nil {
			warn("release %s is left out, since it is uninstalled or never succeeded.", name)
			continue
		} else if good.Owner != "" {
			warn("an Installation made release %s, and keeps it for as long as it lists it.", name)
		}
		r := release{component: component{Name: name, Namespace: namespace}, installed: good.Installed}
		r.Source.Chart, r.Source.Version = good.ChartName, good.ChartVersion
		if len(good.Values) > 0 {
			data, err := yaml.Marshal(good.Values)
			if err != nil {
				return nil, fmt.Errorf("print the values of release %s: %w", name, err)
			}
			r.ValuesYAML = string(data)
		}
		releases = append(releases, r)
	}
	if len(releases) == 0 {
		return nil, fmt.Errorf("namespace %s has no installed Helm release: name another with -n", namespace)
	}
	slices.SortStableFunc(releases, func(a, b release) int { return a.installed.Compare(b.installed) })
	return releases, nil
}
