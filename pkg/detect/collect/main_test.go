package collect_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

const (
	patience = 2 * time.Minute
	// unproxiedName is in NO_PROXY.
	unproxiedName = "direct.example.test"
)

// TestMain keeps every name off the network: no name resolves, and the proxy knows only one.
// Go reads the proxy's variables once, and never sends loopback addresses through it.
func TestMain(m *testing.M) {
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("there is no name server")
	}}
	proxy := httptest.NewServer(http.HandlerFunc(tunnel))
	defer proxy.Close()
	for name, value := range map[string]string{"HTTPS_PROXY": "http://user:" + vcenter.Marker + "@" + proxy.Listener.Addr().String(), "NO_PROXY": unproxiedName} {
		if err := errors.Join(os.Setenv(name, value), os.Setenv(strings.ToLower(name), value)); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func tunnel(w http.ResponseWriter, request *http.Request) {
	host, port, _ := net.SplitHostPort(request.Host)
	if host != vcenter.ProxiedName || request.Header.Get("Proxy-Authorization") == "" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	upstream, err := net.Dial("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer upstream.Close()
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer client.Close()
	_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(upstream, client)
		_ = upstream.Close()
	}()
	_, _ = io.Copy(client, upstream)
}

// rig is a site and a collector that keeps its logins, with no watch.
type rig struct {
	*vcenter.Site
	t         *testing.T
	clock     *clocktesting.FakeClock
	collector *collect.Collector
}

func newRig(t *testing.T, spec vcenter.Spec) *rig {
	r := &rig{Site: vcenter.NewSite(t, spec), t: t, clock: clocktesting.NewFakeClock(time.Now())}
	r.collector = collect.New(collect.Options{Clock: r.clock})
	t.Cleanup(r.close)
	return r
}

func (r *rig) close() { r.collector.Close(r.t.Context()) }

func (r *rig) collect(round collect.Round) *snapshot.Snapshot {
	r.t.Helper()
	s := r.collector.Collect(r.t.Context(), r.Input(), round)
	if text := toJSON(r.t, s); strings.Contains(text, vcenter.Marker) {
		r.t.Errorf("the snapshot holds a credential: %s", text)
	}
	return s
}

// round runs a full round, and returns the first vCenter.
func (r *rig) round() snapshot.VCenter {
	r.t.Helper()
	return r.collect(collect.Round{Full: true, Timeout: patience}).VCenters[0]
}

func (r *rig) editConfig(from, to string) {
	r.t.Helper()
	text := r.CloudConfig.Data[vcenter.CloudConfigKey]
	if !strings.Contains(text, from) {
		r.t.Fatalf("the cloud config has no %q", from)
	}
	r.CloudConfig.Data[vcenter.CloudConfigKey] = strings.ReplaceAll(text, from, to)
}

// rename gives the vCenter a name in place of its address.
func (r *rig) rename(server string) {
	r.editConfig(r.Server, server)
	r.Credentials.Data = map[string][]byte{server + ".username": []byte(vcenter.User), server + ".password": []byte(vcenter.Password)}
}

func toJSON[T any](t *testing.T, value T) string {
	data, err := json.Marshal(value)
	world.Must(t, err)
	return string(data)
}

// wantProblem takes an empty reason to mean that there is none.
func wantProblem(t *testing.T, got *snapshot.Problem, reason snapshot.Reason, words string) {
	t.Helper()
	if got == nil && reason == "" {
		return
	}
	if got == nil || got.Reason != reason || !strings.Contains(got.Message+" "+got.Privilege, words) {
		t.Fatalf("the problem is %+v, want %q with %q", got, reason, words)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
