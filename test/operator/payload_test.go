package operator

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	imagev1 "github.com/openshift/api/image/v1"
	"github.com/openshift/library-go/pkg/manifest"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/test/framework/world"
)

const (
	versionPlaceholder = "0.0.1-snapshot"
	imagePlaceholder   = "placeholder.invalid/steward-operator:latest"
)

const selfManaged = "self-managed-high-availability"

// hostedProfile tells, of each cluster profile, whether its clusters lack control-plane nodes.
var hostedProfile = map[string]bool{selfManaged: false, "single-node-developer": false, "ibm-cloud-managed": true, "hypershift": true}

// payload returns what the cluster-version operator takes from manifests/ in a profile. No object may appear twice.
func payload(t *testing.T, profile string) (included []manifest.Manifest) {
	t.Helper()
	files, err := filepath.Glob(world.Path(t, "manifests", "*.yaml"))
	world.Must(t, err)
	capabilities := &configv1.ClusterVersionCapabilitiesStatus{KnownCapabilities: configv1.KnownClusterVersionCapabilities, EnabledCapabilities: configv1.KnownClusterVersionCapabilities}
	for _, file := range files {
		manifests, err := manifest.ManifestsFromFiles([]string{file})
		world.Must(t, err)
		for _, m := range manifests {
			err := m.Include(nil, ptr.To(""), &profile, capabilities, nil, nil, nil)
			switch {
			case err != nil && m.GVK.Kind != "Deployment":
				t.Fatalf("%s is left out of %s: %v", &m, profile, err)
			case err == nil && slices.ContainsFunc(included, m.SameResourceID):
				t.Fatalf("%s is in %s twice", &m, profile)
			case err == nil:
				included = append(included, m)
			}
		}
	}
	return included
}

// shipped returns the payload's first object of a kind.
func shipped[T any](t *testing.T, kind string) *T {
	t.Helper()
	return shippedIn[T](t, selfManaged, kind)
}

func shippedIn[T any](t *testing.T, profile, kind string) *T {
	t.Helper()
	manifests := payload(t, profile)
	object := new(T)
	world.Must(t, json.Unmarshal(manifests[slices.IndexFunc(manifests, func(m manifest.Manifest) bool { return m.GVK.Kind == kind })].Raw, object))
	return object
}

func TestPayloadFiles(t *testing.T) {
	t.Run("names fix the run level", func(t *testing.T) {
		entries, err := os.ReadDir(world.Path(t, "manifests"))
		world.Must(t, err)
		name := regexp.MustCompile(`^(image-references|0000_[59]0_steward-operator_\d\d_[a-z.-]+\.yaml)$`)
		for _, entry := range entries {
			if !name.MatchString(entry.Name()) {
				t.Errorf("%s does not match %s", entry.Name(), name)
			}
		}
	})

	t.Run("the Deployment and then the ClusterOperator end level 50, and monitoring waits for level 90", func(t *testing.T) {
		var kinds []string
		for _, m := range payload(t, selfManaged) {
			if strings.HasPrefix(m.OriginalFilename, "0000_50_") {
				kinds = append(kinds, m.GVK.Kind)
				if m.GVK.Group == "monitoring.coreos.com" {
					t.Errorf("%s is at level 50", &m)
				}
			}
		}
		if diff := cmp.Diff([]string{"Deployment", "ClusterOperator"}, kinds[len(kinds)-2:]); diff != "" {
			t.Error(diff)
		}
	})

	t.Run("the release build can replace the image and the version", func(t *testing.T) {
		content, err := os.ReadFile(world.Path(t, "manifests", "image-references"))
		world.Must(t, err)
		var references imagev1.ImageStream
		world.Must(t, yaml.UnmarshalStrict(content, &references))
		want := []imagev1.TagReference{{Name: "steward-operator", From: &corev1.ObjectReference{Kind: "DockerImage", Name: imagePlaceholder}}}
		if diff := cmp.Diff(want, references.Spec.Tags); diff != "" {
			t.Error(diff)
		}
		container := shipped[appsv1.Deployment](t, "Deployment").Spec.Template.Spec.Containers[0]
		if container.Image != imagePlaceholder || !slices.Contains(container.Env, corev1.EnvVar{Name: "OPERATOR_IMAGE", Value: imagePlaceholder}) ||
			!slices.Contains(container.Env, corev1.EnvVar{Name: "OPERATOR_IMAGE_VERSION", Value: versionPlaceholder}) {
			t.Errorf("the container runs %s with %v", container.Image, container.Env)
		}
		dockerfile, err := os.ReadFile(world.Path(t, "Dockerfile"))
		world.Must(t, err)
		expectContains(t, string(dockerfile), "LABEL io.openshift.release.operator=true", "COPY manifests /manifests", " "+container.Command[0]+"\n")
	})

	t.Run("the Steward is the administrator's", func(t *testing.T) {
		if got := shipped[metav1.PartialObjectMetadata](t, "Steward").Annotations["release.openshift.io/create-only"]; got != "true" {
			t.Errorf("create-only is %q", got)
		}
	})

	t.Run("the operator runs on the control plane, with the cluster's proxy", func(t *testing.T) {
		deployment := shipped[appsv1.Deployment](t, "Deployment")
		pod := deployment.Spec.Template.Spec
		const master = "node-role.kubernetes.io/master"
		want := corev1.PodSpec{PriorityClassName: "system-cluster-critical", NodeSelector: map[string]string{master: ""}, Tolerations: []corev1.Toleration{
			{Key: master, Operator: "Exists", Effect: "NoSchedule"},
			{Key: corev1.TaintNodeNotReady, Operator: "Exists", Effect: "NoExecute", TolerationSeconds: ptr.To[int64](120)},
			{Key: corev1.TaintNodeUnreachable, Operator: "Exists", Effect: "NoExecute", TolerationSeconds: ptr.To[int64](120)},
		}}
		if diff := cmp.Diff(want, corev1.PodSpec{PriorityClassName: pod.PriorityClassName, NodeSelector: pod.NodeSelector, Tolerations: pod.Tolerations}); diff != "" {
			t.Error(diff)
		}
		if got := deployment.Annotations["config.openshift.io/inject-proxy"]; got != pod.Containers[0].Name {
			t.Errorf("the proxy is injected into %q", got)
		}
	})

	t.Run("a hosted cluster runs the same pod on any node", func(t *testing.T) {
		for profile, hosted := range hostedProfile {
			want := shipped[appsv1.Deployment](t, "Deployment").Spec
			if hosted {
				want.Template.Spec.NodeSelector = nil
			}
			if diff := cmp.Diff(want, shippedIn[appsv1.Deployment](t, profile, "Deployment").Spec); diff != "" {
				t.Errorf("%s (-want +got):\n%s", profile, diff)
			}
		}
	})

	t.Run("no alert is critical, since that calls for a public runbook", func(t *testing.T) {
		for _, m := range payload(t, selfManaged) {
			if m.GVK.Kind != "PrometheusRule" {
				continue
			}
			var object struct {
				Spec struct {
					Groups []struct {
						Rules []struct {
							Alert  string
							Labels struct{ Severity string }
						}
					}
				}
			}
			world.Must(t, json.Unmarshal(m.Raw, &object))
			for _, group := range object.Spec.Groups {
				for _, rule := range group.Rules {
					if severity := rule.Labels.Severity; rule.Alert != "" && severity != "warning" && severity != "info" {
						t.Errorf("%s has severity %q", rule.Alert, severity)
					}
				}
			}
		}
	})
}

func TestPayloadApplies(t *testing.T) {
	t.Parallel()
	c := newOpenShift(t)
	manifests := payload(t, selfManaged)
	for _, profile := range []string{"hypershift", selfManaged} {
		step(t, profile, func(t *testing.T) {
			for _, m := range payload(t, profile) {
				// Server-side apply refuses a field that the kind does not have.
				world.Must(t, c.ApplyObject(t, m.Obj))
			}
		})
	}

	t.Run("the operator's pod keeps the contract", func(t *testing.T) {
		expectPodContract(t, c, shipped[appsv1.Deployment](t, "Deployment"))
	})

	t.Run("every binding has its role and its account", func(t *testing.T) {
		for _, m := range manifests {
			var binding struct {
				RoleRef  struct{ Kind, Name string }
				Subjects []struct{ Kind, Name, Namespace string }
			}
			world.Must(t, json.Unmarshal(m.Raw, &binding))
			var err error
			switch binding.RoleRef.Kind {
			case "Role":
				_, err = c.Kube.RbacV1().Roles(m.Obj.GetNamespace()).Get(t.Context(), binding.RoleRef.Name, metav1.GetOptions{})
			case "ClusterRole":
				_, err = c.Kube.RbacV1().ClusterRoles().Get(t.Context(), binding.RoleRef.Name, metav1.GetOptions{})
			}
			world.Must(t, err)
			for _, subject := range binding.Subjects {
				if subject.Kind == "ServiceAccount" && subject.Namespace != "openshift-monitoring" {
					_, err := c.Kube.CoreV1().ServiceAccounts(subject.Namespace).Get(t.Context(), subject.Name, metav1.GetOptions{})
					world.Must(t, err)
				}
			}
		}
	})
}

// expectPodContract checks a Deployment, and all in its namespace that it leans on, against what a payload asks of a pod.
func expectPodContract(t *testing.T, c *world.Cluster, deployment *appsv1.Deployment) {
	t.Helper()
	ctx, name, template := t.Context(), deployment.Namespace, deployment.Spec.Template
	container := template.Spec.Containers[0]
	expect := func(holds bool, what string) {
		t.Helper()
		if !holds {
			t.Errorf("%s: expected %s", deployment.Name, what)
		}
	}

	admit := func(spec *corev1.PodSpec) error {
		_, err := c.Kube.CoreV1().Pods(name).Create(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "trial"}, Spec: *spec}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	world.Eventually(t, "the pod is admitted", func() error { return admit(&template.Spec) })
	lax := template.Spec.DeepCopy()
	lax.SecurityContext = nil
	err := admit(lax)
	expect(apierrors.IsForbidden(err) && strings.Contains(err.Error(), `PodSecurity "restricted`), "the namespace to enforce the restricted level")

	expect(template.Annotations["openshift.io/required-scc"] == "restricted-v2", "the restricted-v2 SCC")
	expect(template.Annotations["target.workload.openshift.io/management"] != "", "the workload partitioning annotation")
	expect(template.Spec.SecurityContext.RunAsUser == nil && container.SecurityContext.RunAsUser == nil, "no fixed UID")
	expect(ptr.Deref(container.SecurityContext.ReadOnlyRootFilesystem, false), "a read-only root")
	expect(container.TerminationMessagePolicy == corev1.TerminationMessageFallbackToLogsOnError, "the log as termination message")
	expect(container.ImagePullPolicy == corev1.PullIfNotPresent, "IfNotPresent")
	expect(container.Resources.Requests.Cpu().MilliValue() >= 5 && !container.Resources.Requests.Memory().IsZero() && len(container.Resources.Limits) == 0, "requests and no limits")
	expect(container.LivenessProbe.HTTPGet.Path == "/healthz", "liveness on /healthz, the only path with the watchdog")
	expect(slices.Contains(container.Env, corev1.EnvVar{Name: "OPENSHIFT_ON_PANIC", Value: "crash"}), "a panic to end the process")

	namespace, err := c.Kube.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
	world.Must(t, err)
	selector, hasSelector := namespace.Annotations["openshift.io/node-selector"]
	expect(hasSelector && selector == "" && namespace.Annotations["workload.openshift.io/allowed"] == "management", "the namespace's annotations")
	expect(namespace.Labels["openshift.io/cluster-monitoring"] == "true" && namespace.Labels["openshift.io/run-level"] == "", "monitoring and no run level")
	_, err = c.Kube.CoreV1().ServiceAccounts(name).Get(ctx, template.Spec.ServiceAccountName, metav1.GetOptions{})
	world.Must(t, err)

	mounted := map[string]corev1.Volume{}
	for _, mount := range container.VolumeMounts {
		mounted[mount.MountPath] = template.Spec.Volumes[slices.IndexFunc(template.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })]
	}
	expect(mounted["/tmp"].EmptyDir != nil, "a writable /tmp")
	bundle, err := c.Kube.CoreV1().ConfigMaps(name).Get(ctx, mounted["/etc/pki/ca-trust/extracted/pem"].ConfigMap.Name, metav1.GetOptions{})
	world.Must(t, err)
	expect(bundle.Labels["config.openshift.io/inject-trusted-cabundle"] == "true", "the cluster's CAs as the trust store")

	service, err := c.Kube.CoreV1().Services(name).Get(ctx, deployment.Name+"-metrics", metav1.GetOptions{})
	world.Must(t, err)
	expect(labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(template.Labels)) && service.Spec.Ports[0].TargetPort.StrVal == container.Ports[0].Name, "the Service to reach the pod")
	expect(service.Annotations["service.beta.openshift.io/serving-cert-secret-name"] == mounted["/var/run/secrets/serving-cert"].Secret.SecretName, "the Service's certificate to be mounted")
	monitor, err := c.Dynamic.Resource(schema.GroupVersionResource{Group: "monitoring.coreos.com", Version: "v1", Resource: "servicemonitors"}).Namespace(name).Get(ctx, deployment.Name, metav1.GetOptions{})
	world.Must(t, err)
	monitored, _, _ := unstructured.NestedStringMap(monitor.Object, "spec", "selector", "matchLabels")
	scrape, err := monitor.MarshalJSON()
	world.Must(t, err)
	expect(cmp.Equal(monitored, service.Labels) && strings.Contains(string(scrape), `"serverName":"`+service.Name+"."+name+`.svc"`), "the ServiceMonitor to match the Service")

	policies, err := c.Kube.NetworkingV1().NetworkPolicies(name).List(ctx, metav1.ListOptions{})
	world.Must(t, err)
	expect(slices.ContainsFunc(policies.Items, func(p networkingv1.NetworkPolicy) bool {
		return p.Spec.PodSelector.Size() == 0 && len(p.Spec.PolicyTypes) == 2 && len(p.Spec.Ingress)+len(p.Spec.Egress) == 0
	}), "a policy that denies all traffic")
	expect(slices.ContainsFunc(policies.Items, func(p networkingv1.NetworkPolicy) bool {
		return cmp.Equal(p.Spec.PodSelector.MatchLabels, template.Labels) && len(p.Spec.Egress) > 0 &&
			len(p.Spec.Ingress) == 1 && p.Spec.Ingress[0].Ports[0].Port.IntVal == container.Ports[0].ContainerPort
	}), "a policy that lets metrics in and the pod out")
}
