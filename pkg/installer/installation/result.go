package installation

import (
	"errors"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/status"
)

// blocked is the result of an error that does not count as a failed attempt.
func blocked(reason string, err error) status.Result {
	switch {
	case errors.Is(err, errStopped):
		return status.Result{Outcome: status.Stopped}
	case errors.Is(err, cluster.ErrMissingRight) || apierrors.IsForbidden(err):
		reason = status.ReasonMissingRight
	}
	return status.Result{Outcome: status.Blocked, Reason: reason, Err: err}
}

func failed(reason string, err error, inputs string) status.Result {
	return status.Result{Outcome: status.Failed, Reason: reason, Err: err, Inputs: inputs}
}

// isCircumstance is true for a missing right or an outage, which must not use up the retries.
func isCircumstance(err error) bool {
	var network *url.Error
	return apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apierrors.IsServiceUnavailable(err) ||
		apierrors.IsTooManyRequests(err) || errors.As(err, &network)
}
