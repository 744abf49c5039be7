package rollout

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// targetsOf returns, sorted by name, the clusters that a placement chooses and those that have a delivery.
// With a selector that cannot be read, every cluster keeps what it has.
func targetsOf(placement v1alpha1.BundlePlacement, registered []*clusters.VerrazzanoManagedCluster, deliveries []*v1alpha1.BundleDelivery) ([]target, *placed.Refusal) {
	var refusal *placed.Refusal
	selector, err := metav1.LabelSelectorAsSelector(placement.ClusterSelector)
	if err != nil {
		selector, refusal = labels.Nothing(), &placed.Refusal{Reason: "InvalidSelector", Message: "spec.placement.clusterSelector: " + err.Error()}
	}
	byName := map[string]target{}
	for _, delivery := range deliveries {
		byName[delivery.Spec.Cluster] = target{delivery: delivery, chosen: refusal != nil && delivery.Spec.Action != v1alpha1.ActionRemove}
	}
	for _, named := range placement.Clusters {
		byName[named.Name] = target{delivery: byName[named.Name].delivery, chosen: true}
	}
	if hub, found := byName[clusters.LocalCluster]; found {
		hub.registered, hub.open = true, true
		byName[clusters.LocalCluster] = hub
	}
	for _, cluster := range registered {
		t := byName[cluster.Name]
		t.chosen = t.chosen || selector.Matches(labels.Set(cluster.Labels))
		if t.chosen || t.delivery != nil {
			t.registered, t.unreachable = true, whyUnreachable(cluster)
			t.open = cluster.Status.DeliveryNamespace != "" && cluster.DeletionTimestamp == nil
			byName[cluster.Name] = t
		}
	}

	var targets []target
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		t := byName[name]
		if t.name = name; !t.registered {
			t.unreachable = "it is not registered"
		}
		targets = append(targets, t)
	}
	return targets, refusal
}

func whyUnreachable(cluster *clusters.VerrazzanoManagedCluster) string {
	switch {
	case cluster.DeletionTimestamp != nil:
		return "it is being deregistered"
	case cluster.Status.State == clusters.ClusterInactive:
		return "it is inactive"
	case cluster.Status.State != clusters.ClusterActive:
		return "it has sent no heartbeat yet"
	case !slices.Contains(cluster.Status.Features, clusters.FeatureBundles):
		return "its agent is too old for Bundles; upgrade Steward there"
	case cluster.Status.DeliveryNamespace == "":
		return "the hub has not made its namespace yet; if that lasts, see the fleet module's log"
	}
	return ""
}
