package detector

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

func TestAFindingKeepsItsCause(t *testing.T) {
	since := metav1.NewTime(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC))
	change := func(user string, after time.Duration) *v1alpha1.Change {
		return &v1alpha1.Change{User: user, Time: metav1.NewTime(since.Add(after))}
	}
	known, other := change("a", -time.Second), change("b", time.Second)
	for name, c := range map[string]struct{ found, known, want *v1alpha1.Change }{
		"the event comes just after the finding": {other, nil, other},
		"the event has aged out":                 {nil, known, known},
		"the clock's offset has moved":           {change("a", 0), known, known},
		"something was done long after it began": {change("b", time.Hour), nil, nil},
	} {
		if got := lastChange(v1alpha1.Finding{Since: &since, LastChange: c.found}, c.known); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
