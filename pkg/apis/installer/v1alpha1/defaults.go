package v1alpha1

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// DefaultServiceAccount is the account that an Installation or Release acts as unless it names another.
const DefaultServiceAccount ObjectName = "installer"

// Defaulted returns a copy with every default filled in. The defaults are not in the schema,
// so that a stored object stays as its author wrote it and a file gets the same ones.
func (in *Installation) Defaulted() *Installation {
	out := in.DeepCopy()
	spec := &out.Spec
	spec.ServiceAccountName = cmp.Or(spec.ServiceAccountName, DefaultServiceAccount)
	spec.Overrides = cmp.Or(spec.Overrides, OverridesAuto)
	spec.Interval = cmp.Or(spec.Interval, &metav1.Duration{Duration: 5 * time.Minute})
	spec.Timeout = cmp.Or(spec.Timeout, &metav1.Duration{Duration: 10 * time.Minute})
	spec.MaxHistory = cmp.Or(spec.MaxHistory, ptr.To[int32](10))
	spec.CRDs = cmp.Or(spec.CRDs, CRDsCreate)
	spec.Apply = cmp.Or(spec.Apply, ApplyAuto)
	spec.Wait = cmp.Or(spec.Wait, WaitReady)
	spec.PodIDs = cmp.Or(spec.PodIDs, PodIDsKeep)
	spec.Hooks = cmp.Or(spec.Hooks, HooksRun)
	spec.Tests = cmp.Or(spec.Tests, HooksSkip)
	spec.Unlisted = cmp.Or(spec.Unlisted, UnlistedKeep)
	spec.Drift.Mode = cmp.Or(spec.Drift.Mode, DriftModeReport)
	spec.DeletionPolicy = cmp.Or(spec.DeletionPolicy, DeletionOrphan)

	remediation := &spec.Remediation
	remediation.Retries = cmp.Or(remediation.Retries, ptr.To[int32](5))
	remediation.RetryInterval = cmp.Or(remediation.RetryInterval, &metav1.Duration{Duration: 10 * time.Second})
	remediation.FailedInstall = cmp.Or(remediation.FailedInstall, RemedyKeep)
	remediation.FailedUpgrade = cmp.Or(remediation.FailedUpgrade, RemedyRollback)

	for i := range spec.DependsOn {
		spec.DependsOn[i].Namespace = cmp.Or(spec.DependsOn[i].Namespace, out.Namespace)
	}
	for i := range spec.Components {
		component := &spec.Components[i]
		component.Namespace = cmp.Or(component.Namespace, out.Namespace)
		component.StorageNamespace = cmp.Or(component.StorageNamespace, component.Namespace)
		component.Release = cmp.Or(component.Release, component.Name)
		component.Timeout = cmp.Or(component.Timeout, spec.Timeout)
		component.CRDs = cmp.Or(component.CRDs, spec.CRDs)
		component.Apply = cmp.Or(component.Apply, spec.Apply)
		component.Wait = cmp.Or(component.Wait, spec.Wait)
		component.PodIDs = cmp.Or(component.PodIDs, spec.PodIDs)
		component.Hooks = cmp.Or(component.Hooks, spec.Hooks)
		component.Tests = cmp.Or(component.Tests, spec.Tests)
		if component.HealthRules == nil {
			component.HealthRules = spec.HealthRules
		}
		component.TakeOwnership = cmp.Or(component.TakeOwnership, ptr.To(spec.TakeOwnership))
		component.DropValues = cmp.Or(component.DropValues, ptr.To(spec.DropValues))
		if component.DeleteKinds == nil {
			component.DeleteKinds = spec.DeleteKinds
		}
		if source := component.Source; source != nil && source.Repository != "" {
			source.Chart = cmp.Or(source.Chart, component.Name)
		}
		for j := range component.ValuesFrom {
			ref := &component.ValuesFrom[j]
			ref.ValuesKey, ref.TargetType = cmp.Or(ref.ValuesKey, "values.yaml"), cmp.Or(ref.TargetType, TargetText)
		}
	}
	return out
}
