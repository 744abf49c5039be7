package world

import (
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

func TestClusterEnforcesRBACAuditsAndSurvivesARestart(t *testing.T) {
	c := NewCluster(t)
	c.InstallOpenShift(t)
	c.SetInfrastructure(t, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{InfrastructureName: "one"})
	c.Apply(t, "{apiVersion: v1, kind: ServiceAccount, metadata: {name: nobody, namespace: default}}")
	nobody := kubernetes.NewForConfigOrDie(c.ConfigFor(t, "default", "nobody"))

	c.StopAPIServer()
	c.StartAPIServer(t)

	if got := c.OC(t, "get", "infrastructure", "cluster", "-o", "jsonpath={.status.infrastructureName}"); got != "one" {
		t.Errorf("infrastructureName = %q after a restart", got)
	}
	if err := nobody.CoreV1().Secrets("default").Delete(t.Context(), "x", metav1.DeleteOptions{}); !apierrors.IsForbidden(err) {
		t.Errorf("an account with no rights got %v", err)
	}
	want := []Request{{Verb: "delete", Resource: "secrets", Namespace: "default", Name: "x", Code: 403}}
	Eventually(t, "the write is audited", func() error {
		return Expect(slices.Equal(c.Writes(t, "default", "nobody"), want), "it is not in the log")
	})
}
