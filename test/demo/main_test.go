package main

import "testing"

// The demo ends with an error unless each of its faults is found, and each that it mends clears.
func TestTheDemoRunsToItsEnd(t *testing.T) { demonstrate(t, false) }
