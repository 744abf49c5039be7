package vcenter

import (
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"clustersteward.io/operator/test/framework/world"
)

// AddBudget adds a PodDisruptionBudget for the pods, and labels them. A bare name is in "apps".
func (s *Site) AddBudget(name string, minAvailable int, pods ...*corev1.Pod) *policyv1.PodDisruptionBudget {
	budget := &policyv1.PodDisruptionBudget{}
	budget.Namespace, budget.Name = inApps(name)
	selected := map[string]string{"budget-" + budget.Name: "yes"}
	budget.Spec = policyv1.PodDisruptionBudgetSpec{MinAvailable: new(intstr.FromInt(minAvailable)), Selector: &metav1.LabelSelector{MatchLabels: selected}}
	for _, pod := range pods {
		pod.Labels = labels.Merge(pod.Labels, selected)
	}
	s.Budgets = append(s.Budgets, budget)
	return budget
}

// ApplyBudgets creates the Budgets, after ApplyPods has made their namespaces.
func (s *Site) ApplyBudgets(c *world.Cluster) {
	for _, budget := range s.Budgets {
		_, err := c.Kube.PolicyV1().PodDisruptionBudgets(budget.Namespace).Create(s.t.Context(), budget, metav1.CreateOptions{})
		world.Must(s.t, err)
	}
}

// Request sets what a pod requests, and returns the pod.
func Request(pod *corev1.Pod, cpu, memory string) *corev1.Pod {
	pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory)}
	return pod
}
