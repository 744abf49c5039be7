package collect

import (
	"context"
	"errors"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"

	"clustersteward.io/operator/internal/crclient"
)

// pageSize is small because a Node, with its status, is tens of kilobytes.
const pageSize = 100

// resource is one kind of object that the detector reads, whether once or through an informer.
type resource[T crclient.Object] struct {
	listWatch *cache.ListWatch
	empty     T
	trim      func(T) T
}

type resources struct {
	kube           kubernetes.Interface
	infrastructure resource[*configv1.Infrastructure]
	configMaps     resource[*corev1.ConfigMap]
	secret         resource[*corev1.Secret]
	nodes          resource[*corev1.Node]
	classes        resource[*storagev1.StorageClass]
	volumes        resource[*corev1.PersistentVolume]
	machineSets    resource[*machinev1beta1.MachineSet]
	driver         resource[*operatorv1.ClusterCSIDriver]
}

func newResources(config *rest.Config) (*resources, error) {
	proto := rest.CopyConfig(config)
	proto.ContentType, proto.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	kube, kubeErr := kubernetes.NewForConfig(proto)
	infrastructures, infraErr := crclient.New(config, configv1.GroupVersion.WithResource("infrastructures"), &configv1.Infrastructure{}, &configv1.InfrastructureList{})
	machineSets, setsErr := crclient.New(config, machinev1beta1.GroupVersion.WithResource("machinesets"), &machinev1beta1.MachineSet{}, &machinev1beta1.MachineSetList{})
	drivers, driversErr := crclient.New(config, operatorv1.GroupVersion.WithResource("clustercsidrivers"), &operatorv1.ClusterCSIDriver{}, &operatorv1.ClusterCSIDriverList{})
	if err := errors.Join(kubeErr, infraErr, setsErr, driversErr); err != nil {
		return nil, err
	}
	core, all, named := kube.CoreV1().RESTClient(), fields.Everything(), func(name string) fields.Selector {
		return fields.OneTermEqualSelector(metav1.ObjectNameField, name)
	}
	return &resources{
		kube:           kube,
		infrastructure: newResource(infrastructures.REST(), "infrastructures", "", named(singleton), &configv1.Infrastructure{}, trimInfrastructure),
		configMaps:     newResource(core, "configmaps", configNamespace, all, &corev1.ConfigMap{}, trimConfigMap),
		secret:         newResource(core, "secrets", secretNamespace, named(secretName), &corev1.Secret{}, trimSecret),
		nodes:          newResource(core, "nodes", "", all, &corev1.Node{}, trimNode),
		classes:        newResource(kube.StorageV1().RESTClient(), "storageclasses", "", all, &storagev1.StorageClass{}, trimClass),
		volumes:        newResource(core, "persistentvolumes", "", all, &corev1.PersistentVolume{}, trimVolume),
		machineSets:    newResource(machineSets.REST(), "machinesets", "", all, &machinev1beta1.MachineSet{}, trimMachineSet),
		driver:         newResource(drivers.REST(), "clustercsidrivers", "", named(csiDriver), &operatorv1.ClusterCSIDriver{}, trimDriver),
	}, nil
}

func newResource[T crclient.Object](client cache.Getter, name, namespace string, selector fields.Selector, empty T, trim func(T) T) resource[T] {
	return resource[T]{listWatch: cache.NewListWatchFromClient(client, name, namespace, selector), empty: empty, trim: trim}
}

// listTrimmed reads page by page, so that only one page is ever held whole. An informer's own list would come
// in one piece, and cost several times the size of all the objects.
func (r resource[T]) listTrimmed(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	all := &metainternalversion.List{}
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		page, err := r.listWatch.ListWithContext(ctx, options)
		if err == nil {
			all.ResourceVersion = page.(metav1.ListInterface).GetResourceVersion()
		}
		return page, err
	})
	pages.PageSize, pages.PageBufferSize = pageSize, 0
	err := pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		all.Items = append(all.Items, r.trim(item.(T)))
		return nil
	})
	return all, err
}

func (r resource[T]) list(ctx context.Context) Result[[]T] {
	all, err := r.listTrimmed(ctx, metav1.ListOptions{})
	var items []T
	for _, item := range all.(*metainternalversion.List).Items {
		items = append(items, item.(T))
	}
	return listed(items, err)
}

// listed counts a resource that the cluster does not serve as having no objects: the Machine API and storage are optional.
func listed[T crclient.Object](items []T, err error) Result[[]T] {
	if err != nil && !apierrors.IsNotFound(err) {
		return Result[[]T]{Err: err}
	}
	return Result[[]T]{Value: items}
}

func pick[T crclient.Object](from Result[[]T], name string) Result[T] {
	for _, item := range from.Value {
		if item.GetName() == name {
			return Result[T]{Value: item}
		}
	}
	return Result[T]{Err: from.Err}
}
