package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	strictjson "sigs.k8s.io/json"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/source"
)

const fluxSourceGroup = "source.toolkit.fluxcd.io"

// fluxObject is one of Flux's resources, while it is being converted.
type fluxObject struct {
	*unstructured.Unstructured
	lost func(object, field, why string)
}

// lose names a field that is not carried over. why may be empty.
func (o fluxObject) lose(field, why string) { o.lost(cluster.Name(o.Unstructured), "spec."+field, why) }

// decode reads the spec, and names each field that the type lacks.
func (o fluxObject) decode(into any) error {
	data, err := json.Marshal(o.Object["spec"])
	if err != nil {
		return err
	}
	unknown, err := strictjson.UnmarshalStrict(data, into)
	if err != nil {
		return fmt.Errorf("read %s: %w", cluster.Name(o.Unstructured), err)
	}
	for _, fault := range unknown {
		if field, ok := errors.AsType[strictjson.FieldError](fault); ok {
			o.lose(field.FieldPath(), "")
		}
	}
	return nil
}

// follow reads the source that an object refers to.
func (o fluxObject) follow(ctx context.Context, client *cluster.Client, ref fluxReference, into any) (fluxObject, error) {
	namespace := cmp.Or(ref.Namespace, o.GetNamespace())
	// With no version, the cluster's preferred one is taken.
	sources, _, err := client.ClientFor(schema.GroupVersionKind{Group: fluxSourceGroup, Kind: ref.Kind})
	found := fluxObject{lost: o.lost}
	if err == nil {
		found.Unstructured, err = sources.Namespace(namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	}
	if err != nil {
		return found, fmt.Errorf("read %s %s/%s, which %s names: %w", ref.Kind, namespace, ref.Name, cluster.Name(o.Unstructured), err)
	}
	return found, found.decode(into)
}

// chartSource returns where a HelmRelease gets its chart. It has no address if the installer cannot fetch from there.
func chartSource(ctx context.Context, client *cluster.Client, release fluxObject, spec helmReleaseSpec) (*v1alpha1.ChartSource, error) {
	holder, prefix, chart := release, "chart.spec.", helmChartSpec{}
	var err error
	switch {
	case spec.Chart != nil:
		chart = spec.Chart.Spec
	case spec.ChartRef == nil:
		return nil, fmt.Errorf("%s has neither chart nor chartRef", cluster.Name(release.Unstructured))
	case spec.ChartRef.Kind == "HelmChart":
		if holder, err = release.follow(ctx, client, *spec.ChartRef, &chart); err != nil {
			return nil, err
		}
		prefix = ""
	case spec.ChartRef.Kind == "OCIRepository":
		chart.SourceRef = *spec.ChartRef
	default:
		release.lose("chartRef", "publish the chart in a repository or registry, and fill in source.repository")
		return &v1alpha1.ChartSource{}, nil
	}
	if kind := chart.SourceRef.Kind; kind != "HelmRepository" && kind != "OCIRepository" {
		holder.lose(prefix+"sourceRef", "the installer reads no "+kind+"; publish the chart in a repository or registry, and fill in source.repository")
		return &v1alpha1.ChartSource{Chart: path.Base(chart.Chart)}, nil
	}
	var repository repositorySpec
	origin, err := holder.follow(ctx, client, chart.SourceRef, &repository)
	if err != nil {
		return nil, err
	}
	return repository.chartSource(origin, chart, release.GetNamespace()), nil
}

// chartSource returns the source for an Installation in the namespace home.
func (r repositorySpec) chartSource(origin fluxObject, chart helmChartSpec, home string) *v1alpha1.ChartSource {
	address := strings.TrimSuffix(source.Public(r.URL), "/")
	if address != strings.TrimSuffix(r.URL, "/") {
		origin.lose("url", "its login and query are left out; put the login in a Secret that source.secretRef names")
	}
	result := &v1alpha1.ChartSource{SecretRef: cmp.Or(r.SecretRef, r.CertSecretRef), PlainHTTP: r.Insecure}
	switch {
	case origin.GetKind() == "HelmRepository":
		result.Repository, result.Chart, result.Version = address, chart.Chart, chart.Version
	case r.Ref.Digest != "":
		result.URL = address + "@" + r.Ref.Digest
	case r.Ref.SemVer != "":
		result.Chart, result.Version = path.Base(address), r.Ref.SemVer
		result.Repository = strings.TrimSuffix(address, "/"+result.Chart)
	default:
		result.URL = address + ":" + cmp.Or(r.Ref.Tag, "latest")
	}
	if r.SecretRef != nil && r.CertSecretRef != nil && *r.SecretRef != *r.CertSecretRef {
		origin.lose("certSecretRef", fmt.Sprintf("add its keys to Secret %s", r.SecretRef.Name))
	}
	if result.SecretRef != nil && origin.GetNamespace() != home {
		origin.lose("secretRef", fmt.Sprintf("copy Secret %s to namespace %s", result.SecretRef.Name, home))
	}
	if r.Provider != "" && r.Provider != "generic" {
		origin.lose("provider", "put a login in a Secret that source.secretRef names")
	}
	return result
}
