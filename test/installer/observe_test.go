package installer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/world"
)

func equal[V any](t testing.TB, what string, got, want V) {
	t.Helper()
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t testing.TB, what, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, got)
		}
	}
}

// history returns a release's revisions as "<number> <status>", oldest first.
func (s *scene) history(release string) []string {
	s.t.Helper()
	list, err := s.Kube.CoreV1().Secrets(s.namespace).List(s.t.Context(), metav1.ListOptions{LabelSelector: "owner=helm,name=" + release})
	world.Must(s.t, err)
	number := func(secret corev1.Secret) int {
		n, err := strconv.Atoi(secret.Labels["version"])
		world.Must(s.t, err)
		return n
	}
	slices.SortFunc(list.Items, func(a, b corev1.Secret) int { return cmp.Compare(number(a), number(b)) })
	var revisions []string
	for _, secret := range list.Items {
		revisions = append(revisions, secret.Labels["version"]+" "+secret.Labels["status"])
	}
	return revisions
}

func (s *scene) expectHistory(release string, want ...string) {
	s.t.Helper()
	equal(s.t, "the history of "+release, s.history(release), want)
}

func (s *scene) awaitHistory(release string, want ...string) {
	s.t.Helper()
	world.Eventually(s.t, fmt.Sprintf("%s has the history %q", release, want), func() error {
		got := s.history(release)
		return world.Expect(slices.Equal(got, want), "it is %q, and the status is %+v", got, s.get().Status)
	})
}

// configMap returns nil if there is none.
func (s *scene) configMap(name string) *corev1.ConfigMap {
	s.t.Helper()
	configMap, err := s.Kube.CoreV1().ConfigMaps(s.namespace).Get(s.t.Context(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	world.Must(s.t, err)
	return configMap
}

func (s *scene) configMaps() []string {
	s.t.Helper()
	list, err := s.Kube.CoreV1().ConfigMaps(s.namespace).List(s.t.Context(), metav1.ListOptions{})
	world.Must(s.t, err)
	var names []string
	for _, configMap := range list.Items {
		names = append(names, configMap.Name)
	}
	return names
}

// awaitValues waits until a release of an Echo chart runs with exactly these values.
func (s *scene) awaitValues(release, values string) {
	s.t.Helper()
	var want any
	world.Must(s.t, json.Unmarshal(s.toJSON(values), &want))
	world.Eventually(s.t, release+" has the values "+values, func() error {
		var got any
		if configMap := s.configMap(release); configMap != nil {
			world.Must(s.t, json.Unmarshal([]byte(configMap.Data["values"]), &got))
		}
		return world.Expect(gocmp.Equal(got, want), "it has %v, and the status is %+v", got, s.get().Status)
	})
}

// events returns the namespace's events as "<reason>: <message>".
func (s *scene) events() []string {
	s.t.Helper()
	list, err := s.Kube.CoreV1().Events(s.namespace).List(s.t.Context(), metav1.ListOptions{})
	world.Must(s.t, err)
	var events []string
	for _, event := range list.Items {
		events = append(events, event.Reason+": "+event.Message)
	}
	return events
}

func (s *scene) awaitEvent(part string) {
	s.t.Helper()
	world.Eventually(s.t, "there is an event with "+part, func() error {
		events := strings.Join(s.events(), "\n")
		return world.Expect(strings.Contains(events, s.expand(part)), "there are:\n%s", events)
	})
}

// writes returns what the installer has written in the scene's namespace, as itself or as another.
func (s *scene) writes() []world.Request {
	s.t.Helper()
	return slices.DeleteFunc(s.Writes(s.t, moduleNamespace, moduleAccount), func(r world.Request) bool { return r.Namespace != s.namespace })
}

// deleted returns the objects that the installer has deleted, in order, less Helm's records.
func (s *scene) deleted() []string {
	s.t.Helper()
	var names []string
	for _, request := range s.writes() {
		if request.Verb == "delete" && request.Code < 300 && !strings.HasPrefix(request.Name, "sh.helm.") {
			names = append(names, request.Resource+"/"+request.Name)
		}
	}
	return names
}

func (s *scene) awaitDeployment(name, image string) (deployment *appsv1.Deployment) {
	s.t.Helper()
	world.Eventually(s.t, "Deployment "+name+" runs "+image, func() (err error) {
		if deployment, err = s.Kube.AppsV1().Deployments(s.namespace).Get(s.t.Context(), name, metav1.GetOptions{}); err != nil {
			return err
		}
		return world.Expect(deployment.Spec.Template.Spec.Containers[0].Image == image, "it does not")
	})
	return deployment
}

// rollOut does what the Deployment controller would, once the Deployment has the image.
func (s *scene) rollOut(name, image string) {
	s.t.Helper()
	world.Eventually(s.t, "Deployment "+name+" is rolled out", func() error {
		deployment := s.awaitDeployment(name, image)
		n := *deployment.Spec.Replicas
		deployment.Status = appsv1.DeploymentStatus{
			ObservedGeneration: deployment.Generation, Replicas: n, UpdatedReplicas: n, ReadyReplicas: n, AvailableReplicas: n,
			Conditions: []appsv1.DeploymentCondition{
				{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue},
				{Type: appsv1.DeploymentProgressing, Status: corev1.ConditionTrue, Reason: "NewReplicaSetAvailable"},
			},
		}
		_, err := s.Kube.AppsV1().Deployments(s.namespace).UpdateStatus(s.t.Context(), deployment, metav1.UpdateOptions{})
		return err
	})
}

// helm runs the helm command in the scene's namespace, and returns what it printed.
func (s *scene) helm(args ...string) string {
	s.t.Helper()
	home := s.t.TempDir()
	env := []string{"HELM_CACHE_HOME=" + home, "HELM_CONFIG_HOME=" + home, "HELM_DATA_HOME=" + home, "KUBECACHEDIR=" + s.kubeCache}
	result := world.Exec(s.t, "helm", env, append([]string{"--kubeconfig", s.Kubeconfig, "--namespace", s.namespace}, args...)...)
	if result.ExitCode != 0 {
		s.t.Fatalf("helm %v: %s", args, result.Stderr)
	}
	return result.Stdout
}
