package fleet

import (
	"fmt"
	"strings"
	"testing"
)

func (v view) component(name string) {
	v.t.Helper()
	v.put("Component", name, "spec: {workload: {apiVersion: example.test/v1, kind: Web, spec: {replicas: 1}}}")
}

// application takes the Secrets with commas between them.
func (v view) application(name, clusters, secrets string, components ...string) {
	v.t.Helper()
	v.put(mcApp, name, spec(clusters, fmt.Sprintf("secrets: [%s], template: {spec: {components: [{componentName: %s}]}}",
		secrets, strings.Join(components, "}, {componentName: "))))
}

func TestASharedSecretOrComponentGoesWithItsLastUser(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.put("Secret", "login", "data: {key: b25l, empty: ''}")
	s.hub.component("web")
	for _, name := range []string{"a", "b"} {
		s.hub.application(name, "east", "login", "web")
		s.hub.ready(mcApp, name, "Succeeded", "")
	}
	s.hub.ready(mcApp, "b", "Succeeded", "stored on east; nothing will run it on east, where no OAM runtime has picked it up")
	s.east.patch("ApplicationConfiguration", "b", "status: {observedGeneration: 1}")
	s.hub.await(mcApp, "b", `.status.conditions[?(@.type=="Ready")].message`, "stored on east")
	s.east.expect("Secret", "login", ".data", `{"empty":"","key":"b25l"}`)
	secret, component := s.east.field("Secret", "login", ".metadata.uid"), s.east.field("Component", "web", ".metadata.uid")

	s.hub.remove(mcApp, "a")
	s.east.gone("ApplicationConfiguration", "a")
	s.hub.put("Secret", "login", "data: {key: dHdv}")
	s.hub.patch("Component", "web", "spec: {workload: {spec: {replicas: 2}}}")
	s.east.await("Secret", "login", ".data", `{"key":"dHdv"}`)
	s.east.await("Component", "web", ".spec.workload.spec.replicas", "2")
	s.east.expect("Secret", "login", ".metadata.uid", secret)
	s.east.expect("Component", "web", ".metadata.uid", component)
	s.west.gone("Secret", "login")

	s.hub.remove(mcApp, "b")
	s.east.gone("Secret", "login")
	s.east.gone("Component", "web")
	s.hub.expect("Secret", "login", ".data.key", "dHdv")
}

func TestAMissingDependencyFailsOnlyItsApplication(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.put("Secret", "present", "data: {key: b25l}")
	s.hub.component("web")
	s.hub.application("lacking", "east", "absent", "unwritten", "web")
	s.hub.application("whole", "east", "present", "web")

	s.hub.ready(mcApp, "whole", "Succeeded", "")
	s.hub.ready(mcApp, "lacking", "MissingSecret", "Secret "+s.name+"/absent does not exist")
	s.hub.await(mcApp, "lacking", ".status.clusters[*].message", "Secret absent does not exist on the hub, Component unwritten does not exist on the hub")

	s.hub.put("Secret", "absent", "data: {key: b25l}")
	s.hub.put(mcComponent, "unwritten", spec("east", "template: {spec: {workload: {kind: Wrapped}}}"))
	s.hub.ready(mcApp, "lacking", "Succeeded", "")
	s.east.expect("Component", "unwritten", ".spec.workload.kind", "Wrapped")

	// What a placed application still names is not taken from under it.
	s.hub.remove("Secret", "present")
	s.hub.await(mcApp, "whole", ".status.clusters[*].message", "Secret present does not exist on the hub")
	s.east.expectNoDeletions()
	s.hub.remove(mcApp, "whole")
}

func TestEveryFieldOfATemplateReachesTheChild(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	const (
		meta      = "metadata: {name: ignored, namespace: ignored, creationTimestamp: null, labels: {tier: web}, annotations: {note: kept}}"
		component = `{"parameters":[{"description":"d","fieldPaths":["spec.size"],"name":"size","required":true}],` +
			`"workload":{"apiVersion":"example.test/v1","kind":"Web","metadata":{"name":"w"},"spec":{"odd":[1,{"deep":true}]}}}`
		application = `{"components":[{"componentName":"all",` +
			`"dataInputs":[{"toFieldPaths":["spec.a"],"valueFrom":{"dataOutputName":"out"}}],` +
			`"dataOutputs":[{"conditions":[{"fieldPath":"status.b","op":"eq","value":"1"}],"fieldPath":"status.a","name":"out"}],` +
			`"parameterValues":[{"name":"size","value":5000000000},{"name":"mode","value":"fast"}],` +
			`"scopes":[{"scopeRef":{"apiVersion":"example.test/v1","kind":"Scope","name":"s"}}],` +
			`"traits":[{"trait":{"apiVersion":"example.test/v1","kind":"Trait","spec":{"any":"thing"}}}]}]}`
	)
	wrappers := map[string]string{
		mcSecret:    "type: kubernetes.io/basic-auth, data: {username: b25l, password: b25l}, stringData: {password: two}",
		mcConfigMap: "data: {text: \"a\\r\\nb\"}, binaryData: {blob: /w==}, immutable: true",
		mcComponent: "spec: " + component,
		mcApp:       "spec: " + application,
	}
	for kind, template := range wrappers {
		s.hub.put(kind, "all", spec("east", "template: {"+meta+", "+template+"}"))
	}
	for kind := range wrappers {
		s.hub.ready(kind, "all", "Succeeded", "")
		child := strings.TrimPrefix(kind, "MultiCluster")
		s.east.expect(child, "all", ".metadata.labels['tier', 'verrazzano-managed']", "web true")
		s.east.expect(child, "all", ".metadata.annotations.note", "kept")
	}
	s.east.expect("Secret", "all", "['type', 'data']", `kubernetes.io/basic-auth {"password":"dHdv","username":"b25l"}`)
	s.east.expect("ConfigMap", "all", "['data', 'binaryData', 'immutable']", `{"text":"a\r\nb"} {"blob":"/w=="} true`)
	s.east.expect("Component", "all", ".spec", component)
	s.east.expect("ApplicationConfiguration", "all", ".spec", application)

	s.hub.place("all", "east", "changed")
	s.hub.ready(mcConfigMap, "all", "Failed", "immutable")
	s.east.remove("ConfigMap", "all")
	s.hub.ready(mcConfigMap, "all", "Succeeded", "")
}
