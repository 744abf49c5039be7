package process

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const header = "apiVersion: operator.openshift.io/v1alpha1\nkind: GenericOperatorConfig\n"

func TestABadConfigNamesItsField(t *testing.T) {
	for text, want := range map[string]string{
		header + "servingInfo: {bindAdress: x}":                 `unknown field "servingInfo.bindAdress"`,
		header + "ServingInfo: {}":                              `unknown field "ServingInfo"`,
		header + "servingInfo: {bindAddress: '8443'}":           "servingInfo.bindAddress",
		header + "servingInfo: {bindAddress: 'localhost:8443'}": "servingInfo.bindAddress",
		header + "servingInfo: {bindAddress: '0.0.0.0:65536'}":  "servingInfo.bindAddress",
		header + "servingInfo: {bindNetwork: TCP}":              "servingInfo.bindNetwork",
		header + "servingInfo: {certFile: a}":                   "servingInfo.keyFile",
		header + "servingInfo: {minTLSVersion: '1.2'}":          "servingInfo.minTLSVersion",
		header + "servingInfo: {cipherSuites: [RC2]}":           "servingInfo.cipherSuites[0]",
		header + "leaderElection: {disable: maybe}":             "leaderElection.disable",
		header + "leaderElection: true":                         "leaderElection",
		header + "leaderElection: {retryPeriod: soon}":          "leaderElection.retryPeriod",
		header + "leaderElection: {renewDeadline: 107}":         "leaderElection.renewDeadline",
		header + "leaderElection: {retryPeriod: -1s}":           "leaderElection.retryPeriod",
		header + "leaderElection: {renewDeadline: 30s}":         "leaderElection.renewDeadline",
		header + "leaderElection: {leaseDuration: 107s}":        "leaderElection.leaseDuration",
		header + "kind: GenericOperatorConfig":                  `"kind" already set`,
		header + "---\n" + header:                               "more than one YAML document",
		header + "servingInfo: {":                               "line 3",
		"apiVersion: v1\nkind: ConfigMap":                       `"ConfigMap"`,
		"leaderElection: {disable: true}":                       "apiVersion and kind",
	} {
		if _, err := parseConfig([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.140q gave %v, want %q", text, err, want)
		}
	}
}

func padded(size int) string { return header + strings.Repeat("#", size-len(header)) }

func TestAConfigReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = header + "leaderElection:\n  leaseDuration: 3m\nservingInfo:\n  bindAddress: '[::]:8443'\n"
	want := emptyConfig()
	want.LeaderElection.LeaseDuration.Duration = 3 * time.Minute
	want.ServingInfo.BindAddress = "[::]:8443"
	for name, text := range map[string]string{
		"clean":            clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"as v1":            strings.Replace(clean, "v1alpha1", "v1", 1),
		"byte order mark":  "\ufeff" + clean,
		"document markers": "# ours\n---\n" + clean + "---\n\n",
	} {
		got, err := parseConfig([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAConfigWithNoSettingsGivesTheDefaults(t *testing.T) {
	for _, text := range []string{"", "\n", "# nothing yet\n", header, padded(maxConfigBytes)} {
		got, err := parseConfig([]byte(text))
		if diff := cmp.Diff(emptyConfig(), got); err != nil || diff != "" {
			t.Errorf("%.80q: %v\n%s", text, err, diff)
		}
	}
}

// What controllercmd is given must say what the user's file said.
func FuzzConfig(f *testing.F) {
	f.Add(header + "leaderElection: {leaseDuration: 3m}\nservingInfo: {minTLSVersion: VersionTLS13}")
	f.Add(header + "authentication: {disabled: true}")
	f.Add("[")
	f.Fuzz(func(t *testing.T, text string) {
		config, err := parseConfig([]byte(text))
		if err != nil {
			return
		}
		t.Setenv("TMPDIR", t.TempDir())
		path, err := writeConfig(config)
		if err != nil {
			t.Fatal(err)
		}
		copied, err := readConfig(path)
		if diff := cmp.Diff(config, copied, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	})
}

func TestConfigPastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(padded(maxConfigBytes+1)), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := readConfig(path); err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}
