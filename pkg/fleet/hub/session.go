package hub

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
	"k8s.io/client-go/util/connrotation"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/process"
)

// RequestTimeout bounds every call to the hub but lists and watches.
const RequestTimeout = 20 * time.Second

// Session is the use of one hub, under one name.
type Session struct {
	// Name is this cluster's name on the hub.
	Name          string
	Clients       *placed.Clients
	BundleClients *bundle.Clients
	Core          corev1client.CoreV1Interface
	// Caches ends with the session.
	Caches *kit.Group
	// Cluster follows this cluster's VerrazzanoManagedCluster, once it is started.
	Cluster *kit.Cache[*v1alpha1.VerrazzanoManagedCluster]

	credentials atomic.Pointer[Credentials]
	dialer      *connrotation.Dialer
}

// Open builds a session, and sends nothing yet. The caller closes it.
func Open(ctx context.Context, name string, credentials Credentials) (*Session, error) {
	s := &Session{Name: name, dialer: connrotation.NewDialer((&net.Dialer{Timeout: RequestTimeout}).DialContext)}
	s.credentials.Store(&credentials)
	config := process.WithClientRate(&rest.Config{
		Host: credentials.Server,
		TLSClientConfig: rest.TLSClientConfig{ServerName: credentials.ServerName,
			CAData: []byte(credentials.CA), CertData: []byte(credentials.ClientCertificate), KeyData: []byte(credentials.ClientKey)},
		Dial:          s.dialer.DialContext,
		Proxy:         http.ProxyFromEnvironment,
		UserAgent:     "steward-fleet",
		WrapTransport: func(next http.RoundTripper) http.RoundTripper { return bearer{s, next} },
	})
	if credentials.Proxy != "" {
		proxy, err := url.Parse(credentials.Proxy)
		if err != nil {
			return nil, errors.New("its proxy-url is not a URL")
		}
		config.Proxy = http.ProxyURL(proxy)
	}
	// All clients share one transport, and so one HTTP/2 connection.
	shared, err := rest.TransportFor(config)
	if err != nil {
		return nil, fmt.Errorf("its certificates are unusable: %w", err)
	}
	config = process.WithClientRate(&rest.Config{Host: credentials.Server, UserAgent: config.UserAgent, Transport: shared})

	var errs [3]error
	s.Clients, errs[0] = placed.NewClients(config)
	s.Core, errs[1] = corev1client.NewForConfig(config)
	s.BundleClients, errs[2] = bundle.NewClients(config)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	s.Caches = kit.NewGroup(ctx)
	s.Cluster = kit.NewCache(s.Clients.Clusters, kit.CacheOptions[*v1alpha1.VerrazzanoManagedCluster]{Name: name})
	return s, nil
}

// bearer sends the session's token of the moment.
type bearer struct {
	session *Session
	next    http.RoundTripper
}

func (b bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	credentials := b.session.credentials.Load()
	// A redirect must not take the token elsewhere.
	if credentials.Token == "" || request.Response != nil {
		return b.next.RoundTrip(request)
	}
	return transport.NewBearerAuthRoundTripper(credentials.Token, b.next).RoundTrip(request)
}

// Probe returns nil if the credentials reach a hub that has the named cluster.
func Probe(ctx context.Context, name string, credentials Credentials) error {
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	s, err := Open(ctx, name, credentials)
	if err != nil {
		return err
	}
	defer s.Close()
	_, err = s.Clients.Clusters.Get(ctx, name, metav1.GetOptions{})
	return err
}

// Credentials returns those in use.
func (s *Session) Credentials() Credentials { return *s.credentials.Load() }

// Renew takes credentials that differ in their token alone, and keeps every watch. It reports whether they did.
func (s *Session) Renew(credentials Credentials) bool {
	renewed := s.Credentials()
	renewed.Token = credentials.Token
	if renewed != credentials {
		return false
	}
	s.credentials.Store(&renewed)
	return true
}

// Secret returns a cache of one Secret, which is all that an agent's rights allow. The caller starts it.
func (s *Session) Secret(namespace, name string) *kit.Cache[*corev1.Secret] {
	return kit.NewCache(s.Core.Secrets(namespace), kit.CacheOptions[*corev1.Secret]{Name: name})
}

// Registration returns this cluster's object on the hub. It is nil, with no error, only if the hub said so.
func (s *Session) Registration() (*v1alpha1.VerrazzanoManagedCluster, error) {
	if err := s.Cluster.Err(); err != nil {
		return nil, err
	}
	cluster, _ := s.Cluster.Get(v1alpha1.HubNamespace, s.Name)
	return cluster, nil
}

// Reconnect drops every connection, so that watches on one that has gone silent start again.
func (s *Session) Reconnect() { s.dialer.CloseAll() }

// Close ends the session's caches and requests.
func (s *Session) Close() {
	s.Caches.Close()
	s.dialer.CloseAll()
}
