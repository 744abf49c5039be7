package helm

import (
	"context"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"clustersteward.io/operator/pkg/installer/internal/cluster"
)

// Release is one Helm release, which need not exist.
type Release struct {
	Client          *cluster.Client
	Namespace, Name string
}

// configure returns the configuration for one action; the caller must cancel ctx when that is over.
//
// Helm's own cancellation returns while its goroutine goes on applying. So actions run without it, and
// every request and wait is tied to ctx: cancelling then ends the action, and leaves what a crash would.
func (r Release) configure(ctx context.Context) (*action.Configuration, *kubeClient, error) {
	config := bind(ctx, r.Client.Config)
	kinds, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, nil, err
	}
	cached := memory.NewMemCacheClient(kinds)
	cfg := action.NewConfiguration()
	if err := cfg.Init(&getter{config, r.Namespace, cached, restmapper.NewDeferredDiscoveryRESTMapper(cached)}, r.Namespace, "secret"); err != nil {
		return nil, nil, err
	}
	client := &kubeClient{Client: cfg.KubeClient.(*kube.Client), ctx: ctx}
	cfg.KubeClient = client
	return cfg, client, nil
}

func bind(ctx context.Context, config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return boundTransport{ctx, next} })
	return config
}

type boundTransport struct {
	ctx  context.Context
	next http.RoundTripper
}

func (t boundTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := t.ctx.Err(); err != nil {
		return nil, err
	}
	// The body is read after this returns, so the request's context lives as long as either parent.
	ctx, cancel := context.WithCancel(request.Context())
	context.AfterFunc(t.ctx, cancel)
	return t.next.RoundTrip(request.WithContext(ctx))
}

// getter gives Helm our identity and the release's namespace, and keeps it away from any kubeconfig on disk.
type getter struct {
	config    *rest.Config
	namespace string
	discovery discovery.CachedDiscoveryInterface
	mapper    meta.RESTMapper
}

func (g *getter) ToRESTConfig() (*rest.Config, error)    { return rest.CopyConfig(g.config), nil }
func (g *getter) ToRESTMapper() (meta.RESTMapper, error) { return g.mapper, nil }

func (g *getter) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return g.discovery, nil
}

func (g *getter) ToRawKubeConfigLoader() clientcmd.ClientConfig {
	return clientcmd.NewDefaultClientConfig(clientcmdapi.Config{}, &clientcmd.ConfigOverrides{Context: clientcmdapi.Context{Namespace: g.namespace}})
}

// kubeClient is Helm's client, less the work that a small release would spend most of its time on.
type kubeClient struct {
	*kube.Client
	ctx context.Context
}

// Build skips the download of OpenAPI documents: the server validates strictly when an object is applied.
func (c *kubeClient) Build(manifest io.Reader, _ bool) (kube.ResourceList, error) {
	return c.Client.Build(manifest, false)
}

func (c *kubeClient) GetWaiterWithOptions(strategy kube.WaitStrategy, options ...kube.WaitOption) (kube.Waiter, error) {
	waiter, err := c.Client.GetWaiterWithOptions(strategy, append(slices.Clip(options), kube.WithWaitContext(c.ctx))...)
	return lazyWaiter{waiter}, err
}

// lazyWaiter watches only the objects that were not ready in the server's answer to their apply.
// Helm's waiter lists every object of each kind that it is given, such as all Secrets of the namespace.
type lazyWaiter struct{ kube.Waiter }

func (w lazyWaiter) WaitWithJobs(objects kube.ResourceList, timeout time.Duration) error {
	unready := objects.Filter(func(info *resource.Info) bool {
		object, ok := info.Object.(*unstructured.Unstructured)
		// To kstatus, a Job is ready once it has started.
		if !ok || object.GetKind() == "Job" {
			return true
		}
		result, err := status.Compute(object)
		return err != nil || result.Status != status.CurrentStatus
	})
	if len(unready) == 0 {
		return nil
	}
	return w.Waiter.WaitWithJobs(unready, timeout)
}
