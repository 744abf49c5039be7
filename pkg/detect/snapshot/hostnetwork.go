package snapshot

// HostNetwork is how a host's virtual switches reach the physical network.
type HostNetwork struct {
	// Uplinks are the physical adapters that belong to a switch, by Device. One that no switch uses is left out.
	Uplinks []Uplink `json:"uplinks,omitempty"`
	// PortGroups are those of its standard switches, by Name. Each host has its own copy, and the copies may differ.
	PortGroups []HostPortGroup `json:"portGroups,omitempty"`
}

// Uplink is a physical network adapter of a host.
type Uplink struct {
	// Device is a name such as vmnic0.
	Device string `json:"device" redact:"keep=device"`
	// Switch is the name of its switch. SwitchUUID is set if that is a distributed one, and Port is then its name for the uplink.
	Switch     string `json:"switch"`
	SwitchUUID string `json:"switchUUID,omitempty"`
	Port       string `json:"port,omitempty"`
	// Up is whether it has a link.
	Up bool `json:"up"`
}

// HostPortGroup is a port group of a standard switch, as one host has it.
type HostPortGroup struct {
	Name string `json:"name"`
	// Network is the ID by which VMs name it. It is empty for one that serves only the host itself.
	Network string `json:"network,omitempty"`
	Switch  string `json:"switch"`
	// VLAN is 0 for untagged frames, and 4095 if the guests do the tagging.
	VLAN int32 `json:"vlan"`
	// Uplinks are the Devices that it may use, active or on standby.
	Uplinks  []string     `json:"uplinks,omitempty" redact:"keep=device"`
	Security PortSecurity `json:"security,omitzero"`
}

// PortSecurity is what a port group does with frames whose MAC address is not that of the VM's adapter.
type PortSecurity struct {
	// ForgedTransmits lets them out. Promiscuous lets them in, and so does MACLearning, which a standard switch lacks.
	ForgedTransmits bool `json:"forgedTransmits,omitempty"`
	Promiscuous     bool `json:"promiscuous,omitempty"`
	MACLearning     bool `json:"macLearning,omitempty"`
}

// DistributedPortGroup is a port group of a distributed switch, which is the same on every host.
type DistributedPortGroup struct {
	// VLAN is 0 for untagged frames. It is nil for a trunk and for a private VLAN.
	VLAN *int32 `json:"vlan,omitempty"`
	// Uplinks are the Ports that it may use, active or on standby.
	Uplinks  []string     `json:"uplinks,omitempty"`
	Security PortSecurity `json:"security,omitzero"`
	// PortsMayDiffer is true if a single port may have another Security.
	PortsMayDiffer bool `json:"portsMayDiffer,omitempty"`
	// NSX is true for a segment of NSX, whose own profiles count in place of Uplinks and Security.
	NSX bool `json:"nsx,omitempty"`
}
