package detector_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// awaitDegraded waits until the detector is Degraded and says this or, if that is empty, until it is not.
func (r *rig) awaitDegraded(says string) {
	r.t.Helper()
	world.Eventually(r.t, fmt.Sprintf("DetectorDegraded says %q", says), func() error {
		found := v1helpers.FindOperatorCondition(r.cluster.Steward(r.t).Status.Conditions, "DetectorDegraded")
		return world.Expect(found != nil && (found.Status == operatorv1.ConditionTrue) == (says != "") && strings.Contains(found.Message, says), "it is %+v", found)
	})
}

// limitRight leaves the operator only these verbs on a resource, until the returned function is called.
func (r *rig) limitRight(resource string, verbs ...string) (restore func()) {
	roles := r.cluster.Kube.RbacV1().ClusterRoles()
	set := func(change func([]rbacv1.PolicyRule) []rbacv1.PolicyRule) (before []rbacv1.PolicyRule) {
		role, err := roles.Get(r.t.Context(), world.OperatorAccount, metav1.GetOptions{})
		world.Must(r.t, err)
		before, role.Rules = role.DeepCopy().Rules, change(role.Rules)
		_, err = roles.Update(r.t.Context(), role, metav1.UpdateOptions{})
		world.Must(r.t, err)
		return before
	}
	shipped := set(func(rules []rbacv1.PolicyRule) (limited []rbacv1.PolicyRule) {
		for _, rule := range rules {
			if rule.Resources = slices.DeleteFunc(rule.Resources, func(name string) bool { return name == resource }); len(rule.Resources) > 0 {
				limited = append(limited, rule)
			}
		}
		return append(limited, rbacv1.PolicyRule{APIGroups: []string{v1alpha1.GroupVersion.Group}, Resources: []string{resource}, Verbs: verbs})
	})
	return func() { set(func([]rbacv1.PolicyRule) []rbacv1.PolicyRule { return shipped }) }
}

func TestWhatTheDetectorCannotSeeOrSayIsNotTakenForWell(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.site.Revoke("net-a", "Network.Assign")
	const lack = "MissingPrivileges /dc-a/network/net-a"

	r.step("no right on the report degrades", func(*testing.T) {
		restore := r.limitRight("problemreports", "get")
		r.start()
		r.awaitDegraded("ProblemReports cannot be written")
		r.operator.Kill()
		restore()
	})
	r.step("nor on Problems", func(*testing.T) {
		restore := r.limitRight("problems", "get")
		r.start()
		r.awaitFindings(lack)
		r.awaitDegraded("Problems cannot be written")
		restore()
		r.awaitProblems(1)
		r.awaitDegraded("")

		restore = r.limitRight("problems", "list", "watch")
		r.site.SetDiskUUID("worker-0", false)
		r.awaitDegraded("create Problem disk-uuid-off-worker-0")
		r.site.SetDiskUUID("worker-0", true)
		restore()
		r.awaitFindings(lack)
		r.awaitDegraded("")
	})
	r.step("nor their CRD", func(t *testing.T) {
		r.cluster.OC(t, "delete", "crd", "problems.operator.clustersteward.io")
		r.awaitDegraded("their CRD is missing")
		r.cluster.ApplyFiles(t, "manifests/*_problems.crd.yaml")
		r.awaitProblems(1)
		r.awaitDegraded("")
	})
	r.step("an Infrastructure without its platform leaves the findings stale", func(t *testing.T) {
		before, status := r.awaitProblems(1)[0], r.site.Infrastructure.Status
		status.PlatformStatus = nil
		r.cluster.SetInfrastructure(t, r.site.Infrastructure.Spec, status)
		if summary := r.awaitFindings(lack + " (stale)").Summary; summary.Pass > 0 {
			t.Errorf("the summary is %+v", summary)
		}
		r.awaitDegraded("status.platformStatus")
		r.cluster.SetInfrastructure(t, r.site.Infrastructure.Spec, r.site.Infrastructure.Status)
		after := r.awaitFindings(lack).Findings[0]
		if r.awaitProblems(1)[0].UID != before.UID || !after.Since.Equal(before.Status.Since) {
			t.Errorf("the Problem was made again, or its since moved from %v to %v", before.Status.Since, after.Since)
		}
		r.awaitDegraded("")
	})
	r.step("a restart in an outage still says what to grant", func(t *testing.T) {
		r.operator.Kill()
		r.site.Stop()
		r.start()
		var got []string
		for _, grant := range r.awaitFindings("Network 127.0.0.1", lack+" (stale)").MissingPrivileges {
			got = append(got, fmt.Sprint(grant.Object.Name, grant.Privileges))
		}
		if diff := cmp.Diff([]string{"/dc-a/network/net-a[Network.Assign]"}, got); diff != "" {
			t.Errorf("missingPrivileges (-want +got):\n%s", diff)
		}
	})
	r.step("oc get problems fits 160 columns", func(t *testing.T) {
		r.site.Start()
		long := "worker-" + strings.Repeat("x", 56)
		r.site.AddNode(long)
		r.site.SetDiskUUID(long, false)
		r.site.Revoke("/")
		r.site.Apply(r.cluster)
		world.Eventually(t, "both are listed", func() error {
			table := r.cluster.OC(t, "get", "problems")
			for line := range strings.SplitSeq(table, "\n") {
				if len(line) > 160 {
					t.Fatalf("a line has %d columns:\n%s", len(line), table)
				}
			}
			return world.Expect(strings.Contains(table, "disk.EnableUUID is off") && strings.Contains(table, "net-a: The account lacks"), "it shows:\n%s", table)
		})
	})
}
