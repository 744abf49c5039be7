package detector_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func TestPreflightNeedsNoAPIServer(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{Zones: 2})
	config := world.WriteFile(t, "install-config.yaml", site.InstallConfig())
	requireFindings(t, checkJSON(t, 0, nil, "--install-config", config), "NotInSystemTrustStore 127.0.0.1")
	trusting := []string{"SSL_CERT_FILE=" + world.WriteFile(t, "roots.pem", site.CABundle)}
	if report := checkJSON(t, 0, trusting, "--install-config", config, "--fail-on", "unknown"); report.Summary.Pass < 15 {
		t.Errorf("a healthy site passes only %d checks", report.Summary.Pass)
	}

	site.Revoke("cl-a", "VApp.AssignResourcePool")
	site.Untag("cl-b", vcenter.ZoneCategory, "zone-b")
	site.SetMounted("ds-b", "esx-5", false)
	site.SetHostVersion("esx-1", "7.0.1")
	want := []string{"ZoneTagMissing /dc-b/host/cl-b", "MissingPrivileges /dc-a/host/cl-a", "DatastoreNotMounted /dc-b/datastore/ds-b", "VersionBlocksUpgrade /dc-a/host/cl-a/esx-1"}
	requireFindings(t, checkJSON(t, 1, trusting, "--install-config", config), want...)

	blank := world.WriteFile(t, "install-config.yaml", strings.ReplaceAll(site.InstallConfig(), "password: "+vcenter.Password, "password: ''"))
	requireFindings(t, checkJSON(t, 1, append(trusting, "STEWARD_VCENTER_PASSWORD="+vcenter.Password), "--install-config", blank), want...)

	saved := filepath.Join(t.TempDir(), "snapshot.json")
	for _, format := range []string{"table", "json", "yaml", "junit", "html"} {
		result := check(t, nil, "--install-config", config, "-o", format, "--save", saved, "-v=10")
		snapshot, err := os.ReadFile(saved)
		world.Must(t, err)
		if told := result.Stdout + result.Stderr + string(snapshot); strings.Contains(told, vcenter.Marker) || strings.Contains(told, "\x1b") || !strings.Contains(result.Stdout, "VApp.AssignResourcePool") {
			t.Errorf("-o %s shows a secret or colour, or lacks the privilege:\n%s", format, result.Stdout)
		}
	}
	if open := site.OpenSessions(); open != 0 {
		t.Errorf("%d logins are left", open)
	}
}

func TestExitCodes(t *testing.T) {
	t.Parallel()
	baseline := world.WriteFile(t, "report.json", check(t, nil, "--demo", "-o", "json").Stdout)
	partial := world.WriteFile(t, "report.json", check(t, nil, "--demo", "-o", "json", "--skip", "CheckNodeDiskUUID").Stdout)
	outage := world.WriteFile(t, "outage.json", `{"formatVersion": 1, "vcenters": [{"server": "vc1", "problem": {"reason": "Timeout"}}],
		"cluster": {"platform": "VSphere", "nodes": {"value": [{"name": "n", "providerID": "vsphere://1"}]}}}`)
	huge := filepath.Join(t.TempDir(), "huge.json")
	world.Must(t, os.WriteFile(huge, nil, 0o600))
	world.Must(t, os.Truncate(huge, 128<<20+1))
	for _, tc := range []struct {
		args string
		code int
		says string
	}{
		{"--demo", 1, "disk.EnableUUID is off"},
		{"--demo --only CheckNodeSnapshots,ClusterInfo", 0, "snapshot"},
		{"--demo --only CheckNodeSnapshots --fail-on WARN", 1, "snapshot"},
		{"--demo --only CheckDatastoreCapacity --fail-on warn --datastore-free-percent 0", 0, "PASS\n  CheckDatastoreCapacity\n\nNo problems found."},
		{"--demo --baseline " + baseline, 0, ""},
		{"--demo --baseline " + partial, 1, "disk.EnableUUID is off"},
		{"--from " + outage + " --only CheckNodeDiskUUID --fail-on unknown --baseline " + baseline, 1, ""},
		{"--demo --only CheckTypo", 2, `no check named "CheckTypo"`},
		{"--demo --only ClusterInfo --skip ClusterInfo", 2, "no check to run"},
		{"--demo -o pdf", 2, "is not one of table"},
		{"--demo --fail-on never", 2, "is not one of fail"},
		{"--demo --timeout 0s", 2, "above zero"},
		{"--demo --from x", 2, "demo"},
		{"--from " + baseline, 2, "operator check --save"},
		{"--from " + huge, 2, "limit of 128 MiB"},
		{"--install-config " + huge, 2, "limit of 4 MiB"},
		{"--demo --save " + filepath.Join(huge, "x"), 2, "--save"},
		{"", 2, "no cluster to check"},
	} {
		result := check(t, nil, strings.Fields(tc.args)...)
		if result.ExitCode != tc.code || !strings.Contains(result.Stdout+result.Stderr, tc.says) || tc.code == 2 && result.Stdout != "" {
			t.Errorf("check %s exited %d, want %d and %q:\n%s%s", tc.args, result.ExitCode, tc.code, tc.says, result.Stdout, result.Stderr)
		}
	}
}
