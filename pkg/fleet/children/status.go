package children

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/condition"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// notRun is a cluster's message on an application whose status nothing has written. It is a message and not a field,
// because a hub of the first release would refuse a report with a field that it does not know.
const notRun = "stored, but no OAM runtime has picked it up, so nothing will run it"

func successMessage(kind placed.Kind, result inventory.Result) string {
	noun := childKinds(kind)[0]
	switch kind {
	case placed.Project:
		return "VerrazzanoProject created"
	case placed.Component:
		noun = "OAM Component"
	case placed.Application:
		if !result.HasStatus {
			return notRun
		}
		noun = "OAM Application Configuration"
	}
	switch {
	case result.Created:
		return noun + " created"
	case result.Updated:
		return noun + " updated"
	}
	return noun + " unchanged"
}

// report sets this cluster's entry, and says whether that is a new failure.
func report(object v1alpha1.Placed, kind placed.Kind, cluster string, result inventory.Result, now time.Time) (newFailure bool) {
	entry := v1alpha1.ClusterStatus{Name: cluster, State: v1alpha1.Succeeded, Message: successMessage(kind, result),
		ObservedGeneration: object.GetGeneration(), LastUpdateTime: metav1.NewTime(now).Rfc3339Copy()}
	if len(result.Failures) > 0 {
		entry.State, entry.Message = v1alpha1.Failed, placed.FailureMessage(result.Failures)
	}
	// A repair of drift is not news for the hub.
	old, current := placed.Report(object, cluster)
	if current && old.State == entry.State && (entry.State == v1alpha1.Succeeded && old.Message != notRun && entry.Message != notRun || old.Message == entry.Message) {
		return false
	}
	status := object.GetStatus()
	if i := slices.IndexFunc(status.Clusters, func(e v1alpha1.ClusterStatus) bool { return e.Name == cluster }); i >= 0 {
		status.Clusters[i] = entry
	} else {
		status.Clusters = append(status.Clusters, entry)
	}
	return entry.State == v1alpha1.Failed && old.State != v1alpha1.Failed
}

// summarize drops the entries of clusters that are not expected, and derives the state and conditions from the rest.
func summarize(object v1alpha1.Placed, expected []string, refusal *placed.Refusal, void bool, now time.Time) {
	status := object.GetStatus()
	status.ObservedGeneration = object.GetGeneration()
	status.Clusters = slices.DeleteFunc(status.Clusters, func(entry v1alpha1.ClusterStatus) bool { return !slices.Contains(expected, entry.Name) })

	var failed, waiting, idle []string
	var firstFailure string
	for _, cluster := range expected {
		switch entry, _ := placed.Report(object, cluster); entry.State {
		case v1alpha1.Succeeded:
			if entry.Message == notRun {
				idle = append(idle, cluster)
			}
		case v1alpha1.Failed:
			if failed = append(failed, cluster); len(failed) == 1 {
				firstFailure = entry.Message
			}
		default:
			waiting = append(waiting, cluster)
		}
	}
	const named = 5
	var message string
	switch {
	case void:
		status.State, message = v1alpha1.Failed, refusal.Message
	case len(failed) > 0:
		status.State, message = v1alpha1.Failed, "failed on "+text.List(failed, named)+": "+firstFailure
	case len(waiting) > 0:
		status.State, message = v1alpha1.Pending, "waiting for "+text.List(waiting, named)
	default:
		status.State, message = v1alpha1.Succeeded, "stored on "+text.List(expected, named)
		if len(idle) > 0 {
			message += "; nothing will run it on " + text.List(idle, named) + ", where no OAM runtime has picked it up"
		}
	}

	reason := string(status.State)
	conditions := condition.Writer{List: &status.Conditions, Generation: object.GetGeneration(), Now: now}
	set := func(conditionType string, state v1alpha1.State) {
		if status.State == state {
			conditions.Set(conditionType, metav1.ConditionTrue, reason, message)
		} else {
			conditions.Set(conditionType, metav1.ConditionFalse, reason, "")
		}
	}
	set(v1alpha1.ConditionDeployComplete, v1alpha1.Succeeded)
	set(v1alpha1.ConditionDeployFailed, v1alpha1.Failed)
	if refusal != nil {
		conditions.Set(v1alpha1.ConditionAccepted, metav1.ConditionFalse, refusal.Reason, refusal.Message)
		conditions.Set(v1alpha1.ConditionReady, metav1.ConditionFalse, refusal.Reason, refusal.Message)
		return
	}
	conditions.Set(v1alpha1.ConditionAccepted, metav1.ConditionTrue, "Valid", "")
	conditions.Set(v1alpha1.ConditionReady, condition.Status(status.State == v1alpha1.Succeeded), reason, message)
}
