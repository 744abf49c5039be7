package operands

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
)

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
			got, _ := rollout(deployment)
			if done := settled([]outcome{{phase: stopped}, {phase: got}}); got != test.want || done != test.settled {
				t.Errorf("it is %s, and settled is %t", got, done)
			}
		})
	}
}
