package why_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	"github.com/vmware/govmomi/vim25/types"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/why"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// answer is what is expected for one object: its findings in order, each as "Role Reason", and a part of its verdict.
type answer struct {
	conclusion why.Conclusion
	findings   string
	verdict    string
}

func explained(findings, verdict string) answer { return answer{why.Explained, findings, verdict} }
func cleared(findings, verdict string) answer   { return answer{why.Cleared, findings, verdict} }

func ask(t *testing.T, s *vcenter.Site, typed string) why.Answer {
	t.Helper()
	m, results := read(t, s)
	subject, err := why.ParseSubject(typed)
	world.Must(t, err)
	a, err := why.Explain(m, results, subject)
	world.Must(t, err)
	return a
}

type incident struct {
	plant func(*vcenter.Site)
	want  map[string]answer
}

func incidents() map[string]incident {
	return map[string]incident{
		"nothing is wrong": {func(*vcenter.Site) {}, map[string]answer{
			"pod/db-0":            cleared("", "db-0 is running and ready. Nothing in vSphere is holding it back"),
			"pvc/data-pv-0":       cleared("", "Claim data-pv-0 is attached to worker-1."),
			"pv/pv-1":             cleared("", "is not attached to any node"),
			"node/worker-1":       cleared("", "Node worker-1 is Ready."),
			"machine/worker-1":    cleared("", "has node worker-1, which is Ready"),
			"machineset/worker-a": cleared("", "can make machines"),
			"deploy/web":          cleared("", "Deployment web has no trouble with any of its 2 pods"),
		}},
		"a backup proxy keeps the disk": {func(s *vcenter.Site) {
			holdDisk(s)
			s.Post(ago(time.Hour), backup, "other-0", vcenter.DiskAdded(s.DiskOf("pv-0").ID))
			s.AddSnapshot("worker-1", "old", ago(100*time.Hour))
			s.SetMemoryLimit("worker-1", 4096)
			s.SetDiskUUID("worker-2", false)
		}, map[string]answer{
			"pod/db-0":      explained("Cause HeldByOtherVM, Factor HasSnapshot, Factor MemoryLimited", "db-0 cannot start because its disk is still attached to VM other-0, since "),
			"sts/db":        explained("Cause HeldByOtherVM, Factor HasSnapshot, Factor MemoryLimited", "It was attached there by "+backup),
			"pvc/data-pv-0": explained("Cause HeldByOtherVM, Factor HasSnapshot, Factor MemoryLimited", "cannot be attached to worker-1 because its disk"),
			"node/worker-1": explained("Cause HeldByOtherVM, Factor HasSnapshot, Factor MemoryLimited", "the disk of volume pv-0 is still attached"),
			"pod/web-a":     cleared("", "is running and ready"),
		}},
		"a pod crashes on a node with faults that crash nothing": {func(s *vcenter.Site) {
			setDB(s, "worker-1", "CrashLoopBackOff")
			s.SetDiskUUID("worker-1", false)
			s.Revoke("net-a", "Network.Assign")
			powerOff(s, "worker-2")
		}, map[string]answer{
			"pod/db-0":   cleared("Unrelated MissingPrivileges, Unrelated DiskUUIDOff", "db-0 is in CrashLoopBackOff. Nothing in vSphere explains that."),
			"deploy/web": explained("Cause VMPoweredOff, Unrelated MissingPrivileges", "web-b cannot work because the VM of node worker-2 is powered off"),
		}},
		"an image cannot be pulled while another pod's volume is stuck": {func(s *vcenter.Site) {
			holdDisk(s)
			s.AddPod(vcenter.Pod{Name: "job", Node: "worker-1", Waiting: "ImagePullBackOff"})
		}, map[string]answer{"pod/job": cleared("", "job is in ImagePullBackOff. Nothing in vSphere explains that.")}},
		"the guest cannot tell its disks apart": {func(s *vcenter.Site) {
			setDB(s, "worker-1", snapshot.PodContainerCreating)
			s.SetDiskUUID("worker-1", false)
		}, map[string]answer{
			"pod/db-0":            explained("Cause DiskUUIDOff", "db-0 cannot start. disk.EnableUUID is off"),
			"node/worker-1":       explained("Cause DiskUUIDOff", "has trouble with volumes"),
			"machine/worker-1":    explained("Cause DiskUUIDOff", "has trouble with volumes"),
			"machineset/worker-a": cleared("Unrelated DiskUUIDOff", "Nothing in vSphere is holding it back"),
		}},
		"someone powers a node off, and deletes its pod by force": {func(s *vcenter.Site) {
			powerOff(s, "worker-1")
			s.SetDiskUUID("worker-1", false)
			s.Post(ago(20*time.Minute), alice, "worker-1", &types.VmPoweredOffEvent{})
			setDB(s, "worker-2", snapshot.PodContainerCreating)
		}, map[string]answer{
			"node/worker-1":    explained("Cause VMPoweredOff, Unrelated DiskUUIDOff", "Node worker-1 is NotReady because its VM is powered off."),
			"machine/worker-1": explained("Cause VMPoweredOff, Unrelated DiskUUIDOff", "VM worker-1 was powered off (by "+alice+")"),
			"pod/db-0":         explained("Cause VMPoweredOff, Unrelated DiskUUIDOff", "its disk is still on node worker-1, whose VM is powered off"),
			"pod/web-b":        cleared("", "is running and ready"),
		}},
		"a host dies": {func(s *vcenter.Site) {
			s.SetHostConnection("esx-2", "notResponding")
			s.SetReady("worker-1", corev1.ConditionUnknown)
		}, map[string]answer{
			"node/worker-1": explained("Cause HostNotResponding", "because host esx-2 is not responding"),
			"pod/db-0":      explained("Cause HostNotResponding", "because host esx-2 is not responding"),
			"node/worker-0": cleared("", "is Ready"),
		}},
		"vCenter loses touch with a host whose VMs run on": {func(s *vcenter.Site) {
			s.SetHostConnection("esx-2", snapshot.Disconnected)
			setDB(s, "worker-1", "CrashLoopBackOff")
		}, map[string]answer{
			"pod/db-0":      {why.Undecided, "Unrelated HostDisconnected", "Nothing that could be seen in vSphere explains that, but not all could be."},
			"node/worker-1": explained("Cause HostDisconnected", "has trouble with volumes because host esx-2 is disconnected"),
		}},
		"the datastore goes away under a running pod": {func(s *vcenter.Site) {
			s.SetDatastoreAccessible("ds-a", false)
			setDB(s, "worker-1", "CrashLoopBackOff")
		}, map[string]answer{"pod/db-0": explained("Cause DatastoreInaccessible", "db-0 is in CrashLoopBackOff because datastore ds-a is inaccessible")}},
		"the disk is taken from a running pod": {func(s *vcenter.Site) { s.DetachDisk("pv-0", "worker-1") },
			map[string]answer{"pod/db-0": explained("Cause DiskNotOnVM", "does not have its disk"), "pv/pv-0": explained("Cause DiskNotOnVM", "does not have its disk")}},
		"an adapter is disconnected": {func(s *vcenter.Site) {
			s.SetAdapter("worker-1", 0, false, true)
			s.SetReady("worker-1", corev1.ConditionUnknown)
		}, map[string]answer{"node/worker-1": explained("Cause AdapterDisconnected", "its VM has its network adapter disconnected")}},
		"a kubelet stops on a healthy VM": {func(s *vcenter.Site) {
			s.SetReady("worker-1", corev1.ConditionUnknown)
			s.SetDiskUUID("worker-1", false)
		}, map[string]answer{"node/worker-1": cleared("Unrelated DiskUUIDOff", "Node worker-1 is NotReady. Nothing in vSphere explains that.")}},
		"an attach has only just begun": {func(s *vcenter.Site) {
			s.AddAttachment("pv-1", "worker-2", time.Second)
			s.AddPod(vcenter.Pod{Name: "new", Node: "worker-2", Claims: []string{"data-pv-1"}, Waiting: snapshot.PodContainerCreating})
		}, map[string]answer{"pod/new": cleared("", "Volume pv-1 has been on its way for")}},
		"an attach fails for want of a privilege": {func(s *vcenter.Site) {
			s.AddAttachment("pv-1", "worker-2", time.Hour)
			s.AddPod(vcenter.Pod{Name: "new", Node: "worker-2", Claims: []string{"data-pv-1"}, Waiting: snapshot.PodContainerCreating})
			s.Revoke(s.Zones[0].Folder, "VirtualMachine.Config.AddExistingDisk")
		}, map[string]answer{
			"pod/new":  explained("Cause MissingPrivileges, Cause AttachFailing", "AddExistingDisk"),
			"pod/db-0": cleared("", "is running and ready"),
		}},
		"claims wait": {func(s *vcenter.Site) {
			s.AddStorageClass("broken", map[string]string{"StoragePolicyName": "platinum"})
			s.AddClaim("apps/broken", "broken", "1Gi", corev1.ReadWriteOnce)
			s.AddClaim("apps/huge", "thin-csi", "900Ti", corev1.ReadWriteOnce)
			s.AddClaim("apps/nfs", "nfs", "1Gi", corev1.ReadWriteOnce)
			s.AddPod(vcenter.Pod{Name: "needy", Claims: []string{"huge"}})
			s.AddPod(vcenter.Pod{Name: "greedy"})
		}, map[string]answer{
			"pvc/broken": explained("Cause PolicyNotFound", "Claim broken is Pending."),
			"pod/needy":  explained("Cause NoRoom", "needy cannot be scheduled."),
			"pvc/nfs":    cleared("", "Nothing in vSphere explains that"),
			"pod/greedy": cleared("", "greedy cannot be scheduled. Nothing in vSphere explains that."),
		}},
		"a MachineSet names a datastore that is gone": {func(s *vcenter.Site) {
			s.EditMachineSet("worker-a", func(spec *machinev1beta1.VSphereMachineProviderSpec) { spec.Workspace.Datastore = "gone" })
			s.AddMachine("worker-a-new", s.Zones[0], time.Hour)
		}, map[string]answer{
			"machineset/worker-a":  explained("Cause DatastoreNotFound", "gone"),
			"machine/worker-a-new": explained("Cause DatastoreNotFound", "Machine worker-a-new has no node."),
			"machine/worker-0":     cleared("", "is Ready"),
		}},
		"HA has brought a node back": {func(s *vcenter.Site) {
			s.Post(ago(12*time.Minute), "", "esx-2", &types.HostConnectionLostEvent{})
			s.AddClusterEvent(ago(11*time.Minute), "Node", "worker-1", "NodeNotReady", "")
			s.Migrate("worker-1", "esx-3")
			s.Post(ago(10*time.Minute), "", "worker-1", &types.ExtendedEvent{EventTypeId: "com.vmware.vc.ha.VmRestartedByHAEvent"})
		}, map[string]answer{"node/worker-1": {why.Suspected, "", "vSphere HA restarted VM worker-1 on esx-3, after host esx-2 failed."}}},
		"a host loses its uplinks, which no check sees": {func(s *vcenter.Site) {
			s.Post(ago(2*time.Minute), "", "esx-2", vcenter.Extended("esx.problem.net.connectivity.lost", "vSwitch0"))
			s.SetReady("worker-1", corev1.ConditionUnknown)
			s.AddClusterEvent(ago(time.Minute), "Node", "worker-1", "NodeNotReady", "")
		}, map[string]answer{"node/worker-1": {why.Suspected, "", "host esx-2 lost the uplinks"}, "node/worker-0": cleared("", "is Ready")}},
		"a node's VM cannot be identified": {func(s *vcenter.Site) {
			setDB(s, "worker-1", "CrashLoopBackOff")
			s.Node("worker-1").Spec.ProviderID = ""
		}, map[string]answer{"pod/db-0": {why.Undecided, "Unrelated NoProviderID", "Too little of vSphere could be seen"}}},
		"a hidden host keeps volumes from being made": {func(s *vcenter.Site) {
			s.Hide("esx-3")
			s.AddClaim("apps/new", "thin-csi", "1Gi", corev1.ReadWriteOnce)
		}, map[string]answer{"pvc/new": explained("Cause NoPermission", "no volume can be provisioned"), "pod/db-0": cleared("", "is running and ready")}},
		"vCenter does not answer": {func(s *vcenter.Site) {
			setDB(s, "worker-1", "CrashLoopBackOff")
			s.Fail(vcenter.Unavailable)
		}, map[string]answer{
			"pod/db-0":            {why.Undecided, "Unrelated ServiceUnavailable", "Too little of vSphere could be seen"},
			"pv/pv-1":             {why.Undecided, "Unrelated ServiceUnavailable", "Too little of vSphere could be seen"},
			"machineset/worker-a": {why.Undecided, "Factor ServiceUnavailable", "may or may not"},
		}},
	}
}

func TestAnswers(t *testing.T) {
	all := incidents()
	maps.Copy(all, incidentsBeyondTheChecks())
	for name, incident := range all {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			incident.plant(s)
			m, results := read(t, s)
			for typed, want := range incident.want {
				subject, err := why.ParseSubject(typed)
				world.Must(t, err)
				a, err := why.Explain(m, results, subject)
				world.Must(t, err)
				var findings []string
				for _, f := range a.Findings {
					findings = append(findings, fmt.Sprint(f.Role, " ", f.Reason))
				}
				if got := strings.Join(findings, ", "); a.Conclusion != want.conclusion || got != want.findings || !strings.Contains(a.Verdict, want.verdict) {
					t.Errorf("%s:\n got %s [%s] %s\nwant %s [%s] %s", typed, a.Conclusion, got, a.Verdict, want.conclusion, want.findings, want.verdict)
				}
			}
		})
	}
}

func TestThePathGoesFromThePodToThePortGroup(t *testing.T) {
	s := newSite(t)
	holdDisk(s)
	var got []string
	for _, step := range ask(t, s, "statefulset/db").Path {
		got = append(got, fmt.Sprint(strings.Repeat(" ", step.Depth), step.Kind, " ", step.Name, " ", step.Health))
	}
	want := []string{
		"StatefulSet apps/db Troubled",
		" Pod apps/db-0 Troubled",
		"  PersistentVolumeClaim apps/data-pv-0 Healthy",
		"   PersistentVolume pv-0 Troubled",
		"    VirtualMachine other-0 Troubled",
		"    Datastore ds-a Healthy",
		"  Node worker-1 Healthy",
		"   VirtualMachine worker-1 Healthy",
		"    HostSystem esx-2 Healthy",
		"    Datastore ds-a Healthy",
		"    DistributedVirtualPortgroup net-a Healthy",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the path differs (-want +got):\n%s", diff)
	}
}

func TestWhatWasNotSeenIsNotRuledOut(t *testing.T) {
	s := newSite(t)
	setDB(s, "worker-1", "CrashLoopBackOff")
	has := func(list []string, part string) bool { return strings.Contains(strings.Join(list, "\n"), part) }
	parts := []string{"Host ", "a missing disk"}
	a := ask(t, s, "pod/db-0")
	for _, part := range parts {
		if !has(a.RuledOut, part) || has(a.NotSeen, part) {
			t.Errorf("%q should be ruled out: ruled out %q, not seen %q", part, a.RuledOut, a.NotSeen)
		}
	}
	s.Hide("esx-2")
	s.Fail(vcenter.Denied, "QueryEvents", "CnsQueryVolume", "CnsQueryAllVolume")
	a = ask(t, s, "pod/db-0")
	for _, part := range append(parts, "The events of vCenter") {
		if has(a.RuledOut, part) || !has(a.NotSeen, part) {
			t.Errorf("%q should be among what was not seen: ruled out %q, not seen %q", part, a.RuledOut, a.NotSeen)
		}
	}
	if a.Conclusion != why.Undecided || !strings.Contains(a.Verdict, "Nothing that could be seen") {
		t.Errorf("the answer is %s: %s", a.Conclusion, a.Verdict)
	}
}

func TestVSphereIsNotClearedOnWhatWasNotRead(t *testing.T) {
	s := newSite(t)
	holdDisk(s)
	s.Revoke("net-a", "Network.Assign")
	for name, c := range map[string]struct {
		edit           func(*snapshot.Snapshot)
		subject, doubt string
	}{
		"attachments may not be listed": {func(s *snapshot.Snapshot) {
			s.Cluster.Attachments = &snapshot.Section[[]snapshot.Attachment]{Problem: &snapshot.Problem{Reason: snapshot.ReasonNoPermission, Kind: "VolumeAttachment", Name: "*", Message: "forbidden"}}
		}, "pod/db-0", "could not look for a disk on the wrong VM"},
		"the attachment changed meanwhile": {func(s *snapshot.Snapshot) { s.Cluster.Attachments.Value[0].Settled = false }, "pod/db-0", "could not look for a disk on the wrong VM"},
		"the pod is last night's":          {func(s *snapshot.Snapshot) { s.Cluster.LastKnown = ago(9 * time.Hour) }, "pod/web-a", "cannot be told without the cluster"},
		"the login is the user's own":      {func(s *snapshot.Snapshot) { s.Cluster.LoginFromEnvironment = true }, "machineset/worker-a", "The login that you gave"},
		"the user mistyped its password": {func(s *snapshot.Snapshot) {
			s.Cluster.LoginFromEnvironment = true
			s.VCenters[0] = snapshot.VCenter{Server: s.VCenters[0].Server, Problem: &snapshot.Problem{Reason: snapshot.ReasonLogin, Message: "refused"}}
		}, "pod/db-0", "Too little of vSphere"},
	} {
		saved := s.SnapshotWithHistory()
		c.edit(saved)
		subject, err := why.ParseSubject(c.subject)
		world.Must(t, err)
		a, err := why.Explain(site.New(saved), check.Run(site.New(saved), check.All(), v1alpha1.Thresholds{}), subject)
		if err != nil || a.Conclusion != why.Undecided || !strings.Contains(a.Verdict, c.doubt) {
			t.Errorf("%s: the answer is %s: %s (%v)", name, a.Conclusion, a.Verdict, err)
		}
	}
}

func TestAWorkloadsLastPodIsJudgedThoughNotAllAreDrawn(t *testing.T) {
	s := newSite(t)
	for i := range 3 * why.MaxMembers {
		s.AddPod(vcenter.Pod{Name: fmt.Sprint("many-", i), Node: "worker-0", Owner: "Deployment/many", Waiting: "CrashLoopBackOff"})
	}
	s.AddPod(vcenter.Pod{Name: "many-z", Node: "worker-2", Owner: "Deployment/many"})
	powerOff(s, "worker-2")
	if a := ask(t, s, "deployment/many"); a.Conclusion != why.Explained || a.Path[1].Name != "apps/many-z" || a.OmittedMembers != 2*why.MaxMembers+1 {
		t.Errorf("the answer is %s, begins with %s and leaves out %d pods", a.Conclusion, a.Path[1].Name, a.OmittedMembers)
	}
}
