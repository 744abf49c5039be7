// Package installer tests the built installer against a real API server, under the shipped RBAC.
package installer

import (
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"clustersteward.io/operator/test/framework/world"
)

const moduleNamespace, moduleAccount = "openshift-steward-installer", "steward-installer"

// suite holds what the tests share: one cluster, and one installer for those that run in parallel.
var suite struct {
	world.Suite
	mu        sync.Mutex
	cluster   *world.Cluster
	installer *world.Process
	scenes    int
}

func TestMain(m *testing.M) { suite.Run(m, 8) }

func sharedCluster(t testing.TB) *world.Cluster {
	t.Helper()
	suite.mu.Lock()
	defer suite.mu.Unlock()
	if suite.cluster == nil {
		rest.SetDefaultWarningHandler(rest.NoWarnings{})
		c := world.NewCluster(suite.Owner(t))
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
		suite.installer = startInstaller(suite.Owner(t), c, "-v=10")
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
