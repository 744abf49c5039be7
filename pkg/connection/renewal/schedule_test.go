package renewal

import (
	"crypto/x509"
	"math/rand/v2"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/pki"
	"clustersteward.io/operator/pkg/connection/store"
)

const day = 24 * time.Hour

func at(offset time.Duration) time.Time {
	return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(offset)
}

// certificate is valid from start to end, and its chain until chainEnd.
func certificate(start, end, chainEnd time.Duration, received time.Time) store.Stored {
	return store.Stored{Credential: &pki.Credential{Leaf: &x509.Certificate{NotBefore: at(start), NotAfter: at(end)}, End: at(chainEnd)}, ReceivedAt: received}
}

func TestACAThatIsNeverReplacedCostsFewRenewals(t *testing.T) {
	const lifetime = 92 * day
	for enrolled := time.Hour; enrolled < lifetime; enrolled += 7 * time.Hour {
		renewals, warned := -1, lifetime
		for now := enrolled; now < lifetime && renewals < 100; renewals++ {
			stored := certificate(now, now+lifetime, lifetime, at(now))
			stored.NoNewerCA = now > enrolled
			due, cutShort := renewalTime(stored, nil)
			if cutShort {
				warned = min(warned, now)
			}
			now = due.Sub(at(0))
		}
		if renewals > 7 || warned > max(enrolled, lifetime-27*day) {
			t.Errorf("enrolled after %s: %d renewals, and the first warning after %s", enrolled, renewals, warned)
		}
	}
}

func TestRenewalTime(t *testing.T) {
	for name, c := range map[string]struct {
		lifetime, renewBefore, want time.Duration
		received                    time.Time
	}{
		"90 days are due after 63":                {lifetime: 90 * day, received: at(0), want: 63 * day},
		"a day is due after 16 h 48 min":          {lifetime: day, received: at(0), want: 16*time.Hour + 48*time.Minute},
		"one that was taken over is due likewise": {lifetime: 90 * day, want: 63 * day},
		"renewBefore counts from the end":         {lifetime: 90 * day, renewBefore: 10 * day, received: at(0), want: 80 * day},
		"renewBefore may be 90%":                  {lifetime: 10 * day, renewBefore: 9 * day, received: at(time.Minute), want: day},
		"a longer renewBefore is ignored":         {lifetime: 10 * day, renewBefore: 9*day + time.Second, received: at(0), want: 7 * day},
		"a backdated one gets 70% of the rest":    {lifetime: 100 * day, received: at(90 * day), want: 97 * day},
		"a very short one is kept five seconds":   {lifetime: 6 * time.Second, received: at(0), want: minAge},
	} {
		var renewBefore *metav1.Duration
		if c.renewBefore != 0 {
			renewBefore = &metav1.Duration{Duration: c.renewBefore}
		}
		if got, _ := renewalTime(certificate(0, c.lifetime, c.lifetime, c.received), renewBefore); !got.Equal(at(c.want)) {
			t.Errorf("%s: due after %s, want %s", name, got.Sub(at(0)), c.want)
		}
	}
}

func TestNoCertificateIsDueOnArrivalOrAfterItsEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// From a second to eight years, with short times as likely as long ones.
	span := func() time.Duration { return time.Duration(1+random.Int64N(1<<random.IntN(29))) * time.Second }
	for range 10000 {
		backdated, left, renewBefore := span()-5*time.Minute, minAge+span(), &metav1.Duration{Duration: time.Minute + span()}
		if -backdated >= left {
			continue
		}
		// Every other certificate outlives its CA.
		when, _ := renewalTime(certificate(-backdated, left+time.Duration(random.IntN(2))*span(), left, at(0)), renewBefore)
		if due := when.Sub(at(0)); due < max(minAge, left/20-time.Second) || due >= left {
			t.Fatalf("backdated by %s with %s left and a renewBefore of %s, it is due after %s", backdated, left, renewBefore.Duration, due)
		}
	}
}

func TestNextAttempt(t *testing.T) {
	const period, now = 5 * time.Minute, time.Second
	type connection = *v1alpha1.CentralConnection
	due := func(c connection, offset time.Duration) { c.Status.RenewalTime = metav1.NewTime(at(offset)) }
	for name, c := range map[string]struct {
		edit func(connection)
		want time.Duration
	}{
		"a healthy one is checked each period":  {func(connection) {}, period},
		"a new one is checked at once":          {func(c connection) { c.Status.Conditions = nil }, now},
		"so is a new certificate":               {func(c connection) { c.Status.Conditions[0].Status = metav1.ConditionUnknown }, now},
		"so is a changed spec":                  {func(c connection) { c.Generation++; c.Status.FailedAttempts = 9 }, now},
		"a clock that went back delays nothing": {func(c connection) { c.Status.SynchronizationStatus.LastSync.Time = at(day) }, now},
		"renewal does not wait for the period":  {func(c connection) { due(c, time.Minute) }, time.Minute},
		"failures double the wait":              {func(c connection) { c.Status.FailedAttempts = 3 }, 20 * time.Second},
		"up to the period":                      {func(c connection) { c.Status.FailedAttempts = 1 << 30 }, period},
		"failed checks do not delay a renewal":  {func(c connection) { c.Status.FailedAttempts = 9; due(c, time.Minute) }, time.Minute},
		"a failed renewal backs off":            {func(c connection) { c.Status.FailedAttempts = 9; due(c, -time.Minute) }, period},
		"a short life still holds ten tries": {func(c connection) {
			c.Status.FailedAttempts, c.Status.ExpirationTime.Time = 9, at(3*time.Minute)
			due(c, 0)
		}, 18 * time.Second},
		"past its CA's end there is no hurry": {func(c connection) {
			c.Status.FailedAttempts, c.Status.ExpirationTime.Time = 9, at(-time.Minute)
			due(c, -time.Minute-5*time.Second)
		}, period},
		"a revoked one is only checked": {func(c connection) {
			c.Status.Conditions = append(c.Status.Conditions, metav1.Condition{Type: v1alpha1.ConditionReady, Reason: v1alpha1.ReasonRevoked})
			due(c, -time.Minute)
		}, period},
	} {
		subject := &v1alpha1.CentralConnection{Status: v1alpha1.CentralConnectionStatus{
			SynchronizationStatus: v1alpha1.SynchronizationStatus{LastSync: metav1.NewTime(at(0))},
			ExpirationTime:        metav1.NewTime(at(90 * day)),
			Conditions:            []metav1.Condition{{Type: v1alpha1.ConditionConnected, Status: metav1.ConditionTrue}},
		}}
		due(subject, 63*day)
		c.edit(subject)
		if got := nextAttempt(subject, at(now), period); !got.Equal(at(c.want)) {
			t.Errorf("%s: next after %s, want %s", name, got.Sub(at(0)), c.want)
		}
	}
}
