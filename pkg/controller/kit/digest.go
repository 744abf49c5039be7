package kit

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/pkg/controller/crclient"
)

// Digest follows a resource as a Cache does, but keeps only a value of the caller's for each object. It is for a resource
// with thousands of objects: even with every field cleared, an API object takes several hundred bytes.
type Digest[T crclient.Object, V any] struct {
	follower
	options CacheOptions[T]
	digest  func(T) (V, bool)
	changed func()

	// These are guarded by the follower's lock, and sorted by namespace and name.
	names  []cache.ObjectName
	values []V
	// lent is set while a caller of List may hold values, which is then copied before it is changed.
	lent bool
}

// NewDigest returns a digest, which the caller runs. It leaves out an object for which digest returns false.
// It calls changed, which must not block, when List would give something new.
func NewDigest[T crclient.Object, L runtime.Object, V any](source Source[L], options CacheOptions[T], digest func(T) (V, bool), changed func()) *Digest[T, V] {
	d := &Digest[T, V]{options: options, digest: digest, changed: changed}
	d.follower = follower{kind: reflect.TypeFor[T](), watch: narrowWatch(source, options), store: digestStore[T, V]{d}, err: ErrLoading}
	// The reflector gets an empty list, so that the objects are never all held at once.
	d.list = func(ctx context.Context) (*metainternalversion.List, error) {
		names, values, version, err := listDigests(ctx, source, options, digest)
		if err == nil && d.replace(names, values) {
			changed()
		}
		return &metainternalversion.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}, err
	}
	return d
}

// ListDigests reads once what a Digest would hold.
func ListDigests[T crclient.Object, L runtime.Object, V any](ctx context.Context, source Source[L], options CacheOptions[T], digest func(T) (V, bool)) ([]V, error) {
	_, values, _, err := listDigests(ctx, source, options, digest)
	return values, err
}

func listDigests[T crclient.Object, L runtime.Object, V any](ctx context.Context, source Source[L], options CacheOptions[T],
	digest func(T) (V, bool)) (names []cache.ObjectName, values []V, version string, err error) {
	type entry struct {
		name  cache.ObjectName
		value V
	}
	var entries []*entry
	version, err = each(ctx, source, options, func(object T) error {
		if value, kept := digest(object); kept {
			entries = append(entries, &entry{cache.MetaObjectToName(object), value})
		}
		return nil
	})
	if err != nil || len(entries) == 0 {
		return nil, nil, version, err
	}
	slices.SortFunc(entries, func(a, b *entry) int { return byName(a.name, b.name) })
	names, values = make([]cache.ObjectName, len(entries)), make([]V, len(entries))
	for i, e := range entries {
		names[i], values[i] = e.name, e.value
	}
	return names, values, version, nil
}

func byName(a, b cache.ObjectName) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}

// List returns the values, sorted by namespace and name. They are shared, and never change.
// Ask Err or Listed before you take them for complete.
func (d *Digest[T, V]) List() []V {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.values) == 0 {
		return nil
	}
	d.lent = true
	return slices.Clip(d.values)
}

func (d *Digest[T, V]) replace(names []cache.ObjectName, values []V) (changed bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	changed = !reflect.DeepEqual(d.values, values)
	d.names, d.values, d.lent, d.listed = names, values, false, true
	return changed
}

func (d *Digest[T, V]) set(name cache.ObjectName, value V, kept bool) (changed bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	i, found := slices.BinarySearchFunc(d.names, name, byName)
	if found == kept && (!found || reflect.DeepEqual(d.values[i], value)) {
		return false
	}
	if d.lent {
		d.values, d.lent = slices.Clone(d.values), false
	}
	switch {
	case !kept:
		d.names, d.values = slices.Delete(d.names, i, i+1), slices.Delete(d.values, i, i+1)
	case found:
		d.values[i] = value
	default:
		d.names, d.values = slices.Insert(d.names, i, name), slices.Insert(d.values, i, value)
	}
	return true
}

// digestStore is the digest as its reflector sees it.
type digestStore[T crclient.Object, V any] struct{ *Digest[T, V] }

func (s digestStore[T, V]) Add(item any) error          { return s.event(item.(T), false) }
func (s digestStore[T, V]) Update(item any) error       { return s.event(item.(T), false) }
func (s digestStore[T, V]) Delete(item any) error       { return s.event(item.(T), true) }
func (s digestStore[T, V]) Replace([]any, string) error { return nil }
func (s digestStore[T, V]) Resync() error               { return nil }

func (s digestStore[T, V]) event(object T, deleted bool) error {
	value, kept := s.digest(s.options.trim(object))
	if s.set(cache.MetaObjectToName(object), value, kept && !deleted) {
		s.changed()
	}
	return nil
}
