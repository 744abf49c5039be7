// Command machine-api runs three controllers of OpenShift's machine-api-operator, unchanged, for the end-to-end tests:
// those of vSphere Machines, of MachineSets, and of the link between a Machine and its Node.
// The operator's own commands compile only with older libraries than the project's, and so could share none of its build cache.
package main

import (
	"errors"
	"flag"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/api/features"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/controller/nodelink"
	"github.com/openshift/machine-api-operator/pkg/controller/vsphere"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/component-base/featuregate"
	"k8s.io/klog/v2"
	ipamv1beta1 "sigs.k8s.io/cluster-api/api/ipam/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func main() {
	flag.Parse() // controller-runtime declares --kubeconfig.
	log.SetLogger(klog.Background())
	if err := run(); err != nil {
		klog.Exit(err)
	}
}

func run() error {
	gates := featuregate.NewFeatureGate()
	err := errors.Join(configv1.Install(scheme.Scheme), machinev1beta1.Install(scheme.Scheme), ipamv1beta1.AddToScheme(scheme.Scheme),
		gates.Add(map[featuregate.Feature]featuregate.FeatureSpec{
			featuregate.Feature(features.FeatureGateMachineAPIMigration):     {Default: false},
			featuregate.Feature(features.FeatureGateVSphereHostVMGroupZonal): {Default: true},
			featuregate.Feature(features.FeatureGateVSphereMultiDisk):        {Default: true},
		}))
	if err != nil {
		return err
	}
	// "0" turns the one listener off that a manager has by default.
	options := manager.Options{Metrics: metrics.Options{BindAddress: "0"},
		Cache: cache.Options{DefaultNamespaces: map[string]cache.Config{"openshift-machine-api": {}}}}
	m, err := manager.New(config.GetConfigOrDie(), options)
	if err != nil {
		return err
	}
	actuator := vsphere.NewActuator(vsphere.ActuatorParams{
		Client: m.GetClient(), APIReader: m.GetAPIReader(), TaskIDCache: map[string]string{}, FeatureGates: gates,
		EventRecorder:            m.GetEventRecorderFor("vspherecontroller"),
		OpenshiftConfigNamespace: vsphere.OpenshiftConfigNamespace,
	})
	if err := errors.Join(machine.AddWithActuator(m, actuator, gates), machineset.Add(m, options, gates), nodelink.Add(m, options)); err != nil {
		return err
	}
	return m.Start(signals.SetupSignalHandler())
}
