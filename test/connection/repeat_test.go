package connection_test

import (
	"fmt"
	"net/http"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

// awaitRepeat waits until the request stands as one that has finished, with this Ready condition and no error.
func (l *link) awaitRepeat(status metav1.ConditionStatus, reason string, words ...string) {
	l.t.Helper()
	world.Eventually(l.t, fmt.Sprintf("the request's Ready is %s, %s %q", status, reason, words), func() error {
		request, err := l.requests.Get(l.t.Context(), l.name, metav1.GetOptions{})
		l.must(err)
		if err := has(request.Status.Conditions, issuing, no, v1alpha1.ReasonEnrolled, nil); err != nil || request.Status.Error != "" {
			return fmt.Errorf("the status is %+v", request.Status)
		}
		return has(request.Status.Conditions, ready, status, reason, words)
	})
}

func repeatCases(t *testing.T, s *cluster) {
	const enrolled = v1alpha1.ReasonEnrolled
	s.eachLink(t, map[string]func(*link){
		"a finished request that is applied again calls nobody, follows its connection and takes a new URL": func(l *link) {
			url := l.newURL()
			l.ask(url)
			l.enrolled()
			l.awaitNothingStaged()
			old := l.renew()
			l.ask(url)
			l.awaitRepeat(yes, enrolled)
			l.patchRequest(`{"spec":{"keySize":3072}}`)
			l.awaitRepeat(yes, enrolled, "settings differ")

			saved := l.secret(l.settings.ClientSecret)
			l.remove(l.settings.ClientSecret)
			l.awaitRepeat(no, v1alpha1.ReasonSecretMissing, "is not ready")
			l.put(l.settings.ClientSecret, saved.Data)
			l.awaitRepeat(yes, enrolled)
			l.expectCalls(connector.CSRInfo, 1)

			l.patchRequest(fmt.Sprintf(`{"spec":{"csrInfoUrl":%q,"keySize":2048}}`, l.newURL()))
			l.expect(!l.enrolled().Equal(old), "the certificate is the old one")
		},
		"its token is rejected once the connection is gone": func(l *link) {
			url := l.newURL()
			l.ask(url)
			l.enrolled()
			l.awaitNothingStaged()
			l.ask(url)
			l.awaitRepeat(yes, enrolled)
			l.delete()
			l.awaitRequest(no, v1alpha1.ReasonTokenRejected)
		},
		"the Secret with the spent URL may have been deleted, but another name is a mistake": func(l *link) {
			ref := v1alpha1.SecretReference{Namespace: namespace, Name: l.name}
			spec := v1alpha1.CertificateRequestSpec{CSRInfoURLSecret: v1alpha1.KeyReference{Name: l.name}, Settings: l.settings}
			l.put(ref, map[string][]byte{"url": []byte(l.newURL())})
			l.askWith(spec)
			l.enrolled()
			l.remove(ref)
			l.askWith(spec)
			l.awaitRepeat(yes, enrolled, "holds no URL")
			l.patchRequest(`{"spec":{"csrInfoUrlSecret":{"name":"typo"}}}`)
			l.awaitRequest(yes, v1alpha1.ReasonInvalidReference, "typo")
		},
		"for a connection that has no record of its URL, the service is asked once": func(l *link) {
			old := l.adopt()
			spent := l.newURL() + "spent"
			for range 2 {
				l.ask(spent)
				l.awaitRepeat(yes, enrolled)
				l.awaitNothingStaged()
				l.must(l.requests.Delete(l.t.Context(), l.name, metav1.DeleteOptions{}))
			}
			l.expectCalls(connector.CSRInfo, 1)
			l.expect(l.leaf().Equal(old), "the certificate has changed")
		},
	})
}

func redirectCases(t *testing.T, s *cluster) {
	s.eachLink(t, map[string]func(*link){
		"the client certificate is not shown to another server": func(l *link) {
			other := l.cluster.service(l.t, connector.Options{})
			l.service.Intercept(connector.ManagementInfo, redirect(func(*http.Request) string { return other.InfoURL }))
			l.put(l.settings.ClientSecret, l.kymaSecret())
			l.connect()
			l.await(connected, no, v1alpha1.ReasonInvalidResponse, "client certificate is not shown")
		},
	})
}
