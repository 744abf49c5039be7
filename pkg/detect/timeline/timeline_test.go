package timeline

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var (
	noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

	theVM = snapshot.Named{Kind: "VirtualMachine", ID: "vm-1", Name: "worker"}
	esxA  = snapshot.Named{Kind: "HostSystem", ID: "host-a", Name: "esx-a"}
	esxB  = snapshot.Named{Kind: "HostSystem", ID: "host-b", Name: "esx-b"}
)

// minute returns a time in the hour before noon.
func minute(n int) time.Time { return noon.Add(time.Duration(n-60) * time.Minute) }

// oneNode is a snapshot of noon, at which the node "worker" runs on esx-b. The events are given as vCenter recorded them.
func oneNode(events ...snapshot.Event) *snapshot.Snapshot {
	for i := range events {
		events[i].Key = int32(i + 1)
	}
	history := func(events []snapshot.Event) *snapshot.Section[snapshot.History] {
		return &snapshot.Section[snapshot.History]{Value: snapshot.History{Since: minute(0), Events: events}}
	}
	s := &snapshot.Snapshot{Time: noon, VCenters: []snapshot.VCenter{{Server: "vc", History: history(events),
		Hosts: []snapshot.Host{{Ref: snapshot.Ref{ID: esxA.ID}}, {Ref: snapshot.Ref{ID: esxB.ID}}},
		VMs:   []snapshot.VM{{Ref: snapshot.Ref{ID: theVM.ID, Path: "/dc/vm/worker"}, Name: "worker", UUID: "42", Host: esxB.ID}},
	}}}
	s.Cluster.History, s.Cluster.Nodes.Value = history(nil), []snapshot.Node{{Name: "worker", ProviderID: "vsphere://42"}}
	return s
}

func TestEntries(t *testing.T) {
	for name, c := range map[string]struct {
		events []snapshot.Event
		want   []string
	}{
		"a host's event has the nodes that ran there at the time": {[]snapshot.Event{
			{Time: minute(1), Type: snapshot.EventHostDisconnected, Object: esxA},
			{Time: minute(2), Type: snapshot.EventMigrated, Object: theVM, From: esxA, Host: esxB},
			{Time: minute(3), Type: snapshot.EventHostLost, Object: esxA},
		}, []string{
			"11:01 [worker] Host esx-a was disconnected from vCenter",
			"11:02 [worker] VM worker was moved from esx-a to esx-b",
			"11:03 [] Host esx-a stopped responding",
		}},
		"a restart by HA is told once, and names the one host that was lost": {[]snapshot.Event{
			{Time: minute(1), Type: snapshot.EventHostLost, Object: esxA},
			{Time: minute(2), Type: snapshot.EventRestartedByHA, Object: theVM, Host: esxB},
			{Time: minute(3), Type: snapshot.EventRestartedByHA, Object: theVM, Host: esxB},
		}, []string{
			"11:01 [worker] Host esx-a stopped responding",
			"11:02 [worker] vSphere HA restarted VM worker on esx-b, after host esx-a failed",
		}},
		"a loss and its recovery are one entry, and another switch's is not": {[]snapshot.Event{
			{Time: minute(1), Type: snapshot.EventNetworkLost, Object: esxB, Subject: "vSwitch0"},
			{Time: minute(2), Type: snapshot.EventNetworkRestored, Object: esxB, Subject: "vSwitch1"},
			{Time: minute(6), Type: snapshot.EventNetworkRestored, Object: esxB, Subject: "vSwitch0"},
		}, []string{
			"11:01 [worker] Host esx-b lost the uplinks of switch vSwitch0 for 5 minutes",
			"11:02 [worker] Host esx-b regained an uplink of switch vSwitch1",
		}},
		"repeats fold until there is a pause, or another user": {[]snapshot.Event{
			{Time: minute(1), Type: snapshot.EventReset, Object: theVM, User: "a"},
			{Time: minute(9), Type: snapshot.EventReset, Object: theVM, User: "a"},
			{Time: minute(30), Type: snapshot.EventReset, Object: theVM, User: "a"},
			{Time: minute(31), Type: snapshot.EventReset, Object: theVM, User: "b"},
		}, []string{"11:01 [worker] VM worker was reset x2", "11:30 [worker] VM worker was reset", "11:31 [worker] VM worker was reset"}},
		"what is older than the window is left out": {[]snapshot.Event{{Time: minute(-1), Type: snapshot.EventReset, Object: theVM}}, nil},
	} {
		var got []string
		for _, e := range New(site.New(oneNode(c.events...)), time.Hour).Events {
			line := fmt.Sprintf("%s %v %s", e.Time.Format("15:04"), e.Nodes, e.Message)
			if e.Count > 0 {
				line += fmt.Sprint(" x", e.Count)
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestNotesSayWhatIsMissing(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*snapshot.VCenter)
		want   []string
	}{
		"nothing": {func(*snapshot.VCenter) {}, nil},
		"a vCenter is down": {func(v *snapshot.VCenter) { v.Problem = &snapshot.Problem{Message: "no answer"} },
			[]string{"The events of vCenter vc could not be read: no answer."}},
		"a limit was met": {func(v *snapshot.VCenter) { v.History.Value.Cut, v.History.Value.Since = true, minute(5) },
			[]string{"The events of vCenter vc are complete only from 11:05 UTC: there are more than the limit."}},
		"the snapshot goes less far back": {func(v *snapshot.VCenter) { v.History.Value.Since = minute(30) },
			[]string{"The snapshot holds the events of vCenter vc only from 11:30 UTC."}},
		"the clock was set back": {func(v *snapshot.VCenter) {
			v.History.Value.Events = []snapshot.Event{{Key: 2, Time: minute(10), User: "b"}, {Key: 1, Time: minute(40), User: "a"}}
		}, []string{"The clock of vCenter vc was set back by at least 30 minutes, so what it recorded before 11:10 UTC is shown too late."}},
		"a host's event came late": {func(v *snapshot.VCenter) {
			v.History.Value.Events = []snapshot.Event{{Key: 2, Time: minute(10)}, {Key: 1, Time: minute(40), User: "a"}}
		}, nil},
	} {
		s := oneNode()
		c.change(&s.VCenters[0])
		if diff := cmp.Diff(c.want, New(site.New(s), time.Hour).Notes); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
