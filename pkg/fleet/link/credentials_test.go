package link

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/fleet/hub"
	"clustersteward.io/operator/pkg/fleet/placed"
)

func TestATokenIsRefreshedAtItsAgeOrHalfItsLife(t *testing.T) {
	issued := time.Unix(0, 0)
	for lifetime, want := range map[time.Duration]time.Duration{10 * time.Minute: 5 * time.Minute, 720 * time.Hour: 24 * time.Hour} {
		if got := refreshDue(issued, lifetime, 24*time.Hour).Sub(issued); got != want {
			t.Errorf("a token of %s is refreshed after %s, want %s", lifetime, got, want)
		}
	}
}

func TestTrusting(t *testing.T) {
	for _, c := range []struct{ name, ca, bundle, want string }{
		{"a new bundle is added", "old", "new\n", "old\nnew"},
		{"white space is no news", "old\n", " old\r\n", "old\n"},
		{"an empty bundle takes nothing away", "old", "", "old"},
		{"public roots stay in use", "", "new", ""},
	} {
		registration := &corev1.Secret{Data: map[string][]byte{placed.CABundleKey: []byte(c.bundle)}}
		if got := trusting(hub.Credentials{CA: c.ca}, registration).CA; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
