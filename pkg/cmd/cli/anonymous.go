package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"clustersteward.io/operator/pkg/detect/collect"
)

// Anonymous returns what may be said of a Source's error under --redact. The error itself may name an account,
// an address or anything in a file, so only its kind is told.
func Anonymous(err error) error {
	var said string
	switch {
	case errors.Is(err, errNoCluster), errors.Is(err, collect.ErrNoPlatform), errors.Is(err, errLoginForAll):
		return err
	case errors.Is(err, collect.ErrNoInfrastructure):
		said = collect.ErrNoInfrastructure.Error()
	case apierrors.IsUnauthorized(err):
		said = "the API server refuses the login"
	case apierrors.IsForbidden(err):
		said = "the account may not read the cluster"
	case errors.As(err, new(*url.Error)), errors.Is(err, context.DeadlineExceeded):
		said = "the API server cannot be reached"
	case errors.Is(err, fs.ErrNotExist):
		said = "a file does not exist"
	default:
		said = "what is to be checked could not be read"
	}
	return fmt.Errorf("%s; run the command without --redact to see the details, which hold names", said)
}
