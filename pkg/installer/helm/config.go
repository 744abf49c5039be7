package helm

import (
	"context"
	"net/http"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/budget"
	"clustersteward.io/operator/pkg/installer/cluster"
)

// Release is one Helm release, which need not exist.
type Release struct {
	Client          *cluster.Client
	Namespace, Name string
	// Storage is the namespace of Helm's records.
	Storage string
	Budget  *budget.Budget
}

// ReleaseOf returns the release of a defaulted component.
func ReleaseOf(component v1alpha1.Component, client *cluster.Client, memory *budget.Budget) Release {
	return Release{Client: client, Namespace: component.Namespace, Name: component.Release, Storage: component.StorageNamespace, Budget: memory}
}

// configure prepares one action on size bytes of charts and manifests. The caller must call end when that is over.
//
// Helm's own cancellation returns while its goroutine goes on applying. So actions run without it, and
// every request and wait is tied to ctx: cancelling then ends the action, and leaves what a crash would.
func (r Release) configure(ctx context.Context, size int, options Options) (cfg *action.Configuration, client *kubeClient, end func(), err error) {
	share, err := r.Budget.Take(ctx, size)
	if err != nil {
		return nil, nil, nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	end = func() {
		cancel()
		share.Release()
	}
	var mapper meta.RESTMapper
	if cfg, err = newConfiguration(bind(ctx, r.Client.Config), r.Namespace, r.Storage); err == nil {
		mapper, err = cfg.RESTClientGetter.ToRESTMapper()
	}
	if err != nil {
		end()
		return nil, nil, nil, err
	}
	// The share covers all that the action does.
	r.Budget = nil
	client = &kubeClient{Client: cfg.KubeClient.(*kube.Client), ctx: ctx, release: r, share: share, options: options, mapper: mapper}
	cfg.KubeClient, cfg.Releases.Driver = client, sparingDriver{Driver: cfg.Releases.Driver, ctx: ctx, release: r}
	return cfg, client, end, nil
}

func newConfiguration(config *rest.Config, namespace, storage string) (*action.Configuration, error) {
	kinds, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	cached, cfg := memory.NewMemCacheClient(kinds), action.NewConfiguration()
	return cfg, cfg.Init(&getter{config, namespace, cached, restmapper.NewDeferredDiscoveryRESTMapper(cached)}, storage, "secret")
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
