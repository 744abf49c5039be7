// Package condition is the one way in which modules write metav1 conditions.
package condition

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/text"
)

// MaxMessage is the most bytes that a condition's message holds.
const MaxMessage = 2048

// Writer sets conditions in one list, for one generation of an object.
type Writer struct {
	List       *[]metav1.Condition
	Generation int64
	Now        time.Time
}

// Set records a condition. It reports whether the status or reason changed, which is when an event is due.
func (w Writer) Set(conditionType string, status metav1.ConditionStatus, reason, message string) (transitioned bool) {
	old := meta.FindStatusCondition(*w.List, conditionType)
	transitioned = old == nil || old.Status != status || old.Reason != reason
	meta.SetStatusCondition(w.List, metav1.Condition{
		Type:               conditionType,
		Status:             status,
		Reason:             reason,
		Message:            text.Line(message, MaxMessage),
		ObservedGeneration: w.Generation,
		LastTransitionTime: metav1.NewTime(w.Now).Rfc3339Copy(),
	})
	return transitioned
}

// Status converts a boolean to a condition's status.
func Status(holds bool) metav1.ConditionStatus {
	if holds {
		return metav1.ConditionTrue
	}
	return metav1.ConditionFalse
}
