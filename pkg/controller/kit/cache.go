package kit

import (
	"context"
	"reflect"

	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/pkg/controller/crclient"
)

// Cache holds the objects of one resource, and knows whether it is current.
//
// Its objects are shared: copy one before changing it.
type Cache[T crclient.Object] struct {
	follower
	options CacheOptions[T]
	objects cache.Indexer

	// These are guarded by the follower's lock.
	seen     string // the newest resource version that the server has sent
	heldAny  bool
	onChange []func(before, after T)
	// overwritten holds what Wrote has replaced, or nil where it added, until the handlers have been told.
	overwritten map[cache.ObjectName]T
}

// NewCache returns a cache, which the caller runs.
func NewCache[T crclient.Object, L runtime.Object](source Source[L], options CacheOptions[T]) *Cache[T] {
	indexers := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
	if options.Index != nil {
		indexers[ownIndex] = func(object any) ([]string, error) { return options.Index(object.(T)), nil }
	}
	c := &Cache[T]{options: options, overwritten: map[cache.ObjectName]T{}, objects: cache.NewIndexer(cache.MetaNamespaceKeyFunc, indexers)}
	c.follower = follower{kind: reflect.TypeFor[T](), watch: narrowWatch(source, options), store: store[T]{c}, err: ErrLoading}
	c.list = func(ctx context.Context) (all *metainternalversion.List, err error) {
		all = &metainternalversion.List{}
		all.ResourceVersion, err = each(ctx, source, options, func(object T) error {
			all.Items = append(all.Items, object)
			return nil
		})
		return all, err
	}
	return c
}

// OnChange adds a handler for objects, which must not block. before is nil for a new object, and after for a deleted one.
// It is not told of objects that the cache holds already.
func (c *Cache[T]) OnChange(handler func(before, after T)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onChange = append(c.onChange, handler)
}

// OnAnything adds a handler for objects and state alike.
func (c *Cache[T]) OnAnything(handler func()) {
	c.OnChange(func(_, _ T) { handler() })
	c.OnState(handler)
}
