package kit

import (
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// ErrLoading says that a cache is not current yet, and that nothing is known to be wrong.
var ErrLoading = errors.New("still loading")

// Failed reports whether err is a real failure: neither nil nor ErrLoading.
func Failed(err error) bool { return err != nil && !errors.Is(err, ErrLoading) }

// State says how far a cache can be trusted. Only in Current does the lack of an object mean that it does not exist.
type State string

// The states of a cache. In all but Current, it keeps the objects that it last saw.
const (
	Loading    State = "Loading"
	Current    State = "Current"
	KindAbsent State = "KindAbsent"
	Forbidden  State = "Forbidden"
	Failing    State = "Failing"
)

// StateOf classifies the error of a list or a watch.
func StateOf(err error) State {
	switch {
	case err == nil:
		return Current
	case errors.Is(err, ErrLoading):
		return Loading
	case apierrors.IsNotFound(err):
		return KindAbsent
	case apierrors.IsForbidden(err):
		return Forbidden
	}
	return Failing
}
