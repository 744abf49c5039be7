// Package fleet tests the built binary across a hub and two managed clusters, each a real API server.
// Tests that disturb a whole cluster or its link run one at a time, and the others in parallel afterwards.
package fleet

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"clustersteward.io/operator/test/fleetworld"
	"clustersteward.io/operator/test/world"
)

type members struct {
	hub        *fleetworld.Hub
	east, west *fleetworld.Member
}

var suite struct {
	mu sync.Mutex
	members
	scenes   int
	cleanups []func()
}

// outliving is a test whose folders and processes stay until TestMain ends.
type outliving struct{ testing.TB }

func (o outliving) TempDir() string {
	dir, err := os.MkdirTemp("", "steward-fleet-test-")
	world.Must(o, err)
	o.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (outliving) Failed() bool             { return false }
func (outliving) Context() context.Context { return context.Background() }
func (outliving) Cleanup(f func())         { suite.cleanups = append(suite.cleanups, f) }

func TestMain(m *testing.M) {
	// The tests mostly wait.
	_ = flag.Set("test.parallel", "6")
	m.Run()
	for _, cleanup := range slices.Backward(suite.cleanups) {
		cleanup()
	}
}

// sharedFleet returns the fleet, and a name that no other test has.
func sharedFleet(t *testing.T) (members, string) {
	t.Helper()
	suite.mu.Lock()
	defer suite.mu.Unlock()
	if suite.west == nil {
		owner := outliving{t}
		suite.hub = fleetworld.NewHub(owner, world.NewCluster(owner))
		suite.hub.InstallOAM(t)
		join := func(name string) *fleetworld.Member {
			site := fleetworld.NewSite(owner, world.NewCluster(owner))
			site.InstallOAM(t)
			return suite.hub.Join(owner, name, site)
		}
		suite.east, suite.west = join("east"), join("west")
	}
	m := suite.members
	t.Cleanup(func() {
		for name, site := range map[string]*fleetworld.Site{"the hub": m.hub.Site, "east": m.east.Site, "west": m.west.Site} {
			if site.Agent.Exited() {
				t.Errorf("the agent of %s has exited", name)
			}
			if t.Failed() {
				log := site.Agent.Log(t)
				t.Logf("end of the log of %s:\n%s", name, log[max(len(log)-2000, 0):])
			}
		}
	})
	suite.scenes++
	return m, fmt.Sprintf("scene-%d", suite.scenes)
}
