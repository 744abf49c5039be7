package connection_test

import (
	"crypto/sha256"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"clustersteward.io/operator/test/framework/connector"
)

// resumesFromStoredStages pins the names in the Secrets that the module writes for itself.
func resumesFromStoredStages(l *link) {
	l.name = "stored"
	data, url, encode := l.kymaSecret(), l.newURL(), base64.StdEncoding.EncodeToString
	pair, err := tls.X509KeyPair(data["crt"], data["key"])
	l.must(err)
	stages, err := os.ReadFile("testdata/stages-v1.yaml")
	l.must(err)
	l.Apply(l.t, strings.NewReplacer(
		"URL_DIGEST", fmt.Sprintf("%x", sha256.Sum256([]byte(url))), "CSR_URL", url, "INFO_URL", l.service.InfoURL,
		"PRIVATE_KEY", encode(data["key"]), "FINGERPRINT", connector.Fingerprint(pair.Leaf),
		"CHAIN", encode(data["crtChain"]), "LEAF", encode(data["crt"]), "AUTHORITIES", encode(l.service.CAs()),
	).Replace(string(stages)))

	l.ask(url)
	l.expect(l.enrolled().Equal(pair.Leaf), "the staged certificate was not used")
	l.expectCalls(connector.CSRInfo, 0)
	// The same key would get the same certificate within one second.
	l.must(l.service.RotateCA())
	l.renew()
	secret := l.secret(l.settings.ClientSecret)
	l.expect(string(secret.Data["key"]) == string(data["key"]), "the staged key was not used")

	const prefix = "connection.clustersteward.io/"
	got := slices.Sorted(maps.Keys(secret.Annotations))
	l.expect(slices.Equal(got, []string{prefix + "owner", prefix + "received-at", prefix + "renewed-for"}), "the annotations are %q", got)
}
