package snapshot

import "time"

// HostCPU gives generations of CPU as vSphere's EVC names them, such as intel-haswell.
type HostCPU struct {
	// EVCMode is what its cluster holds it to. It is empty if EVC is off.
	EVCMode string `json:"evcMode,omitempty" redact:"keep=cpuMode"`
	// BestMode is what its CPUs can do. It is empty for one that vCenter does not know.
	BestMode string `json:"bestMode,omitempty" redact:"keep=cpuMode"`
}

// Paths counts storage paths. A path on standby is live, and one that was disabled is neither.
type Paths struct {
	Live int `json:"live"`
	Dead int `json:"dead,omitempty"`
}

// HostPaths are a host's paths to all of its disks.
type HostPaths struct {
	Paths
	// ByDatastore holds, by ID, the paths to each VMFS datastore that is not local. It is read only for a host that has
	// a dead path, or fewer live ones than another host of its cluster.
	ByDatastore *Section[map[string]Paths] `json:"byDatastore,omitempty"`
}

// HostCertificate is the certificate that a host serves.
type HostCertificate struct {
	Issuer  string    `json:"issuer,omitempty"`
	Expires time.Time `json:"expires"`
	// Trusted is whether its CA is among this machine's roots, or in the CA bundle.
	Trusted bool `json:"trusted"`
}
