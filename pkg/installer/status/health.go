package status

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/condition"
	"clustersteward.io/operator/pkg/installer/monitor"
	"clustersteward.io/operator/pkg/text"
)

// Health takes in what the monitor knows. While an action is under way, that says nothing yet.
func (b *Builder) Health(summary monitor.Summary) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.health = summary
	b.sumUpHealth()
}

// sumUpHealth sets Healthy and, once every component is installed, Ready. Both speak of the generation that was last acted on.
func (b *Builder) sumUpHealth() {
	conditions := condition.Writer{List: &b.conditions, Generation: b.status.ObservedGeneration, Now: b.clock.Now()}
	switch {
	case b.status.Action != v1alpha1.ActionInstall:
		meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionHealthy)
		return
	case !b.health.Known || b.status.State == v1alpha1.StateInProgress:
	case len(b.health.Down) > 0:
		message := text.List(b.health.Down, 5)
		// A failure has an event of its own.
		if conditions.Set(v1alpha1.ConditionHealthy, no, reasonUnhealthy, message) && b.status.State == v1alpha1.StateInstalled {
			b.Event(corev1.EventTypeWarning, reasonUnhealthy, message)
		}
	case len(b.health.Unchecked) > 0:
		conditions.Set(v1alpha1.ConditionHealthy, unknown, reasonCheckFailed, text.List(b.health.Unchecked, 3))
	default:
		conditions.Set(v1alpha1.ConditionHealthy, yes, reasonAsExpected, "")
	}
	if b.status.State != v1alpha1.StateInstalled {
		return
	}
	if healthy := meta.FindStatusCondition(b.conditions, v1alpha1.ConditionHealthy); healthy != nil && healthy.Status != yes {
		conditions.Set(v1alpha1.ConditionReady, healthy.Status, healthy.Reason, healthy.Message)
	} else if healthy != nil {
		conditions.Set(v1alpha1.ConditionReady, yes, reasonInstalled, "Every component is installed.")
	}
}
