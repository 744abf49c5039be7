package source

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
)

const (
	tokenKey     = "token"
	caKey        = "ca.crt"
	maxRedirects = 10
)

func newHTTPClient(request Request) (*http.Client, error) {
	secret := request.Secret
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// A server that labels a .tar.gz as gzip-encoded must not have it unpacked before the digest is taken.
	transport.DisableCompression = request.Kind != kindIndex
	transport.TLSClientConfig = &tls.Config{MinVersion: tls.VersionTLS12}
	if ca, found := secret[caKey]; found {
		pool, err := x509.SystemCertPool()
		if err != nil {
			return nil, err
		}
		if !pool.AppendCertsFromPEM([]byte(ca)) {
			return nil, fmt.Errorf("the Secret's %s holds no PEM certificate", caKey)
		}
		transport.TLSClientConfig.RootCAs = pool
	}
	cert, key := secret[corev1.TLSCertKey], secret[corev1.TLSPrivateKeyKey]
	address, err := url.Parse(request.URL)
	// The caller says better what is wrong with an address.
	if cert == "" && key == "" || err != nil {
		return &http.Client{Transport: transport, CheckRedirect: checkRedirect}, nil
	}
	pair, err := tls.X509KeyPair([]byte(cert), []byte(key))
	if err != nil {
		return nil, fmt.Errorf("the Secret's %s and %s: %w", corev1.TLSCertKey, corev1.TLSPrivateKeyKey, err)
	}
	identified := transport.Clone()
	identified.TLSClientConfig.Certificates = []tls.Certificate{pair}
	return &http.Client{Transport: certificateForHost{address.Host, identified, transport}, CheckRedirect: checkRedirect}, nil
}

// certificateForHost shows a client certificate to one host and port, and not to where a redirect or a registry's token service is.
type certificateForHost struct {
	host                  string
	identified, anonymous *http.Transport
}

func (c certificateForHost) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Host == c.host {
		return c.identified.RoundTrip(request)
	}
	return c.anonymous.RoundTrip(request)
}

func (c certificateForHost) CloseIdleConnections() {
	c.identified.CloseIdleConnections()
	c.anonymous.CloseIdleConnections()
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	switch {
	case len(via) > maxRedirects:
		return fmt.Errorf("it redirects more than %d times", maxRedirects)
	case via[len(via)-1].URL.Scheme == "https" && next.URL.Scheme != "https":
		return errors.New("it redirects from HTTPS to plain HTTP")
	}
	// Go would pass the login on to another port or a subdomain, and a signed query on as the referrer.
	next.Header.Del("Referer")
	if next.URL.Host != via[0].URL.Host {
		next.Header.Del("Authorization")
	}
	return nil
}

// loginFor returns the Secret's login for a host. A line end, which "echo" and editors add, is not part of it.
func loginFor(secret map[string]string, host string) (auth.Credential, error) {
	if config, found := secret[corev1.DockerConfigJsonKey]; found {
		return dockerLogin(config, host)
	}
	field := func(key string) string { return strings.TrimRight(secret[key], "\r\n") }
	login := auth.Credential{Username: field(corev1.BasicAuthUsernameKey), Password: field(corev1.BasicAuthPasswordKey), AccessToken: field(tokenKey)}
	switch {
	case (login.Username == "") != (login.Password == ""):
		return auth.EmptyCredential, errors.New("the Secret must have both username and password, or neither")
	case secret != nil && login == auth.EmptyCredential && secret[caKey] == "" && secret[corev1.TLSCertKey] == "":
		return auth.EmptyCredential, errors.New("the Secret has none of the keys username and password, token, .dockerconfigjson, ca.crt, or tls.crt and tls.key")
	}
	return login, nil
}

func dockerLogin(config, host string) (auth.Credential, error) {
	store, err := credentials.NewMemoryStoreFromDockerConfig([]byte(config))
	if err != nil {
		// The library's error can quote the login.
		return auth.EmptyCredential, fmt.Errorf("the Secret's %s is not a Docker configuration in JSON", corev1.DockerConfigJsonKey)
	}
	names := []string{host}
	if dockerHub := []string{"docker.io", "index.docker.io", "registry-1.docker.io"}; slices.Contains(dockerHub, host) {
		names = append(names, dockerHub...)
	}
	for _, name := range names {
		// A store in memory has no errors.
		if login, _ := store.Get(context.Background(), name); login != auth.EmptyCredential {
			return login, nil
		}
	}
	return auth.EmptyCredential, fmt.Errorf("the Secret's %s has no login for %s", corev1.DockerConfigJsonKey, host)
}

// onlyCA returns the part of a Secret that may be used with any server.
func onlyCA(secret map[string]string) map[string]string {
	if secret[caKey] == "" {
		return nil
	}
	return map[string]string{caKey: secret[caKey]}
}

// credentials returns what a server's answer must not echo into an error.
func (r Request) credentials() []string {
	secrets := []string{r.Secret[corev1.BasicAuthPasswordKey], r.Secret[tokenKey]}
	if u, err := url.Parse(r.URL); err == nil {
		password, _ := u.User.Password()
		login, _ := loginFor(r.Secret, u.Host)
		secrets = append(secrets, password, login.Password, login.AccessToken, login.RefreshToken)
	}
	return secrets
}
