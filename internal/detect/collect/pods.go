package collect

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// MaxPods is above the 150,000 that Kubernetes supports.
	MaxPods = 200_000
	// userPageSize is kubectl's.
	userPageSize = 500
)

var errTooMany = fmt.Errorf("there are more than the limit of %d", MaxPods)

// PodQuery says which pods to read. The zero value reads them all.
type PodQuery struct {
	Namespace string
	// Visit, if set, sees each pod whole before it is trimmed. It must not keep it.
	Visit func(*corev1.Pod)
}

// ReadPods lists pods with the user's own rights. Only one page of them is ever held whole.
func ReadPods(ctx context.Context, config *rest.Config, query PodQuery) *snapshot.Section[[]snapshot.Pod] {
	var pods []snapshot.Pod
	problem := listEach(ctx, config, "Pod", query.Namespace, fields.Everything(), func(pod *corev1.Pod) {
		if query.Visit != nil {
			query.Visit(pod)
		}
		pods = append(pods, PodOf(pod))
	})
	if problem != nil {
		return &snapshot.Section[[]snapshot.Pod]{Problem: problem}
	}
	slices.SortFunc(pods, func(a, b snapshot.Pod) int { return strings.Compare(a.Name, b.Name) })
	return &snapshot.Section[[]snapshot.Pod]{Value: pods}
}

// listEach pages through objects of the core group, of which it reads no more than MaxPods.
func listEach[T runtime.Object](ctx context.Context, config *rest.Config, kind, namespace string, selector fields.Selector, use func(T)) *snapshot.Problem {
	config = rest.CopyConfig(config)
	config.ContentType, config.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf
	client, err := corev1client.NewForConfig(config)
	if err == nil {
		pages, seen := pager.New(cache.NewListWatchFromClient(client.RESTClient(), strings.ToLower(kind)+"s", namespace, selector).ListWithContext), 0
		pages.PageSize, pages.PageBufferSize = userPageSize, 0
		err = pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
			if seen++; seen > MaxPods {
				return errTooMany
			}
			use(item.(T))
			return nil
		})
	}
	return unlisted(kind, err)
}

// PodOf keeps nothing of a pod's spec but its node, its claims and its owner.
func PodOf(pod *corev1.Pod) snapshot.Pod {
	kept := snapshot.Pod{
		Name: pod.Namespace + "/" + pod.Name, Node: pod.Spec.NodeName, Owner: workloadOf(pod),
		Phase: string(pod.Status.Phase), Created: pod.CreationTimestamp.UTC(), Deleting: pod.DeletionTimestamp != nil,
	}
	for _, volume := range pod.Spec.Volumes {
		switch {
		case volume.PersistentVolumeClaim != nil:
			kept.Claims = append(kept.Claims, pod.Namespace+"/"+volume.PersistentVolumeClaim.ClaimName)
		case volume.Ephemeral != nil:
			kept.Claims = append(kept.Claims, kept.Name+"-"+volume.Name)
		}
	}
	slices.Sort(kept.Claims)
	kept.Claims = slices.Compact(kept.Claims)
	for _, condition := range pod.Status.Conditions {
		switch {
		case condition.Type == corev1.PodReady:
			kept.Ready = condition.Status == corev1.ConditionTrue
		case condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse:
			kept.Waiting = condition.Reason
		}
	}
	if !kept.Ready && pod.Status.Phase != corev1.PodSucceeded {
		kept.Waiting = cmp.Or(pod.Status.Reason, kept.Waiting, containerTrouble(pod))
	}
	return kept
}

// workloadOf needs no further read: a Deployment names its ReplicaSets after itself and the hash in their pods' label.
func workloadOf(pod *corev1.Pod) snapshot.Workload {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return snapshot.Workload{}
	}
	if name, ok := strings.CutSuffix(owner.Name, "-"+pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]); ok && owner.Kind == "ReplicaSet" {
		return snapshot.Workload{Kind: "Deployment", Name: name}
	}
	if name := pod.Annotations["openshift.io/deployment-config.name"]; name != "" && owner.Kind == "ReplicationController" {
		return snapshot.Workload{Kind: "DeploymentConfig", Name: name}
	}
	return snapshot.Workload{Kind: owner.Kind, Name: owner.Name}
}

// containerTrouble returns the reason of the first container that is not running and should be.
func containerTrouble(pod *corev1.Pod) string {
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		switch state := container.State; {
		case state.Running != nil && pod.Status.Phase == corev1.PodPending && (container.Started == nil || !container.Ready):
			return snapshot.PodInitializing
		case state.Waiting != nil && state.Waiting.Reason == snapshot.PodInitializing:
			// The kubelet says this of a pod with init containers even while it waits for a volume.
			return snapshot.PodContainerCreating
		case state.Waiting != nil:
			return state.Waiting.Reason
		case state.Terminated != nil && state.Terminated.ExitCode != 0:
			return state.Terminated.Reason
		}
	}
	return ""
}
