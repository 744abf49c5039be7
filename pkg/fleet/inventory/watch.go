package inventory

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"

	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/placed"
)

type childCache = kit.Cache[*metav1.PartialObjectMetadata]

// Scope is what one watch covers: the children of a resource, in one namespace or in all. With Name set, it is that
// one object, whoever made it.
type Scope struct {
	Resource        schema.GroupVersionResource
	Namespace, Name string
}

// Inventory keeps the children of one controller's objects.
type Inventory struct {
	client metadata.Interface
	group  *kit.Group
	queue  func(key string)
	// grant says how to give the module a right that it lacks.
	grant string

	mu      sync.Mutex
	watches map[Scope]*sharedWatch
	scopes  map[string][]Scope
}

type sharedWatch struct {
	cache  *childCache
	stop   func()
	owners map[string]bool
}

// New returns an inventory. It calls queue with the key of each owner whose children may have changed, and of each
// caller of Watch whose watches have.
func New(client metadata.Interface, group *kit.Group, queue func(key string), grant string) *Inventory {
	return &Inventory{client: client, group: group, queue: queue, grant: grant, watches: map[Scope]*sharedWatch{}, scopes: map[string][]Scope{}}
}

// Watch replaces the scopes in which an owner has children. A watch that no owner needs is stopped.
// It returns kit.ErrLoading while one of them is loading, and queues the owner when that is over.
func (i *Inventory) Watch(owner placed.Key, scopes ...Scope) (err error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	key := owner.String()
	for _, scope := range i.scopes[key] {
		if shared := i.watches[scope]; shared != nil && !slices.Contains(scopes, scope) {
			if delete(shared.owners, key); len(shared.owners) == 0 {
				shared.stop()
				delete(i.watches, scope)
			}
		}
	}
	if i.scopes[key] = scopes; len(scopes) == 0 {
		delete(i.scopes, key)
	}
	for _, scope := range scopes {
		if i.watches[scope] == nil {
			i.watches[scope] = i.start(scope)
		}
		shared := i.watches[scope]
		shared.owners[key] = true
		if errors.Is(shared.cache.Err(), kit.ErrLoading) {
			err = kit.ErrLoading
		}
	}
	return err
}

func (i *Inventory) start(scope Scope) *sharedWatch {
	options := kit.CacheOptions[*metav1.PartialObjectMetadata]{Name: scope.Name, Trim: summarize,
		Index: func(child *metav1.PartialObjectMetadata) []string {
			return []string{child.Annotations[ownerAnnotation]}
		}}
	if scope.Name == "" {
		options.Labels = ChildLabel
	}
	shared := &sharedWatch{cache: kit.NewCache(i.client.Resource(scope.Resource).Namespace(scope.Namespace), options), owners: map[string]bool{}}
	queueAll := func() {
		i.mu.Lock()
		defer i.mu.Unlock()
		for key := range shared.owners {
			i.queue(key)
		}
	}
	shared.cache.OnState(queueAll)
	shared.cache.OnChange(func(before, after *metav1.PartialObjectMetadata) {
		if scope.Name != "" {
			queueAll()
			return
		}
		for _, child := range placed.Present(before, after) {
			i.queue(child.Annotations[ownerAnnotation])
		}
	})
	shared.stop = i.group.Start(shared.cache.Run)
	return shared
}

// unwatched is a failure of a cache, which retries by itself and then queues its owners.
type unwatched struct{ error }

func (u unwatched) Unwrap() error { return u.error }

// cache returns the cache of a scope that was given to Watch, and why it is not current.
func (i *Inventory) cache(scope Scope) (*childCache, error) {
	i.mu.Lock()
	cache := i.watches[scope].cache
	i.mu.Unlock()
	what := scope.Resource.GroupResource().String()
	if scope.Namespace != "" {
		what += " in namespace " + scope.Namespace
	}
	switch err := cache.Err(); kit.StateOf(err) {
	case kit.Current:
		return cache, nil
	case kit.KindAbsent:
		return cache, unwatched{NotServedError{scope.Resource.GroupResource().String() + "/" + scope.Resource.Version}}
	case kit.Forbidden:
		return cache, unwatched{fmt.Errorf("the fleet module may not list and watch %s; %s", what, i.grant)}
	default:
		return cache, unwatched{fmt.Errorf("watch %s: %w", what, err)}
	}
}

// NotServedError says that the cluster does not have a kind.
type NotServedError struct{ What string }

func (e NotServedError) Error() string {
	return "this cluster does not serve " + e.What + "; install that CRD"
}
