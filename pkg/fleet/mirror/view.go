package mirror

import (
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/hub"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// view is all that one session watches on the hub.
type view struct {
	*hub.Session
	// projects is indexed by the namespaces that they name.
	projects *kit.Cache[v1alpha1.Placed]

	mu         sync.RWMutex
	namespaces map[string]*namespaceView

	// orphans holds the objects that asked to keep their children when they were last seen. One may be
	// annotated and deleted before its copy is next synced.
	orphans sync.Map // placed.Key
	// copyErrs holds each key's failure to store its copy.
	copyErrs sync.Map
	hubErrs  agentstatus.Failures
}

// namespaceView is what is watched in one namespace. It is replaced, never changed.
type namespaceView struct {
	// wrappers has all four kinds. Applications placed here are indexed by their dependencies.
	wrappers map[placed.Kind]*kit.Cache[v1alpha1.Placed]
	// Components and Secrets are watched only while an application placed here names one.
	components *running[*unstructured.Unstructured]
	secrets    map[string]*running[*corev1.Secret]
	stops      []func()
}

type running[T crclient.Object] struct {
	*kit.Cache[T]
	stop func()
}

func (v *view) namespace(name string) *namespaceView {
	v.mu.RLock()
	defer v.mu.RUnlock()
	return v.namespaces[name]
}

func (v *view) setNamespace(name string, watched *namespaceView) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.namespaces[name] = watched; watched == nil {
		delete(v.namespaces, name)
	}
}

func (v *view) namespaceNames() []string {
	v.mu.RLock()
	defer v.mu.RUnlock()
	return slices.Sorted(maps.Keys(v.namespaces))
}

// ours reports whether the namespace belongs to a project that is placed here.
func (v *view) ours(namespace string) bool {
	project := placed.Holder(namespace, v.projects.Indexed(namespace))
	return project != nil && v.placedHere(project)
}

func (v *view) placedHere(object v1alpha1.Placed) bool {
	return object.GetDeletionTimestamp() == nil && placed.On(object, v.Name)
}

// Attach starts to follow a session's hub, or with nil stops.
func (c *Controller) Attach(session *hub.Session) {
	if session == nil {
		c.view.Store(nil)
		return
	}
	v := &view{Session: session, namespaces: map[string]*namespaceView{},
		projects: kit.NewCache(session.Clients.For(placed.Project, v1alpha1.HubNamespace), kit.CacheOptions[v1alpha1.Placed]{Index: placed.Namespaces})}
	v.projects.OnState(c.Kick)
	v.projects.OnChange(func(before, after v1alpha1.Placed) {
		c.hubChanged(v, placed.Project, before, after)
		for _, project := range placed.Present(before, after) {
			for _, namespace := range placed.Namespaces(project) {
				c.Add(watchPrefix + namespace)
				c.addAll(placed.Project, v.projects.Indexed(namespace))
			}
		}
	})
	session.Cluster.OnState(c.Kick)
	session.Cluster.OnChange(func(before, after *v1alpha1.VerrazzanoManagedCluster) {
		if placed.Changed(before, after) {
			c.Kick()
		}
	})
	c.view.Store(v)
	session.Caches.Start(v.projects.Run)
}

func (c *Controller) hubChanged(v *view, kind placed.Kind, before, after v1alpha1.Placed) {
	objects := placed.Present(before, after)
	if !slices.ContainsFunc(objects, func(object v1alpha1.Placed) bool { return placed.On(object, v.Name) }) {
		return
	}
	last := objects[len(objects)-1]
	key := kind.Key(last)
	v.noteOrphan(key, last)
	c.addWithUsers(v, key)
	if kind != placed.Application {
		return
	}
	if placed.Changed(before, after) {
		c.Add(watchPrefix + key.Namespace)
	}
	for _, application := range objects {
		for _, dependency := range placed.Dependencies(application) {
			v.noteOrphan(dependency, last)
			c.Add(dependency.String())
		}
	}
}

func (v *view) noteOrphan(key placed.Key, origin v1alpha1.Placed) {
	if placed.Orphans(origin) {
		v.orphans.Store(key, true)
	} else {
		v.orphans.Delete(key)
	}
}

// addWithUsers queues a key, and the applications whose report depends on it.
func (c *Controller) addWithUsers(v *view, key placed.Key) {
	c.Add(key.String())
	c.addUsers(v, key)
}

func (c *Controller) addUsers(v *view, key placed.Key) {
	if watched := v.namespace(key.Namespace); watched != nil {
		c.addAll(placed.Application, watched.wrappers[placed.Application].Indexed(key.String()))
	}
}

// addNamespace queues all that the hub places in a namespace, and all copies there.
func (c *Controller) addNamespace(v *view, namespace string) {
	watched := v.namespace(namespace)
	for _, kind := range placed.Wrappers() {
		c.addAll(kind, c.local.Placed[kind].In(namespace))
		if watched == nil {
			continue
		}
		for _, object := range watched.wrappers[kind].List() {
			if v.placedHere(object) {
				c.Add(kind.Key(object).String())
			}
		}
	}
	if watched != nil {
		for dependency := range watched.dependencies(v) {
			c.Add(dependency.String())
		}
	}
}

func (n *namespaceView) dependencies(v *view) map[placed.Key]bool {
	keys := map[placed.Key]bool{}
	for _, application := range n.wrappers[placed.Application].List() {
		if v.placedHere(application) {
			for _, key := range placed.Dependencies(application) {
				keys[key] = true
			}
		}
	}
	return keys
}

// syncWatches starts and stops the caches of one namespace.
func (c *Controller) syncWatches(v *view, namespace string) {
	if v.projects.Err() != nil {
		return
	}
	watched := v.namespace(namespace)
	if !v.ours(namespace) {
		if watched != nil {
			c.watchDependencies(v, namespace, watched, nil)
			v.setNamespace(namespace, nil)
			for _, stop := range watched.stops {
				stop()
			}
		}
		c.addNamespace(v, namespace)
		return
	}
	if watched != nil {
		c.watchDependencies(v, namespace, watched, watched.dependencies(v))
		return
	}
	// Until the project has made the namespace here, every copy would fail.
	if !slices.ContainsFunc(c.local.Placed[placed.Project].Indexed(namespace), func(p v1alpha1.Placed) bool { return placed.Prepared(p, namespace) }) {
		return
	}

	watched = &namespaceView{wrappers: map[placed.Kind]*kit.Cache[v1alpha1.Placed]{}}
	for _, kind := range placed.Wrappers() {
		var options kit.CacheOptions[v1alpha1.Placed]
		if kind == placed.Application {
			options.Index = func(application v1alpha1.Placed) (keys []string) {
				if v.placedHere(application) {
					for _, key := range placed.Dependencies(application) {
						keys = append(keys, key.String())
					}
				}
				return keys
			}
		}
		f := kit.NewCache(v.Clients.For(kind, namespace), options)
		f.OnChange(func(before, after v1alpha1.Placed) { c.hubChanged(v, kind, before, after) })
		f.OnState(func() { c.addNamespace(v, namespace) })
		watched.wrappers[kind] = f
	}
	v.setNamespace(namespace, watched)
	for _, f := range watched.wrappers {
		watched.stops = append(watched.stops, v.Caches.Start(f.Run))
	}
}

// watchDependencies starts caches for the wanted dependencies, and stops the others.
func (c *Controller) watchDependencies(v *view, namespace string, old *namespaceView, wanted map[placed.Key]bool) {
	watched := &namespaceView{wrappers: old.wrappers, stops: old.stops, secrets: map[string]*running[*corev1.Secret]{}}
	var starts []func()
	for key := range wanted {
		switch {
		case key.Kind == placed.Secret:
			if watched.secrets[key.Name] = old.secrets[key.Name]; watched.secrets[key.Name] == nil {
				secret := &running[*corev1.Secret]{Cache: v.Secret(namespace, key.Name)}
				secret.OnAnything(func() { c.addWithUsers(v, key) })
				watched.secrets[key.Name], starts = secret, append(starts, func() { secret.stop = v.Caches.Start(secret.Run) })
			}
		case old.components != nil:
			watched.components = old.components
		case watched.components == nil:
			components := &running[*unstructured.Unstructured]{
				Cache: kit.NewCache(v.Dynamic.Resource(placed.OAM("components")).Namespace(namespace), kit.CacheOptions[*unstructured.Unstructured]{})}
			components.OnState(func() { c.addNamespace(v, namespace) })
			components.OnChange(func(before, after *unstructured.Unstructured) {
				c.addWithUsers(v, placed.Component.Key(placed.Present(before, after)[0]))
			})
			watched.components, starts = components, append(starts, func() { components.stop = v.Caches.Start(components.Run) })
		}
	}
	for name, secret := range old.secrets {
		if watched.secrets[name] == nil {
			secret.stop()
		}
	}
	if old.components != nil && watched.components == nil {
		old.components.stop()
	}
	// A cache starts only once a sync can find it, or its first events would be for nothing.
	v.setNamespace(namespace, watched)
	for _, start := range starts {
		start()
	}
}
