package helm

import (
	"context"
	"fmt"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Render returns the revision that Deploy would make, and changes nothing.
// Templates see the coming kinds as served. Objects of kinds that are not served are the caller's to check.
func (r Release) Render(ctx context.Context, history History, target Target, coming []schema.GroupVersionKind) (*Rendered, error) {
	cfg, client, end, err := r.configure(ctx, target.Chart.size, target.Options)
	if err != nil {
		return nil, err
	}
	defer end()
	client.skipUnserved = allManifests
	if cfg.Capabilities, err = capabilities(cfg, coming); err != nil {
		return nil, fmt.Errorf("read which kinds the cluster serves: %w", err)
	}
	return client.release.run(client.ctx, cfg, client, history, target, action.DryRunServer)
}

func capabilities(cfg *action.Configuration, coming []schema.GroupVersionKind) (*common.Capabilities, error) {
	discovery, err := cfg.RESTClientGetter.ToDiscoveryClient()
	if err != nil {
		return nil, err
	}
	version, err := discovery.ServerVersion()
	if err != nil {
		return nil, err
	}
	served, err := action.GetVersionSet(discovery)
	if err != nil {
		return nil, err
	}
	for _, kind := range coming {
		served = append(served, kind.GroupVersion().String(), kind.GroupVersion().String()+"/"+kind.Kind)
	}
	return &common.Capabilities{
		APIVersions: served, HelmVersion: common.DefaultCapabilities.HelmVersion,
		KubeVersion: common.KubeVersion{Version: version.GitVersion, Major: version.Major, Minor: version.Minor},
	}, nil
}
