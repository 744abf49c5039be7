package pki

import (
	"bytes"
	"crypto/x509"
	"math/rand/v2"
	"slices"
	"testing"

	"clustersteward.io/operator/test/framework/connector"
)

// checkAppend matters because a bundle that grew on every pass would be rewritten without end.
func checkAppend(t *testing.T, bundle []byte, ca *x509.Certificate) {
	got := Append(bundle, ca)
	if len(bytes.TrimSpace(bundle)) > 0 && !bytes.HasPrefix(got, bundle) {
		t.Fatalf("%q was not kept", bundle)
	}
	if !bytes.Equal(Append(got, ca), got) {
		t.Fatalf("%q grows on a second pass", bundle)
	}
	readers := x509.NewCertPool()
	readers.AppendCertsFromPEM(got)
	if _, err := ca.Verify(x509.VerifyOptions{Roots: readers, CurrentTime: ca.NotBefore}); err != nil {
		t.Fatalf("after %q, a reader does not find the CA: %v", bundle, err)
	}
}

func TestACACanBeAddedToAnyDamagedBundle(t *testing.T) {
	root := must(ParseCertificates(issue(t).CAs))[0]
	whole := string(Append(nil, root))
	pieces := []string{
		whole, whole[:100], whole[100:], whole[:len(whole)-1], "-----BEGIN CERTIFICATE-----", "-----END CERTIFICATE-----",
		"-----BEGIN ", "-----END ", "-----", "\n", "\n", "\r\n", " ", "Key: value", "AAAA", "\ufeff",
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var bundle []byte
		for range random.IntN(7) {
			bundle = append(bundle, pieces[random.IntN(len(pieces))]...)
		}
		checkAppend(t, bundle, root)
	}
}

func FuzzAppend(f *testing.F) {
	i := issue(f)
	root := must(ParseCertificates(i.CAs))[0]
	for _, seed := range [][]byte{nil, i.Leaf, i.CAs, i.CAs[:100]} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, bundle []byte) { checkAppend(t, bundle, root) })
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
