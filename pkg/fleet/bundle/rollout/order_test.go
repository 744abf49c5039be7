package rollout

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
)

func TestACycleIsRefusedWithItsMembers(t *testing.T) {
	graph := map[string]string{"a": "absent leaf b", "b": "leaf c", "c": "a", "self": "self", "outside": "a", "leaf": ""}
	get := func(name string) *v1alpha1.Bundle {
		if _, exists := graph[name]; !exists {
			return nil
		}
		return &v1alpha1.Bundle{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1alpha1.BundleSpec{DependsOn: strings.Fields(graph[name])}}
	}
	for name, want := range map[string]string{"a": ": a -> b -> c -> a", "self": ": self -> self", "outside": "", "leaf": ""} {
		if refusal := checkOrder(get(name), get); (refusal == nil) != (want == "") || refusal != nil && !strings.HasSuffix(refusal.Message, want) {
			t.Errorf("%s: got %v, want %q", name, refusal, want)
		}
	}
}
