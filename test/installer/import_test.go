package installer

import (
	"strings"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func TestAnImportKeepsTheValuesThatAnAdoptionWouldDrop(t *testing.T) {
	chart := echo("cache").With(chartserver.Files{"values.yaml": "{replicas: 3, user: 1001}"})
	s := parallel(t, chart)
	s.helm("install", "sessions", onDisk(t, chart.Under("")), "--set", "replicas=5,user=null,auth.password=open-sesame,auth.pin=4711")
	contains(t, "the plan", s.plan(0, s.file(s.manifest(`components: [{name: cache, release: sessions}]`))),
		"THE UPGRADE DROPS VALUES that the release has now: auth.password, auth.pin, replicas=5, user.")

	run := func(args ...string) world.Result {
		return world.Exec(t, world.Binary(t), nil, append([]string{"installer", "import", "--kubeconfig", s.Kubeconfig, "-n", s.namespace}, args...)...)
	}
	imported := run()
	contains(t, "the warning", imported.Stderr, "sessions may hold secrets")
	manifest := strings.NewReplacer("name: "+s.namespace, "name: "+s.name, "kyma-installer", s.namespace).Replace(imported.Stdout)
	contains(t, "the plan without a source", s.plan(2, s.file(manifest)), `is invalid: spec.components[0].source: Invalid value: "object": set either url or repository`)

	file := s.file(strings.Replace(manifest, `repository: ""`, "repository: "+s.server.Publish(chart, chartserver.Echo("cache", "2.0.0")), 1))
	plan := s.plan(0, file)
	contains(t, "the plan", plan, "cache-1.0.0 to cache-1.0.0, no object changes")
	equal(t, "the plan warns", strings.Contains(plan, "Warning"), false)
	s.OC(t, "apply", "-f", file)
	s.awaitState(v1alpha1.StateInstalled)
	s.awaitValues("sessions", `{replicas: 5, auth: {password: open-sesame, pin: 4711}}`)

	missing := run("typo")
	equal(t, "the exit code", missing.ExitCode, 2)
	contains(t, "the error", missing.Stderr, `has no release "typo"`)
}
