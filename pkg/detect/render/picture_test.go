package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/sample"
)

// sketch spells a picture, with the outcome of all that did not pass.
func sketch(p *picture) string {
	name := func(m mark) string {
		return join("/", strings.TrimSuffix(fmt.Sprint(m.Label, "=", m.Outcome), "=Pass"), m.State)
	}
	hosts := func(boxes []*hostBox) (s string) {
		for _, h := range boxes {
			var nodes []string
			for _, n := range h.Nodes {
				nodes = append(nodes, name(*n))
			}
			s += fmt.Sprint(" ", name(h.mark), nodes)
		}
		return s
	}
	var parts []string
	for _, v := range p.VCenters {
		for _, d := range v.Domains {
			parts = append(parts, name(d.mark)+":"+hosts(d.Hosts))
		}
	}
	return join("; ", strings.Join(parts, "; "), strings.TrimSpace(hosts(p.Elsewhere)))
}

func TestPicture(t *testing.T) {
	type state struct {
		*snapshot.Snapshot
		*snapshot.VCenter
		*v1alpha1.Report
	}
	const first = "zone-0: esx-0[master-0]; "
	unread := &snapshot.Problem{Reason: snapshot.ReasonNoPermission}
	about := func(kind, name string) func(state) {
		return func(s state) {
			s.Findings = []v1alpha1.Finding{{Outcome: v1alpha1.Warn, VCenter: sample.Server, Object: v1alpha1.ObjectReference{Kind: kind, Name: name}}}
		}
	}
	runs := func(power, connection string) func(state) {
		return func(s state) { s.VMs[1].State = &snapshot.VMState{Power: power, Connection: connection} }
	}
	copyAt := func(path string) func(state) {
		return func(s state) {
			s.VMs = append(s.VMs, snapshot.VM{Ref: snapshot.Ref{Path: path}, UUID: s.VMs[1].UUID, Host: "host-0"})
		}
	}
	for name, c := range map[string]struct {
		change func(state)
		want   string
	}{
		"a vCenter that is down": {func(s state) { *s.VCenter = snapshot.VCenter{Server: s.Server, Problem: unread} },
			"zone-0=Unknown:; zone-1=Unknown:; VM not identified=Skipped[master-0=Unknown master-1=Unknown]"},
		"an unreadable VM":    {func(s state) { s.VMs[1].Problem = unread }, first + "zone-1: esx-1[master-1=Unknown]"},
		"a disconnected host": {func(s state) { s.Hosts[1].ConnectionState = "notResponding" }, first + "zone-1: esx-1=Unknown[master-1=Unknown/unreachable]"},
		"a dead host": {func(s state) { s.Hosts[1].ConnectionState = "notResponding"; about("HostSystem", s.Hosts[1].Path)(s) },
			first + "zone-1: esx-1=Warn[master-1=Warn/unreachable]"},
		"a VM that is off":        {func(s state) { runs(snapshot.PoweredOff, snapshot.Connected)(s); about("Node", "master-1")(s) }, first + "zone-1: esx-1[master-1=Warn/off]"},
		"off, and not checked":    {runs(snapshot.PoweredOff, snapshot.Connected), first + "zone-1: esx-1[master-1=Skipped/off]"},
		"an orphaned VM":          {runs(snapshot.PoweredOn, snapshot.Orphaned), first + "zone-1: esx-1[master-1=Skipped/orphaned]"},
		"a VM that runs":          {runs(snapshot.PoweredOn, snapshot.Connected), first + "zone-1: esx-1[master-1]"},
		"a hidden host":           {func(s state) { s.Hosts = s.Hosts[:1] }, first + "zone-1:; Host not known=Skipped[master-1]"},
		"a bare-metal node":       {func(s state) { s.Cluster.Nodes.Value[1].Foreign = true }, first + "zone-1: esx-1[]; Not vSphere VMs=Skipped[master-1=Skipped]"},
		"a clone":                 {copyAt("/dc/vm/clone"), first + "zone-1: esx-1[]; VM not identified=Skipped[master-1=Unknown]"},
		"a replica elsewhere":     {copyAt("/recovery/vm/master-1"), first + "zone-1: esx-1[master-1]"},
		"a finding about the VM":  {about("VirtualMachine", "/dc/vm/master-1"), first + "zone-1: esx-1[master-1=Warn]"},
		"a finding about storage": {about("Datastore", "/dc/datastore/ssd-1"), first + "zone-1=Warn: esx-1[master-1]"},
		"a finding about a zone":  {about("FailureDomain", "zone-1"), first + "zone-1=Warn: esx-1[master-1]"},
		"a slash in a name":       {func(s state) { s.Hosts[1].Path += "%2fb%252f" }, first + "zone-1: esx-1/b%2f[master-1]"},
		"before installation":     {func(s state) { s.Cluster.Nodes.Value, s.VMs = nil, nil }, "zone-0: esx-0[]; zone-1: esx-1[]"},
		"a host in no zone": {func(s state) { s.Hosts[1].Cluster, s.Hosts[1].Path = "", "/dc/host/lone/lone" },
			first + "zone-1:; Outside the failure domains=Skipped: lone[master-1]"},
		"two zones on one cluster": {func(s state) { s.Sites[1].Cluster, s.Hosts[1].Cluster = s.Sites[0].Cluster, "domain-c0" },
			"zone-0: esx-0[master-0] esx-1[]; zone-1: esx-0[] esx-1[master-1]"},
		"zones by host group": {func(s state) {
			s.Sites[1].Cluster, s.Hosts[1].Cluster = s.Sites[0].Cluster, "domain-c0"
			s.Clusters = []snapshot.ComputeCluster{{Ref: s.Sites[0].Cluster.Found[0], HostGroups: map[string][]string{"zone-0": {"host-0"}, "zone-1": {"host-1"}}}}
			for i := range s.Sites {
				s.Sites[i].Domain.ZoneAffinity, s.Sites[i].Domain.HostGroup = snapshot.AffinityHostGroup, s.Sites[i].Domain.Name
			}
		}, first + "zone-1: esx-1[master-1]"},
		"a legacy workspace": {func(s state) { s.Cluster.FailureDomains, s.Sites = nil, []snapshot.Site{{}} }, "[Workspace]: esx-0[master-0] esx-1[master-1]"},
	} {
		page := Page{Snapshot: sample.Snapshot(2, 2)}
		c.change(state{page.Snapshot, &page.Snapshot.VCenters[0], &page.Report})
		if diff := cmp.Diff(c.want, sketch(page.picture())); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		written(t, "html", page)
	}
}

func TestNodesBecomeSquaresPastTheLimit(t *testing.T) {
	for _, nodes := range []int{maxNamedNodes, maxNamedNodes + 1} {
		drawn := Page{Snapshot: sample.Snapshot(nodes, 1)}.picture().VCenters[0].Domains[0].Hosts[0].Nodes
		if squares := slices.ContainsFunc(drawn, func(m *mark) bool { return m.Square }); squares != (nodes > maxNamedNodes) {
			t.Errorf("%d nodes: squares is %t", nodes, squares)
		}
	}
}
