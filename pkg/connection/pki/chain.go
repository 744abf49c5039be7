package pki

import (
	"bytes"
	"crypto/x509"
	"slices"
	"time"
)

// chainEnd returns when a leaf stops working: at its own end, or at that of a CA above it if that comes first.
// A CA that did not sign the chain does not count. Where several CAs vouch for one certificate, the longest-lived does.
func chainEnd(leaf *x509.Certificate, cas []*x509.Certificate) time.Time {
	all := append([]*x509.Certificate{leaf}, cas...)
	ends, issuers := map[*x509.Certificate]time.Time{}, map[*x509.Certificate][]*x509.Certificate{}
	for _, certificate := range all {
		ends[certificate] = certificate.NotAfter
		issuers[certificate] = slices.DeleteFunc(slices.Clone(cas), func(ca *x509.Certificate) bool { return !signed(ca, certificate) })
	}
	// Each round carries an end one step down the chain. The rounds are counted because CAs may sign each other.
	for range cas {
		for _, certificate := range all {
			if len(issuers[certificate]) == 0 {
				continue
			}
			best := slices.MaxFunc(issuers[certificate], func(a, b *x509.Certificate) int { return ends[a].Compare(ends[b]) })
			if ends[best].Before(ends[certificate]) {
				ends[certificate] = ends[best]
			}
		}
	}
	return ends[leaf]
}

func signed(ca, certificate *x509.Certificate) bool {
	return bytes.Equal(ca.RawSubject, certificate.RawIssuer) &&
		ca.CheckSignature(certificate.SignatureAlgorithm, certificate.RawTBSCertificate, certificate.Signature) == nil
}
