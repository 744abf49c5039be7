package collect

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// The detector converts volumes as it reads them, and this package's Objects hold API objects.

func unwrapVolumes(r Result[[]*corev1.PersistentVolume]) collect.Result[[]snapshot.Volume] {
	if r.Err != nil {
		return collect.Result[[]snapshot.Volume]{Err: r.Err}
	}
	return collect.Result[[]snapshot.Volume]{Value: collect.Digest(r.Value, collect.VolumeOf)}
}

func wrapVolumes(r collect.Result[[]snapshot.Volume]) Result[[]*corev1.PersistentVolume] {
	wrapped := Result[[]*corev1.PersistentVolume]{Err: r.Err}
	for _, volume := range r.Value {
		wrapped.Value = append(wrapped.Value, persistentVolume(volume))
	}
	return wrapped
}

// persistentVolume undoes collect.VolumeOf.
func persistentVolume(v snapshot.Volume) *corev1.PersistentVolume {
	object := &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: v.Name}, Spec: corev1.PersistentVolumeSpec{StorageClassName: v.Detail.Class}}
	if v.Path != "" {
		object.Spec.VsphereVolume = &corev1.VsphereVirtualDiskVolumeSource{VolumePath: v.Path}
	} else {
		object.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: "csi.vsphere.vmware.com", VolumeHandle: v.Handle}
	}
	if namespace, name, bound := strings.Cut(v.Claim, "/"); bound {
		object.Status.Phase, object.Spec.ClaimRef = corev1.VolumeBound, &corev1.ObjectReference{Namespace: namespace, Name: name}
	}
	if v.Zonal {
		inZones := corev1.NodeSelectorRequirement{Key: corev1.LabelTopologyZone, Operator: corev1.NodeSelectorOpIn, Values: v.Detail.Zones}
		object.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{
			NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{inZones}}}}}
	}
	return object
}
