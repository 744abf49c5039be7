package snapshot

// Install is what an install-config asks for, with the installer's defaults filled in.
type Install struct {
	// Pools are the machine pools, the control plane first.
	Pools []MachinePool `json:"pools,omitempty"`
	// DiskType is thin, thick or eagerZeroedThick. If it is empty, the datastore decides.
	DiskType string `json:"diskType,omitempty" redact:"oneOf=thin|thick|eagerZeroedThick"`

	// Addresses are the VIPs and the machines' static addresses.
	Addresses []PlannedAddress `json:"addresses,omitempty"`
	// ExternalLoadBalancer is true if the VIPs are those of the user's own load balancer.
	ExternalLoadBalancer bool `json:"externalLoadBalancer,omitempty"`
	// These are CIDRs, as the user spelt them. MachineNetworks is empty if the file gives none.
	MachineNetworks []string `json:"machineNetworks,omitempty"`
	ClusterNetworks []string `json:"clusterNetworks,omitempty"`
	ServiceNetworks []string `json:"serviceNetworks,omitempty"`
	// VCenterAddresses holds what each vCenter's name resolves to on this machine, by server.
	VCenterAddresses map[string]Section[[]string] `json:"vcenterAddresses,omitempty"`

	// Unquoted are the fields whose text YAML takes for a number or a truth value, and so changes.
	Unquoted []string `json:"unquoted,omitempty" redact:"keep=installField"`
}

// MachinePool is a set of machines that the installer makes.
type MachinePool struct {
	// Field says where it is in the file, such as compute[0].
	Field        string `json:"field" redact:"keep=installField"`
	ControlPlane bool   `json:"controlPlane,omitempty"`
	Replicas     int64  `json:"replicas"`
	CPUs         int32  `json:"cpus"`
	MemoryMiB    int64  `json:"memoryMiB"`
	DiskGiB      int64  `json:"diskGiB"`
	// DataDisks are each machine's further disks.
	DataDisks []DataDisk `json:"dataDisks,omitempty"`
	// Zones are names of failure domains. With none, the pool uses them all.
	Zones []string `json:"zones,omitempty"`
}

// DataDisk is a further disk of a machine. Mode is Thin, Thick or EagerlyZeroed, or empty if the datastore decides.
type DataDisk struct {
	GiB  int64  `json:"gib"`
	Mode string `json:"mode,omitempty" redact:"oneOf=Thin|Thick|EagerlyZeroed"`
}

// PlannedAddress is an address that the cluster will take.
type PlannedAddress struct {
	// Field says where it is in the file, such as platform.vsphere.apiVIPs[0].
	Field string `json:"field" redact:"keep=installField"`
	// Address is as the user spelt it. That of a machine ends in a prefix length.
	Address string `json:"address"`
	VIP     bool   `json:"vip,omitempty"`
	// Zone is the failure domain that a machine names, if it names one.
	Zone string `json:"zone,omitempty"`
}

// PoolLimit is the most memory that a resource pool's VMs get together.
type PoolLimit struct {
	Pool      Ref   `json:"pool"`
	MemoryMiB int64 `json:"memoryMiB"`
}
