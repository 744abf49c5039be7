package process

import (
	"context"
	"fmt"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/crypto"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
)

// apiServerPatience is how long start-up waits for the API server.
const apiServerPatience = 30 * time.Second

// tlsSettings are a TLS profile in the words of a config file.
type tlsSettings struct {
	minVersion string
	ciphers    []string
}

func settingsFor(profile *configv1.TLSSecurityProfile) tlsSettings {
	spec := configv1.TLSProfiles[configv1.TLSProfileIntermediateType]
	switch {
	case profile == nil:
	case profile.Type == configv1.TLSProfileCustomType && profile.Custom != nil:
		spec = &profile.Custom.TLSProfileSpec
	case configv1.TLSProfiles[profile.Type] != nil:
		spec = configv1.TLSProfiles[profile.Type]
	}
	settings := tlsSettings{minVersion: string(spec.MinTLSVersion), ciphers: crypto.OpenSSLToIANACipherSuites(spec.Ciphers)}
	if len(settings.ciphers) == 0 {
		// An empty list would bring back the default ciphers, which the profile does not allow. TLS 1.3 has its own.
		settings.minVersion = string(configv1.VersionTLS13)
	}
	return settings
}

// tlsProfile is the cluster's TLS profile as it was at start.
type tlsProfile struct {
	tlsSettings
	informer cache.SharedIndexInformer // Nil where the profile is not readable.
}

// follow starts to watch for a change. Call it only once controllercmd has set up logging, which is not safe beside other goroutines.
func (p tlsProfile) follow(ctx context.Context) {
	if p.informer != nil {
		go p.informer.RunWithContext(ctx)
	}
}

// readTLSProfile returns the cluster's TLS profile. While that is followed, a change calls restart: a server cannot change its own.
func readTLSProfile(ctx context.Context, config *rest.Config, restart func()) (tlsProfile, error) {
	client, err := configclient.NewForConfig(config)
	if err != nil {
		return tlsProfile{}, err
	}
	onlyCluster := func(options *metav1.ListOptions) { options.FieldSelector = "metadata.name=cluster" }

	readCtx, cancel := context.WithTimeout(ctx, apiServerPatience)
	defer cancel()
	var options metav1.ListOptions
	onlyCluster(&options)
	var found *configv1.APIServerList
	everySecond := wait.Backoff{Duration: time.Second, Steps: int(apiServerPatience/time.Second) - 1}
	err = retry.OnError(everySecond, utilnet.IsConnectionRefused, func() (err error) {
		found, err = client.ConfigV1().APIServers().List(readCtx, options)
		return err
	})
	current := settingsFor(nil)
	switch {
	case apierrors.IsNotFound(err) || apierrors.IsForbidden(err):
		// A module that is run by hand may be on a cluster that is not OpenShift.
		klog.FromContext(ctx).Info("The cluster's TLS profile is not readable; using Intermediate", "err", err)
		return tlsProfile{tlsSettings: current}, nil
	case err != nil:
		return tlsProfile{}, fmt.Errorf("read the cluster's TLS profile: %w", err)
	case len(found.Items) > 0:
		current = settingsFor(found.Items[0].Spec.TLSSecurityProfile)
	}

	compare := func(profile *configv1.TLSSecurityProfile) {
		if next := settingsFor(profile); next.minVersion != current.minVersion || !slices.Equal(next.ciphers, current.ciphers) {
			klog.FromContext(ctx).Info("Exiting because the cluster's TLS profile changed")
			restart()
		}
	}
	stored := func(object any) { compare(object.(*configv1.APIServer).Spec.TLSSecurityProfile) }
	informer := configinformers.NewFilteredAPIServerInformer(client, 0, nil, onlyCluster)
	if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    stored,
		UpdateFunc: func(_, object any) { stored(object) },
		DeleteFunc: func(any) { compare(nil) },
	}); err != nil {
		return tlsProfile{}, err
	}
	return tlsProfile{tlsSettings: current, informer: informer}, nil
}
