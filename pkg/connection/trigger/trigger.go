// Package trigger fits the kit to this module, in which an object is synced when it changes, when one of its Secrets
// does, and at a time that its last sync named.
package trigger

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
)

// syncTimeout leaves room for two remote calls and a queue of large keys to make.
const syncTimeout = 5 * time.Minute

// Builder builds the module's controllers.
type Builder struct {
	Kit     kit.Builder
	Secrets *kit.Triggers
	// Needs are the caches that must be listed before the first sync.
	Needs []kit.Need
	// Resync is the longest that an object with a timer goes without a sync. It also bounds the harm of a clock that jumps.
	Resync time.Duration
}

// Follow makes any change to the given Secrets, and to no others, sync the object again. Call it before reading them.
type Follow func(...v1alpha1.SecretReference)

// Sync handles one object, and returns when it wants to again; the zero time is never.
type Sync func(ctx context.Context, name string, follow Follow) (next time.Time, err error)

// New returns a controller whose keys are names.
func (b Builder) New(controllerName string, sync Sync) (controller *kit.Controller) {
	controller = b.Kit.New(controllerName, func(ctx context.Context, name string) error {
		var followErr error
		next, err := sync(ctx, name, func(refs ...v1alpha1.SecretReference) { followErr = b.Secrets.Set(controller, name, triggers(refs)...) })
		if err == nil && !next.IsZero() {
			controller.AddAfter(name, min(next.Sub(b.Kit.Clock.Now()), b.Resync))
		}
		return errors.Join(err, followErr)
	}, kit.ControllerOptions{Timeout: syncTimeout, Needs: b.Needs})
	return controller
}

// triggers watches each Secret by its name, so that a grant may be limited to it.
func triggers(refs []v1alpha1.SecretReference) (all []kit.Trigger) {
	for _, ref := range refs {
		all = append(all, kit.Trigger{Resource: corev1.SchemeGroupVersion.WithResource("secrets"), Namespace: ref.Namespace, Name: ref.Name})
	}
	return all
}
