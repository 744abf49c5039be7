// Package backoff spaces out retries against remote systems.
package backoff

import "time"

// Policy doubles a wait with each failure. It is a function of the failure count alone,
// so that a count kept in a status gives the same schedule after a restart.
type Policy struct {
	First, Max time.Duration
}

// After returns the wait that follows the given number of consecutive failures; none for zero.
func (p Policy) After(failures int) time.Duration {
	if failures <= 0 {
		return 0
	}
	wait := p.First
	for ; failures > 1 && wait < p.Max; failures-- {
		wait *= 2
	}
	return min(wait, p.Max)
}
