// Package catalog holds the two controllers of Release. They are separate so that a slow download never delays a deletion.
package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/condition"
	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/process"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	installerv1alpha1 "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/cluster"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/source"
)

const (
	// Workers is how many Releases each controller works on at once.
	Workers = 8

	verifyName    = "ReleaseVerification"
	verifyTimeout = 7 * time.Minute
	// recheck is the time between looks at a sound package. After a failure the wait grows from firstRetry to it.
	recheck    = 10 * time.Minute
	firstRetry = 2 * time.Second

	reasonVerified     = "Verified"
	reasonMissingRight = "MissingRight"
	reasonUnavailable  = "SourceUnavailable"
)

// Dependencies is what the controllers work with.
type Dependencies struct {
	// Config is the module's own identity, which only ever impersonates.
	Config        *rest.Config
	Client        *crclient.Client[*v1alpha1.Release, *v1alpha1.ReleaseList]
	Releases      listers.ResourceIndexer[*v1alpha1.Release]
	Installations listers.ResourceIndexer[*installerv1alpha1.Installation]
	Cache         *source.Cache
	Events        record.EventRecorder
	Watchdog      *process.Watchdog
	Clock         clock.PassiveClock
}

// NewVerifier returns the controller that fetches each Release's package, and owns its digest and Ready condition.
func NewVerifier(deps Dependencies, releases cache.SharedIndexInformer, recorder events.Recorder) (factory.Controller, error) {
	syncCtx := factory.NewSyncContext(verifyName, recorder)
	enqueue := func(object any) { syncCtx.Queue().Add(cache.MetaObjectToName(object.(*v1alpha1.Release)).String()) }
	if _, err := releases.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: enqueue,
		UpdateFunc: func(before, after any) {
			if a, b := before.(*v1alpha1.Release), after.(*v1alpha1.Release); a.Generation != b.Generation || a.UID != b.UID {
				enqueue(after)
			}
		},
	}); err != nil {
		return nil, err
	}
	return factory.New().WithSyncContext(syncCtx).WithBareInformers(releases).
		WithSync(deps.Watchdog.Guard(verifyName, verifyTimeout, deps.syncVerification)).ToController(verifyName, recorder), nil
}

func (d Dependencies) release(key string) *v1alpha1.Release {
	name, err := cache.ParseObjectName(key)
	if err != nil {
		return nil
	}
	// The only error is that it does not exist.
	release, _ := listers.NewNamespaced(d.Releases, name.Namespace).Get(name.Name)
	return release
}

func (d Dependencies) syncVerification(ctx context.Context, syncCtx factory.SyncContext) error {
	release := d.release(syncCtx.QueueKey())
	if release == nil {
		return nil
	}
	status := release.Status.DeepCopy()
	status.ObservedGeneration = release.Generation
	ready, reason, eventType := metav1.ConditionTrue, reasonVerified, corev1.EventTypeNormal
	digest, message, err := d.verify(ctx, release)
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil
	} else if err != nil {
		ready, reason, eventType, message = metav1.ConditionFalse, reasonUnavailable, corev1.EventTypeWarning, err.Error()
		if errors.Is(err, cluster.ErrMissingRight) || apierrors.IsForbidden(err) {
			reason = reasonMissingRight
		}
	}
	status.Digest = digest
	now := d.Clock.Now()
	transitioned := condition.Writer{List: &status.Conditions, Generation: release.Generation, Now: now}.Set(v1alpha1.ConditionReady, ready, reason, message)

	again := recheck
	if err != nil {
		again = min(max(now.Sub(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).LastTransitionTime.Time)/2, firstRetry), recheck)
	}
	syncCtx.Queue().AddAfter(syncCtx.QueueKey(), again)
	if equality.Semantic.DeepEqual(*status, release.Status) {
		return nil
	}
	// In a merge patch, null removes the field.
	fields := crclient.Fields{"observedGeneration": status.ObservedGeneration, "conditions": status.Conditions, "digest": nil}
	if digest != "" {
		fields["digest"] = digest
	}
	if err := d.patch(ctx, release, crclient.Fields{"metadata": crclient.Fields{"uid": release.UID}, "status": fields}, "status"); err != nil {
		return err
	}
	if transitioned || digest != release.Status.Digest {
		d.Events.Event(release, eventType, reason, text.Line(message, condition.MaxMessage))
	}
	return nil
}

func (d Dependencies) verify(ctx context.Context, release *v1alpha1.Release) (digest installerv1alpha1.Digest, summary string, err error) {
	spec := release.Spec
	request := source.Request{URL: spec.URL, Digest: string(spec.Digest), NotBefore: d.Clock.Now()}
	// Also without a Secret to read: the installer fetches nothing for a namespace that was given no account.
	client, err := cluster.As(ctx, d.Config, release.Namespace, cmp.Or(spec.ServiceAccountName, installerv1alpha1.DefaultServiceAccount))
	if err != nil {
		return "", "", err
	}
	if request.Secret, err = desired.Login(ctx, client, release.Namespace, spec.SecretRef); err != nil {
		return "", "", err
	}
	content, err := d.Cache.Get(ctx, request)
	if err != nil {
		return "", "", err
	}
	defer content.Close()
	charts, err := content.Charts()
	if err != nil {
		return "", "", err
	} else if len(charts) == 0 {
		return "", "", errors.New("the package has no resources/<name>/Chart.yaml")
	}
	return installerv1alpha1.Digest(content.Digest), "The package has the charts " + text.List(charts, 20) + ".", nil
}

// patch sends a merge patch, so that each controller writes only its own fields.
func (d Dependencies) patch(ctx context.Context, release *v1alpha1.Release, fields crclient.Fields, subresource ...string) error {
	_, err := crclient.MergePatch(ctx, d.Client.In(release.Namespace), release.Name, fields, subresource...)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("update Release %s/%s: %w", release.Namespace, release.Name, err)
	}
	return nil
}
