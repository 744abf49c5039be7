package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"clustersteward.io/operator/pkg/apis/health"
)

// Component is one Helm release.
type Component struct {
	// name is the chart's folder under resources/ in the package, or its name in source.repository.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9][A-Za-z0-9._-]*(/[A-Za-z0-9][A-Za-z0-9._-]*)*$`
	// +required
	Name string `json:"name"`
	// namespace receives the release, and is created if it is missing. The default is the Installation's own.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$`
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// storageNamespace holds Helm's record of the release, and must exist. The default is namespace.
	// Flux keeps the record in the namespace of the HelmRelease.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$`
	// +optional
	StorageNamespace string `json:"storageNamespace,omitempty"`
	// release is the Helm release's name, of at most 53 characters. The default is name.
	// +kubebuilder:validation:MaxLength=53
	// +optional
	Release string `json:"release,omitempty"`
	// source fetches this chart from its own address and not from the package.
	// +optional
	Source *ChartSource `json:"source,omitempty"`
	// dependsOn names the releases that must be installed first. Without the field, that is every component
	// above this one; an empty list lets it start at once.
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:items:MaxLength=53
	// +listType=atomic
	// +optional
	DependsOn []string `json:"dependsOn,omitzero"`
	// valuesFrom reads values from ConfigMaps and Secrets in the Installation's namespace, at most 32.
	// Later entries win, and all win over labelled overrides.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	ValuesFrom []ValuesReference `json:"valuesFrom,omitempty"`
	// values are typed Helm values. They win over valuesFrom. A null removes one of the chart's defaults.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Values *runtime.RawExtension `json:"values,omitempty"`
	// valuesYAML is the text of a values file, of at most 1 MiB. It wins over every other source.
	// +kubebuilder:validation:MaxLength=1048576
	// +optional
	ValuesYAML string `json:"valuesYAML,omitempty"`
	// skipSchema leaves the values unchecked by the chart's values.schema.json.
	// A chart needs it if its schema refers to a file or URL, which the installer never follows.
	// +optional
	SkipSchema bool `json:"skipSchema,omitempty"`
	// patches change the chart's objects and hooks, in this order, before they are applied. At most 64 entries.
	// +kubebuilder:validation:MaxItems=64
	// +listType=atomic
	// +optional
	Patches []Patch `json:"patches,omitempty"`
	// timeout replaces spec.timeout for this component.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a time from 1s to 24h, such as 90s or 1h30m"
	// +optional
	Timeout *metav1.Duration `json:"timeout,omitempty"`
	// crds replaces spec.crds for this component.
	// +optional
	CRDs CRDPolicy `json:"crds,omitempty"`
	// apply replaces spec.apply for this component.
	// +optional
	Apply ApplyMethod `json:"apply,omitempty"`
	// wait replaces spec.wait for this component.
	// +optional
	Wait WaitPolicy `json:"wait,omitempty"`
	// podIDs replaces spec.podIDs for this component.
	// +optional
	PodIDs PodIDPolicy `json:"podIDs,omitempty"`
	// hooks replaces spec.hooks for this component.
	// +optional
	Hooks HookPolicy `json:"hooks,omitempty"`
	// tests replaces spec.tests for this component.
	// +optional
	Tests HookPolicy `json:"tests,omitempty"`
	// healthRules replaces spec.healthRules for this component.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	HealthRules []health.Rule `json:"healthRules,omitzero"`
	// takeOwnership replaces spec.takeOwnership for this component.
	// +optional
	TakeOwnership *bool `json:"takeOwnership,omitempty"`
	// dropValues replaces spec.dropValues for this component.
	// +optional
	DropValues *bool `json:"dropValues,omitempty"`
	// deleteKinds replaces spec.deleteKinds for this component. An empty list keeps every kind.
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[A-Z][A-Za-z0-9]*$`
	// +listType=atomic
	// +optional
	DeleteKinds []string `json:"deleteKinds,omitzero"`
}

// ChartSource is where one chart is published: at a url, or in a repository.
//
// +kubebuilder:validation:XValidation:rule="has(self.url) != has(self.repository)",message="set either url or repository"
// +kubebuilder:validation:XValidation:rule="!(has(self.url) && (has(self.chart) || has(self.version)))",message="chart and version go with repository, not with url"
// +kubebuilder:validation:XValidation:rule="!(has(self.repository) && has(self.digest))",message="digest goes with url, not with repository"
type ChartSource struct {
	// url is the HTTP or HTTPS address of a chart's .tgz, or oci://<registry>/<repository>:<tag>.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	// +optional
	URL string `json:"url,omitempty"`
	// repository is the address that "helm repo add" takes, or oci://<registry>/<path> without the chart's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	// +optional
	Repository string `json:"repository,omitempty"`
	// chart is the chart's name in the repository. The default is the component's name.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Chart string `json:"chart,omitempty"`
	// version is a version of the chart, or a range as Helm reads it, such as "~1.4" or ">=2.0.0 <3.0.0".
	// The highest match is installed, and looked for again at each interval. The default is the highest stable version.
	// A release goes down only when this no longer matches its version.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`
	// digest pins the content of url, as sha256:<64 hex digits>: of the file, or for OCI of the manifest.
	// +optional
	Digest Digest `json:"digest,omitempty"`
	// secretRef names a Secret with the login or CA for url or repository.
	// +optional
	SecretRef *LocalReference `json:"secretRef,omitempty"`
	// keyringRef names a Secret with public PGP keys. The chart must have a Helm provenance file that one of them has signed.
	// +optional
	KeyringRef *LocalReference `json:"keyringRef,omitempty"`
	// plainHTTP reaches an OCI registry without TLS.
	// +optional
	PlainHTTP bool `json:"plainHTTP,omitempty"`
}

// ValuesReference names one key of a ConfigMap or Secret.
type ValuesReference struct {
	// kind is ConfigMap or Secret.
	// +kubebuilder:validation:Enum=ConfigMap;Secret
	// +required
	Kind string `json:"kind"`
	// name is the object's name.
	// +required
	Name ObjectName `json:"name"`
	// valuesKey is the key to read. The default is values.yaml.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ValuesKey string `json:"valuesKey,omitempty"`
	// targetPath puts the key's text at this dotted path, where "\." is a dot within a name.
	// Without it the text is read as a YAML map of values.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	TargetPath string `json:"targetPath,omitempty"`
	// targetType says how the text for targetPath is read: as Text (the default), or as YAML,
	// which can give a number, a list or a map.
	// +optional
	TargetType TargetType `json:"targetType,omitempty"`
	// optional lets the object or the key be missing.
	// +optional
	Optional bool `json:"optional,omitempty"`
}

// Patch is a change to some of a chart's objects, as in a kustomization.
type Patch struct {
	// patch is a strategic merge patch or a list of JSON 6902 operations, as YAML or JSON of at most 64 KiB.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=65536
	// +required
	Patch string `json:"patch"`
	// target selects the objects. Without it, a strategic merge patch changes the one object that it names.
	// +optional
	Target *PatchTarget `json:"target,omitempty"`
}

// PatchTarget selects the objects that match all of its fields.
type PatchTarget struct {
	// group is a regular expression for the whole API group.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Group string `json:"group,omitempty"`
	// version is a regular expression for the whole API version.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Version string `json:"version,omitempty"`
	// kind is a regular expression for the whole kind.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Kind string `json:"kind,omitempty"`
	// name is a regular expression for the whole name.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Name string `json:"name,omitempty"`
	// namespace is a regular expression for the whole namespace. An object that names none is in the component's.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// labelSelector is a selector such as "app=web,tier!=cache".
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	LabelSelector string `json:"labelSelector,omitempty"`
	// annotationSelector is a selector of the same form, for annotations.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}
