package vcenter

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/vmware/govmomi/vim25/soap"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
	"clustersteward.io/operator/pkg/version"
)

const (
	maxConnections   = 6
	connectTimeout   = 20 * time.Second
	maxResponseBytes = 64 << 20
	maxCAFileBytes   = 4 << 20
)

// Endpoint is how to reach, verify and log in to one vCenter.
type Endpoint struct {
	Server         string
	Port           int
	User, Password string
	Insecure       bool
	Thumbprint     string
	// CABundle is PEM text, and CAFile a PEM file. Both add to the system's roots.
	CABundle, CAFile string
}

// transport carries every request to one vCenter, whichever service it is for.
type transport struct {
	base *http.Transport
	// certificate is that of the latest connection.
	certificate atomic.Pointer[certificate]
}

type certificate struct {
	expires      time.Time
	byBundleOnly bool
	// issuers are the rest of the chain that vCenter presented.
	issuers []*x509.Certificate
}

// newSOAPClient replaces govmomi's own TLS dialler, which ignores deadlines, and thumbprints behind a proxy.
func newSOAPClient(e Endpoint) (*soap.Client, *transport) {
	address := &url.URL{Scheme: "https", Host: net.JoinHostPort(e.Server, strconv.Itoa(e.Port)), Path: "/sdk"}
	client := soap.NewClient(address, false)
	client.UserAgent = "steward/" + version.Get().GitVersion

	t := &transport{base: client.DefaultTransport()}
	dialer := &net.Dialer{Timeout: connectTimeout, KeepAlive: 30 * time.Second}
	t.base.DialContext, t.base.DialTLSContext = dialer.DialContext, nil
	if proxy, _ := http.ProxyFromEnvironment(&http.Request{URL: address}); proxy != nil && proxy.Scheme == "https" {
		// Without this the proxy would be held to vCenter's name and thumbprint.
		t.base.DialTLSContext = (&tls.Dialer{NetDialer: dialer}).DialContext
	}
	t.base.MaxConnsPerHost, t.base.MaxIdleConnsPerHost = maxConnections, maxConnections
	t.base.TLSClientConfig = &tls.Config{
		MinVersion:         tls.VersionTLS12,
		InsecureSkipVerify: true, // VerifyConnection does it, so that a thumbprint can stand in for a CA.
		VerifyConnection: func(state tls.ConnectionState) error {
			byBundleOnly, err := e.verify(state.PeerCertificates)
			t.certificate.Store(&certificate{expires: state.PeerCertificates[0].NotAfter.UTC(), byBundleOnly: byBundleOnly,
				issuers: state.PeerCertificates[1:]})
			return err
		},
	}
	t.carry(client)
	return client, t
}

// carry routes a service's client through t. vCenter never redirects, and following one would hand on the login.
func (t *transport) carry(client *soap.Client) {
	client.Transport = t
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.base.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = drained{http.MaxBytesReader(nil, response.Body, maxResponseBytes)}
	if response.StatusCode > http.StatusInternalServerError {
		_ = response.Body.Close()
		return nil, statusError(response.StatusCode)
	}
	return response, nil
}

// drained reads a body to its end before closing it. A decoder stops at the closing tag, which would cost the connection.
type drained struct{ io.ReadCloser }

func (d drained) Close() error {
	_, _ = io.CopyN(io.Discard, d.ReadCloser, 4096)
	return d.ReadCloser.Close()
}

type untrustedError struct {
	error
	fault snapshot.CertificateFault
}

func (e Endpoint) verify(chain []*x509.Certificate) (byBundleOnly bool, err error) {
	leaf := chain[0]
	pinned := func(actual string) bool {
		return e.Thumbprint != "" && strings.EqualFold(strings.ReplaceAll(e.Thumbprint, ":", ""), strings.ReplaceAll(actual, ":", ""))
	}
	if e.Insecure || pinned(soap.ThumbprintSHA256(leaf)) || pinned(soap.ThumbprintSHA1(leaf)) {
		return false, nil
	}

	options := x509.VerifyOptions{DNSName: e.Server, Intermediates: x509.NewCertPool()}
	for _, certificate := range chain[1:] {
		options.Intermediates.AddCert(certificate)
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return false, &untrustedError{error: err}
	}
	options.Roots = roots
	if _, err := leaf.Verify(options); err == nil {
		return false, nil
	}
	roots.AppendCertsFromPEM([]byte(e.CABundle))
	var hints string
	if e.CAFile != "" {
		// The path is often one in the cloud controller's pod, so its absence matters only if nothing else vouches.
		if pem, err := text.ReadFile(e.CAFile, maxCAFileBytes); err != nil || !roots.AppendCertsFromPEM(pem) {
			hints += fmt.Sprintf("; the CA file %s cannot be read here or holds no certificate", e.CAFile)
		}
	}
	if e.Thumbprint != "" {
		hints += "; the configured thumbprint is not the certificate's"
	}

	var (
		invalid  x509.CertificateInvalidError
		misnamed x509.HostnameError
	)
	switch _, err := leaf.Verify(options); {
	case err == nil:
		return true, nil
	case errors.As(err, &invalid) && invalid.Reason == x509.Expired && time.Now().Before(invalid.Cert.NotBefore):
		return false, &untrustedError{fmt.Errorf("its certificate is valid only from %s%s", text.Time(invalid.Cert.NotBefore), hints),
			snapshot.CertificateNotYetValid}
	case errors.As(err, &invalid) && invalid.Reason == x509.Expired:
		return false, &untrustedError{fmt.Errorf("its certificate expired at %s%s", text.Time(invalid.Cert.NotAfter), hints),
			snapshot.CertificateExpired}
	case errors.As(err, &misnamed):
		return false, &untrustedError{fmt.Errorf("its certificate is for another name: %w%s", err, hints), snapshot.CertificateMisnamed}
	default:
		return false, &untrustedError{error: fmt.Errorf("its certificate (SHA-256 %s) is not trusted: %w%s", soap.ThumbprintSHA256(leaf), err, hints)}
	}
}
