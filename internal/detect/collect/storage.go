package collect

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	csiDriver    = "csi.vsphere.vmware.com"
	inTreeDriver = "kubernetes.io/vsphere-volume"

	selectedNodeAnnotation = "volume.kubernetes.io/selected-node"
	// maxRemoteText is how much is kept of an error that a controller wrote into an object.
	maxRemoteText = 1024
)

func trimClass(c *storagev1.StorageClass) *storagev1.StorageClass {
	return &storagev1.StorageClass{ObjectMeta: trimMeta(c.ObjectMeta), Provisioner: c.Provisioner, Parameters: c.Parameters,
		AllowedTopologies: c.AllowedTopologies, VolumeBindingMode: c.VolumeBindingMode}
}

func classes(all []*storagev1.StorageClass) (converted []snapshot.StorageClass) {
	for _, c := range all {
		if c.Provisioner != csiDriver && c.Provisioner != inTreeDriver {
			continue
		}
		class := snapshot.StorageClass{Name: c.Name, Zones: allowedZones(c.AllowedTopologies), InTree: c.Provisioner == inTreeDriver,
			WaitsForConsumer: ptr.Deref(c.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer}
		parameters := map[string]string{}
		for _, key := range slices.Sorted(maps.Keys(c.Parameters)) {
			parameters[strings.ToLower(key)] = c.Parameters[key]
			if refused(strings.ToLower(key), c.Parameters[key], class.InTree) {
				class.Rejected = append(class.Rejected, key)
			}
		}
		class.Datastore, class.DatastoreURL, class.Policy = parameters["datastore"], parameters["datastoreurl"], parameters["storagepolicyname"]
		converted = append(converted, class)
	}
	return converted
}

// refused reports whether the CSI driver makes no volume for a class with this parameter. Those of an in-tree class
// are first translated for it, which drops the unknown ones.
func refused(key, value string, inTree bool) bool {
	if inTree {
		rawVSAN := []string{"hostfailurestotolerate", "forceprovisioning", "cachereservation", "diskstripes", "objectspacereservation", "iopslimit"}
		return key == "diskformat" && value != "thin" || slices.Contains(rawVSAN, key)
	}
	return !strings.HasPrefix(key, "csi.storage.k8s.io/") && !slices.Contains([]string{"datastoreurl", "storagepolicyname", "fstype", "csimigration"}, key)
}

// isZoneKey takes any label that ends in "zone": the CSI driver's key holds the tag category's name.
func isZoneKey(key string) bool { return strings.HasSuffix(key, "zone") }

func allowedZones(terms []corev1.TopologySelectorTerm) (zones []string) {
	for _, term := range terms {
		i := slices.IndexFunc(term.MatchLabelExpressions, func(e corev1.TopologySelectorLabelRequirement) bool { return isZoneKey(e.Key) })
		if i < 0 {
			return nil
		}
		zones = append(zones, term.MatchLabelExpressions[i].Values...)
	}
	return zones
}

func trimVolume(v *corev1.PersistentVolume) *corev1.PersistentVolume {
	trimmed := &corev1.PersistentVolume{ObjectMeta: trimMeta(v.ObjectMeta)}
	switch csi := v.Spec.CSI; {
	case csi != nil && csi.Driver == csiDriver:
		trimmed.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: csiDriver, VolumeHandle: csi.VolumeHandle}
	case v.Spec.VsphereVolume != nil:
		trimmed.Spec.VsphereVolume = &corev1.VsphereVirtualDiskVolumeSource{VolumePath: v.Spec.VsphereVolume.VolumePath}
	default:
		return trimmed
	}
	trimmed.Spec.StorageClassName = v.Spec.StorageClassName
	if claim := v.Spec.ClaimRef; claim != nil && v.Status.Phase == corev1.VolumeBound {
		trimmed.Status.Phase, trimmed.Spec.ClaimRef = corev1.VolumeBound, &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name}
	}
	if zonal(v) {
		inZones := corev1.NodeSelectorRequirement{Key: corev1.LabelTopologyZone, Operator: corev1.NodeSelectorOpIn, Values: volumeZones(v)}
		trimmed.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{
			NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{inZones}}}}}
	}
	return trimmed
}

func zonal(v *corev1.PersistentVolume) bool {
	affinity := v.Spec.NodeAffinity
	return affinity != nil && affinity.Required != nil && len(affinity.Required.NodeSelectorTerms) > 0
}

// volumeZones returns nil for a volume that some term of its node affinity allows in any zone.
func volumeZones(v *corev1.PersistentVolume) (zones []string) {
	if !zonal(v) {
		return nil
	}
	for _, term := range v.Spec.NodeAffinity.Required.NodeSelectorTerms {
		i := slices.IndexFunc(term.MatchExpressions, func(e corev1.NodeSelectorRequirement) bool {
			return isZoneKey(e.Key) && e.Operator == corev1.NodeSelectorOpIn
		})
		if i < 0 {
			return nil
		}
		zones = append(zones, term.MatchExpressions[i].Values...)
	}
	return zones
}

func volumes(all []*corev1.PersistentVolume) (converted []snapshot.Volume) {
	for _, v := range all {
		volume := snapshot.Volume{Name: v.Name, Zonal: zonal(v), Detail: &snapshot.VolumeDetail{Class: v.Spec.StorageClassName, Zones: volumeZones(v)}}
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

// trimClaim keeps what a claim asks for only while it is Pending.
func trimClaim(c *corev1.PersistentVolumeClaim) *corev1.PersistentVolumeClaim {
	trimmed := &corev1.PersistentVolumeClaim{ObjectMeta: trimMeta(c.ObjectMeta)}
	trimmed.CreationTimestamp, trimmed.Status.Phase = c.CreationTimestamp, c.Status.Phase
	trimmed.Spec.VolumeName, trimmed.Spec.StorageClassName = c.Spec.VolumeName, ptr.To(classOf(c))
	if !pending(c) {
		return trimmed
	}
	trimmed.Spec.AccessModes, trimmed.Spec.VolumeMode, trimmed.Spec.Resources.Requests = c.Spec.AccessModes, c.Spec.VolumeMode, c.Spec.Resources.Requests
	if node := c.Annotations[selectedNodeAnnotation]; node != "" {
		trimmed.Annotations = map[string]string{selectedNodeAnnotation: node}
	}
	return trimmed
}

func pending(c *corev1.PersistentVolumeClaim) bool { return c.Status.Phase == corev1.ClaimPending }

func classOf(c *corev1.PersistentVolumeClaim) string {
	return cmp.Or(c.Annotations[corev1.BetaStorageClassAnnotation], ptr.Deref(c.Spec.StorageClassName, ""))
}

func claims(all []*corev1.PersistentVolumeClaim) (converted []snapshot.Claim) {
	for _, c := range all {
		claim := snapshot.Claim{Name: c.Namespace + "/" + c.Name, Class: classOf(c), Volume: c.Spec.VolumeName, Pending: pending(c)}
		if claim.Pending {
			manyNodes := slices.Contains(c.Spec.AccessModes, corev1.ReadWriteMany) || slices.Contains(c.Spec.AccessModes, corev1.ReadOnlyMany)
			claim.Share = manyNodes && ptr.Deref(c.Spec.VolumeMode, "") != corev1.PersistentVolumeBlock
			claim.Created, claim.Bytes, claim.SelectedNode = utc(&c.CreationTimestamp), c.Spec.Resources.Requests.Storage().Value(), c.Annotations[selectedNodeAnnotation]
		}
		converted = append(converted, claim)
	}
	return converted
}

func trimAttachment(a *storagev1.VolumeAttachment) *storagev1.VolumeAttachment {
	trimmed := &storagev1.VolumeAttachment{ObjectMeta: trimMeta(a.ObjectMeta)}
	if a.Spec.Attacher != csiDriver {
		return trimmed
	}
	// An error's time changes with every try.
	words := func(e *storagev1.VolumeError) *storagev1.VolumeError {
		if e == nil {
			return nil
		}
		return &storagev1.VolumeError{Message: errorText(e)}
	}
	trimmed.CreationTimestamp, trimmed.DeletionTimestamp = a.CreationTimestamp, a.DeletionTimestamp
	trimmed.Spec = storagev1.VolumeAttachmentSpec{Attacher: csiDriver, NodeName: a.Spec.NodeName}
	trimmed.Spec.Source.PersistentVolumeName = a.Spec.Source.PersistentVolumeName
	trimmed.Status = storagev1.VolumeAttachmentStatus{Attached: a.Status.Attached, AttachError: words(a.Status.AttachError), DetachError: words(a.Status.DetachError)}
	return trimmed
}

func errorText(e *storagev1.VolumeError) string {
	if e == nil {
		return ""
	}
	return text.Line(strings.Join(strings.Fields(e.Message), " "), maxRemoteText)
}

func attachments(all []*storagev1.VolumeAttachment) (converted []snapshot.Attachment) {
	for _, a := range all {
		if volume := a.Spec.Source.PersistentVolumeName; a.Spec.Attacher == csiDriver && volume != nil {
			converted = append(converted, snapshot.Attachment{Name: a.Name, Volume: *volume, Node: a.Spec.NodeName, Attached: a.Status.Attached,
				Created: utc(&a.CreationTimestamp), Deleted: utc(a.DeletionTimestamp),
				AttachError: errorText(a.Status.AttachError), DetachError: errorText(a.Status.DetachError)})
		}
	}
	return converted
}

func trimCSINode(n *storagev1.CSINode) *storagev1.CSINode {
	trimmed := &storagev1.CSINode{ObjectMeta: trimMeta(n.ObjectMeta)}
	for _, driver := range n.Spec.Drivers {
		if driver.Name == csiDriver {
			trimmed.Spec.Drivers = []storagev1.CSINodeDriver{{Name: csiDriver, Allocatable: driver.Allocatable}}
		}
	}
	return trimmed
}

func volumeLimits(all []*storagev1.CSINode) (limits map[string]int32) {
	for _, n := range all {
		for _, driver := range n.Spec.Drivers {
			if driver.Name != csiDriver || driver.Allocatable == nil || driver.Allocatable.Count == nil {
				continue
			}
			if limits == nil {
				limits = map[string]int32{}
			}
			limits[n.Name] = *driver.Allocatable.Count
		}
	}
	return limits
}
