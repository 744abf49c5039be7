package connection_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

// TestModule follows one cluster from Kyma's controller to this module, and then puts the built binary through its cases.
func TestModule(t *testing.T) {
	s := newCluster(t)
	s.InstallOpenShift(t)
	s.InstallSteward(t)
	old := s.link(t, connector.Options{})
	proxied := s.link(t, connector.Options{Host: "connector.example.test"})
	proxy, tunnels := startProxy(t)
	env := []string{"SSL_CERT_FILE=" + world.WriteFile(t, "roots.pem", string(old.service.ServerCA)), "HTTPS_PROXY=" + proxy, "NO_PROXY=", "no_proxy="}

	before := leaveKymaObjects(old)
	module := s.start(t, env, "-v=10")
	world.Eventually(t, "the module says that it waits", func() error {
		return world.Expect(strings.Contains(module.Log(t), "has no status subresource"), "it does not")
	})
	args := enableModule(t, s)
	if !t.Run("takes over from Kyma's controller", func(t *testing.T) { takesOver(old.in(t), before) }) {
		return
	}

	cases := map[string]func(*testing.T, *cluster){
		"an existing manifest enrols with the defaults": func(t *testing.T, _ *cluster) { enrolsWithDefaults(old.in(t)) },
		"every call goes through the proxy": func(t *testing.T, _ *cluster) {
			l := proxied.in(t)
			l.enrol()
			l.renew()
			l.expect(tunnels.Load() == 5 && l.service.Calls() == 5, "%d tunnels for %d calls, want 5", tunnels.Load(), l.service.Calls())
		},
		"columns, events and metrics show the certificate": func(t *testing.T, s *cluster) { isVisible(s.link(t, connector.Options{}), module) },
		"the schema refuses mistakes":                      refusesMistakes,
		"enrolment":                                        enrolmentCases,
		"repeats":                                          repeatCases,
		"redirects":                                        redirectCases,
		"renewal":                                          renewalCases,
		"secrets":                                          secretCases,
	}
	together(t, cases, func(t *testing.T, run func(*testing.T, *cluster)) { run(t, s) })

	t.Run("no token or key is in a log, an event or a status", func(t *testing.T) { leaksNothing(t, s, module) })
	t.Run("the Deployment's arguments work, and a restart calls and writes nothing", func(t *testing.T) {
		if code := module.Stop(); code != 0 {
			t.Errorf("exit code %d after SIGTERM", code)
		}
		restartsQuietly(old.in(t), env, args)
	})
}

func (l link) in(t testing.TB) *link {
	l.t = t
	return &l
}

// enableModule hands Kyma's CRDs to the operator, and returns the arguments of the Deployment that it makes.
func enableModule(t *testing.T, s *cluster) (args []string) {
	operator := s.StartOperator(t, nil)
	defer operator.Kill()
	s.OC(t, "label", "crd", v1alpha1.CertificateRequests.GroupResource().String(), v1alpha1.CentralConnections.GroupResource().String(),
		"app.kubernetes.io/managed-by=steward-operator")
	s.PatchSteward(t, "spec: {connection: {state: Enabled}}")
	world.Eventually(t, "the Deployment exists", func() error {
		deployment, err := s.Kube.AppsV1().Deployments(namespace).Get(t.Context(), account, metav1.GetOptions{})
		if err == nil {
			args = deployment.Spec.Template.Spec.Containers[0].Args
		}
		return err
	})
	return args
}

func leaveKymaObjects(l *link) map[string][]byte {
	l.name = "kyma"
	l.settings.ClientSecret = v1alpha1.SecretReference{Namespace: "kyma-integration", Name: "cluster-client-certificates"}
	l.settings.CASecret = v1alpha1.SecretReference{Namespace: "istio-system", Name: "ca-certificates"}
	data := l.kymaSecret()
	l.put(l.settings.ClientSecret, data)
	l.put(l.settings.CASecret, map[string][]byte{"cacert": l.service.CAs()})
	objects, err := os.ReadFile("testdata/kyma.yaml")
	l.must(err)
	l.Apply(l.t, strings.NewReplacer("INFO_URL", l.service.InfoURL, "CSR_INFO_URL", l.newURL()).Replace(string(objects)))
	return data
}

func takesOver(l *link, before map[string][]byte) {
	leaf := l.enrolled()
	after := l.secret(l.settings.ClientSecret).Data
	for key, value := range before {
		l.expect(string(after[key]) == string(value), "taking over changed %q", key)
	}
	l.expectLayout()
	l.expect(l.renew().Subject.String() == leaf.Subject.String(), "the subject changed")
	l.expectLayout()

	overwritten := *l
	overwritten.name = "earlier"
	overwritten.await(ready, no, v1alpha1.ReasonSecretClash, "CentralConnection kyma")
	failed := *l
	failed.name = "failed"
	failed.awaitRequest(no, v1alpha1.ReasonEarlierFailure, "connection refused")
	l.expectCalls(connector.CSRInfo, 0)
	l.must(l.connections.Delete(l.t.Context(), "earlier", metav1.DeleteOptions{}))
}

func enrolsWithDefaults(l *link) {
	// The request inherits this, which spares the test a large key.
	l.patch(`{"spec":{"keySize":2048}}`)
	old := l.leaf()
	l.Apply(l.t, fmt.Sprintf(`
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata: {name: kyma}
spec: {csrInfoUrl: %q}
`, l.newURL()))
	l.expect(!l.enrolled().Equal(old), "the default Secret holds the old certificate")
	l.expectLayout()
}

// expectLayout checks both Secrets, key by key, for a service that has only ever had one CA.
func (l *link) expectLayout() {
	l.t.Helper()
	client, ca := l.secret(l.settings.ClientSecret), l.secret(l.settings.CASecret)
	cas, leaf := string(l.service.CAs()), string(client.Data["crt"])
	l.expect(client.Type == corev1.SecretTypeOpaque && ca.Type == corev1.SecretTypeOpaque, "the types are %s and %s", client.Type, ca.Type)
	l.expect(strings.HasPrefix(string(client.Data["key"]), "-----BEGIN RSA PRIVATE KEY-----\n"), "the key is not PKCS#1")
	l.expect(strings.Count(leaf, "BEGIN") == 1, "crt is not the leaf alone")
	for key, want := range map[string]string{"crtChain": leaf + cas, "tls.crt": leaf + cas, "tls.key": string(client.Data["key"]), "ca.crt": cas} {
		l.expect(string(client.Data[key]) == want, "%s of the client Secret is\n%s\nwant\n%s", key, client.Data[key], want)
	}
	l.expect(len(ca.Data) == 2 && string(ca.Data["cacert"]) == cas && string(ca.Data["ca.crt"]) == cas, "the CA Secret holds %s", ca.Data)
}

// startProxy tunnels every CONNECT to the same port on loopback.
func startProxy(t *testing.T) (url string, tunnels *atomic.Int32) {
	tunnels = &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		upstream, err := net.Dial("tcp", net.JoinHostPort("127.0.0.1", r.URL.Port()))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer upstream.Close()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer client.Close()
		tunnels.Add(1)
		_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(upstream, client) }()
		_, _ = io.Copy(client, upstream)
	}))
	t.Cleanup(server.Close)
	return server.URL, tunnels
}

func isVisible(l *link, module *world.Process) {
	l.enrol()
	leaf := l.renew()
	due := leaf.NotBefore.Add(63 * 24 * time.Hour)
	l.awaitEvent("Enrolled")
	l.awaitEvent("Renewed")

	table := strings.Fields(l.OC(l.t, "get", "centralconnection", l.name))
	want := []string{"NAME", "READY", "REASON", "CONNECTED", "EXPIRES", "RENEWAL", "AGE", l.name, "True", "Valid", "True", leaf.NotAfter.Format(time.RFC3339), due.Format(time.RFC3339)}
	l.expect(slices.Equal(table[:len(table)-1], want), "oc get printed %q, want %q and an age", table, want)

	series := func(name string) string { return fmt.Sprintf("steward_connection_%s{connection=%q}", name, l.name) }
	world.Eventually(l.t, "the metrics follow", func() error {
		got, err := module.Metrics()
		for name, want := range map[string]int64{
			"ready": 1, "connected": 1, "secrets_synced": 1,
			"ca_expiring": 0,
			"certificate_expiration_timestamp_seconds": leaf.NotAfter.Unix(), "certificate_renewal_timestamp_seconds": due.Unix(),
		} {
			if value, served := got[series(name)]; !served || value != float64(want) {
				return fmt.Errorf("%s is %f, want %d (%w)", name, got[series(name)], want, err)
			}
		}
		return world.Expect(got[`steward_connection_calls_total{call="renew",outcome="Success"}`] > 0, "no renewal is counted")
	})
	l.must(l.connections.Delete(l.t.Context(), l.name, metav1.DeleteOptions{}))
	world.Eventually(l.t, "the series go with the connection", func() error {
		got, err := module.Metrics()
		_, left := got[series("ready")]
		return world.Expect(err == nil && !left, "they are left (%v)", err)
	})
}

func refusesMistakes(t *testing.T, s *cluster) {
	const request, connection = "CertificateRequest", "CentralConnection"
	for _, c := range []struct{ kind, spec, want string }{
		{request, `{keySize: 2048}`, "exactly one of"},
		{request, `{csrInfoUrl: x, csrInfoUrlSecret: {name: x}}`, "exactly one of"},
		{request, `{csrInfoUrl: ` + strings.Repeat("x", 4097) + `}`, "4096"},
		{request, `{csrInfoUrl: x, keySize: 1024}`, "keySize"},
		{request, `{csrInfoUrl: x, clientSecret: {name: x}}`, "namespace"},
		{connection, `{managementInfoUrl: x, renewBefore: 30d}`, "at least 1m"},
		{connection, `{managementInfoUrl: x, renewBefore: 59s}`, "at least 1m"},
		{connection, `{managementInfoUrl: x, deletionPolicy: revoke}`, "deletionPolicy"},
		// The API server's own check lets this through, and one such object would stop the module from listing any.
		{connection, `{managementInfoUrl: x, establishedAt: "2020-08-01t10:00:00z"}`, "establishedAt"},
	} {
		err := s.TryApply(t, fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: mistake}, spec: %s}", v1alpha1.GroupVersion, c.kind, c.spec))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80s: got %v, want a refusal with %q", c.spec, err, c.want)
		}
	}
	s.OC(t, "apply", "--dry-run=server", "-f", world.Path(t, "examples/connection/request.yaml"))
}

// leaksNothing comes last. Events repeat the messages of conditions whose objects have been deleted by now.
func leaksNothing(t *testing.T, s *cluster, module *world.Process) {
	events, err := s.Kube.CoreV1().Events("").List(t.Context(), metav1.ListOptions{})
	world.Must(t, err)
	failed, err := s.requests.Get(t.Context(), "failed", metav1.GetOptions{})
	world.Must(t, err)
	objects, err := json.Marshal([]any{events, failed.Status})
	world.Must(t, err)
	text := module.Log(t) + string(objects)

	// The second is how a Secret's JSON spells a key, and the third how a hex dump of its protobuf does.
	secrets := []string{"PRIVATE KEY", "LS0tLS1CRUdJTiBSU0Eg", "00000000  6b 38 73 00", "token="}
	for _, service := range s.services {
		for _, token := range service.Tokens() {
			secrets = append(secrets, token[:20])
		}
	}
	for _, secret := range secrets {
		if at := strings.Index(text, secret); at >= 0 {
			t.Errorf("found %q in: %s", secret, text[max(at-300, 0):at+len(secret)])
		}
	}
}

func restartsQuietly(l *link, env, args []string) {
	kept := func(r world.Request) bool { return r.Resource == "events" }
	calls, writes := l.service.Calls(), slices.DeleteFunc(l.Writes(l.t, namespace, account), kept)
	reads := func() int {
		return len(slices.DeleteFunc(l.Requests(l.t, namespace, account), func(r world.Request) bool { return r.Verb != "get" || r.Name != "ca-certificates" }))
	}
	before := reads()
	l.Start(l.t, world.Launch{Args: append(args, "--controllerSyncPeriod=1"), Namespace: namespace, Account: account, Env: env})
	world.Eventually(l.t, "it has synced a few times", func() error { return world.Expect(reads() > before+4, "it has not") })
	after := slices.DeleteFunc(l.Writes(l.t, namespace, account), kept)
	l.expect(len(after) == len(writes), "it wrote %+v", after[len(writes):])
	l.expect(l.service.Calls() == calls, "it called the service")
}

func TestFlagsAreChecked(t *testing.T) {
	for _, flag := range []string{
		"--clusterCertificatesSecret=a/b/c", "--caCertificatesSecret=", "--controllerSyncPeriod=0", "--minimalConnectionSyncPeriod=86401",
	} {
		result := world.Exec(t, world.Binary(t), nil, "connection", flag)
		if name, _, _ := strings.Cut(flag, "="); result.ExitCode != 2 || !strings.Contains(result.Stderr, "error: "+name) {
			t.Errorf("%s: exit code %d, %s", flag, result.ExitCode, result.Stderr)
		}
	}
}

func TestAlerts(t *testing.T) {
	world.TestAlerts(t, "manifests/0000_90_steward-operator_02_connection-alerts.yaml", "testdata/alerts.yaml")
}
