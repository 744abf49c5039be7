// Package installer is the module that installs ordered Helm add-ons.
package installer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/catalog"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/helm"
	"clustersteward.io/operator/pkg/installer/internal/installation"
	"clustersteward.io/operator/pkg/installer/internal/source"
	"clustersteward.io/operator/pkg/installer/internal/valuewatch"
)

// Name is the name of the process, and of the source of its events.
const Name = "steward-installer"

// Options are the module's settings.
type Options struct {
	// KymaDir may hold a bundled package.
	KymaDir string
}

// Run runs the module until ctx ends.
func Run(ctx context.Context, pc process.Context, options Options) error {
	helm.Setup()
	cacheDir, err := newCacheDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(cacheDir)
	cache := source.NewCache(cacheDir, source.DefaultLimits(), pc.Clock)

	core, err := corev1client.NewForConfig(pc.ProtoKubeConfig)
	if err != nil {
		return err
	}
	installationClient, releaseClient, err := newClients(pc.KubeConfig)
	if err != nil {
		return err
	}
	events, err := crclient.NewEventRecorder(ctx, core, Name, func(scheme *runtime.Scheme) error {
		return errors.Join(v1alpha1.Install(scheme), releasev1alpha1.Install(scheme))
	})
	if err != nil {
		return err
	}

	installationInformer, installations := installationClient.Informer("", nil)
	releaseInformer, releases := releaseClient.Informer("", nil)
	values := valuewatch.New(ctx)
	metrics, err := installation.RegisterMetrics(installations)
	if err != nil {
		return err
	}

	installer, err := installation.NewController(installation.Dependencies{
		Config: pc.KubeConfig, Client: installationClient, Installations: installations, Releases: releases,
		Sources: desired.Sources{Cache: cache, KymaDir: options.KymaDir}, Values: values,
		Events: events, Metrics: metrics, Watchdog: pc.Watchdog, Clock: pc.Clock,
	}, installationInformer, releaseInformer, pc.EventRecorder)
	if err != nil {
		return err
	}
	catalogDeps := catalog.Dependencies{
		Config: pc.KubeConfig, Client: releaseClient, Releases: releases, Installations: installations,
		Cache: cache, Events: events, Watchdog: pc.Watchdog, Clock: pc.Clock,
	}
	verifier, err := catalog.NewVerifier(catalogDeps, releaseInformer, pc.EventRecorder)
	if err != nil {
		return err
	}
	usage := catalog.NewUsageController(catalogDeps, releaseInformer, installationInformer, pc.EventRecorder)

	var running sync.WaitGroup
	running.Go(func() { installationInformer.RunWithContext(ctx) })
	running.Go(func() { releaseInformer.RunWithContext(ctx) })
	running.Go(func() { process.Run(ctx, installation.Workers, installer) })
	running.Go(func() { process.Run(ctx, catalog.Workers, verifier, usage) })
	running.Wait()
	values.Wait()
	return nil
}

func newClients(config *rest.Config) (
	*crclient.Client[*v1alpha1.Installation, *v1alpha1.InstallationList], *crclient.Client[*releasev1alpha1.Release, *releasev1alpha1.ReleaseList], error,
) {
	installations, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("installations"), &v1alpha1.Installation{}, &v1alpha1.InstallationList{})
	if err != nil {
		return nil, nil, err
	}
	releases, err := crclient.New(config, releasev1alpha1.GroupVersion.WithResource("releases"), &releasev1alpha1.Release{}, &releasev1alpha1.ReleaseList{})
	return installations, releases, err
}

// newCacheDir makes a folder for downloads. In a pod, any other was left by the container's last run.
func newCacheDir() (string, error) {
	const pattern = Name + "-cache-*"
	if os.Getenv("POD_NAME") != "" {
		stale, _ := filepath.Glob(filepath.Join(os.TempDir(), pattern))
		for _, dir := range stale {
			if err := os.RemoveAll(dir); err != nil {
				return "", fmt.Errorf("remove old downloads: %w", err)
			}
		}
	}
	return os.MkdirTemp("", pattern)
}
