package installer

import (
	"encoding/base64"
	"fmt"
	"testing"

	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func TestOnlyAChartThatTheKeyringSignedIsInstalled(t *testing.T) {
	s := parallel(t)
	trusted, err := chartserver.NewSigner()
	world.Must(t, err)
	stranger, err := chartserver.NewSigner()
	world.Must(t, err)
	sign := func(signer chartserver.Signer, version string) chartserver.Chart {
		chart, err := signer.Sign(chartserver.Echo("web", version))
		world.Must(t, err)
		return chart
	}
	keyring, err := trusted.Keyring()
	world.Must(t, err)
	s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: keys, namespace: $NAMESPACE}, data: {pubring.gpg: ` + base64.StdEncoding.EncodeToString(keyring) + `}}`)

	// The helm command accepts the same files.
	first := sign(trusted, "1.0.0")
	folder := onDisk(t, chartserver.Files{"web-1.0.0.tgz": string(first.Archive()), "web-1.0.0.tgz.prov": first.Provenance, "keys.gpg": string(keyring)})
	s.helm("verify", folder+"/web-1.0.0.tgz", "--keyring", folder+"/keys.gpg")

	pushed, _ := s.server.Push(first, "stable")
	spec := fmt.Sprintf(`{url: null, version: null, interval: 1s, components: [{name: web, source: {repository: %q, keyringRef: {name: keys}}},
  {name: pushed, dependsOn: [], source: {url: %q, plainHTTP: true, keyringRef: {name: keys}}}]}`, s.server.Publish(first), pushed)
	s.install(spec)

	for message, chart := range map[string]chartserver.Chart{
		"web-1.1.0.tgz.prov: the server answered 404": chartserver.Echo("web", "1.1.0"),
		"signature made by unknown entity":            sign(stranger, "1.2.0"),
		"sha256 sum does not match":                   sign(trusted, "1.3.0").With(chartserver.Files{"crds/late.yaml": s.crd("Late", "")}),
	} {
		s.server.Publish(first, chart)
		s.awaitProblem("VerificationFailed", message)
		contains(t, "the plan", s.plan(1, s.file(s.manifest(spec))), message)
	}
	s.expectHistory("web", "1 deployed")

	s.server.Publish(sign(trusted, "2.0.0"))
	s.awaitHistory("web", "1 superseded", "2 deployed")
	s.server.Push(chartserver.Echo("web", "2.0.0"), "stable")
	s.awaitProblem("VerificationFailed", "pushed without a provenance file")
	s.expectHistory("pushed", "1 deployed")
}
