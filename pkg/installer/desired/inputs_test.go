package desired

import (
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/postrender"
	"clustersteward.io/operator/pkg/installer/values"
)

// Releases store these digests. If one changed, an update of Steward would upgrade every release that has it.
func TestTheDigestOfPodIDsAndPatchesNeverChanges(t *testing.T) {
	patches := []v1alpha1.Patch{{Patch: "spec: {}", Target: &v1alpha1.PatchTarget{Kind: "Job"}}}
	for want, changes := range map[string]postrender.Changes{
		"8e113b0f29042de3f696569c820451d9e3d548d6": {PodIDs: v1alpha1.PodIDsKeep},
		"b64ba715bfe26a42126b088704db01875d467289": {PodIDs: v1alpha1.PodIDsAssigned},
		"3b61878982d593f18b59bb21f236e04685c3beb4": {PodIDs: v1alpha1.PodIDsKeep, Patches: patches},
	} {
		c := Component{Target: helm.Target{Owner: "owner", Chart: &helm.Chart{Digest: "chart"}, Values: values.Values{Digest: "values"}, Changes: changes}}
		if err := c.identify("installer"); err != nil || c.Digest != want {
			t.Errorf("%+v gives %s, not %s: %v", changes, c.Digest, want, err)
		}
	}
}
