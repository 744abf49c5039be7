// Package operands runs the modules that the Steward enables, and says when a release has rolled out.
package operands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	"github.com/openshift/library-go/pkg/operator/status"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/operator/operatorclient"
)

const (
	controllerName = "Operands"
	syncTimeout    = time.Minute

	ownerLabel = "app.kubernetes.io/managed-by"
	owner      = "steward-operator"
)

// Release is what the modules are to run.
type Release struct {
	Version, Image string
	// Env is added to every module's environment.
	Env []corev1.EnvVar
}

type controller struct {
	release  Release
	crds     map[string][]*unstructured.Unstructured
	operator *operatorclient.Client
	kube     kubernetes.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
	versions status.VersionGetter
	recorder events.Recorder

	// generations is status.generations as last written. The cache may lag behind it, and then our own write would look like drift.
	generations []operatorv1.GenerationStatus
}

// NewController returns the operands controller. It gives versions the release once every module has rolled out.
func NewController(release Release, operator *operatorclient.Client, kube kubernetes.Interface, dynamic dynamic.Interface,
	metadata metadata.Interface, versions status.VersionGetter, watchdog *process.Watchdog, recorder events.Recorder) (factory.Controller, error) {
	c := &controller{release: release, crds: map[string][]*unstructured.Unstructured{}, operator: operator,
		kube: kube, dynamic: dynamic, metadata: metadata, versions: versions, recorder: recorder.WithComponentSuffix("operands")}

	var triggers []factory.PostStartHook
	for _, m := range modules() {
		crds, err := m.crds()
		if err != nil {
			return nil, err
		}
		c.crds[m.name] = crds
		triggers = append(triggers, c.syncOnChange(appsv1.SchemeGroupVersion.WithResource("deployments"), m.namespace(), m.deploymentName()))
		for _, crd := range crds {
			triggers = append(triggers, c.syncOnChange(crdResource(), "", crd.GetName()))
		}
	}
	return factory.New().
		WithSync(watchdog.Guard(controllerName, syncTimeout, c.sync)).
		WithInformers(operator.Informer()).
		WithPostStartHooks(triggers...).
		ResyncEvery(10*time.Minute).
		ToController(controllerName, c.recorder), nil
}

// syncOnChange watches one object, as the operator's rights go by name. Nothing waits for or reads the cache:
// a module whose namespace or rights are missing is then reported, where an unsynced informer would end the process.
func (c *controller) syncOnChange(resource schema.GroupVersionResource, namespace, name string) factory.PostStartHook {
	return func(ctx context.Context, syncCtx factory.SyncContext) error {
		informer := metadatainformer.NewFilteredMetadataInformer(c.metadata, resource, namespace, 0, nil, func(options *metav1.ListOptions) {
			options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()
		}).Informer()
		enqueue := func(any) { syncCtx.Queue().Add(factory.DefaultQueueKey) }
		if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc: enqueue, DeleteFunc: enqueue, UpdateFunc: func(_, object any) { enqueue(object) },
		}); err != nil {
			return err
		}
		informer.RunWithContext(ctx)
		return nil
	}
}

func (c *controller) sync(ctx context.Context, _ factory.SyncContext) error {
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
	if c.generations == nil {
		c.generations = steward.Status.Generations
	}

	var outcomes []outcome
	var errs []error
	for _, m := range modules() {
		act := c.stop
		if steward.Spec.ManagementState != operatorv1.Removed && m.spec(&steward.Spec).State == v1alpha1.Enabled {
			act = c.run
		}
		phase, problem, err := act(ctx, m, steward.Spec.LogLevel)
		if apierrors.IsConflict(err) {
			// The Deployment controller wrote first. That is routine, and no reason to touch a condition.
			return factory.SyntheticRequeueError
		}
		if err != nil {
			phase, problem = failed, err.Error()
			errs = append(errs, fmt.Errorf("module %s: %w", m.name, err))
		}
		outcomes = append(outcomes, outcome{module: m.name, phase: phase, problem: problem})
	}
	return errors.Join(append(errs, c.report(ctx, steward.Generation, outcomes))...)
}

func (c *controller) run(ctx context.Context, m module, level operatorv1.LogLevel) (phase, string, error) {
	if err := c.applyCRDs(ctx, c.crds[m.name], &c.generations); errors.Is(err, errForeignCRD) {
		return blocked, err.Error(), nil
	} else if err != nil {
		return "", "", err
	}
	// The CRDs come first, because a module that is run by hand needs them too.
	if c.release.Image == "" {
		return blocked, "the operator does not know which image to run; set OPERATOR_IMAGE in its environment", nil
	}
	required, err := m.deployment(c.release, level)
	if err != nil {
		return "", "", err
	}
	deployment, _, err := resourceapply.ApplyDeployment(ctx, c.kube.AppsV1(), c.recorder, required,
		resourcemerge.ExpectedDeploymentGeneration(required, c.generations))
	if err != nil {
		return "", "", fmt.Errorf("apply Deployment %s: %w", required.Name, err)
	}
	resourcemerge.SetDeploymentGeneration(&c.generations, deployment)
	phase, problem := rollout(deployment)
	return phase, problem, nil
}

func (c *controller) stop(ctx context.Context, m module, _ operatorv1.LogLevel) (phase, string, error) {
	deployment, err := c.kube.AppsV1().Deployments(m.namespace()).Get(ctx, m.deploymentName(), metav1.GetOptions{})
	if err == nil && deployment.Labels[ownerLabel] == owner {
		_, _, err = resourceapply.DeleteDeployment(ctx, c.kube.AppsV1(), c.recorder, deployment)
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return "", "", fmt.Errorf("remove Deployment %s: %w", m.deploymentName(), err)
	}
	c.generations = slices.DeleteFunc(c.generations, func(g operatorv1.GenerationStatus) bool { return g.Namespace == m.namespace() })
	return stopped, "", nil
}

func (c *controller) report(ctx context.Context, generation int64, outcomes []outcome) error {
	applied := applyoperatorv1.OperatorStatus().WithObservedGeneration(generation).WithConditions(conditions(outcomes, c.release.Version)...)
	for _, g := range c.generations {
		applied.WithGenerations(applyoperatorv1.GenerationStatus().
			WithGroup(g.Group).WithResource(g.Resource).WithNamespace(g.Namespace).WithName(g.Name).WithLastGeneration(g.LastGeneration))
	}
	if err := c.operator.ApplyOperatorStatus(ctx, factory.ControllerFieldManager(controllerName, "status"), applied); err != nil {
		return err
	}
	// Until then the ClusterOperator keeps the versions that it has, which is what holds a cluster's upgrade.
	if settled(outcomes) && c.versions.GetVersions()["operator"] != c.release.Version {
		if c.release.Image != "" {
			c.versions.SetVersion("operator-image", c.release.Image)
		}
		c.versions.SetVersion("operator", c.release.Version)
	}
	return nil
}
