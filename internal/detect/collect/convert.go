package collect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	masterLabel        = "node-role.kubernetes.io/master"
	controlPlaneLabel  = "node-role.kubernetes.io/control-plane"
	platformLabel      = "node.openshift.io/platform-type"
	uninitializedTaint = "node.cloudprovider.kubernetes.io/uninitialized"

	// joinTime is how long the cloud controller has to initialise a new node before that is a finding.
	joinTime = 5 * time.Minute
)

// section converts a list, sorted by name so that the same objects always give the same snapshot.
func section[T crclient.Object, V any](from Result[[]T], kind string, convert func([]T) []V) snapshot.Section[[]V] {
	if from.Err != nil {
		problem := &snapshot.Problem{Reason: snapshot.ReasonFault, Kind: kind, Name: "*", Message: fmt.Sprintf("%s objects cannot be listed: %v", kind, from.Err)}
		if apierrors.IsForbidden(from.Err) {
			problem.Reason = snapshot.ReasonNoPermission
		}
		return snapshot.Section[[]V]{Problem: problem}
	}
	return snapshot.Section[[]V]{Value: convert(slices.SortedFunc(slices.Values(from.Value), func(a, b T) int {
		return cmp.Or(strings.Compare(a.GetName(), b.GetName()), strings.Compare(a.GetNamespace(), b.GetNamespace()))
	}))}
}

func topology(spec *configv1.VSpherePlatformSpec) (vcenters []snapshot.DeclaredVCenter, domains []snapshot.FailureDomain) {
	if spec == nil {
		return nil, nil
	}
	for _, v := range spec.VCenters {
		vcenters = append(vcenters, snapshot.DeclaredVCenter{Server: v.Server, Port: int(v.Port), Datacenters: v.Datacenters})
	}
	for _, d := range spec.FailureDomains {
		t := d.Topology
		domain := snapshot.FailureDomain{Name: d.Name, Region: d.Region, Zone: d.Zone, Server: d.Server, Datacenter: t.Datacenter,
			ComputeCluster: t.ComputeCluster, Datastore: t.Datastore, Networks: t.Networks, ResourcePool: t.ResourcePool, Folder: t.Folder, Template: t.Template}
		if d.RegionAffinity != nil {
			domain.RegionAffinity = string(d.RegionAffinity.Type)
		}
		if d.ZoneAffinity != nil {
			domain.ZoneAffinity = string(d.ZoneAffinity.Type)
			if group := d.ZoneAffinity.HostGroup; group != nil {
				domain.HostGroup, domain.VMGroup, domain.VMHostRule = group.HostGroup, group.VMGroup, group.VMHostRule
			}
		}
		domains = append(domains, domain)
	}
	return vcenters, domains
}

func uninitialized(n *corev1.Node) bool {
	return slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.Key == uninitializedTaint })
}

func nodes(all []*corev1.Node, now time.Time) (converted []snapshot.Node) {
	// A cluster that admits other machines labels its vSphere ones.
	mixed := slices.ContainsFunc(all, func(n *corev1.Node) bool { return n.Labels[platformLabel] != "" })
	for _, n := range all {
		_, master := n.Labels[masterLabel]
		_, controlPlane := n.Labels[controlPlaneLabel]
		node := snapshot.Node{
			Name: n.Name, ProviderID: strings.TrimSpace(n.Spec.ProviderID), ControlPlane: master || controlPlane,
			Region:  cmp.Or(n.Labels[corev1.LabelTopologyRegion], n.Labels[corev1.LabelFailureDomainBetaRegion]),
			Zone:    cmp.Or(n.Labels[corev1.LabelTopologyZone], n.Labels[corev1.LabelFailureDomainBetaZone]),
			Windows: n.Labels[corev1.LabelOSStable] == string(corev1.Windows), Cordoned: n.Spec.Unschedulable,
		}
		scheme, _, hasScheme := strings.Cut(node.ProviderID, "://")
		switch label := n.Labels[platformLabel]; {
		case hasScheme:
			node.Foreign = !strings.EqualFold(scheme, "vsphere")
		case label != "":
			node.Foreign = !strings.EqualFold(label, "vsphere")
		default:
			node.Foreign = mixed && node.ProviderID == "" && !uninitialized(n)
		}
		node.Joining = node.ProviderID == "" && uninitialized(n) && now.Sub(n.CreationTimestamp.Time) < joinTime
		converted = append(converted, node)
	}
	return converted
}

func classes(all []*storagev1.StorageClass) (converted []snapshot.StorageClass) {
	for _, c := range all {
		if c.Provisioner != csiDriver && c.Provisioner != inTreeDriver {
			continue
		}
		parameters := map[string]string{}
		for _, key := range slices.Sorted(maps.Keys(c.Parameters)) {
			parameters[strings.ToLower(key)] = c.Parameters[key]
		}
		converted = append(converted, snapshot.StorageClass{Name: c.Name, Zones: allowedZones(c.AllowedTopologies),
			Datastore: parameters["datastore"], DatastoreURL: parameters["datastoreurl"], Policy: parameters["storagepolicyname"]})
	}
	return converted
}

// allowedZones reads any label that ends in "zone": the CSI driver's key holds the tag category's name.
func allowedZones(terms []corev1.TopologySelectorTerm) (zones []string) {
	for _, term := range terms {
		i := slices.IndexFunc(term.MatchLabelExpressions, func(e corev1.TopologySelectorLabelRequirement) bool { return strings.HasSuffix(e.Key, "zone") })
		if i < 0 {
			return nil
		}
		zones = append(zones, term.MatchLabelExpressions[i].Values...)
	}
	return zones
}

func zonal(v *corev1.PersistentVolume) bool {
	affinity := v.Spec.NodeAffinity
	return affinity != nil && affinity.Required != nil && len(affinity.Required.NodeSelectorTerms) > 0
}

func volumes(all []*corev1.PersistentVolume) (converted []snapshot.Volume) {
	for _, v := range all {
		volume := snapshot.Volume{Name: v.Name, Zonal: zonal(v)}
		switch {
		case v.Spec.CSI != nil && v.Spec.CSI.Driver == csiDriver:
			volume.Handle = v.Spec.CSI.VolumeHandle
		case v.Spec.VsphereVolume != nil:
			volume.Path = v.Spec.VsphereVolume.VolumePath
		default:
			continue
		}
		if claim := v.Spec.ClaimRef; claim != nil && v.Status.Phase == corev1.VolumeBound {
			volume.Claim = claim.Namespace + "/" + claim.Name
		}
		converted = append(converted, volume)
	}
	return converted
}

func machineSets(all []*machinev1beta1.MachineSet) (converted []snapshot.MachineSet) {
	for _, m := range all {
		var spec machinev1beta1.VSphereMachineProviderSpec
		// What does not decode is another platform's.
		if raw := m.Spec.Template.Spec.ProviderSpec.Value; raw == nil || json.Unmarshal(raw.Raw, &spec) != nil || spec.Template == "" {
			continue
		}
		set := snapshot.MachineSet{Name: m.Namespace + "/" + m.Name, Template: spec.Template}
		if spec.Workspace != nil {
			set.Server, set.Datacenter = spec.Workspace.Server, spec.Workspace.Datacenter
		}
		converted = append(converted, set)
	}
	return converted
}
