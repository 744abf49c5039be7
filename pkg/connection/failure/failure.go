// Package failure gives an error the reason under which a condition reports it.
package failure

import (
	"errors"
	"fmt"
)

type reasoned struct {
	error
	reason string
}

func (r reasoned) Unwrap() error { return r.error }

// New returns an error with one of the API's reasons. It formats as fmt.Errorf does.
func New(reason, format string, args ...any) error {
	return reasoned{error: fmt.Errorf(format, args...), reason: reason}
}

// Reason returns the reason of err. It is empty for nil, and for an error that is only worth a retry.
func Reason(err error) string {
	found, _ := errors.AsType[reasoned](err)
	return found.reason
}
