// Package reason names the reasons of findings that more than one package acts on. Reports show them, so they are fixed.
package reason

// CheckNodeState's, on a Node.
const (
	VMPoweredOff   = "VMPoweredOff"
	VMSuspended    = "VMSuspended"
	VMOrphaned     = "VMOrphaned"
	VMInaccessible = "VMInaccessible"
	VMInvalid      = "VMInvalid"
	// VMDisconnected is for a VM that vCenter has lost touch with, when its host's state does not say why.
	VMDisconnected = "VMDisconnected"
)

// CheckHostState's, on a HostSystem. NoUsableHost is on a FailureDomain.
const (
	HostDisconnected  = "HostDisconnected"
	HostNotResponding = "HostNotResponding"
	NoUsableHost      = "NoUsableHost"
)

// CheckDatastoreState's, on a Datastore. StorageDRSAutomatic is on a StoragePod.
const (
	DatastoreInaccessible  = "DatastoreInaccessible"
	DatastoreUnreachable   = "DatastoreUnreachable"
	DatastoreInMaintenance = "DatastoreInMaintenance"
	StorageDRSAutomatic    = "StorageDRSAutomatic"
)

// CheckNodeNetwork's, on a Node.
const (
	AdapterDisconnected       = "AdapterDisconnected"
	AdapterNotConnectedAtBoot = "AdapterNotConnectedAtBoot"
	AddressIsVIP              = "AddressIsVIP"
	AddressNotOnGuest         = "AddressNotOnGuest"
	UnexpectedPortGroup       = "UnexpectedPortGroup"
)

// CheckNodeCPU's, on a Node.
const (
	CPULimited    = "CPULimited"
	WaitingForCPU = "WaitingForCPU"
)

// CheckVolumeAttachments', on a PersistentVolume. NoFreeSlot is on a Node.
const (
	HeldByOtherVM = "HeldByOtherVM"
	DiskNotOnVM   = "DiskNotOnVM"
	StrayDisk     = "StrayDisk"
	NodeGone      = "NodeGone"
	AttachFailing = "AttachFailing"
	DetachFailing = "DetachFailing"
	NoFreeSlot    = "NoFreeSlot"
)

// CheckClaims', on a PersistentVolumeClaim. A claim of a broken class is among those that the class's finding affects.
const (
	NoFileService = "NoFileService"
	NoRoom        = "NoRoom"
)

// CheckMachines', on a Machine.
const (
	MachineHasNoVM      = "MachineHasNoVM"
	MachineVMOff        = "MachineVMOff"
	MachineHasNoAddress = "MachineHasNoAddress"
	MachineNotJoined    = "MachineNotJoined"
	MachineLostNode     = "MachineLostNode"
)

// NoVMVisible is CheckNodeVM's, on a VCenter.
const NoVMVisible = "NoVMVisible"

// RedAlarm is CheckAlarms', on a HostSystem or a Datastore.
const RedAlarm = "RedAlarm"

// DuplicateClusterID is on a ClusterID. Only a check of many clusters can find it.
const DuplicateClusterID = "DuplicateClusterID"
