package bundle

import (
	"slices"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Cache holds deliveries, or copies of them. The functions below give the values under which it finds them.
type Cache = kit.Cache[*v1alpha1.BundleDelivery]

// InGrace finds the copies that are in their grace period, or have a part that is.
const InGrace = "in-grace"

// OfBundle finds a Bundle's deliveries on a hub.
func OfBundle(name string) string { return "bundle " + name }

// ForNamespace finds the deliveries that carry the parts of one namespace to one cluster.
func ForNamespace(cluster, namespace string) string { return "parts " + cluster + "/" + namespace }

// WithPart finds the deliveries or copies that have a part, by its key.
func WithPart(key string) string { return "part " + key }

// WithSource finds the deliveries in which a hub's object still places a part, by that object's key.
func WithSource(key string) string { return "source " + key }

// Preparing finds the copies in which a project has set a namespace up.
func Preparing(namespace string) string { return "namespace " + namespace }

// Adopting finds the copies of Bundles that would take an object over.
func Adopting(ref inventory.Ref) string { return "adopts " + ref.Group + " " + ref.String() }

// NewCopies returns a cache of a cluster's copies.
func NewCopies(clients *Clients, namespace string) *Cache {
	return kit.NewCache(clients.Deliveries.In(namespace), kit.CacheOptions[*v1alpha1.BundleDelivery]{PageSize: PageSize, Index: indexCopy})
}

func indexCopy(delivery *v1alpha1.BundleDelivery) (values []string) {
	if !placed.IsCopy(delivery) {
		return nil
	}
	if CountInGrace(delivery) > 0 {
		values = append(values, InGrace)
	}
	if placed.Adopts(delivery) && delivery.DeletionTimestamp == nil {
		for _, record := range delivery.Status.Applied {
			values = append(values, Adopting(inventory.RefOf(record)))
		}
	}
	for _, part := range delivery.Spec.Parts {
		values = append(values, WithPart(part.Key))
	}
	for _, part := range delivery.Status.Parts {
		values = append(values, WithPart(part.Key))
		for _, record := range part.Applied {
			if inventory.RefOf(record).IsNamespace() {
				values = append(values, Preparing(record.Name))
			}
		}
	}
	return values
}

// CountInGrace counts the Bundle or the parts of a copy whose grace period has begun.
func CountInGrace(delivery *v1alpha1.BundleDelivery) (count int) {
	if _, begun := placed.AbsentSince(delivery); begun {
		count++
	}
	for _, part := range delivery.Spec.Parts {
		if part.AbsentSince != nil {
			count++
		}
	}
	return count
}

// WithoutManifests is how a hub holds its deliveries, so that its memory does not grow with clusters times manifests.
// Copies are left out.
func WithoutManifests() kit.CacheOptions[*v1alpha1.BundleDelivery] {
	return kit.CacheOptions[*v1alpha1.BundleDelivery]{
		PageSize: PageSize,
		Labels:   "!" + placed.CopyLabel,
		Trim: func(delivery *v1alpha1.BundleDelivery) *v1alpha1.BundleDelivery {
			delivery.Spec.Manifests, delivery.Spec.HealthRules, delivery.Status.Applied = nil, nil, nil
			for i := range delivery.Spec.Parts {
				delivery.Spec.Parts[i].Template = nil
			}
			return delivery
		},
		Index: indexSent,
	}
}

func indexSent(delivery *v1alpha1.BundleDelivery) []string {
	switch {
	case !IsSent(delivery):
		return nil
	case !HasParts(delivery):
		return []string{OfBundle(delivery.Name)}
	}
	values := []string{ForNamespace(delivery.Spec.Cluster, delivery.Spec.PartsOf)}
	for _, part := range delivery.Spec.Parts {
		values = append(values, WithPart(part.Key))
		if part.Action != v1alpha1.ActionRemove {
			for _, source := range part.Sources {
				values = append(values, WithSource(source))
			}
		}
	}
	return values
}

// HasParts tells a delivery of a project or wrappers from that of a Bundle.
func HasParts(delivery *v1alpha1.BundleDelivery) bool { return delivery.Spec.PartsOf != "" }

// FromSelf reports whether a copy comes from this cluster in its role as a hub.
func FromSelf(delivery *v1alpha1.BundleDelivery) bool {
	return delivery.Labels[placed.CopyLabel] == clusters.LocalCluster
}

// Part returns a delivery's part and the report on it. What it lacks is empty.
func Part(delivery *v1alpha1.BundleDelivery, key string) (part v1alpha1.Part, report v1alpha1.PartStatus) {
	if i := slices.IndexFunc(delivery.Spec.Parts, func(p v1alpha1.Part) bool { return p.Key == key }); i >= 0 {
		part = delivery.Spec.Parts[i]
	}
	if i := slices.IndexFunc(delivery.Status.Parts, func(p v1alpha1.PartStatus) bool { return p.Key == key }); i >= 0 {
		report = delivery.Status.Parts[i]
	}
	return part, report
}

// Removed reports whether a cluster has answered the removal of a part.
func Removed(delivery *v1alpha1.BundleDelivery, key string) bool {
	part, report := Part(delivery, key)
	return part.Action == v1alpha1.ActionRemove && report.State == v1alpha1.DeliveryRemoved && delivery.Status.ObservedGeneration == delivery.Generation
}
