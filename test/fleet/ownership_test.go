package fleet

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/world"
)

func policy(namespace, name string) string {
	return fmt.Sprintf("networkPolicies: [{metadata: {name: %s, namespace: %s}, spec: {podSelector: {}}}]", name, namespace)
}

func TestAProjectThatLeavesWithItsWrappersLeavesNoOrphans(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.deliver("settings", "east west local", "1")

	s.hub.project("east", "")
	s.west.gone("ConfigMap", "settings")
	s.west.withdrawn(mcConfigMap, "settings")
	s.west.withdrawn(project, s.name)
	s.east.expectNoDeletions()

	s.hub.remove(project, s.name)
	s.hub.remove(mcConfigMap, "settings")
	for _, cluster := range []view{s.hub, s.east} {
		cluster.gone("ConfigMap", "settings")
		cluster.gone(mcConfigMap, "settings")
		cluster.withdrawn(mcConfigMap, "settings")
		cluster.withdrawn(project, s.name)
	}
}

func TestADeletedNamespaceComesBackWithItsChildren(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")

	// This is what the namespace controller does.
	s.east.remove("Namespace", s.name)
	world.Eventually(t, "the namespace takes nothing new", func() error {
		probe := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}
		_, err := s.east.Kube.CoreV1().ConfigMaps(s.name).Create(t.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return world.Expect(apierrors.IsForbidden(err), "a create gives the error %v", err)
	})
	s.east.remove("ConfigMap", "settings")
	s.hub.ready(mcConfigMap, "settings", "Failed", "being terminated")
	namespace, err := s.east.Kube.CoreV1().Namespaces().Get(t.Context(), s.name, metav1.GetOptions{})
	world.Must(t, err)
	namespace.Spec.Finalizers = nil
	_, err = s.east.Kube.CoreV1().Namespaces().Finalize(t.Context(), namespace, metav1.UpdateOptions{})
	world.Must(t, err)

	s.east.await("ConfigMap", "settings", ".data.value", "1")
	s.hub.ready(mcConfigMap, "settings", "Succeeded", "")
}

func TestOtherPeoplesObjectsAreNeitherChangedNorDeleted(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.put("Secret", "db", "data: {key: b3du}")
	s.west.put("Secret", "db", "data: {key: b3du}")
	s.hub.put(mcSecret, "db", spec("east west", "template: {data: {key: aHVi}}"))

	s.hub.ready(mcSecret, "db", "Failed", "failed on west: conflict: Secret "+s.name+"/db exists and is not ours")
	s.east.await("Secret", "db", ".data.key", "aHVi")
	s.hub.remove(mcSecret, "db")
	s.east.gone("Secret", "db")
	s.west.withdrawn(mcSecret, "db")
	s.west.expect("Secret", "db", ".data.key", "b3du")
	s.hub.expect("Secret", "db", ".data.key", "b3du")
}

func TestAProjectSharesAnExistingNamespace(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	s.east.Namespaces(t, s.name)
	s.east.patch("Namespace", s.name, "metadata: {labels: {istio-injection: disabled}, annotations: {openshift.io/sa.scc.uid-range: 1000/10}}")
	s.east.put("NetworkPolicy", "theirs", "spec: {podSelector: {}}")
	s.east.put("RoleBinding", "admin", "roleRef: {kind: ClusterRole, name: admin}, subjects: [{kind: User, name: owner}]")

	s.hub.project("east", policy(s.name, "ours"))
	s.hub.annotate(project, s.name, adopt, "true")
	s.hub.ready(project, s.name, "Succeeded", "")
	s.east.expect("RoleBinding", "steward-fleet-admin", ".subjects[*].name", "verrazzano-project-"+s.name+"-admins")
	s.east.expect("NetworkPolicy", "ours", ".spec.policyTypes[*]", "Ingress")
	s.east.expect("Namespace", s.name, ".metadata.labels.verrazzano-managed", "true")
	s.hub.deliver("settings", "east", "1")

	s.hub.remove(project, s.name)
	s.east.withdrawn(project, s.name)
	s.east.gone("NetworkPolicy", "ours")
	s.east.gone("RoleBinding", "steward-fleet-admin")
	s.east.expect("NetworkPolicy", "theirs", ".metadata.name", "theirs")
	s.east.expect("RoleBinding", "admin", ".subjects[*].name", "owner")
	s.east.expect("Namespace", s.name, `.metadata.annotations.openshift\.io/sa\.scc\.uid-range`, "1000/10")
	s.east.expect("Namespace", s.name, ".metadata.labels.istio-injection", "disabled")
}

func TestAWrapperWrittenOnAManagedClusterIsItsOwn(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.east.deliver("settings", "east", "own")
	s.hub.place("settings", "east", "hub")
	s.hub.ready(mcConfigMap, "settings", "Failed", "this cluster has a MultiClusterConfigMap "+s.name+"/settings of its own")

	s.hub.remove(mcConfigMap, "settings")
	s.hub.deliver("later", "east", "1")
	s.east.expect("ConfigMap", "settings", ".data.value", "own")
	s.east.expectNoDeletions()
}

func TestAdoptionIsAskedFor(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.east.put("ConfigMap", "settings", "data: {value: old, extra: kept}")
	before := s.east.field("ConfigMap", "settings", uid)
	s.hub.place("settings", "east", "new")
	s.hub.ready(mcConfigMap, "settings", "Failed", adopt+"=true")

	s.hub.annotate(mcConfigMap, "settings", adopt, "yes")
	s.hub.ready(mcConfigMap, "settings", "InvalidAnnotation", `is "yes"; set it to "true" or "false"`)
	s.east.expect("ConfigMap", "settings", ".data.value", "old")

	s.hub.annotate(mcConfigMap, "settings", adopt, " True")
	s.hub.ready(mcConfigMap, "settings", "Succeeded", "")
	s.east.expect("ConfigMap", "settings", ".data", `{"extra":"kept","value":"new"}`)
	s.east.expect("ConfigMap", "settings", uid, before)
	s.hub.remove(mcConfigMap, "settings")
	s.east.gone("ConfigMap", "settings")
}

func TestAnAnnotationOrphans(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	names := []string{"on-wrapper", "misspelt", "on-child", "cascade"}
	for _, name := range names {
		s.hub.deliver(name, "east", "1")
	}
	s.east.annotate("ConfigMap", "on-child", orphan, "true")
	s.hub.remove(mcConfigMap, "on-child")
	// The agent gets no time between the annotation and the deletion.
	for name, value := range map[string]string{"on-wrapper": "true", "misspelt": "ture"} {
		s.hub.annotate(mcConfigMap, name, orphan, value)
		s.hub.remove(mcConfigMap, name)
	}
	s.hub.OC(t, "delete", "-n", s.name, "mccm/cascade", "--cascade=orphan", "--wait=false")
	for _, name := range names {
		s.east.withdrawn(mcConfigMap, name)
		s.east.expect("ConfigMap", name, ".metadata.labels", `{"verrazzano-managed":"true"}`)
	}
}

func TestALaterObjectOfTheSameNameIsNotOurs(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")
	s.east.Agent.Kill()
	replica, err := s.east.Kube.CoreV1().ConfigMaps(s.name).Get(t.Context(), "settings", metav1.GetOptions{})
	world.Must(t, err)
	s.east.remove("ConfigMap", "settings")
	replica.ResourceVersion, replica.Data["value"] = "", "theirs"
	_, err = s.east.Kube.CoreV1().ConfigMaps(s.name).Create(t.Context(), replica, metav1.CreateOptions{})
	world.Must(t, err)
	s.east.StartAgent()

	s.hub.ready(mcConfigMap, "settings", "Failed", "is not ours")
	s.hub.remove(mcConfigMap, "settings")
	s.east.withdrawn(mcConfigMap, "settings")
	s.east.expect("ConfigMap", "settings", ".data.value", "theirs")
}

// copyOfWrappers names east's copy of the first delivery of the scene's wrappers.
func (s scene) copyOfWrappers() string {
	return s.east.OC(s.east.t, "get", "bundledeliveries", "-n", hubNamespace, "-o", fmt.Sprintf(`jsonpath={.items[?(@.spec.partsOf==%q)].metadata.name}`, s.name))
}

func TestAChildMadeJustBeforeACrashIsOurs(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("kept", "east", "1")
	s.hub.deliver("withdrawn", "east", "1")
	s.east.Agent.Kill()
	s.east.in(hubNamespace).patch(delivery, s.copyOfWrappers(), "status: null", "status")
	s.hub.place("kept", "east", "2")
	s.hub.remove(mcConfigMap, "withdrawn")
	s.hub.gone(mcConfigMap, "withdrawn")
	s.east.StartAgent()

	s.east.await("ConfigMap", "kept", ".data.value", "2")
	s.east.gone("ConfigMap", "withdrawn")
}

func TestAnEditThatWasAppliedButNotRecordedCanBeTakenBack(t *testing.T) {
	s := newScene(t)
	s.hub.deliver("settings", "east", "1")
	copies, name := s.east.in(hubNamespace), s.copyOfWrappers()
	record, parts := copies.field(delivery, name, ".status.parts"), copies.field(delivery, name, ".spec.parts")
	s.hub.deliver("settings", "east", "2")
	s.east.Agent.Kill()
	copies.patch(delivery, name, "status: {parts: "+record+"}", "status")
	copies.patch(delivery, name, "spec: {parts: "+parts+"}")
	s.hub.place("settings", "east", "1")
	s.east.StartAgent()
	s.east.await("ConfigMap", "settings", ".data.value", "1")
}

func TestDriftIsRepaired(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	s.hub.project("east", policy(s.name, "deny"))
	s.hub.ready(project, s.name, "Succeeded", "")
	s.hub.deliver("settings", "east", "1")

	s.east.remove("ConfigMap", "settings")
	s.east.await("ConfigMap", "settings", ".data.value", "1")
	for _, patch := range []string{"data: {value: changed}", "data: null", "{metadata: {labels: null, annotations: null}, data: {value: changed}}"} {
		s.east.patch("ConfigMap", "settings", patch)
		s.east.await("ConfigMap", "settings", ".data.value", "1")
	}

	s.east.patch("RoleBinding", "admin", "subjects: [{kind: User, name: stranger}]")
	s.east.await("RoleBinding", "admin", ".subjects[*].name", "verrazzano-project-"+s.name+"-admins")
	s.east.patch("NetworkPolicy", "deny", "spec: {ingress: [{}]}")
	s.east.await("NetworkPolicy", "deny", ".spec.ingress", "")
}

func TestAccessLeavesWithTheNamespaceOrTheProject(t *testing.T) {
	t.Parallel()
	s := emptyScene(t)
	second := s.name + "-second"
	s.hub.put(project, s.name, spec("east", fmt.Sprintf(`template: {namespaces: [{metadata: {name: %s}}, {metadata: {name: %s}}], %s,
		security: {projectAdminSubjects: [{kind: User, name: lead}]}}`, s.name, second, policy(second, "deny"))))
	s.hub.ready(project, s.name, "Succeeded", "")
	s.east.in(second).expect("RoleBinding", "verrazzano-project-admin", ".subjects[*].name", "lead")
	s.east.in(second).expect("RoleBinding", "view", ".subjects[*].name", "verrazzano-project-"+s.name+"-monitors")
	s.east.expect("Namespace", second, ".metadata.labels.istio-injection", "enabled")

	emptied := func(namespace string) {
		t.Helper()
		for _, cluster := range []view{s.hub.in(namespace), s.east.in(namespace)} {
			for _, binding := range []string{"admin", "view", "verrazzano-project-admin", "verrazzano-project-monitor"} {
				cluster.gone("RoleBinding", binding)
			}
			cluster.gone("NetworkPolicy", "deny")
			cluster.expect("Namespace", namespace, ".status.phase", "Active")
		}
	}
	s.hub.project("east", "")
	emptied(second)
	s.hub.remove(project, s.name)
	emptied(s.name)
}
