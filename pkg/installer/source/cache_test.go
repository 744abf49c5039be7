package source

import (
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/client-go/util/cert"
	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/test/framework/chartserver"
)

func newCache(t *testing.T, change func(*Limits)) (*Cache, *clocktesting.FakePassiveClock) {
	limits, clock := DefaultLimits(), clocktesting.NewFakePassiveClock(time.Unix(1e9, 0))
	if change != nil {
		change(&limits)
	}
	return NewCache(t.TempDir(), limits, clock), clock
}

func packageOf(version string) []byte {
	return chartserver.Package(chartserver.Echo("a", version)).Archive()
}

func fetch(t *testing.T, c *Cache, request Request) (digest string, err error) {
	content, err := c.Get(t.Context(), request)
	if err != nil {
		return "", err
	}
	defer content.Close()
	return content.Digest, nil
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestContentIsSharedUntilItIsDueAndStaysWhileOpen(t *testing.T) {
	server := chartserver.New(t)
	c, clock := newCache(t, nil)
	request := Request{URL: server.Put("/p", packageOf("1.0.0")), NotBefore: clock.Now()}
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if _, err := fetch(t, c, request); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	old, err := c.Get(t.Context(), request)
	must(t, err)
	if server.Requests() != 1 {
		t.Errorf("there were %d downloads", server.Requests())
	}

	server.Put("/p", packageOf("2.0.0"))
	clock.SetTime(clock.Now().Add(2 * keepIdle))
	request.NotBefore = clock.Now()
	if digest, err := fetch(t, c, request); digest != chartserver.Digest(packageOf("2.0.0")) {
		t.Errorf("the new content was not fetched: %v", err)
	}
	_, err = old.ChartPath("a")
	must(t, err)

	old.Close()
	clock.SetTime(clock.Now().Add(2 * keepIdle))
	_, err = fetch(t, c, request)
	must(t, err)
	if _, err := os.Stat(old.Path); !os.IsNotExist(err) {
		t.Errorf("idle content stays on disk: %v", err)
	}
}

func TestTheCacheDoesNotOpenPrivateContentToAnotherLogin(t *testing.T) {
	server := chartserver.New(t)
	server.RequireLogin("user", "password")
	c, _ := newCache(t, nil)
	request := Request{URL: server.Put("/p", packageOf("1.0.0")), Secret: map[string]string{"username": "user\n", "password": "password\r\n"}}
	var err error
	request.Digest, err = fetch(t, c, request)
	must(t, err)
	request.Secret = nil
	_, err = fetch(t, c, request)
	refused(t, err, "401 Unauthorized: check the login")
}

func TestDownloadsAreBounded(t *testing.T) {
	archive := packageOf("1.0.0")
	server := chartserver.New(t)
	sized := server.Put("/p", archive)
	unsized := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.(http.Flusher).Flush()
		_, _ = w.Write(archive)
	})
	for _, url := range []string{sized, unsized} {
		c, _ := newCache(t, func(l *Limits) { l.Download = int64(len(archive)) })
		_, err := fetch(t, c, Request{URL: url})
		must(t, err)
		c, _ = newCache(t, func(l *Limits) { l.Download = int64(len(archive)) - 1 })
		_, err = fetch(t, c, Request{URL: url})
		refused(t, err, "larger than the limit")
		if left, _ := os.ReadDir(c.dir); len(left) > 0 {
			t.Errorf("a refused download left %v", left)
		}
	}

	registry, _ := server.Push(chartserver.Echo("a", "1.0.0"), "1")
	server.SetFault(chartserver.Hang)
	for _, url := range []string{sized, registry} {
		c, _ := newCache(t, func(l *Limits) { l.Silence = 20 * time.Millisecond })
		_, err := fetch(t, c, Request{URL: url, Kind: KindChart, PlainHTTP: true})
		refused(t, err, "sent nothing for 20ms")
		c, _ = newCache(t, func(l *Limits) { l.Time = 20 * time.Millisecond })
		_, err = fetch(t, c, Request{URL: url, Kind: KindChart, PlainHTTP: true})
		refused(t, err, "longer than the limit of 20ms")
	}
}

func TestARepeatedFailureReadsTheSame(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		connection, _, _ := w.(http.Hijacker).Hijack()
		_ = connection.(*net.TCPConn).SetLinger(0)
		_ = connection.Close()
	})
	c, _ := newCache(t, nil)
	_, first := fetch(t, c, Request{URL: url})
	_, second := fetch(t, c, Request{URL: url})
	refused(t, first, "connection reset")
	refused(t, second, fmt.Sprint(first))
}

func TestALoginDoesNotFollowARedirectToAnotherServer(t *testing.T) {
	c, _ := newCache(t, nil)
	storage := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization") + r.Referer(); got != "" {
			t.Errorf("the other server got %q", got)
		}
		_, _ = w.Write(packageOf("1.0.0"))
	})
	front := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/loop":
			http.Redirect(w, r, "/loop?signature=MARKER", http.StatusFound)
		case r.Header.Get("Authorization") == "Bearer secret-token":
			http.Redirect(w, r, storage, http.StatusFound)
		}
	})
	_, err := fetch(t, c, Request{URL: front + "?signature=x", Secret: map[string]string{"token": "secret-token"}})
	must(t, err)

	_, err = fetch(t, c, Request{URL: strings.Replace(front, "//", "//user:MARKER@", 1) + "/loop"})
	if want := "fetch " + front + "/loop: it redirects more than 10 times"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}

	secure := httptest.NewTLSServer(http.RedirectHandler(storage, http.StatusFound))
	defer secure.Close()
	// Every test server has the same certificate.
	_, err = fetch(t, c, Request{URL: secure.URL, Secret: map[string]string{"ca.crt": chartserver.NewTLS(t).CA()}})
	refused(t, err, "from HTTPS to plain HTTP")
}

func TestAClientCertificateIsPresented(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(packageOf("1.0.0")) }))
	server.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert}
	server.StartTLS()
	defer server.Close()
	certificate, key, err := cert.GenerateSelfSignedCertKey("client", nil, nil)
	must(t, err)
	c, _ := newCache(t, nil)
	_, err = fetch(t, c, Request{URL: server.URL, Secret: map[string]string{"ca.crt": chartserver.NewTLS(t).CA(), "tls.crt": string(certificate), "tls.key": string(key)}})
	must(t, err)
}

func TestARegistryIsReachedWithAPullSecret(t *testing.T) {
	server := chartserver.NewTLS(t)
	server.RequireLogin("robot", "pass:word")
	url, digest := server.Push(chartserver.Echo("a", "1.0.0+build"), "1.0.0_build")
	repository := strings.TrimSuffix(url, ":1.0.0_build")
	secret := map[string]string{
		"ca.crt":            server.CA(),
		".dockerconfigjson": fmt.Sprintf(`{"auths": {"https://%s/v1/": {"auth": %q}}}`, server.Host(), base64.StdEncoding.EncodeToString([]byte("robot:pass:word"))),
	}
	c, _ := newCache(t, nil)
	for _, url := range []string{url, " " + repository + ":1.0.0+build\n", repository + "@" + digest} {
		if got, err := fetch(t, c, Request{URL: url, Kind: KindChart, Secret: secret}); got != digest {
			t.Errorf("%q gave %q: %v", url, got, err)
		}
	}

	other := chartserver.Digest(nil)
	for want, request := range map[string]Request{
		"names no version":            {URL: repository, Kind: KindChart, Secret: secret},
		"not found":                   {URL: url, Kind: KindChart, Secret: secret, Digest: other},
		"name different digests":      {URL: repository + "@" + digest, Kind: KindChart, Secret: secret, Digest: other},
		"a package's address must be": {URL: url},
		"a chart's address must be":   {URL: "git::" + server.Host() + "//chart", Kind: KindChart},
		"has no login for":            {URL: url, Kind: KindChart, Secret: map[string]string{".dockerconfigjson": "{}"}},
		"both username and password":  {URL: url, Kind: KindChart, Secret: map[string]string{"username": "robot"}},
		"has none of the keys":        {URL: url, Kind: KindChart, Secret: map[string]string{"user": "robot"}},
		"holds no PEM certificate":    {URL: url, Kind: KindChart, Secret: map[string]string{"ca.crt": "text"}},
	} {
		_, err := fetch(t, c, request)
		refused(t, err, want)
	}
}
