package fleetworld

import (
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"clustersteward.io/operator/test/framework/world"
)

// Identity is a serving certificate for 127.0.0.1, and the bundle that verifies it.
type Identity struct {
	CA          string
	certificate tls.Certificate
}

// NewIdentity returns an identity with a CA of its own.
func NewIdentity(t world.T) Identity {
	t.Helper()
	chain, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	world.Must(t, err)
	certificate, err := tls.X509KeyPair(chain, key)
	world.Must(t, err)
	return Identity{CA: string(chain), certificate: certificate}
}

// Proxy is the network between one agent and its hub. It passes the agent's token on, and adds no rights.
type Proxy struct {
	// URL is where the agent finds the hub.
	URL string

	mu       sync.Mutex
	identity Identity
	hub      http.Handler
	dropping bool
	code     int
	readOnly bool
	// thaw is not nil during a hang, and is closed at its end.
	thaw  chan struct{}
	conns map[*conn]bool
}

// NewProxy serves the hub's API on loopback until the test ends.
func NewProxy(t world.T, hub *world.Cluster, identity Identity) *Proxy {
	t.Helper()
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	world.Must(t, err)
	p := &Proxy{URL: "https://" + socket.Addr().String(), identity: identity, conns: map[*conn]bool{}}
	p.PointAt(t, hub)
	server := &http.Server{Handler: http.HandlerFunc(p.serve), ErrorLog: log.New(io.Discard, "", 0),
		TLSConfig: &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			p.mu.Lock()
			defer p.mu.Unlock()
			return new(p.identity.certificate), nil
		}}}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.ServeTLS(listener{socket, p}, "", "") })
	t.Cleanup(func() {
		p.Drop()
		_ = server.Close()
		serving.Wait()
	})
	return p
}

// Drop cuts every connection, and each new one until Restore.
func (p *Proxy) Drop() { p.cutAfter(func() { p.dropping = true }) }

// Hang keeps connections open and accepts new ones, but moves no byte until Restore.
func (p *Proxy) Hang() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.thaw == nil {
		p.thaw = make(chan struct{})
	}
}

// Answer cuts every connection, and gives each request the status code until Restore.
func (p *Proxy) Answer(code int) { p.cutAfter(func() { p.dropping, p.code = false, code }) }

// FailWrites answers 500 to every request but reads until Restore, and keeps the connections.
func (p *Proxy) FailWrites() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.readOnly = true
}

// Restore ends every fault.
func (p *Proxy) Restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.thaw != nil {
		close(p.thaw)
	}
	p.dropping, p.readOnly, p.code, p.thaw = false, false, 0, nil
}

// Cut ends the open connections once, so that the hub authorizes each watch anew.
func (p *Proxy) Cut() { p.cutAfter(func() {}) }

// Present cuts every connection, and serves another certificate from then on.
func (p *Proxy) Present(identity Identity) { p.cutAfter(func() { p.identity = identity }) }

// PointAt cuts every connection, and puts another hub behind the same address.
func (p *Proxy) PointAt(t world.T, hub *world.Cluster) {
	t.Helper()
	target, err := url.Parse(hub.Config.Host)
	world.Must(t, err)
	transport, err := rest.TransportFor(rest.AnonymousClientConfig(hub.Config))
	world.Must(t, err)
	forward := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport: transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0)}
	p.cutAfter(func() { p.hub = forward })
}

func (p *Proxy) cutAfter(change func()) {
	p.mu.Lock()
	change()
	open := p.conns
	p.conns = map[*conn]bool{}
	p.mu.Unlock()
	for c := range open {
		_ = c.Close()
	}
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	hub, code := p.hub, p.code
	if p.readOnly && r.Method != http.MethodGet {
		code = http.StatusInternalServerError
	}
	p.mu.Unlock()
	if code == 0 {
		hub.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"},
		Status: metav1.StatusFailure, Code: int32(code), Message: http.StatusText(code)})
}

type listener struct {
	net.Listener
	proxy *Proxy
}

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: socket, proxy: l.proxy, closed: make(chan struct{})}
	l.proxy.mu.Lock()
	l.proxy.conns[c] = true
	dropping := l.proxy.dropping
	l.proxy.mu.Unlock()
	if dropping {
		_ = c.Close()
	}
	return c, nil
}

// conn is a connection that stands still while its proxy hangs.
type conn struct {
	net.Conn
	proxy  *Proxy
	once   sync.Once
	closed chan struct{}
}

func (c *conn) Read(data []byte) (int, error) {
	defer c.wait()
	return c.Conn.Read(data)
}

func (c *conn) Write(data []byte) (int, error) {
	c.wait()
	return c.Conn.Write(data)
}

func (c *conn) wait() {
	c.proxy.mu.Lock()
	thaw := c.proxy.thaw
	c.proxy.mu.Unlock()
	if thaw != nil {
		select {
		case <-thaw:
		case <-c.closed:
		}
	}
}

func (c *conn) Close() error {
	c.once.Do(func() { close(c.closed) })
	c.proxy.mu.Lock()
	delete(c.proxy.conns, c)
	c.proxy.mu.Unlock()
	return c.Conn.Close()
}
