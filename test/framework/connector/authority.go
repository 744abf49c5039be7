package connector

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"math/big"
	"net"
	"slices"
	"sync"
	"time"
)

// RSA keys are slow to make, so the authorities of one process share two and differ in their names.
var rootKey, intermediateKey = sync.OnceValues(newKey), sync.OnceValues(newKey)

func newKey() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) }

type authority struct {
	root, intermediate *x509.Certificate
	key                *rsa.PrivateKey
}

// Answer is the body of a successful Sign or Renew. Each field is PEM text, and base64 on the wire.
type Answer struct {
	Chain []byte `json:"crt"`
	Leaf  []byte `json:"clientCrt"`
	CAs   []byte `json:"caCrt"`
}

// Fingerprint returns the hash by which the service knows a certificate.
func Fingerprint(certificate *x509.Certificate) string {
	sum := sha256.Sum256(certificate.Raw)
	return hex.EncodeToString(sum[:])
}

// RotateCA makes a new root and intermediate sign from now on. The gateway goes on trusting the earlier ones.
func (s *Service) RotateCA() error { return s.RotateCAUntil(s.now().AddDate(20, 0, 0)) }

// RotateCAUntil is RotateCA for an intermediate that ends at the given time.
// As with the real service, that does not shorten the certificates that it signs.
func (s *Service) RotateCAUntil(end time.Time) error {
	top, topErr := rootKey()
	key, err := intermediateKey()
	if err := errors.Join(topErr, err); err != nil {
		return err
	}
	template := caTemplate("Connector root", s.now())
	root, err := create(template, template, top.Public(), top)
	if err != nil {
		return err
	}
	template = caTemplate("Connector intermediate", s.now())
	template.NotAfter = end
	intermediate, err := create(template, root, key.Public(), top)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.authority = &authority{root: root, intermediate: intermediate, key: key}
	// Only the root is trusted, so a client has to present the intermediate.
	s.clientCAs.AddCert(root)
	return nil
}

// CAs returns the current root and intermediate as PEM, in that order.
func (s *Service) CAs() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return encode(s.authority.root, s.authority.intermediate)
}

// Issue signs a key as Sign and Renew do. Each edit changes the certificate before it is signed.
func (s *Service) Issue(subject pkix.Name, key crypto.PublicKey, edits ...func(*x509.Certificate)) (Answer, error) {
	s.mu.Lock()
	ca, lifetime := s.authority, s.lifetime
	s.mu.Unlock()
	now := s.now()
	template := &x509.Certificate{
		SerialNumber: big.NewInt(2), // The real service gives every certificate this one.
		Subject:      subject,
		NotBefore:    now,
		NotAfter:     now.Add(lifetime),
		KeyUsage:     x509.KeyUsageDigitalSignature,
		ExtKeyUsage:  []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	}
	for _, edit := range edits {
		edit(template)
	}
	leaf, err := create(template, ca.intermediate, key, ca.key)
	if err != nil {
		return Answer{}, err
	}
	// The root comes before the intermediate, as it does from the real service.
	cas := encode(ca.root, ca.intermediate)
	return Answer{Chain: slices.Concat(encode(leaf), cas), Leaf: encode(leaf), CAs: cas}, nil
}

func caTemplate(name string, now time.Time) *x509.Certificate {
	return &x509.Certificate{
		Subject:               pkix.Name{CommonName: name + " " + rand.Text()},
		NotBefore:             now.AddDate(-1, 0, 0),
		NotAfter:              now.AddDate(20, 0, 0),
		KeyUsage:              x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
}

// servingCertificate is self-signed, and has nothing to do with the CA that signs clients.
func servingCertificate(host string, now time.Time) (tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
	}
	template := caTemplate("Connector HTTPS", now)
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	leaf, err := create(template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.Certificate{Certificate: [][]byte{leaf.Raw}, PrivateKey: key, Leaf: leaf}, nil
}

func create(template, parent *x509.Certificate, key crypto.PublicKey, signer crypto.Signer) (*x509.Certificate, error) {
	der, err := x509.CreateCertificate(rand.Reader, template, parent, key, signer)
	if err != nil {
		return nil, err
	}
	return x509.ParseCertificate(der)
}

func encode(certificates ...*x509.Certificate) []byte {
	var text []byte
	for _, certificate := range certificates {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Raw})...)
	}
	return text
}
