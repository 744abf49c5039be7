package source

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"clustersteward.io/operator/test/framework/chartserver"
)

func resolve(t *testing.T, c *Cache, request Request, chart, versions string) (string, error) {
	content, version, err := c.GetFromRepository(t.Context(), request, chart, versions)
	content.Close()
	return version, err
}

func TestARepositoryIsNamedAsUsersTypeIt(t *testing.T) {
	server := chartserver.New(t)
	built := chartserver.Echo("a", "1.1.0+build")
	repository := server.Publish(chartserver.Echo("a", "1.0.0"), built, chartserver.Echo("a", "2.0.0-rc.1"))
	for _, tag := range []string{"1.0.0", "1.1.0_build", "2.0.0-rc.1", "latest", "20260101"} {
		server.Push(built, tag)
	}
	registry := "oci://" + server.Host() + "/charts"
	c, _ := newCache(t, nil)
	for _, address := range []string{repository, " " + repository + "/\n", repository + "/index.yaml", registry, registry + "/"} {
		for _, versions := range []string{"", " 1.x ", "1.1.0+build"} {
			if got, err := resolve(t, c, Request{URL: address, PlainHTTP: true}, "a", versions); got != built.Version || err != nil {
				t.Errorf("%q at %q: got %q, %v", versions, address, got, err)
			}
		}
	}

	_, err := resolve(t, c, Request{URL: repository}, "b", "")
	refused(t, err, `has no chart "b"`)
	_, err = resolve(t, c, Request{URL: repository}, "a", "^3")
	refused(t, err, "the highest is 2.0.0-rc.1")
	_, err = resolve(t, c, Request{URL: "charts.example.test"}, "a", "")
	refused(t, err, "starts with https://")
	for _, address := range []string{repository, repository + "/index.yaml"} {
		_, err = fetch(t, c, Request{URL: address, Kind: KindChart})
		refused(t, err, "source.repository")
	}
}

func TestAnIndexIsHeldToItsDigestsAndItsLimit(t *testing.T) {
	server, chart := chartserver.New(t), chartserver.Echo("a", "1.0.0")
	request := Request{URL: server.Publish(chart), PlainHTTP: true}
	c, _ := newCache(t, func(l *Limits) { l.Index = 20 })
	_, err := resolve(t, c, request, "a", "")
	refused(t, err, "limit of 20 bytes")

	other := chart.With(chartserver.Files{"README.md": "changed"})
	archive := server.Put("/repo/a-1.0.0.tgz", other.Archive())
	pushed, _ := server.Push(other, "1.0.0")
	for _, address := range []string{archive, pushed} {
		for listed, accepted := range map[*chartserver.Chart]bool{&chart: false, &other: true} {
			server.Put("/repo/index.yaml", fmt.Appendf(nil, "entries:\n  a:\n  - {version: 1.0.0, urls: [%q], digest: %q}", address, chartserver.Digest(listed.Archive())))
			c, _ = newCache(t, nil)
			if _, err = resolve(t, c, request, "a", ""); !accepted {
				refused(t, err, "its digest is "+chartserver.Digest(other.Archive()))
			} else if err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAnIndexComesOnlyIfChangedAndItsLoginStaysWithIt(t *testing.T) {
	var logins, sent atomic.Int32
	elsewhere := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			logins.Add(1)
		}
		_, _ = w.Write(chartserver.Echo("a", "1.0.0").Archive())
	})
	// Like many plain file servers, it gives a time and no ETag.
	repository := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "password" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.ServeContent(w, r, "", time.Unix(1e9, 0), strings.NewReader("entries:\n  a:\n  - {version: 1.0.0, urls: ['"+elsewhere+"/a.tgz']}"))
		if w.Header().Get("Content-Length") != "" {
			sent.Add(1)
		}
	})
	c, clock := newCache(t, nil)
	for range 3 {
		clock.SetTime(clock.Now().Add(time.Minute))
		if _, err := resolve(t, c, Request{URL: repository, Secret: map[string]string{"username": "u", "password": "password"}, NotBefore: clock.Now()}, "a", ""); err != nil {
			t.Fatal(err)
		}
	}
	if sent.Load() != 1 || logins.Load() != 0 {
		t.Errorf("the index was sent %d times, and the other server saw %d logins", sent.Load(), logins.Load())
	}
}
