package impact_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/vmware/govmomi/simulator"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// principal starts with no permission anywhere.
const principal = `CORP.TEST\openshift`

// shell runs a script in which govc, the real one, is an administrator of the site.
func shell(t *testing.T, s site, script string, env ...string) world.Result {
	return world.Exec(t, "sh", append([]string{fmt.Sprintf("GOVC_URL=https://%s:%d/sdk", s.Server, s.Port), "GOVC_USERNAME=" + vcenter.User, "GOVC_PASSWORD=" + vcenter.Password,
		"GOVC_INSECURE=1", "GOVC_PERSIST_SESSION=false", "PRINCIPAL=" + principal}, env...), "-ec", script)
}

func mustRun(t *testing.T, s site, script string) {
	t.Helper()
	if result := shell(t, s, script); result.ExitCode != 0 {
		t.Fatalf("%s\n%s", result.Stderr, script)
	}
}

func audit(t *testing.T, code int, config string) v1alpha1.Report {
	t.Helper()
	return decode[v1alpha1.Report](t, run(t, code, "check", "--install-config", config, "--audit-user", principal, "-o", "json"))
}

func TestTheScriptGivesWhatTheChecksAskFor(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		spec    vcenter.Spec
		replace []string
	}{
		"odd names, a pool and host groups":                  {spec: vcenter.Spec{Zones: 2, OddNames: true, CustomPool: true, HostGroups: true}},
		"two vCenters, in which the installer makes folders": {spec: vcenter.Spec{VCenters: 2}, replace: []string{"folder:", "unused:"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, tc.spec)
			s.AddDatastore(s.Zones[0].Datacenter + "/datastore/another team's")
			file := strings.NewReplacer(tc.replace...).Replace(s.InstallConfig())
			config := world.WriteFile(t, "install-config.yaml", file)
			if first := audit(t, 1, config).Findings[0]; first.Reason != "AccountHasNoPermission" {
				t.Errorf("an account with no permission gives %+v", first)
			}

			s.ResetCounts()
			script := run(t, 0, "roles", "-o", "govc", "--install-config", world.WriteFile(t, "no-password.yaml", strings.ReplaceAll(file, "password:", "unused:")))
			if result := shell(t, s, script, "PRINCIPAL="); result.ExitCode == 0 || s.Counts().Requests > 0 {
				t.Errorf("printing the script, and running it with no PRINCIPAL, made %d requests: %+v", s.Counts().Requests, result)
			}
			mustRun(t, s, script)
			once := s.Privileges(principal)
			mustRun(t, s, script)
			if diff := cmp.Diff(once, s.Privileges(principal)); diff != "" {
				t.Errorf("the second run changed:\n%s", diff)
			}
			if report := audit(t, 0, config); report.Summary.Unknown > 0 {
				t.Errorf("%d checks could not look: %+v", report.Summary.Unknown, report.Findings)
			}
			for object, held := range once {
				if object != "/" && slices.Contains(held, "Cns.Searchable") || strings.HasSuffix(object, "team's") && slices.Contains(held, "Datastore.Browse") {
					t.Errorf("%s has %q", object, held)
				}
			}
		})
	}
}

func TestTheScriptTakesNothingAway(t *testing.T) {
	t.Parallel()
	const set = `govc permissions.set -principal "$PRINCIPAL" `
	for name, tc := range map[string]struct {
		before string
		// left is the object on which the script can set nothing.
		left string
	}{
		"everything is readable through the root": {before: set + "-role ReadOnly /"},
		"the account is an administrator":         {before: set + "-role Admin /"},
		"a role of the site's own has more, and lacks some": {left: "/dc-a/datastore/ds-a",
			before: "govc role.create 'our storage' Datastore.Rename\n" + set + "-role 'our storage' /dc-a/datastore"},
		"a role of the site's own has more, and does not reach the hosts": {left: "/dc-a/host/cl-a",
			before: set + "-role Admin -propagate=false /dc-a/host/cl-a"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, vcenter.Spec{})
			s.AddDatastore("/dc-a/datastore/another")
			config := world.WriteFile(t, "install-config.yaml", s.InstallConfig())
			mustRun(t, s, tc.before)
			before := s.Privileges(principal)
			// vCenter lists an account as DOMAIN\user, however it was spelt.
			result := shell(t, s, run(t, 0, "roles", "--for", "cluster", "-o", "govc", "--install-config", config), `PRINCIPAL=corp.test\OpenShift`)
			if (result.ExitCode == 0) != (tc.left == "") || !strings.Contains(result.Stderr, tc.left) {
				t.Errorf("the script gave %+v", result)
			}
			after := s.Privileges(principal)
			for object, held := range before {
				if lost := sets.New(held...).Delete(after[object]...); lost.Len() > 0 {
					t.Errorf("%s has lost %q", object, sets.List(lost))
				}
			}
			if tc.left == "" {
				audit(t, 0, config)
			}
			if !slices.Contains(after["/dc-a/host/cl-a"], "Host.Config.Storage") {
				t.Error("the CSI driver may make no file volumes in the cluster")
			}
		})
	}
}

// The test site has no switches, so this one uses the stock simulator.
func TestTheScriptFindsAPortGroupsSwitch(t *testing.T) {
	model := simulator.VPX()
	world.Must(t, model.Create())
	defer model.Remove()
	server := model.Service.NewServer()
	defer server.Close()
	script := run(t, 0, "roles", "-o", "govc", "--install-config", world.WriteFile(t, "install-config.yaml",
		"platform: {vsphere: {vCenter: "+server.URL.Hostname()+", datacenter: DC0, defaultDatastore: LocalDS_0, cluster: DC0_C0, folder: /DC0/vm, network: DC0_DVPG0}}"))
	result := world.Exec(t, "sh", []string{"GOVC_URL=" + server.URL.String(), "GOVC_INSECURE=1", "GOVC_PERSIST_SESSION=false", "PRINCIPAL=robot"},
		"-c", script+"govc permissions.ls -a=false /DC0/network/DVS0")
	if !strings.Contains(strings.Join(strings.Fields(result.Stdout), " "), "robot No") {
		t.Errorf("the switch has no permission: %+v", result)
	}
}

func TestGrantsMendAndTakeNothingAway(t *testing.T) {
	t.Parallel()
	s := vcenter.NewSite(t, vcenter.Spec{})
	s.Rename("/dc-a/vm/prod", "prod[1]")
	s.CloneVM("worker-0", "/dc-a/vm/prod1/theirs")
	// The login may only read.
	for _, object := range []string{"/", "cl-a", "ds-a", "net-a", "prod[1]"} {
		s.Revoke(object)
	}
	config := world.WriteFile(t, "install-config.yaml", strings.ReplaceAll(s.InstallConfig(), "/vm/prod", "/vm/prod[1]"))
	mustRun(t, s, run(t, 0, "roles", "-o", "govc", "--install-config", config))
	whole := s.Privileges(principal)
	mustRun(t, s, `govc role.update -r openshift-vcenter Cns.Searchable
		govc permissions.set -principal "$PRINCIPAL" -role ReadOnly /dc-a/host/cl-a '/dc-a/vm/prod\[1]'
		govc role.create ours Datastore.Rename Datastore.Browse
		govc permissions.set -principal "$PRINCIPAL" -role ours -propagate=false /dc-a/datastore/ds-a`)
	whole["/dc-a/datastore/ds-a"] = s.Privileges(principal)["/dc-a/datastore/ds-a"]

	var advised []string
	for _, grant := range audit(t, 1, config).MissingPrivileges {
		if mustRun(t, s, strings.Join(grant.Commands, "\n")); grant.Advice != "" {
			advised = append(advised, grant.Object.Name)
		}
	}
	if diff := cmp.Diff(whole, s.Privileges(principal)); diff != "" || !slices.Equal(advised, []string{"/dc-a/datastore/ds-a"}) {
		t.Errorf("advice for %q, and after the grants (-want +got):\n%s", advised, diff)
	}
	mustRun(t, s, "govc role.update -a ours "+strings.Join(audit(t, 1, config).MissingPrivileges[0].Privileges, " "))

	// What the login itself may not do is no failure.
	s.Fail(vcenter.Denied, "SearchDatastore_Task")
	if report := audit(t, 0, config); len(report.MissingPrivileges) > 0 {
		t.Errorf("the login's lacks are taken for the account's: %+v", report.MissingPrivileges)
	}
	run(t, 1, "check", "--install-config", config)
}
