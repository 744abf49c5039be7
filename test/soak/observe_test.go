package soak_test

import (
	"crypto/tls"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	connectionv1alpha1 "clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	installerv1alpha1 "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

var get = metav1.GetOptions{}

func read[T any](e *estate, resource schema.GroupVersionResource, namespace, name string) (typed T, err error) {
	object, err := e.Dynamic.Resource(resource).Namespace(namespace).Get(e.t.Context(), name, get)
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &typed)
	}
	return typed, err
}

func (e *estate) connection() (connectionv1alpha1.CentralConnection, error) {
	return read[connectionv1alpha1.CentralConnection](e, connectionv1alpha1.CentralConnections, "", "central")
}

func (e *estate) requestRenewal() {
	_, err := e.Dynamic.Resource(connectionv1alpha1.CentralConnections).
		Patch(e.t.Context(), "central", types.MergePatchType, []byte(`{"spec":{"renewNow":true}}`), metav1.PatchOptions{})
	world.Must(e.t, err)
}

func (e *estate) secret(namespace, name string) *corev1.Secret {
	e.t.Helper()
	secret, err := e.Kube.CoreV1().Secrets(namespace).Get(e.t.Context(), name, get)
	world.Must(e.t, err)
	return secret
}

// clientCertificate ends the test unless the stored key and certificate belong together.
func (e *estate) clientCertificate() tls.Certificate {
	e.t.Helper()
	data := e.secret("kyma-integration", "cluster-client-certificates").Data
	pair, err := tls.X509KeyPair(data[corev1.TLSCertKey], data[corev1.TLSPrivateKeyKey])
	world.Must(e.t, err)
	e.plant("a private key", strings.Split(string(data[corev1.TLSPrivateKeyKey]), "\n")[10])
	return pair
}

// converge waits until every process has done its latest work.
func (e *estate) converge() {
	e.t.Helper()
	e.eventually("the detector names the broken node alone", func() error {
		report, err := read[v1alpha1.ProblemReport](e, v1alpha1.GroupVersion.WithResource("problemreports"), "", v1alpha1.SingletonName)
		found := report.Status.Findings
		return world.Expect(len(found) == 1 && found[0].Object.Name == e.brokenNode() && !found[0].Stale, "want %s, got %+v (%v)", e.brokenNode(), found, err)
	})
	e.eventually("the add-ons are installed", func() error {
		i, err := read[installerv1alpha1.Installation](e, installerv1alpha1.GroupVersion.WithResource("installations"), "kyma-installer", "addons")
		if i.Status.State != installerv1alpha1.StateInstalled || i.Status.ObservedGeneration != i.Generation {
			return fmt.Errorf("generation %d has %+v (%w)", i.Generation, i.Status, err)
		}
		for _, release := range []string{"first", "second"} {
			echo, err := e.Kube.CoreV1().ConfigMaps("addons").Get(e.t.Context(), release, get)
			if err != nil || !strings.Contains(echo.Data["values"], fmt.Sprintf(`"version":%d}`, e.version)) {
				return fmt.Errorf("release %s has %v, want version %d (%w)", release, echo.Data, e.version, err)
			}
		}
		return nil
	})
	e.eventually("the certificate is renewed", func() error {
		c, err := e.connection()
		holds := func(conditionType string) bool { return meta.IsStatusConditionTrue(c.Status.Conditions, conditionType) }
		return world.Expect(holds(connectionv1alpha1.ConditionReady) && holds(connectionv1alpha1.ConditionConnected) && !c.Spec.RenewNow &&
			c.Status.CertificateStatus.Fingerprint == connector.Fingerprint(e.clientCertificate().Leaf), "it has %+v (%v)", c.Status, err)
	})
	e.eventually("the placed Secret is current, and the hub knows", func() error {
		placed, err := e.Kube.CoreV1().Secrets("shop").Get(e.t.Context(), "placed", get)
		if err != nil || string(placed.Data["version"]) != fmt.Sprint(e.outside) {
			return fmt.Errorf("it has version %s, want %d (%w)", placed.Data["version"], e.outside, err)
		}
		onHub, err := e.hub.Placed(e.t, "MultiClusterSecret", "shop", "placed")
		ready := meta.FindStatusCondition(onHub.Status.Conditions, "Ready")
		return world.Expect(ready != nil && ready.Status == metav1.ConditionTrue && ready.ObservedGeneration == onHub.Generation, "the hub has %+v (%v)", ready, err)
	})
}

// identities returns the UIDs of what must never be deleted, not even to be made again.
func (e *estate) identities() map[string]types.UID {
	e.t.Helper()
	uids := map[string]types.UID{"placed": e.secret("shop", "placed").UID, "client": e.secret("kyma-integration", "cluster-client-certificates").UID}
	for _, release := range []string{"first", "second"} {
		echo, err := e.Kube.CoreV1().ConfigMaps("addons").Get(e.t.Context(), release, get)
		world.Must(e.t, err)
		uids[release] = echo.UID
	}
	return uids
}

func (e *estate) requireWhole(kept map[string]types.UID) {
	e.t.Helper()
	if now := e.identities(); !maps.Equal(now, kept) {
		e.t.Fatalf("the objects were %v and are %v", kept, now)
	}
	e.clientCertificate()
}

// everythingTold gathers all logs, metrics, events and statuses, a snapshot, and a report in each format.
func (e *estate) everythingTold() string {
	for _, token := range e.connector.Tokens() {
		e.plant("a connector token", token)
	}
	var told []string
	for _, process := range slices.Concat([]*world.Process{e.hub.Agent}, e.pairs[0].all, e.pairs[1].all, e.pairs[2].all, e.pairs[3].all) {
		// One that has ended serves nothing.
		metrics, _ := process.Get("/metrics")
		told = append(told, process.Log(e.t), metrics)
	}
	const statuses = "jsonpath={.items[*].status}"
	told = append(told,
		e.OC(e.t, "get", "events", "-A", "-o", "json"), e.hub.OC(e.t, "get", "events", "-A", "-o", "json"),
		e.OC(e.t, "get", "stewards,problemreports,clusteroperators,installations,centralconnections,fleetagents,multiclustersecrets,verrazzanoprojects", "-A", "-o", statuses),
		e.hub.OC(e.t, "get", "verrazzanomanagedclusters,multiclustersecrets,verrazzanoprojects", "-A", "-o", statuses), e.hub.Fleet(e.t, "status").Stdout)

	saved := filepath.Join(e.t.TempDir(), "snapshot.json")
	source := []string{"--kubeconfig", e.Kubeconfig, "--save", saved}
	for _, format := range []string{"table", "json", "yaml", "junit", "html"} {
		result := world.Exec(e.t, world.Binary(e.t), nil, append([]string{"check", "-o", format}, source...)...)
		world.Must(e.t, world.Expect(strings.Contains(result.Stdout, "disk.EnableUUID is off"), "check -o %s: %+v", format, result))
		told, source = append(told, result.Stdout, result.Stderr), []string{"--from", saved}
	}
	snapshot, err := os.ReadFile(saved)
	world.Must(e.t, err)
	return strings.Join(append(told, string(snapshot)), "\n")
}
