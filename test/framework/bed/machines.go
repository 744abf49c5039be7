package bed

import (
	"encoding/json"
	"slices"
	"strings"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/gentype"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

const (
	setLabel   = "machine.openshift.io/cluster-api-machineset"
	workerSet  = "worker-a"
	userData   = "worker-user-data"
	credential = "vsphere-cloud-credentials"
)

// ProviderSpec is what a MachineSet clones.
type ProviderSpec = machinev1beta1.VSphereMachineProviderSpec

// installMachines writes a Machine for each VM, as the installer does for the control plane. The controller finds each VM by its name.
func (b *Bed) installMachines(nodes []string) {
	b.secret(MachineNamespace, credential, b.Site.Credentials.Data)
	b.secret(MachineNamespace, userData, map[string][]byte{"userData": []byte(`{"ignition": {"version": "3.2.0"}}`)})
	workers := b.MachineSet(workerSet, len(slices.DeleteFunc(slices.Clone(nodes), isMaster)), nil)
	owner := metav1.NewControllerRef(workers, machinev1beta1.GroupVersion.WithKind("MachineSet"))
	for _, name := range nodes {
		machine := &machinev1beta1.Machine{Spec: b.machineSpec(nil),
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{machinev1beta1.MachineClusterIDLabel: vcenter.ClusterID}}}
		if !isMaster(name) {
			machine.Labels[setLabel], machine.OwnerReferences = workerSet, []metav1.OwnerReference{*owner}
		}
		_, err := b.machines().Create(b.t.Context(), machine, metav1.CreateOptions{})
		world.Must(b.t, err)
	}
}

func (b *Bed) machines() *gentype.ClientWithList[*machinev1beta1.Machine, *machinev1beta1.MachineList] {
	client, err := crclient.New(b.Config, machinev1beta1.GroupVersion.WithResource("machines"), &machinev1beta1.Machine{}, &machinev1beta1.MachineList{})
	world.Must(b.t, err)
	return client.In(MachineNamespace)
}

func isMaster(node string) bool { return strings.HasPrefix(node, "master-") }

// machineSpec names the two Secrets, which the Machine API's webhook would fill in. The bed runs no webhook.
func (b *Bed) machineSpec(change func(*ProviderSpec)) machinev1beta1.MachineSpec {
	spec := b.Site.Zones[0].ProviderSpec("rhcos-a")
	spec.UserDataSecret, spec.CredentialsSecret = &corev1.LocalObjectReference{Name: userData}, &corev1.LocalObjectReference{Name: credential}
	if change != nil {
		change(&spec)
	}
	if spec.Workspace.Server != b.Site.Server {
		b.t.Fatalf("the Machine controller would dial %q, which is not the test vCenter", spec.Workspace.Server)
	}
	raw, err := json.Marshal(spec)
	world.Must(b.t, err)
	return machinev1beta1.MachineSpec{ProviderSpec: machinev1beta1.ProviderSpec{Value: &runtime.RawExtension{Raw: raw}}}
}

// MachineSet creates a set of workers. change, if not nil, is given a spec that works.
func (b *Bed) MachineSet(name string, replicas int, change func(*ProviderSpec)) *machinev1beta1.MachineSet {
	b.t.Helper()
	labels := map[string]string{machinev1beta1.MachineClusterIDLabel: vcenter.ClusterID, setLabel: name}
	sets, err := crclient.New(b.Config, machinev1beta1.GroupVersion.WithResource("machinesets"),
		&machinev1beta1.MachineSet{}, &machinev1beta1.MachineSetList{})
	world.Must(b.t, err)
	set, err := sets.In(MachineNamespace).Create(b.t.Context(), &machinev1beta1.MachineSet{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: machinev1beta1.MachineSetSpec{Replicas: new(int32(replicas)), Selector: metav1.LabelSelector{MatchLabels: labels},
			Template: machinev1beta1.MachineTemplateSpec{ObjectMeta: machinev1beta1.ObjectMeta{Labels: labels}, Spec: b.machineSpec(change)}},
	}, metav1.CreateOptions{})
	world.Must(b.t, err)
	return set
}

// MachinesOf returns the Machines that a set has now.
func (b *Bed) MachinesOf(set string) []machinev1beta1.Machine {
	b.t.Helper()
	list, err := b.machines().List(b.t.Context(), metav1.ListOptions{LabelSelector: setLabel + "=" + set})
	world.Must(b.t, err)
	return list.Items
}

// AwaitMachine waits until a Machine is in a phase.
func (b *Bed) AwaitMachine(name, phase string) {
	b.t.Helper()
	b.Await(func() error {
		machine, err := b.machines().Get(b.t.Context(), name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return world.Expect(ptr.Deref(machine.Status.Phase, "") == phase, "it is %s: %s", ptr.Deref(machine.Status.Phase, "new"), Refusal(*machine))
	}, "Machine %s is %s", name, phase)
}

// AwaitMachines waits until a set has so many Machines, each with a Ready node, and returns their names.
func (b *Bed) AwaitMachines(set string, count int) (names []string) {
	b.t.Helper()
	b.Await(func() error {
		names = nil
		for _, machine := range b.MachinesOf(set) {
			if phase := ptr.Deref(machine.Status.Phase, "new"); phase != machinev1beta1.PhaseRunning || machine.DeletionTimestamp != nil {
				return world.Expect(false, "%s is %s: %s", machine.Name, phase, Refusal(machine))
			}
			names = append(names, machine.Name)
		}
		return world.Expect(len(names) == count, "it has %q", names)
	}, "MachineSet %s has %d running Machines", set, count)
	b.AwaitReady(names...)
	return names
}

// Refusal returns why the Machine controller has not made a Machine's VM, wherever it wrote that. It is empty while all goes well.
func Refusal(machine machinev1beta1.Machine) string {
	if machine.Status.ErrorMessage != nil {
		return *machine.Status.ErrorMessage
	}
	for _, c := range machine.Status.Conditions {
		if c.Reason == machinev1beta1.ErrorCheckingProviderReason {
			return c.Message
		}
	}
	var status machinev1beta1.VSphereMachineProviderStatus
	if raw := machine.Status.ProviderStatus; raw != nil && json.Unmarshal(raw.Raw, &status) == nil {
		for _, c := range status.Conditions {
			// The controller gives the reason MachineCreationSucceeded whether it did or not.
			if c.Type == string(machinev1beta1.MachineCreation) && c.Status == metav1.ConditionFalse {
				return c.Message
			}
		}
	}
	return ""
}
