package fleet

import (
	"fmt"
	"strings"
	"testing"
)

// numbered repeats a format that takes one number, with separator between.
func numbered(count int, format, separator string) string {
	var items []string
	for i := range count {
		items = append(items, fmt.Sprintf(format, i))
	}
	return strings.Join(items, separator)
}

func TestTheSchemaRefuses(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	hub := s.hub.in("default")
	const one = "namespaces: [{metadata: {name: a}}]"
	template := func(fields string) string { return spec("east", "template: {"+fields+"}") }
	for _, c := range []struct{ kind, name, fields, want string }{
		{mcSecret, "x", spec("", "template: {}"), "at least 1 items"},
		{mcSecret, "x", spec(numbered(257, "c%d", " "), "template: {}"), "at most 256 items"},
		{mcSecret, "x", template("data: {key: not base64}"), "must be of type byte"},
		{mcApp, "x", spec("east", "template: {}, secrets: ["+numbered(101, "s%d", ",")+"]"), "at most 100 items"},
		{mcApp, "x", template("spec: {components: [{parameterValues: [{name: a, value: [1]}]}]}"), "value"},
		{project, "x", template("namespaces: []"), "at least 1 items"},
		{project, "x", template("namespaces: [" + numbered(101, "{metadata: {name: n%d}}", ",") + "]"), "at most 100 items"},
		{project, "x", template("namespaces: [{metadata: {name: a}}, {metadata: {name: a}}]"), "listed twice"},
		{project, "x", template("namespaces: [{metadata: {name: Shop}}]"), "valid namespace name"},
		{project, "x", template(one + ", " + policy("b", "p")), "one of the project's namespaces"},
		{project, "x", template(one + ", networkPolicies: [" + numbered(257, "{metadata: {name: p%d, namespace: a}}", ",") + "]"), "at most 256 items"},
		{project, "x", template(one + ", security: {projectAdminSubjects: [" + numbered(257, "{kind: User, name: u%d}", ",") + "]}"), "at most 256 items"},
		{bundle, "x", "spec: {placement: {}}", "give clusters, clusterSelector or both"},
		{bundle, "x", "spec: {placement: {allClusters: false}}", "or allClusters: true"},
		{bundle, "x", "spec: {placement: {clusterSelector: {}}}", "the selector is empty"},
		{bundle, "x", "spec: {placement: {clusterSelector: {matchLabels: {}, matchExpressions: []}}}", "the selector is empty"},
		{bundle, strings.Repeat("x", 64), spec("east", ""), "at most 63 characters"},
		{bundle, "x", spec("east", "manifests: [{metadata: {name: a}}]"), "kind: Required value"},
		{bundle, "x", spec("east", "manifests: ["+numbered(501, "{apiVersion: v1, kind: Secret, metadata: {name: s%d}}", ",")+"]"), "at most 500 items"},
		{bundle, "x", spec("east", "rollout: {maxConcurrent: 0}"), "from 1% to 100%"},
		{bundle, "x", spec("east", "rollout: {maxFailures: half}"), "from 0% to 100%"},
		{bundle, "x", spec("east", "rollout: {stages: [{name: a}, {name: a}]}"), "two stages have the same name"},
		{bundle, "x", spec("east", "rollout: {stages: [{name: rest}]}"), "follows all others"},
		{bundle, "x", spec("east", "rollout: {stages: [{name: a, clusterSelector: {}}]}"), "the selector is empty"},
		{bundle, "x", spec("east", "rollout: {stages: ["+numbered(21, "{name: s%d}", ",")+"]}"), "at most 20 items"},
		{vmc, "local", "spec: {}", "local is the hub's own"},
		{"FleetAgent", "second", "spec: {}", "its name is cluster"},
		{"FleetAgent", "cluster", "spec: {heartbeatSeconds: 3601}", "less than or equal to 3600"},
	} {
		if err := hub.TryApply(t, hub.manifest(c.kind, c.name, c.fields)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %.150s: got %v, want %q", c.kind, c.fields, err, c.want)
		}
	}
}

func TestAConditionSaysWhatTheSchemaCannot(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	s.hub.project("east", "")
	s.hub.ready(project, s.name, "Succeeded", "")

	s.hub.place("typo", "east eats", "1")
	s.hub.ready(mcConfigMap, "typo", "UnknownCluster", `no cluster is registered as "eats"`)
	s.east.await("ConfigMap", "typo", ".data.value", "1")
	s.hub.place("outside", "west", "1")
	s.hub.ready(mcConfigMap, "outside", "NotInProject", "cluster west does not read namespace "+s.name)
	s.hub.project("east west", "")
	s.hub.ready(mcConfigMap, "outside", "Succeeded", "")

	system := s.hub.in("kube-system")
	system.place(s.name, "local", "1")
	system.ready(mcConfigMap, s.name, "ReservedNamespace", "")
	system.gone("ConfigMap", s.name)

	naming := func(namespace string) string {
		return spec("east", "template: {namespaces: [{metadata: {name: "+namespace+"}}], security: {projectAdminSubjects: [{kind: User, name: rival}]}}")
	}
	s.hub.Apply(t, fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: astray, namespace: %s}, %s}", apiVersionOf(project), project, s.name, naming("astray")))
	s.hub.AwaitReady(t, project, s.name, "astray", "WrongNamespace", "verrazzano-mc")
	rival := "a-" + s.name
	s.hub.put(project, rival, naming(hubNamespace))
	s.hub.ready(project, rival, "ReservedNamespace", "belongs to the platform")
	s.hub.put(project, rival, naming(s.name))
	s.hub.ready(project, rival, "NamespaceTaken", "belongs to project "+s.name)
	s.hub.await(project, rival, ".status.clusters[*].state", "Failed")
	s.east.expect("RoleBinding", "admin", ".subjects[*].name", "verrazzano-project-"+s.name+"-admins")

	s.hub.remove(project, s.name)
	s.hub.ready(project, rival, "Succeeded", "")
	s.east.expect("RoleBinding", "admin", ".subjects[*].name", "rival")
}

func TestAProjectForAMistypedClusterTakesNoEffect(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	typo := "a-" + s.name
	s.hub.put(project, typo, spec("eats", "template: {namespaces: [{metadata: {name: "+s.name+"}}]}"))
	if status := s.hub.ready(project, typo, "UnknownCluster", "takes no effect").Status; status.State != "Failed" || len(status.Applied) > 0 {
		t.Errorf("its status is %+v", status)
	}
	s.hub.gone("Namespace", s.name)
	s.hub.project("east", "")
	s.hub.ready(project, s.name, "Succeeded", "")
	s.hub.deliver("settings", "east", "1")
}
