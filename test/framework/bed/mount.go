package bed

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/test/framework/vcenter"
)

// mounted is the annotation for which the stages of kwok wait.
const mounted = "mounted"

func volumeName(disk string) corev1.UniqueVolumeName {
	return corev1.UniqueVolumeName("kubernetes.io/csi/" + driverName + "^" + disk)
}

// mount tells the cluster which volumes the node uses, and then lets each pod run that has all of its own.
// The order keeps a volume from being detached under a pod, and a pod from ending before its volume is free.
func (k *kubelets) mount(ctx context.Context, guest vcenter.Guest) error {
	node, err := k.nodes.Get(guest.Hostname)
	if err != nil {
		return err
	}
	pods, err := k.pods.List(labels.Everything())
	if err != nil {
		return err
	}
	inUse, mayRun := sets.New[corev1.UniqueVolumeName](), map[*corev1.Pod]bool{}
	for _, pod := range pods {
		if pod.Spec.NodeName != node.Name {
			continue
		}
		if mayRun[pod] = pod.DeletionTimestamp == nil; !mayRun[pod] {
			continue
		}
		disks, err := k.disksOf(pod)
		mayRun[pod] = err == nil
		for _, disk := range disks {
			inUse.Insert(volumeName(disk))
			attached := slices.ContainsFunc(node.Status.VolumesAttached, func(v corev1.AttachedVolume) bool { return v.Name == volumeName(disk) })
			mayRun[pod] = mayRun[pod] && attached && slices.Contains(guest.Disks, disk)
		}
	}
	if !inUse.Equal(sets.New(node.Status.VolumesInUse...)) {
		patch := crclient.Fields{"status": crclient.Fields{"volumesInUse": sets.List(inUse)}}
		_, err := crclient.MergePatch(ctx, k.Kube.CoreV1().Nodes(), node.Name, patch, "status")
		return err
	}
	for pod, wanted := range mayRun {
		if _, has := pod.Annotations[mounted]; has != wanted {
			annotations := map[string]*string{mounted: nil}
			if wanted {
				annotations[mounted] = new("true")
			}
			// The UID keeps the patch off a StatefulSet's next pod of that name.
			patch := crclient.Fields{"metadata": crclient.Fields{"uid": pod.UID, "annotations": annotations}}
			if _, err := crclient.MergePatch(ctx, k.Kube.CoreV1().Pods(pod.Namespace), pod.Name, patch); err != nil {
				return err
			}
		}
	}
	return nil
}

// disksOf returns the IDs of a pod's volumes. It fails while one of its claims is not bound.
func (k *kubelets) disksOf(pod *corev1.Pod) (disks []string, _ error) {
	for _, source := range pod.Spec.Volumes {
		if source.PersistentVolumeClaim == nil {
			continue
		}
		claim, err := k.claims.PersistentVolumeClaims(pod.Namespace).Get(source.PersistentVolumeClaim.ClaimName)
		if err != nil {
			return nil, err
		}
		volume, err := k.volumes.Get(claim.Spec.VolumeName)
		if err != nil {
			return nil, err
		}
		disks = append(disks, volume.Spec.CSI.VolumeHandle)
	}
	return disks, nil
}
