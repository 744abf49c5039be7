package collect

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func TestVolumesSurviveBeingShownAsAPIObjects(t *testing.T) {
	read := collect.Result[[]snapshot.Volume]{Value: []snapshot.Volume{
		{Name: "anywhere", Handle: "1", Zonal: true, Detail: &snapshot.VolumeDetail{}},
		{Name: "bound", Handle: "2", Claim: "shop/data", Zonal: true, Detail: &snapshot.VolumeDetail{Class: "thin", Zones: []string{"a", "b"}}},
		{Name: "in-tree", Path: "[ds] kubevols/a.vmdk", Detail: &snapshot.VolumeDetail{}},
	}}
	if diff := cmp.Diff(read, unwrapVolumes(wrapVolumes(read))); diff != "" {
		t.Error(diff)
	}
}
