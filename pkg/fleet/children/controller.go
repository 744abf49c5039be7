// Package children turns the placed objects stored on this cluster into children, and sums up their status.
// It never talks to a hub, so it repairs drift during an outage too.
package children

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
)

type controller struct {
	*kit.Controller
	local     *localcluster.Cluster
	inventory *inventory.Inventory
	events    record.EventRecorder
	clock     clock.PassiveClock
}

// New returns the controller. group runs the caches of children.
func New(builder kit.Builder, local *localcluster.Cluster, group *kit.Group, events record.EventRecorder, clock clock.PassiveClock) factory.Controller {
	c := &controller{local: local, events: events, clock: clock}
	c.Controller = builder.New("FleetChildren", c.sync, kit.ControllerOptions{})
	c.inventory = inventory.New(local.Metadata, group, c.Add, "apply examples/fleet/grant.yaml")
	for kind, f := range local.Placed {
		f.OnState(c.Kick)
		f.OnChange(func(before, after v1alpha1.Placed) { c.changed(kind, before, after) })
	}
	local.OnSecrets(c.Kick)
	local.Clusters.OnState(c.Kick)
	local.Clusters.OnChange(func(before, after *v1alpha1.VerrazzanoManagedCluster) {
		if before == nil || after == nil {
			c.Kick()
		}
	})
	return c
}

func (c *controller) addAll(kind placed.Kind, objects []v1alpha1.Placed) {
	for _, object := range objects {
		c.Add(kind.Key(object).String())
	}
}

// changed queues an object, and those whose children or admission depend on it.
func (c *controller) changed(kind placed.Kind, before, after v1alpha1.Placed) {
	objects, projects := placed.Present(before, after), c.local.Placed[placed.Project]
	c.addAll(kind, objects)
	if !placed.Changed(before, after) {
		return
	}
	for _, object := range objects {
		switch kind {
		case placed.Application:
			c.addAll(placed.Project, projects.Indexed(object.GetNamespace()))
		case placed.Project:
			for _, namespace := range placed.Namespaces(object) {
				c.addAll(placed.Project, projects.Indexed(namespace))
				for _, wrapper := range placed.Wrappers() {
					c.addAll(wrapper, c.local.Placed[wrapper].In(namespace))
				}
			}
		}
	}
}

func (c *controller) sync(ctx context.Context, queueKey string) error {
	key, ok := placed.ParseKey(queueKey)
	if !ok {
		// Projects go first: a new cluster waits for the rights that they give.
		for _, kind := range slices.Backward(placed.Kinds()) {
			c.addAll(kind, c.local.Placed[kind].List())
		}
		return nil
	}
	// Each of these caches queues everything when it is current again.
	if cmp.Or(c.local.Placed[key.Kind].Err(), c.local.Placed[placed.Project].Err(), c.local.Placed[placed.Application].Err(), c.local.Clusters.Err()) != nil {
		return nil
	}
	object, found := c.local.Placed[key.Kind].Get(key.Namespace, key.Name)
	if !found {
		return c.inventory.Watch(key)
	}
	self, known := c.nameFor(key.Kind, object)
	if !known && object.GetDeletionTimestamp() == nil {
		return nil
	}
	err := c.reconcile(ctx, key, object, self)
	if errors.Is(err, kit.ErrLoading) {
		return nil
	}
	return err
}

// nameFor returns the name under which this cluster handles an object. Losing or changing the registration
// takes nothing away: what was made under a name stays for as long as the placement has that name.
func (c *controller) nameFor(kind placed.Kind, object v1alpha1.Placed) (name string, known bool) {
	if placed.IsCopy(object) {
		return object.GetLabels()[placed.CopyLabel], true
	}
	name, err := c.local.Name()
	earlier := object.GetStatus().AppliedAs
	if !placed.On(object, name) && placed.On(object, earlier) && slices.Contains(object.GetFinalizers(), kind.Finalizer()) {
		return earlier, true
	}
	return name, err == nil
}

// plan is what an object asks of this cluster.
type plan struct {
	// active says that the object has children here, and so needs its finalizer.
	active   bool
	children []inventory.Child
	// refusal, if set, leaves existing children as they are.
	refusal *placed.Refusal
	// void says that no cluster will ever report on the object as it is, so it has failed.
	void bool
}

func (c *controller) plan(key placed.Key, object v1alpha1.Placed, self string) plan {
	project, isProject := object.(*v1alpha1.VerrazzanoProject)
	switch {
	case object.GetDeletionTimestamp() != nil, !isProject && !placed.On(object, self):
		return plan{}
	case !isProject && key.Namespace == metav1.NamespaceSystem:
		return plan{refusal: &placed.Refusal{Reason: "ReservedNamespace", Message: "nothing is placed in kube-system; use another namespace"}}
	case !isProject:
		return plan{active: true, children: []inventory.Child{wrapperChild(key, object)}}
	}
	// A project ignores its placement here, because the hub needs its namespaces to hold the wrappers.
	children := projectChildren(project)
	if !placed.IsCopy(project) {
		registered := c.registered(project)
		for _, namespace := range placed.Namespaces(project) {
			children = append(children, accessChildren(registered, namespace, c.local.Placed[placed.Application].In(namespace))...)
		}
	}
	if refusal := cmp.Or(placed.CheckProject(project, c.projectsNaming), checkChildren(children)); refusal != nil {
		return plan{refusal: refusal}
	}
	if c.neverPlaced(project) {
		refusal := placed.UnknownCluster(placed.Clusters(project)[0])
		refusal.Message = "the project takes no effect: " + refusal.Message
		return plan{refusal: refusal, void: true}
	}
	return plan{active: true, children: children}
}

func (c *controller) reconcile(ctx context.Context, key placed.Key, object v1alpha1.Placed, self string) (err error) {
	p := c.plan(key, object, self)
	if p.active {
		if object, err = c.setFinalizer(ctx, key, object, true); err != nil {
			return err
		}
	}
	result := inventory.Result{Applied: object.GetStatus().Applied}
	if p.refusal != nil {
		result.Failures = []error{p.refusal}
	} else if slices.Contains(object.GetFinalizers(), key.Kind.Finalizer()) {
		if result, err = c.inventory.Converge(ctx, key, object, childKinds(key.Kind), p.children); err != nil {
			return err
		}
	}
	if !p.active && len(result.Failures) == 0 {
		if object, err = c.setFinalizer(ctx, key, object, false); err != nil || object.GetDeletionTimestamp() != nil {
			return err
		}
	}

	refusal, retry := c.admit(ctx, key, object, self)
	if !placed.On(object, self) && len(result.Failures) > 0 {
		refusal = &placed.Refusal{Reason: "FailedOnHub", Message: placed.FailureMessage(result.Failures)}
	}
	var newFailure bool
	client := statusClient{c.local.Clients.For(key.Kind, key.Namespace), c.local.Placed[key.Kind], key}
	// Agents may have reported meanwhile.
	latest, err := client.Get(ctx, key.Name, metav1.GetOptions{})
	if err != nil || latest.GetUID() != object.GetUID() {
		return nil
	}
	stored, err := kit.WriteStatus(ctx, client, latest, func(latest v1alpha1.Placed) {
		status := latest.GetStatus()
		status.Applied, status.AppliedAs = result.Applied, ""
		if placed.On(object, self) {
			status.AppliedAs = self
		}
		if placed.Changed(object, latest) {
			return // The record holds all the same, and the edit has queued the key again.
		}
		newFailure = placed.On(object, self) && report(latest, key.Kind, self, result, c.clock.Now())
		expected := placed.Clusters(object)
		if placed.IsCopy(object) {
			expected = []string{self}
		}
		summarize(latest, expected, cmp.Or(p.refusal, refusal), p.void, c.clock.Now())
	})
	if err != nil {
		return kit.IgnoreNotFound(err)
	}
	if stored != latest {
		c.local.Placed[key.Kind].Wrote(stored)
	}
	if newFailure {
		c.events.Event(object, corev1.EventTypeWarning, "DeployFailed", placed.FailureMessage(result.Failures))
	}
	return cmp.Or(inventory.Retry(result.Failures), retry)
}

// statusClient reads from the cache, because the released grant gives no right to get a MultiClusterSecret.
type statusClient struct {
	kit.StatusClient[v1alpha1.Placed]
	cache *kit.Cache[v1alpha1.Placed]
	key   placed.Key
}

func (s statusClient) Get(_ context.Context, name string, _ metav1.GetOptions) (v1alpha1.Placed, error) {
	if object, found := s.cache.Get(s.key.Namespace, name); found {
		return object, nil
	}
	return nil, apierrors.NewNotFound(v1alpha1.GroupVersion.WithResource(s.key.Kind.Resource()).GroupResource(), name)
}

func (c *controller) setFinalizer(ctx context.Context, key placed.Key, object v1alpha1.Placed, present bool) (v1alpha1.Placed, error) {
	if slices.Contains(object.GetFinalizers(), key.Kind.Finalizer()) == present {
		return object, nil
	}
	stored, err := crclient.SetFinalizer(ctx, c.local.Clients.For(key.Kind, key.Namespace), object, key.Kind.Finalizer(), present)
	if apierrors.IsNotFound(err) && object.GetDeletionTimestamp() != nil {
		return object, nil
	} else if err != nil {
		return nil, fmt.Errorf("change the finalizer: %w", err)
	}
	c.local.Placed[key.Kind].Wrote(stored)
	return stored, nil
}
