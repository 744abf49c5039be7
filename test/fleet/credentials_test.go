package fleet

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"clustersteward.io/operator/test/framework/fleetworld"
	"clustersteward.io/operator/test/framework/world"
)

// awaitRight waits until the hub does or does not give a cluster a right in the view's namespace.
func (v view) awaitRight(cluster, verb, resource, name string, want bool) {
	v.t.Helper()
	attributes := &authorizationv1.ResourceAttributes{Namespace: v.namespace, Verb: verb, Name: name}
	attributes.Resource, attributes.Subresource, _ = strings.Cut(resource, "/")
	if strings.HasPrefix(resource, "multicluster") || strings.HasPrefix(resource, "verrazzano") {
		attributes.Group = "clusters.verrazzano.io"
	} else if strings.HasPrefix(resource, "bundle") {
		attributes.Group = "fleet.clustersteward.io"
	}
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{ResourceAttributes: attributes,
		User: "system:serviceaccount:verrazzano-mc:verrazzano-cluster-" + cluster, Groups: []string{"system:serviceaccounts:verrazzano-mc", "system:authenticated"}}}
	world.Eventually(v.t, fmt.Sprintf("%s may %s %s %s in %s: %t", cluster, verb, resource, name, v.namespace, want), func() error {
		answer, err := v.Kube.AuthorizationV1().SubjectAccessReviews().Create(v.t.Context(), review, metav1.CreateOptions{})
		return world.Expect(err == nil && answer.Status.Allowed == want, "it is not so (%v)", err)
	})
}

func (v view) kubeconfig() *clientcmdapi.Config {
	v.t.Helper()
	data, err := base64.StdEncoding.DecodeString(v.in(systemNamespace).field("Secret", agentSecret, ".data.admin-kubeconfig"))
	world.Must(v.t, err)
	config, err := clientcmd.Load(data)
	world.Must(v.t, err)
	return config
}

func (v view) token() string { return v.kubeconfig().AuthInfos["agent"].Token }

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func kubeconfigField(t testing.TB, config *clientcmdapi.Config) string {
	data, err := clientcmd.Write(*config)
	world.Must(t, err)
	return "data: {admin-kubeconfig: " + encode(string(data)) + "}"
}

// expectNoOldRights waits until a cluster can neither read projects and wrappers, nor report on them.
func (v view) expectNoOldRights(cluster string) {
	v.t.Helper()
	v.awaitRight(cluster, "get", "multiclustersecrets", "private", false)
	v.awaitRight(cluster, "patch", "multiclustersecrets/status", "private", false)
	v.in(hubNamespace).awaitRight(cluster, "list", "verrazzanoprojects", "", false)
	v.in(hubNamespace).awaitRight(cluster, "patch", "verrazzanoprojects/status", v.namespace, false)
}

func TestATokenIsRevokedWithoutALoss(t *testing.T) {
	s := newScene(t)
	s.hub.patch(vmc, "west", "metadata: {labels: {"+s.name+": chosen}}")
	s.hub.put(bundle, s.name, fmt.Sprintf("spec: {placement: {clusterSelector: {matchLabels: {%s: chosen}}}, manifests: [%s]}", s.name, s.hub.settings("bundled", "1")))
	s.hub.ready(bundle, s.name, "Running", "")
	config := s.hub.ConfigFor(t, hubNamespace, "verrazzano-cluster-west")
	config.BearerToken = s.west.token()

	if result := s.fleet.hub.Fleet(t, "revoke", "west"); result.ExitCode != 0 {
		t.Fatalf("fleet revoke gave %+v", result)
	}
	s.fleet.hub.Register(t, s.fleet.west)
	world.Eventually(t, "the old token is refused", func() error {
		_, err := dynamic.NewForConfigOrDie(config).Resource(fleetworld.Resource(vmc)).Namespace(hubNamespace).Get(t.Context(), "west", metav1.GetOptions{})
		return world.Expect(apierrors.IsUnauthorized(err), "it gives the error %v", err)
	})
	s.hub.deliver("settings", "west", "1")
	s.hub.ready(bundle, s.name, "Running", "running on 1 of 1")
	s.west.AwaitAgent(t, "Ready", "AsExpected")
	s.west.expectNoDeletions()

	// A later test deletes west's registration with its labels, which would leave this Bundle in its grace period.
	s.hub.remove(bundle, s.name)
	s.hub.gone(bundle, s.name)
	s.west.in(hubNamespace).gone(delivery, s.name)
}

func TestAClusterReadsNothingOfAnothers(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.put("Secret", "for-east", "data: {key: b25l}")
	s.hub.component("web")
	s.hub.application("shop", "east", "for-east", "web")
	s.hub.put(mcSecret, "private", spec("east", "template: {data: {key: b25l}}"))
	s.hub.ready(mcApp, "shop", "Succeeded", "")
	s.hub.ready(mcSecret, "private", "Succeeded", "")
	for cluster, want := range map[string]bool{"east": true, "west": false} {
		for _, name := range []string{"for-east", "private"} {
			if part, _ := s.hub.part(deliveriesOf(cluster), mcSecret, name); (part.Key != "") != want {
				t.Errorf("the deliveries of %s have %+v for %s", cluster, part, name)
			}
		}
	}

	central := s.hub.in(hubNamespace)
	for cluster, allowed := range map[string]bool{"east": true, "west": false} {
		for _, suffix := range []string{"-agent", "-registration", "-ca"} {
			central.awaitRight(cluster, "get", "secrets", "verrazzano-cluster-east"+suffix, allowed)
		}
		central.awaitRight(cluster, "create", "serviceaccounts/token", "verrazzano-cluster-east", allowed)
		central.awaitRight(cluster, "patch", "verrazzanomanagedclusters/status", "east", allowed)
		s.hub.awaitRight(cluster, "get", "secrets", "for-east", false)
		s.hub.expectNoOldRights(cluster)
	}
	central.awaitRight("east", "list", "secrets", "", false)
	central.awaitRight("east", "patch", "secrets", "verrazzano-local-ca-bundle", false)
	central.awaitRight("east", "patch", "verrazzanoprojects", s.name, false)
	s.hub.awaitRight("east", "list", "secrets", "", false)
	s.hub.awaitRight("east", "patch", "multiclustersecrets", "any", false)
	s.hub.in("default").awaitRight("east", "list", "multiclustersecrets", "", false)
}

func TestARefusedTokenOrALostIdentityDeletesNothing(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")
	s.east.deliver("own", "east", "1")
	system := s.east.in(systemNamespace)

	expired := s.east.kubeconfig()
	expired.AuthInfos["agent"].Token = "expired"
	system.patch("Secret", agentSecret, kubeconfigField(t, expired))
	s.east.AwaitAgent(t, "Degraded", "KubeconfigNotAdopted")
	s.hub.deliver("settings", "east", "2")
	s.east.StartAgent()
	s.east.AwaitAgent(t, "Degraded", "HubUnauthorized")

	system.patch("Secret", agentSecret, "stringData: {managed-cluster-name: other}")
	s.east.AwaitAgent(t, "Degraded", "UnknownIdentity")
	system.remove("Secret", agentSecret)
	system.remove("Secret", "verrazzano-cluster-registration")
	s.east.await("FleetAgent", "cluster", ".status.clusterName", "local")
	s.east.deliver("own", "east", "2")

	s.fleet.hub.Register(t, s.fleet.east)
	s.hub.deliver("settings", "east", "3")
	s.east.expect("ConfigMap", "own", ".data.value", "2")
	s.east.expectNoDeletions()
	system.expectNoDeletions()
}

func TestAKubeconfigThatNamesACommandIsRefused(t *testing.T) {
	s := newScene(t)
	good, bad := s.east.kubeconfig(), s.east.kubeconfig()
	trace := filepath.Join(t.TempDir(), "ran")
	bad.AuthInfos["agent"] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: "touch", Args: []string{trace}, InteractiveMode: clientcmdapi.NeverExecInteractiveMode}}

	s.east.in(systemNamespace).patch("Secret", agentSecret, kubeconfigField(t, bad))
	if refusal := s.east.AwaitAgent(t, "Degraded", "InvalidKubeconfig"); !strings.Contains(refusal.Message, "names a command") {
		t.Errorf("the message is %q", refusal.Message)
	}
	s.east.in(systemNamespace).patch("Secret", agentSecret, kubeconfigField(t, good))
	s.east.AwaitAgent(t, "Ready", "AsExpected")

	// The hub may offer a kubeconfig too, and gets the same scrutiny.
	central := s.hub.in(hubNamespace)
	central.put("Secret", "verrazzano-cluster-east-agent", kubeconfigField(t, bad))
	defer central.remove("Secret", "verrazzano-cluster-east-agent")
	s.east.AwaitAgent(t, "Degraded", "KubeconfigNotAdopted")
	if _, err := os.Stat(trace); err == nil {
		t.Error("the agent ran the command")
	}
	offered := s.hub.ConfigFor(t, hubNamespace, "verrazzano-cluster-east").BearerToken
	good.AuthInfos["agent"].Token = offered
	central.put("Secret", "verrazzano-cluster-east-agent", kubeconfigField(t, good))
	world.Eventually(t, "the offer is taken", func() error { return world.Expect(s.east.token() == offered, "it is not") })
	s.east.AwaitAgent(t, "Ready", "AsExpected")
}

func TestTheAgentRefreshesItsTokenAndTellsNoSecret(t *testing.T) {
	s := newScene(t)
	const marker = "MARKER-of-a-password"
	s.hub.put(mcSecret, "good", spec("east local", "template: {stringData: {key: "+marker+"}}"))
	s.hub.put(mcSecret, "bad", spec("east local", "template: {type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "+marker+"}}"))
	s.hub.ready(mcSecret, "good", "Succeeded", "")
	s.hub.ready(mcSecret, "bad", "Failed", "failed on east, local")

	first := s.east.token()
	undo := s.east.configure("{tokenRefreshSeconds: 5}")
	world.Eventually(t, "the token is replaced", func() error { return world.Expect(s.east.token() != first, "it is not") })
	undo()
	s.hub.deliver("settings", "east", "1")
	s.east.in(systemNamespace).expect("Secret", agentSecret, `.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration`, "")

	told := s.fleet.hub.Fleet(t, "status").Stdout
	for _, cluster := range []view{s.hub, s.east} {
		metrics, err := cluster.Agent.Get("/metrics")
		world.Must(t, err)
		told += metrics + cluster.Agent.Log(t) + cluster.OC(t, "get", "events,fleetagents,vmc", "-A", "-o", "json") +
			cluster.OC(t, "get", "multiclustersecrets,bundledeliveries", "-A", "-o", "jsonpath={.items[*].status}")
	}
	for name, secret := range map[string]string{"a password": marker, "a password in base64": encode(marker), "the old token": first, "the new token": s.east.token()} {
		if strings.Contains(told, secret) {
			t.Errorf("%s is in a log, event, status or metric", name)
		}
	}
}

func TestCABundlesRotateBothWays(t *testing.T) {
	s := newScene(t)
	system, central := s.west.in(systemNamespace), s.hub.in(hubNamespace)
	system.put("Secret", "verrazzano-tls", "stringData: {ca.crt: ingress}")
	central.await("Secret", "verrazzano-cluster-west-ca", ".data.cacrt", encode("ingress"))
	system.put("Secret", "verrazzano-tls-ca", "stringData: {cacerts.pem: private}")
	central.await("Secret", "verrazzano-cluster-west-ca", ".data.cacrt", encode("private"))
	system.remove("Secret", "verrazzano-tls")
	system.patch("Secret", "verrazzano-tls-ca", "data: null")
	central.await("Secret", "verrazzano-cluster-west-ca", ".data.cacrt", "")

	next := fleetworld.NewIdentity(t)
	central.put("Secret", "verrazzano-cluster-west-registration", "stringData: {es-url: logs, managed-cluster-name: ignored}")
	central.patch("Secret", "verrazzano-local-ca-bundle", "data: {ca-bundle: "+encode(next.CA)+"}")
	for _, cluster := range []view{s.east, s.west} {
		cluster.in(systemNamespace).await("Secret", "verrazzano-cluster-registration", ".data.ca-bundle", encode(next.CA))
	}
	system.await("Secret", "verrazzano-cluster-registration", ".data['es-url', 'managed-cluster-name']", encode("logs")+" "+encode("west"))
	s.hub.deliver("settings", "east west", "before")

	s.fleet.hub.Identity = next
	s.fleet.east.Link.Present(next)
	s.fleet.west.Link.Present(next)
	s.hub.deliver("settings", "east west", "after")
	s.west.StartAgent() // It would otherwise look again in ten minutes.
	world.Eventually(t, "the old CA is no longer trusted", func() error {
		return world.Expect(string(s.west.kubeconfig().Clusters["hub"].CertificateAuthorityData) == next.CA, "it is")
	})

	defer s.fleet.west.Link.Present(next)
	s.fleet.west.Link.Present(fleetworld.NewIdentity(t))
	s.west.AwaitAgent(t, "HubConnected", "HubUntrusted")
}
