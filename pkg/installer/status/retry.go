package status

import (
	"time"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/backoff"
)

const (
	maxRetryWait = 5 * time.Minute
	// maxBlockedWait is shorter, as those tries change nothing and should notice a repair soon.
	maxBlockedWait = time.Minute
)

// retryWait says whether attempts are used up and, if not, how long it is until the next.
func retryWait(attempts v1alpha1.Attempts, policy v1alpha1.Remediation, now time.Time) (wait time.Duration, exhausted bool) {
	if attempts.Failures > *policy.Retries {
		return 0, true
	}
	if attempts.Failures == 0 {
		return 0, false
	}
	first := policy.RetryInterval.Duration
	due := attempts.LastFailureTime.Add(backoff.Policy{First: first, Max: max(first, maxRetryWait)}.After(int(attempts.Failures)))
	return max(due.Sub(now), 0), false
}

// blockedWait is the wait after an error that came the given number of times before anything was changed.
func blockedWait(occurrences int32, policy v1alpha1.Remediation) time.Duration {
	return backoff.Policy{First: policy.RetryInterval.Duration, Max: maxBlockedWait}.After(int(occurrences))
}
