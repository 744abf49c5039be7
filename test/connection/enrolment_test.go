package connection_test

import (
	"crypto/rsa"
	"crypto/x509"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

func (s *cluster) eachLink(t *testing.T, cases map[string]func(*link)) {
	together(t, cases, func(t *testing.T, run func(*link)) { run(s.link(t, connector.Options{})) })
}

// givesUp is the case in which one call is answered so that the enrolment cannot go on.
func givesUp(call connector.Call, answer connector.Interceptor, reason string, words ...string) func(*link) {
	return func(l *link) {
		l.service.Intercept(call, answer)
		l.ask(l.newURL())
		l.awaitRequest(no, reason, words...)
		l.awaitNothingStaged()
		l.expectCalls(call, 1)
		l.expect(l.secret(l.settings.ClientSecret).UID == "" && l.secret(l.settings.CASecret).UID == "", "a Secret was written")
	}
}

// retries is the case in which one call fails for a while, and the same token works afterwards.
func retries(call connector.Call, answer connector.Interceptor, reason string, words ...string) func(*link) {
	return func(l *link) {
		l.service.Intercept(call, answer)
		l.ask(l.newURL())
		status := l.awaitRequest(yes, reason, words...)
		l.expect(len(status.Conditions[0].Message) < 700 && !strings.Contains(status.Conditions[0].Message, "<html>"), "the message is %q", status.Conditions[0].Message)
		l.service.Restore()
		l.enrolled()
	}
}

func redirect(to func(*http.Request) string) connector.Interceptor {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		w.Header().Set("Location", to(r))
		w.WriteHeader(http.StatusTemporaryRedirect)
	}
}

func enrolmentCases(t *testing.T, s *cluster) {
	const invalid = v1alpha1.ReasonInvalidResponse
	s.eachLink(t, map[string]func(*link){
		"six distinct subject values arrive, and = stays in one": func(l *link) {
			l.ask(l.service.NewURL("a=b=c", "prod"))
			got := l.enrolled().Subject.String()
			l.expect(got == connector.Subject("a=b=c", "prod").String(), "the subject is %s", got)
			l.expectLayout()
			l.expect(l.connection().Spec.ManagementInfoURL == l.service.InfoURL && !l.connection().Spec.EstablishedAt.IsZero(), "the spec is %+v", l.connection().Spec)
			l.awaitNothingStaged()
		},
		"a tenant with a comma enrols, and is told why the service will not renew it": func(l *link) {
			l.ask(l.service.NewURL("Acme, Inc.", "prod"))
			got := l.enrolled().Subject.Organization
			l.expect(len(got) == 1 && got[0] == "Acme, Inc.", "the organization is %q", got)
			l.renewNow()
			l.await(issuing, yes, v1alpha1.ReasonRequestRejected, "Invalid organization", "without commas")
		},
		"with no management URL it enrols, asks for one, and keeps that": func(l *link) {
			l.service.Intercept(connector.CSRInfo, replace(l.service.InfoURL, ""))
			l.ask(l.newURL())
			world.Eventually(l.t, "the connection exists", func() error { return world.Expect(l.gone() != nil, "it does not") })
			l.await(connected, no, v1alpha1.ReasonNoManagementURL, "set spec.managementInfoUrl")
			l.await(ready, yes, v1alpha1.ReasonValid)
			l.patch(fmt.Sprintf(`{"spec":{"managementInfoUrl":%q}}`, l.service.InfoURL))
			old := l.enrolled()
			l.awaitNothingStaged()
			l.expect(!l.enrol().Equal(old), "the certificate is the old one")
		},
		"an expired CA is named, and no new token is advised": func(l *link) {
			l.must(l.service.RotateCAUntil(time.Now().Add(-time.Hour)))
			givesUp(connector.Sign, nil, invalid, "signs with a CA that expired at", "another token would meet the same fault")(l)
		},
		"a larger key that the service asks for wins": func(l *link) {
			l.service.Intercept(connector.CSRInfo, replace("rsa2048", "rsa2304"))
			bits := l.enrol().PublicKey.(*rsa.PublicKey).N.BitLen()
			l.expect(bits == 2304, "the key has %d bits", bits)
		},
		"a token that an earlier enrolment spent is final, spares the Secrets and yields to a new one": func(l *link) {
			url := l.newURL()
			l.ask(url)
			l.enrolled()
			l.awaitNothingStaged()
			l.enrol()
			client, ca := l.secret(l.settings.ClientSecret), l.secret(l.settings.CASecret)
			l.awaitNothingStaged()
			l.ask(url)
			l.awaitRequest(no, v1alpha1.ReasonTokenRejected, "Invalid token", "get a new token")
			l.patchRequest(`{"spec":{"deletionPolicy":"Retain"}}`)
			world.Consistently(l.t, "it is not retried", 3*time.Second, func() error { return world.Expect(l.service.Calls(connector.CSRInfo) == 3, "it is") })
			l.expect(l.secret(l.settings.ClientSecret).ResourceVersion == client.ResourceVersion && l.secret(l.settings.CASecret).ResourceVersion == ca.ResourceVersion, "a Secret changed")
			old := l.leaf()
			l.patchRequest(fmt.Sprintf(`{"spec":{"csrInfoUrl":%q}}`, l.newURL()))
			l.expect(!l.enrolled().Equal(old), "the certificate is the old one")
		},
		"the URL comes from a Secret, as an editor saves it": func(l *link) {
			ref := v1alpha1.SecretReference{Namespace: namespace, Name: l.name}
			l.askWith(v1alpha1.CertificateRequestSpec{CSRInfoURLSecret: v1alpha1.KeyReference{Name: l.name}, Settings: l.settings})
			l.awaitRequest(yes, v1alpha1.ReasonInvalidReference, ref.String())
			l.put(ref, map[string][]byte{"url": []byte(l.newURL() + "spoilt")})
			l.awaitRequest(no, v1alpha1.ReasonTokenRejected)
			l.put(ref, map[string][]byte{"url": []byte("\ufeff " + l.newURL() + " \r\n\r\n")})
			l.enrolled()
		},
		"plain HTTP is never called": func(l *link) {
			l.ask(strings.Replace(l.newURL(), "https:", "http:", 1))
			l.awaitRequest(no, v1alpha1.ReasonInvalidURL, "https://")
		},
		"an unknown server gets no token until its CA is named": func(l *link) {
			l.settings.ServerCAConfigMap = v1alpha1.KeyReference{}
			l.ask(l.newURL())
			l.awaitRequest(yes, v1alpha1.ReasonServerUntrusted, "serverCAConfigMap")
			l.patchRequest(`{"spec":{"serverCAConfigMap":{"name":"later"}}}`)
			l.awaitRequest(yes, v1alpha1.ReasonInvalidReference, "ConfigMap "+namespace+"/later")
			l.expectCalls(connector.CSRInfo, 0)
			l.trust("later")
			l.enrolled()
		},
		"a dropped service is retried": func(l *link) {
			l.service.Drop()
			l.ask(l.newURL())
			l.awaitRequest(yes, v1alpha1.ReasonUnreachable)
			l.service.Restore()
			l.enrolled()
		},
		"a redirect over HTTPS is followed without the token in Referer": func(l *link) {
			var referer atomic.Value
			l.service.Intercept(connector.Sign, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if !r.URL.Query().Has("moved") {
					redirect(func(r *http.Request) string { return r.RequestURI + "&moved" })(w, r, next)
					return
				}
				referer.Store(r.Referer())
				next.ServeHTTP(w, r)
			})
			l.enrol()
			l.expect(referer.Load() == "", "Referer was %q", referer.Load())
		},
		"deleting a request deletes its staged key": func(l *link) {
			l.service.Intercept(connector.Sign, connector.Fail(500, "Storage failure."))
			l.ask(l.newURL())
			l.awaitRequest(yes, v1alpha1.ReasonServerError)
			l.expect(len(l.staged()) == 1, "nothing is staged")
			l.must(l.requests.Delete(l.t.Context(), l.name, metav1.DeleteOptions{}))
			l.awaitNothingStaged()
		},
		"a certificate for another key is not stored": func(l *link) {
			givesUp(connector.Sign, forge(func(csr *x509.CertificateRequest) (connector.Answer, error) { return forAnotherKey(l, csr) }), invalid, "does not match the key")(l)
		},

		"a subject part without = is reported": givesUp(connector.CSRInfo, replace("O=acme", "acme"), invalid, `"acme" is not key=value`, "another token would meet the same fault"),
		"a key past the limit is refused":      givesUp(connector.CSRInfo, replace("rsa2048", "rsa4097"), invalid, "4096 bits"),
		"a csrUrl over HTTP is refused":        givesUp(connector.CSRInfo, replace(`"csrUrl":"https`, `"csrUrl":"http`), invalid, "csrUrl must start with https://"),
		"an infoUrl over HTTP is refused":      givesUp(connector.CSRInfo, replace(`"infoUrl":"https`, `"infoUrl":"http`), invalid, "api.infoUrl must start with https://"),
		"a rejected CSR shows the service's words": givesUp(connector.CSRInfo, replace("L=Walldorf,ST=Baden", "L=Baden,ST=Walldorf"),
			v1alpha1.ReasonRequestRejected, "400", "CSR: Invalid locality provided"),

		"a 500 at signing keeps the second token": retries(connector.Sign, connector.Fail(500, "Storage failure."), v1alpha1.ReasonServerError, "Storage failure"),
		"a gateway's page is not repeated": retries(connector.CSRInfo, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			http.Error(w, strings.Repeat("<html>", 1000), http.StatusBadGateway)
		}, v1alpha1.ReasonServerError, "502 Bad Gateway"),
		"a token that the service repeats is hidden": retries(connector.CSRInfo, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			connector.Fail(500, "no "+r.URL.Query().Get("token")+" at "+r.RequestURI+strings.Repeat(" and so on", 500))(w, r, next)
		}, v1alpha1.ReasonServerError, "no [redacted] at /v1/runtimes/signingRequests/info and"),
		"an answer past the size limit is refused": retries(connector.CSRInfo, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			_, _ = w.Write(make([]byte, 256<<10+1))
		}, invalid, "larger than the limit"),
		"a redirect to HTTP is refused": retries(connector.CSRInfo, redirect(func(r *http.Request) string { return "http://" + r.Host + r.RequestURI }), invalid, "redirect must start with https://"),
		"a redirect loop ends":          retries(connector.CSRInfo, redirect(func(r *http.Request) string { return r.RequestURI }), invalid, "more than 5 times"),
	})
}
