package snapshot

// Requests is what the pods of one node request.
type Requests struct {
	All Resources `json:"all,omitzero"`
	// Movable leaves out the pods that belong to the node: static pods, and those of DaemonSets.
	Movable Resources `json:"movable,omitzero"`
}

// Budget is a PodDisruptionBudget.
type Budget struct {
	// Name is namespace/name, as are Pods.
	Name string `json:"name"`
	// Pods are those that it selects, and Required is how many of them must be ready.
	Pods     []string `json:"pods,omitempty"`
	Required int      `json:"required"`
}

// Plus returns the sum.
func (r Resources) Plus(other Resources) Resources {
	return Resources{CPUMillis: r.CPUMillis + other.CPUMillis, MemoryBytes: r.MemoryBytes + other.MemoryBytes}
}

// Less returns what is left of r after other, which is never below zero.
func (r Resources) Less(other Resources) Resources {
	return Resources{CPUMillis: max(r.CPUMillis-other.CPUMillis, 0), MemoryBytes: max(r.MemoryBytes-other.MemoryBytes, 0)}
}

// Covers reports whether r has at least as much of both.
func (r Resources) Covers(other Resources) bool { return other.Less(r) == Resources{} }

// OfNode reports whether the workload's pods belong to their node, and so never run elsewhere. A static pod's owner is its Node.
func (w Workload) OfNode() bool { return w.Kind == "DaemonSet" || w.Kind == "Node" }
