package collect

import (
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
