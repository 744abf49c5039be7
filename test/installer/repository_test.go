package installer

import (
	"fmt"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
)

func versions(installation *v1alpha1.Installation) (versions []string) {
	for _, c := range installation.Status.Components {
		versions = append(versions, c.Version)
	}
	return versions
}

func TestARangeIsFollowedAndAnOutageChangesNothing(t *testing.T) {
	s := parallel(t)
	charts := []chartserver.Chart{echo("web"), chartserver.Echo("web", "1.9.0"), chartserver.Echo("web", "2.0.0")}
	repository := s.server.Publish(charts...)
	s.server.Push(echo("web"), "1.0.0")
	installed := s.install(fmt.Sprintf(`{url: null, version: null, interval: 1s, components: [
  {name: web, source: {repository: %[1]q, version: "^1"}},
  {name: fixed, source: {repository: %[1]q, chart: web, version: 1.0.0}},
  {name: pushed, source: {repository: "oci://%[2]s/charts", chart: web, version: "1.x", plainHTTP: true}}]}`, repository, s.server.Host()))
	equal(t, "the versions", versions(installed), []string{"1.9.0", "1.0.0", "1.0.0"})
	equal(t, "the downloads of the index", s.server.Sent("/repo/index.yaml"), 1)

	s.server.SetFault(chartserver.Unavailable)
	equal(t, "the versions", versions(s.awaitProblem("InputsUnavailable", "index.yaml", "503")), []string{"1.9.0", "1.0.0", "1.0.0"})
	s.expectHistory("web", "1 deployed")

	newer := chartserver.Echo("web", "1.10.0")
	s.server.Publish(append(charts, newer)...)
	s.server.Push(newer, "1.10.0")
	s.server.SetFault(chartserver.Healthy)
	s.awaitHistory("pushed", "1 superseded", "2 deployed")
	equal(t, "the versions", versions(s.awaitState(v1alpha1.StateInstalled)), []string{"1.10.0", "1.0.0", "1.10.0"})
	equal(t, "what runs", s.configMap("web").Data["version"], "1.10.0")
	s.expectHistory("fixed", "1 deployed")
	equal(t, "the downloads of the index", s.server.Sent("/repo/index.yaml"), 2)
}

func TestOnlyAnEditTakesAReleaseDown(t *testing.T) {
	s := parallel(t, chartserver.Echo("packaged", "2.0.0"))
	repository := s.server.Publish(echo("web"), chartserver.Echo("web", "2.0.0"))
	spec := `{interval: 1s, components: [{name: web, source: {repository: %q, version: %q}}, {name: packaged, dependsOn: []}]}`
	s.install(fmt.Sprintf(spec, repository, ">=1"))

	s.server.Publish(echo("web"))
	s.publish(echo("packaged"))
	held := s.awaitProblem("DowngradeHeld", "no longer offers the installed version 2.0.0", "1 more failed")
	contains(t, "the message", held.Status.Components[1].Message, "the address now gives version 1.0.0")
	equal(t, "the versions", versions(held), []string{"2.0.0", ""})
	contains(t, "the plan", s.plan(1, s.file(s.manifest(fmt.Sprintf(spec, repository, ">=1")))), "2 to fail")
	s.expectHistory("web", "1 deployed")
	s.expectHistory("packaged", "1 deployed")

	s.edit(fmt.Sprintf(spec, repository, "1.0.0"))
	s.edit(`version: "0.9"`)
	s.awaitState(v1alpha1.StateInstalled)
	s.awaitEvent("Downgraded: Release $NAMESPACE/web")
	equal(t, "what runs", []string{s.configMap("web").Data["version"], s.configMap("packaged").Data["version"]}, []string{"1.0.0", "1.0.0"})
}
