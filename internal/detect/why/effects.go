package why

import (
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/reason"
	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/internal/detect/timeline"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// effect is a set of the things that a fault does. Of two causes, the one with the greater effect is the likelier.
type effect uint

const (
	slows effect = 1 << iota
	blocksCloning
	blocksProvisioning
	blocksMounting
	// unsettlesNode keeps a node from joining, or from being reached.
	unsettlesNode
	blocksAttaching
	breaksVolume
	// losesTouch is vCenter's with a VM, which may still be running.
	losesTouch
	stopsNode
	cutsStorage

	blocksAll = blocksCloning | blocksProvisioning | blocksAttaching
)

// A finding's effect is that of its reason or, failing that, of its check. Other findings explain no symptom.
var (
	effectOfReason = map[string]effect{
		reason.VMDisconnected: losesTouch, reason.HostDisconnected: losesTouch, reason.HostNotResponding: losesTouch,
		reason.NoUsableHost: blocksCloning, reason.AdapterDisconnected: stopsNode, reason.AdapterNotConnectedAtBoot: 0,
		reason.DatastoreInMaintenance: blocksProvisioning | blocksCloning, reason.StorageDRSAutomatic: 0, reason.DiskNotOnVM: breaksVolume,
		"VMNotFound": stopsNode, "OutOfSpace": stopsNode, "DuplicateUUID": blocksAttaching, "DiskNotFound": breaksVolume, "CertificateExpired": blocksAll,
		string(snapshot.ReasonLogin): blocksAll, string(snapshot.ReasonUsernameWithNewLine): blocksAll, string(snapshot.ReasonPasswordWithNewLine): blocksAll,
	}
	effectOfCheck = map[string]effect{
		"CheckNodeState": stopsNode, "CheckDatastoreState": cutsStorage | blocksProvisioning | blocksCloning,
		"CheckNodeNetwork": unsettlesNode, "CheckNodeVM": unsettlesNode, "CheckNodeProviderID": unsettlesNode | blocksAttaching, "CheckHostTime": unsettlesNode,
		"CheckNodeCPU": slows, "CheckNodeMemory": slows, "CheckNodePerf": slows,
		"CheckVolumeAttachments": blocksAttaching, "CheckVolumes": blocksAttaching, "CheckNodeSnapshots": blocksAttaching, "CollectNodeHWVersion": blocksAttaching,
		"CheckDatastoreMounts": blocksAttaching | blocksProvisioning, "CheckNodeDiskUUID": blocksMounting,
		"CheckClaims": blocksProvisioning, "CheckStorageClasses": blocksProvisioning, "CheckDatastoreCapacity": blocksProvisioning | blocksCloning,
		"CheckMachines": blocksCloning, "CheckMachineSets": blocksCloning, "CheckMachineTemplates": blocksCloning, "CheckHostGroups": blocksCloning,
	}
	// effectOfLack is by the beginning of a privilege's name.
	effectOfLack = map[string]effect{
		"VirtualMachine.Config.AddExistingDisk": blocksAttaching, "VirtualMachine.Config.AddRemoveDevice": blocksAttaching, "VirtualMachine.Config.RemoveDisk": blocksAttaching,
		"Cns.": blocksAttaching | blocksProvisioning, "Datastore.FileManagement": blocksAttaching | blocksProvisioning,
		"StorageProfile.View": blocksProvisioning, "Host.Config.Storage": blocksProvisioning, "Datastore.AllocateSpace": blocksProvisioning | blocksCloning,
		"VirtualMachine.Provisioning.": blocksCloning, "VirtualMachine.Inventory.Create": blocksCloning, "VirtualMachine.Interact.PowerOn": blocksCloning,
		"Resource.AssignVMToPool": blocksCloning, "Network.Assign": blocksCloning, "Host.Inventory.EditCluster": blocksCloning,
	}
)

func effectOf(f check.Finding) effect {
	if e, ok := effectOfReason[f.Reason]; ok {
		return e
	}
	e := effectOfCheck[f.Check]
	if f.Lack != nil {
		for prefix, lacking := range effectOfLack {
			if slices.ContainsFunc(f.Lack.Missing, func(privilege string) bool { return strings.HasPrefix(privilege, prefix) }) {
				e |= lacking
			}
		}
	}
	return e
}

// Role is what a finding has to do with the trouble.
type Role string

// The values of Role.
const (
	// Cause is a fault that is enough to explain the trouble.
	Cause Role = "Cause"
	// Factor may play a part.
	Factor Role = "Factor"
	// Unrelated is on the path, and does not bring about such trouble.
	Unrelated Role = "Unrelated"
)

// names reports whether the finding is about the object.
func names(f check.Finding, o timeline.Object) bool {
	if o.VCenter == "" || o.Path == "" {
		return f.Object.Kind == o.Kind && f.Object.Name == o.Name
	}
	return f.VCenter == o.VCenter && f.Object.Name == o.Path
}

func (p *patient) stepOn(f check.Finding) bool {
	return slices.ContainsFunc(p.steps, func(s Step) bool { return names(f, s.Object) })
}

// isAbove reports whether a finding that is on no step is about something that the path hangs on: its vCenter, a
// folder or a compute cluster. One about another node, volume, host or datastore never is.
func (p *patient) isAbove(f check.Finding) bool {
	if slices.Contains([]string{KindNode, KindVolume, KindClaim, KindMachine, KindMachineSet, "HostSystem", "Datastore", "StorageClass"}, f.Object.Kind) {
		return false
	}
	contains := func(o timeline.Object) bool {
		return names(f, o) || f.VCenter == o.VCenter && o.Path != "" && (f.Object.Kind == check.KindVCenter || strings.HasPrefix(o.Path, strings.TrimSuffix(f.Object.Name, "/")+"/"))
	}
	return touches(f, p.own) || p.claims.HasAny(f.AffectedClaims...) || p.blind && f.Check == "CheckVCenterConnection" ||
		slices.ContainsFunc(p.beside, contains) || slices.ContainsFunc(p.steps, func(s Step) bool { return contains(s.Object) })
}

func touches(f check.Finding, nodes []*site.Node) bool {
	return slices.ContainsFunc(nodes, func(n *site.Node) bool {
		return f.Object.Kind == KindNode && f.Object.Name == n.Name || f.Object.Kind != KindNode && slices.Contains(f.AffectedNodes, n.Name)
	})
}

// harm returns those of a finding's effects that bring about what the patient shows.
func (p *patient) harm(f check.Finding) (harm effect) {
	var (
		own      = touches(f, p.own)
		onVolume = f.Object.Kind == KindVolume && len(p.volumes) > 0
		claimed  = p.claims.HasAny(f.AffectedClaims...)
		// A finding that names no victim is about all under its object.
		general = len(f.AffectedNodes)+len(f.AffectedClaims) == 0
		holding = p.attaching && touches(f, p.others)
		ready   = !slices.ContainsFunc(p.own, func(n *site.Node) bool { return !n.Ready() })
		// A node that works is asked about for its volumes' sake.
		host = p.isNode() && !p.ailing && p.stepOn(f)
		// Of several datastores, one at fault keeps nothing from being made.
		sole = f.Object.Kind != "Datastore" || p.choices <= 1 || claimed
	)
	for e, applies := range map[effect]bool{
		cutsStorage:        own || len(p.volumes) > 0 && (claimed || general),
		stopsNode:          own || holding,
		losesTouch:         own && (!ready || p.attaching || p.isNode()) || holding,
		breaksVolume:       onVolume && !(p.isNode() && p.ailing),
		blocksAttaching:    (p.attaching && (onVolume || own || general || claimed) || own && host || onVolume && p.kind != KindPod) && !(p.isNode() && p.ailing),
		unsettlesNode:      own && (!ready || p.isNode() && f.Object.Kind == KindNode),
		blocksMounting:     own && (p.mounting || host),
		blocksProvisioning: p.provisioning && sole || f.Object.Kind == KindClaim,
		blocksCloning:      p.cloning && sole || f.Object.Kind == KindMachine,
		slows:              own,
	} {
		if applies {
			harm |= e
		}
	}
	return harm & effectOf(f)
}

// judge says what a finding has to do with the patient. It returns no role for one that is off its path.
func (p *patient) judge(f check.Finding) (Role, effect) {
	onStep := p.stepOn(f)
	if !onStep && !p.isAbove(f) {
		return "", 0
	}
	harm := p.harm(f)
	switch {
	case f.Outcome == v1alpha1.Unknown || harm == 0:
		if onStep || p.blind && f.Check == "CheckVCenterConnection" {
			return Unrelated, 0
		}
		return "", 0
	case harm == slows:
		return Factor, harm
	// The VM of a cordoned node may be off on purpose, which makes it a warning and no less a cause.
	case f.Outcome == v1alpha1.Fail, harm&(stopsNode|losesTouch) != 0, f.Object.Kind == KindMachine, f.Object.Kind == KindClaim:
		return Cause, harm
	}
	return Factor, harm
}
