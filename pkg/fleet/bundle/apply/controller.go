// Package apply makes the objects of the BundleDeliveries that this cluster has copied, and says whether they run.
// It never talks to a hub, so it repairs drift during an outage too.
package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
)

const (
	grantAdvice = "grant it get, list, watch, create, patch and delete on this cluster, as examples/fleet/bundle-grant.yaml shows"
	// recheck is when an object that the server called invalid is tried again. An admission policy may have changed.
	recheck = 5 * time.Minute
	// maxLeftovers bounds the record of a Bundle that fails through revision after revision.
	maxLeftovers = 1000
)

type controller struct {
	*kit.Controller
	local     *localcluster.Cluster
	client    bundle.DeliveryClient
	inventory *inventory.Inventory
	kinds     *kinds
	clock     clock.PassiveClock
	// verdicts holds, for each Bundle's name, the verdicts of its last sync.
	verdicts sync.Map
}

// New returns the controller. group runs the caches of the objects that it makes.
func New(builder kit.Builder, local *localcluster.Cluster, group *kit.Group, clock clock.PassiveClock) factory.Controller {
	c := &controller{local: local, client: local.BundleClients.Deliveries.In(clusters.HubNamespace), kinds: newKinds(local.Kube.Discovery()), clock: clock}
	c.Controller = builder.New("FleetApply", c.sync, kit.ControllerOptions{})
	c.inventory = inventory.New(local.Metadata, group, c.Add, grantAdvice)
	queue := func(delivery *v1alpha1.BundleDelivery) { c.Add(placed.Bundle.Key(delivery).String()) }
	local.Copies.OnChange(func(before, after *v1alpha1.BundleDelivery) { queue(cmp.Or(after, before)) })
	local.Copies.OnState(func() {
		for _, delivery := range local.Copies.List() {
			queue(delivery)
		}
	})
	return c
}

func (c *controller) sync(ctx context.Context, queueKey string) error {
	name, err := cache.ParseObjectName(strings.TrimPrefix(queueKey, string(placed.Bundle)+"/"))
	if err != nil || c.local.Copies.Err() != nil {
		return err
	}
	key := placed.Key{Kind: placed.Bundle, Namespace: name.Namespace, Name: name.Name}
	delivery, found := c.local.Copies.Get(key.Namespace, key.Name)
	switch {
	case !found || !placed.IsCopy(delivery):
		c.verdicts.Delete(key.Name)
		return c.inventory.Watch(key)
	case delivery.DeletionTimestamp != nil:
		return c.remove(ctx, key, delivery)
	}
	if err = c.converge(ctx, key, delivery); errors.Is(err, kit.ErrLoading) {
		return nil // The inventory queues the key when it has loaded.
	}
	return err
}

func (c *controller) converge(ctx context.Context, key placed.Key, delivery *v1alpha1.BundleDelivery) error {
	objects, failures := c.kinds.locate(delivery.Spec.Manifests)
	scopes := map[inventory.Scope]bool{}
	for _, o := range objects {
		scopes[o.scope] = true
	}
	if err := c.inventory.Watch(key, slices.Collect(maps.Keys(scopes))...); err != nil {
		return err
	}

	// An object is recorded before it is made. After a crash, nothing else would say which kinds to look in.
	had := map[inventory.Ref]clusters.AppliedObject{}
	for _, record := range delivery.Status.Applied {
		had[inventory.RefOf(record)] = record
	}
	intended := slices.Clone(delivery.Status.Applied)
	for _, o := range objects {
		if _, recorded := had[o.Ref]; !recorded {
			had[o.Ref], intended = o.Record(), append(intended, o.Record())
		}
	}
	owner := inventory.Owner{Key: key, Object: delivery, New: len(intended) > len(delivery.Status.Applied)}
	latest, err := c.writeStatus(ctx, delivery, func(status *v1alpha1.BundleDeliveryStatus) { status.Applied = intended })
	if err != nil {
		return err
	}

	var applied []clusters.AppliedObject
	var notRunning []error
	judge := c.newJudge(key.Name)
	for _, o := range objects {
		write := c.inventory.Apply
		if o.IsNamespace() {
			write = c.inventory.Share
		}
		outcome, err := write(ctx, owner, o.scope, o.Child, had[o.Ref])
		if errors.Is(err, kit.ErrLoading) {
			return err
		}
		applied = append(applied, outcome.Record)
		delete(had, o.Ref)
		if err != nil {
			failures = append(failures, withAdvice(err))
		} else if err := judge.check(ctx, o, outcome.Live); err != nil {
			notRunning = append(notRunning, err)
		}
	}
	c.verdicts.Store(key.Name, judge.verdicts)

	// What a revision drops stays until all that replaces it has been applied.
	leftovers := slices.DeleteFunc(slices.Clone(intended), func(record clusters.AppliedObject) bool {
		_, left := had[inventory.RefOf(record)]
		return !left
	})
	if len(failures) == 0 || len(leftovers) > maxLeftovers {
		var stuck []error
		leftovers, stuck = c.release(ctx, owner, leftovers)
		failures = append(failures, stuck...)
	}

	status, wait := statusOf(delivery, slices.Concat(failures, notRunning), c.clock.Now())
	status.Applied = append(applied, leftovers...)
	if _, err := c.writeStatus(ctx, latest, func(s *v1alpha1.BundleDeliveryStatus) { *s = status }); err != nil {
		return err
	}
	if len(failures) > 0 {
		c.AddAfter(key.String(), recheck)
	}
	if wait > 0 {
		c.AddAfter(key.String(), wait)
	}
	return cmp.Or(inventory.Retry(failures), judge.err)
}

// release lets go of objects, the last first, and returns those that it could not.
func (c *controller) release(ctx context.Context, owner inventory.Owner, records []clusters.AppliedObject) (kept []clusters.AppliedObject, failures []error) {
	for _, record := range slices.Backward(records) {
		if inventory.RefOf(record).IsNamespace() {
			continue
		}
		resource, served, err := c.kinds.resourceOf(record)
		if served {
			err = c.inventory.Release(ctx, owner, resource, record)
		}
		if err != nil {
			kept, failures = slices.Insert(kept, 0, record), append(failures, withAdvice(err))
		}
	}
	return kept, failures
}

func (c *controller) remove(ctx context.Context, key placed.Key, delivery *v1alpha1.BundleDelivery) error {
	if !slices.Contains(delivery.Finalizers, bundle.Finalizer) {
		return nil
	}
	dismantled, err := c.local.Dismantled(ctx, bundle.DeliveryResource)
	if err != nil {
		return err
	}
	// With no scope there is nothing to wait for. The deletions below would otherwise queue this key again.
	_ = c.inventory.Watch(key)
	kept, failures := c.release(ctx, inventory.Owner{Key: key, Object: delivery, MayReturn: dismantled}, delivery.Status.Applied)
	if len(failures) > 0 {
		_, err := c.writeStatus(ctx, delivery, func(status *v1alpha1.BundleDeliveryStatus) {
			*status = v1alpha1.BundleDeliveryStatus{ObservedGeneration: delivery.Generation, State: v1alpha1.DeliveryFailed, Message: placed.FailureMessage(failures), Applied: kept}
		})
		return cmp.Or(err, failures[0])
	}
	if _, err := crclient.SetFinalizer(ctx, c.client, delivery, bundle.Finalizer, false); kit.IgnoreNotFound(err) != nil {
		return fmt.Errorf("remove the finalizer: %w", err)
	}
	return nil
}

func (c *controller) writeStatus(ctx context.Context, delivery *v1alpha1.BundleDelivery, change func(*v1alpha1.BundleDeliveryStatus)) (*v1alpha1.BundleDelivery, error) {
	return bundle.WriteStatus(ctx, c.client, c.local.Copies, delivery, change)
}
