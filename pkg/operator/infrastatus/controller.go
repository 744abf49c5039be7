// Package infrastatus keeps the status of Infrastructure "cluster" equal to a manifest in a ConfigMap.
package infrastatus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	corev1informers "k8s.io/client-go/informers/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/operator/operatorclient"
)

const (
	controllerName = "InfraStatus"
	fieldManager   = "steward-infra-status"
	targetName     = "cluster"

	syncTimeout = time.Minute
	// refusedRetry is how long a refusal stands while neither side changes. A newer CRD may accept the field.
	refusedRetry = 10 * time.Minute
	// discoveryRetry paces the wait for a status subresource, whose arrival raises no event.
	discoveryRetry = 5 * time.Second
)

// Source is where the manifest's ConfigMap lives.
type Source struct {
	ConfigMaps corev1informers.ConfigMapInformer
	Namespace  string
	// Required makes a missing ConfigMap a fault even if the Steward names none.
	Required bool
}

// Target is the cluster whose Infrastructure is kept.
type Target struct {
	Dynamic          dynamic.Interface
	Discovery        discovery.ServerResourcesInterface
	Informers        dynamicinformer.DynamicSharedInformerFactory
	ClusterOperators configinformers.ClusterOperatorInformer
}

type controller struct {
	source           Source
	sources          corev1listers.ConfigMapNamespaceLister
	infrastructures  dynamic.ResourceInterface
	cached           cache.GenericLister
	discovery        discovery.ServerResourcesInterface
	clusterOperators configlisters.ClusterOperatorLister
	operator         *operatorclient.Client
	clock            clock.PassiveClock
	recorder         events.Recorder
	meters           meters

	refusal refusal
}

// refusal remembers fields that the server would not take, so that they are not sent again at every sync.
type refusal struct {
	fields        []field
	targetVersion string
	problems      []string
	until         time.Time
}

// NewController returns the infra-status controller. The caller starts the informers.
func NewController(source Source, target Target, operator *operatorclient.Client,
	watchdog *process.Watchdog, clock clock.PassiveClock, recorder events.Recorder) factory.Controller {
	resource := configv1.GroupVersion.WithResource("infrastructures")
	infrastructures := target.Informers.ForResource(resource)
	c := &controller{
		source:           source,
		sources:          source.ConfigMaps.Lister().ConfigMaps(source.Namespace),
		infrastructures:  target.Dynamic.Resource(resource),
		cached:           infrastructures.Lister(),
		discovery:        target.Discovery,
		clusterOperators: target.ClusterOperators.Lister(),
		operator:         operator,
		clock:            clock,
		recorder:         recorder.WithComponentSuffix("infra-status"),
		meters:           newMeters(legacyregistry.MustRegister),
	}
	return factory.New().
		WithSync(watchdog.Guard(controllerName, syncTimeout, c.sync)).
		WithInformers(operator.Informer(), source.ConfigMaps.Informer(), infrastructures.Informer(), target.ClusterOperators.Informer()).
		ResyncEvery(time.Minute).
		ToController(controllerName, c.recorder)
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	steward, err := c.operator.Steward()
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	if steward.Spec.ManagementState == operatorv1.Unmanaged {
		return nil
	}
	found, err := c.reconcile(ctx, steward.Spec)
	switch {
	case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		// The target changed or went while we looked.
		return factory.SyntheticRequeueError
	case err != nil:
		found = state{reason: reasonSyncFailed, message: err.Error(), drifted: found.drifted}
	case found.reason == reasonNoSubresource:
		syncCtx.Queue().AddAfter(factory.DefaultQueueKey, discoveryRetry)
	}
	c.meters.drifted.Set(float64(found.drifted))
	return errors.Join(err, c.operator.ApplyOperatorStatus(ctx, factory.ControllerFieldManager(controllerName, "status"),
		applyoperatorv1.OperatorStatus().WithConditions(found.conditions()...)))
}

func (c *controller) reconcile(ctx context.Context, spec v1alpha1.StewardSpec) (state, error) {
	if spec.ManagementState == operatorv1.Removed || spec.InfraStatus.Mode == v1alpha1.InfraStatusDisabled {
		return state{reason: reasonDisabled, message: "Infrastructure's status is not being kept"}, nil
	}
	name := cmp.Or(spec.InfraStatus.SourceConfigMap, defaultSource)
	about := fmt.Sprintf("ConfigMap %s/%s", c.source.Namespace, name)
	source, err := c.sources.Get(name)
	switch {
	case apierrors.IsNotFound(err) && (c.source.Required || spec.InfraStatus.SourceConfigMap != ""):
		return state{reason: reasonSourceMissing, message: about + " does not exist: create it, or set spec.infraStatus.mode to Disabled"}, nil
	case apierrors.IsNotFound(err):
		return state{reason: reasonNoSource, message: about + " does not exist, as is usual outside a hosted cluster"}, nil
	case err != nil:
		return state{}, err
	}
	fields, err := parseSource(source)
	if err != nil {
		return state{reason: reasonSourceInvalid, message: fmt.Sprintf("%s: %v", about, err)}, nil
	}

	target, err := c.cached.Get(targetName)
	if apierrors.IsNotFound(err) {
		return state{reason: reasonNoTarget, message: "There is no Infrastructure named " + targetName}, nil
	} else if err != nil {
		return state{}, err
	}
	return c.follow(ctx, fields, target.(*unstructured.Unstructured), spec.InfraStatus.Mode)
}

// follow brings the target to the fields or, when only observing, says how it differs.
func (c *controller) follow(ctx context.Context, fields []field, target *unstructured.Unstructured, mode v1alpha1.InfraStatusMode) (state, error) {
	theirs, ours := c.drift(fields, target)
	if len(ours) == 0 {
		return inSync(theirs), nil
	}
	if mode == v1alpha1.InfraStatusObserve {
		return state{reason: reasonDrifted, message: "These differ from the source: " + names(ours), drifted: len(ours)}, nil
	}
	if c.stillRefused(ours, target) {
		return refused(c.refusal), nil
	}

	// The cache may not show our own last write yet.
	target, err := c.infrastructures.Get(ctx, targetName, metav1.GetOptions{})
	if err != nil {
		return state{drifted: len(ours)}, fmt.Errorf("read Infrastructure %s: %w", targetName, err)
	}
	if theirs, ours = c.drift(fields, target); len(ours) == 0 {
		return inSync(theirs), nil
	}
	if c.stillRefused(ours, target) {
		return refused(c.refusal), nil
	}
	if writable, err := c.hasStatusSubresource(); err != nil || !writable {
		return state{reason: reasonNoSubresource, message: "The Infrastructure CRD has no status subresource to write to", drifted: len(ours)}, err
	}

	result, err := c.write(ctx, ours, target)
	if err != nil {
		return state{drifted: len(ours)}, err
	}
	if len(result.written) > 0 {
		c.meters.repairs.Inc()
		c.recorder.Eventf("InfrastructureStatusRepaired", "Set %s from the source", names(result.written))
	}
	if theirs, ours = c.drift(fields, result.target); len(result.problems) == 0 {
		return inSync(theirs), nil
	}
	c.refusal = refusal{fields: ours, targetVersion: result.target.GetResourceVersion(), problems: result.problems, until: c.clock.Now().Add(refusedRetry)}
	return refused(c.refusal), nil
}

// drift returns the fields that differ: those that another operator keeps, and those that are ours to write.
func (c *controller) drift(fields []field, target *unstructured.Unstructured) (theirs, ours []field) {
	present := slices.DeleteFunc([]string{configOperator, networkOperator}, func(name string) bool {
		_, err := c.clusterOperators.Get(name)
		return apierrors.IsNotFound(err)
	})
	return split(drifted(fields, target), func(f field) bool { return ownedElsewhere(f, target, present) })
}

func (c *controller) stillRefused(fields []field, target *unstructured.Unstructured) bool {
	return c.refusal.targetVersion == target.GetResourceVersion() && c.clock.Now().Before(c.refusal.until) && reflect.DeepEqual(c.refusal.fields, fields)
}

func (c *controller) hasStatusSubresource() (bool, error) {
	served, err := c.discovery.ServerResourcesForGroupVersion(configv1.GroupVersion.String())
	if err != nil {
		return false, fmt.Errorf("discover %s: %w", configv1.GroupVersion, err)
	}
	return slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == "infrastructures/status" }), nil
}
