package installation

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/helm"
)

const maxChartName = 256

func (r *report) componentStep(i int) string {
	return string(r.status.Action) + " component " + r.status.Components[i].Release
}

// update changes one component's entry under the mutex.
func (r *report) update(i int, change func(*v1alpha1.ComponentStatus)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.status.Components[i])
}

func (r *report) working(i int, state v1alpha1.ComponentState) {
	r.update(i, func(c *v1alpha1.ComponentStatus) {
		c.State = state
		r.progress(i, r.componentStep(i))
	})
}

func (r *report) installed(i int, revision *helm.Revision) {
	r.update(i, func(c *v1alpha1.ComponentStatus) {
		c.State, c.Message, c.Attempts = v1alpha1.ComponentInstalled, "", v1alpha1.Attempts{}
		c.Revision, c.Chart = int32(revision.Number), text.Line(revision.Chart, maxChartName)
	})
}

func (r *report) rolledBack(i int, revision *helm.Revision) {
	r.update(i, func(c *v1alpha1.ComponentStatus) {
		c.Revision, c.Chart = int32(revision.Number), text.Line(revision.Chart, maxChartName)
	})
}

// uninstalled keeps what an earlier pass said was left behind.
func (r *report) uninstalled(i int, message string) {
	r.update(i, func(c *v1alpha1.ComponentStatus) {
		if c.State != v1alpha1.ComponentUninstalled {
			*c = v1alpha1.ComponentStatus{Release: c.Release, Namespace: c.Namespace, State: v1alpha1.ComponentUninstalled, Message: text.Line(message, maxMessage)}
		}
	})
}

// drifted records a drift check. One that failed clears no earlier finding.
func (r *report) drifted(i int, found string, err error) {
	found = text.Line(found, maxMessage)
	r.update(i, func(c *v1alpha1.ComponentStatus) {
		if err != nil {
			r.driftErrors[i] = c.Release + ": " + err.Error()
		}
		if found != "" && found != c.Drift {
			r.event(corev1.EventTypeWarning, reasonDrifted, "Release "+c.Namespace+"/"+c.Release+": "+found)
		}
		if found != "" || err == nil {
			c.Drift = found
		}
	})
}

// sumUpDrift is called with the mutex held.
func (r *report) sumUpDrift() {
	var drifted, failures []string
	for _, c := range r.status.Components {
		if c.Drift != "" {
			drifted = append(drifted, c.Release+": "+c.Drift)
		}
	}
	for _, i := range slices.Sorted(maps.Keys(r.driftErrors)) {
		failures = append(failures, r.driftErrors[i])
	}
	switch {
	case r.installation.Spec.Drift.Mode == v1alpha1.DriftModeIgnore || r.status.Action == v1alpha1.ActionUninstall:
		meta.RemoveStatusCondition(&r.conditions, v1alpha1.ConditionDrifted)
	case len(drifted) > 0:
		r.set(v1alpha1.ConditionDrifted, yes, reasonDrifted, text.List(append(drifted, failures...), 3))
	case len(failures) > 0:
		r.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, text.List(failures, 3))
	case r.status.State == v1alpha1.StateInstalled:
		r.set(v1alpha1.ConditionDrifted, no, reasonAsExpected, "")
	default:
		r.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, "Only components that are installed as the spec asks are checked.")
	}
}
