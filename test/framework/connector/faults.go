package connector

import (
	"bytes"
	"io"
	"net"
	"net/http"
)

// Call is one of the five calls that a client makes.
type Call string

// The calls, in the order of a certificate's life.
const (
	CSRInfo        Call = "csrInfo"
	Sign           Call = "sign"
	ManagementInfo Call = "managementInfo"
	Renew          Call = "renew"
	Revoke         Call = "revoke"
)

// Interceptor answers a call in the service's place. It may run next, the real handler.
type Interceptor func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Fail returns an interceptor that answers with one of the service's errors, and spends no token.
func Fail(status int, message string) Interceptor {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { fail(w, status, message) }
}

// Intercept hands one call to an interceptor until Restore.
func (s *Service) Intercept(call Call, interceptor Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept[call] = interceptor
}

// Drop cuts every HTTPS connection without an answer until Restore. The service keeps its ports and its state.
func (s *Service) Drop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropped = true
}

// Hang makes the service take every HTTPS request and not answer it until Restore.
// A request that its client abandons meanwhile has no effect.
func (s *Service) Hang() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hung == nil {
		s.hung = make(chan struct{})
	}
}

// Restore ends Drop, Hang and every Intercept.
func (s *Service) Restore() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hung != nil {
		close(s.hung)
	}
	s.dropped, s.hung = false, nil
	clear(s.intercept)
}

// Calls counts the requests of the given kinds, or of all kinds, that have arrived, whatever their outcome.
// A connection that ended before its request, as under Drop, is not counted.
func (s *Service) Calls(kinds ...Call) int {
	if len(kinds) == 0 {
		kinds = []Call{CSRInfo, Sign, ManagementInfo, Renew, Revoke}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	total := 0
	for _, kind := range kinds {
		total += s.calls[kind]
	}
	return total
}

// faulty counts a call and applies the current faults to it.
func (s *Service) faulty(call Call, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// net/http notices that a client has left only once the body has been read.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
		r.Body = io.NopCloser(bytes.NewReader(body))

		s.mu.Lock()
		s.calls[call]++
		dropped, hung, interceptor := s.dropped, s.hung, s.intercept[call]
		s.mu.Unlock()
		if hung != nil {
			select {
			case <-hung:
			case <-r.Context().Done():
			}
		}
		switch {
		case dropped || err != nil || r.Context().Err() != nil:
			panic(http.ErrAbortHandler)
		case interceptor != nil:
			interceptor(w, r, next)
		default:
			next(w, r)
		}
	}
}

type droppingListener struct {
	net.Listener
	service *Service
}

func (l droppingListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		l.service.mu.Lock()
		dropped := l.service.dropped
		l.service.mu.Unlock()
		if err != nil || !dropped {
			return conn, err
		}
		_ = conn.Close()
	}
}
