// Package e2e_test plants a cause, lets real controllers make the symptoms, and judges what Steward says of them.
// "make e2e" runs it. Each test has a bed of its own.
package e2e_test

import (
	"testing"

	"clustersteward.io/operator/test/framework/world"
)

// A bed mostly waits for the controllers' timers, and takes about 1.3 GiB.
const beds = 4

func TestMain(m *testing.M) { new(world.Suite).Run(m, beds) }
