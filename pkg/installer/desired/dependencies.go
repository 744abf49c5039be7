package desired

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

// Finder returns an Installation, or nil if there is none of that name.
type Finder func(namespace, name string) *v1alpha1.Installation

// CheckCycle refuses an Installation that waits for itself, and names the members of the cycle.
func CheckCycle(installation *v1alpha1.Installation, find Finder) error {
	self := installation.Namespace + "/" + installation.Name
	seen := sets.New[string]()
	// visit returns the way from an Installation back to the first, or nil.
	var visit func(from *v1alpha1.Installation) []string
	visit = func(from *v1alpha1.Installation) []string {
		for _, ref := range from.Spec.DependsOn {
			namespace := cmp.Or(ref.Namespace, from.Namespace)
			name := namespace + "/" + string(ref.Name)
			if name == self {
				return []string{self}
			}
			if next := find(namespace, string(ref.Name)); next != nil && !seen.Has(name) {
				seen.Insert(name)
				if way := visit(next); way != nil {
					return append([]string{name}, way...)
				}
			}
		}
		return nil
	}
	if way := visit(installation); way != nil {
		return fmt.Errorf("spec.dependsOn: the Installations wait for each other: %s -> %s", self, strings.Join(way, " -> "))
	}
	return nil
}

// Awaited returns the hold that the dependencies of a defaulted Installation put on its installs and upgrades, or nil.
// It does not say what is wrong with one, which whoever reads this Installation need not be allowed to know.
func Awaited(installation *v1alpha1.Installation, find Finder) *Hold {
	var waiting []string
	for _, ref := range installation.Spec.DependsOn {
		if other := find(ref.Namespace, string(ref.Name)); other == nil {
			waiting = append(waiting, fmt.Sprintf("%s/%s, which does not exist", ref.Namespace, ref.Name))
		} else if !IsReady(other) {
			waiting = append(waiting, ref.Namespace+"/"+string(ref.Name))
		}
	}
	if waiting == nil {
		return nil
	}
	return &Hold{ReasonDependencyNotReady, "it waits for Installation " + text.List(waiting, 5)}
}

// IsReady reports whether an Installation is Ready as its spec is now, and is not about to be uninstalled.
func IsReady(installation *v1alpha1.Installation) bool {
	leaving := installation.DeletionTimestamp != nil || installation.Labels[v1alpha1.ActionLabel] == string(v1alpha1.ActionUninstall)
	return !leaving && slices.ContainsFunc(installation.Status.Conditions, func(c v1alpha1.Condition) bool {
		return c.Type == v1alpha1.ConditionReady && c.Status == metav1.ConditionTrue && c.ObservedGeneration == installation.Generation
	})
}
