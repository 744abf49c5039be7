package connection_test

import (
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

func forAnotherKey(l *link, csr *x509.CertificateRequest) (connector.Answer, error) {
	key, err := spareKey()
	if err != nil {
		return connector.Answer{}, err
	}
	return l.service.Issue(csr.Subject, key.Public())
}

func (l *link) gone() error {
	connection, err := l.connections.Get(l.t.Context(), l.name, metav1.GetOptions{})
	return world.Expect(apierrors.IsNotFound(err), "%+v, %v", connection, err)
}

func (l *link) delete() {
	l.t.Helper()
	l.must(l.connections.Delete(l.t.Context(), l.name, metav1.DeleteOptions{}))
}

func renewalCases(t *testing.T, s *cluster) {
	s.eachLink(t, map[string]func(*link){
		"renewNow holds through bad answers, and brings a new key": func(l *link) {
			old := l.adopt()
			version := l.secret(l.settings.ClientSecret).ResourceVersion
			other := l.cluster.service(l.t, connector.Options{})
			edited := func(edit func(*x509.Certificate)) connector.Interceptor {
				return forge(func(csr *x509.CertificateRequest) (connector.Answer, error) {
					return l.service.Issue(csr.Subject, csr.PublicKey, edit)
				})
			}
			for words, answer := range map[string]connector.Interceptor{
				"does not match the key":     forge(func(csr *x509.CertificateRequest) (connector.Answer, error) { return forAnotherKey(l, csr) }),
				"subject is":                 edited(func(c *x509.Certificate) { c.Subject.CommonName = "other" }),
				"expired at":                 edited(func(c *x509.Certificate) { c.NotAfter = c.NotBefore.Add(-time.Second) }),
				"not valid until":            edited(func(c *x509.Certificate) { c.NotBefore = c.NotBefore.Add(time.Hour) }),
				"incompatible key usage":     edited(func(c *x509.Certificate) { c.ExtKeyUsage = []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth} }),
				"is not the protocol's JSON": rewrite(func(body string) string { return body[:100] }),
				"crt: data does not contain": rewrite(func(string) string { return "{}" }),
				"unknown authority": forge(func(csr *x509.CertificateRequest) (connector.Answer, error) {
					answer, err := l.service.Issue(csr.Subject, csr.PublicKey)
					answer.CAs = other.CAs()
					return answer, err
				}),
			} {
				l.service.Intercept(connector.Renew, answer)
				// A change to the spec cuts the back-off short.
				l.patch(`{"spec":{"renewNow":false}}`)
				l.renewNow()
				l.await(issuing, yes, v1alpha1.ReasonInvalidResponse, words)
				l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
				l.expect(l.connection().Spec.RenewNow, "renewNow was dropped after: %s", words)
				l.expect(l.secret(l.settings.ClientSecret).ResourceVersion == version, "the Secret changed after: %s", words)
			}
			l.service.Restore()
			l.patch(`{"spec":{"deletionPolicy":"Retain"}}`)
			world.Eventually(l.t, "it is renewed", l.renewedFrom(old))
			l.expect(!l.leaf().PublicKey.(*rsa.PublicKey).Equal(old.PublicKey), "the key is the old one")
			l.expectLayout()
			l.awaitNothingStaged()
		},
		"the timer renews": func(l *link) {
			l.service.SetLifetime(time.Hour)
			key, err := spareKey()
			l.must(err)
			answer, err := l.service.Issue(connector.Subject("acme", "prod"), key.Public(), func(c *x509.Certificate) {
				due := time.Now().Add(5 * time.Second)
				c.NotBefore, c.NotAfter = due.Add(-7*time.Hour), due.Add(3*time.Hour)
			})
			l.must(err)
			der, err := x509.MarshalPKCS8PrivateKey(key)
			l.must(err)
			l.put(l.settings.ClientSecret, map[string][]byte{"key": pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}), "crtChain": answer.Chain})
			old := l.leaf()
			l.connect()
			world.Eventually(l.t, "it is renewed", l.renewedFrom(old))
			l.expect(!l.leaf().NotBefore.Before(old.NotAfter.Add(-3*time.Hour)), "it was renewed early")
			l.expectCalls(connector.Renew, 1)
		},
		"renewBefore moves the renewal time": func(l *link) {
			leaf := l.adopt()
			l.patch(`{"spec":{"renewBefore":"240h"}}`)
			l.await(issuing, no, v1alpha1.ReasonNotDue, leaf.NotAfter.Add(-240*time.Hour).Format(time.RFC3339))
		},
		"a hung service meets the deadline, and delays no repair": func(l *link) {
			old := l.adopt()
			l.service.Hang()
			l.renewNow()
			l.await(issuing, yes, v1alpha1.ReasonRenewing)
			l.remove(l.settings.CASecret)
			l.awaitCAs(l.service.CAs())
			l.must(l.is(connected, yes, v1alpha1.ReasonReachable)())
			l.await(connected, no, v1alpha1.ReasonUnreachable, "no answer within 20s")
			l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
			l.expect(l.connection().Status.CertificateStatus.NotAfter.Time.Equal(old.NotAfter), "the certificate's status was dropped")
			l.service.Restore()
			world.Eventually(l.t, "it is renewed", l.renewedFrom(old))
		},
		"a revoked certificate is named as such, and a new request restores the connection": func(l *link) {
			old, uid := l.adopt(), l.connection().UID
			l.service.Revoke(connector.Fingerprint(old))
			l.renewNow()
			l.await(ready, no, v1alpha1.ReasonRevoked, "new token")
			l.must(l.is(connected, yes, v1alpha1.ReasonReachable)())
			l.awaitEvent(v1alpha1.ReasonRevoked)
			l.askWith(v1alpha1.CertificateRequestSpec{CSRInfoURL: l.newURL()})
			l.expect(!l.enrolled().Equal(old) && l.connection().UID == uid && l.connection().Spec.Settings == l.settings, "the connection is %+v", l.connection())
		},
		"another 403 is no revocation": func(l *link) {
			l.adopt()
			l.service.Intercept(connector.Renew, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
				http.Error(w, "access denied", http.StatusForbidden)
			})
			l.renewNow()
			l.await(issuing, yes, v1alpha1.ReasonRequestRejected, "403")
			l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
		},
		"a renewCertUrl over HTTP is refused": func(l *link) {
			l.adopt()
			l.service.Intercept(connector.ManagementInfo, replace(`"renewCertUrl":"https`, `"renewCertUrl":"http`))
			l.renewNow()
			l.await(issuing, yes, v1alpha1.ReasonInvalidResponse, "renewCertUrl must start with https://")
		},
		"a certificate that the gateway refuses is not an outage": func(l *link) {
			l.put(l.settings.ClientSecret, l.link(l.t, connector.Options{}).kymaSecret())
			l.connect()
			l.await(connected, no, v1alpha1.ReasonCertificateRejected)
		},
		"deletion revokes nothing by default": func(l *link) {
			l.adopt()
			l.delete()
			l.must(l.gone())
			l.expectCalls(connector.Revoke, 0)
			l.expectLayout()
		},
		"deletion revokes on request, after an outage too": func(l *link) {
			l.settings.DeletionPolicy = v1alpha1.DeletionPolicyRevoke
			leaf := l.adopt()
			l.service.Drop()
			l.delete()
			l.await(connected, no, v1alpha1.ReasonUnreachable)
			l.service.Restore()
			world.Eventually(l.t, "it is deleted", l.gone)
			l.expect(l.service.Revoked(connector.Fingerprint(leaf)), "the certificate is not revoked")
			l.expectLayout()
		},
		"switching to Retain ends a deletion's wait": func(l *link) {
			l.settings.DeletionPolicy = v1alpha1.DeletionPolicyRevoke
			l.adopt()
			l.service.Drop()
			l.delete()
			l.patch(`{"spec":{"deletionPolicy":"Retain"}}`)
			world.Eventually(l.t, "it is deleted", l.gone)
		},
	})
}
