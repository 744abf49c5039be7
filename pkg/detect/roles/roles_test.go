package roles_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func TestEveryRoleAndPrivilegeIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/privileges.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, role := range roles.All() {
		for _, word := range append(role.Privileges(), role.Name) {
			if !strings.Contains(string(page), "`"+word+"`") {
				t.Errorf("docs/privileges.md lacks %s", word)
			}
		}
	}
	// These are the counts in OpenShift's documentation.
	if root, folder := len(roles.Root.Needed), len(roles.Folder.Needed); root != 11 || folder != 28 {
		t.Errorf("%d privileges on the root and %d on a folder", root, folder)
	}
}

func TestMend(t *testing.T) {
	readOnly := []string{"System.Anonymous", "System.Read", "System.View"}
	with := func(privileges ...string) []string { return slices.Concat(privileges, readOnly) }
	root, datastore := snapshot.Ref{Kind: "Folder", ID: "x", Path: "/"}, snapshot.Ref{Kind: "Datastore", ID: "x", Path: "/dc/datastore/ds"}
	type held = map[string][]string
	for name, tc := range map[string]struct {
		lack roles.Lack
		// want ends the last command, or is part of the advice.
		want string
	}{
		"the root's permission does not propagate": {roles.Lack{Object: root, Missing: roles.Root.Needed[:1], Held: held{"x": with(roles.Root.Needed[1:]...), "dc": readOnly}},
			"-role openshift-vcenter -propagate=false /"},
		"a cluster's does": {roles.Lack{Object: snapshot.Ref{Kind: "ClusterComputeResource", ID: "x", Path: "/dc/host/cl"}, Missing: roles.Cluster.Needed, Held: held{"x": readOnly}},
			"-role openshift-cluster -propagate=true /dc/host/cl"},
		"browsing alone gets no right to write": {roles.Lack{Object: datastore, Missing: []string{"Datastore.Browse"}, Held: held{"x": readOnly}},
			"-role steward-audit-datastore -propagate=false /dc/datastore/ds"},
		"a hidden host": {roles.Lack{Object: snapshot.Ref{Kind: "HostSystem", ID: "x", Path: "/dc/host/cl/esx"}, Missing: []string{"System.Read"}, Held: held{}},
			"-role ReadOnly -propagate=false /dc/host/cl/esx"},
		"a role of the site's own is not replaced": {roles.Lack{Object: datastore, Missing: []string{"Datastore.Browse"}, Held: held{"x": with("Datastore.Rename")}},
			"advice: Add these to the role that the account has there, which `govc permissions.ls /dc/datastore/ds` names"},
		"nor is a permission that others inherit": {roles.Lack{Object: root, Missing: roles.Root.Needed, Held: held{"x": readOnly, "dc": readOnly}},
			"advice: The account's permission here seems to propagate"},
		"nor one that is not known": {roles.Lack{Object: datastore, Missing: []string{"Datastore.Browse"}}, "vCenter did not say"},
		"two privileges do not get a role of 28": {roles.Lack{Object: snapshot.Ref{Kind: "Folder", ID: "x", Path: "/dc/vm/f"}, Missing: roles.OnNode, Held: held{"x": readOnly}},
			"advice: Make a role of these"},
	} {
		commands, advice := tc.lack.Mend()
		if got := strings.Join(commands, "\n") + "advice: " + advice; !strings.Contains(got, tc.want) || (len(commands) == 0) == (advice == "") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestCommandsSurviveAShell(t *testing.T) {
	for path, want := range map[string]string{
		`/dc/network/o'brien & "co" $(false) ; x`: `/dc/network/o'brien & "co" $(false) ; x`,
		"/dc/network/team [a]*":                   `/dc/network/team \[a]\*`,
		"/dc/network/two\nlines":                  "Network:network-7",
	} {
		commands, _ := roles.Lack{Object: snapshot.Ref{Kind: "Network", ID: "network-7", Path: path}, Missing: []string{"Network.Assign"}, Held: map[string][]string{"network-7": nil}}.Mend()
		run := func(principal string) (string, error) {
			out, err := exec.CommandContext(t.Context(), "sh", "-c", `govc() { printf '%s|' "$@"; }; PRINCIPAL=`+principal+"\n"+commands[len(commands)-1]).Output()
			return string(out), err
		}
		want = `permissions.set|-principal|CORP\robot|-role|openshift-port-group|-propagate=false|` + want + "|"
		if got, err := run(`'CORP\robot'`); err != nil || got != want {
			t.Errorf("govc gets %s (%v), want %s", got, err, want)
		}
		if got, err := run(""); err == nil || got != "" {
			t.Errorf("with no PRINCIPAL govc gets %s", got)
		}
	}
}

// The expected permissions are those of the installer's docs/user/vsphere/privileges.md.
func TestPlan(t *testing.T) {
	base := snapshot.FailureDomain{Name: "a", Server: "vc", Datacenter: "dc", ComputeCluster: "/dc/host/cl", Datastore: "ds", Networks: []string{"net"}}
	edited := func(edit func(*snapshot.FailureDomain)) snapshot.FailureDomain {
		domain := base
		edit(&domain)
		return domain
	}
	inPool := edited(func(d *snapshot.FailureDomain) {
		d.ResourcePool, d.Folder = "/dc/host/cl/Resources/team", "/dc/vm/ours"
	})
	common := []string{"/ openshift-vcenter false", "/dc/datastore/ds openshift-datastore false", "/dc/network/net openshift-port-group false", "/dc/network/net ReadOnly false"}
	for name, tc := range map[string]struct {
		purpose roles.Purpose
		domains []snapshot.FailureDomain
		want    []string
	}{
		"the installer makes the folder": {roles.ForInstall, []snapshot.FailureDomain{base},
			append([]string{"/dc openshift-install-datacenter true", "/dc/host/cl openshift-cluster true"}, common...)},
		"a folder and a pool are made beforehand": {roles.ForInstall, []snapshot.FailureDomain{inPool},
			append([]string{"/dc ReadOnly false", "/dc/host/cl openshift-cluster-storage true", "/dc/host/cl/Resources/team openshift-resource-pool true", "/dc/vm/ours openshift-folder true"}, common...)},
		"a running cluster has the installer's folder, and the root pool is the cluster": {roles.ForCluster,
			[]snapshot.FailureDomain{edited(func(d *snapshot.FailureDomain) { d.ResourcePool = "/dc/host/cl//Resources" })},
			append([]string{"/dc ReadOnly false", "/dc/host/cl openshift-cluster true", "/dc/vm/prod-x7k2p openshift-folder true"}, common...)},
		"one object gets one permission, with all that its failure domains need": {roles.ForCluster,
			[]snapshot.FailureDomain{edited(func(d *snapshot.FailureDomain) { d.ZoneAffinity, d.Folder = snapshot.AffinityHostGroup, "ours" }), inPool},
			append([]string{"/dc ReadOnly false", "/dc/host/cl openshift-cluster-host-groups true", "/dc/host/cl/Resources/team openshift-resource-pool true", "/dc/vm/ours openshift-folder true"}, common...)},
		"an audit only reads": {roles.ForAudit, []snapshot.FailureDomain{inPool},
			[]string{"/ steward-audit-vcenter false", "/dc ReadOnly true", "/dc/datastore/ds steward-audit-datastore false"}},
	} {
		cluster := &snapshot.Cluster{Name: "prod-x7k2p", VCenters: []snapshot.DeclaredVCenter{{Server: "vc", Datacenters: []string{"dc"}}}, FailureDomains: tc.domains}
		var got []string
		for _, p := range roles.PlanFor(cluster, tc.purpose).Permissions {
			got = append(got, fmt.Sprint(p.Object, " ", p.Role, " ", p.Propagate))
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(tc.want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
