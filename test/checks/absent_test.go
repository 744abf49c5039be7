package checks_test

import (
	"bytes"
	"regexp"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func TestAFactThatASnapshotLeavesOutIsUnknown(t *testing.T) {
	t.Parallel()
	var saved bytes.Buffer
	world.Must(t, vcenter.NewSite(t, vcenter.Spec{}).Snapshot().Write(&saved))
	for fact, name := range map[string]string{
		"diskUUID": "CheckNodeDiskUUID", "ctkEnabled": "CollectNodeCBT", "accessible": "CheckDatastoreState", "userHasDomain": "CheckVCenterConnection",
		"attachments|claims": "CheckClaims", "state": "CheckNodeState",
		"listed": "CheckDatacenterConsistency", "privilegesOf": "CheckAccountPermissions", "controlPlaneSets": "CheckMachineSets",
		"leakedDisks": "CheckVolumes", "machineVCenters": "CheckMachineSets", "ignored": "CheckInfraConfig", "rejected": "CheckStorageClasses",
		"flagged": "CheckAlarms", "warnings": "CheckEvents", "tasks": "CheckFailedTasks",
	} {
		s, err := snapshot.Parse(regexp.MustCompile(`"(`+fact+`)":`).ReplaceAll(saved.Bytes(), []byte(`"other":`)))
		world.Must(t, err)
		t.Run(fact, func(t *testing.T) { scenario{also: outcomes{name: v1alpha1.Unknown}}.verify(t, judge(s)) })
	}
}

func TestASnapshotWithNoVCenterPassesNothingThatNeedsOne(t *testing.T) {
	t.Parallel()
	s := vcenter.NewSite(t, vcenter.Spec{}).Snapshot()
	s.VCenters = nil
	clusterAlone := []string{"CheckInfraConfig", "CheckNodeProviderID", "CountVolumeTypes", "CheckClaims", "CheckClaimGrowth", "CheckMachines"}
	r := judge(s)
	for _, c := range r.Checks {
		if c.Outcome != v1alpha1.Unknown && c.Outcome != v1alpha1.Skipped && !slices.Contains(clusterAlone, c.Name) {
			t.Errorf("%s is %s", c.Name, c.Outcome)
		}
	}
}

func TestALastKnownClusterIsNotTakenForThePresentOne(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{})
	// Since then a volume has moved, another was deleted, a node has a new lease and a host has died.
	site.AddAttachment("pv-0", "worker-0", time.Hour).Status.Attached = true
	site.AttachDisk("pv-0", "worker-2")
	site.RemoveDisk(site.DiskOf("pv-1").ID)
	site.SetGuestAddresses("worker-0", "198.51.100.9")
	site.SetReady("master-2", corev1.ConditionFalse)
	site.SetPower("master-0", snapshot.PoweredOff)
	site.SetHostConnection("esx-2", "notResponding")
	s := site.Snapshot()
	s.Cluster.LastKnown = s.Time.Add(-9 * time.Hour)
	scenario{
		want: []string{"CheckHostState Fail HostNotResponding " + esx2, "CheckNodeState Fail VMPoweredOff master-0"},
		says: []string{"may have lost its quorum, with only 1 of 3"}, never: []string{"still Ready"},
		also: outcomes{"CheckVolumeAttachments": v1alpha1.Unknown, "CheckVolumes": v1alpha1.Unknown, "CheckClaims": v1alpha1.Unknown},
	}.verify(t, judge(s))
}
