package connection_test

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

// timeline is a link whose module and service share a fake clock.
type timeline struct {
	*link
	clock *clocktesting.FakeClock
}

// at moves the clock to a later time, and waits for check.
func (l timeline) at(when time.Time, what string, check func() error) {
	l.t.Helper()
	l.clock.SetTime(when)
	began := time.Now()
	world.Eventually(l.t, what, func() error {
		err := check()
		// A timer that is set in the instant of a jump is late by the jump. Nothing else takes this long.
		if err != nil && time.Since(began) > 15*time.Second {
			l.clock.Step(time.Second)
		}
		return err
	})
}

func (l timeline) after(wait time.Duration, what string, check func() error) {
	l.t.Helper()
	l.at(l.clock.Now().Add(wait), what, check)
}

// quietAt moves the clock, provokes syncs, and checks that they call nothing.
func (l timeline) quietAt(when time.Time) {
	l.t.Helper()
	calls := l.service.Calls()
	l.clock.SetTime(when)
	world.Consistently(l.t, "the service is not called", 200*time.Millisecond, func() error {
		l.patch(fmt.Sprintf(`{"metadata":{"annotations":{"poke":"%d"}}}`, time.Now().UnixNano()))
		return world.Expect(l.service.Calls() == calls, "it is")
	})
}

func (l timeline) failed(attempts int) func() error {
	return func() error {
		status := l.connection().Status
		return world.Expect(int(status.FailedAttempts) == attempts, "%+v", status)
	}
}

func clockCases(t *testing.T, s *cluster) {
	for name, run := range map[string]func(timeline){
		"ten renewals with outages in between":                               tenRenewals,
		"a service that always answers 500 is called ever less often":        backsOff,
		"a CA that ends is announced, followed, and not asked for in a loop": caEnds,
		"a newer CA is fetched before the old one ends": func(l timeline) {
			end := l.clock.Now().Add(10 * time.Hour)
			l.must(l.service.RotateCAUntil(end))
			old := l.enrol()
			l.must(l.service.RotateCA())
			l.at(end.Add(-7*time.Hour-12*time.Minute), "it is renewed", l.renewedFrom(old))
			status := l.connection().Status
			l.expect(status.ExpirationTime.Time.Equal(l.leaf().NotAfter) && len(status.Conditions) == 4, "the status is %+v", status)
			l.expectCalls(connector.Renew, 1)
		},
		"an expired token is final": func(l timeline) {
			url := l.newURL()
			l.clock.Step(11 * time.Minute)
			l.ask(url)
			l.awaitRequest(no, v1alpha1.ReasonTokenRejected, "expired", "get a new token")
			l.clock.Step(time.Hour)
			l.patchRequest(`{"metadata":{"labels":{"poke":"1"}}}`)
			world.Consistently(l.t, "it is not retried", time.Second, func() error { return world.Expect(l.service.Calls() == 1, "it is") })
		},
		"an outage past the expiry is announced, named, and cured by a new request": func(l timeline) {
			old := l.adopt()
			l.service.Drop()
			l.at(old.NotAfter.Add(-time.Minute), "renewal is failing", l.is(issuing, yes, v1alpha1.ReasonUnreachable))
			l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
			l.awaitEvent(v1alpha1.ReasonUnreachable)
			l.at(old.NotAfter, "it has expired", l.is(ready, no, v1alpha1.ReasonExpired, "new token"))
			l.service.Restore()
			l.quietAt(old.NotAfter.Add(time.Hour))
			l.askWith(v1alpha1.CertificateRequestSpec{CSRInfoURL: l.newURL()})
			l.expect(l.enrolled().NotAfter.After(l.clock.Now()), "the certificate is still expired")
		},
		"a revoked certificate is not offered again": func(l timeline) {
			old := l.adopt()
			l.service.Revoke(connector.Fingerprint(old))
			l.at(l.connection().Status.RenewalTime.Time, "it is revoked", l.is(ready, no, v1alpha1.ReasonRevoked))
			l.after(time.Hour, "it is checked again", l.failed(0))
			l.must(l.is(ready, no, v1alpha1.ReasonRevoked)())
			l.expectCalls(connector.Renew, 1)
		},
		"a much shorter lifetime sets the schedule, and no loop": func(l timeline) {
			old := l.adopt()
			l.patch(`{"spec":{"renewBefore":"2h"}}`)
			world.Eventually(l.t, "it is healthy", l.healthy)
			l.service.SetLifetime(100 * time.Second)
			l.at(old.NotAfter.Add(-2*time.Hour), "it is renewed", l.renewedFrom(old))
			short := l.leaf()
			l.quietAt(short.NotBefore.Add(69 * time.Second))
			l.after(time.Second, "it is renewed again", l.renewedFrom(short))
			l.expectCalls(connector.Renew, 2)
		},
		"a revocation that keeps failing holds a deletion for five minutes": func(l timeline) {
			l.settings.DeletionPolicy = v1alpha1.DeletionPolicyRevoke
			leaf := l.adopt()
			l.service.Intercept(connector.Revoke, connector.Fail(500, "Storage failure."))
			l.delete()
			l.after(0, "it has tried", l.failed(1))
			deadline := l.connection().DeletionTimestamp.Add(5 * time.Minute)
			l.at(deadline.Add(-time.Second), "it has tried again", l.failed(2))
			l.at(deadline, "it is deleted", l.gone)
			l.expectCalls(connector.Revoke, 3)
			l.expect(strings.Contains(l.awaitEvent("RevocationAbandoned"), connector.Fingerprint(leaf)), "the event lacks the fingerprint")
		},
	} {
		t.Run(name, func(t *testing.T) {
			clock := clocktesting.NewFakeClock(time.Now().Truncate(time.Second))
			s.run(t, clock, nil)
			run(timeline{link: s.link(t, connector.Options{Now: clock.Now, Lifetime: 24 * time.Hour}), clock: clock})
		})
	}
}

func caEnds(l timeline) {
	end := l.clock.Now().Add(10 * time.Hour)
	l.must(l.service.RotateCAUntil(end))
	l.adopt()
	l.must(l.is(ready, yes, v1alpha1.ReasonValid, end.UTC().Format(time.RFC3339))())
	renewals := 0
	for due := l.connection().Status.RenewalTime.Time; due.Before(end); due = l.connection().Status.RenewalTime.Time {
		l.at(due, "it is renewed", l.renewedFrom(l.leaf()))
		l.must(l.is(v1alpha1.ConditionCAExpiring, yes, v1alpha1.ReasonNoNewerCA, "replace the CA")())
		renewals++
		l.expect(renewals <= 3, "it was renewed %d times", renewals)
	}
	l.awaitEvent(v1alpha1.ReasonNoNewerCA)
	l.expectCalls(connector.Renew, 3)

	l.at(end.Add(10*time.Minute), "the gateway refuses it", l.is(connected, no, v1alpha1.ReasonCertificateRejected))
	l.must(l.is(ready, no, v1alpha1.ReasonCAExpired, "replace it")())
	l.must(l.service.RotateCA())
	l.askWith(v1alpha1.CertificateRequestSpec{CSRInfoURL: l.newURL()})
	l.enrolled()
	l.expect(len(l.connection().Status.Conditions) == 4, "the warning stays: %+v", l.connection().Status.Conditions)
}

func backsOff(l timeline) {
	l.adopt()
	l.quietAt(l.clock.Now().Add(299 * time.Second))
	l.service.Intercept(connector.ManagementInfo, connector.Fail(500, "Storage failure."))
	l.after(time.Second, "the check fails", l.failed(1))
	for i, seconds := range []time.Duration{5, 10, 20, 40, 80, 160, 300, 300} {
		l.quietAt(l.connection().Status.SynchronizationStatus.LastSync.Add((seconds - 1) * time.Second))
		l.after(time.Second, "it is retried", l.failed(i+2))
	}
	l.expectCalls(connector.ManagementInfo, 10)
	l.must(l.is(connected, no, v1alpha1.ReasonServerError, "Storage failure")())
	l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
}

func tenRenewals(l timeline) {
	ref := l.settings.ClientSecret
	versions, err := l.Kube.CoreV1().Secrets(ref.Namespace).Watch(l.t.Context(), metav1.ListOptions{FieldSelector: "metadata.name=" + ref.Name, ResourceVersion: "0"})
	l.must(err)
	defer versions.Stop()
	outages := []func(){
		l.service.Drop,
		func() { l.service.Intercept(connector.ManagementInfo, connector.Fail(503, "Down for maintenance.")) },
		func() { l.service.Intercept(connector.Renew, connector.Fail(500, "Storage failure.")) },
		func() {
			l.service.Intercept(connector.Renew, forge(func(csr *x509.CertificateRequest) (connector.Answer, error) { return forAnotherKey(l.link, csr) }))
		},
	}

	leaf := l.enrol()
	for round := range 10 {
		due := leaf.NotBefore.Add(16*time.Hour + 48*time.Minute)
		l.at(due.Add(-time.Minute), "it is checked", func() error {
			return world.Expect(!l.connection().Status.SynchronizationStatus.LastSuccess.Time.Before(due.Add(-time.Minute)), "it is not")
		})
		l.expect(l.leaf().Equal(leaf), "round %d: it was renewed early", round)
		outages[round%len(outages)]()
		for hour := range 1 + round%7 {
			l.at(due.Add(time.Duration(hour)*time.Hour), "renewal fails", l.failed(hour+1))
			l.must(l.is(ready, yes, v1alpha1.ReasonValid)())
		}
		l.service.Restore()
		l.after(5*time.Minute, "it is renewed", l.renewedFrom(leaf))
		// The clock only goes forward, so the old certificate was valid for as long as it was stored.
		l.expect(l.clock.Now().Before(leaf.NotAfter), "round %d: the certificate lapsed", round)
		leaf = l.leaf()
		l.expect(l.clock.Now().Before(leaf.NotAfter), "round %d: the new certificate has expired", round)
	}

	// Every version that the Secret has had, not only those that a poll happened to see.
	keys := sets.New[string]()
	for event := range versions.ResultChan() {
		secret, ok := event.Object.(*corev1.Secret)
		l.expect(ok, "the watch failed: %+v", event.Object)
		data := secret.Data
		keys.Insert(string(data["key"]))
		var pair tls.Certificate
		for certificate, key := range map[string]string{"crt": "tls.key", "crtChain": "key", "tls.crt": "tls.key"} {
			pair, err = tls.X509KeyPair(data[certificate], data[key])
			l.must(err)
		}
		if pair.Leaf.Equal(leaf) {
			break
		}
	}
	l.expect(keys.Len() == 11, "the Secret held %d keys, want 11", keys.Len())
}
