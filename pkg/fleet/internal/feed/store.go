package feed

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/crclient"
)

const ownIndex = "own"

// Get returns one object.
func (f *Feed[T]) Get(namespace, name string) (object T, found bool) {
	// An in-memory indexer has no errors.
	if item, found, _ := f.objects.GetByKey(cache.NewObjectName(namespace, name).String()); found {
		return item.(T), true
	}
	return object, false
}

// List returns all objects, in no order.
func (f *Feed[T]) List() []T { return typed[T](f.objects.List()) }

// In returns the objects of one namespace.
func (f *Feed[T]) In(namespace string) []T {
	items, _ := f.objects.ByIndex(cache.NamespaceIndex, namespace)
	return typed[T](items)
}

// Indexed returns the objects for which Options.Index gave the value.
func (f *Feed[T]) Indexed(value string) []T {
	items, _ := f.objects.ByIndex(ownIndex, value)
	return typed[T](items)
}

// HeldAny reports whether the last list had an object, or one has come since. It tells a resource that was
// found empty from one whose objects were seen to be deleted.
func (f *Feed[T]) HeldAny() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.heldAny
}

// Wrote takes over the server's answer to a write, so that the next sync does not act on what came before it.
func (f *Feed[T]) Wrote(object T) {
	f.trim(object)
	f.mu.Lock()
	defer f.mu.Unlock()
	held, found := f.Get(object.GetNamespace(), object.GetName())
	if older(f.seen, object.GetResourceVersion()) && (!found || older(held.GetResourceVersion(), object.GetResourceVersion())) {
		_ = f.objects.Update(object)
	}
}

// older compares resource versions, which are decimal numbers of any length.
func older(a, b string) bool {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) < 0
}

// trim drops what would double or triple an object's size.
func (f *Feed[T]) trim(object T) {
	if f.options.Trim != nil {
		f.options.Trim(object)
	}
	object.SetManagedFields(nil)
	delete(object.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
}

func typed[T any](items []any) []T {
	objects := make([]T, len(items))
	for i, item := range items {
		objects[i] = item.(T)
	}
	return objects
}

// store is the feed as its reflector sees it.
type store[T crclient.Object] struct{ *Feed[T] }

func (s store[T]) Add(item any) error    { return s.event(item.(T), false) }
func (s store[T]) Update(item any) error { return s.event(item.(T), false) }
func (s store[T]) Delete(item any) error { return s.event(item.(T), true) }
func (s store[T]) Resync() error         { return nil }

func (s store[T]) event(object T, deleted bool) (err error) {
	s.trim(object)
	s.mu.Lock()
	s.seen, s.heldAny = object.GetResourceVersion(), true
	before, found := s.Get(object.GetNamespace(), object.GetName())
	var after T
	switch {
	case found && older(object.GetResourceVersion(), before.GetResourceVersion()):
		after = before // Wrote has been here.
	case deleted:
		before, err = object, s.objects.Delete(object)
	default:
		after, err = object, s.objects.Update(object)
	}
	handlers := s.onChange
	s.mu.Unlock()
	for _, handler := range handlers {
		handler(before, after)
	}
	return err
}

func (s store[T]) Replace(items []any, resourceVersion string) error {
	s.mu.Lock()
	previous := map[cache.ObjectName]T{}
	for _, object := range s.List() {
		previous[cache.MetaObjectToName(object)] = object
	}
	s.seen, s.heldAny = resourceVersion, len(items) > 0
	err := s.objects.Replace(items, resourceVersion)
	handlers := s.onChange
	s.mu.Unlock()

	for _, after := range typed[T](items) {
		name := cache.MetaObjectToName(after)
		for _, handler := range handlers {
			handler(previous[name], after)
		}
		delete(previous, name)
	}
	var none T
	for _, before := range previous {
		for _, handler := range handlers {
			handler(before, none)
		}
	}
	return err
}
