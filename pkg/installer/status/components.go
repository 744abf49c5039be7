package status

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

const maxChartName = 256

func (b *Builder) componentStep(i int) string {
	return string(b.status.Action) + " component " + b.status.Components[i].Release
}

// update changes one component's entry under the mutex.
func (b *Builder) update(i int, change func(*v1alpha1.ComponentStatus)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.status.Components[i])
}

// Working notes that a Helm action on a component begins.
func (b *Builder) Working(i int, state v1alpha1.ComponentState) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		c.State = state
		b.progress(i, b.componentStep(i))
	})
}

// Chose records the version that was chosen from a component's repository. It is empty for any other source.
func (b *Builder) Chose(i int, version string) {
	b.update(i, func(c *v1alpha1.ComponentStatus) { c.Version = text.Line(version, maxChartName) })
}

// Deployed records the revision that a release runs.
func (b *Builder) Deployed(i, revision int, chart string) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		c.Revision, c.Chart = int32(revision), text.Line(chart, maxChartName)
	})
}

// Installed records that a release is as the spec asks.
func (b *Builder) Installed(i int) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		c.State, c.Message, c.Attempts = v1alpha1.ComponentInstalled, "", v1alpha1.Attempts{}
		delete(b.problems, i)
	})
}

// Uninstalled records that a release is gone. It keeps what an earlier pass said was left behind.
func (b *Builder) Uninstalled(i int, message string) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		if c.State != v1alpha1.ComponentUninstalled {
			*c = v1alpha1.ComponentStatus{Release: c.Release, Namespace: c.Namespace, State: v1alpha1.ComponentUninstalled, Message: text.Line(message, maxMessage)}
		}
	})
}

// Drifted records a drift check. One that failed clears no earlier finding.
func (b *Builder) Drifted(i int, found string, err error) {
	found = text.Line(found, maxMessage)
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		if err != nil {
			b.driftErrors[i] = c.Release + ": " + err.Error()
		}
		if found != "" && found != c.Drift {
			b.Event(corev1.EventTypeWarning, reasonDrifted, "Release "+c.Namespace+"/"+c.Release+": "+found)
		}
		if found != "" || err == nil {
			c.Drift = found
		}
	})
}

func (b *Builder) sumUpDrift() {
	var drifted, failures []string
	for _, c := range b.status.Components {
		if c.Drift != "" {
			drifted = append(drifted, c.Release+": "+c.Drift)
		}
	}
	for _, i := range slices.Sorted(maps.Keys(b.driftErrors)) {
		failures = append(failures, b.driftErrors[i])
	}
	switch {
	case b.installation.Spec.Drift.Mode == v1alpha1.DriftModeIgnore || b.status.Action == v1alpha1.ActionUninstall:
		meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionDrifted)
	case len(drifted) > 0:
		b.set(v1alpha1.ConditionDrifted, yes, reasonDrifted, text.List(append(drifted, failures...), 3))
	case len(failures) > 0:
		b.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, text.List(failures, 3))
	case b.status.State == v1alpha1.StateInstalled:
		b.set(v1alpha1.ConditionDrifted, no, reasonAsExpected, "")
	default:
		b.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, "Only components that are installed as the spec asks are checked.")
	}
}
