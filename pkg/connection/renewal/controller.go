// Package renewal checks each CentralConnection's service, renews its certificate in time and, if asked, revokes it at the end.
package renewal

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
	"clustersteward.io/operator/pkg/connection/pki"
	"clustersteward.io/operator/pkg/connection/protocol"
	"clustersteward.io/operator/pkg/connection/store"
	"clustersteward.io/operator/pkg/connection/trigger"
	"clustersteward.io/operator/pkg/controller/kit"
)

// blockedPoll finds the cures that no watch reports, such as the deletion of a rival for the Secret.
const blockedPoll = 15 * time.Second

// Config is what the controller uses.
type Config struct {
	Connections store.Connections
	Store       *store.Store
	Dialer      protocol.Dialer
	Keys        pki.KeyMaker
	Clock       clock.PassiveClock
	Events      record.EventRecorder
	// Period is the time between two checks of a connection, and the longest wait after a failure.
	Period time.Duration
}

type controller struct {
	Config
	stage   store.Stage[nextKey]
	unsaved store.Unsaved[v1alpha1.CentralConnectionStatus]
}

// New returns the controller.
func New(builder trigger.Builder, config Config) *kit.Controller {
	c := &controller{Config: config, stage: store.Stage[nextKey]{Store: config.Store, Kind: "CentralConnection"}}
	return builder.New("Renewal", c.sync)
}

func (c *controller) sync(ctx context.Context, name string, follow trigger.Follow) (time.Time, error) {
	connection, err := c.Connections.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		follow()
		c.unsaved.Forget(name)
		return time.Time{}, c.stage.Clear(ctx, name)
	} else if err != nil {
		return time.Time{}, fmt.Errorf("get CentralConnection %s: %w", name, err)
	}
	follow(c.Store.SecretsOf(connection.Spec.Settings).Client)
	if connection.DeletionTimestamp != nil {
		return c.finalize(ctx, connection)
	}
	if err := c.setFinalizer(ctx, connection, connection.Spec.DeletionPolicy == v1alpha1.DeletionPolicyRevoke); err != nil {
		return time.Time{}, err
	}
	saved := connection.Status.DeepCopy()
	connection.Status = c.unsaved.Or(connection, connection.Status)

	stored, usable, err := c.observe(ctx, connection)
	if err != nil {
		return time.Time{}, err
	}
	// The service may be slow, so what is known already is published first.
	if err := c.writeStatus(ctx, saved, connection); err != nil {
		return time.Time{}, err
	}
	now := c.Clock.Now()
	if !usable {
		return now.Add(blockedPoll), nil
	}
	if !now.Before(nextAttempt(connection, now, c.Period)) {
		saved = connection.Status.DeepCopy()
		c.attempt(ctx, connection, stored)
		// Its own write brings the next sync, which sets the timer from the status.
		return c.Clock.Now().Add(time.Second), c.writeStatus(ctx, saved, connection)
	}
	// Ready changes when a CA ends, and again when the certificate does.
	end := stored.End
	if stored.CAExpired(now) {
		end = stored.Leaf.NotAfter
	}
	return slices.MinFunc([]time.Time{nextAttempt(connection, now, c.Period), end}, time.Time.Compare), nil
}

// observe brings the status in line with the client Secret, and tidies up after a renewal that has reached it.
func (c *controller) observe(ctx context.Context, connection *v1alpha1.CentralConnection) (stored store.Stored, usable bool, err error) {
	stored, err = c.Store.Load(ctx, connection)
	if failure.Reason(err) != "" {
		c.report(connection).recordUnusable(err)
		return stored, false, nil
	} else if err != nil {
		return stored, false, err
	}
	if connection.Spec.RenewNow && stored.RenewedFor == requestID(connection) {
		if err := c.clearRenewNow(ctx, connection); err != nil {
			return stored, false, err
		}
	}
	if known := connection.Status.CertificateStatus.Fingerprint; known != "" && known != stored.Fingerprint() {
		if err := c.stage.Clear(ctx, connection.Name); err != nil {
			return stored, false, err
		}
	}
	return stored, c.report(connection).recordStored(stored), nil
}

func (c *controller) report(connection *v1alpha1.CentralConnection) reporter {
	return reporter{CentralConnection: connection, now: c.Clock.Now(), events: c.Events}
}

// requestID identifies one setting of renewNow.
func requestID(connection *v1alpha1.CentralConnection) string {
	return fmt.Sprintf("%s/%d", connection.UID, connection.Generation)
}

// clearRenewNow fails if the spec has changed since it was read, so that a later request is never lost.
func (c *controller) clearRenewNow(ctx context.Context, connection *v1alpha1.CentralConnection) error {
	patch := fmt.Appendf(nil, `[{"op":"test","path":"/metadata/generation","value":%d},{"op":"remove","path":"/spec/renewNow"}]`, connection.Generation)
	patched, err := c.Connections.Patch(ctx, connection.Name, types.JSONPatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("remove renewNow from CentralConnection %s: %w", connection.Name, err)
	}
	// A change of our own is no reason to call the service again.
	for i := range connection.Status.Conditions {
		connection.Status.Conditions[i].ObservedGeneration = patched.Generation
	}
	connection.ObjectMeta, connection.Spec = patched.ObjectMeta, patched.Spec
	return nil
}

// writeStatus writes all of the status but SecretsSynced, which is another controller's.
func (c *controller) writeStatus(ctx context.Context, saved *v1alpha1.CentralConnectionStatus, connection *v1alpha1.CentralConnection) error {
	connection.Status.ObservedGeneration = connection.Generation
	return c.unsaved.Write(connection, connection.Status, func() error {
		if equality.Semantic.DeepEqual(*saved, connection.Status) {
			return nil
		}
		// The repair controller has often written since this sync began.
		latest, err := c.Connections.Get(ctx, connection.Name, metav1.GetOptions{})
		if err != nil || latest.UID != connection.UID {
			return kit.IgnoreNotFound(err)
		}
		_, err = kit.WriteStatus(ctx, c.Connections, latest, func(latest *v1alpha1.CentralConnection) {
			synced := meta.FindStatusCondition(latest.Status.Conditions, v1alpha1.ConditionSecretsSynced)
			latest.Status = *connection.Status.DeepCopy()
			meta.RemoveStatusCondition(&latest.Status.Conditions, v1alpha1.ConditionSecretsSynced)
			if synced != nil {
				latest.Status.Conditions = append(latest.Status.Conditions, *synced)
			}
		})
		return kit.IgnoreNotFound(err)
	})
}
