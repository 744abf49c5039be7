package snapshot

// PodNetwork is a NetworkAttachmentDefinition whose pods put MAC addresses of their own on a node's network.
type PodNetwork struct {
	// Name is namespace/name.
	Name string `json:"name"`
	Type string `json:"type" redact:"oneOf=macvlan|macvtap|bridge|localnet"`
	// Primary is true if it is known to use the interface that has the node's own address.
	Primary bool `json:"primary,omitempty"`
}
