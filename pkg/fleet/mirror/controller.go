// Package mirror keeps a local copy of each object that the hub places here, and takes its outcome back.
//
// The copies are the agent's memory: the children controller works from them alone, so a restart during an
// outage loses nothing. Status is not queued. It is compared, until both sides agree.
package mirror

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"strings"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/hub"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// watchPrefix starts the queue key of a namespace's caches.
const watchPrefix = "watch:"

// Controller mirrors the hub of the current session.
type Controller struct {
	*kit.Controller
	local *localcluster.Cluster
	clock clock.PassiveClock
	view  atomic.Pointer[view]

	// Reports syncs the keys whose copy has changed here. In a queue of their own, they reach the hub while
	// thousands of copies are still to be made. The caller runs it too.
	Reports *kit.Controller
	// locks keep the two queues from syncing one key at once.
	locks [256]sync.Mutex
	seed  maphash.Seed
}

// New returns the controller.
func New(builder kit.Builder, local *localcluster.Cluster, clock clock.PassiveClock) *Controller {
	c := &Controller{local: local, clock: clock, seed: maphash.MakeSeed()}
	c.Controller = builder.New("FleetMirror", c.sync, kit.ControllerOptions{})
	c.Reports = builder.New("FleetMirrorReports", c.sync, kit.ControllerOptions{})
	local.OnSettings(c.Kick)
	for kind, f := range local.Placed {
		f.OnState(c.Kick)
		f.OnChange(func(before, after v1alpha1.Placed) {
			v := c.view.Load()
			if v == nil {
				return
			}
			object := placed.Present(after, before)[0]
			c.Reports.Add(kind.Key(object).String())
			c.addUsers(v, kind.Key(object))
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

	lock := &c.locks[maphash.String(c.seed, queueKey)%uint64(len(c.locks))]
	lock.Lock()
	defer lock.Unlock()
	ctx, cancel := context.WithTimeout(ctx, hub.RequestTimeout)
	defer cancel()
	err := c.syncObject(ctx, v, key)
	v.hubErrs.Note(queueKey, err, c.clock.Now())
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
	report.Add(v.hubErrs.First(c.clock.Now()))
}
