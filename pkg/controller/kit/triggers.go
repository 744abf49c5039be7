package kit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

// Trigger names objects whose changes call for a sync.
type Trigger struct {
	Resource  schema.GroupVersionResource
	Namespace string
	// Name and Labels narrow the watch, as in CacheOptions.
	Name, Labels string
	// Names, if set, are the only objects of the watch that count. Many names then cost one watch.
	Names []string
	// As is the user to impersonate, if any.
	As string
}

// Triggers queue a key when an object changes that its sync reads from the API server. They need only the right to
// watch, and hold only names. Equal triggers share a watch. One that cannot watch is logged and keeps trying.
type Triggers struct {
	group  *Group
	config *rest.Config

	mu      sync.Mutex
	watches map[watchID]*sharedWatch
	uses    map[queueKey][]watchID
}

type watchID struct {
	resource                    schema.GroupVersionResource
	namespace, name, labels, as string
}

type queueKey struct {
	controller *Controller
	key        string
}

type sharedWatch struct {
	stop func()
	// keys gives each key's triggers on this watch.
	keys map[queueKey][]Trigger
}

// NewTriggers returns triggers whose watches run in group.
func NewTriggers(group *Group, config *rest.Config) *Triggers {
	return &Triggers{group: group, config: config, watches: map[watchID]*sharedWatch{}, uses: map[queueKey][]watchID{}}
}

// Set replaces the triggers of one key; with none, it ends them. Call it before reading the objects.
// The key is also queued whenever a watch begins, since the objects may have changed while nothing watched.
func (t *Triggers) Set(controller *Controller, key string, triggers ...Trigger) error {
	owner, wanted := queueKey{controller, key}, map[watchID][]Trigger{}
	for _, trigger := range triggers {
		id := watchID{trigger.Resource, trigger.Namespace, trigger.Name, trigger.Labels, trigger.As}
		wanted[id] = append(wanted[id], trigger)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, id := range t.uses[owner] {
		if shared := t.watches[id]; wanted[id] == nil {
			if delete(shared.keys, owner); len(shared.keys) == 0 {
				shared.stop()
				delete(t.watches, id)
			}
		}
	}
	delete(t.uses, owner)
	var failed error
	for id, triggers := range wanted {
		if t.watches[id] == nil {
			shared, err := t.start(id)
			if err != nil {
				failed = err
				continue
			}
			t.watches[id] = shared
		}
		t.watches[id].keys[owner] = triggers
		t.uses[owner] = append(t.uses[owner], id)
	}
	return failed
}

type partial = *metav1.PartialObjectMetadata

func (t *Triggers) start(id watchID) (*sharedWatch, error) {
	config := rest.CopyConfig(t.config)
	if id.as != "" {
		config.Impersonate = rest.ImpersonationConfig{UserName: id.as}
	}
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("build a client to watch %s: %w", id.resource.Resource, err)
	}
	objects := NewCache(watchOnly{client.Resource(id.resource).Namespace(id.namespace)}, CacheOptions[partial]{
		Name: id.name, Labels: id.labels,
		Trim: func(object partial) partial {
			return &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: object.Namespace, Name: object.Name, ResourceVersion: object.ResourceVersion}}
		},
	})
	shared := &sharedWatch{keys: map[queueKey][]Trigger{}}
	objects.OnChange(func(before, after partial) {
		name := cmp.Or(after, before).Name
		t.fire(shared, func(trigger Trigger) bool { return trigger.Names == nil || slices.Contains(trigger.Names, name) })
	})
	objects.OnState(func() {
		if objects.State() == Current {
			t.fire(shared, func(Trigger) bool { return true })
		}
	})
	shared.stop = t.group.Start(objects.Run)
	return shared, nil
}

func (t *Triggers) fire(shared *sharedWatch, matches func(Trigger) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner, triggers := range shared.keys {
		if slices.ContainsFunc(triggers, matches) {
			owner.controller.Add(owner.key)
		}
	}
}

// watchOnly needs no right to list: a watch from resource version 0 begins with the objects that exist.
type watchOnly struct{ metadata.ResourceInterface }

func (watchOnly) List(context.Context, metav1.ListOptions) (*metav1.PartialObjectMetadataList, error) {
	return &metav1.PartialObjectMetadataList{ListMeta: metav1.ListMeta{ResourceVersion: "0"}}, nil
}
