package collect

import (
	"context"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/internal/detect/collect"
)

var (
	// ErrNoInfrastructure means that the cluster does not say what it runs on.
	ErrNoInfrastructure = collect.ErrNoInfrastructure
	// ErrNotSynced means that an informer has had no answer yet. A change is announced when it has.
	ErrNotSynced = collect.ErrNotSynced
)

// Objects are the cluster's objects that the detector reads. Those from ReadObjects and Informers also carry the
// attachments, claims and machines. Without these, the checks that need them are Unknown.
type Objects struct {
	Infrastructure *configv1.Infrastructure
	// CloudConfig and Credentials have neither value nor error when the object does not exist.
	CloudConfig    Result[*corev1.ConfigMap]
	Credentials    Result[*corev1.Secret]
	Nodes          Result[[]*corev1.Node]
	StorageClasses Result[[]*storagev1.StorageClass]
	// Volumes need hold only those of vSphere.
	Volumes     Result[[]*corev1.PersistentVolume]
	MachineSets Result[[]*machinev1beta1.MachineSet]
	// Driver is the vSphere ClusterCSIDriver, if there is one.
	Driver *operatorv1.ClusterCSIDriver

	inner collect.Objects
}

// Result is something that was read, or the error that came instead.
type Result[T any] struct {
	Value T
	Err   error
}

func wrapResult[T any](r collect.Result[T]) Result[T] { return Result[T](r) }

func (r Result[T]) unwrap() collect.Result[T] { return collect.Result[T](r) }

func wrapObjects(o collect.Objects, err error) (Objects, error) {
	return Objects{
		Infrastructure: o.Infrastructure, CloudConfig: wrapResult(o.CloudConfig), Credentials: wrapResult(o.Credentials),
		Nodes: wrapResult(o.Nodes), StorageClasses: wrapResult(o.StorageClasses), Volumes: wrapVolumes(o.Volumes),
		MachineSets: wrapResult(o.MachineSets), Driver: o.Driver, inner: o,
	}, err
}

func (o Objects) unwrap() collect.Objects {
	inner := o.inner
	inner.Infrastructure, inner.CloudConfig, inner.Credentials = o.Infrastructure, o.CloudConfig.unwrap(), o.Credentials.unwrap()
	inner.Nodes, inner.StorageClasses, inner.Volumes = o.Nodes.unwrap(), o.StorageClasses.unwrap(), unwrapVolumes(o.Volumes)
	inner.MachineSets, inner.Driver = o.MachineSets.unwrap(), o.Driver
	return inner
}

// ReadObjects reads the objects once, from a cluster that need not run Steward.
func ReadObjects(ctx context.Context, config *rest.Config) (Objects, error) {
	return wrapObjects(collect.ReadObjects(ctx, config))
}

// Informers keep the objects current. One that cannot sync holds up no other: its error becomes its Result.
type Informers struct{ inner *collect.Informers }

// NewInformers returns informers that call changed when Objects may give something new.
func NewInformers(config *rest.Config, changed func()) (*Informers, error) {
	inner, err := collect.NewInformers(config, changed)
	if err != nil {
		return nil, err
	}
	return &Informers{inner}, nil
}

// Run runs the informers until ctx ends.
func (i *Informers) Run(ctx context.Context) { i.inner.Run(ctx) }

// Objects returns what the informers hold. The caller must not change it.
func (i *Informers) Objects() (Objects, error) { return wrapObjects(i.inner.Objects()) }
