// Package mirror keeps a local copy of each object that the hub places here, and takes its outcome back.
//
// The copies are the agent's memory: the children controller works from them alone, so a restart during an
// outage loses nothing. Status is not queued. It is compared, until both sides agree.
package mirror

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/internal/kit"
	"clustersteward.io/operator/internal/fleet/agentstatus"
	"clustersteward.io/operator/internal/fleet/hub"
	"clustersteward.io/operator/internal/fleet/placed"
	"clustersteward.io/operator/internal/fleet/localcluster"
)

// watchPrefix starts the queue key of a namespace's caches.
const watchPrefix = "watch:"

// Controller mirrors the hub of the current session.
type Controller struct {
	*kit.Controller
	local  *localcluster.Cluster
	clock clock.PassiveClock
	view  atomic.Pointer[view]
}

// New returns the controller.
func New(builder kit.Builder, local *localcluster.Cluster, clock clock.PassiveClock) *Controller {
	c := &Controller{local: local, clock: clock}
	c.Controller = builder.New("FleetMirror", c.sync, kit.ControllerOptions{})
	local.OnSettings(c.Kick)
	for kind, f := range local.Placed {
		f.OnState(c.Kick)
		f.OnChange(func(before, after v1alpha1.Placed) {
			v := c.view.Load()
			if v == nil {
				return
			}
			object := placed.Present(after, before)[0]
			c.addWithUsers(v, kind.Key(object))
			if kind == placed.Project {
				for _, namespace := range placed.Namespaces(object) {
					c.Add(watchPrefix + namespace)
				}
			}
		})
	}
	return c
}

func (c *Controller) addAll(kind placed.Kind, objects []v1alpha1.Placed) {
	for _, object := range objects {
		c.Add(kind.Key(object).String())
	}
}

func (c *Controller) addEverything(v *view) {
	for kind, f := range c.local.Placed {
		c.addAll(kind, f.List())
	}
	projects := v.projects.List()
	c.addAll(placed.Project, projects)
	for _, project := range projects {
		for _, namespace := range placed.Namespaces(project) {
			c.Add(watchPrefix + namespace)
		}
	}
	for _, namespace := range v.namespaceNames() {
		c.Add(watchPrefix + namespace)
		c.addNamespace(v, namespace)
	}
}

func (c *Controller) sync(ctx context.Context, queueKey string) error {
	v := c.view.Load()
	if v == nil {
		return nil
	}
	if namespace, ok := strings.CutPrefix(queueKey, watchPrefix); ok {
		c.syncWatches(v, namespace)
		return nil
	}
	key, ok := placed.ParseKey(queueKey)
	if !ok {
		c.addEverything(v)
		return nil
	}

	ctx, cancel := context.WithTimeout(ctx, hub.RequestTimeout)
	defer cancel()
	err := c.syncObject(ctx, v, key)
	if problem, fromHub := errors.AsType[*agentstatus.Problem](err); fromHub {
		v.hubErrs.Store(key, problem)
	} else {
		v.hubErrs.Delete(key)
	}
	return err
}

func (c *Controller) syncObject(ctx context.Context, v *view, key placed.Key) error {
	// A hub that does not know this cluster, or is letting it go, has no say. A change of the registration queues every key.
	registration, _ := v.Registration()
	if registration == nil || registration.DeletionTimestamp != nil || c.local.Placed[key.Kind].Err() != nil {
		return nil
	}
	existing, found := c.local.Placed[key.Kind].Get(key.Namespace, key.Name)
	switch want := v.desired(key); want.verdict {
	case wanted:
		return c.deliver(ctx, v, key, want, existing, registration)
	case blocked:
		if want.origin != nil {
			return c.report(ctx, v, key, want.origin, v1alpha1.Failed, want.why.Error())
		}
	case withdrawn, emptied:
		v.copyErrs.Delete(key)
		if !found || !placed.IsCopy(existing) {
			v.orphans.Delete(key)
		} else if existing.GetDeletionTimestamp() == nil {
			return c.retire(ctx, v, key, want, existing, registration.UID)
		}
	}
	return nil
}

func (c *Controller) deliver(ctx context.Context, v *view, key placed.Key, want desiredCopy, existing v1alpha1.Placed, registration *v1alpha1.VerrazzanoManagedCluster) error {
	if existing != nil && existing.GetDeletionTimestamp() != nil {
		return nil // It is made anew when it has gone.
	}
	var failures []string
	if key.Kind == placed.Application {
		var pending bool
		// An application comes after what it needs, but one that lacks something is still delivered.
		if failures, pending = c.dependencies(v, want.origin); pending {
			return nil
		}
	}

	stored, err := c.store(ctx, v, key, want.source, existing, registration.UID)
	if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return err
	}
	if err != nil {
		v.copyErrs.Store(key, err)
		c.addUsers(v, key)
		failures = append([]string{err.Error()}, failures...)
	} else if _, hadFailed := v.copyErrs.LoadAndDelete(key); hadFailed {
		c.addUsers(v, key)
	}
	if _, lasting := errors.AsType[conflict](err); lasting {
		err = nil
	}
	if want.origin == nil {
		return err
	}
	if stored != nil {
		entry, current := placed.Report(stored, v.Name)
		switch {
		case !current:
			return nil
		case entry.State == v1alpha1.Failed:
			failures = append([]string{entry.Message}, failures...)
		case len(failures) == 0:
			return c.report(ctx, v, key, want.origin, entry.State, entry.Message)
		}
	}
	return cmp.Or(c.report(ctx, v, key, want.origin, v1alpha1.Failed, text.List(failures, 3)), err)
}

// AddStatus implements agentstatus.Source.
func (c *Controller) AddStatus(report *agentstatus.Report) {
	v := c.view.Load()
	if v == nil {
		return
	}
	check := func(what string, err error) {
		if kit.Failed(err) {
			report.Add(agentstatus.FromHub("watch "+what, err))
		}
	}
	check(placed.ClusterResource, v.Cluster.Err())
	check(placed.Project.Resource(), v.projects.Err())
	for _, namespace := range v.namespaceNames() {
		if watched := v.namespace(namespace); watched != nil {
			for _, kind := range placed.Wrappers() {
				check(kind.Resource()+" in "+namespace, watched.wrappers[kind].Err())
			}
		}
	}
	var first *agentstatus.Problem
	for _, value := range v.hubErrs.Range {
		if problem := value.(*agentstatus.Problem); first == nil || problem.Message < first.Message {
			first = problem
		}
	}
	report.Add(first)

	for _, f := range c.local.Placed {
		for _, object := range f.List() {
			if placed.IsCopy(object) && object.GetAnnotations()[absentAnnotation] != "" {
				report.InGrace++
			}
		}
	}
	if report.InGrace > 0 {
		report.Add(&agentstatus.Problem{Reason: "GracePeriod", Message: fmt.Sprintf(
			"the hub looks emptied or replaced; what it no longer has (%d) is deleted %s after it went missing, unless the hub is restored",
			report.InGrace, c.local.Settings().GracePeriod)})
	}
}
