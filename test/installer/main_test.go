// Package installer tests the built installer against a real API server, under the shipped RBAC.
package installer

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"clustersteward.io/operator/test/world"
)

const moduleNamespace, moduleAccount = "openshift-steward-installer", "steward-installer"

// suite holds what the tests share: one cluster, and one installer for those that run in parallel.
var suite struct {
	mu        sync.Mutex
	cluster   *world.Cluster
	installer *world.Process
	cleanups  []func()
	scenes    int
}

// lasting is a test whose folders and processes last until the last test has ended.
type lasting struct{ testing.TB }

func (lasting) Cleanup(f func())         { suite.cleanups = append(suite.cleanups, f) }
func (lasting) Context() context.Context { return context.Background() }
func (lasting) Failed() bool             { return false }

func (l lasting) TempDir() string {
	dir, err := os.MkdirTemp("", "steward-installer-test-")
	world.Must(l, err)
	l.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func TestMain(m *testing.M) {
	// The tests mostly wait, so more of them can run at once than there are cores.
	if err := flag.Set("test.parallel", "8"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	m.Run()
	for _, cleanup := range slices.Backward(suite.cleanups) {
		cleanup()
	}
}

func sharedCluster(t testing.TB) *world.Cluster {
	t.Helper()
	suite.mu.Lock()
	defer suite.mu.Unlock()
	if suite.cluster == nil {
		rest.SetDefaultWarningHandler(rest.NoWarnings{})
		c := world.NewCluster(lasting{t})
		c.InstallOpenShift(t)
		c.ApplyFiles(t, "manifests/*_installer-*.yaml", "bindata/installer/crds/*.yaml", "examples/installer/grant.yaml")
		suite.cluster = c
	}
	return suite.cluster
}

func sharedInstaller(t testing.TB) *world.Process {
	t.Helper()
	c := sharedCluster(t)
	suite.mu.Lock()
	defer suite.mu.Unlock()
	if suite.installer == nil {
		// The highest level there is, so that a search of the log for secrets covers all that it can hold.
		suite.installer = startInstaller(lasting{t}, c, "-v=10")
	}
	return suite.installer
}

// alone is for a test that starts its own installer, and so must not be parallel.
func alone(t testing.TB) *world.Cluster {
	t.Helper()
	if suite.installer != nil {
		suite.installer.Kill()
		suite.installer = nil
	}
	return sharedCluster(t)
}

func startInstaller(t world.T, c *world.Cluster, args ...string) *world.Process {
	t.Helper()
	return c.Start(t, world.Launch{Args: append([]string{"installer", "--kymadir="}, args...), Namespace: moduleNamespace, Account: moduleAccount})
}
