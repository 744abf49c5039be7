package enrolment

import (
	"testing"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/protocol"
)

func TestKeyBits(t *testing.T) {
	asks := func(algorithm string) *protocol.CSRInfo {
		return &protocol.CSRInfo{Certificate: protocol.Requirements{KeyAlgorithm: algorithm}}
	}
	for name, c := range map[string]struct {
		size int32
		info *protocol.CSRInfo
		want int
	}{
		"the default is Kyma's":                 {0, nil, 4096},
		"the service does not lower it":         {0, asks("rsa2048"), 4096},
		"the spec does":                         {2048, asks("rsa2048"), 2048},
		"a service that asks for more wins":     {2048, asks("RSA3072"), 3072},
		"an unknown algorithm asks for nothing": {2048, asks("ecdsa4096"), 2048},
	} {
		if got := keyBits(v1alpha1.Settings{KeySize: c.size}, c.info); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
