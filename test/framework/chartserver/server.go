// Package chartserver serves packages and charts on loopback, over HTTP and as an OCI registry, and can misbehave.
//
//	server := chartserver.New(t)
//	url := server.Put("/addons.tar.gz", chartserver.Package(chartserver.Echo("web", "1.0.0")).Archive())
//	server.SetFault(chartserver.Hang)
package chartserver

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const indexPath = "/repo/index.yaml"

// Fault is how the server misbehaves.
type Fault int

// The faults.
const (
	Healthy Fault = iota
	// Drop closes each connection without an answer.
	Drop
	// Truncate closes each connection halfway through the body.
	Truncate
	// Hang answers nothing until the fault is changed or the client gives up.
	Hang
	// Unavailable answers 503.
	Unavailable
)

// Server is a file server and a registry that can be pulled from. Its methods are safe for concurrent use.
type Server struct {
	server *httptest.Server

	mu                 sync.Mutex
	files              map[string]file
	fault              Fault
	faultChanged       chan struct{}
	username, password string
	requests           int
	// sent counts the whole answers by path, and tags has those of each chart in the registry.
	sent map[string]int
	tags map[string][]string
}

type file struct {
	mediaType string
	data      []byte
	digest    string
}

// T is the part of testing.TB that the server uses.
type T interface{ Cleanup(func()) }

// New starts a server without TLS, which stops when the test ends.
func New(t T) *Server { return start(t, (*httptest.Server).Start) }

// NewTLS starts a server whose certificate only CA vouches for.
func NewTLS(t T) *Server { return start(t, (*httptest.Server).StartTLS) }

func start(t T, listen func(*httptest.Server)) *Server {
	s := &Server{files: map[string]file{"/v2/": {"application/json", []byte("{}"), Digest([]byte("{}"))}}, faultChanged: make(chan struct{}), sent: map[string]int{}, tags: map[string][]string{}}
	s.server = httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	s.server.Config.ErrorLog = log.New(io.Discard, "", 0)
	listen(s.server)
	t.Cleanup(func() {
		s.SetFault(Drop)
		s.server.Close()
	})
	return s
}

// CA returns the PEM certificate that a client of a TLS server must trust.
func (s *Server) CA() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.server.Certificate().Raw}))
}

// Host returns the server's host and port.
func (s *Server) Host() string { return s.server.Listener.Addr().String() }

// Put serves data at a path that starts with a slash, in place of what was there, and returns its URL.
func (s *Server) Put(path string, data []byte) string {
	s.put(path, "application/gzip", data)
	return s.server.URL + path
}

// Publish serves the charts as a Helm repository, in place of those before, and returns its address.
// The index is at /repo/index.yaml, and each chart at /repo/<name>-<version>.tgz.
func (s *Server) Publish(charts ...Chart) string {
	entries := map[string]string{}
	for _, chart := range charts {
		file, archive := chart.Name+"-"+chart.Version+".tgz", chart.Archive()
		s.Put("/repo/"+file, archive)
		if chart.Provenance != "" {
			s.Put("/repo/"+file+".prov", []byte(chart.Provenance))
		}
		entries[chart.Name] += fmt.Sprintf("  - apiVersion: v2\n    digest: %x\n    name: %s\n    urls:\n    - %s\n    version: %s\n",
			sha256.Sum256(archive), chart.Name, file, chart.Version)
	}
	index := "apiVersion: v1\nentries:\n"
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		index += "  " + name + ":\n" + entries[name]
	}
	s.put(indexPath, "text/yaml", []byte(index))
	return s.server.URL + "/repo"
}

// PadIndex adds other charts to the index that Publish wrote, until it has that many bytes.
func (s *Server) PadIndex(size int) {
	s.mu.Lock()
	index := slices.Clone(s.files[indexPath].data)
	s.mu.Unlock()
	for i := 0; len(index) < size; i++ {
		if i%500 == 0 {
			index = fmt.Appendf(index, "  other-%d:\n", i)
		}
		index = fmt.Appendf(index, "  - description: %s\n    urls:\n    - other-%d.tgz\n    version: 1.0.%[2]d\n", strings.Repeat("One of many. ", 60), i)
	}
	s.put(indexPath, "text/yaml", index)
}

// Push stores a chart as "helm push" does, and returns its oci:// address and the digest of its manifest.
func (s *Server) Push(chart Chart, tag string) (url, digest string) {
	repository := "/v2/charts/" + chart.Name
	blob := func(mediaType string, data []byte) string {
		s.put(repository+"/blobs/"+Digest(data), "application/octet-stream", data)
		return fmt.Sprintf(`{"mediaType":%q,"digest":%q,"size":%d}`, mediaType, Digest(data), len(data))
	}
	layers := blob("application/vnd.cncf.helm.chart.content.v1.tar+gzip", chart.Archive())
	if chart.Provenance != "" {
		layers += "," + blob("application/vnd.cncf.helm.chart.provenance.v1.prov", []byte(chart.Provenance))
	}
	const manifestType = "application/vnd.oci.image.manifest.v1+json"
	manifest := fmt.Appendf(nil, `{"schemaVersion":2,"mediaType":%q,"config":%s,"layers":[%s]}`, manifestType,
		blob("application/vnd.cncf.helm.config.v1+json", fmt.Appendf(nil, `{"apiVersion":"v2","name":%q,"version":%q}`, chart.Name, chart.Version)),
		layers)
	s.put(repository+"/manifests/"+Digest(manifest), manifestType, manifest)
	s.put(repository+"/manifests/"+tag, manifestType, manifest)
	s.mu.Lock()
	s.tags[repository] = append(s.tags[repository], tag)
	tags, _ := json.Marshal(map[string][]string{"tags": s.tags[repository]})
	s.mu.Unlock()
	s.put(repository+"/tags/list", "application/json", tags)
	return "oci://" + s.Host() + "/charts/" + chart.Name + ":" + tag, Digest(manifest)
}

func (s *Server) put(path, mediaType string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[path] = file{mediaType, data, Digest(data)}
}

// RequireLogin makes the server ask for basic authentication.
func (s *Server) RequireLogin(username, password string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.username, s.password = username, password
}

// SetFault changes how the server behaves, also towards requests that hang.
func (s *Server) SetFault(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.faultChanged)
	s.fault, s.faultChanged = fault, make(chan struct{})
}

// Requests returns how many requests have arrived, answered or not.
func (s *Server) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

// Sent returns how often the file at a path has been sent, which an answer of "not modified" is not.
func (s *Server) Sent(path string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sent[path]
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests++
	for s.fault == Hang && r.Context().Err() == nil {
		changed := s.faultChanged
		s.mu.Unlock()
		select {
		case <-changed:
		case <-r.Context().Done():
		}
		s.mu.Lock()
	}
	username, password, _ := r.BasicAuth()
	fault, allowed := s.fault, s.username == "" || username == s.username && password == s.password
	f, found := s.files[r.URL.Path]
	etag := strconv.Quote(f.digest)
	if found && allowed && fault == Healthy && r.Header.Get("If-None-Match") != etag {
		s.sent[r.URL.Path]++
	}
	s.mu.Unlock()

	switch {
	case fault == Drop || fault == Hang:
		panic(http.ErrAbortHandler)
	case fault == Unavailable:
		w.WriteHeader(http.StatusServiceUnavailable)
	case !allowed:
		w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
		w.WriteHeader(http.StatusUnauthorized)
	case !found:
		w.WriteHeader(http.StatusNotFound)
	default:
		w.Header().Set("Content-Type", f.mediaType)
		w.Header().Set("Docker-Content-Digest", f.digest)
		w.Header().Set("ETag", etag)
		if fault == Truncate {
			// The server closes a connection whose body falls short of its length.
			w.Header().Set("Content-Length", strconv.Itoa(len(f.data)))
			_, _ = w.Write(f.data[:len(f.data)/2])
			return
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.data))
	}
}
