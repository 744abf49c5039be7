package status

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

func withRetries(retries int32) *v1alpha1.Installation {
	return (&v1alpha1.Installation{Spec: v1alpha1.InstallationSpec{
		Components: []v1alpha1.Component{{Name: "a"}}, Remediation: v1alpha1.Remediation{Retries: &retries},
	}}).Defaulted()
}

func TestOnlyFailedAttemptsUseUpRetries(t *testing.T) {
	type summary struct {
		Again           time.Duration
		Stalled, Failed bool
		Logged          int
	}
	cause := errors.New("no")
	for name, c := range map[string]struct {
		result Result
		want   summary
	}{
		"done":                   {Result{Outcome: Done}, summary{}},
		"stopped":                {Result{Outcome: Stopped}, summary{}},
		"an error along the way": {Result{Outcome: Continue, Err: cause}, summary{Logged: 1}},
		"blocked":                {Result{Outcome: Blocked, Err: cause}, summary{Again: 10 * time.Second, Failed: true, Logged: 1}},
		"failed":                 {Result{Outcome: Failed, Err: cause}, summary{Stalled: true, Failed: true, Logged: 1}},
	} {
		b := New(withRetries(0), clocktesting.NewFakePassiveClock(time.Unix(1e9, 0)), func(_, _, _ string) {})
		b.Begin(v1alpha1.ActionInstall, true)
		b.Record(0, c.result)
		got := summary{Logged: len(b.Status().ErrorLog)}
		got.Again, got.Stalled, got.Failed = b.Outlook()
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestRetriesDoubleTheirWaitAndEnd(t *testing.T) {
	now, policy := time.Now(), withRetries(7).Spec.Remediation
	var waits []string
	for failures := range int32(10) {
		if wait, exhausted := retryWait(v1alpha1.Attempts{Failures: failures, LastFailureTime: metav1.NewTime(now)}, policy, now); !exhausted {
			waits = append(waits, wait.String())
		}
	}
	if diff := cmp.Diff([]string{"0s", "10s", "20s", "40s", "1m20s", "2m40s", "5m0s", "5m0s"}, waits); diff != "" {
		t.Error(diff)
	}
}

func TestTheErrorLogKeepsItsFirstEntryAndCountsRepeats(t *testing.T) {
	var log []v1alpha1.ErrorLogEntry
	for i := range maxErrorLog + 1 {
		log, _ = appendError(log, "a", strconv.Itoa(i))
	}
	if len(log) != maxErrorLog || log[0].Log != "0" || log[1].Log != "2" {
		t.Errorf("the log is %v", log)
	}
	log, _ = appendError(log, "b", "other")
	if _, entry := appendError(log, "a", strconv.Itoa(maxErrorLog)); entry.Occurrences != 2 {
		t.Errorf("a repeat after another component's error gives %v", entry)
	}
}
