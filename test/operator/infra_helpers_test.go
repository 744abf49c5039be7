package operator

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/test/framework/world"
)

const (
	defaultSource = "user-manifest-cluster-infrastructure-02-config"
	infraHeader   = "apiVersion: config.openshift.io/v1\nkind: Infrastructure\n"
	infraCRD      = "infrastructures.config.openshift.io"
	infraStatus   = "infrastructures/status"
	inSync        = "InfraStatusInSync"
	infraDegraded = "InfraStatusDegraded"
)

// infra is a cluster whose Infrastructure a test sets and reads as plain YAML.
type infra struct{ *world.Cluster }

func (c infra) client() dynamic.ResourceInterface {
	return c.Dynamic.Resource(configv1.GroupVersion.WithResource("infrastructures"))
}

func (c infra) setSourceData(t world.T, name string, data map[string]string) {
	t.Helper()
	_, err := c.Kube.CoreV1().ConfigMaps(world.OperatorNamespace).Apply(t.Context(),
		corev1apply.ConfigMap(name, world.OperatorNamespace).WithData(data), metav1.ApplyOptions{FieldManager: "test", Force: true})
	world.Must(t, err)
}

func (c infra) setSource(t world.T, status string) {
	t.Helper()
	c.setSourceData(t, defaultSource, map[string]string{"data": infraHeader + "status: " + status})
}

func (c infra) patchStatus(t world.T, status string) {
	t.Helper()
	patch, err := yaml.YAMLToJSON([]byte("status: " + status))
	world.Must(t, err)
	world.Eventually(t, "the status is patched", func() error {
		_, err = c.client().Patch(t.Context(), "cluster", types.MergePatchType, patch, metav1.PatchOptions{FieldValidation: metav1.FieldValidationStrict}, "status")
		return err
	})
}

// reset leaves no source and a new Infrastructure with the given status, or none.
func (c infra) reset(t *testing.T, status string) {
	t.Helper()
	c.remove(t)
	c.Apply(t, infraHeader+"metadata: {name: cluster}\nspec: {}")
	if status != "" {
		c.patchStatus(t, status)
	}
}

func (c infra) remove(t *testing.T) {
	t.Helper()
	if err := c.Kube.CoreV1().ConfigMaps(world.OperatorNamespace).Delete(t.Context(), defaultSource, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		world.Must(t, err)
	}
	c.AwaitStewardCondition(t, inSync, "Unknown", "NoSource")
	world.Must(t, c.client().DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
}

func (c infra) get(t world.T) *unstructured.Unstructured {
	t.Helper()
	object, err := c.client().Get(t.Context(), "cluster", metav1.GetOptions{})
	world.Must(t, err)
	return object
}

func (c infra) awaitField(t world.T, path, want string) {
	t.Helper()
	world.Eventually(t, path+" is "+want, func() error {
		got, _, err := unstructured.NestedString(c.get(t).Object, strings.Split("status."+path, ".")...)
		return world.Expect(got == want, "it is %q (%v)", got, err)
	})
}

// expectWrites runs act and checks the status codes of the operator's writes to Infrastructure, then and soon after.
func (c infra) expectWrites(t *testing.T, act func(), want ...int32) {
	t.Helper()
	before := len(writesTo(t, c.Cluster, infraStatus))
	act()
	check := func() error {
		var got []int32
		for _, write := range writesTo(t, c.Cluster, infraStatus)[before:] {
			got = append(got, write.Code)
		}
		return world.Expect(slices.Equal(got, want), "the writes gave %v, want %v", got, want)
	}
	world.Eventually(t, "the writes are made", check)
	c.provokeSyncs(t)
	world.Consistently(t, "there are no more", quiet/3, check)
}

func (c infra) provokeSyncs(t *testing.T) {
	t.Helper()
	for range 10 {
		c.PatchSteward(t, fmt.Sprintf(`metadata: {annotations: {example.test/touch: "%d"}}`, time.Now().UnixNano()))
	}
}

// proxied returns a kubeconfig that reaches the cluster as the operator, and shows each request to before.
func (c infra) proxied(t *testing.T, before func(*http.Request)) string {
	t.Helper()
	config := c.ConfigFor(t, world.OperatorNamespace, world.OperatorAccount)
	upstream, err := url.Parse(config.Host)
	world.Must(t, err)
	transport, err := rest.TransportFor(config)
	world.Must(t, err)
	server := httptest.NewServer(&httputil.ReverseProxy{Transport: transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		Rewrite: func(r *httputil.ProxyRequest) {
			before(r.In)
			r.SetURL(upstream)
		}})
	t.Cleanup(server.Close)
	return world.WriteFile(t, "kubeconfig", fmt.Sprintf(
		"apiVersion: v1\nkind: Config\nclusters: [{name: c, cluster: {server: %q}}]\ncontexts: [{name: c, context: {cluster: c}}]\ncurrent-context: c\n", server.URL))
}
