// Package connection_test runs the connection module against a real API server, under the shipped RBAC,
// and against the loopback Connector Service.
package connection_test

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/client-go/util/retry"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

const (
	namespace = "openshift-steward-connection"
	account   = "steward-connection"
	// granted is one of the namespaces in the example grant.
	granted = "kyma-integration"

	yes, no = metav1.ConditionTrue, metav1.ConditionFalse

	ready, issuing    = v1alpha1.ConditionReady, v1alpha1.ConditionIssuing
	connected, synced = v1alpha1.ConditionConnected, v1alpha1.ConditionSecretsSynced
)

// cluster has the module's manifests and the example grant.
type cluster struct {
	*world.Cluster
	requests    *gentype.ClientWithList[*v1alpha1.CertificateRequest, *v1alpha1.CertificateRequestList]
	connections *gentype.ClientWithList[*v1alpha1.CentralConnection, *v1alpha1.CentralConnectionList]

	mu       sync.Mutex
	services []*connector.Service
}

func newCluster(t testing.TB) *cluster {
	base := world.NewCluster(t)
	base.Namespaces(t, granted, "istio-system")
	base.ApplyFiles(t, "manifests/*_connection-base.yaml", "manifests/*_connection-rbac.yaml", "examples/connection/grant.yaml")
	requests, err := crclient.New(base.Config, v1alpha1.CertificateRequests, &v1alpha1.CertificateRequest{}, &v1alpha1.CertificateRequestList{})
	world.Must(t, err)
	connections, err := crclient.New(base.Config, v1alpha1.CentralConnections, &v1alpha1.CentralConnection{}, &v1alpha1.CentralConnectionList{})
	world.Must(t, err)
	return &cluster{Cluster: base, requests: requests.In(""), connections: connections.In("")}
}

func (s *cluster) installCRDs(t testing.TB) {
	s.ApplyFiles(t, "bindata/connection/crds/*.yaml")
	world.Eventually(t, "the CRDs are served", func() error {
		if _, err := s.requests.List(t.Context(), metav1.ListOptions{}); err != nil {
			return err
		}
		_, err := s.connections.List(t.Context(), metav1.ListOptions{})
		return err
	})
}

func (s *cluster) start(t testing.TB, env []string, flags ...string) *world.Process {
	return s.Start(t, world.Launch{Args: append([]string{"connection"}, flags...), Namespace: namespace, Account: account, Env: env})
}

func (s *cluster) service(t testing.TB, options connector.Options) *connector.Service {
	service, err := connector.Start(options)
	world.Must(t, err)
	t.Cleanup(service.Close)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.services = append(s.services, service)
	return service
}

// together runs subtests all at once. They mostly wait, and t.Parallel would run only as many as there are cores.
func together[T any](t *testing.T, cases map[string]T, run func(*testing.T, T)) {
	var running sync.WaitGroup
	for name, value := range cases {
		running.Go(func() { t.Run(name, func(t *testing.T) { run(t, value) }) })
	}
	running.Wait()
}

// link is one connection under test, with Secrets of its own.
type link struct {
	*cluster
	t        testing.TB
	name     string
	service  *connector.Service
	settings v1alpha1.Settings
}

func (s *cluster) link(t testing.TB, options connector.Options) *link {
	return s.linkTo(t, s.service(t, options))
}

func (s *cluster) linkTo(t testing.TB, service *connector.Service) *link {
	name := "c-" + strings.ToLower(rand.Text()[:10])
	l := &link{cluster: s, t: t, name: name, service: service, settings: v1alpha1.Settings{
		ClientSecret:      v1alpha1.SecretReference{Namespace: granted, Name: name},
		CASecret:          v1alpha1.SecretReference{Namespace: "istio-system", Name: name},
		ServerCAConfigMap: v1alpha1.KeyReference{Name: name},
		KeySize:           2048,
	}}
	l.trust(name)
	t.Cleanup(func() {
		_ = s.requests.Delete(context.Background(), l.name, metav1.DeleteOptions{})
		_ = s.connections.Delete(context.Background(), l.name, metav1.DeleteOptions{})
	})
	return l
}

func (l *link) must(err error) {
	l.t.Helper()
	world.Must(l.t, err)
}

func (l *link) expect(holds bool, format string, args ...any) {
	l.t.Helper()
	l.must(world.Expect(holds, format, args...))
}

func (l *link) trust(configMap string) {
	_, err := l.Kube.CoreV1().ConfigMaps(namespace).Create(l.t.Context(), &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: configMap}, Data: map[string]string{"ca-bundle.crt": string(l.service.ServerCA)},
	}, metav1.CreateOptions{})
	l.must(err)
}

func (l *link) newURL() string { return l.service.NewURL("acme", "prod") }

func (l *link) ask(url string) {
	l.t.Helper()
	l.askWith(v1alpha1.CertificateRequestSpec{CSRInfoURL: url, Settings: l.settings})
}

func (l *link) askWith(spec v1alpha1.CertificateRequestSpec) {
	l.t.Helper()
	_, err := l.requests.Create(l.t.Context(), &v1alpha1.CertificateRequest{ObjectMeta: metav1.ObjectMeta{Name: l.name}, Spec: spec}, metav1.CreateOptions{})
	l.must(err)
}

func (l *link) enrol() *x509.Certificate {
	l.t.Helper()
	l.ask(l.newURL())
	return l.enrolled()
}

// enrolled waits until the request is gone and the connection is healthy.
func (l *link) enrolled() *x509.Certificate {
	l.t.Helper()
	world.Eventually(l.t, "the request is deleted", func() error {
		request, err := l.requests.Get(l.t.Context(), l.name, metav1.GetOptions{})
		return world.Expect(apierrors.IsNotFound(err), "%+v, %v", request.Status, err)
	})
	world.Eventually(l.t, "the connection is healthy", l.healthy)
	return l.leaf()
}

func (l *link) healthy() error {
	connection := l.connection()
	status := connection.Status
	holds := func(conditionType string) bool { return meta.IsStatusConditionTrue(status.Conditions, conditionType) }
	return world.Expect(holds(ready) && holds(connected) && holds(synced) && !holds(issuing) && !connection.Spec.RenewNow && status.Error.Message == "" &&
		status.ObservedGeneration == connection.Generation && status.CertificateStatus.Fingerprint == connector.Fingerprint(l.leaf()), "%+v", status)
}

func (l *link) connection() *v1alpha1.CentralConnection {
	l.t.Helper()
	connection, err := l.connections.Get(l.t.Context(), l.name, metav1.GetOptions{})
	l.must(err)
	return connection
}

func (l *link) patch(patch string) {
	l.t.Helper()
	_, err := l.connections.Patch(l.t.Context(), l.name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	l.must(err)
}

func (l *link) patchRequest(patch string) {
	l.t.Helper()
	_, err := l.requests.Patch(l.t.Context(), l.name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	l.must(err)
}

func (l *link) renewNow() { l.patch(`{"spec":{"renewNow":true}}`) }

// renewedFrom is the check that the connection is healthy with a successor to old.
func (l *link) renewedFrom(old *x509.Certificate) func() error {
	return func() error {
		if l.leaf().Equal(old) {
			return fmt.Errorf("the certificate is the old one: %+v", l.connection().Status)
		}
		return l.healthy()
	}
}

func (l *link) renew() *x509.Certificate {
	l.t.Helper()
	old := l.leaf()
	l.renewNow()
	world.Eventually(l.t, "it is renewed", l.renewedFrom(old))
	return l.leaf()
}

func has(conditions []metav1.Condition, conditionType string, status metav1.ConditionStatus, reason string, words []string) error {
	found := meta.FindStatusCondition(conditions, conditionType)
	return world.Expect(found != nil && found.Status == status && found.Reason == reason &&
		!slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(found.Message, word) }), "the conditions are %+v", conditions)
}

// is returns the check that the connection has a condition whose message holds the given words.
func (l *link) is(conditionType string, status metav1.ConditionStatus, reason string, words ...string) func() error {
	return func() error { return has(l.connection().Status.Conditions, conditionType, status, reason, words) }
}

func (l *link) await(conditionType string, status metav1.ConditionStatus, reason string, words ...string) {
	l.t.Helper()
	world.Eventually(l.t, fmt.Sprintf("%s is %s, %s %q", conditionType, status, reason, words), l.is(conditionType, status, reason, words...))
}

// awaitRequest waits until the request is still trying (yes) or has given up (no).
func (l *link) awaitRequest(trying metav1.ConditionStatus, reason string, words ...string) (status v1alpha1.CertificateRequestStatus) {
	l.t.Helper()
	world.Eventually(l.t, fmt.Sprintf("the request's Issuing is %s, %s %q", trying, reason, words), func() error {
		request, err := l.requests.Get(l.t.Context(), l.name, metav1.GetOptions{})
		l.must(err)
		status = request.Status
		return has(status.Conditions, issuing, trying, reason, words)
	})
	l.expect((status.Error != "") == (trying == no), "status.error is %q while Issuing is %s", status.Error, trying)
	return status
}

func (l *link) awaitEvent(reason string) (message string) {
	l.t.Helper()
	world.Eventually(l.t, "there is an event "+reason, func() error {
		events, err := l.Kube.CoreV1().Events("").List(l.t.Context(), metav1.ListOptions{FieldSelector: "involvedObject.name=" + l.name + ",reason=" + reason})
		if l.must(err); len(events.Items) > 0 {
			message = events.Items[0].Message
		}
		return world.Expect(message != "", "there is none")
	})
	return message
}

// secret returns an empty Secret for one that does not exist.
func (l *link) secret(ref v1alpha1.SecretReference) *corev1.Secret {
	l.t.Helper()
	secret, err := l.Kube.CoreV1().Secrets(ref.Namespace).Get(l.t.Context(), ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return &corev1.Secret{}
	}
	l.must(err)
	return secret
}

// put sets keys of a Secret, which it creates if need be.
func (l *link) put(ref v1alpha1.SecretReference, data map[string][]byte, edits ...func(*corev1.Secret)) {
	l.t.Helper()
	l.must(retry.RetryOnConflict(retry.DefaultRetry, func() (err error) {
		secret, secrets := l.secret(ref), l.Kube.CoreV1().Secrets(ref.Namespace)
		if secret.Data == nil {
			secret.Name, secret.Data = ref.Name, map[string][]byte{}
		}
		maps.Copy(secret.Data, data)
		for _, edit := range edits {
			edit(secret)
		}
		if secret.UID == "" {
			_, err = secrets.Create(l.t.Context(), secret, metav1.CreateOptions{})
		} else {
			_, err = secrets.Update(l.t.Context(), secret, metav1.UpdateOptions{})
		}
		return err
	}))
}

func (l *link) remove(ref v1alpha1.SecretReference) {
	l.t.Helper()
	l.must(l.Kube.CoreV1().Secrets(ref.Namespace).Delete(l.t.Context(), ref.Name, metav1.DeleteOptions{}))
}

func (l *link) leaf() *x509.Certificate {
	l.t.Helper()
	data := l.secret(l.settings.ClientSecret).Data
	pair, err := tls.X509KeyPair(data["crtChain"], data["key"])
	l.must(err)
	return pair.Leaf
}

func (l *link) awaitCAs(want []byte) {
	l.t.Helper()
	world.Eventually(l.t, "the CA Secret is complete", func() error {
		got := l.secret(l.settings.CASecret).Data["cacert"]
		return world.Expect(string(got) == string(want), "cacert is\n%s\nand should be\n%s", got, want)
	})
}

func (l *link) staged() []corev1.Secret {
	secrets, err := l.Kube.CoreV1().Secrets(namespace).List(l.t.Context(), metav1.ListOptions{})
	l.must(err)
	return slices.DeleteFunc(secrets.Items, func(s corev1.Secret) bool { return len(s.OwnerReferences) == 0 || s.OwnerReferences[0].Name != l.name })
}

func (l *link) awaitNothingStaged() {
	l.t.Helper()
	world.Eventually(l.t, "nothing is staged", func() error { return world.Expect(len(l.staged()) == 0, "a Secret is left") })
}

func (l *link) expectCalls(call connector.Call, want int) {
	l.t.Helper()
	got := l.service.Calls(call)
	l.expect(got == want, "the service had %d calls of %s, want %d", got, call, want)
}

// spareKey is for certificates that the test makes itself.
var spareKey = sync.OnceValues(func() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) })

// kymaSecret returns the data of a client Secret as Kyma's controller wrote it.
func (l *link) kymaSecret() map[string][]byte {
	key, err := spareKey()
	l.must(err)
	answer, err := l.service.Issue(connector.Subject("acme", l.name), key.Public())
	l.must(err)
	text, err := keyutil.MarshalPrivateKeyToPEM(key)
	l.must(err)
	return map[string][]byte{"key": text, "crt": answer.Leaf, "crtChain": answer.Chain}
}

// connect creates the connection without an enrolment.
func (l *link) connect() {
	l.t.Helper()
	_, err := l.connections.Create(l.t.Context(), &v1alpha1.CentralConnection{
		ObjectMeta: metav1.ObjectMeta{Name: l.name},
		Spec:       v1alpha1.CentralConnectionSpec{ManagementInfoURL: l.service.InfoURL, Settings: l.settings},
	}, metav1.CreateOptions{})
	l.must(err)
}

// adopt is a cheaper way to a healthy connection than enrol, since it makes no key.
func (l *link) adopt() *x509.Certificate {
	l.t.Helper()
	l.put(l.settings.ClientSecret, l.kymaSecret())
	l.connect()
	return l.enrolled()
}

// rewrite returns an interceptor that changes the text of the real answer.
func rewrite(change func(string) string) connector.Interceptor {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		w.WriteHeader(answer.Code)
		_, _ = w.Write([]byte(change(answer.Body.String())))
	}
}

func replace(from, to string) connector.Interceptor {
	return rewrite(func(body string) string { return strings.Replace(body, from, to, 1) })
}

// forge returns an interceptor that answers a signing request with what issue makes of it.
func forge(issue func(*x509.CertificateRequest) (connector.Answer, error)) connector.Interceptor {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		csr, ok := connector.ReadCSR(w, r)
		if !ok {
			return
		}
		answer, err := issue(csr)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.WriteHeader(http.StatusCreated)
		_ = json.NewEncoder(w).Encode(answer)
	}
}
