package process

import (
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	"k8s.io/component-base/cli/flag"
)

func TestTLSProfilesBecomeSettingsThatTheServerAccepts(t *testing.T) {
	custom := func(ciphers ...string) *configv1.TLSSecurityProfile {
		return &configv1.TLSSecurityProfile{Type: configv1.TLSProfileCustomType,
			Custom: &configv1.CustomTLSProfile{TLSProfileSpec: configv1.TLSProfileSpec{MinTLSVersion: configv1.VersionTLS12, Ciphers: ciphers}}}
	}
	const strong, weak = "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384", "TLS_RSA_WITH_AES_128_CBC_SHA"
	for name, test := range map[string]struct {
		profile      *configv1.TLSSecurityProfile
		version      string
		strong, weak bool
	}{
		"none is Intermediate":                 {nil, "VersionTLS12", true, false},
		"Old":                                  {&configv1.TLSSecurityProfile{Type: configv1.TLSProfileOldType}, "VersionTLS10", true, true},
		"Modern":                               {&configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType}, "VersionTLS13", false, false},
		"Custom drops a cipher that Go lacks":  {custom("AES128-SHA", "DHE-RSA-AES256-GCM-SHA384"), "VersionTLS12", false, true},
		"Custom with no usable cipher is 1.3":  {custom("DHE-RSA-AES256-GCM-SHA384"), "VersionTLS13", false, false},
		"Custom with no block is Intermediate": {&configv1.TLSSecurityProfile{Type: configv1.TLSProfileCustomType}, "VersionTLS12", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			got := settingsFor(test.profile)
			if got.minVersion != test.version || slices.Contains(got.ciphers, strong) != test.strong || slices.Contains(got.ciphers, weak) != test.weak {
				t.Errorf("got %+v", got)
			}
			if _, err := flag.TLSCipherSuites(got.ciphers); err != nil {
				t.Error(err)
			}
		})
	}
}
