// Package health holds the rules by which Installations and Bundles judge objects. It is no API group of its own.
//
// +kubebuilder:object:generate=true
package health

// Rule says, in CEL, when the objects of one kind are healthy. It replaces the built-in judgement of that kind.
// Each expression gives a boolean, and can read the object's apiVersion, kind, metadata, spec and status.
type Rule struct {
	// group is the kind's API group. It is empty for the core group.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9.-]*$`
	// +optional
	Group string `json:"group,omitempty"`
	// kind is the kind that the rule is for.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[A-Z][A-Za-z0-9]*$`
	// +required
	Kind string `json:"kind"`
	// current is true for a healthy object, such as status.phase == "Running". At most 2048 characters.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	// +required
	Current string `json:"current"`
	// failed is true for an object that is not worth waiting for. It is asked first. At most 2048 characters.
	// +kubebuilder:validation:MaxLength=2048
	// +optional
	Failed string `json:"failed,omitempty"`
}
