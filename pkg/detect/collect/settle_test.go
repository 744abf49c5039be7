package collect

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

func TestOnlyAnAttachmentThatStayedTheSameIsSettled(t *testing.T) {
	type list = snapshot.Section[[]snapshot.Attachment]
	before := &list{Value: []snapshot.Attachment{{Name: "attaching"}, {Name: "failing", AttachError: "task 1"}, {Name: "went"}}}
	after := &list{Value: []snapshot.Attachment{{Name: "attaching", Attached: true}, {Name: "came"}, {Name: "failing", AttachError: "task 2"}}}
	want := []snapshot.Attachment{{Name: "attaching"}, {Name: "came"}, {Name: "failing", AttachError: "task 1", Settled: true}, {Name: "went"}}
	if diff := cmp.Diff(want, settledAttachments([]*list{before, after})); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(before.Value, settledAttachments([]*list{before, {Problem: &snapshot.Problem{}}})); diff != "" {
		t.Errorf("when the second list fails: %s", diff)
	}
}

func TestTheClusterIsListedAgainOnlyIfTheSidesDisagree(t *testing.T) {
	for name, plant := range map[string]func(*snapshot.Cluster, *snapshot.VCenter){
		"":          func(*snapshot.Cluster, *snapshot.VCenter) {},
		"no record": func(_ *snapshot.Cluster, v *snapshot.VCenter) { v.Volumes.Value = nil },
		"no disk":   func(_ *snapshot.Cluster, v *snapshot.VCenter) { v.Volumes.Value[0].Disk = snapshot.DiskMissing },
		"a record too many": func(_ *snapshot.Cluster, v *snapshot.VCenter) {
			v.Volumes.Value = append(v.Volumes.Value, snapshot.CNSVolume{ID: "new"})
		},
		"not on the VM":         func(_ *snapshot.Cluster, v *snapshot.VCenter) { v.VMs[0].State.Disks = nil },
		"no attachment":         func(c *snapshot.Cluster, _ *snapshot.VCenter) { c.Attachments.Value = nil },
		"not attached yet":      func(c *snapshot.Cluster, _ *snapshot.VCenter) { c.Attachments.Value[0].Attached = false },
		"attached to elsewhere": func(c *snapshot.Cluster, _ *snapshot.VCenter) { c.Attachments.Value[0].Node = "gone" },
	} {
		s := &snapshot.Snapshot{VCenters: make([]snapshot.VCenter, 1)}
		c, v := &s.Cluster, &s.VCenters[0]
		c.Nodes.Value, c.Volumes.Value = []snapshot.Node{{Name: "node", ProviderID: "vsphere://42"}}, []snapshot.Volume{{Name: "pv", Handle: "disk", Claim: "a/a"}}
		c.Attachments = &snapshot.Section[[]snapshot.Attachment]{Value: []snapshot.Attachment{{Name: "va", Volume: "pv", Node: "node", Attached: true}}}
		v.Volumes.Value = []snapshot.CNSVolume{{ID: "disk", Ours: true, Disk: snapshot.DiskPresent}}
		v.VMs = []snapshot.VM{{Ref: snapshot.Ref{ID: "vm-1"}, UUID: "42",
			State: &snapshot.VMState{Power: snapshot.PoweredOn, Connection: snapshot.Connected, Disks: []snapshot.Disk{{ID: "disk"}}}}}
		plant(c, v)
		listed := false
		settle(t.Context(), Input{Cluster: *c, volumesNow: func(context.Context) Result[[]snapshot.Volume] {
			listed = true
			return Result[[]snapshot.Volume]{Value: c.Volumes.Value}
		}}, s, nil)
		if listed != (name != "") {
			t.Errorf("with %q, listed again is %t", name, listed)
		}
	}
}
