// Package connector is a Connector Service on loopback, for tests and for trying the connection module.
//
// It issues real certificates from an intermediate CA, spends each token once, asks for a client certificate at its
// gateway and checks revocation on renewal. It can be dropped, hung and made to answer anything.
package connector

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// Options are a service's fixed settings. The zero value works.
type Options struct {
	// Now is the service's clock. The default is time.Now.
	Now func() time.Time
	// Lifetime is that of issued certificates. The default is 90 days.
	Lifetime time.Duration
	// Host is the name in the service's URLs and serving certificate. It listens on 127.0.0.1, the default, regardless.
	Host string
	// AdminPort is the port of the plain HTTP endpoint that hands out tokens. The default is a free one.
	AdminPort int
}

// Service is a running Connector Service. Its methods are safe for concurrent use.
type Service struct {
	// AdminURL is the base of the endpoint that hands out tokens and revokes by fingerprint.
	AdminURL string
	// InfoURL is the managementInfoUrl of every client.
	InfoURL string
	// ServerCA is the PEM certificate that its HTTPS endpoints are verified against.
	ServerCA []byte

	now                   func() time.Time
	publicURL, gatewayURL string
	servers               []*http.Server
	serving               sync.WaitGroup

	mu        sync.Mutex
	lifetime  time.Duration
	authority *authority
	clientCAs *x509.CertPool
	tokens    map[string]grant
	issued    []string
	revoked   map[string]bool
	calls     map[Call]int
	dropped   bool
	hung      chan struct{}
	intercept map[Call]Interceptor
}

// Start runs a service until Close.
func Start(options Options) (*Service, error) {
	s := &Service{
		now:       options.Now,
		lifetime:  cmp.Or(options.Lifetime, 90*24*time.Hour),
		clientCAs: x509.NewCertPool(),
		tokens:    map[string]grant{},
		revoked:   map[string]bool{},
		calls:     map[Call]int{},
		intercept: map[Call]Interceptor{},
	}
	if s.now == nil {
		s.now = time.Now
	}
	if err := s.RotateCA(); err != nil {
		return nil, err
	}
	if err := s.listen(cmp.Or(options.Host, "127.0.0.1"), options.AdminPort); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Service) listen(host string, adminPort int) error {
	serving, err := servingCertificate(host, s.now())
	if err != nil {
		return err
	}
	s.ServerCA = encode(serving.Leaf)
	public := &tls.Config{Certificates: []tls.Certificate{serving}}
	gateway := &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		return &tls.Config{Certificates: public.Certificates, ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: s.clientCAs.Clone(), Time: s.now}, nil
	}}

	if s.gatewayURL, err = s.serve(host, 0, gateway, s.gatewayRoutes()); err != nil {
		return err
	}
	s.InfoURL = s.gatewayURL + infoPath
	if s.publicURL, err = s.serve(host, 0, public, s.publicRoutes()); err != nil {
		return err
	}
	s.AdminURL, err = s.serve("127.0.0.1", adminPort, nil, s.adminRoutes())
	return err
}

func (s *Service) serve(host string, port int, config *tls.Config, routes http.Handler) (string, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return "", err
	}
	scheme := "http"
	if config != nil {
		scheme, listener = "https", tls.NewListener(droppingListener{Listener: listener, service: s}, config)
	}
	server := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)}
	s.servers = append(s.servers, server)
	s.serving.Go(func() { _ = server.Serve(listener) })
	return fmt.Sprintf("%s://%s:%d", scheme, host, listener.Addr().(*net.TCPAddr).Port), nil
}

// Close stops the service. Its ports then refuse connections.
func (s *Service) Close() {
	for _, server := range s.servers {
		_ = server.Close()
	}
	s.Restore()
	s.serving.Wait()
}

// SetLifetime changes the lifetime of the certificates that are issued from now on.
func (s *Service) SetLifetime(lifetime time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lifetime = lifetime
}

// Revoke lists a certificate by its Fingerprint, so that it can no longer be renewed.
func (s *Service) Revoke(fingerprint string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked[fingerprint] = true
}

// Revoked reports whether a Fingerprint is listed.
func (s *Service) Revoked(fingerprint string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revoked[fingerprint]
}
