package fleet

import (
	"regexp"
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/world"
)

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func TestAClusterFromItsFirstStartToDeregistration(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	hub, participant := s.fleet.hub, fleetworld.Install(t, world.NewCluster(t))
	north := view{participant, t, s.name}
	north.remove("FleetAgent", "cluster")
	participant.StartAgent()
	if lack := participant.AwaitAgent(t, "Degraded", "MissingRight"); !matches(`secrets.*apply examples/fleet/grant.yaml`, lack.Message) {
		t.Errorf("without the grant the agent says %q", lack.Message)
	}
	north.await("Namespace", hubNamespace, ".status.phase", "Active")
	participant.Grant(t)
	participant.AwaitAgent(t, "HubConnected", "NoHub")
	north.in("default").deliver("alone", "local", "1")

	name := s.name + ".north"
	hub.Join(t, name, participant)
	north.in(hubNamespace).await("ConfigMap", "mc-agent-state", ".data.managed-cluster-name", name)
	s.hub.project(name, "")
	s.hub.ready(project, s.name, "Succeeded", "")
	s.hub.component("web")
	s.hub.application("shop", name, "", "web")
	s.hub.deliver("settings", name, "1")
	s.hub.ready(mcApp, "shop", "Failed", "this cluster does not serve applicationconfigurations.core.oam.dev/v1alpha2; install that CRD")
	status := hub.Fleet(t, "status")
	if status.ExitCode != 1 || !matches(`(?m)^`+name+` +Active .* 2 +0 +1$`, status.Stdout) ||
		!matches(`(?m)^`+s.name+` +`+mcApp+`/shop +`+name+` +this cluster does not serve`, status.Stdout) {
		t.Errorf("fleet status gave %+v", status)
	}
	s.hub.bundle(s.name, name, "", s.hub.settings("bundled", "1"))
	participant.InstallOAM(t)
	s.hub.ready(bundle, s.name, "Running", "")
	s.hub.ready(mcApp, "shop", "Succeeded", "")

	// The copies go with their CRD. What they made stays, and is taken back.
	const crd = "bundledeliveries.fleet.clustersteward.io"
	north.remove("CustomResourceDefinition", crd)
	north.gone("CustomResourceDefinition", crd)
	north.expect("ConfigMap", "bundled", ".metadata.labels", "")
	participant.ApplyFiles(t, "bindata/fleet/crds/*_bundledeliveries.yaml")
	north.in(hubNamespace).await(delivery, s.name, ".status.state", "Ready")
	s.hub.deliver("settings", name, "2")
	north.in("default").deliver("alone", "local", "2")

	if result := hub.Fleet(t, "deregister", name, "--timeout", "2m"); result.ExitCode != 0 || !strings.Contains(result.Stdout, "has dropped its credentials") {
		t.Errorf("fleet deregister gave %+v", result)
	}
	s.expectDeregistered(name)
	north.in(systemNamespace).gone("Secret", agentSecret)
	north.in(systemNamespace).gone("Secret", "verrazzano-cluster-registration")
	north.await("FleetAgent", "cluster", ".status.clusterName", "local")
	north.expectNoDeletions()
	north.in(hubNamespace).expect(delivery, s.name, absentSince, "")
	north.in("default").expectNoDeletions()
}

func (s scene) expectDeregistered(name string) {
	s.hub.t.Helper()
	account, central := "verrazzano-cluster-"+name, s.hub.in(hubNamespace)
	s.hub.gone(vmc, name)
	s.hub.gone("RoleBinding", account)
	central.gone("Secret", account+"-ca")
	for _, kind := range []string{"ServiceAccount", "Role", "RoleBinding"} {
		central.gone(kind, account)
	}
}

func TestAClusterThatNeverCameIsDeregisteredToo(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	s.hub.put(vmc, s.name, "spec: {description: written by hand}")
	for range 2 {
		if result := s.fleet.hub.Fleet(t, "register", s.name); result.ExitCode != 0 || result.Stderr != "" {
			t.Fatalf("fleet register gave %d: %s", result.ExitCode, result.Stderr)
		}
	}
	s.fleet.hub.AwaitCluster(t, s.name, "Pending")
	s.hub.expect(vmc, s.name, ".spec.description", "written by hand")
	if result := s.fleet.hub.Fleet(t, "deregister", s.name); result.ExitCode != 0 || !strings.Contains(result.Stdout, "oc delete secret") {
		t.Errorf("fleet deregister gave %+v", result)
	}
	s.expectDeregistered(s.name)
}

func TestAVanishedRegistrationGetsTheGracePeriod(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "west", "1")
	system, link := s.west.in(systemNamespace), s.fleet.west.Link
	defer link.Restore()
	link.Drop()
	s.west.AwaitAgent(t, "HubConnected", "HubUnreachable")
	s.hub.remove(vmc, "west")
	s.hub.patch(vmc, "west", "metadata: {finalizers: null}")
	link.Restore()
	s.west.AwaitAgent(t, "HubConnected", "NotRegistered")
	system.expectNoDeletions()

	undo := s.west.configure("{gracePeriodSeconds: 1}")
	system.gone("Secret", agentSecret)
	undo()
	s.fleet.hub.Register(t, s.fleet.west)
	s.hub.deliver("settings", "west", "2")
	s.west.expectNoDeletions()
}

func TestCommandsNameWhatIsWrong(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	for want, args := range map[string][]string{
		"is the hub's own name":      {"register", "local"},
		`"East" is not a cluster`:    {"register", "East"},
		"at most 63":                 {"register", strings.Repeat("a", 64)},
		"accepts 1 arg":              {"register"},
		"https://HOST":               {"register", s.name, "--server", "http://127.0.0.1"},
		"not 9m59s":                  {"register", s.name, "--token-lifetime", "9m59s"},
		"not 8784h0m1s":              {"register", s.name, "--token-lifetime", "8784h1s"},
		"not in PEM":                 {"register", s.name, "--certificate-authority", world.WriteFile(t, "ca", "text")},
		"limit of 128 KiB":           {"register", s.name, "--certificate-authority", world.WriteFile(t, "ca", strings.Repeat("a", 128<<10+1))},
		"registered as absent":       {"revoke", "absent"},
		"no cluster is registered":   {"deregister", s.name},
		`context "absent" does not `: {"status", "--context", "absent"},
	} {
		if result := s.fleet.hub.Fleet(t, args...); result.ExitCode != 2 || result.Stdout != "" || !strings.Contains(result.Stderr, want) {
			t.Errorf("fleet %.80q gave %+v, want %q", args, result, want)
		}
	}
	s.hub.gone(vmc, s.name)
}

func TestTheExamplesWork(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	hub, east := s.hub.in("shop"), s.east.in("shop")
	hub.OC(t, "apply", "-f", world.Path(t, "examples/fleet/project.yaml"))
	hub.OC(t, "wait", "-n", hubNamespace, "vp/shop", "--for", "condition=Ready", "--timeout", "2m")
	hub.OC(t, "apply", "-f", world.Path(t, "examples/fleet/settings.yaml"), "-f", world.Path(t, "examples/fleet/application.yaml"))
	hub.ready(mcConfigMap, "settings", "Succeeded", "")
	hub.ready(mcSecret, "database", "Succeeded", "")
	hub.ready(mcApp, "shop", "Succeeded", "")
	east.expect("Secret", "registry-login", ".data.token", encode("change-me"))
	east.expect("Component", "storefront", ".spec.workload.kind", "ContainerizedWorkload")
	if table := hub.OC(t, "get", "mcsecret", "-n", "shop"); !matches(`database +Succeeded +stored on east, local`, table) {
		t.Errorf("oc get printed:\n%s", table)
	}
}
