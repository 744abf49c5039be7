package pki

import (
	"bytes"
	"crypto/x509"
	"slices"
	"testing"

	"clustersteward.io/operator/test/connector"
)

// A bundle that grew on every pass would be rewritten without end, since each write brings the next sync.
func FuzzAppend(f *testing.F) {
	i := issue(f)
	cas := must(ParseCertificates(i.CAs))
	for _, seed := range [][]byte{nil, i.Leaf, i.CAs, i.CAs[:100], []byte("-----BEGIN CERTIFICATE-----\nKey: value\n"), []byte("-----END ")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, bundle []byte) {
		got := Append(bundle, cas...)
		if len(bytes.TrimSpace(bundle)) > 0 && !bytes.HasPrefix(got, bundle) {
			t.Errorf("%q was not kept", bundle)
		}
		if !bytes.Equal(Append(got, cas...), got) {
			t.Errorf("%q grows on a second pass", bundle)
		}
		readers := x509.NewCertPool()
		readers.AppendCertsFromPEM(got)
		if _, err := cas[0].Verify(x509.VerifyOptions{Roots: readers, CurrentTime: i.start}); err != nil {
			t.Errorf("after %q, a reader does not find the root: %v", bundle, err)
		}
	})
}

func FuzzVerify(f *testing.F) {
	i := issue(f)
	key, subject := must(ParseKey(i.key)), connector.Subject("acme", "prod")
	f.Add(i.Chain, i.Leaf, i.CAs)
	f.Add(i.Leaf, i.Chain, i.Leaf)
	f.Add(slices.Concat(i.CAs, i.Leaf), i.CAs, []byte("\ufeff  -----BEGIN"))
	f.Fuzz(func(t *testing.T, chain, leaf, cas []byte) {
		got, err := Answer{Chain: chain, Leaf: leaf, CAs: cas}.Verify(i.key, subject, i.start)
		if err != nil {
			return
		}
		if !key.PublicKey.Equal(got.Leaf.PublicKey) || !sameSubject(got.Leaf.Subject, subject) || len(got.CAs) == 0 {
			t.Fatalf("accepted a certificate of %s with %d CAs", got.Leaf.Subject, len(got.CAs))
		}
		stored, err := Parse(i.key, Append(Append(nil, got.Leaf), got.CAs...))
		if err != nil || !stored.Leaf.Equal(got.Leaf) || !slices.EqualFunc(stored.CAs, got.CAs, (*x509.Certificate).Equal) {
			t.Errorf("what was accepted is not read back: %v", err)
		}
	})
}
