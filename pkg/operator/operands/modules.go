package operands

import "clustersteward.io/operator/pkg/apis/operator/v1alpha1"

// module is one row of the table. Its namespace, account and Deployment are named after it, and its CRDs are
// bindata/<name>/crds/*.yaml, each of which the operator's ClusterRole in manifests/ must name.
type module struct {
	name string
	// args is the command and its own flags.
	args []string
	spec func(*v1alpha1.StewardSpec) v1alpha1.ModuleSpec
	// memory, if set, replaces the request in bindata/deployment.yaml.
	memory string
}

func modules() []module {
	return []module{
		{
			name: "installer",
			args: []string{"installer"},
			spec: func(s *v1alpha1.StewardSpec) v1alpha1.ModuleSpec { return s.Installer },
			// BenchmarkEightLargeCharts fails past this.
			memory: "150Mi",
		},
		{
			name: "connection",
			args: []string{"connection"},
			spec: func(s *v1alpha1.StewardSpec) v1alpha1.ModuleSpec { return s.Connection },
		},
		{
			name: "fleet",
			args: []string{"fleet", "agent"},
			spec: func(s *v1alpha1.StewardSpec) v1alpha1.ModuleSpec { return s.Fleet },
		},
	}
}

func (m module) namespace() string      { return "openshift-steward-" + m.name }
func (m module) deploymentName() string { return "steward-" + m.name }

// Namespaces returns the namespace of every module, enabled or not.
func Namespaces() []string {
	var namespaces []string
	for _, m := range modules() {
		namespaces = append(namespaces, m.namespace())
	}
	return namespaces
}
