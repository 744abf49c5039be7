package dispatch

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/localcluster"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// errMissing marks a Secret or Component that the hub does not have.
var errMissing = errors.New("does not exist on the hub")

// dependency is a plain Secret or Component of the hub, as the wrapper that would describe it.
type dependency struct {
	revision string
	// template returns that wrapper's spec.template for one cluster.
	template func(cluster string) any
}

// dependencies watches the Secrets and Components that applications name, each for as long as one does.
type dependencies struct {
	local *localcluster.Cluster
	group *kit.Group
	// changed is told the namespace of each change. It must be set before the first call of want.
	changed func(namespace string)

	mu      sync.Mutex
	watches map[placed.Key]*watch
	wanted  map[placed.Key][]placed.Key
}

type watch struct {
	get   func() (dependency, error)
	stop  func()
	users int
}

func newDependencies(local *localcluster.Cluster, group *kit.Group) *dependencies {
	return &dependencies{local: local, group: group, watches: map[placed.Key]*watch{}, wanted: map[placed.Key][]placed.Key{}}
}

// want replaces what an application names.
func (d *dependencies) want(application placed.Key, keys []placed.Key) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, key := range keys {
		if d.watches[key] == nil {
			d.watches[key] = d.start(key)
		}
		d.watches[key].users++
	}
	for _, key := range d.wanted[application] {
		if d.watches[key].users--; d.watches[key].users == 0 {
			d.watches[key].stop()
			delete(d.watches, key)
		}
	}
	if d.wanted[application] = keys; len(keys) == 0 {
		delete(d.wanted, application)
	}
}

// get returns kit.ErrLoading until the dependency is watched. Any other error reads as a sentence after its name.
func (d *dependencies) get(key placed.Key) (dependency, error) {
	d.mu.Lock()
	w := d.watches[key]
	d.mu.Unlock()
	if w == nil {
		return dependency{}, kit.ErrLoading
	}
	return w.get()
}

func (d *dependencies) start(key placed.Key) *watch {
	if key.Kind == placed.Secret {
		return follow(d, key, kit.NewCache(d.local.Kube.CoreV1().Secrets(key.Namespace), kit.CacheOptions[*corev1.Secret]{Name: key.Name}), wrapSecret)
	}
	components := d.local.Dynamic.Resource(placed.OAM("components")).Namespace(key.Namespace)
	return follow(d, key, kit.NewCache(components, kit.CacheOptions[*unstructured.Unstructured]{Name: key.Name}), wrapComponent)
}

func follow[T crclient.Object](d *dependencies, key placed.Key, objects *kit.Cache[T], wrap func(T) (func(string) any, error)) *watch {
	objects.OnAnything(func() { d.changed(key.Namespace) })
	return &watch{stop: d.group.Start(objects.Run), get: func() (dependency, error) {
		switch err := objects.Err(); kit.StateOf(err) {
		case kit.Loading:
			return dependency{}, err
		case kit.KindAbsent:
			return dependency{}, fmt.Errorf("%w, which does not serve components.core.oam.dev", errMissing)
		case kit.Forbidden, kit.Failing:
			return dependency{}, fmt.Errorf("cannot be read on the hub: %w", err)
		}
		object, found := objects.Get(key.Namespace, key.Name)
		if !found {
			return dependency{}, errMissing
		}
		template, err := wrap(object)
		return dependency{revision: fmt.Sprintf("%.8s-%s", object.GetUID(), object.GetResourceVersion()), template: template}, err
	}}
}

func metaFor(object metav1.Object, cluster string) clusters.TemplateMeta {
	return clusters.TemplateMeta{Annotations: placed.Inherit(object.GetAnnotations()),
		Labels: placed.Inherit(object.GetLabels(), map[string]string{"verrazzano.io/managed-cluster": cluster})}
}

func wrapSecret(secret *corev1.Secret) (func(string) any, error) {
	return func(cluster string) any {
		template := clusters.SecretTemplate{Metadata: metaFor(secret, cluster), Type: secret.Type, Immutable: secret.Immutable, Data: map[string][]byte{}}
		for name, value := range secret.Data {
			// An empty value would be written as null, which drops its key.
			template.Data[name] = append([]byte{}, value...)
		}
		return template
	}, nil
}

func wrapComponent(component *unstructured.Unstructured) (func(string) any, error) {
	var spec clusters.ComponentSpec
	raw, err := json.Marshal(component.Object["spec"])
	if err != nil || json.Unmarshal(raw, &spec) != nil {
		return nil, errors.New("does not have the spec of an OAM Component")
	}
	return func(cluster string) any {
		return clusters.ComponentTemplate{Metadata: metaFor(component, cluster), Spec: spec}
	}, nil
}
