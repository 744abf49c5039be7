package backoff

import (
	"math"
	"testing"
	"time"
)

func TestAfterDoublesUpToTheMaximum(t *testing.T) {
	policy := Policy{First: time.Minute, Max: time.Hour}
	for failures, minutes := range map[int]time.Duration{0: 0, 1: 1, 2: 2, 3: 4, 6: 32, 7: 60, math.MaxInt: 60} {
		if got := policy.After(failures); got != minutes*time.Minute {
			t.Errorf("After(%d) = %s, want %s", failures, got, minutes*time.Minute)
		}
	}
}
