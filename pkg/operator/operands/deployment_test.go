package operands

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestTheInstallerRequestsMemoryForLargeCharts(t *testing.T) {
	want := map[string]string{"installer": "150Mi", "connection": "100Mi", "fleet": "100Mi"}
	for _, m := range modules() {
		deployment, err := m.deployment(Release{}, "")
		if err != nil {
			t.Fatal(err)
		}
		if got := deployment.Spec.Template.Spec.Containers[0].Resources.Requests.Memory().String(); got != want[m.name] {
			t.Errorf("%s requests %s, not %s", m.name, got, want[m.name])
		}
	}
}

func TestRollout(t *testing.T) {
	for name, test := range map[string]struct {
		observed                int64
		all, updated, available int32
		progress                corev1.ConditionStatus
		reason                  string
		want                    phase
		settled                 bool
	}{
		"an old success does not count":   {1, 1, 1, 1, "True", "NewReplicaSetAvailable", rollingOut, false},
		"an old stall does not count":     {1, 2, 1, 1, "False", "ProgressDeadlineExceeded", rollingOut, false},
		"no pod yet":                      {2, 0, 0, 0, "True", "NewReplicaSetCreated", rollingOut, false},
		"only the old pod":                {2, 1, 0, 1, "True", "NewReplicaSetAvailable", rollingOut, false},
		"both pods":                       {2, 2, 1, 2, "True", "ReplicaSetUpdated", rollingOut, false},
		"the new pod is starting":         {2, 1, 1, 0, "True", "ReplicaSetUpdated", rollingOut, false},
		"the new pod runs alone":          {2, 1, 1, 1, "True", "NewReplicaSetAvailable", running, true},
		"the new pod never started":       {2, 2, 1, 1, "False", "ProgressDeadlineExceeded", stalled, false},
		"a node reboot is not a rollout":  {2, 1, 1, 0, "True", "NewReplicaSetAvailable", down, true},
		"an evicted pod is not a rollout": {2, 0, 0, 0, "True", "NewReplicaSetAvailable", down, true},
	} {
		t.Run(name, func(t *testing.T) {
			deployment := &appsv1.Deployment{Status: appsv1.DeploymentStatus{
				ObservedGeneration: test.observed, Replicas: test.all, UpdatedReplicas: test.updated, AvailableReplicas: test.available,
				Conditions: []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, Status: test.progress, Reason: test.reason}},
			}}
			deployment.Generation = 2
			got := rollout(deployment).phase
			if done := settled([]outcome{{phase: stopped}, {phase: got}}); got != test.want || done != test.settled {
				t.Errorf("it is %s, and settled is %t", got, done)
			}
		})
	}
}

func TestAwaitsNewPod(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	scheduled := func(ago time.Duration, waiting string) []corev1.Pod {
		return []corev1.Pod{{Spec: corev1.PodSpec{NodeName: "worker"}, Status: corev1.PodStatus{
			Conditions:        []corev1.PodCondition{{Type: corev1.PodScheduled, Status: "True", LastTransitionTime: metav1.NewTime(now.Add(-ago))}},
			ContainerStatuses: []corev1.ContainerStatus{{State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: waiting}}}},
		}}}
	}
	unscheduled := []corev1.Pod{{}}
	for name, test := range map[string]struct {
		lostFor        time.Duration
		pods           []corev1.Pod
		cordoned, want bool
	}{
		"the pod has just been evicted":            {time.Second, nil, true, true},
		"its node is rebooting":                    {9 * time.Minute, scheduled(time.Hour, "ContainerCreating"), false, true},
		"the only node with room is being updated": {3 * time.Hour, unscheduled, true, true},
		"that node is back and pulls the image":    {3 * time.Hour, scheduled(5*time.Minute, "ContainerCreating"), false, true},
		"no node has room, and none will come":     {10 * time.Minute, unscheduled, false, false},
		"a cordon elsewhere excuses nothing":       {time.Hour, scheduled(time.Hour, "ImagePullBackOff"), true, false},
		"no pod can be created":                    {time.Hour, nil, true, false},
		"it keeps crashing":                        {time.Second, scheduled(time.Minute, "CrashLoopBackOff"), true, false},
	} {
		deployment := &appsv1.Deployment{Status: appsv1.DeploymentStatus{Conditions: []appsv1.DeploymentCondition{
			{Type: appsv1.DeploymentAvailable, Status: "False", LastTransitionTime: metav1.NewTime(now.Add(-test.lostFor))},
		}}}
		if got := awaitsNewPod(deployment, test.pods, test.cordoned, now); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
