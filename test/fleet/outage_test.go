package fleet

import (
	"net/http"
	"testing"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/world"
)

const absentSince = `.metadata.annotations.fleet\.clustersteward\.io/absent-since`

// inGrace waits until a copy's grace period has begun.
func (v view) inGrace(kind, name string) {
	v.t.Helper()
	if kind != delivery {
		v.awaitPart(kind, name, "is in its grace period", func(part v1alpha1.Part, _ v1alpha1.PartStatus) bool { return part.AbsentSince != nil })
		return
	}
	world.Eventually(v.t, kind+" "+name+" is in its grace period", func() error {
		return world.Expect(v.field(kind, name, absentSince) != "", "it is not")
	})
}

// endGrace lets every grace period run out.
func (v view) endGrace() {
	v.t.Helper()
	v.AwaitAgent(v.t, "Degraded", "GracePeriod")
	defer v.configure("{gracePeriodSeconds: 1}")()
	v.metric("steward_fleet_objects_in_grace", 0)
}

func TestHubTroubleDeletesNothingAndTheAgentCatchesUp(t *testing.T) {
	s := newScene(t)
	link := s.fleet.east.Link
	defer link.Restore()
	s.hub.deliver("settings", "east west", "first")
	for _, trouble := range []struct {
		name, reason string
		begin        func()
	}{
		{"down", "HubUnreachable", link.Drop},
		{"401", "HubUnauthorized", func() { link.Answer(http.StatusUnauthorized) }},
		{"403", "HubForbidden", func() { link.Answer(http.StatusForbidden) }},
		{"404", "NotRegistered", func() { link.Answer(http.StatusNotFound) }},
		{"500", "HubError", func() { link.Answer(http.StatusInternalServerError) }},
		{"silent", "HubUnreachable", func() { link.Hang(); s.east.Configure(t, "{heartbeatSeconds: 1}") }},
	} {
		t.Log("the hub is", trouble.name)
		// One process would come to each trouble with the backoff of all before it.
		s.east.StartAgent()
		s.east.metric("steward_fleet_hub_connected", 1)
		trouble.begin()
		s.east.AwaitAgent(t, "HubConnected", trouble.reason)
		s.east.metric(`steward_fleet_degraded{reason="`+trouble.reason+`"}`, 1)
		s.east.metric("steward_fleet_hub_connected", 0)
		s.hub.place("settings", "east west", trouble.name)
		s.west.await("ConfigMap", "settings", ".data.value", trouble.name)

		link.Restore()
		s.hub.ready(mcConfigMap, "settings", "Succeeded", "")
		s.east.expect("ConfigMap", "settings", ".data.value", trouble.name)
		s.east.AwaitAgent(t, "Ready", "AsExpected")
	}
	s.east.patch("FleetAgent", "cluster", "spec: null")
	s.east.metric("steward_fleet_hub_connected", 1)
	s.east.expectNoDeletions()
	s.east.in(systemNamespace).expectNoDeletions()
}

func TestAnAgentThatStartsWhileTheHubIsDownRepairsDrift(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east west local", "1")
	s.hub.StopAPIServer()
	s.east.StartAgent()
	s.east.remove("ConfigMap", "settings")
	s.east.await("ConfigMap", "settings", ".data.value", "1")
	s.west.metric("steward_fleet_hub_connected", 0)

	s.hub.StartAPIServer(t)
	s.hub.deliver("settings", "east west local", "2")
	for _, cluster := range []view{s.hub, s.east, s.west} {
		cluster.AwaitAgent(t, "Ready", "AsExpected")
		cluster.expectNoDeletions()
	}
}

func TestALostRoleBindingDoesNotWipeTheNamespace(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")
	// The hub's agent would put the binding back at once.
	s.hub.Agent.Kill()
	s.hub.in(deliveriesOf("east")).remove("RoleBinding", "verrazzano-cluster-east:bundles")
	s.hub.in(deliveriesOf("east")).awaitRight("east", "list", "bundledeliveries", "", false)
	s.fleet.east.Link.Cut()
	s.east.AwaitAgent(t, "Degraded", "HubForbidden")
	s.hub.place("settings", "east", "2")

	s.hub.StartAgent()
	s.east.await("ConfigMap", "settings", ".data.value", "2")
	s.east.AwaitAgent(t, "Ready", "AsExpected")
	s.east.expectNoDeletions()
}

func TestWhatAnOlderBackupOfTheHubLacksGetsTheGracePeriod(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("old", "east", "1")
	sent, name := s.hub.in(deliveriesOf("east")), s.copyOfWrappers()
	backup := sent.field(delivery, name, ".spec.parts")
	s.hub.deliver("restored", "east", "1")
	s.hub.deliver("lost", "east", "1")
	newer := s.hub.in(s.name + "-newer")
	newer.project("east", "")
	newer.ready(project, newer.namespace, "Succeeded", "")

	// This leaves the hub as the backup had it. The newer project's delivery stays, as after a restore of some kinds only.
	s.hub.Agent.Kill()
	for name, kind := range map[string]string{"restored": mcConfigMap, "lost": mcConfigMap, newer.namespace: project} {
		s.hub.patch(kind, name, "metadata: {finalizers: null}")
		s.hub.remove(kind, name)
	}
	sent.patch(delivery, name, "spec: {parts: "+backup+"}")
	s.hub.StartAgent()
	s.east.AwaitAgent(t, "Degraded", "GracePeriod")
	s.east.inGrace(project, newer.namespace)
	s.east.inGrace(mcConfigMap, "restored")
	s.east.inGrace(mcConfigMap, "lost")

	s.hub.deliver("restored", "east", "2")
	s.east.expectNoDeletions()
	s.east.in(newer.namespace).expectNoDeletions()

	s.east.endGrace()
	s.hub.endGrace()
	s.east.gone("ConfigMap", "lost")
	s.east.in(newer.namespace).gone("RoleBinding", "admin")
	s.east.expect("ConfigMap", "restored", ".data.value", "2")
	s.east.expect("ConfigMap", "old", ".data.value", "1")
	s.east.AwaitAgent(t, "Ready", "AsExpected")
}

func TestAWrapperThatGoesWithItsNamespaceOnTheHubGetsTheGracePeriod(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")
	// This is what the namespace controller does.
	s.hub.remove("Namespace", s.name)
	s.hub.remove(mcConfigMap, "settings")
	s.hub.gone(mcConfigMap, "settings")
	s.east.inGrace(mcConfigMap, "settings")
	s.east.expectNoDeletions()
	s.east.endGrace()
	s.east.gone("ConfigMap", "settings")
}

func TestAReplacedOrDismantledHubGetsTheGracePeriod(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "old")
	s.hub.deliver("only-on-old", "east", "old")
	east := s.fleet.east
	next := &fleetworld.Hub{Participant: fleetworld.NewParticipant(t, world.NewCluster(t)), Identity: s.fleet.hub.Identity}
	newHub := view{next.Participant, t, s.name}
	newHub.await("Namespace", hubNamespace, ".status.phase", "Active")
	newHub.put(vmc, "east", "spec: {}")
	newHub.await(vmc, "east", ".status.message", "this object alone registers nothing; run 'operator fleet register east', and apply its output on that cluster")
	newHub.project("east", "")
	newHub.ready(project, s.name, "Pending", "waiting for east")
	newHub.place("settings", "east", "new")

	east.Link.PointAt(t, next.Cluster)
	s.east.AwaitAgent(t, "HubConnected", "HubUnauthorized")
	next.Register(t, east)
	s.east.await("ConfigMap", "settings", ".data.value", "new")
	s.east.inGrace(mcConfigMap, "only-on-old")

	newHub.bundle(s.name, "east local", "", newHub.settings("bundled", "1"))
	newHub.ready(bundle, s.name, "Running", "")

	// The agent sees these as one deletion after another.
	newHub.remove("CustomResourceDefinition", "bundles.fleet.clustersteward.io")
	s.east.in(hubNamespace).inGrace(delivery, s.name)
	newHub.remove("CustomResourceDefinition", "multiclusterconfigmaps.clusters.verrazzano.io")
	newHub.gone("CustomResourceDefinition", "multiclusterconfigmaps.clusters.verrazzano.io")
	newHub.remove("Namespace", hubNamespace)
	newHub.remove(project, s.name)
	newHub.gone(project, s.name)
	newHub.in(hubNamespace).remove(delivery, s.name)
	newHub.in(hubNamespace).gone(delivery, s.name)
	newHub.expect("ConfigMap", "bundled", ".data.value", "1")
	s.east.inGrace(project, s.name)
	s.east.inGrace(mcConfigMap, "settings")

	east.Link.PointAt(t, s.hub.Cluster)
	s.fleet.hub.Register(t, east)
	s.east.await("ConfigMap", "settings", ".data.value", "old")
	s.hub.bundle(s.name, "east", "", s.hub.settings("bundled", "1"))
	s.hub.ready(bundle, s.name, "Running", "")
	s.east.AwaitAgent(t, "Ready", "AsExpected")
	s.east.expectNoDeletions()
}

func TestAlerts(t *testing.T) {
	t.Parallel()
	world.TestAlerts(t, "manifests/0000_90_steward-operator_02_fleet-alerts.yaml", "testdata/alerts.yaml")
}
