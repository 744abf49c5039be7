package kit

import (
	"context"
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// pods holds one Pod, and refuses a write that is not based on it.
type pods struct {
	stored *corev1.Pod
	writes int
}

func (p *pods) Get(context.Context, string, metav1.GetOptions) (*corev1.Pod, error) {
	return p.stored, nil
}

func (p *pods) UpdateStatus(_ context.Context, pod *corev1.Pod, _ metav1.UpdateOptions) (*corev1.Pod, error) {
	if pod.ResourceVersion != p.stored.ResourceVersion {
		return nil, apierrors.NewConflict(corev1.Resource("pods"), pod.Name, errors.New("modified"))
	}
	p.stored = pod
	p.writes++
	return pod, nil
}

func TestWriteStatus(t *testing.T) {
	pod := func(uid types.UID, version, reason, message string) *corev1.Pod {
		return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{UID: uid, ResourceVersion: version}, Status: corev1.PodStatus{Reason: reason, Message: message}}
	}
	for name, c := range map[string]struct {
		read, stored    *corev1.Pod
		writes          int
		reason, message string
		gone            bool
	}{
		"no change, no write":          {read: pod("a", "1", "Ours", ""), stored: pod("a", "1", "Ours", ""), reason: "Ours"},
		"a change is written":          {read: pod("a", "1", "", ""), stored: pod("a", "1", "", ""), writes: 1, reason: "Ours"},
		"another's write is kept":      {read: pod("a", "1", "", ""), stored: pod("a", "2", "", "theirs"), writes: 1, reason: "Ours", message: "theirs"},
		"a namesake is not written to": {read: pod("a", "1", "", ""), stored: pod("b", "2", "", ""), gone: true},
	} {
		client, before := &pods{stored: c.stored}, c.read.Status.Reason
		_, err := WriteStatus(t.Context(), client, c.read, func(pod *corev1.Pod) { pod.Status.Reason = "Ours" })
		got := client.stored.Status
		if IgnoreNotFound(err) != nil || (err != nil) != c.gone || client.writes != c.writes || got.Reason != c.reason || got.Message != c.message || c.read.Status.Reason != before {
			t.Errorf("%s: error %v, %d writes, reason %q, message %q", name, err, client.writes, got.Reason, got.Message)
		}
	}
}
