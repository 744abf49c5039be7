// Package operator tests "operator start" and manifests/, through the built binary and under the shipped rights.
package operator

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/world"
)

// quiet is how long a test watches for something that must not happen.
const quiet = 1500 * time.Millisecond

var moduleNames = []string{"installer", "connection", "fleet"}

func newOpenShift(t world.T) *world.Cluster {
	t.Helper()
	c := world.NewCluster(t)
	c.InstallOpenShift(t)
	return c
}

func newStewardCluster(t world.T) *world.Cluster {
	t.Helper()
	c := newOpenShift(t)
	c.InstallSteward(t)
	return c
}

// summary gives the four conditions in the order Available, Progressing, Degraded, Upgradeable, and then the version.
func summary(operator *configv1.ClusterOperator) string {
	var words []string
	for _, kind := range []configv1.ClusterStatusConditionType{configv1.OperatorAvailable, configv1.OperatorProgressing, configv1.OperatorDegraded, configv1.OperatorUpgradeable} {
		word := "absent"
		if condition := v1helpers.FindStatusCondition(operator.Status.Conditions, kind); condition != nil {
			word = string(condition.Status)
		}
		words = append(words, word)
	}
	for _, version := range operator.Status.Versions {
		if version.Name == "operator" {
			words = append(words, version.Version)
		}
	}
	return strings.Join(words, " ")
}

func healthyAt(version string) string     { return "True False False True " + version }
func progressingAt(version string) string { return "True True False True " + version }

func clusterOperatorIs(t world.T, c *world.Cluster, want string) func() error {
	return func() error {
		operator, err := c.ClusterOperator(t)
		if err != nil {
			return err
		}
		return world.Expect(summary(operator) == want, "it is %q: %+v", summary(operator), operator.Status.Conditions)
	}
}

func awaitClusterOperator(t world.T, c *world.Cluster, want string) {
	t.Helper()
	world.Eventually(t, "the ClusterOperator is "+want, clusterOperatorIs(t, c, want))
}

// awaitSync returns once the operator has acted on the Steward's current spec.
func awaitSync(t world.T, c *world.Cluster) {
	t.Helper()
	world.Eventually(t, "the spec is observed", func() error {
		steward := c.Steward(t)
		return world.Expect(steward.Status.ObservedGeneration == steward.Generation, "generation %d is not", steward.Generation)
	})
}

// writesTo returns the operator's writes to the given resources.
func writesTo(t world.T, c *world.Cluster, resources ...string) []world.Request {
	t.Helper()
	return slices.DeleteFunc(c.Writes(t, world.OperatorNamespace, world.OperatorAccount),
		func(r world.Request) bool { return !slices.Contains(resources, r.Resource) })
}

// expectNoWrites runs act, and fails if the operator writes to one of the resources during it or soon after.
func expectNoWrites(t world.T, c *world.Cluster, act func(), resources ...string) {
	t.Helper()
	before := len(writesTo(t, c, resources...))
	act()
	world.Consistently(t, "nothing is written", quiet, func() error {
		writes := writesTo(t, c, resources...)[before:]
		return world.Expect(len(writes) == 0, "it wrote %v", writes)
	})
}

func awaitEvent(t world.T, c *world.Cluster, reason, text string) {
	t.Helper()
	world.Eventually(t, "there is an event "+reason+" with "+text, func() error {
		events, err := c.Kube.CoreV1().Events(world.OperatorNamespace).List(t.Context(), metav1.ListOptions{FieldSelector: "reason=" + reason})
		if err != nil {
			return err
		}
		return world.Expect(slices.ContainsFunc(events.Items, func(e corev1.Event) bool { return strings.Contains(e.Message, text) }), "there are %v", events.Items)
	})
}

func awaitMetric(t world.T, p *world.Process, series string, want float64) {
	t.Helper()
	world.Eventually(t, series+" is right", func() error {
		metrics, err := p.Metrics()
		got, ok := metrics[series]
		return world.Expect(ok && got == want, "it is %v, not %v (served: %t, %v)", got, want, ok, err)
	})
}

// expectLeaseUntilStopped waits until a process that was started with Elect is alive and leads, and then stops it.
func expectLeaseUntilStopped(t *testing.T, c *world.Cluster, p *world.Process, namespace, name string) {
	t.Helper()
	holder := func(held bool) error {
		lease, err := c.Kube.CoordinationV1().Leases(namespace).Get(t.Context(), name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return world.Expect((*lease.Spec.HolderIdentity != "") == held && (!held || *lease.Spec.LeaseDurationSeconds == 8), "Lease %s is %v", name, &lease.Spec)
	}
	world.Eventually(t, "it is alive and holds the Lease", func() error {
		_, err := p.Get("/healthz")
		return errors.Join(err, holder(true))
	})
	if code := p.Stop(); code != 0 {
		t.Errorf("it exited with %d", code)
	}
	world.Must(t, holder(false))
}

func expectContains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from: %s", part, text)
		}
	}
}

// step runs a subtest that later ones build on.
func step(t *testing.T, name string, run func(*testing.T)) {
	t.Helper()
	if !t.Run(name, run) {
		t.FailNow()
	}
}
