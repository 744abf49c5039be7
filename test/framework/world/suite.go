package world

import (
	"context"
	"flag"
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"
)

// Suite owns what the tests of a package share.
type Suite struct {
	mu       sync.Mutex
	cleanups []func()
}

// Run is the body of a TestMain. These tests mostly wait, so parallel can be well above the number of cores.
func (s *Suite) Run(m *testing.M, parallel int) {
	if err := flag.Set("test.parallel", strconv.Itoa(parallel)); err != nil {
		panic(err)
	}
	m.Run()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}

// Owner returns t with folders and processes that stay until the last test has ended.
func (s *Suite) Owner(t testing.TB) testing.TB { return owner{t, s} }

type owner struct {
	testing.TB
	suite *Suite
}

func (owner) Context() context.Context { return context.Background() }
func (owner) Failed() bool             { return false }

func (o owner) Cleanup(f func()) {
	o.suite.mu.Lock()
	defer o.suite.mu.Unlock()
	o.suite.cleanups = append(o.suite.cleanups, f)
}

func (o owner) TempDir() string {
	dir, err := os.MkdirTemp("", "steward-test-")
	Must(o, err)
	o.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
