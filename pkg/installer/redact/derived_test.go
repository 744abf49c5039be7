package redact

import (
	"encoding/base32"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func derive(render func(string) string, secret, public string) *Redactor {
	actual, decoy := Output{Secrets: []string{secret}}, Output{Secrets: []string{Decoy(secret, false)}}
	actual.Add(render(secret))
	decoy.Add(render(decoy.Secrets[0]))
	return New(append(Derived(actual, decoy, slices.Values([]string{public})), secret)...)
}

func TestWhateverAFunctionMakesOfASecretIsHidden(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		secret := make([]byte, 6+random.IntN(20))
		for i := range secret {
			secret[i] = byte('!' + random.IntN('~'-'!'))
		}
		for name, encode := range map[string]func(string) string{
			"urlquery": url.QueryEscape,
			"base32": func(s string) string {
				return base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString([]byte(s))
			},
			"reverse": reverse,
			"spaced":  func(s string) string { return strings.Join(strings.Split(s, ""), " ") },
		} {
			render := func(s string) string { return "host: db\nurl: db://app:" + encode(s) + "@db/shop" }
			if got := derive(render, string(secret), "host db url app shop").Text(render(string(secret))); got != "host: db\nurl: db://app:***@db/shop" {
				t.Fatalf("%s of %q gives %q", name, secret, got)
			}
		}
	}
}

func TestWhatASecretOnlyTurnsOnIsShown(t *testing.T) {
	render := func(mode string) string {
		if mode == "cluster" {
			return "StatefulSet\napps/v1"
		}
		return "Deployment"
	}
	if got := derive(render, "cluster", "apiVersion: apps/v1\nkind: StatefulSet").Text("StatefulSet of apps/v1"); got != "StatefulSet of apps/v1" {
		t.Error(got)
	}
}

func TestASecretOfPublicWordsIsStillHidden(t *testing.T) {
	if got := derive(url.QueryEscape, "root user", "root user").Text("as root+user"); got != "as ***" {
		t.Error(got)
	}
}
