package e2e_test

import (
	"testing"

	"clustersteward.io/operator/test/framework/bed"
)

func drain(b *bed.Bed, node string) {
	b.Run("oc", "adm", "drain", node, "--ignore-daemonsets", "--delete-emptydir-data")
}

func TestADrainAVMotionAndARollingRebootRaiseNoAlarm(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Options{})
	b.WithoutFailure(func(step func(string)) {
		db := b.StatefulSet("db")

		drain(b, db.Node)
		step("after the drain")
		drained := db.Node
		db = b.AwaitRunning("db", drained)
		b.Run("govc", "vm.power", "-s", drained)
		step("with the drained node shut down")
		b.AwaitNotReady(drained)
		step("with the drained node NotReady")
		b.Run("govc", "vm.power", "-on", drained)
		b.AwaitReady(drained)
		b.Run("oc", "adm", "uncordon", drained)

		b.Site.Migrate(db.Node, b.Site.HostOf(drained))
		step("after a vMotion")

		// The control plane and the workers are updated side by side, one node of each at a time.
		for _, n := range []string{"0", "1", "2"} {
			master, worker := "master-"+n, "worker-"+n
			drain(b, master)
			drain(b, worker)
			b.Site.Reboot(master, func() {
				b.Site.Reboot(worker, func() {
					step("while " + master + " and " + worker + " reboot")
					if n == "0" {
						b.AwaitNotReady(master, worker)
						step("with both NotReady")
					}
				})
			})
			b.AwaitReady(master, worker)
			b.Run("oc", "adm", "uncordon", master, worker)
			b.AwaitRunning("db", worker)
		}
	})
}

func TestScalingUpAndDownRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Options{})
	b.WithoutFailure(func(step func(string)) {
		db := b.StatefulSet("db")
		scale(b, "worker-a", 4)
		b.AwaitMachines("worker-a", 4)
		step("after scaling up")

		b.Run("oc", "annotate", "-n", bed.MachineNamespace, "machine/"+db.Node, "machine.openshift.io/delete-machine=true")
		scale(b, "worker-a", 3)
		b.AwaitRunning("db", db.Node)
		step("once the pod has moved")
		b.AwaitMachines("worker-a", 3)
	})
	if guests := b.Site.Guests(); len(guests) != 6 {
		t.Errorf("these guests run: %v", guests)
	}
}
