package overview

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// cluster has one vCenter, in which all its findings are.
func cluster(context, server, instance string, findings ...v1alpha1.Finding) Cluster {
	for i := range findings {
		findings[i].VCenter = server
	}
	return Cluster{Context: context, Name: context, Report: &v1alpha1.Report{Findings: findings}, Snapshot: &snapshot.Snapshot{
		Cluster: snapshot.Cluster{Platform: snapshot.PlatformVSphere}, VCenters: []snapshot.VCenter{{Server: server, Port: 443, InstanceUUID: instance}}}}
}

func on(outcome v1alpha1.Outcome, kind, name string, privileges ...string) v1alpha1.Finding {
	return v1alpha1.Finding{Outcome: outcome, Object: v1alpha1.ObjectReference{Kind: kind, Name: name}, Actor: v1alpha1.VSphereAdministrator, Privileges: privileges}
}

func TestWhatIsShared(t *testing.T) {
	const fail, warn = v1alpha1.Fail, v1alpha1.Warn
	host, silenced, class := on(fail, "HostSystem", "/esx"), on(fail, "HostSystem", "/esx"), on(fail, "StorageClass", "thin")
	silenced.Silenced, class.Actor = "known", v1alpha1.ClusterAdministrator
	twin := cluster("b", "vc2", "2")
	twin.Name = "a"
	for name, tc := range map[string]struct {
		clusters []Cluster
		want     []string
	}{
		"one vCenter under two names is one, and the worst outcome counts": {
			[]Cluster{cluster("b", "vc", "1", on(warn, "HostSystem", "/esx")), cluster("a", "10.0.0.1", "1", host)}, []string{"Fail /esx [a b]"}},
		"one address at two sites is two": {
			[]Cluster{cluster("a", "vc", "1", host), cluster("b", "vc", "2", host)}, []string{"own a /esx", "own b /esx"}},
		"one that is down goes by its address": {
			[]Cluster{cluster("a", "vc", "", on(fail, "VCenter", "vc")), cluster("b", "VC", "", on(fail, "VCenter", "VC"))}, []string{"Fail vc [a b]"}},
		"one that refuses a cluster's login is still shared": {
			[]Cluster{cluster("a", "vc", "", on(fail, "VCenter", "vc")), cluster("b", "vc", "1", host)}, []string{"Fail vc [a]", "Fail /esx [b]"}},
		"nodes of one name are two": {
			[]Cluster{cluster("a", "vc", "1", on(fail, "Node", "n")), cluster("b", "vc", "1", on(fail, "Node", "n"))}, []string{"Fail n [a]", "Fail n [b]"}},
		"accounts that lack different privileges are two": {
			[]Cluster{cluster("a", "vc", "1", on(fail, "Folder", "/", "A")), cluster("b", "vc", "1", on(fail, "Folder", "/", "B"))}, []string{"Fail / [a]", "Fail / [b]"}},
		"what is silenced, or for the cluster's administrator, stays with the cluster": {
			[]Cluster{cluster("a", "vc", "1", silenced, class), cluster("b", "vc", "1", host), {Context: "c", Error: "down"}}, []string{"Fail /esx [b]", "own a /esx", "own a thin"}},
		"one cluster id twice warns": {[]Cluster{cluster("a", "vc1", "1"), twin}, []string{"Warn a [a b]"}},
	} {
		var got []string
		all := New(tc.clusters)
		for _, s := range all.Shared {
			got = append(got, fmt.Sprintf("%s %s %v", s.Outcome, s.Object.Name, s.Contexts))
		}
		for _, c := range all.Clusters {
			for _, f := range c.Own {
				got = append(got, "own "+c.Context+" "+f.Object.Name)
			}
		}
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
