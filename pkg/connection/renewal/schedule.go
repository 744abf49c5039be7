package renewal

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/store"
	"clustersteward.io/operator/pkg/controller/backoff"
)

const (
	firstRetry = 5 * time.Second
	// minAge is the least that a certificate is kept, however short the service makes its life.
	minAge = 5 * time.Second
	// minAgeUnderOldCA replaces it once a renewal has shown that the service has no newer CA.
	minAgeUnderOldCA = time.Hour
)

// renewalTime returns when a certificate is due: renewBefore the end of its chain, or by default 30% of its lifetime before.
//
// One that would be due almost on arrival is cutShort, and is kept for 70% of the time that it has left. It was backdated, or its
// CA is about to end. In the second case each renewal asks whether the service has a newer CA, and there are only a few.
func renewalTime(stored store.Stored, renewBefore *metav1.Duration) (due time.Time, cutShort bool) {
	end, received := stored.End, stored.ReceivedAt
	lifetime := stored.Leaf.NotAfter.Sub(stored.Leaf.NotBefore)
	before := lifetime / 10 * 3
	if renewBefore != nil && renewBefore.Duration <= lifetime/10*9 {
		before = renewBefore.Duration
	}
	if received.IsZero() || !received.Before(end) {
		return end.Add(-before).Truncate(time.Second), false
	}
	// Up to 95%, so that the seconds of the call itself do not undo a renewBefore of 90%.
	if left := end.Sub(received); before > left/20*19 {
		before, cutShort = left/10*3, true
	}
	earliest := received.Add(minAge)
	if stored.NoNewerCA {
		earliest = received.Add(minAgeUnderOldCA)
	}
	if end.Add(-before).Before(earliest) {
		return earliest, cutShort
	}
	return end.Add(-before).Truncate(time.Second), cutShort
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
		longest := period
		if last.Before(status.ExpirationTime.Time) {
			// However short the time from due to expired, it holds several tries.
			longest = min(period, max(status.ExpirationTime.Sub(status.RenewalTime.Time)/10, firstRetry))
		}
		next = last.Add(backoff.Policy{First: firstRetry, Max: longest}.After(int(status.FailedAttempts)))
	}
	if due := status.RenewalTime.Time; !revoked(status) && due.Before(next) && (last.Before(due) || status.FailedAttempts == 0) {
		return due
	}
	return next
}
