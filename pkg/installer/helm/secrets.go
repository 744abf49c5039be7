package helm

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/engine"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/postrender"
	"clustersteward.io/operator/pkg/installer/redact"
	"clustersteward.io/operator/pkg/installer/values"
)

// maxSecretLine is the longest value of a rendered Secret that is traced. Nothing quotes those, and a record has little room.
const maxSecretLine = 4 << 10

// Redactor hides what came from Secrets in the revisions that can be in the cluster, in the further ones and in the target,
// and all that their charts made of it. The target may be nil.
func (r Release) Redactor(ctx context.Context, history History, target *Target, further ...*Revision) *redact.Redactor {
	var secrets []string
	var targetPaths [][]string
	if target != nil {
		secrets, targetPaths = slices.Clone(target.Values.Secrets), target.Values.SecretPaths
	}
	for _, revision := range slices.Concat(history.inCluster, further) {
		// A revision that the helm command made has its passwords where the component now has them.
		paths := slices.Concat(revision.secretPaths, targetPaths)
		texts := values.TextsAt(revision.Values, paths)
		if revision.derived == nil && len(texts) > 0 {
			revision.derived = r.traceStored(ctx, revision, paths, target)
		}
		secrets = slices.Concat(secrets, texts, revision.derived)
	}
	return redact.New(secrets...)
}

// traceStored is for a revision whose record does not say what depends on a secret. A record lacks its subcharts, for which
// the target's stand in. Whatever goes wrong here only hides more.
func (r Release) traceStored(ctx context.Context, revision *Revision, paths [][]string, target *Target) []string {
	var charts []*chartv2.Chart
	_ = r.withRecord(ctx, revision.Number, func(record *releasev1.Release) error {
		if record.Chart != nil && record.Chart.Metadata != nil {
			charts = append(charts, record.Chart)
		}
		return nil
	})
	var changes postrender.Changes
	if target != nil {
		if chart, err := target.enabledChart(); err == nil {
			charts, changes = append(charts, chart), target.Changes
		}
	}
	var served *common.Capabilities
	if cfg, client, end, err := r.configure(ctx, len(revision.Manifest), Options{}); err == nil {
		defer end()
		served, _ = capabilities(cfg, nil)
		ctx = client.ctx
	}
	tracer := r.tracer(ctx, served, revision.Values, paths, r.options(revision.Number), changes)
	return tracer.derived([]string{revision.Manifest, revision.Hooks()}, charts...)
}

// tracer finds what depends on a secret, by rendering a chart with decoys.
type tracer struct {
	ctx          context.Context
	client       *cluster.Client
	capabilities *common.Capabilities
	values       values.Tree
	secretPaths  [][]string
	options      common.ReleaseOptions
	changes      postrender.Changes
}

func (r Release) tracer(ctx context.Context, served *common.Capabilities, tree values.Tree, secretPaths [][]string,
	options common.ReleaseOptions, changes postrender.Changes,
) tracer {
	return tracer{ctx, r.Client, served, tree, secretPaths, options, changes}
}

// needed is false if no secret can reach the chart, neither as a value nor through Helm's lookup function.
func (t tracer) needed(chart *chartv2.Chart) bool {
	return len(t.secretPaths) > 0 || slices.ContainsFunc(chart.Dependencies(), t.needed) ||
		slices.ContainsFunc(chart.Templates, func(file *common.File) bool { return bytes.Contains(file.Data, []byte("lookup")) })
}

// record adds to a new record what depends on a secret, so that this stays hidden once the chart and the Secret are gone.
func (t tracer) record(record *releasev1.Release) error {
	var data []byte
	var err error
	if t.needed(record.Chart) {
		manifests := []string{record.Manifest}
		for _, hook := range record.Hooks {
			manifests = append(manifests, hook.Manifest)
		}
		data, err = json.Marshal(t.derived(manifests, record.Chart))
	}
	storeFile(record, derivedFile, data)
	return err
}

// derived is never nil.
func (t tracer) derived(manifests []string, charts ...*chartv2.Chart) []string {
	actual, decoy := redact.Output{Secrets: values.TextsAt(t.values, t.secretPaths)}, redact.Output{}
	for _, manifest := range manifests {
		addManifest(&actual, manifest)
	}
	for _, chart := range charts {
		for _, keepShape := range []bool{false, true} {
			if files, secrets, err := t.renderDecoys(chart, keepShape, true); err == nil {
				decoy.Secrets = append(decoy.Secrets, secrets...)
				for _, file := range files {
					addManifest(&decoy, file)
				}
				break
			}
		}
	}
	return append([]string{}, redact.Derived(actual, decoy, t.publicTexts(charts))...)
}

// conceal hides what depends on a secret in the error of a revision that was not stored.
func (t tracer) conceal(cause error, chart *chartv2.Chart, skipSchema bool) error {
	// Helm reads the capabilities just before it renders.
	if cause == nil || t.capabilities == nil || !t.needed(chart) {
		return cause
	}
	files, err := t.render(chart, t.values, lookups{tracer: t}, skipSchema)
	if err == nil {
		return redact.New(t.derived(files, chart)...).Error(cause)
	}
	// The chart's own message is compared with what it says of the decoys.
	actual, decoy := redact.Output{Secrets: values.TextsAt(t.values, t.secretPaths)}, redact.Output{}
	actual.Add(cause.Error())
	for _, keepShape := range []bool{false, true} {
		if _, secrets, err := t.renderDecoys(chart, keepShape, skipSchema); err != nil {
			decoy.Add(err.Error())
			decoy.Secrets = append(decoy.Secrets, secrets...)
		}
	}
	concealed := redact.New(redact.Derived(actual, decoy, t.publicTexts([]*chartv2.Chart{chart}))...).Error(cause)
	if len(decoy.Lines) == 0 {
		return fmt.Errorf("the chart refuses a value from a Secret, and \"helm template\" with the same values says why: %w", concealed)
	}
	return concealed
}

func (t tracer) renderDecoys(chart *chartv2.Chart, keepShape, skipSchema bool) (files, secrets []string, err error) {
	decoy := func(secret string) string { return redact.Decoy(secret, keepShape) }
	tree := values.WithDecoys(t.values, t.secretPaths, decoy)
	files, err = t.render(chart, tree, lookups{t, decoy}, skipSchema)
	return files, values.TextsAt(tree, t.secretPaths), err
}

func (t tracer) render(chart *chartv2.Chart, tree values.Tree, lookups lookups, skipSchema bool) ([]string, error) {
	all, err := commonutil.ToRenderValuesWithSchemaValidation(chart, tree, t.options, t.capabilities, skipSchema)
	if err != nil {
		return nil, err
	}
	files, err := engine.RenderWithClientProvider(chart, all, lookups)
	return slices.Collect(maps.Values(files)), err
}

// publicTexts yields what no secret went into.
func (t tracer) publicTexts(charts []*chartv2.Chart) iter.Seq[string] {
	public := values.WithDecoys(t.values, t.secretPaths, func(string) string { return "" })
	// These come from JSON, so they encode.
	settings, _ := json.Marshal([]any{t.options.Name, t.options.Namespace, t.changes.Patches, public})
	return func(yield func(string) bool) {
		more := yield(string(settings))
		for queue := slices.Clone(charts); more && len(queue) > 0; queue = append(queue[1:], queue[0].Dependencies()...) {
			defaults, _ := json.Marshal([]any{queue[0].Values, queue[0].Name(), queue[0].Metadata.Version, queue[0].AppVersion()})
			more = yield(string(defaults))
			for _, file := range queue[0].Templates {
				more = more && yield(string(file.Data))
			}
		}
	}
}

// addManifest adds every key and value. A manifest that does not parse is taken as it stands.
func addManifest(output *redact.Output, manifest string) {
	if cluster.Each(manifest, func(object *unstructured.Unstructured) {
		if data, ok := object.Object["data"].(map[string]any); ok && object.GetKind() == "Secret" {
			maps.DeleteFunc(data, func(_ string, value any) bool { return len(fmt.Sprint(value)) > maxSecretLine })
		}
		addNode(output, object.Object)
	}) != nil {
		output.Add(manifest)
	}
}

func addNode(output *redact.Output, node any) {
	switch node := node.(type) {
	case nil, bool:
	case map[string]any:
		for key, value := range node {
			output.Add(key)
			addNode(output, value)
		}
	case []any:
		for _, item := range node {
			addNode(output, item)
		}
	default:
		output.Add(fmt.Sprint(node))
	}
}
