// Package fleet tests the built binary across a hub and two managed clusters, each a real API server.
// Tests that disturb a whole cluster or its link run one at a time, and the others in parallel afterwards.
package fleet

import (
	"fmt"
	"regexp"
	"sync"
	"testing"

	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/world"
)

type members struct {
	hub        *fleetworld.Hub
	east, west *fleetworld.Member
}

var suite struct {
	world.Suite
	mu sync.Mutex
	members
	scenes int
}

func TestMain(m *testing.M) { suite.Run(m, 6) }

// sharedFleet returns the fleet, and a name that no other test has.
func sharedFleet(t *testing.T) (members, string) {
	t.Helper()
	suite.mu.Lock()
	defer suite.mu.Unlock()
	if suite.west == nil {
		owner := suite.Owner(t)
		suite.hub = fleetworld.NewHub(owner, world.NewCluster(owner))
		suite.hub.InstallOAM(t)
		join := func(name string) *fleetworld.Member {
			participant := fleetworld.NewParticipant(owner, world.NewCluster(owner))
			participant.InstallOAM(t)
			return suite.hub.Join(owner, name, participant)
		}
		suite.east, suite.west = join("east"), join("west")
	}
	m := suite.members
	t.Cleanup(func() {
		for name, participant := range map[string]*fleetworld.Participant{"the hub": m.hub.Participant, "east": m.east.Participant, "west": m.west.Participant} {
			if participant.Agent.Exited() {
				t.Errorf("the agent of %s has exited", name)
			}
			if t.Failed() {
				// The test cluster has no CA for clients, which the metrics server says again and again.
				log := regexp.MustCompile(`(?m)^.*configmap_cafile_content.*\n`).ReplaceAllString(participant.Agent.Log(t), "")
				t.Logf("end of the log of %s:\n%s", name, log[max(len(log)-2000, 0):])
			}
		}
	})
	suite.scenes++
	return m, fmt.Sprintf("scene-%d", suite.scenes)
}
