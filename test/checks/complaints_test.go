package checks_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/collect"
	model "clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

const (
	someone      = `CORP\alice`
	taskFinding  = "CheckFailedTasks Warn TaskFailed 127.0.0.1"
	vsanCluster  = "/dc-a/host/cl-a"
	uplinkIsLost = "Lost uplink redundancy on DVPorts: 12. Physical NIC vmnic1 is down."
)

func minutesAgo(n int) time.Time { return time.Now().Add(-time.Duration(n) * time.Minute) }

func loseUplink(s site, host string, at time.Time) int32 {
	return s.Warn(at, "", host, vcenter.Extended("esx.problem.net.dvport.redundancy.lost", "12", "vmnic1"), uplinkIsLost)
}

func regainUplink(s site, host, adapter string, at time.Time) {
	s.Post(at, "", host, vcenter.Extended("esx.clear.net.dvport.redundancy.restored", "12, 14", adapter))
}

func complaintScenarios() []scenario {
	return slices.Concat(failedTaskScenarios(), warningScenarios(), flagScenarios(), vsanScenarios())
}

func TestWhatVCenterKnows(t *testing.T) { play(t, complaintScenarios()) }

func failedTaskScenarios() []scenario {
	const clone, snap, attach = "VirtualMachine.clone", "VirtualMachine.createSnapshot", "com.vmware.cns.tasks.attachvolume"
	failAttach := func(s site, minutes ...int) {
		for _, n := range minutes {
			s.RunTask(minutesAgo(n), vcenter.Account, "worker-1", attach, &types.ResourceInUse{}, "The resource 'volume' is in use.")
		}
	}
	return []scenario{
		{name: "tasks are grouped by their fault", plant: func(s site) {
			s.RunTask(minutesAgo(400), someone, "worker-0", snap, nil, "")
			for _, vm := range []string{"worker-0", "worker-1", "worker-2", "other-0"} {
				s.RunTask(minutesAgo(300), someone, vm, snap, &types.FileLocked{}, "Unable to access a file since it is locked")
			}
			s.RunTask(minutesAgo(200), someone, "worker-2", snap, nil, "")
			s.RunTask(minutesAgo(100), someone, "worker-1", "VirtualMachine.reconfigure", nil, "")
			s.RunTask(minutesAgo(90), vcenter.Account, "rhcos-a", clone, &types.NoCompatibleHost{}, "No host is compatible.")
		}, spec: vcenter.Spec{OtherVMs: 1}, want: []string{taskFinding, taskFinding}, affects: "worker-0 worker-1", never: []string{"worker-2", "other-0"},
			says: []string{"createSnapshot failed with FileLocked on VM", "clone failed with NoCompatibleHost", `"No host is compatible"`}},
		{name: "a task that has succeeded since", plant: func(s site) {
			s.RunTask(minutesAgo(90), vcenter.Account, "rhcos-a", clone, &types.NoCompatibleHost{}, "No host is compatible.")
			s.RunTask(minutesAgo(80), vcenter.Account, "rhcos-a", clone, nil, "")
		}},
		{name: "the account fails on a VM that is no node", spec: vcenter.Spec{OtherVMs: 1}, plant: func(s site) {
			s.RunTask(minutesAgo(9), vcenter.Account, "other-0", "VirtualMachine.powerOn", &types.InsufficientFailoverResourcesFault{}, "Insufficient resources.")
		}, want: []string{taskFinding}, says: []string{"on VM other-0"}},
		{name: "and then succeeds on its replacement", spec: vcenter.Spec{OtherVMs: 1}, plant: func(s site) {
			s.RunTask(minutesAgo(9), vcenter.Account, "other-0", "VirtualMachine.powerOn", &types.InsufficientFailoverResourcesFault{}, "Insufficient resources.")
			s.RunTask(minutesAgo(5), vcenter.Account, "worker-0", "VirtualMachine.powerOn", nil, "")
		}},
		{name: "failures that pass by themselves", plant: func(s site) {
			failAttach(s, 200, 190, 180, 2)
			s.RunTask(minutesAgo(9), someone, "worker-0", snap, &types.TaskInProgress{}, "Another task is already in progress.")
			s.RunTask(minutesAgo(9), someone, "worker-0", "VirtualMachine.relocate", &types.RequestCanceled{}, "The task was canceled by a user.")
			s.RunTask(minutesAgo(9), someone, "worker-0", "VirtualMachine.powerOn", &types.NoCompatibleHost{}, "No host is compatible.")
		}},
		{name: "the driver keeps failing", plant: func(s site) { failAttach(s, 9, 6, 2) }, want: []string{taskFinding}, affects: "worker-1"},
		{name: "a failure that a finding says", plant: func(s site) {
			s.SetSpace("ds-a", tib, 20*gib, 0)
			chain := s.RunTask(minutesAgo(9), vcenter.Account, "rhcos-a", clone, &types.NoDiskSpace{}, "Insufficient disk space.")
			event := &types.VmCloneFailedEvent{}
			s.Warn(minutesAgo(9), vcenter.Account, "rhcos-a", event, "Failed to clone")
			event.ChainId = chain
		}, want: []string{"CheckDatastoreCapacity Warn LowFreeSpace " + dsA}},
		{name: "tasks may not be read", plant: func(s site) { s.Fail(vcenter.Denied, "CreateCollectorForTasks") },
			also: outcomes{"CheckFailedTasks": v1alpha1.Unknown, "CheckEvents": v1alpha1.Pass}},
		{name: "other tenants' failures crowd out the last hour", spec: vcenter.Spec{OtherVMs: 1}, plant: func(s site) {
			for range 1001 {
				s.RunTask(minutesAgo(9), someone, "other-0", snap, &types.FileLocked{}, "Locked")
			}
		}, also: outcomes{"CheckFailedTasks": v1alpha1.Unknown}},
	}
}

func warningScenarios() []scenario {
	warned := []string{"CheckEvents Warn WarningEvent " + esx1}
	return []scenario{
		{name: "a distributed switch has lost an uplink", plant: func(s site) {
			loseUplink(s, "esx-1", minutesAgo(600))
			regainUplink(s, "esx-1", "vmnic0", minutesAgo(500))
			loseUplink(s, "esx-2", minutesAgo(30))
			regainUplink(s, "esx-2", "vmnic1", minutesAgo(20))
			loseUplink(s, "esx-3", minutesAgo(30))
			s.Post(minutesAgo(20), "", "esx-3", vcenter.Extended("esx.audit.host.boot"))
		}, want: warned, affects: "master-0 worker-0", says: []string{"Physical NIC vmnic1 is down"}},
		{name: "an uplink comes and goes", plant: func(s site) {
			for _, n := range []int{30, 20, 10} {
				loseUplink(s, "esx-1", minutesAgo(n))
				regainUplink(s, "esx-1", "vmnic1", minutesAgo(n-1))
			}
		}, want: warned, says: []string{"again and again"}},
		{name: "an uplink goes again in the second of its return", plant: func(s site) {
			at := minutesAgo(200)
			regainUplink(s, "esx-1", "vmnic1", at)
			loseUplink(s, "esx-1", at)
		}, want: warned},
		{name: "an event of a type that nobody has listed", spec: vcenter.Spec{OtherVMs: 1}, plant: func(s site) {
			s.Warn(minutesAgo(120), "", "worker-0", vcenter.Extended("com.example.old"), "Long ago")
			s.Warn(minutesAgo(9), "", "worker-1", vcenter.Extended("com.example.new"), "The flux\ncapacitor is full.")
			s.Warn(minutesAgo(9), "", "other-0", &types.VmMacConflictEvent{}, "Another tenant's")
			s.Warn(minutesAgo(9), someone, "worker-2", &types.VmRenamedEvent{}, "Renamed")
		}, want: []string{"CheckEvents Warn WarningEvent worker-1"}, says: []string{"capacitor is full"}},
		{name: "somebody logs in as the account with a wrong password", plant: func(s site) {
			s.Warn(minutesAgo(9), vcenter.User, "/", &types.BadUsernameSessionEvent{}, "Cannot login "+vcenter.User+"@192.0.2.7")
			s.Warn(minutesAgo(8), someone, "/", &types.BadUsernameSessionEvent{}, "Cannot login alice")
		}, want: []string{"CheckEvents Warn WarningEvent 127.0.0.1"}, says: []string{"Cannot login the cluster's account@192.0.2.7"}},
		{name: "an event that a finding says", plant: func(s site) {
			s.SetHostConnection("esx-2", "notResponding")
			s.Warn(minutesAgo(9), "", "esx-2", &types.HostCnxFailedTimeoutEvent{}, "Cannot connect")
		}, want: []string{"CheckHostState Fail HostNotResponding " + esx2}},
		{name: "an event that has raised an alarm", plant: func(s site) {
			key := loseUplink(s, "esx-1", minutesAgo(9))
			s.RaiseAlarm("esx-1", "Network uplink redundancy lost", "alarm.NetworkRedundancyLostAlarm")
			s.EditHost("esx-1", func(h *mo.HostSystem) { h.TriggeredAlarmState[0].EventKey = key })
		}, want: []string{"CheckAlarms Warn RedAlarm " + esx1}, says: []string{"vmnic1 is down"}},
		{name: "events may not be read", plant: func(s site) { s.Fail(vcenter.Denied, "QueryEvents") }, also: outcomes{"CheckEvents": v1alpha1.Unknown}},
	}
}

func flagScenarios() []scenario {
	return []scenario{
		{name: "a node's VM has an alarm", plant: func(s site) {
			s.RaiseAlarm("worker-1", "vSphere HA virtual machine failover failed", "alarm.HAvmFailoverFailed")
			s.RaiseAlarm("worker-2", "Virtual machine CPU usage", "alarm.VmCPUUsageAlarm")
		}, want: []string{"CheckAlarms Warn RedAlarm worker-1"}, says: []string{"failover failed", "Routine: \"Virtual machine CPU usage\""}},
		{name: "a compute cluster has an alarm", plant: func(s site) { s.RaiseAlarm("cl-a", "Cannot find vSphere HA master agent", "") },
			want: []string{"CheckAlarms Warn RedAlarm " + vsanCluster}, says: []string{"master agent"}},
		{name: "vCenter has an alarm", plant: func(s site) { s.RaiseAlarm("/", "Database health", "alarm.VCDBHealthAlarm") },
			want: []string{"CheckAlarms Warn RedAlarm 127.0.0.1"}, says: []string{"Database health"}},
		{name: "a configuration issue, which is an event too", plant: func(s site) {
			s.AddIssue("esx-1", &types.HostDasErrorEvent{}, "vSphere HA agent has an error")
			s.Warn(minutesAgo(9), "", "esx-1", &types.HostDasErrorEvent{}, "vSphere HA agent has an error")
			s.AddIssue("esx-2", &types.RemoteTSMEnabledEvent{}, "SSH for the host has been enabled")
		}, want: []string{"CheckAlarms Warn ConfigIssue " + esx1}, says: []string{"agent has an error", `Routine: "SSH for the host`}},
		{name: "configuration issues of other objects", plant: func(s site) {
			for _, object := range []string{"worker-1", "cl-a", "ds-a", "/"} {
				s.AddIssue(object, vcenter.Extended("com.example.issue"), "")
			}
		}, want: []string{"CheckAlarms Warn ConfigIssue " + vsanCluster, "CheckAlarms Warn ConfigIssue " + dsA,
			"CheckAlarms Warn ConfigIssue worker-1", "CheckAlarms Warn ConfigIssue 127.0.0.1"}, says: []string{"com.example.issue"}},
	}
}

func vsanScenarios() []scenario {
	spec := vcenter.Spec{VSAN: true}
	health := func(h vcenter.VSANHealth) func(site) { return func(s site) { s.SetVSANHealth("cl-a", h) } }
	return []scenario{
		{name: "vSAN rebuilds", spec: spec, plant: func(s site) {
			s.SetVSANHealth("cl-a", vcenter.VSANHealth{ResyncBytes: 700 * gib,
				Objects: map[string]int{"reducedavailabilitywithactiverebuild": 9, "reducedavailabilitywithnorebuild": 3}})
			s.RaiseAlarm("cl-a", "vSAN data alarm 'vSAN object health'", "alarm.vsan.health.test.data.objecthealth")
		}, want: []string{"CheckVSAN Warn StorageRedundancyLost " + vsanCluster}, says: []string{"for 12 objects", "GiB left to resync, in about"}},
		{name: "vSAN has not tested itself since it lost objects", spec: spec,
			plant: health(vcenter.VSANHealth{Objects: map[string]int{"inaccessible": 2}, Untested: 9 * time.Hour}),
			want:  []string{"CheckVSAN Warn StorageObjectsInaccessible " + vsanCluster}},
		{name: "a red test and a state that nobody has listed", spec: spec,
			plant: health(vcenter.VSANHealth{Tests: map[string]string{"vSAN cluster partition": "red", "Disk balance": "yellow"}, Objects: map[string]int{"melting": 1}}),
			want:  []string{"CheckVSAN Warn StorageHealthRed " + vsanCluster}, says: []string{"cluster partition", "melting"}, never: []string{"Disk balance"}},
		{name: "vSAN only moves data", spec: spec, plant: health(vcenter.VSANHealth{Objects: map[string]int{"datamove": 4}, ResyncBytes: gib}),
			says: []string{"left to resync"}},
		{name: "vSAN's health service is down", spec: spec, plant: func(s site) { s.Fail(vcenter.Unavailable, "VsanQueryVcClusterHealthSummary") },
			want: []string{"CheckVSAN Unknown ServiceUnavailable " + vsanCluster}},
	}
}

func TestVCentersWordsBringNoCredentialIntoASnapshot(t *testing.T) {
	t.Parallel()
	s := vcenter.NewSite(t, vcenter.Spec{})
	texts := []string{"Bad guestinfo.ignition.config.data: " + vcenter.Marker, "Refused " + vcenter.Password, "Denied to " + strings.ToUpper(vcenter.User),
		`Cannot parse {"passwd":"` + vcenter.Marker + `"}`}
	for i, words := range texts {
		id := fmt.Sprint("com.example.kind", i)
		s.RunTask(minutesAgo(9), someone, "worker-1", id, &types.InvalidArgument{InvalidProperty: words}, words)
		s.Warn(minutesAgo(9), "", "worker-1", vcenter.Extended(id, words, words), words)
		s.AddIssue("worker-2", vcenter.Extended(id), words)
		s.AddIssue("/", vcenter.Extended(id), words)
	}
	s.RunTask(minutesAgo(9), someone, "worker-0", "VirtualMachine.reconfigure", &types.InvalidPropertyValue{}, "Ungültiger Wert "+vcenter.Marker)
	read := s.SnapshotWithHistory()
	var saved bytes.Buffer
	world.Must(t, read.Write(&saved))
	if strings.Contains(strings.ToLower(saved.String()), vcenter.Marker) {
		t.Errorf("the snapshot holds a credential:\n%s", &saved)
	}
	if found := brief(judge(read)); len(found) != 5 {
		t.Errorf("want two issues, two faults and a warning, got %q", found)
	}
	shown := map[snapshot.EventType]int{}
	for _, e := range timeline.New(model.New(read), time.Hour).Events {
		shown[e.Type]++
	}
	if shown[snapshot.EventWarning] != len(texts) || shown[snapshot.EventTaskFailed] != len(texts)+1 {
		t.Errorf("the timeline has %v", shown)
	}
}

// This reads as the operator does: once in full, and then only when the collector says that there is news.
func TestComplaintsComeAndGoBetweenRounds(t *testing.T) {
	t.Parallel()
	s, changed := vcenter.NewSite(t, vcenter.Spec{VSAN: true}), make(chan struct{}, 1)
	collector := collect.New(collect.Options{Clock: clock.RealClock{}, WatchWait: time.Minute, Changed: func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}})
	defer collector.Close(t.Context())
	read := func(full bool) v1alpha1.Report {
		return judge(collector.Collect(t.Context(), s.Input(), collect.Round{Full: full, Timeout: patience, Events: 24 * time.Hour}))
	}
	last := read(true)
	await := func(want ...string) {
		t.Helper()
		world.Eventually(t, fmt.Sprintf("the findings are %q", want), func() error {
			select {
			case <-changed:
				last = read(false)
			default:
			}
			return world.Expect(fmt.Sprint(brief(last)) == fmt.Sprint(want) && last.Summary.Unknown == 0, "they are %q: %s", brief(last), prose(last))
		})
	}
	await()

	loseUplink(s, "esx-1", time.Now())
	s.RunTask(time.Now(), vcenter.Account, "rhcos-a", "VirtualMachine.clone", &types.NoCompatibleHost{}, "No host is compatible.")
	s.SetVSANHealth("cl-a", vcenter.VSANHealth{Objects: map[string]int{"inaccessible": 1}})
	s.RaiseAlarm("cl-a", "vSAN object health", "alarm.vsan.health.test.data.objecthealth")
	s.AddIssue("worker-1", vcenter.Extended("com.example.issue"), "Something is amiss")
	await("CheckVSAN Warn StorageObjectsInaccessible "+vsanCluster, "CheckAlarms Warn ConfigIssue worker-1", taskFinding, "CheckEvents Warn WarningEvent "+esx1)

	regainUplink(s, "esx-1", "vmnic1", time.Now())
	s.RunTask(time.Now(), vcenter.Account, "rhcos-a", "VirtualMachine.clone", nil, "")
	s.SetVSANHealth("cl-a", vcenter.VSANHealth{})
	s.ClearAlarms("cl-a")
	s.ClearIssues("worker-1")
	await()
}
