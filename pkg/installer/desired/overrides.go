package desired

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/values"
)

// overrides returns the layers that labelled objects give a component, and those that Auto keeps from it.
func (in *Inputs) overrides(ctx context.Context, component v1alpha1.Component) (applied, withheld []values.Layer, err error) {
	if in.installation.Spec.Overrides == v1alpha1.OverridesIgnore {
		return nil, nil, nil
	}
	objects, err := in.around.Overrides(ctx)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; allow that, or set spec.overrides to Ignore", err)
	}
	var reaching []values.Object
	for _, object := range objects {
		switch {
		case !object.Fits(component.Namespace, component.Release):
			continue
		case object.Scoped():
		case !readsUnscoped(in.installation, component, in.pkg != nil):
			// A clash of its keys is reported to those who read it.
			layers, _ := values.Overrides([]values.Object{object}, component.Namespace, component.Release)
			withheld = append(withheld, layers...)
			continue
		case object.ForComponent():
			if err := in.checkUnambiguous(object, component); err != nil {
				return nil, nil, err
			}
		}
		reaching = append(reaching, object)
	}
	applied, err = values.Overrides(reaching, component.Namespace, component.Release)
	return applied, withheld, err
}

// readsUnscoped reports whether a component reads the overrides that name no namespace.
// Under Auto it must be one that the Kyma installer could have had, since overrides were written for those.
func readsUnscoped(installation *v1alpha1.Installation, component v1alpha1.Component, hasPackage bool) bool {
	if policy := installation.Spec.Overrides; policy != v1alpha1.OverridesAuto {
		return policy == v1alpha1.OverridesApply
	}
	return component.Source == nil || hasPackage && component.Source.Repository == ""
}

// checkUnambiguous refuses an override that names a release, if another release of that name would read it too.
func (in *Inputs) checkUnambiguous(override values.Object, component v1alpha1.Component) error {
	all, err := in.around.Installations()
	if err != nil {
		return fmt.Errorf("find out whom the override %s is for: %w", override.Source(), err)
	}
	rivals := []*v1alpha1.Installation{in.installation}
	for _, other := range all {
		// An Installation that came later than both cannot be what the override was written for.
		later := newer(other, in.installation) && newer(other, &override)
		if Owner(other) != Owner(in.installation) && !later {
			rivals = append(rivals, other.Defaulted())
		}
	}
	for _, rival := range rivals {
		hasPackage := rival.Spec.URL != "" || rival.Spec.ReleaseRef != nil
		for _, other := range rival.Spec.Components {
			if other.Release == component.Release && other.Namespace != component.Namespace && readsUnscoped(rival, other, hasPackage) {
				return fmt.Errorf("the override %s fits the releases %s/%s and %s/%[3]s: annotate it with %[5]s=<the namespaces that it is for>",
					override.Source(), component.Namespace, component.Release, other.Namespace, values.NamespacesAnnotation)
			}
		}
	}
	return nil
}

// newer is false if b is only in a file, and so is yet to be created.
func newer(a, b metav1.Object) bool {
	created := b.GetCreationTimestamp()
	return !created.IsZero() && a.GetCreationTimestamp().After(created.Time)
}
