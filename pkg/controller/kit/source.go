package kit

import (
	"cmp"
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/pager"

	"clustersteward.io/operator/pkg/controller/crclient"
)

const (
	defaultPageSize = 500
	pageTimeout     = time.Minute
)

// Source is the part of a client that a cache reads. Typed clients, crclient's and metadata clients all have it.
type Source[L runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (L, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

// CacheOptions narrow, shrink and index a cache. All are optional.
type CacheOptions[T crclient.Object] struct {
	// Name is the one object to follow, which works under a right that is limited by name. Labels is a label selector.
	Name, Labels string
	// Fields is a field selector. Name takes its place.
	Fields string
	// Trim returns what to keep of an object: the same one, changed, or a smaller one with its namespace, name and
	// resource version. Managed fields and kubectl's last-applied annotation are dropped after it.
	Trim func(T) T
	// Index gives the values under which Indexed finds an object.
	Index func(T) []string
	// PageSize is how many objects are listed at a time, and so how many are held before Trim. The default is 500.
	PageSize int64
}

// List reads once what a cache with the same options would hold.
func List[T crclient.Object, L runtime.Object](ctx context.Context, source Source[L], options CacheOptions[T]) ([]T, error) {
	var objects []T
	if err := Each(ctx, source, options, func(object T) error {
		objects = append(objects, object)
		return nil
	}); err != nil {
		return nil, err
	}
	return objects, nil
}

// Each is List for more objects than should be held at once. It stops at the first error of do.
func Each[T crclient.Object, L runtime.Object](ctx context.Context, source Source[L], options CacheOptions[T], do func(T) error) error {
	_, err := each(ctx, source, options, do)
	return err
}

// each lists the objects page by page, trims them, and returns the list's resource version.
// It asks for no particular version, so that a lagging server cannot answer with an old list.
func each[T crclient.Object, L runtime.Object](ctx context.Context, source Source[L], options CacheOptions[T], do func(T) error) (string, error) {
	var version string
	pages := pager.New(func(ctx context.Context, request metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := context.WithTimeout(ctx, pageTimeout)
		defer cancel()
		page, err := source.List(ctx, options.narrow(request))
		if err != nil {
			return nil, err
		}
		version = runtime.Object(page).(metav1.ListInterface).GetResourceVersion()
		return page, nil
	})
	pages.PageSize, pages.PageBufferSize = cmp.Or(options.PageSize, defaultPageSize), 0
	err := pages.EachListItemWithAlloc(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		return do(options.trim(item.(T)))
	})
	if err != nil {
		return "", err
	}
	return version, nil
}

func narrowWatch[T crclient.Object, L runtime.Object](source Source[L], options CacheOptions[T]) func(context.Context, metav1.ListOptions) (watch.Interface, error) {
	return func(ctx context.Context, request metav1.ListOptions) (watch.Interface, error) {
		return source.Watch(ctx, options.narrow(request))
	}
}

func (o CacheOptions[T]) narrow(request metav1.ListOptions) metav1.ListOptions {
	request.LabelSelector, request.FieldSelector = o.Labels, o.Fields
	if o.Name != "" {
		request.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, o.Name).String()
	}
	return request
}

// trim also drops what would double or triple an object's size.
func (o CacheOptions[T]) trim(object T) T {
	if o.Trim != nil {
		object = o.Trim(object)
	}
	object.SetManagedFields(nil)
	delete(object.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	return object
}
