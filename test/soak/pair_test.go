package soak_test

import (
	"strings"

	"clustersteward.io/operator/test/framework/world"
)

// pair is the two replicas of one process.
type pair struct {
	t        world.T
	cluster  *world.Cluster
	launch   world.Launch
	replicas [2]*world.Process
	// all holds the ended ones too, for their logs.
	all []*world.Process
}

// tend does the kubelet's part: it starts a replica in place of one that has ended.
func (p *pair) tend() {
	for i, replica := range p.replicas {
		if replica == nil || replica.Exited() {
			p.replicas[i] = p.cluster.Start(p.t, p.launch)
			p.all = append(p.all, p.replicas[i])
		}
	}
}

func (p *pair) killLeader() {
	world.Eventually(p.t, p.launch.Account+" has a leader to kill", func() error {
		p.tend()
		for _, replica := range p.replicas {
			if strings.Contains(strings.ToLower(replica.Log(p.t)), "successfully acquired lease") {
				replica.Kill()
				return nil
			}
		}
		return world.Expect(false, "it has none")
	})
}
