// Package fleetworld joins clusters of package world into a fleet, the way an administrator does:
//
//	hub := fleetworld.NewHub(t, world.NewCluster(t))
//	east := hub.Join(t, "east", fleetworld.NewParticipant(t, world.NewCluster(t)))
//	east.Link.Hang()
//
// Each agent is the built binary, with the shipped RBAC, the example grant and what "fleet register" gives.
package fleetworld

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/test/framework/world"
)

// The service account of the fleet module.
const (
	Namespace = "openshift-steward-fleet"
	Account   = "steward-fleet"
)

// Participant is a cluster that runs the fleet module.
type Participant struct {
	*world.Cluster
	// Agent is the module's latest process.
	Agent *world.Process

	// owner outlives the subtests that restart the agent.
	owner world.T
}

// Install gives a cluster the module's manifests and CRDs, but no grant and no process.
func Install(t world.T, cluster *world.Cluster) *Participant {
	t.Helper()
	cluster.ApplyFiles(t, "manifests/*_fleet-base.yaml", "manifests/*_fleet-rbac.yaml", "manifests/*_problemreports.crd.yaml", "bindata/fleet/crds/*.yaml")
	cluster.Apply(t, "{apiVersion: fleet.clustersteward.io/v1alpha1, kind: FleetAgent, metadata: {name: cluster}}")
	return &Participant{Cluster: cluster, owner: t}
}

// NewParticipant installs the module and its grant, and starts it.
func NewParticipant(t world.T, cluster *world.Cluster) *Participant {
	t.Helper()
	p := Install(t, cluster)
	p.Grant(t)
	p.StartAgent()
	return p
}

// Grant applies the example grants.
func (p *Participant) Grant(t world.T) {
	t.Helper()
	p.ApplyFiles(t, "examples/fleet/grant.yaml", "examples/fleet/bundle-grant.yaml")
}

// StartAgent starts the module, after killing its process if there is one.
func (p *Participant) StartAgent() {
	if p.Agent != nil {
		p.Agent.Kill()
	}
	p.Agent = p.Start(p.owner, world.Launch{Args: []string{"fleet", "agent"}, Namespace: Namespace, Account: Account})
}

// InstallOAM serves the two kinds of the Open Application Model.
func (p *Participant) InstallOAM(t world.T) {
	t.Helper()
	p.StandInCRD(t, "core.oam.dev", "v1alpha2", "Component")
	p.StandInCRD(t, "core.oam.dev", "v1alpha2", "ApplicationConfiguration")
}

// Configure replaces the FleetAgent's spec with YAML, such as "{heartbeatSeconds: 1}".
func (p *Participant) Configure(t world.T, spec string) {
	t.Helper()
	p.Apply(t, fmt.Sprintf("{apiVersion: fleet.clustersteward.io/v1alpha1, kind: FleetAgent, metadata: {name: cluster}, spec: %s}", spec))
}

// Hub is a participant that others join.
type Hub struct {
	*Participant
	// Identity is what the proxies of new members present.
	Identity Identity
}

// NewHub is NewParticipant for a hub.
func NewHub(t world.T, cluster *world.Cluster) *Hub {
	t.Helper()
	return &Hub{Participant: NewParticipant(t, cluster), Identity: NewIdentity(t)}
}

// Member is a participant that has joined a hub.
type Member struct {
	*Participant
	Name string
	// Link is its only way to the hub.
	Link *Proxy
}

// Fleet runs an "operator fleet" subcommand as the hub's administrator.
func (h *Hub) Fleet(t world.T, args ...string) world.Result {
	t.Helper()
	return world.Exec(t, world.Binary(t), nil, slices.Concat([]string{"fleet"}, args, []string{"--kubeconfig", h.Kubeconfig})...)
}

// Join registers a participant behind a proxy of its own, and waits for its first heartbeat.
func (h *Hub) Join(t world.T, name string, participant *Participant) *Member {
	t.Helper()
	m := &Member{Participant: participant, Name: name, Link: NewProxy(t, h.Cluster, h.Identity)}
	h.Register(t, m)
	return m
}

// Register runs "fleet register | oc apply" for a member, and waits until the hub has it as active.
func (h *Hub) Register(t world.T, m *Member) {
	t.Helper()
	result := h.Fleet(t, "register", m.Name, "--server", m.Link.URL, "--certificate-authority", world.WriteFile(t, "ca.pem", h.Identity.CA))
	if result.ExitCode != 0 {
		t.Fatalf("fleet register %s: %s", m.Name, result.Stderr)
	}
	m.OC(t, "apply", "-f", world.WriteFile(t, "join.yaml", result.Stdout))
	h.AwaitCluster(t, m.Name, "Active")
}
