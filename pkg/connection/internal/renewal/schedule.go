package renewal

import (
	"crypto/x509"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

const (
	firstRetry = 5 * time.Second
	// minAge is the least that a certificate is kept, however short the service makes its life.
	minAge = 5 * time.Second
)

// renewalTime returns when a certificate is due: renewBefore its end, or with 30% of its life left.
// One that would be due almost on arrival, being backdated or shorter than renewBefore, is given 70% of what it has left.
func renewalTime(leaf *x509.Certificate, received time.Time, renewBefore *metav1.Duration) time.Time {
	end := leaf.NotAfter
	lifetime := end.Sub(leaf.NotBefore)
	before := lifetime / 10 * 3
	if renewBefore != nil && renewBefore.Duration <= lifetime/10*9 {
		before = renewBefore.Duration
	}
	if received.IsZero() || !received.Before(end) {
		return end.Add(-before).Truncate(time.Second)
	}
	// Up to 95%, so that the seconds of the call itself do not undo a renewBefore of 90%.
	if left := end.Sub(received); before > left/20*19 {
		before = left / 10 * 3
	}
	if earliest := received.Add(minAge); end.Add(-before).Before(earliest) {
		return earliest
	}
	return end.Add(-before).Truncate(time.Second)
}

// wantsRenewal reports whether the next attempt is a renewal and not just a check.
// A revoked certificate is offered again only on request.
func wantsRenewal(connection *v1alpha1.CentralConnection, now time.Time) bool {
	return connection.Spec.RenewNow || (!revoked(&connection.Status) && !now.Before(connection.Status.RenewalTime.Time))
}

func revoked(status *v1alpha1.CentralConnectionStatus) bool {
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	return ready != nil && ready.Reason == v1alpha1.ReasonRevoked
}

// nextAttempt returns when the service is next called. It follows from the status alone,
// so that neither a restart nor any number of syncs adds a call.
func nextAttempt(connection *v1alpha1.CentralConnection, now time.Time, period time.Duration) time.Time {
	status := &connection.Status
	last := status.SynchronizationStatus.LastSync.Time
	connected := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionConnected)
	if connected == nil || connected.Status == metav1.ConditionUnknown || connected.ObservedGeneration != connection.Generation || last.After(now) {
		return now
	}
	next := last.Add(period)
	if status.FailedAttempts > 0 {
		// However short the time from due to expired, it holds several tries.
		window := status.CertificateStatus.NotAfter.Sub(status.RenewalTime.Time)
		next = last.Add(backoff.Policy{First: firstRetry, Max: min(period, max(window/10, firstRetry))}.After(int(status.FailedAttempts)))
	}
	if due := status.RenewalTime.Time; !revoked(status) && due.Before(next) && (last.Before(due) || status.FailedAttempts == 0) {
		return due
	}
	return next
}
