package rollout

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// checkOrder refuses a Bundle that depends on itself, and names the cycle. get finds another Bundle.
func checkOrder(b *v1alpha1.Bundle, get func(name string) *v1alpha1.Bundle) *placed.Refusal {
	seen := sets.New[string]()
	var walk func(from *v1alpha1.Bundle, path []string) []string
	walk = func(from *v1alpha1.Bundle, path []string) []string {
		for _, name := range from.Spec.DependsOn {
			if name == b.Name {
				return append(path, name)
			}
			if next := get(name); next != nil && !seen.Has(name) {
				seen.Insert(name)
				if cycle := walk(next, append(path, name)); cycle != nil {
					return cycle
				}
			}
		}
		return nil
	}
	if cycle := walk(b, []string{b.Name}); cycle != nil {
		return &placed.Refusal{Reason: "DependencyCycle", Message: "spec.dependsOn makes a cycle; break it: " + strings.Join(cycle, " -> ")}
	}
	return nil
}

// awaited says why a dependency does not run on a cluster, or is empty. dependency and its delivery there may be nil.
func awaited(name string, dependency *v1alpha1.Bundle, delivery *v1alpha1.BundleDelivery) string {
	var why string
	switch state, _ := bundle.Report(delivery); {
	case dependency == nil || dependency.DeletionTimestamp != nil:
		why = "does not exist"
	case delivery == nil || delivery.Spec.Action == v1alpha1.ActionRemove:
		why = "is not placed there"
	case dependency.Status.ObservedGeneration != dependency.Generation || bundle.RevisionOf(delivery) != dependency.Status.Revision || state != v1alpha1.DeliveryReady:
		why = "does not run there yet"
	default:
		return ""
	}
	return fmt.Sprintf("it depends on Bundle %s, which %s", name, why)
}

func (c *controller) getBundle(name string) *v1alpha1.Bundle {
	b, _ := c.local.Bundles.Get(clusters.HubNamespace, name)
	return b
}

// findAwaited marks the clusters on which one of the Bundle's dependencies does not run.
func (c *controller) findAwaited(b *v1alpha1.Bundle, targets []target) {
	for _, name := range b.Spec.DependsOn {
		dependency := c.getBundle(name)
		for i, t := range targets {
			delivery, _ := c.local.Deliveries.Get(bundle.Namespace(t.name), name)
			targets[i].awaits = cmp.Or(t.awaits, awaited(name, dependency, delivery))
		}
	}
}

// addDependents queues the Bundles that depend on one.
func (c *controller) addDependents(name string) {
	for _, dependent := range c.local.Bundles.Indexed(name) {
		c.AddAfter(keyOf(dependent.Name), gather)
	}
}
