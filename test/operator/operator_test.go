package operator

import (
	"crypto/tls"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"clustersteward.io/operator/test/framework/world"
)

func TestOperator(t *testing.T) {
	t.Parallel()
	c := newStewardCluster(t)
	c.SetInfrastructure(t, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{PlatformStatus: &configv1.PlatformStatus{Type: configv1.AWSPlatformType}})
	launch := world.Launch{
		Args:      shipped[appsv1.Deployment](t, "Deployment").Spec.Template.Spec.Containers[0].Args,
		Namespace: world.OperatorNamespace, Account: world.OperatorAccount,
		Env: []string{"OPERATOR_IMAGE=" + world.OperatorImage, "OPERATOR_IMAGE_VERSION=" + world.OperatorVersion},
	}
	p := c.Start(t, launch)

	step(t, "off vSphere it is healthy, and reports what its manifest promises", func(t *testing.T) {
		awaitClusterOperator(t, c, healthyAt(world.OperatorVersion))
		got, err := c.ClusterOperator(t)
		world.Must(t, err)
		promised := shipped[configv1.ClusterOperator](t, "ClusterOperator").Status
		if diff := cmp.Diff(promised.RelatedObjects, got.Status.RelatedObjects); diff != "" {
			t.Errorf("relatedObjects (-manifest +reported):\n%s", diff)
		}
		release := strings.NewReplacer(versionPlaceholder, world.OperatorVersion, imagePlaceholder, world.OperatorImage)
		for _, version := range promised.Versions {
			if version.Version = release.Replace(version.Version); !slices.Contains(got.Status.Versions, version) {
				t.Errorf("%v is not among %v", version, got.Status.Versions)
			}
		}
		for _, condition := range got.Status.Conditions {
			if condition.Type != configv1.EvaluationConditionsDetected && (condition.Reason != "AsExpected" || condition.Message == "") {
				t.Errorf("a healthy condition is %+v", condition)
			}
		}
		c.AwaitStewardCondition(t, "InfraStatusInSync", "Unknown", "NoSource")
		world.Eventually(t, "the detector has had its say", func() error {
			available := c.OC(t, "get", "clusteroperator", "steward", "-o", `jsonpath={.status.conditions[?(@.type=="Available")].message}`)
			return world.Expect(strings.Contains(available, "DetectorAvailable"), "the message is %q", available)
		})
	})

	t.Run("oc adm inspect gathers our objects", func(t *testing.T) {
		dir := t.TempDir()
		// It also asks each namespace for OpenShift kinds that this server lacks, and so exits 1.
		result := world.Exec(t, "oc", nil, "--kubeconfig", c.Kubeconfig, "--cache-dir", t.TempDir(), "adm", "inspect", "clusteroperator/steward", "--dest-dir", dir)
		for path, want := range map[string]string{
			"cluster-scoped-resources/operator.clustersteward.io/stewards/cluster.yaml": "OperandsAvailable",
			"namespaces/openshift-steward-operator/apps/deployments.yaml":               "steward-operator",
			"namespaces/openshift-steward-operator/core/configmaps.yaml":                "GenericOperatorConfig",
			"namespaces/openshift-steward-fleet/core/services.yaml":                     "steward-fleet-metrics",
		} {
			content, err := os.ReadFile(filepath.Join(dir, path))
			if err != nil {
				t.Fatalf("%v\n%s", err, result.Stderr)
			}
			expectContains(t, string(content), want)
		}
	})

	t.Run("at rest it writes nothing", func(t *testing.T) {
		expectNoWrites(t, c, func() {
			c.PatchSteward(t, "metadata: {annotations: {example.test/touch: once}}")
		}, "stewards/status", "clusteroperators", "clusteroperators/status", "deployments", "customresourcedefinitions", "infrastructures/status")
	})

	t.Run("a deleted ClusterOperator comes back", func(t *testing.T) {
		c.OC(t, "delete", "clusteroperator", "steward", "--wait=false")
		awaitClusterOperator(t, c, healthyAt(world.OperatorVersion))
	})

	t.Run("it follows operatorLogLevel", func(t *testing.T) {
		c.PatchSteward(t, "spec: {operatorLogLevel: Debug}")
		awaitEvent(t, c, "OperatorLogLevelChange", `to "Debug"`)
		c.PatchSteward(t, "spec: {operatorLogLevel: Normal}")
	})

	t.Run("health is open and metrics are for Prometheus", func(t *testing.T) {
		c.Apply(t, "{apiVersion: v1, kind: ServiceAccount, metadata: {name: prometheus-k8s, namespace: openshift-monitoring}}")
		prometheus := c.ConfigFor(t, "openshift-monitoring", "prometheus-k8s").BearerToken
		other := c.ConfigFor(t, "openshift-steward-fleet", "steward-fleet").BearerToken
		for _, test := range []struct {
			path, token string
			code        int
			body        string
		}{
			{"/healthz?verbose", "", http.StatusOK, "[+]syncs ok"},
			{"/metrics", "", http.StatusForbidden, "system:anonymous"},
			{"/metrics", other, http.StatusForbidden, "steward-fleet"},
			{"/metrics", prometheus, http.StatusOK, "steward_infra_status_repairs_total 0"},
		} {
			code, body := fetch(t, p, test.path, test.token)
			if code != test.code || !strings.Contains(body, test.body) {
				t.Errorf("GET %s gave %d, want %d and %q: %.300s", test.path, code, test.code, test.body, body)
			}
		}
		awaitMetric(t, p, "steward_infra_status_drifted_fields", 0) // With a client certificate.
	})

	t.Run("its account", func(t *testing.T) { testRights(t, c) })

	t.Run("the schema refuses what the operator could not act on", func(t *testing.T) {
		for body, want := range map[string]string{
			"metadata: {name: other}, spec: {}":                                      "its name is cluster",
			"metadata: {name: cluster}, spec: {fleet: {state: enabled}}":             "spec.fleet.state",
			"metadata: {name: cluster}, spec: {infraStatus: {mode: Off}}":            "spec.infraStatus.mode",
			"metadata: {name: cluster}, spec: {infraStatus: {sourceConfigMap: a/b}}": "spec.infraStatus.sourceConfigMap",
		} {
			err := c.TryApply(t, "{apiVersion: operator.clustersteward.io/v1alpha1, kind: Steward, "+body+"}")
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s gave %v, want %q", body, err, want)
			}
		}
	})

	step(t, "a new TLS profile ends it, and holds after the restart", func(*testing.T) {
		world.Must(t, handshake(p, tls.VersionTLS12))
		if handshake(p, tls.VersionTLS11) == nil {
			t.Error("the default profile allows TLS 1.1")
		}
		c.Apply(t, "{apiVersion: config.openshift.io/v1, kind: APIServer, metadata: {name: cluster}, spec: {tlsSecurityProfile: {type: Modern, modern: {}}}}")
		world.Eventually(t, "it exits", func() error { return world.Expect(p.Exited(), "it runs") })
		if code := p.Stop(); code != 0 {
			t.Errorf("it exited with %d", code)
		}

		launch.Elect = true
		p = c.Start(t, launch)
		world.Eventually(t, "it serves TLS 1.3", func() error { return handshake(p, tls.VersionTLS13) })
		if handshake(p, tls.VersionTLS12) == nil {
			t.Error("the Modern profile allows TLS 1.2")
		}
	})

	t.Run("it takes the Lease for as long as the config file says, and gives it up", func(t *testing.T) {
		expectLeaseUntilStopped(t, c, p, world.OperatorNamespace, "steward-operator-lock")
	})
}

func fetch(t *testing.T, p *world.Process, path, token string) (int, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+p.Address+path, nil)
	world.Must(t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}).RoundTrip(request)
	world.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	world.Must(t, err)
	return response.StatusCode, string(body)
}

func handshake(p *world.Process, version uint16) error {
	connection, err := tls.Dial("tcp", p.Address, &tls.Config{InsecureSkipVerify: true, MinVersion: version, MaxVersion: version})
	if err != nil {
		return err
	}
	return connection.Close()
}

// testRights asks the API server what the operator's account may do.
func testRights(t *testing.T, c *world.Cluster) {
	config := c.ConfigFor(t, world.OperatorNamespace, world.OperatorAccount)
	account := kubernetes.NewForConfigOrDie(config)
	expect := func(t *testing.T, allowed bool, attributes authorizationv1.ResourceAttributes) {
		t.Helper()
		review, err := account.AuthorizationV1().SelfSubjectAccessReviews().Create(t.Context(),
			&authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &attributes}}, metav1.CreateOptions{})
		world.Must(t, err)
		if review.Status.Allowed != allowed {
			t.Errorf("allowed is %t for %v", review.Status.Allowed, &attributes)
		}
	}
	namespaces, err := c.Kube.CoreV1().Namespaces().List(t.Context(), metav1.ListOptions{})
	world.Must(t, err)

	// A rules review lists every rule, so a right that is limited by name cannot hide from it.
	t.Run("has no right on RBAC, and none on Secrets but its vCenter login", func(t *testing.T) {
		for _, namespace := range namespaces.Items {
			review, err := account.AuthorizationV1().SelfSubjectRulesReviews().Create(t.Context(),
				&authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace.Name}}, metav1.CreateOptions{})
			world.Must(t, err)
			var got, want []authorizationv1.ResourceRule
			for _, rule := range review.Status.ResourceRules {
				if slices.ContainsFunc(slices.Concat(rule.APIGroups, rule.Resources, rule.Verbs), func(word string) bool {
					return slices.Contains([]string{"*", rbacv1.GroupName, "secrets", "serviceaccounts/token", "impersonate"}, word)
				}) {
					got = append(got, rule)
				}
			}
			if namespace.Name == world.OperatorNamespace {
				want = []authorizationv1.ResourceRule{{Verbs: []string{"get", "list", "watch"}, APIGroups: []string{""}, Resources: []string{"secrets"}, ResourceNames: []string{"vsphere-cloud-credentials"}}}
			}
			if diff := cmp.Diff(want, got); diff != "" || review.Status.Incomplete {
				t.Errorf("in %s (-want +got):\n%s", namespace.Name, diff)
			}
		}
		if _, err := account.CoreV1().Secrets("kube-system").Get(t.Context(), "vsphere-creds", metav1.GetOptions{}); !apierrors.IsForbidden(err) {
			t.Errorf("reading a Secret in kube-system gave %v", err)
		}
		if _, err := account.RbacV1().Roles(world.OperatorNamespace).Create(t.Context(), &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Name: "empty"}}, metav1.CreateOptions{}); !apierrors.IsForbidden(err) {
			t.Errorf("creating a Role gave %v", err)
		}
	})

	t.Run("may install the modules' CRDs and no other, and delete none", func(t *testing.T) {
		for _, module := range moduleNames {
			for _, name := range crdsOf(t, module) {
				for verb, allowed := range map[string]bool{"create": true, "patch": true, "watch": true, "delete": false} {
					expect(t, allowed, authorizationv1.ResourceAttributes{Verb: verb, Group: crdResource.Group, Resource: crdResource.Resource, Name: name})
				}
			}
		}
		other := &unstructured.Unstructured{}
		other.SetGroupVersionKind(crdResource.GroupVersion().WithKind("CustomResourceDefinition"))
		other.SetName("others.example.test")
		if _, err := dynamic.NewForConfigOrDie(config).Resource(crdResource).Create(t.Context(), other, metav1.CreateOptions{}); !apierrors.IsForbidden(err) {
			t.Errorf("creating another CRD gave %v", err)
		}
	})

	t.Run("may run Deployments only in the modules' namespaces", func(t *testing.T) {
		for _, namespace := range namespaces.Items {
			module := slices.Contains(moduleNames, strings.TrimPrefix(namespace.Name, "openshift-steward-"))
			expect(t, module, authorizationv1.ResourceAttributes{Verb: "create", Group: "apps", Resource: "deployments", Namespace: namespace.Name})
		}
	})
}
