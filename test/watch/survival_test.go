package watch

import (
	"fmt"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func (r rig) untilProblem(reason snapshot.Reason) {
	r.t.Helper()
	r.until("the vCenter's problem is "+string(reason), func() error {
		problem := r.last.VCenters[0].Problem
		return world.Expect(problem != nil && problem.Reason == reason, "it is %+v", problem)
	})
}

// Each case makes its change while the watch cannot report it.
func TestTheWatchSurvives(t *testing.T) {
	t.Parallel()
	for name, disturb := range map[string]func(r rig, change func()){
		"an expired login":              func(r rig, change func()) { r.ExpireLogins(); change() },
		"a restart":                     func(r rig, change func()) { r.Restart(); change() },
		"a silently dropped connection": func(r rig, change func()) { r.SilenceConnections(); change() },
		"an outage": func(r rig, change func()) {
			r.Stop()
			r.untilProblem(snapshot.ReasonNetwork)
			change()
			r.Start()
		},
		"a slow restart": func(r rig, change func()) {
			r.Fail(vcenter.Unavailable)
			r.Restart()
			r.untilProblem(snapshot.ReasonUnavailable)
			change()
			r.Heal()
		},
		"rotated credentials": func(r rig, change func()) {
			r.SetLogin(vcenter.User, "new")
			r.SetCredentials(vcenter.User, "new")
			change()
			r.read(false)
		},
		"a password that changes before the Secret does": func(r rig, change func()) {
			r.SetLogin(vcenter.User, "new")
			r.ExpireLogins()
			r.untilProblem(snapshot.ReasonLogin)
			change()
			r.SetCredentials(vcenter.User, "new")
			r.read(false)
		},
		"a failed change of its members": func(r rig, change func()) {
			r.Fail(vcenter.Broken, "ModifyListView")
			r.AddNode("new")
			r.read(false)
			change()
			r.Remove("worker-2")
			r.Heal()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, vcenter.Spec{}, 2*time.Second)
			disturb(r, func() { r.SetDiskUUID("worker-1", false) })
			r.untilDiskUUID("worker-1", false)
			r.untilAtRest()
			r.SetDiskUUID("worker-1", true)
			r.untilDiskUUID("worker-1", true)
			atMost(t, "logins", r.OpenSessions(), 1)
			atMost(t, "collectors in vCenter", r.Watchers(), 1)
		})
	}
}

func TestTruncatedUpdatesAreAllApplied(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Nodes: 250}, time.Minute)
	r.ResetCounts()
	r.EditAllVMs(func(vm *mo.VirtualMachine) { vm.Config.Version = "vmx-21" })
	world.Eventually(t, "all three sets of updates are in", func() error {
		return world.Expect(r.Counts().Methods["WaitForUpdatesEx"] == 3 && r.Waiting() == 1, "%v", r.Counts())
	})
	r.read(false)
	atMost(t, "requests for a change to every VM: a wait and a read for each 100", r.Counts().Requests, 6)
	r.untilFresh("an upgrade of every VM")
}

func TestNodesComeAndGo(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{OtherVMs: 50}, time.Minute)
	r.AddNode("new")
	r.RemoveNode("worker-0")
	r.ResetCounts()
	r.read(false)
	atMost(t, "requests for a new node", r.Counts().Requests-r.Counts().Methods["WaitForUpdatesEx"], 3)
	r.SetDiskUUID("new", false)
	r.untilDiskUUID("new", false)
	r.untilAtRest()

	r.SetDiskUUID("worker-0", false)
	r.SetDiskUUID("other-0", false)
	world.Consistently(t, "VMs that are not nodes are not followed", 300*time.Millisecond, func() error {
		return world.Expect(len(r.changed) == 0, "a change was announced")
	})
}

func TestRoundsGoOnWithoutAWatch(t *testing.T) {
	t.Parallel()
	for _, method := range []string{"CreateListView", "CreatePropertyCollector", "CreateFilter", "WaitForUpdatesEx"} {
		t.Run(method, func(t *testing.T) {
			t.Parallel()
			site := vcenter.NewSite(t, vcenter.Spec{})
			site.Fail(vcenter.Denied, method)
			r := rig{site, newWatcher(t, site.Input, time.Second)}
			r.until("the watch's retries have backed off", func() error {
				problem, wait := r.collector.Watches()[0].Problem, r.collector.RetryAt().Sub(r.clock.Now())
				return world.Expect(problem != nil && problem.Reason == snapshot.ReasonNoPermission && wait > time.Minute, "%+v, %s", problem, wait)
			})
			r.SetDiskUUID("worker-1", false)
			r.read(true)
			if vm, ok := r.vm("worker-1"); !ok || !snapshot.IsFalse(vm.DiskUUID) {
				t.Errorf("a round gave %+v", vm)
			}

			r.Heal()
			r.untilAtRest()
			r.SetDiskUUID("worker-1", true)
			r.untilDiskUUID("worker-1", true)
			atMost(t, "collectors in vCenter", r.Watchers(), 1)
		})
	}
}

func TestRetryingOneVCenterDoesNotHoldUpAnother(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{VCenters: 2}, time.Minute)
	r.Stop()
	r.untilProblem(snapshot.ReasonNetwork)
	r.Fail(vcenter.Hang)
	r.ResetCounts()
	r.Start()
	r.until("a retry hangs", func() error { return world.Expect(r.Counts().Requests > 0, "there is none") })

	r.VCenters[1].SetDiskUUID("master-1", false)
	r.untilDiskUUID("master-1", false)
	if problem := r.last.VCenters[0].Problem; problem.Reason != snapshot.ReasonNetwork {
		t.Errorf("the retry was waited for: %+v", problem)
	}
	r.Heal()
	r.Restart()
	r.untilFresh("the vCenter is back")
}

func TestLookingForWhatWentMissingStops(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{}, time.Minute)
	r.Remove("worker-0")
	r.until("the VM is gone", func() error { _, ok := r.vm("worker-0"); return world.Expect(!ok, "it is there") })
	r.ResetCounts()
	began := r.clock.Now()
	r.until("nothing is left to try", func() error { return world.Expect(r.collector.RetryAt().IsZero(), "there is") })
	if got := fmt.Sprint(r.Counts().Methods["FindAllByUuid"], " in ", r.clock.Since(began)); got != "7 in 10m35s" {
		t.Errorf("look-ups: %s", got)
	}
}

func TestAVCenterThatHangsInARoundDoesNotHoldUpAnother(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{VCenters: 2})
	reason := func(w *watcher) snapshot.Reason {
		return ptr.Deref(w.last.VCenters[0].Problem, snapshot.Problem{}).Reason
	}
	release := make(chan struct{})
	site.Before("Login", func() { <-release })
	r := rig{site, newWatcher(t, site.Input, time.Minute)}
	r.untilDiskUUID("master-1", true)
	if reason(r.watcher) != snapshot.ReasonPending {
		t.Errorf("before its first answer, the reason is %q", reason(r.watcher))
	}
	close(release)
	r.untilAtRest()

	r.Fail(vcenter.Hang, "RetrievePropertiesEx")
	r.VCenters[1].SetDiskUUID("master-1", false)
	r.read(true)
	r.untilDiskUUID("master-1", false)
	if _, ok := r.vm("master-0"); !ok {
		t.Errorf("its last answer does not stand: %q", reason(r.watcher))
	}
	// That answer would have the new node's VM missing.
	r.AddNode("new")
	if r.read(false); reason(r.watcher) != snapshot.ReasonPending {
		t.Errorf("with a new question, the reason is %q", reason(r.watcher))
	}
	r.Heal()
	r.Restart()
	r.untilFresh("the vCenter is back")
}

func TestAGuestsPassingInterfacesAreNoNews(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{}, time.Minute)
	r.ResetCounts()
	r.SetGuestAddresses("worker-0", vcenter.AddressOf("worker-0"), "fe80::1")
	world.Eventually(t, "the update is in", func() error {
		return world.Expect(r.Counts().Methods["WaitForUpdatesEx"] == 1 && r.Waiting() == 1, "%v", r.Counts())
	})
	atMost(t, "changes announced", len(r.changed), 0)
}

func TestAnotherVMLettingGoOfADiskIsNoticed(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{OtherVMs: 1}, time.Minute)
	r.AttachDisk("pv-0", "other-0")
	r.AddAttachment("pv-0", "worker-0", time.Hour)
	r.read(false)
	holders := func() int { return len(r.last.VCenters[0].Holders[r.DiskOf("pv-0").ID].Value) }
	if holders() != 1 {
		t.Fatalf("the holders are %+v", r.last.VCenters[0].Holders)
	}
	r.DetachDisk("pv-0", "other-0")
	r.until("nothing holds the disk", func() error { return world.Expect(holders() == 0, "a VM does") })
}
