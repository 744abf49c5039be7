package checks_test

import (
	"slices"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/detect/report"
	model "clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestAFindingStandsExactlyWhileItsSourceIsUnreadable(t *testing.T) {
	t.Parallel()
	deny := func(method string) func(site) { return func(s site) { s.Fail(vcenter.Denied, method) } }
	both := func(a, b func(site)) func(site) { return func(s site) { a(s); b(s) } }
	diskUUID := func(s site) { s.SetDiskUUID("worker-0", false) }
	mounted := func(on bool) func(site) { return func(s site) { s.SetMounted("ds-a", "esx-2", on) } }
	ntp := func(on bool) func(site) { return func(s site) { s.SetNTP("esx-2", on, "ntp.example.test") } }
	hostAway := func(s site) {
		s.EditHost("esx-2", func(h *mo.HostSystem) { h.Runtime.ConnectionState = types.HostSystemConnectionStateNotResponding })
	}
	diskGone := func(s site) { s.RemoveDisk(s.DiskOf("pv-0").ID) }
	for _, tc := range []struct {
		name        string
		first, then func(site)
		stands      bool
	}{
		{"its vCenter goes down", diskUUID, func(s site) { s.Stop() }, true},
		{"its VM is hidden", diskUUID, func(s site) { s.Hide("worker-0") }, true},
		{"its node is deleted in an outage", diskUUID, func(s site) { s.RemoveNode("worker-0"); s.Stop() }, false},
		{"it is repaired while another VM is hidden", diskUUID, func(s site) { s.SetDiskUUID("worker-0", true); s.Hide("worker-1") }, false},
		{"the host without the datastore goes away", mounted(false), hostAway, true},
		{"the host without the port group goes away", func(s site) { s.SetHostNetwork("esx-2", "net-a", false) }, hostAway, true},
		{"a mount is repaired while policies are hidden", mounted(false), both(mounted(true), deny("PbmQueryProfile")), false},
		{"a policy's finding, and policies are hidden", func(s site) { s.SetPolicy(vcenter.Policy) }, deny("PbmQueryProfile"), true},
		{"privileges cannot be asked for", func(s site) { s.Revoke("net-a") }, deny("FetchUserPrivilegeOnEntities"), true},
		{"a wrong clock becomes unreadable", func(s site) { s.SetHostClock("esx-2", time.Hour) }, deny("QueryDateTime"), true},
		{"NTP is repaired while the clock is unreadable", ntp(false), both(ntp(true), deny("QueryDateTime")), false},
		{"a lost disk, and volumes are hidden", diskGone, deny("CnsQueryAllVolume"), true},
		{"its volume is deleted while volumes are hidden", diskGone, both(func(s site) { s.Volumes = s.Volumes[1:] }, deny("CnsQueryAllVolume")), false},
		{"its host is emptied and retired", ntp(false), func(s site) {
			s.Migrate("master-1", "esx-1")
			s.Migrate("worker-1", "esx-1")
			s.Hide("esx-2")
		}, false},
		{"a tracked disk is not read again", func(s site) { track(s, "pv-0") }, func(s site) { s.Fail(vcenter.Broken, "RetrieveVStorageObject") }, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, vcenter.Spec{})
			tc.first(s)
			var earlier []check.Finding
			for _, result := range check.Run(model.New(s.Snapshot()), check.All(), v1alpha1.Thresholds{}) {
				earlier = append(earlier, result.Findings...)
			}
			if len(earlier) == 0 {
				t.Fatal("nothing was found at first")
			}
			tc.then(s)
			now := s.Snapshot()
			results := check.Run(model.New(now), check.All(), v1alpha1.Thresholds{})
			report.Carry(now, results, earlier)
			findings := report.Build(now, results).Findings
			i := slices.IndexFunc(findings, func(f v1alpha1.Finding) bool {
				return finding.KeyOf(f).Cause == finding.KeyOf(earlier[0].Finding).Cause
			})
			if stands := i >= 0; stands != tc.stands || stands && !findings[i].Stale {
				t.Errorf("%+v became %+v", earlier[0].Finding, findings)
			}
		})
	}
}

func TestSilencingOneHiddenServiceHidesNoOther(t *testing.T) {
	t.Parallel()
	s := vcenter.NewSite(t, vcenter.Spec{})
	s.Fail(vcenter.Denied, "CnsQueryAllVolume", "PbmQueryProfile")
	now := s.Snapshot()
	results := check.Run(model.New(now), check.All(), v1alpha1.Thresholds{})
	report.Silence(results, []v1alpha1.Silence{{Check: "CheckVolumes", Reason: "accepted"}}, now.Time)
	r := report.Build(now, results)
	if len(r.Findings) != 2 || r.Findings[0].Silenced != "" || r.Findings[1].Silenced == "" || outcomeOf(r, "CheckVolumes") != v1alpha1.Unknown {
		t.Errorf("got %+v", r)
	}
}

func TestLosingAccessToAHostOrADatastoreClearsNothing(t *testing.T) {
	t.Parallel()
	hide := func(names ...string) func(site) {
		return func(s site) {
			for _, name := range names {
				s.Hide(name)
			}
		}
	}
	for name, tc := range map[string]struct{ plant, lose func(site) }{
		"a host": {lose: hide("esx-2"), plant: func(s site) {
			s.SetNTP("esx-2", false)
			s.SetHostVersion("esx-2", "7.0.1")
			s.RaiseAlarm("esx-2", "Host memory status", "alarm.HostMemoryStatusAlarm")
			s.SetMounted("ds-a", "esx-2", false)
			s.SetHostNetwork("esx-2", "net-a", false)
		}},
		"a host that is down":       {lose: hide("esx-2"), plant: func(s site) { s.SetHostConnection("esx-2", "notResponding") }},
		"a host with two masters":   {lose: hide("esx-2"), plant: func(s site) { s.Migrate("master-0", "esx-2") }},
		"a host that lost a volume": {lose: hide("esx-2"), plant: func(s site) { s.SetUnreachable("ds-a", "esx-2", "AllPathsDown_Start") }},
		"a datastore": {lose: hide("ds-a"), plant: func(s site) {
			s.SetSpace("ds-a", 100<<30, 5<<30, 500<<30)
			s.RaiseAlarm("ds-a", "Datastore health", "alarm.DatastoreHealthAlarm")
			s.SetMounted("ds-a", "esx-2", false)
			s.Revoke("ds-a", "Datastore.AllocateSpace")
			s.RemoveDisk(s.DiskOf("pv-0").ID)
			s.AddClaim("shop/data", "thin-csi", "1Ti", corev1.ReadWriteOnce).Annotations = map[string]string{"volume.kubernetes.io/selected-node": "worker-0"}
		}},
		"a datastore that only a volume is on": {lose: hide("ds-x"), plant: func(s site) {
			s.AddDatastore("/dc-a/datastore/ds-x", "esx-1", "esx-2", "esx-3")
			disk := s.DiskOf("pv-0")
			disk.Datastore = "ds-x"
			s.PutDisk(disk)
			s.SetSpace("ds-x", 100<<30, 5<<30, 0)
		}},
		"a datastore that is down": {lose: hide("ds-a"), plant: func(s site) { s.SetDatastoreAccessible("ds-a", false) }},
		"a cluster with its hosts": {lose: hide("cl-a", "esx-1", "esx-2", "esx-3"), plant: func(s site) {
			s.Revoke("cl-a", "VApp.Import")
			s.SetNTP("esx-2", false)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, vcenter.Spec{})
			tc.plant(s)
			results, before := report.Judge(model.New(s.Snapshot()), report.Terms{Checks: check.All()})
			terms := report.Terms{Checks: check.All()}
			tc.lose(s)
			blind := model.New(s.Snapshot())
			var after v1alpha1.Report
			for range 2 {
				terms.Earlier = nil
				for _, result := range results {
					terms.Earlier = append(terms.Earlier, result.Findings...)
				}
				results, after = report.Judge(blind, terms)
			}
			for _, change := range finding.Diff(before.Findings, after.Findings) {
				if change.After == nil {
					t.Errorf("%s %s on %s was cleared", change.Before.Check, change.Before.Reason, change.Before.Object.Name)
				}
			}
			if t.Failed() || len(before.Findings) == 0 {
				t.Errorf("%q became %q", brief(before), brief(after))
			}
		})
	}
}
