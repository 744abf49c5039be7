package pki

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	certutil "k8s.io/client-go/util/cert"
)

// margin is what editors put at the start of a line. encoding/pem silently skips a block that has one.
var margin = regexp.MustCompile(`(?m)^[\x{feff}\t ]+`)

// ParseCertificates reads the certificates in a PEM text. It fails if there is none.
func ParseCertificates(text []byte) ([]*x509.Certificate, error) {
	return certutil.ParseCertsPEM(margin.ReplaceAll(text, nil))
}

// ParsePool reads a PEM text as the certificates to trust. It fails if there is none.
func ParsePool(text []byte) (*x509.CertPool, error) {
	return certutil.NewPoolFromBytes(margin.ReplaceAll(text, nil))
}

// Append returns a PEM bundle with the certificates that it lacks added at the end. Whatever else it holds stays as it is.
// A copy behind a margin does not count, because the bundle's readers would skip it.
func Append(bundle []byte, certificates ...*x509.Certificate) []byte {
	present := sets.New[string]()
	for block, rest := pem.Decode(bundle); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == certutil.CertificateBlockType && len(block.Headers) == 0 {
			present.Insert(string(block.Bytes))
		}
	}
	bundle = slices.Clone(bundle)
	for _, certificate := range certificates {
		if present.Has(string(certificate.Raw)) {
			continue
		}
		if len(bytes.TrimSpace(bundle)) == 0 {
			bundle = nil
		} else if !bytes.HasSuffix(bundle, []byte("\n")) {
			bundle = append(bundle, '\n')
		}
		bundle = append(bundle, pem.EncodeToMemory(&pem.Block{Type: certutil.CertificateBlockType, Bytes: certificate.Raw})...)
	}
	return bundle
}
