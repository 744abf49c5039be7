package status

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

const (
	maxChartName = 256
	maxKept      = 32
	maxKeptName  = 512
)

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

// Installed records that a release is as the spec asks, with a chart from the source.
func (b *Builder) Installed(i int, source string) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		c.State, c.Source, c.Message, c.Attempts = v1alpha1.ComponentInstalled, source, "", v1alpha1.Attempts{}
		delete(b.problems, i)
	})
}

// Component returns a component's entry as it stands.
func (b *Builder) Component(i int) (entry v1alpha1.ComponentStatus) {
	b.update(i, func(c *v1alpha1.ComponentStatus) { c.DeepCopyInto(&entry) })
	return entry
}

// Kept records the objects that a release no longer has and that stay, and announces the new ones.
func (b *Builder) Kept(i int, names []string) {
	names = keptList(names)
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		if added := sets.New(names...).Delete(c.Kept...); added.Len() > 0 {
			b.Event(corev1.EventTypeNormal, eventKept, "Release "+c.Namespace+"/"+c.Release+": not deleted: "+text.List(sets.List(added), 5))
		}
		c.Kept = names
	})
}

func keptList(names []string) []string {
	var list []string
	for i, name := range slices.Sorted(slices.Values(names)) {
		if i == maxKept {
			return append(list, fmt.Sprintf("and %d more", len(names)-i))
		}
		list = append(list, text.Line(name, maxKeptName))
	}
	return list
}

// Uninstalled records that a release is gone, and what stays of it. It keeps what an earlier pass said.
func (b *Builder) Uninstalled(i int, message string, kept ...string) {
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		if c.State != v1alpha1.ComponentUninstalled {
			*c = v1alpha1.ComponentStatus{
				Release: c.Release, Namespace: c.Namespace, StorageNamespace: c.StorageNamespace, State: v1alpha1.ComponentUninstalled,
				Message: text.Line(message, maxMessage), Kept: keptList(kept),
			}
		}
	})
}

// Drifted records a drift check. One that failed clears no earlier finding.
func (b *Builder) Drifted(i int, found string, err error) {
	found = text.Line(found, maxMessage)
	b.update(i, func(c *v1alpha1.ComponentStatus) {
		b.driftChecks[i] = err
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
	for _, i := range slices.Sorted(maps.Keys(b.driftChecks)) {
		if err := b.driftChecks[i]; err != nil {
			failures = append(failures, b.subject(i)+": "+err.Error())
		}
	}
	switch {
	case b.installation.Spec.Drift.Mode == v1alpha1.DriftModeIgnore || b.status.Action == v1alpha1.ActionUninstall:
		meta.RemoveStatusCondition(&b.conditions, v1alpha1.ConditionDrifted)
	case len(drifted) > 0:
		b.set(v1alpha1.ConditionDrifted, yes, reasonDrifted, text.List(append(drifted, failures...), 3))
	case len(failures) > 0:
		b.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, text.List(failures, 3))
	case b.status.State == v1alpha1.StateInstalled || len(b.driftChecks) == len(b.status.Components):
		b.set(v1alpha1.ConditionDrifted, no, reasonAsExpected, "")
	default:
		b.set(v1alpha1.ConditionDrifted, unknown, reasonCheckFailed, "Only releases that are deployed are checked.")
	}
}
