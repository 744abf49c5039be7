package vcenter

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"

	"clustersteward.io/operator/test/framework/world"
)

// ProxiedName is a second name in every certificate. It resolves nowhere, so only a test's own proxy can reach it.
const ProxiedName = "vc1.example.test"

type authority struct{ tls.Certificate }

func newAuthority(t world.T) *authority {
	return &authority{issue(t, nil, &x509.Certificate{Subject: pkix.Name{CommonName: "Simulated vSphere CA"},
		NotAfter: time.Now().AddDate(10, 0, 0), IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign})}
}

func (a *authority) pem() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.Leaf.Raw}))
}

// issue signs the template, with its own key if there is no authority.
func issue(t world.T, ca *authority, template *x509.Certificate) tls.Certificate {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	world.Must(t, err)
	template.NotBefore = time.Now().AddDate(-2, 0, 0)
	if ca == nil {
		ca = &authority{tls.Certificate{Leaf: template, PrivateKey: key}}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, ca.Leaf, &key.PublicKey, ca.PrivateKey)
	world.Must(t, err)
	leaf, err := x509.ParseCertificate(der)
	world.Must(t, err)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}
}

func (f *front) present(ca *authority, notAfter time.Time) {
	certificate := issue(f.t, ca, &x509.Certificate{Subject: pkix.Name{CommonName: f.Server}, NotAfter: notAfter,
		IPAddresses: []net.IP{net.ParseIP(f.Server)}, DNSNames: []string{ProxiedName}, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}})
	f.locked(func() { f.certificate = &certificate })
}

// SetCertificateExpiry gives new connections a certificate from the site's CA that ends at the given time.
func (f *front) SetCertificateExpiry(notAfter time.Time) { f.present(f.ca, notAfter) }

// UseUntrustedCertificate gives new connections a self-signed certificate.
func (f *front) UseUntrustedCertificate() { f.present(nil, time.Now().AddDate(2, 0, 0)) }

// UseMisnamedCertificate gives new connections a certificate from the site's CA that is for another server.
func (f *front) UseMisnamedCertificate() {
	certificate := issue(f.t, f.ca, &x509.Certificate{NotAfter: time.Now().AddDate(2, 0, 0), DNSNames: []string{"other.example.test"},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}})
	f.locked(func() { f.certificate = &certificate })
}

// Certificate returns the certificate that new connections get.
func (f *front) Certificate() (leaf *x509.Certificate) {
	f.locked(func() { leaf = f.certificate.Leaf })
	return leaf
}
