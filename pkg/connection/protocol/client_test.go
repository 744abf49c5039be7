package protocol

import (
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
)

func answer(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

func redirects(count int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if hop, _ := strconv.Atoi(r.URL.Path[1:]); hop < count {
			http.Redirect(w, r, "/"+strconv.Itoa(hop+1), http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, "{}")
	}
}

func TestEveryAnswerHasItsOutcome(t *testing.T) {
	const success, token = "Success", "?token=secret"
	largest := "{}" + strings.Repeat(" ", maxResponseBytes-2)
	for name, c := range map[string]struct {
		handler               http.HandlerFunc
		query, outcome, words string
	}{
		"unknown fields":      {answer(200, `{"urls":{"eventsUrl":"x"},"more":1}`), "", success, ""},
		"the largest answer":  {answer(200, largest), "", success, ""},
		"one byte more":       {answer(200, largest+" "), "", v1alpha1.ReasonInvalidResponse, "limit of 262144 bytes"},
		"five redirects":      {redirects(maxRedirects), "", success, ""},
		"six redirects":       {redirects(maxRedirects + 1), token, v1alpha1.ReasonInvalidResponse, "more than 5 times"},
		"a login page":        {answer(200, "<html>secret"), "", v1alpha1.ReasonInvalidResponse, "not the protocol's JSON"},
		"a spent token":       {answer(403, `{"error":"Invalid token."}`), token, v1alpha1.ReasonTokenRejected, "403 Forbidden: Invalid token"},
		"a revocation":        {answer(403, `{"error":"Certificate has been revoked."}`), "", v1alpha1.ReasonRevoked, "has been revoked"},
		"a gateway's refusal": {answer(403, "revoked secret"), "", v1alpha1.ReasonRequestRejected, "403 Forbidden"},
		"a bad request":       {answer(400, `{"error":"Bad secret."}`), token, v1alpha1.ReasonRequestRejected, "Bad [redacted]"},
		"a missing server CA": {answer(404, ""), token, v1alpha1.ReasonServerError, "404 Not Found"},
		"too many requests":   {answer(429, ""), token, v1alpha1.ReasonServerError, "429"},
		"no answer":           {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, token, v1alpha1.ReasonUnreachable, "closed without an answer"},
		"half an answer": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "100")
			answer(200, "{}")(w, r)
		}, token, v1alpha1.ReasonUnreachable, "unexpected EOF"},
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewUnstartedServer(c.handler)
			server.Config.ErrorLog = log.New(io.Discard, "", 0)
			server.StartTLS()
			defer server.Close()
			roots := x509.NewCertPool()
			roots.AddCert(server.Certificate())

			var observed string
			dialer := Dialer{Clock: clock.RealClock{}, Observe: func(_, outcome string) { observed += outcome }}
			_, err := dialer.Client(roots, nil).ManagementInfo(t.Context(), server.URL+"/0"+c.query)
			if observed != c.outcome || (err == nil) != (c.outcome == success) {
				t.Fatalf("observed %q with the error %v, want %s", observed, err, c.outcome)
			}
			if err != nil && (failure.Reason(err) != c.outcome || !strings.Contains(err.Error(), c.words) || strings.Contains(err.Error(), "secret")) {
				t.Errorf("got %s: %v; want %q and no secret", failure.Reason(err), err, c.words)
			}
		})
	}
}
