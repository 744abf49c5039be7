// Package world runs the real parts around Steward, all on loopback: a control plane and the built binary.
// Tests, benchmarks and the demo share it.
package world

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// patience is generous because it only ever delays a failure.
const patience = 2 * time.Minute

// T is the part of testing.TB that the world uses, so that the demo can supply it too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Logf(format string, args ...any)
	Failed() bool
	Cleanup(func())
	TempDir() string
	Context() context.Context
}

// Must ends the test if err is not nil.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Eventually polls until check returns nil, and otherwise ends the test with its last error.
func Eventually(t T, what string, check func() error) {
	t.Helper()
	var last error
	err := wait.PollUntilContextTimeout(t.Context(), 50*time.Millisecond, patience, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		t.Fatalf("waiting until %s: %v", what, last)
	}
}

// Consistently polls for the given time, and ends the test as soon as check returns an error.
func Consistently(t T, what string, duration time.Duration, check func() error) {
	t.Helper()
	_ = wait.PollUntilContextTimeout(t.Context(), 50*time.Millisecond, duration, true, func(context.Context) (bool, error) {
		if err := check(); err != nil {
			t.Fatalf("expected that %s: %v", what, err)
		}
		return false, nil
	})
}

// Path returns the absolute path of a file in the repository.
func Path(t T, elements ...string) string {
	t.Helper()
	dir, err := os.Getwd()
	Must(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return filepath.Join(append([]string{dir}, elements...)...)
		}
	}
	t.Fatalf("run this from inside the repository")
	return ""
}

// WriteFile writes a file into a new temporary folder and returns its path.
func WriteFile(t T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// FreeAddress returns a loopback address on which nothing listens.
func FreeAddress(t T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// Expect turns a condition into the error that Eventually and Consistently want.
func Expect(holds bool, format string, args ...any) error {
	if holds {
		return nil
	}
	return fmt.Errorf(format, args...)
}
