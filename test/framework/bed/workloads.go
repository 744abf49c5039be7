package bed

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/world"
)

// Uninitialized is the taint that a node has until the cloud controller has found its VM.
const Uninitialized = "node.cloudprovider.kubernetes.io/uninitialized"

// Pod is where a workload's one pod is.
type Pod struct {
	Name, Node string
	// Claim is namespace/name, as findings spell it. Volume is empty while the claim is not bound.
	Claim, Volume string
}

// Claim creates a claim of 10 GiB for one node.
func (b *Bed) Claim(name, class string) {
	b.t.Helper()
	b.Apply(b.t, fmt.Sprintf(`
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: %s, name: %s}
spec: {storageClassName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
`, Namespace, name, class))
}

// Start creates a StatefulSet or a Deployment of one pod, labelled app=NAME, that mounts the claim NAME of class thin-csi.
func (b *Bed) Start(kind, name string) {
	b.t.Helper()
	b.Claim(name, "thin-csi")
	b.Apply(b.t, fmt.Sprintf(`
apiVersion: apps/v1
kind: %[3]s
metadata: {namespace: %[1]s, name: %[2]s}
spec:
  selector: {matchLabels: {app: %[2]s}}
  template:
    metadata: {labels: {app: %[2]s}}
    spec:
      containers: [{name: main, image: registry.example.test/app, volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: %[2]s}}]
`, Namespace, name, kind))
}

// StatefulSet starts one, and waits until its pod runs.
func (b *Bed) StatefulSet(name string) Pod {
	b.t.Helper()
	b.Start("StatefulSet", name)
	return b.AwaitRunning(name)
}

// AwaitRunning waits until a pod of the workload is ready on a node that is none of avoid.
func (b *Bed) AwaitRunning(workload string, avoid ...string) Pod {
	b.t.Helper()
	return b.awaitPod(workload, "runs", func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp == nil && !slices.Contains(avoid, pod.Spec.NodeName) &&
			slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
				return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
			})
	})
}

// AwaitTerminating waits until a pod of the workload has been told to end.
func (b *Bed) AwaitTerminating(workload string) Pod {
	b.t.Helper()
	return b.awaitPod(workload, "is terminating", func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
}

// AwaitWaiting waits until a pod of the workload cannot start, and has been warned that its volume is not attached.
func (b *Bed) AwaitWaiting(workload string) Pod {
	b.t.Helper()
	return b.awaitPod(workload, "waits for its volume", func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodPending && len(pod.Status.ContainerStatuses) > 0 &&
			b.Warning(&pod, "FailedAttachVolume") != ""
	})
}

func (b *Bed) awaitPod(workload, what string, matches func(corev1.Pod) bool) (found Pod) {
	b.t.Helper()
	b.Await(func() error {
		pods, err := b.Kube.CoreV1().Pods(Namespace).List(b.t.Context(), metav1.ListOptions{LabelSelector: "app=" + workload})
		if err != nil {
			return err
		}
		var states []string
		for _, pod := range pods.Items {
			if matches(pod) {
				found = Pod{Name: pod.Name, Node: pod.Spec.NodeName, Claim: Namespace + "/" + workload}
				return nil
			}
			states = append(states, fmt.Sprintf("%s is %s on %q, deleted at %v", pod.Name, pod.Status.Phase, pod.Spec.NodeName, pod.DeletionTimestamp))
		}
		return fmt.Errorf("its pods are: %q", states)
	}, "a pod of %s %s", workload, what)
	found.Volume = b.GetClaim(workload).Spec.VolumeName
	return found
}

// AwaitDetached waits until a volume has no VolumeAttachment.
func (b *Bed) AwaitDetached(volume string) {
	b.t.Helper()
	b.Await(func() error {
		attachments := b.Attachments(volume)
		return world.Expect(len(attachments) == 0, "it has %+v", attachments)
	}, "%s is detached", volume)
}

// Attachments returns a volume's VolumeAttachments.
func (b *Bed) Attachments(volume string) []storagev1.VolumeAttachment {
	b.t.Helper()
	list, err := b.Kube.StorageV1().VolumeAttachments().List(b.t.Context(), metav1.ListOptions{})
	world.Must(b.t, err)
	return slices.DeleteFunc(list.Items, func(a storagev1.VolumeAttachment) bool { return *a.Spec.Source.PersistentVolumeName != volume })
}

// GetClaim returns a claim of the workloads' namespace.
func (b *Bed) GetClaim(name string) *corev1.PersistentVolumeClaim {
	b.t.Helper()
	claim, err := b.Kube.CoreV1().PersistentVolumeClaims(Namespace).Get(b.t.Context(), name, metav1.GetOptions{})
	world.Must(b.t, err)
	return claim
}

// Warning returns the message of an event that an object has had for a reason, or nothing.
func (b *Bed) Warning(object metav1.Object, reason string) string {
	b.t.Helper()
	events, err := b.Kube.CoreV1().Events(object.GetNamespace()).List(b.t.Context(),
		metav1.ListOptions{FieldSelector: fmt.Sprintf("involvedObject.uid=%s,reason=%s", object.GetUID(), reason)})
	world.Must(b.t, err)
	if len(events.Items) == 0 {
		return ""
	}
	return events.Items[len(events.Items)-1].Message
}

// AwaitReady waits until the nodes are Ready, and the cloud controller has initialised them.
func (b *Bed) AwaitReady(nodes ...string) {
	b.t.Helper()
	for _, name := range nodes {
		b.awaitNode(name, "is Ready", func(node *corev1.Node) bool {
			return readiness(node) == corev1.ConditionTrue && node.Spec.ProviderID != "" &&
				!HasTaint(node, Uninitialized) && !HasTaint(node, corev1.TaintNodeNotReady) && !HasTaint(node, corev1.TaintNodeUnreachable)
		})
	}
}

// AwaitNotReady waits until the cluster has noticed that the nodes are silent, which takes 20 seconds.
func (b *Bed) AwaitNotReady(nodes ...string) {
	b.t.Helper()
	for _, name := range nodes {
		b.awaitNode(name, "is not Ready", func(node *corev1.Node) bool { return readiness(node) == corev1.ConditionUnknown })
	}
}

// HasTaint reports whether a node has a taint with that key.
func HasTaint(node *corev1.Node, key string) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == key })
}

func readiness(node *corev1.Node) corev1.ConditionStatus {
	for _, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			return c.Status
		}
	}
	return ""
}

func (b *Bed) awaitNode(name, what string, matches func(*corev1.Node) bool) {
	b.t.Helper()
	b.Await(func() error {
		node, err := b.Kube.CoreV1().Nodes().Get(b.t.Context(), name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return world.Expect(matches(node), "Ready is %q, its provider ID is %q, and its taints are %v",
			readiness(node), node.Spec.ProviderID, node.Spec.Taints)
	}, "node %s %s", name, what)
}
