package world

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

// Cluster is a real etcd and kube-apiserver, with RBAC on and no kubelet or controller manager.
// Its clients and kubeconfig are an administrator's.
type Cluster struct {
	Config     *rest.Config
	Kubeconfig string
	Kube       kubernetes.Interface
	Dynamic    dynamic.Interface

	apiServer *envtest.APIServer
	mapper    *restmapper.DeferredDiscoveryRESTMapper
	auditLog  string
}

// Without a logger, envtest prints a stack trace.
var setLogger = sync.OnceFunc(func() { ctrllog.SetLogger(klog.Background()) })

// NewCluster starts an empty control plane, which stops when the test ends. Each flag, such as "name=value", is for the API server.
func NewCluster(t T, flags ...string) *Cluster {
	t.Helper()
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Fatalf("KUBEBUILDER_ASSETS is not set: run this through make, or hack/with-tools.sh")
	}
	setLogger()
	// The API server waits a minute for open watches. It holds no data, so it is killed sooner.
	apiServer := &envtest.APIServer{CertDir: t.TempDir(), StopTimeout: time.Second}
	c := &Cluster{apiServer: apiServer, auditLog: filepath.Join(t.TempDir(), "audit.log")}
	apiServer.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		Set("enable-priority-and-fairness", "false").
		Set("audit-policy-file", WriteFile(t, "audit-policy.yaml", auditPolicy)).
		Set("audit-log-path", c.auditLog).
		Set("audit-log-maxsize", "4096")
	for _, flag := range flags {
		name, value, _ := strings.Cut(flag, "=")
		apiServer.Configure().Set(name, value)
	}
	etcd := &envtest.Etcd{}
	existing := false
	env := &envtest.Environment{
		ControlPlane:             envtest.ControlPlane{APIServer: apiServer, Etcd: etcd},
		ControlPlaneStartTimeout: patience,
		UseExistingCluster:       &existing,
	}
	config, err := env.Start()
	t.Cleanup(func() {
		_ = apiServer.Stop()
		_ = etcd.Stop()
	})
	Must(t, err)

	c.Config = config
	c.Kubeconfig = WriteFile(t, "kubeconfig", string(env.KubeConfig))
	c.Kube = kubernetes.NewForConfigOrDie(config)
	c.Dynamic = dynamic.NewForConfigOrDie(config)
	c.mapper = restmapper.NewDeferredDiscoveryRESTMapper(memory.NewMemCacheClient(c.Kube.Discovery()))
	return c
}

// StopAPIServer takes the API server away and keeps its data.
func (c *Cluster) StopAPIServer() {
	_ = c.apiServer.Stop() // The only error is that it had to be killed.
}

// StartAPIServer brings a stopped API server back at the same address.
func (c *Cluster) StartAPIServer(t T) {
	t.Helper()
	Must(t, c.apiServer.Start())
}

// KubeconfigFor writes a kubeconfig that holds a new token of the service account, and returns its path.
func (c *Cluster) KubeconfigFor(t T, namespace, account string) string {
	t.Helper()
	lifetime := int64((24 * time.Hour).Seconds())
	token, err := c.Kube.CoreV1().ServiceAccounts(namespace).CreateToken(t.Context(), account,
		&authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: &lifetime}}, metav1.CreateOptions{})
	Must(t, err)
	path := filepath.Join(t.TempDir(), "kubeconfig")
	Must(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"world": {Server: c.Config.Host, CertificateAuthorityData: c.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{account: {Token: token.Status.Token}},
		Contexts:       map[string]*clientcmdapi.Context{"world": {Cluster: "world", AuthInfo: account, Namespace: namespace}},
		CurrentContext: "world",
	}, path))
	return path
}

// ConfigFor returns a client configuration that acts as the service account.
func (c *Cluster) ConfigFor(t T, namespace, account string) *rest.Config {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", c.KubeconfigFor(t, namespace, account))
	Must(t, err)
	config.QPS = -1
	return config
}

// OC runs oc as the administrator and returns what it printed. A failure ends the test.
func (c *Cluster) OC(t T, args ...string) string {
	t.Helper()
	result := Exec(t, "oc", nil, append([]string{"--kubeconfig", c.Kubeconfig, "--cache-dir", t.TempDir()}, args...)...)
	if result.ExitCode != 0 {
		t.Fatalf("oc %v: %s", args, result.Stderr)
	}
	return result.Stdout
}
