package localcluster

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/fleet/placed"
)

func TestTheNameIsKnownOnlyIfTheSecretsAgree(t *testing.T) {
	for _, c := range []struct {
		given []string
		want  string
	}{
		{nil, "local"},
		{[]string{"east"}, "east"},
		{[]string{"east\r\n", " east"}, "east"},
		{[]string{"east", "west"}, ""},
		{[]string{"east", ""}, ""},
		{[]string{"East"}, ""},
		{[]string{"local"}, ""},
	} {
		var secrets []*corev1.Secret
		for _, name := range c.given {
			secrets = append(secrets, &corev1.Secret{Data: map[string][]byte{placed.NameKey: []byte(name)}})
		}
		if got, err := nameFrom(secrets); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%q: got %q, %v; want %q", c.given, got, err, c.want)
		}
	}
}
