package vcenter

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"clustersteward.io/operator/test/framework/world"
)

// The names under which REST requests are counted and failed. SOAP requests go by their method's name.
const (
	RESTLogin  = "RESTLogin"
	RESTLogout = "RESTLogout"
	RESTTags   = "RESTTags"

	restSessionPath   = "/rest/com/vmware/cis/session"
	restSessionHeader = "vmware-api-session-id"
)

// Fault is a way for a request to go wrong.
type Fault int

// The faults that Fail plants.
const (
	// Hang never answers.
	Hang Fault = iota + 1
	// Drop closes the connection.
	Drop
	// Unavailable answers 503, as the proxy in front of a stopped service does.
	Unavailable
	// Denied answers NoPermission, or 403.
	Denied
	// Broken answers SystemError, or 500.
	Broken
)

// Counts say what a vCenter has been asked since it started, or since ResetCounts.
type Counts struct {
	Requests, Connections int
	// Logins counts attempts, over SOAP and REST, accepted or not.
	Logins        int
	ResponseBytes int
	Methods       map[string]int
}

// front is the TLS server before the simulator. It counts, delays and fails requests.
type front struct {
	// Server is the loopback address, and Port is never 443.
	Server string
	Port   int

	t       world.T
	ca      *authority
	backend http.Handler
	state   sync.RWMutex

	mu          sync.Mutex
	server      *http.Server
	certificate *tls.Certificate
	conns       map[*conn]bool
	blackHole   bool
	latency     time.Duration
	faults      map[string]Fault
	hooks       map[string]func()
	gate        func(method string)
	counts      Counts
	waiting     int
	rest        map[string]bool
	// changed is closed, and replaced, whenever a held wait for updates should look again.
	changed chan struct{}
}

func newFront(t world.T, address string, ca *authority, backend http.Handler) *front {
	f := &front{Server: address, t: t, ca: ca, backend: backend, conns: map[*conn]bool{}, faults: map[string]Fault{},
		hooks: map[string]func(){}, rest: map[string]bool{}, changed: make(chan struct{})}
	f.ResetCounts()
	f.SetCertificateExpiry(time.Now().AddDate(2, 0, 0))
	f.Start()
	t.Cleanup(f.Stop)
	return f
}

// Address returns host:port.
func (f *front) Address() string { return net.JoinHostPort(f.Server, strconv.Itoa(f.Port)) }

// Start listens again after Stop, at the same address.
func (f *front) Start() {
	var inner net.Listener
	first := f.Port == 0
	world.Eventually(f.t, "vCenter listens", func() (err error) {
		if first {
			// Infrastructure allows no port above 32767, which is where the system's own choices start.
			f.Port = 12000 + rand.IntN(20000)
		}
		inner, err = net.Listen("tcp", f.Address())
		return err
	})
	server := &http.Server{Handler: http.HandlerFunc(f.serve), ErrorLog: log.New(io.Discard, "", 0), ReadHeaderTimeout: time.Hour}
	f.locked(func() { f.server = server })
	config := &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (certificate *tls.Certificate, _ error) {
		f.locked(func() { certificate = f.certificate })
		return certificate, nil
	}}
	serving := make(chan struct{})
	server.BaseContext = closeOnServe(serving)
	go func() { _ = server.Serve(tls.NewListener(listener{inner, f}, config)) }()
	<-serving
}

// Stop closes every connection and refuses new ones. Logins stay open, as they do across a network outage.
func (f *front) Stop() {
	var server *http.Server
	f.locked(func() { server = f.server })
	_ = server.Close()
}

func (f *front) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

// change keeps requests out until the function that it returns is called, which also wakes the watchers.
func (f *front) change() (done func()) {
	f.state.Lock()
	return func() {
		f.state.Unlock()
		f.wake()
	}
}

func (f *front) wake() {
	f.locked(func() {
		close(f.changed)
		f.changed = make(chan struct{})
	})
}

// Counts returns the counts so far.
func (f *front) Counts() (counts Counts) {
	f.locked(func() {
		counts = f.counts
		counts.Methods = maps.Clone(counts.Methods)
	})
	return counts
}

// ResetCounts starts counting afresh.
func (f *front) ResetCounts() { f.locked(func() { f.counts = Counts{Methods: map[string]int{}} }) }

// Waiting counts the requests for updates that are being held because there is nothing to tell.
func (f *front) Waiting() (count int) {
	f.locked(func() { count = f.waiting })
	return count
}

// SetLatency delays every request.
func (f *front) SetLatency(latency time.Duration) { f.locked(func() { f.latency = latency }) }

// Fail makes the named methods go wrong until Heal. With no name, every request does.
func (f *front) Fail(fault Fault, methods ...string) {
	if len(methods) == 0 {
		methods = []string{""}
	}
	f.locked(func() {
		for _, method := range methods {
			f.faults[method] = fault
		}
	})
}

// Heal undoes Fail and BlackHole. Requests that hang, and connections that are silent, stay so.
func (f *front) Heal() {
	f.locked(func() {
		clear(f.faults)
		f.blackHole = false
	})
}

// Before runs a function once, when the next request of that method arrives and before it is answered.
func (f *front) Before(method string, do func()) { f.locked(func() { f.hooks[method] = do }) }

// BeforeWrites holds each request that is among Writes until gate returns. nil takes the gate away.
func (f *front) BeforeWrites(gate func(method string)) { f.locked(func() { f.gate = gate }) }

func (f *front) faultOf(method string) (fault Fault) {
	f.locked(func() {
		if fault = f.faults[method]; fault == 0 {
			fault = f.faults[""]
		}
	})
	return fault
}

func (f *front) restSessions() (ids []string) {
	f.locked(func() { ids = slices.Collect(maps.Keys(f.rest)) })
	return ids
}

var (
	soapMethod = regexp.MustCompile(`Body[^>]*>\s*<(?:\w+:)?(\w+)`)
	maxWait    = regexp.MustCompile(`maxWaitSeconds>(\d+)<`)
)

func methodOf(request *http.Request, body []byte) string {
	switch match := soapMethod.FindSubmatch(body); {
	case request.URL.Path == restSessionPath && request.Method == http.MethodDelete:
		return RESTLogout
	case request.URL.Path == restSessionPath:
		return RESTLogin
	case strings.HasPrefix(request.URL.Path, "/rest/"):
		return RESTTags
	case match != nil:
		return string(match[1])
	}
	return request.URL.Path
}

func (f *front) serve(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return
	}
	var (
		method  = methodOf(request, body)
		hook    func()
		gate    func(string)
		latency time.Duration
	)
	f.locked(func() {
		f.counts.Requests++
		f.counts.Methods[method]++
		if method == "Login" || method == RESTLogin {
			f.counts.Logins++
		}
		hook, gate, latency = f.hooks[method], f.gate, f.latency
		delete(f.hooks, method)
	})
	if hook != nil {
		hook()
	}
	if gate != nil && slices.Contains(Writes(), method) {
		gate(method)
	}
	time.Sleep(latency)

	response := httptest.NewRecorder()
	switch fault, plainHTTP := f.faultOf(method), strings.HasPrefix(method, "REST") || request.Method == http.MethodGet; {
	case fault == Hang:
		<-request.Context().Done()
		return
	case fault == Drop:
		panic(http.ErrAbortHandler)
	case fault == Unavailable:
		http.Error(response, "no healthy upstream", http.StatusServiceUnavailable)
	case fault == Denied && plainHTTP:
		response.WriteHeader(http.StatusForbidden)
	case fault == Broken && plainHTTP:
		response.WriteHeader(http.StatusInternalServerError)
	case method == "WaitForUpdatesEx":
		response = f.hold(request, body)
	default:
		response = f.read(request, body, method)
		if slices.Contains(append(Writes(), "ModifyListView", "ResetListView", "CreateFilter", "CancelWaitForUpdates", "Logout"), method) {
			f.wake()
		}
	}
	f.locked(func() { f.counts.ResponseBytes += response.Body.Len() })
	maps.Copy(w.Header(), response.Header())
	w.WriteHeader(response.Code)
	_, _ = w.Write(response.Body.Bytes())
}

// hold asks for updates again after every change, until there are some. Unlike the simulator's wait, it ends with its request.
func (f *front) hold(request *http.Request, body []byte) *httptest.ResponseRecorder {
	var timeout <-chan time.Time
	if match := maxWait.FindSubmatch(body); match != nil {
		seconds, _ := strconv.Atoi(string(match[1]))
		timeout = time.After(time.Duration(seconds) * time.Second)
	}
	for {
		var changed chan struct{}
		f.locked(func() { changed = f.changed })
		response := f.read(request, body, "WaitForUpdatesEx")
		if response.Code != http.StatusOK || bytes.Contains(response.Body.Bytes(), []byte("<returnval")) {
			return response
		}
		over := true
		f.locked(func() { f.waiting++ })
		select {
		case <-changed:
			over = false
		case <-timeout:
		case <-request.Context().Done():
		}
		if f.locked(func() { f.waiting-- }); over {
			return response
		}
	}
}

func (f *front) read(request *http.Request, body []byte, method string) *httptest.ResponseRecorder {
	// A logout has the simulator to itself, since a request that overlapped it would bring the session back.
	lock := f.state.RLocker()
	if method == "Logout" || slices.Contains(Writes(), method) {
		lock = &f.state
	}
	lock.Lock()
	defer lock.Unlock()
	return f.answer(request, body, method)
}

func (f *front) answer(request *http.Request, body []byte, method string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	request = request.Clone(request.Context())
	request.Body = io.NopCloser(bytes.NewReader(body))
	f.backend.ServeHTTP(response, request)

	var session struct{ Value string }
	if method == RESTLogin && response.Code == http.StatusOK && json.Unmarshal(response.Body.Bytes(), &session) == nil {
		f.locked(func() { f.rest[session.Value] = true })
	} else if method == RESTLogout {
		f.locked(func() { delete(f.rest, request.Header.Get(restSessionHeader)) })
	}
	return response
}
