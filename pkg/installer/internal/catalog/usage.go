package catalog

import (
	"context"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/pkg/apis/installer/release/v1alpha1"
	installerv1alpha1 "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

const (
	usageName = "ReleaseUsage"
	maxUsedBy = 32
	// oldFinalizer is in manifests from before the API group was renamed.
	oldFinalizer = "finalizer.release.kyma.cx"
)

// NewUsageController returns the controller that owns each Release's finalizer, installed and usedBy.
func NewUsageController(deps Dependencies, releases, installations cache.SharedIndexInformer, recorder events.Recorder) factory.Controller {
	// An Installation that changes does not say which Release it named before, so each key is a namespace.
	namespace := func(object runtime.Object) []string {
		name, err := cache.ObjectToName(object)
		if err != nil {
			return nil
		}
		return []string{name.Namespace}
	}
	return factory.New().WithInformersQueueKeysFunc(namespace, releases, installations).
		WithSync(deps.Watchdog.Guard(usageName, time.Minute, deps.syncUsage)).ToController(usageName, recorder)
}

func (d Dependencies) syncUsage(ctx context.Context, syncCtx factory.SyncContext) error {
	releases, err := listers.NewNamespaced(d.Releases, syncCtx.QueueKey()).List(labels.Everything())
	if err != nil {
		return err
	}
	installations, err := listers.NewNamespaced(d.Installations, syncCtx.QueueKey()).List(labels.Everything())
	if err != nil {
		return err
	}
	for _, release := range releases {
		installed, users := usage(release.Name, installations)
		if wanted := finalizers(release, len(users) > 0); !slices.Equal(wanted, release.Finalizers) {
			err = d.patch(ctx, release, crclient.Fields{"metadata": crclient.Fields{"resourceVersion": release.ResourceVersion, "finalizers": wanted}})
		} else if installed != release.Status.Installed || !slices.Equal(users, release.Status.UsedBy) {
			err = d.patch(ctx, release, crclient.Fields{"status": crclient.Fields{"installed": installed, "usedBy": users}}, "status")
		}
		// A conflict means that a newer Release is on its way to the cache, and brings another sync.
		if err != nil && !apierrors.IsConflict(err) {
			return err
		}
	}
	return nil
}

// usage says whether any Installation runs a Release, and which run it or are on their way to it.
func usage(release string, installations []*installerv1alpha1.Installation) (installed bool, users []string) {
	for _, installation := range installations {
		runs := string(installation.Status.ReleaseName) == release
		ref := installation.Spec.ReleaseRef
		installing := installation.Status.Action == installerv1alpha1.ActionInstall ||
			installation.Labels[installerv1alpha1.ActionLabel] == string(installerv1alpha1.ActionInstall)
		if runs || installing && ref != nil && string(ref.Name) == release {
			installed, users = installed || runs, append(users, installation.Name)
		}
	}
	slices.Sort(users)
	return installed, users[:min(len(users), maxUsedBy)]
}

// finalizers has ours only while the Release is in use, so that an idle one can be deleted with the module off.
func finalizers(release *v1alpha1.Release, inUse bool) []string {
	switch {
	case !inUse && (release.DeletionTimestamp != nil || len(release.Status.UsedBy) > 0):
		return slices.DeleteFunc(slices.Clone(release.Finalizers), func(f string) bool { return f == v1alpha1.Finalizer || f == oldFinalizer })
	case inUse && release.DeletionTimestamp == nil && !slices.Contains(release.Finalizers, v1alpha1.Finalizer):
		return append(slices.Clone(release.Finalizers), v1alpha1.Finalizer)
	}
	return release.Finalizers
}
