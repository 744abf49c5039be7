package check

import (
	"fmt"
	"path"
	"slices"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

func checkMachines(r *recorder) {
	if !present(r, r.Cluster.Machines) {
		return
	}
	if len(r.Machines) == 0 {
		r.skip("There is no vSphere Machine")
	}
	brokenSets := map[string]bool{}
	for _, m := range r.Machines {
		if m.Node != "" && m.Became == nil {
			r.machineLostNode(m)
		}
		// A Node that the cloud controller has not initialised is not linked to its Machine yet, and is judged by itself.
		if !m.Overdue(r.Now()) || r.Node(path.Base(m.Name)) != nil {
			continue
		}
		s := ofMachine(m)
		late := fmt.Sprintf("Machine %s has had no Node since %s", m.Name, text.Time(m.Created))
		if len(m.VMs) > 0 {
			r.machineVM(s, late, m.VMs[0])
			continue
		}
		broken, judged := brokenSets[m.Set]
		if !judged {
			broken = r.setIsBroken(m.Set)
			brokenSets[m.Set] = broken
		}
		if r.vcenters(); r.AllRead() && !broken {
			r.machineWithoutVM(s, late, m)
		}
	}
}

// setIsBroken takes on a machine set's own failures, so that they are listed once.
func (r *recorder) setIsBroken(name string) bool {
	failures := r.failures(func(other *recorder) {
		for _, c := range other.cloners() {
			if c.Name == name {
				other.judgeCloner(c)
			}
		}
	})
	for _, f := range failures {
		r.merge(f)
	}
	return len(failures) > 0
}

func ofMachine(m *site.Machine) subject {
	return subject{server: m.Server, kind: "Machine", name: m.Name}
}

// machineLostNode fails a Machine whose Node was deleted. Its set still counts it, and so makes no other.
func (r *recorder) machineLostNode(m *site.Machine) {
	// A new Machine may name its Node before we have heard of that.
	if m.Deleting || r.Now().Sub(m.Created) < snapshot.MachineTime || (snapshot.Node{ProviderID: m.ProviderID}).UUID() == "" || !r.listed(r.Cluster.Nodes.Problem) {
		return
	}
	r.fail(ofMachine(m), reason.MachineLostNode, fmt.Sprintf("The Node %s of Machine %s no longer exists%s", m.Node, m.Name, machineError(m)),
		inCluster("If its VM still exists, restart that, and the node registers again. If the VM is gone, run "+deleteMachine(m)+", and its set makes another."))
}

func deleteMachine(m *site.Machine) string {
	return ocOn("delete", "machines.machine.openshift.io", m.Name)
}

func machineError(m *site.Machine) string {
	if m.Error == "" {
		return ""
	}
	return ". The Machine API says: " + m.Error
}

func (r *recorder) machineWithoutVM(s subject, late string, m *site.Machine) {
	r.fail(s, reason.MachineHasNoVM, late+", and vCenter has no VM for it"+machineError(m),
		inCluster("See why the clone failed with "+ocOn("describe", "machines.machine.openshift.io", m.Name)+". Once that is mended, delete the Machine, and its set makes another."))
}

func (r *recorder) machineVM(s subject, late string, vm *site.VM) {
	if vm.State == nil || vm.Unreachable() {
		r.keepEarlier(Gap{Object: s.name})
		r.couldNotLook("vCenter is not in touch with VM " + vm.Path)
		return
	}
	late = fmt.Sprintf("%s: VM %s", late, vm.Path)
	connected := slices.ContainsFunc(vm.State.Adapters, func(a snapshot.Adapter) bool { return a.Connected })
	switch addresses := routable(vm.State.GuestAddresses); {
	case vm.Down() == snapshot.PoweredOff, vm.Down() == snapshot.Suspended:
		r.fail(s, reason.MachineVMOff, late+" is not powered on", inVSphere(fmt.Sprintf("Power it on with %s. If that fails, the error says what the hosts lack.", r.powerOn(vm))))
	case vm.Down() != "":
		r.fail(s, reason.MachineVMOff, late+" is "+vm.Down(), inCluster("Delete the Machine, and its set makes another."))
	case len(addresses) > 0:
		r.fail(s, reason.MachineNotJoined, fmt.Sprintf("%s is running with the address %s, so the cause is not in vSphere", late, addresses[0]),
			inCluster("Look for certificate requests that wait for approval, with `oc get csr`, and at the VM's console for Ignition errors."))
	case !connected && len(vm.State.Adapters) > 0:
		r.fail(s, reason.MachineHasNoAddress, late+" has no connected network adapter",
			inVSphere(fmt.Sprintf("Connect it: %s.", r.govcVM(vm, "device.connect").on(vm.State.Adapters[0].Device))))
	default:
		r.fail(s, reason.MachineHasNoAddress, late+" is running and reports no address",
			inVSphere("Check that DHCP serves the VM's port group and has leases left. A guest that is still fetching its Ignition config reports none either: its console tells the two apart."))
	}
}
