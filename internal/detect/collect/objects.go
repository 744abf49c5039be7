package collect

import (
	"context"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	singleton       = "cluster"
	configNamespace = "openshift-config"
	secretNamespace = "openshift-steward-operator"
	secretName      = "vsphere-cloud-credentials"
	csiDriver       = "csi.vsphere.vmware.com"
	inTreeDriver    = "kubernetes.io/vsphere-volume"
)

// Objects are the cluster's objects that the detector reads.
type Objects struct {
	Infrastructure *configv1.Infrastructure
	// CloudConfig and Credentials have neither value nor error when the object does not exist.
	CloudConfig    Result[*corev1.ConfigMap]
	Credentials    Result[*corev1.Secret]
	Nodes          Result[[]*corev1.Node]
	StorageClasses Result[[]*storagev1.StorageClass]
	Volumes        Result[[]*corev1.PersistentVolume]
	MachineSets    Result[[]*machinev1beta1.MachineSet]
	// Driver is the vSphere ClusterCSIDriver, if there is one.
	Driver *operatorv1.ClusterCSIDriver

	// trustBundle is PEM text that the cluster trusts and this machine may not.
	trustBundle string
	// volumesNow, if set, lists the volumes again.
	volumesNow func(context.Context) Result[[]*corev1.PersistentVolume]
}

// Result is something that was read, or the error that came instead.
type Result[T any] struct {
	Value T
	Err   error
}

// The trim functions keep only what FromObjects reads. That bounds memory, and it makes a heartbeat no change at all.

func trimMeta(meta metav1.ObjectMeta) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: meta.Name, Namespace: meta.Namespace, ResourceVersion: meta.ResourceVersion}
}

func trimInfrastructure(i *configv1.Infrastructure) *configv1.Infrastructure {
	return &configv1.Infrastructure{ObjectMeta: trimMeta(i.ObjectMeta), Spec: i.Spec, Status: i.Status}
}

func trimConfigMap(c *corev1.ConfigMap) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: trimMeta(c.ObjectMeta), Data: c.Data}
}

func trimSecret(s *corev1.Secret) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: trimMeta(s.ObjectMeta), Data: s.Data}
}

func trimDriver(d *operatorv1.ClusterCSIDriver) *operatorv1.ClusterCSIDriver {
	return &operatorv1.ClusterCSIDriver{ObjectMeta: trimMeta(d.ObjectMeta), Spec: d.Spec}
}

func trimNode(n *corev1.Node) *corev1.Node {
	trimmed := &corev1.Node{ObjectMeta: trimMeta(n.ObjectMeta), Spec: corev1.NodeSpec{ProviderID: n.Spec.ProviderID, Unschedulable: n.Spec.Unschedulable}}
	trimmed.CreationTimestamp, trimmed.Labels = n.CreationTimestamp, map[string]string{}
	for _, key := range []string{
		corev1.LabelTopologyRegion, corev1.LabelFailureDomainBetaRegion, corev1.LabelTopologyZone, corev1.LabelFailureDomainBetaZone,
		corev1.LabelOSStable, masterLabel, controlPlaneLabel, platformLabel,
	} {
		if value, ok := n.Labels[key]; ok {
			trimmed.Labels[key] = value
		}
	}
	if uninitialized(n) {
		trimmed.Spec.Taints = []corev1.Taint{{Key: uninitializedTaint}}
	}
	return trimmed
}

func trimClass(c *storagev1.StorageClass) *storagev1.StorageClass {
	return &storagev1.StorageClass{ObjectMeta: trimMeta(c.ObjectMeta), Provisioner: c.Provisioner, Parameters: c.Parameters, AllowedTopologies: c.AllowedTopologies}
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
	if claim := v.Spec.ClaimRef; claim != nil && v.Status.Phase == corev1.VolumeBound {
		trimmed.Status.Phase, trimmed.Spec.ClaimRef = corev1.VolumeBound, &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name}
	}
	if zonal(v) {
		trimmed.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: make([]corev1.NodeSelectorTerm, 1)}}
	}
	return trimmed
}

func trimMachineSet(m *machinev1beta1.MachineSet) *machinev1beta1.MachineSet {
	trimmed := &machinev1beta1.MachineSet{ObjectMeta: trimMeta(m.ObjectMeta)}
	trimmed.Spec.Template.Spec.ProviderSpec = m.Spec.Template.Spec.ProviderSpec
	return trimmed
}
