package desired

import (
	"encoding/json"
	"reflect"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/values"
)

// lastApplied returns the components as "oc apply" was last given them, or none if it was not used.
func lastApplied(installation *v1alpha1.Installation) []v1alpha1.Component {
	applied := &v1alpha1.Installation{}
	if json.Unmarshal([]byte(installation.Annotations[corev1.LastAppliedConfigAnnotation]), applied) != nil {
		return nil
	}
	applied.Namespace = installation.Namespace
	return applied.Defaulted().Spec.Components
}

// valuesAsWritten returns a component's values with the nulls that "oc apply" takes out of an object and leaves in its annotation.
// A null removes one of a chart's defaults. The annotation counts only while it agrees with the values in all else.
func valuesAsWritten(component v1alpha1.Component, applied []v1alpha1.Component) []byte {
	var stored, written any
	if component.Values == nil || json.Unmarshal(component.Values.Raw, &stored) != nil {
		return nil
	}
	for _, other := range applied {
		if SameRelease(other, component) && other.Values != nil && json.Unmarshal(other.Values.Raw, &written) == nil &&
			reflect.DeepEqual(values.WithoutNulls(written), stored) {
			return other.Values.Raw
		}
	}
	return component.Values.Raw
}
