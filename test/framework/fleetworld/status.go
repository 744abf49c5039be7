package fleetworld

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	agentv1alpha1 "clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/test/framework/world"
)

// Resource returns the resource of one of the module's kinds.
func Resource(kind string) schema.GroupVersionResource {
	switch kind {
	case "Bundle":
		return agentv1alpha1.GroupVersion.WithResource("bundles")
	case "BundleDelivery":
		return agentv1alpha1.GroupVersion.WithResource("bundledeliveries")
	}
	return v1alpha1.GroupVersion.WithResource(strings.ToLower(kind) + "s")
}

func read[T any](t world.T, p *Participant, resource schema.GroupVersionResource, namespace, name string) (typed T, err error) {
	object, err := p.Dynamic.Resource(resource).Namespace(namespace).Get(t.Context(), name, metav1.GetOptions{})
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &typed)
	}
	return typed, err
}

// Placed is what the kinds with a placement have in common.
type Placed struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            v1alpha1.PlacementStatus `json:"status"`
}

// Placed returns an object of one of those kinds.
func (p *Participant) Placed(t world.T, kind, namespace, name string) (Placed, error) {
	return read[Placed](t, p, Resource(kind), namespace, name)
}

// AwaitReady waits until Ready describes the object's current generation, and has the reason and a message
// with the given part. The reason is the state, or else why the object is not accepted.
func (p *Participant) AwaitReady(t world.T, kind, namespace, name, reason, part string) (object Placed) {
	t.Helper()
	world.Eventually(t, fmt.Sprintf("%s %s/%s says %s: %s", kind, namespace, name, reason, part), func() (err error) {
		if object, err = p.Placed(t, kind, namespace, name); err != nil {
			return err
		}
		ready := meta.FindStatusCondition(object.Status.Conditions, v1alpha1.ConditionReady)
		return world.Expect(ready != nil && ready.ObservedGeneration == object.Generation && ready.Reason == reason && strings.Contains(ready.Message, part),
			"at generation %d it says %+v", object.Generation, ready)
	})
	return object
}

// AwaitAgent waits until a condition of the FleetAgent has the reason, and returns it.
func (p *Participant) AwaitAgent(t world.T, conditionType, reason string) metav1.Condition {
	t.Helper()
	var found *metav1.Condition
	world.Eventually(t, fmt.Sprintf("the FleetAgent's %s has reason %s", conditionType, reason), func() error {
		agent, err := read[agentv1alpha1.FleetAgent](t, p, agentv1alpha1.GroupVersion.WithResource("fleetagents"), "", agentv1alpha1.SingletonName)
		if err != nil {
			return err
		}
		found = meta.FindStatusCondition(agent.Status.Conditions, conditionType)
		return world.Expect(found != nil && found.Reason == reason, "it is %+v", found)
	})
	return *found
}

// ManagedCluster returns the hub's object for a member.
func (h *Hub) ManagedCluster(t world.T, name string) (v1alpha1.VerrazzanoManagedCluster, error) {
	return read[v1alpha1.VerrazzanoManagedCluster](t, h.Participant, Resource("VerrazzanoManagedCluster"), v1alpha1.HubNamespace, name)
}

// AwaitCluster waits until the hub has a member in the given state.
func (h *Hub) AwaitCluster(t world.T, name string, state v1alpha1.ClusterState) {
	t.Helper()
	world.Eventually(t, fmt.Sprintf("cluster %s is %s", name, state), func() error {
		cluster, err := h.ManagedCluster(t, name)
		if err != nil {
			return err
		}
		return world.Expect(cluster.Status.State == state, "it is %q", cluster.Status.State)
	})
}
