package children

import (
	"testing"

	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
)

func TestAProjectListsNoPolicyTwice(t *testing.T) {
	for second, refused := range map[string]bool{"shop": true, "other": false} {
		project := &clusters.VerrazzanoProject{}
		for _, namespace := range []string{"shop", second} {
			project.Spec.Template.NetworkPolicies = append(project.Spec.Template.NetworkPolicies,
				clusters.NetworkPolicyTemplate{Metadata: clusters.TemplateMeta{Namespace: namespace, Name: "deny"}})
		}
		if refusal := Check(project); (refusal != nil) != refused {
			t.Errorf("with the second policy in %s: got %v", second, refusal)
		}
	}
}
