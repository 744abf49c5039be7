package pki

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"strings"
	"testing"
	"time"
)

func TestChainEnd(t *testing.T) {
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	// Each party has a key of its own. What follows a space is not part of its name.
	key := func(party string) ed25519.PrivateKey {
		return ed25519.NewKeyFromSeed([]byte(strings.Repeat(party, ed25519.SeedSize))[:ed25519.SeedSize])
	}
	name := func(party string) pkix.Name { return pkix.Name{CommonName: strings.Fields(party)[0]} }
	sign := func(party, issuer string, days int) *x509.Certificate {
		template := &x509.Certificate{Subject: name(party), NotBefore: start, NotAfter: start.AddDate(0, 0, days), IsCA: party != "leaf", BasicConstraintsValid: true}
		return must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, template, &x509.Certificate{Subject: name(issuer)}, key(party).Public(), key(issuer)))))
	}
	type cas = []*x509.Certificate
	for what, c := range map[string]struct {
		cas  cas
		days int
	}{
		"no CAs":                             {nil, 90},
		"CAs that outlive it":                {cas{sign("root", "root", 900), sign("ca", "root", 400)}, 90},
		"its CA ends first":                  {cas{sign("root", "root", 900), sign("ca", "root", 30)}, 30},
		"the root ends first":                {cas{sign("ca", "root", 400), sign("root", "root", 20)}, 20},
		"an old CA that is still bundled":    {cas{sign("old", "old", 1), sign("ca", "ca", 400)}, 90},
		"a successor with only its name":     {cas{sign("ca 2", "ca 2", 400), sign("ca", "ca", 30)}, 30},
		"its CA, issued again for longer":    {cas{sign("ca", "ca", 30), sign("ca", "ca", 60)}, 60},
		"a cross-signature by an ending CA":  {cas{sign("ca", "old", 900), sign("old", "old", 5), sign("ca", "ca", 400)}, 90},
		"two CAs that vouch for one another": {cas{sign("ca", "other", 50), sign("other", "ca", 40)}, 40},
	} {
		if got := chainEnd(sign("leaf", "ca", 90), c.cas); !got.Equal(start.AddDate(0, 0, c.days)) {
			t.Errorf("%s: it ends after %s, want %d days", what, got.Sub(start), c.days)
		}
	}
}
