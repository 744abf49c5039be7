package connection_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// failing returns a wrapper that keeps from the API server each request for which cut is true. Calls of cut take turns.
func failing(cut func(*http.Request) bool) func(http.RoundTripper) http.RoundTripper {
	var mu sync.Mutex
	return func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			mu.Lock()
			failed := cut(r)
			mu.Unlock()
			if failed {
				return nil, errors.New("cut off by the test")
			}
			return next.RoundTrip(r)
		})
	}
}

// isStep reports whether a request is one of the writes that an enrolment or a renewal consists of.
func isStep(r *http.Request) bool {
	return r.Method != http.MethodGet && !r.URL.Query().Has("dryRun") && !strings.Contains(r.URL.Path, "/events") && !strings.HasSuffix(r.URL.Path, "/status")
}

// crashAt runs the module, lets it make the given number of steps, ends it at the next, and starts another.
func (s *cluster) crashAt(t *testing.T, step int) {
	crashed := make(chan struct{})
	steps := 0
	stop := s.run(t, clock.RealClock{}, failing(func(r *http.Request) bool {
		if isStep(r) {
			if steps++; steps == step+1 {
				close(crashed)
			}
		}
		return steps > step
	}))
	select {
	case <-crashed:
	case <-time.After(2 * time.Minute):
		t.Fatalf("the module never came to step %d", step)
	}
	stop()
	s.run(t, clock.RealClock{}, nil)
}

func interruptionCases(t *testing.T, s *cluster) {
	for step, write := range []string{
		"staging the key", "staging the second token", "staging the certificate", "the client Secret", "the CA Secret",
		"the CentralConnection", "marking the stage as done", "deleting the request",
	} {
		t.Run("an enrolment crashes before "+write, func(t *testing.T) {
			l := s.link(t, connector.Options{})
			l.ask(l.newURL())
			s.crashAt(t, step)
			// The service has answered and spent the token, and the protocol has no way to ask for that answer again.
			if step == 1 || step == 2 {
				l.awaitRequest(no, v1alpha1.ReasonTokenRejected, "get a new token")
				l.expect(l.secret(l.settings.ClientSecret).UID == "", "a Secret was written")
			} else {
				l.enrolled()
				l.expectLayout()
				l.expectCalls(connector.CSRInfo, 1)
				l.expectCalls(connector.Sign, 1)
			}
			l.awaitNothingStaged()
		})
	}

	t.Run("an enrolment crashes while it waits for the signature", func(t *testing.T) {
		l := s.link(t, connector.Options{})
		l.service.Intercept(connector.Sign, func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() })
		l.ask(l.newURL())
		module := s.start(t, nil)
		world.Eventually(t, "it is waiting", func() error { return world.Expect(l.service.Calls(connector.Sign) > 0, "it is not") })
		module.Kill()
		l.service.Restore()
		s.run(t, clock.RealClock{}, nil)
		l.enrolled()
		l.expectCalls(connector.CSRInfo, 1)
	})

	for _, call := range []connector.Call{connector.CSRInfo, connector.Sign} {
		t.Run("SIGTERM waits for the answer to "+string(call), func(t *testing.T) {
			l := s.link(t, connector.Options{})
			answer, stopped := make(chan struct{}), make(chan int, 1)
			l.service.Intercept(call, rewrite(func(body string) string {
				select {
				case <-answer:
				case <-t.Context().Done():
				}
				return body
			}))
			l.ask(l.newURL())
			module := s.start(t, nil)
			world.Eventually(t, "it is waiting", func() error { return world.Expect(l.service.Calls(call) > 0, "it is not") })
			go func() { stopped <- module.Stop() }()
			world.Eventually(t, "it is stopping", func() error {
				return world.Expect(strings.Contains(module.Log(t), "Shutting down Enrolment"), "it is not")
			})
			close(answer)
			l.expect(<-stopped == 0, "the exit code is not 0")
			s.run(t, clock.RealClock{}, nil)
			l.enrolled()
			l.expectCalls(call, 1)
		})
	}

	t.Run("every write of an enrolment fails once, and no call is repeated", func(t *testing.T) {
		l := s.link(t, connector.Options{})
		tried := sets.New[string]()
		var cut atomic.Int32
		s.run(t, clock.RealClock{}, failing(func(r *http.Request) bool {
			// The stage is written several times, and its size tells those apart.
			step := fmt.Sprint(r.Method, r.URL.Path, r.ContentLength)
			first := isStep(r) && !tried.Has(step)
			if first {
				tried.Insert(step)
				cut.Add(1)
			}
			return first
		}))
		l.enrol()
		l.awaitNothingStaged()
		l.expect(cut.Load() >= 9, "%d writes failed, want the eight of an enrolment and the stage's deletion", cut.Load())
		l.expectCalls(connector.CSRInfo, 1)
		l.expectCalls(connector.Sign, 1)
	})

	for step, write := range []string{"staging the key", "the client Secret", "deleting the stage", "removing renewNow"} {
		t.Run("a renewal crashes before "+write, func(t *testing.T) {
			l := s.link(t, connector.Options{})
			stop := s.run(t, clock.RealClock{}, nil)
			old := l.adopt()
			stop()
			l.renewNow()
			s.crashAt(t, step)
			world.Eventually(t, "it is renewed", l.renewedFrom(old))
			l.expectLayout()
			l.awaitNothingStaged()
			// Only a certificate that never reached the Secret is asked for again.
			l.expectCalls(connector.Renew, map[bool]int{true: 2, false: 1}[step == 1])
		})
	}

	t.Run("a status that cannot be written causes no further call", func(t *testing.T) {
		l := s.link(t, connector.Options{})
		refused := make(chan struct{}, 100)
		s.run(t, clock.RealClock{}, failing(func(r *http.Request) bool {
			cut := strings.HasSuffix(r.URL.Path, "/status") && l.service.Calls() > 0 && len(refused) < 6
			if cut {
				refused <- struct{}{}
			}
			return cut
		}))
		l.adopt()
		l.expect(len(refused) == 6, "only %d writes were refused", len(refused))
		l.expectCalls(connector.ManagementInfo, 1)
	})
}
