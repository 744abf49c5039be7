package helm

import (
	"context"
	"fmt"
	"strings"
	"time"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/cluster"
)

const crdKind = "CustomResourceDefinition"

// CRDChanges returns the objects of the chart's crds/ folders that the policy would apply.
// Helm itself overwrites them on install and ignores them on upgrade.
func (r Release) CRDChanges(ctx context.Context, target Target) ([]cluster.Object, error) {
	if !target.Chart.HasCRDs || target.CRDs == v1alpha1.CRDsSkip {
		return nil, nil
	}
	chart, err := target.Chart.load()
	if err != nil {
		return nil, err
	}
	// This cuts out the subcharts that the values turn off.
	if err := chartutil.ProcessDependencies(chart, target.Values.Tree); err != nil {
		return nil, err
	}
	var manifest strings.Builder
	for _, crd := range chart.CRDObjects() {
		manifest.WriteString("\n---\n" + string(crd.File.Data))
	}
	objects, unserved, err := r.Client.Objects(manifest.String(), r.Namespace)
	if err != nil {
		return nil, fmt.Errorf("the chart's crds folder: %w", err)
	}
	if len(unserved) > 0 {
		return nil, fmt.Errorf("the chart's crds folder has %s in version %q, which the cluster does not serve", cluster.Name(unserved[0]), unserved[0].GetAPIVersion())
	}
	if target.CRDs == v1alpha1.CRDsCreateReplace {
		return objects, nil
	}
	var missing []cluster.Object
	for _, object := range objects {
		if live, err := object.Live(ctx); err != nil {
			return nil, err
		} else if live == nil {
			missing = append(missing, object)
		}
	}
	return missing, nil
}

func (r Release) applyCRDs(ctx context.Context, target Target) error {
	objects, err := r.CRDChanges(ctx, target)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if _, err := object.Apply(ctx); err != nil {
			return err
		}
	}
	for _, object := range objects {
		if object.GetKind() != crdKind {
			continue
		}
		if err := r.awaitKind(ctx, object.Unstructured, target.Timeout); err != nil {
			return fmt.Errorf("wait until %s is served: %w", cluster.Name(object.Unstructured), err)
		}
	}
	return nil
}

// awaitKind waits for discovery, which Helm reads, and which follows a CRD's Established condition.
func (r Release) awaitKind(ctx context.Context, object *unstructured.Unstructured, timeout time.Duration) error {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &crd); err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, timeout, true, func(context.Context) (bool, error) {
		for _, version := range crd.Spec.Versions {
			if !version.Served {
				continue
			}
			mapping, err := r.Client.Mapping(schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind})
			if mapping == nil {
				return false, err
			}
		}
		return true, nil
	})
}
