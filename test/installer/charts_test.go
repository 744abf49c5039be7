package installer

import (
	"fmt"
	"strings"

	"clustersteward.io/operator/test/framework/chartserver"
)

func echo(name string) chartserver.Chart { return chartserver.Echo(name, "1.0.0") }

// fragile fails after its revision is stored if the value broken is set: the API server refuses one of its objects.
func fragile(name string) chartserver.Chart {
	return echo(name).With(chartserver.Files{"templates/service.yaml": `{{ if .Values.broken }}
apiVersion: v1
kind: Service
metadata: {name: {{ .Release.Name }}}
spec: {clusterIP: None, ports: [{port: 80, protocol: {{ .Values.broken | quote }}}]}
{{ end }}`})
}

// workload is not ready until the test rolls its Deployment out.
func workload(name string) chartserver.Chart {
	return echo(name).With(chartserver.Files{"values.yaml": "image: app:1\n", "templates/deployment.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}}
spec:
  replicas: 1
  selector: {matchLabels: {app: {{ .Release.Name }}}}
  template:
    metadata: {labels: {app: {{ .Release.Name }}}}
    spec:
      containers:
      - {name: app, image: {{ .Values.image | quote }}}
`})
}

// hook returns a ConfigMap that Helm creates at the events.
func hook(name, events string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s, annotations: {helm.sh/hook: %q}}\n", name, events)
}

// crd returns the CRD of a kind in the scene's own API group. note tells versions of it apart.
func (s *scene) crd(kind, note string) string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[3]ss.%[1]s.example.test, annotations: {note: %[4]q}}
spec:
  group: %[1]s.example.test
  scope: Namespaced
  names: {kind: %[2]s, plural: %[3]ss}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`, s.namespace, kind, strings.ToLower(kind), note)
}
