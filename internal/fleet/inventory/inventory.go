// Package inventory makes, repairs and removes the children of placed objects, and touches no other object.
package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/internal/kit"
	"clustersteward.io/operator/internal/fleet/placed"
)

type childCache = kit.Cache[*metav1.PartialObjectMetadata]

// Inventory keeps the children on one cluster.
type Inventory struct {
	client metadata.Interface
	group  *kit.Group
	// touched is told of the owner of each child that changes, and reloaded of each kind whose cache changes state.
	touched  func(placed.Key)
	reloaded func(kind string)

	mu    sync.Mutex
	caches map[string]*childCache
}

// New returns an inventory. It watches a kind from the first time that it is needed.
func New(client metadata.Interface, group *kit.Group, touched func(placed.Key), reloaded func(kind string)) *Inventory {
	return &Inventory{client: client, group: group, touched: touched, reloaded: reloaded, caches: map[string]*childCache{}}
}

func (i *Inventory) cache(kind string) *childCache {
	i.mu.Lock()
	defer i.mu.Unlock()
	if f, started := i.caches[kind]; started {
		return f
	}
	f := kit.NewCache(i.client.Resource(resourceOf(kind)), kit.CacheOptions[*metav1.PartialObjectMetadata]{
		Labels: childLabel,
		Trim:   summarize,
		Index: func(child *metav1.PartialObjectMetadata) []string {
			return []string{child.Annotations[ownerAnnotation]}
		},
	})
	f.OnState(func() { i.reloaded(kind) })
	f.OnChange(func(before, after *metav1.PartialObjectMetadata) {
		for _, child := range placed.Present(before, after) {
			if owner, ok := placed.ParseKey(child.Annotations[ownerAnnotation]); ok {
				i.touched(owner)
			}
		}
	})
	i.caches[kind] = f
	i.group.Start(f.Run)
	return f
}

// Result is what Converge left.
type Result struct {
	// Applied is the new record.
	Applied          []v1alpha1.AppliedObject
	Created, Updated bool
	// Failures has one entry for each child that is not as it should be.
	Failures []error
}

// Retry returns a failure that may pass by itself, or nil.
func (r Result) Retry() error {
	for _, err := range r.Failures {
		if !apierrors.IsInvalid(err) && !errors.As(err, &unwatched{}) {
			return err
		}
	}
	return nil
}

// unwatched is a failure of a kind's cache, which retries by itself.
type unwatched struct{ error }

// Converge makes the wanted children, and lets go of all others that the owner has. kinds are all that it can have.
// It does nothing and returns kit.ErrLoading while one of those is loading.
func (i *Inventory) Converge(ctx context.Context, key placed.Key, owner v1alpha1.Placed, kinds []string, wanted []Child) (Result, error) {
	had := map[Ref]v1alpha1.AppliedObject{}
	loading := false
	for _, kind := range kinds {
		f := i.cache(kind)
		loading = errors.Is(f.Err(), kit.ErrLoading) || loading
		// A crash may have come between making a child and recording it.
		for _, child := range f.Indexed(key.String()) {
			had[Ref{kind, child.Namespace, child.Name}] = v1alpha1.AppliedObject{Kind: kind, Namespace: child.Namespace, Name: child.Name}
		}
	}
	if loading {
		return Result{}, kit.ErrLoading
	}
	for _, record := range owner.GetStatus().Applied {
		had[refOf(record)] = record
	}

	var result Result
	keep := func(record v1alpha1.AppliedObject, err error) {
		if record.UID != "" {
			result.Applied = append(result.Applied, record)
		}
		if err != nil {
			result.Failures = append(result.Failures, err)
		}
	}
	for _, child := range wanted {
		keep(i.apply(ctx, key, owner, child, had[child.Ref], &result))
		delete(had, child.Ref)
	}
	for _, ref := range slices.SortedFunc(maps.Keys(had), func(a, b Ref) int { return cmp.Compare(a.String(), b.String()) }) {
		if err := i.release(ctx, key, owner, ref, had[ref].UID); err != nil {
			keep(had[ref], fmt.Errorf("remove %s: %w", ref, err))
		}
	}
	return result, nil
}

// read returns the live child, or nil.
func (i *Inventory) read(ctx context.Context, ref Ref) (*metav1.PartialObjectMetadata, error) {
	live, err := i.client.Resource(resourceOf(ref.Kind)).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return live, err
}

// apply returns the child's new record, which is the old one after a failure.
func (i *Inventory) apply(ctx context.Context, key placed.Key, owner v1alpha1.Placed, child Child, record v1alpha1.AppliedObject, result *Result) (v1alpha1.AppliedObject, error) {
	f, resource := i.cache(child.Kind), resourceOf(child.Kind)
	switch err := f.Err(); {
	case apierrors.IsNotFound(err):
		return record, unwatched{fmt.Errorf("this cluster does not serve %s/%s; install that CRD", resource.GroupResource(), resource.Version)}
	case apierrors.IsForbidden(err):
		return record, unwatched{fmt.Errorf("the fleet module may not list and watch %s; apply examples/fleet/grant.yaml", resource.GroupResource())}
	case err != nil:
		return record, unwatched{fmt.Errorf("watch %s: %w", resource.GroupResource(), err)}
	}
	if cached, found := f.Get(child.Namespace, child.Name); found && cached.UID == record.UID {
		if digest, err := child.digest(cached); err != nil || digest == record.Digest {
			return record, err
		}
	}

	live, err := i.read(ctx, child.Ref)
	if err != nil {
		return record, fmt.Errorf("read %s: %w", child.Ref, err)
	}
	// No object has this version, and the server ignores it when it creates one: the write can only create.
	stamp, guard := claim(owner, record.UID), crclient.Fields{"resourceVersion": "1"}
	if live != nil {
		// A namespace is shared with whoever else has a use for it. It is only added to, and never deleted.
		if !owns(owner, record.UID, live) && !placed.Adopts(owner) && child.Kind != Namespace {
			return record, fmt.Errorf("conflict: %s exists and is not ours; remove it, or annotate the %s with %s=true", child.Ref, key.Kind, v1alpha1.AdoptAnnotation)
		}
		guard = crclient.Fields{"uid": live.UID}
		if live.UID == record.UID {
			stamp = cmp.Or(live.Annotations[claimAnnotation], stamp)
		}
	}
	toApply, err := i.withDefaults(ctx, child, live)
	if err != nil {
		return record, err
	}
	manifest, err := toApply.manifest(key, stamp, guard)
	if err != nil {
		return record, err
	}
	stored, err := i.client.Resource(resource).Namespace(child.Namespace).
		Patch(ctx, child.Name, types.ApplyPatchType, manifest, metav1.PatchOptions{FieldManager: fieldManager, Force: new(true)})
	if err != nil {
		return record, fmt.Errorf("apply %s: %w", child.Ref, err)
	}
	result.Created = result.Created || live == nil
	result.Updated = result.Updated || live != nil && live.ResourceVersion != stored.ResourceVersion
	digest, err := child.digest(summarize(stored.DeepCopy()))
	f.Wrote(stored)
	return v1alpha1.AppliedObject{Kind: child.Kind, Namespace: child.Namespace, Name: child.Name, UID: stored.UID, Digest: digest}, err
}

// withDefaults gives a namespace the injection label that it has, or else that of verrazzano-system.
func (i *Inventory) withDefaults(ctx context.Context, child Child, live *metav1.PartialObjectMetadata) (Child, error) {
	const label = "istio-injection"
	if child.Kind != Namespace {
		return child, nil
	}
	system, err := i.read(ctx, Ref{Kind: Namespace, Name: placed.SystemNamespace})
	if err != nil {
		return child, fmt.Errorf("read namespace %s: %w", placed.SystemNamespace, err)
	}
	value := "enabled"
	for _, source := range placed.Present(system, live) {
		value = cmp.Or(source.Labels[label], value)
	}
	child.Labels = placed.Inherit(map[string]string{label: value}, child.Labels)
	return child, nil
}

// release deletes a child that is ours, or only takes our marks off it. One that is gone counts as deleted.
func (i *Inventory) release(ctx context.Context, key placed.Key, owner v1alpha1.Placed, ref Ref, recorded types.UID) error {
	live, err := i.read(ctx, ref)
	// The child must agree with the record, which on a hub is in a status that agents can write.
	if live == nil || err != nil || !owns(owner, recorded, live) || live.Annotations[ownerAnnotation] != key.String() {
		return err
	}
	client := i.client.Resource(resourceOf(ref.Kind)).Namespace(ref.Namespace)
	if ref.Kind == Namespace || (placed.Orphans(owner) || placed.Orphans(live)) && !grantsHubAccess(ref) {
		_, err = crclient.MergePatch(ctx, client, ref.Name, crclient.Fields{"metadata": crclient.Fields{
			"resourceVersion": live.ResourceVersion,
			"labels":          crclient.Fields{childLabel: nil},
			"annotations":     crclient.Fields{ownerAnnotation: nil, claimAnnotation: nil, templateAnnotation: nil},
		}})
	} else {
		err = client.Delete(ctx, ref.Name, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &live.UID}})
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// grantsHubAccess tells an agent's rights, which are never left behind.
func grantsHubAccess(ref Ref) bool {
	return (ref.Kind == Role || ref.Kind == RoleBinding) && strings.HasPrefix(ref.Name, placed.AccountPrefix)
}
