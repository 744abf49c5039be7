// Package installation is the controller that makes an Installation's releases what it asks for.
package installation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	releasev1alpha1 "clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/valuewatch"
)

const (
	name = "Installation"
	// Workers is how many Installations are worked on at once. A worker spends most of its time waiting.
	Workers = 64
	// requestTimeout bounds a request about the Installation itself.
	requestTimeout = time.Minute
)

// Dependencies is what the controller works with.
type Dependencies struct {
	// Config is the module's own identity, which only ever impersonates.
	Config        *rest.Config
	Client        *crclient.Client[*v1alpha1.Installation, *v1alpha1.InstallationList]
	Installations listers.ResourceIndexer[*v1alpha1.Installation]
	Releases      listers.ResourceIndexer[*releasev1alpha1.Release]
	Sources       desired.Sources
	Values        *valuewatch.Watcher
	Events        record.EventRecorder
	Metrics       *Metrics
	Watchdog      *process.Watchdog
	Clock         clock.PassiveClock
}

type controller struct{ Dependencies }

// NewController returns the controller. The informers are those behind the listers in deps.
func NewController(deps Dependencies, installations, releases cache.SharedIndexInformer, recorder events.Recorder) (factory.Controller, error) {
	c := &controller{deps}
	syncCtx := factory.NewSyncContext(name, recorder)
	enqueue := func(object any) {
		if key, err := cache.DeletionHandlingMetaNamespaceKeyFunc(object); err == nil {
			syncCtx.Queue().Add(key)
		}
	}
	if _, err := installations.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: enqueue, DeleteFunc: enqueue,
		UpdateFunc: func(before, after any) {
			if asksForWork(before.(*v1alpha1.Installation), after.(*v1alpha1.Installation)) {
				enqueue(after)
			}
		},
	}); err != nil {
		return nil, err
	}
	enqueueUsers := func(object any) {
		release := object.(*releasev1alpha1.Release)
		for _, installation := range c.all() {
			if ref := installation.Spec.ReleaseRef; ref != nil && installation.Namespace == release.Namespace && string(ref.Name) == release.Name {
				enqueue(installation)
			}
		}
	}
	if _, err := releases.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: enqueueUsers, UpdateFunc: func(_, after any) { enqueueUsers(after) },
	}); err != nil {
		return nil, err
	}
	return factory.New().WithSyncContext(syncCtx).WithBareInformers(installations, releases).WithSync(process.Retrying(c.sync)).ToController(name, recorder), nil
}

// asksForWork leaves out the controller's own writes. A deletion changes the generation.
func asksForWork(before, after *v1alpha1.Installation) bool {
	return before.UID != after.UID || before.Generation != after.Generation ||
		requested(after) != "" && requested(after) != requested(before) ||
		slices.Contains(before.Finalizers, v1alpha1.Finalizer) != slices.Contains(after.Finalizers, v1alpha1.Finalizer)
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	key := syncCtx.QueueKey()
	object, err := cache.ParseObjectName(key)
	if err != nil {
		return err
	}
	ctx = klog.NewContext(ctx, klog.FromContext(ctx).WithValues("installation", key))
	again, err := c.reconcile(ctx, object, func() { syncCtx.Queue().Add(key) })
	if err == nil && again > 0 {
		syncCtx.Queue().AddAfter(key, again)
	}
	return err
}

// reconcile returns when to look again; zero means only when the Installation changes.
func (c *controller) reconcile(ctx context.Context, object cache.ObjectName, enqueue func()) (time.Duration, error) {
	// The cache could still show the failure counts from before the last pass.
	readCtx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stored, err := c.Client.In(object.Namespace).Get(readCtx, object.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		c.Values.Forget(object.String())
		return 0, nil
	} else if err != nil {
		return 0, fmt.Errorf("read Installation %s: %w", object, err)
	}
	installation := stored.Defaulted()
	held := slices.Contains(installation.Finalizers, v1alpha1.Finalizer)
	// Under the Orphan policy a finalizer would only make deletion depend on this process.
	if installation.Spec.DeletionPolicy == v1alpha1.DeletionUninstall && installation.DeletionTimestamp == nil && !held {
		return 0, c.setFinalizer(ctx, installation, true)
	}

	step := nextStep(installation)
	if step != stepInstall {
		c.Values.Forget(object.String())
	}
	p := &pass{controller: c, installation: installation, report: newReport(c, installation), enqueue: enqueue}
	switch step {
	case stepLetGo:
		if !held {
			return 0, nil
		}
		return 0, c.setFinalizer(ctx, installation, false)
	case stepInstall:
		return p.run(ctx, v1alpha1.ActionInstall, p.install)
	case stepUninstall:
		return p.run(ctx, v1alpha1.ActionUninstall, p.uninstall)
	}
	p.report.rest()
	return 0, p.report.flush(ctx)
}

func (c *controller) all() []*v1alpha1.Installation {
	// Listing an informer's store cannot fail.
	all, _ := c.Installations.List(labels.Everything())
	return all
}

func (c *controller) setFinalizer(ctx context.Context, installation *v1alpha1.Installation, present bool) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := crclient.SetFinalizer(ctx, c.Client.In(installation.Namespace), installation, v1alpha1.Finalizer, present)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("write the finalizers of Installation %s/%s: %w", installation.Namespace, installation.Name, err)
	}
	return nil
}

// operation is one step of a JSON patch.
type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

// patch changes an Installation, and not a later one of the same name.
func (c *controller) patch(ctx context.Context, installation *v1alpha1.Installation, subresource string, operations ...operation) error {
	body, err := json.Marshal(append([]operation{{"test", "/metadata/uid", installation.UID}}, operations...))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err = c.Client.In(installation.Namespace).Patch(ctx, installation.Name, types.JSONPatchType, body, metav1.PatchOptions{}, subresource)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("update Installation %s/%s: %w", installation.Namespace, installation.Name, err)
	}
	return nil
}
