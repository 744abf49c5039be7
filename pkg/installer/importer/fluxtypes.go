package importer

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// These types have the fields of Flux's resources that an Installation can express, or that make no difference to it.
// Decoding them strictly therefore names every field that is lost.

type helmReleaseSpec struct {
	Chart *struct {
		Spec helmChartSpec `json:"spec"`
	} `json:"chart"`
	ChartRef *fluxReference `json:"chartRef"`

	ReleaseName      string `json:"releaseName"`
	TargetNamespace  string `json:"targetNamespace"`
	StorageNamespace string `json:"storageNamespace"`
	DependsOn        []struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace"`
	} `json:"dependsOn"`

	Values        *runtime.RawExtension      `json:"values"`
	ValuesFrom    []v1alpha1.ValuesReference `json:"valuesFrom"`
	PostRenderers []struct {
		Kustomize struct {
			Patches []v1alpha1.Patch `json:"patches"`
		} `json:"kustomize"`
	} `json:"postRenderers"`

	Timeout *metav1.Duration `json:"timeout"`
	Install struct {
		actionOptions
		CreateNamespace bool `json:"createNamespace"`
	} `json:"install"`
	Upgrade actionOptions `json:"upgrade"`
	Test    struct {
		Enable bool `json:"enable"`
	} `json:"test"`

	Suspend    bool                  `json:"suspend"`
	KubeConfig *runtime.RawExtension `json:"kubeConfig"`

	// An Installation has one of each of these for all its components.
	Interval           metav1.Duration     `json:"interval"`
	MaxHistory         int32               `json:"maxHistory"`
	ServiceAccountName v1alpha1.ObjectName `json:"serviceAccountName"`
	DriftDetection     struct {
		Mode   string                 `json:"mode"`
		Ignore []runtime.RawExtension `json:"ignore"`
	} `json:"driftDetection"`
}

type actionOptions struct {
	CRDs                    v1alpha1.CRDPolicy `json:"crds"`
	DisableWait             bool               `json:"disableWait"`
	DisableHooks            bool               `json:"disableHooks"`
	DisableSchemaValidation bool               `json:"disableSchemaValidation"`
}

type fluxReference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	Namespace  string `json:"namespace"`
}

type helmChartSpec struct {
	Chart             string        `json:"chart"`
	Version           string        `json:"version"`
	SourceRef         fluxReference `json:"sourceRef"`
	Interval          string        `json:"interval"`
	ReconcileStrategy string        `json:"reconcileStrategy"`
}

// repositorySpec is what a HelmRepository and an OCIRepository share.
type repositorySpec struct {
	URL           string                   `json:"url"`
	SecretRef     *v1alpha1.LocalReference `json:"secretRef"`
	CertSecretRef *v1alpha1.LocalReference `json:"certSecretRef"`
	Insecure      bool                     `json:"insecure"`
	Provider      string                   `json:"provider"`
	Interval      string                   `json:"interval"`
	Timeout       string                   `json:"timeout"`

	// Type is of a HelmRepository, whose address says the same. The rest are of an OCIRepository.
	Type string `json:"type"`
	Ref  struct {
		Tag    string `json:"tag"`
		SemVer string `json:"semver"`
		Digest string `json:"digest"`
	} `json:"ref"`
	LayerSelector *runtime.RawExtension `json:"layerSelector"`
}
