package connector

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"encoding/pem"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// caller speaks the protocol without the module's code.
type caller struct {
	t    *testing.T
	tls  *tls.Config
	http *http.Client
}

func start(t *testing.T) (*Service, caller) {
	s := must(Start(Options{}))
	t.Cleanup(s.Close)
	config := &tls.Config{RootCAs: x509.NewCertPool()}
	config.RootCAs.AppendCertsFromPEM(s.ServerCA)
	return s, caller{t: t, tls: config, http: &http.Client{Transport: &http.Transport{TLSClientConfig: config, DisableKeepAlives: true}}}
}

// expect makes a call as tenant acme and group prod, and returns the body of its answer.
func (c caller) expect(status int, method, url, body string) []byte {
	c.t.Helper()
	request := must(http.NewRequestWithContext(c.t.Context(), method, url, strings.NewReader(body)))
	request.Header = http.Header{"Tenant": {"acme"}, "Group": {"prod"}}
	response, err := c.http.Do(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	answer := must(io.ReadAll(response.Body))
	if response.StatusCode != status {
		c.t.Fatalf("%s %s: got %s %s, want %d", method, url, response.Status, answer, status)
	}
	return answer
}

// fails returns the error of a GET that must get no answer.
func (c caller) fails(ctx context.Context, url string) error {
	c.t.Helper()
	response, err := c.http.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, url, nil)))
	if err == nil {
		defer response.Body.Close()
		c.t.Fatalf("GET %s was answered with %s", url, response.Status)
	}
	return err
}

func decode[T any](data []byte) (value T) {
	err := json.Unmarshal(data, &value)
	return must(value, err)
}

func csr(subject pkix.Name, asPEM bool) string {
	request := must(x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{Subject: subject}, must(rootKey())))
	if asPEM {
		request = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: request})
	}
	return string(must(json.Marshal(map[string][]byte{"csr": request})))
}

func TestACertificatesLife(t *testing.T) {
	s, c := start(t)
	first := decode[fields](c.expect(201, "POST", s.AdminURL+tokensPath, ""))["url"]
	second := decode[struct{ CSRURL string }](c.expect(200, "GET", first, "")).CSRURL
	c.expect(403, "GET", first, "")

	good := csr(Subject("acme", "prod"), true)
	c.expect(500, "POST", second, "no JSON")
	c.expect(400, "POST", second, csr(Subject("acme", "prod"), false))
	c.expect(400, "POST", second, csr(Subject("prod", "acme"), true))
	answer := decode[Answer](c.expect(201, "POST", second, good))
	c.expect(403, "POST", second, good)

	var chain [][]byte
	for block, rest := pem.Decode(answer.Chain); block != nil; block, rest = pem.Decode(rest) {
		chain = append(chain, block.Bytes)
	}
	leaf, root := must(x509.ParseCertificate(chain[0])), must(x509.ParseCertificate(chain[1]))
	if len(chain) != 3 || !bytes.Equal(root.RawIssuer, root.RawSubject) {
		t.Fatal("the chain is not leaf, root, intermediate")
	}
	for _, incomplete := range [][]tls.Certificate{nil, {{Certificate: chain[:2], PrivateKey: must(rootKey())}}} {
		c.tls.Certificates = incomplete
		_ = c.fails(t.Context(), s.InfoURL)
	}

	c.tls.Certificates = []tls.Certificate{{Certificate: chain, PrivateKey: must(rootKey())}}
	renew := decode[map[string]fields](c.expect(200, "GET", s.InfoURL, ""))["urls"]["renewCertUrl"]
	c.expect(201, "POST", renew, good)
	c.expect(400, "POST", s.AdminURL+revokePath, "{}")
	c.expect(201, "POST", s.AdminURL+revokePath, `{"hash":"`+Fingerprint(leaf)+`"}`)
	c.expect(403, "POST", renew, good)
	c.expect(200, "GET", s.InfoURL, "")
}

func TestDropAndHangEndWithRestore(t *testing.T) {
	s, c := start(t)
	url := s.NewURL("acme", "prod")
	s.Drop()
	_ = c.fails(t.Context(), url)
	s.Restore()
	c.expect(200, "GET", url, "")

	s.Hang()
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if err := c.fails(ctx, url); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v from a hung service", err)
	}
	s.Restore()
	c.expect(200, "GET", s.NewURL("acme", "prod"), "")
}
