package e2e_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/why"
	"clustersteward.io/operator/test/framework/bed"
	"clustersteward.io/operator/test/framework/vcenter"
)

func scale(b *bed.Bed, set string, replicas int) {
	b.Run("oc", "scale", "-n", bed.MachineNamespace, "machineset/"+set, fmt.Sprint("--replicas=", replicas))
}

// awaitOutcome waits until the Machine controller has started the VM of a set's one Machine, or has refused to.
func awaitOutcome(t *testing.T, b *bed.Bed, set string) (machine, refusal string) {
	t.Helper()
	b.Await(func() error {
		for _, m := range b.MachinesOf(set) {
			if machine, refusal = m.Name, bed.Refusal(m); refusal != "" || m.Spec.ProviderID != nil {
				return nil
			}
		}
		return errors.New("it is neither")
	}, "the Machine of %s is made or refused", set)
	return machine, refusal
}

func TestAMachineSetCannotScaleUp(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Options{})
	b.MachineSet("infra", 1, func(s *bed.ProviderSpec) { s.Template = "rhcos-old" })
	machine, _ := awaitOutcome(t, b, "infra")
	b.AwaitMachine(machine, machinev1beta1.PhaseFailed)
	found := b.AwaitFailures("TemplateNotFound " + bed.MachineNamespace + "/infra")
	b.RequireCause("machineset/infra", "TemplateNotFound")
	b.RequireCause("machine/"+machine, "TemplateNotFound")

	// A Machine that has failed is never tried again, so mending its set is only half of the fix.
	b.Edit(found[0], "s/template: rhcos-old/template: rhcos-a/")
	found = b.AwaitFailures("MachineHasNoVM " + bed.MachineNamespace + "/" + machine)
	if answer := b.Why("machine/" + machine); answer.Conclusion == why.Cleared || !strings.Contains(answer.Verdict, "template not found") {
		t.Errorf("why does not give the Machine's own error. It says %s: %s", answer.Conclusion, answer.Verdict)
	}
	b.Follow(found[0], "oc delete machines")
	b.AwaitMachines("infra", 1)
	b.AwaitFailures()
}

// machineSetCase is a MachineSet, and whether the Machine controller makes its VM.
type machineSetCase struct {
	works  bool
	change func(*bed.ProviderSpec)
}

func machineSetCases() map[string]machineSetCase {
	template := func(name string) func(*bed.ProviderSpec) { return func(s *bed.ProviderSpec) { s.Template = name } }
	folder := func(name string) func(*bed.ProviderSpec) {
		return func(s *bed.ProviderSpec) { s.Workspace.Folder = name }
	}
	datastore := func(name string) func(*bed.ProviderSpec) {
		return func(s *bed.ProviderSpec) { s.Workspace.Datastore = name }
	}
	pool := func(name string) func(*bed.ProviderSpec) {
		return func(s *bed.ProviderSpec) { s.Workspace.ResourcePool = name }
	}
	network := func(name string) func(*bed.ProviderSpec) {
		return func(s *bed.ProviderSpec) { s.Network.Devices[0].NetworkName = name }
	}
	return map[string]machineSetCase{
		"bare-names": {true, func(s *bed.ProviderSpec) {
			s.Workspace.Folder, s.Workspace.Datastore, s.Workspace.ResourcePool = "prod", "ds-a", "team"
		}},
		"relative-paths": {true, func(s *bed.ProviderSpec) {
			s.Template, s.Workspace.Datacenter, s.Workspace.ResourcePool = "prod/rhcos-a", "/dc-a", "cl-a/Resources"
		}},
		"doubled-slash-and-no-folder": {true, func(s *bed.ProviderSpec) {
			s.Template, s.Workspace.Folder, s.Workspace.ResourcePool = "/dc-a/vm/prod/rhcos-a", "", "/dc-a/host/cl-a//Resources"
		}},
		"pattern-and-no-datacenter": {true, func(s *bed.ProviderSpec) { s.Template, s.Workspace.Datacenter = "rhcos-?", "" }},
		"pool-is-a-cluster":         {true, pool("/dc-a/host/cl-a")},
		"pool-not-named":            {true, pool("")},
		"linked-clone": {true, func(s *bed.ProviderSpec) {
			s.Template, s.CloneMode, s.Snapshot, s.DiskGiB = "snapshotted", machinev1beta1.LinkedClone, "base", 20
		}},

		"template-missing":       {false, template("gone")},
		"template-in-capitals":   {false, template("RHCOS-A")},
		"template-twice":         {false, template("twin")},
		"template-too-old":       {false, template("ancient")},
		"template-withheld":      {false, template("private")},
		"datacenter-missing":     {false, func(s *bed.ProviderSpec) { s.Workspace.Datacenter = "dc-z" }},
		"folder-missing":         {false, folder("/dc-a/vm/gone")},
		"folder-read-only":       {false, folder("/dc-a/vm/archive")},
		"datastore-missing":      {false, datastore("gone")},
		"datastore-not-named":    {false, datastore("")},
		"datastore-cluster":      {false, datastore("/dc-a/datastore/pod")},
		"datastore-read-only":    {false, datastore("iso")},
		"datastore-not-mounted":  {false, datastore("elsewhere")},
		"pool-missing":           {false, pool("/dc-a/host/cl-a/Resources/gone")},
		"pool-read-only":         {false, pool("/dc-a/host/cl-a/Resources/locked")},
		"network-missing":        {false, network("gone")},
		"network-as-a-path":      {false, network("/dc-a/network/net-a")},
		"network-on-no-host":     {false, network("unplugged")},
		"network-read-only":      {false, network("dmz")},
		"disk-too-small":         {false, func(s *bed.ProviderSpec) { s.DiskGiB = 20 }},
		"linked-with-no-base":    {false, func(s *bed.ProviderSpec) { s.CloneMode, s.DiskGiB = machinev1beta1.LinkedClone, 20 }},
		"user-data-missing":      {false, func(s *bed.ProviderSpec) { s.UserDataSecret.Name = "gone" }},
		"credentials-missing":    {false, func(s *bed.ProviderSpec) { s.CredentialsSecret.Name = "gone" }},
		"credentials-of-no-name": {false, func(s *bed.ProviderSpec) { s.CredentialsSecret.Name = "" }},
	}
}

// furnish adds the objects that the cases name.
func furnish(s *vcenter.Site) {
	hosts := s.Zones[0].Hosts
	for _, at := range []string{"one/twin", "two/twin", "images/ancient", "images/snapshotted", "images/private", "archive/old"} {
		s.CloneVM("worker-0", "/dc-a/vm/"+at)
		s.MarkAsTemplate("/dc-a/vm/" + at)
	}
	s.SetHardware("ancient", "vmx-13")
	s.AddSnapshot("snapshotted", "base", time.Now())
	s.AddDatastore("/dc-a/datastore/iso", hosts...)
	s.AddDatastore("/dc-a/datastore/elsewhere")
	s.AddDatastoreCluster("/dc-a/datastore/pod")
	s.AddPool("/dc-a/host/cl-a/Resources/team")
	s.AddPool("/dc-a/host/cl-a/Resources/locked")
	s.AddNetwork("/dc-a/network/dmz", hosts...)
	s.AddNetwork("/dc-a/network/unplugged")
	for _, name := range []string{"private", "archive", "iso", "locked", "dmz"} {
		s.Revoke(name)
	}
}

func TestStewardFailsExactlyTheMachineSetsThatTheControllerRefuses(t *testing.T) {
	t.Parallel()
	b, cases := bed.New(t, bed.Options{Prepare: furnish}), machineSetCases()
	for name, c := range cases {
		b.MachineSet(name, 1, c.change)
	}
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		if _, refusal := awaitOutcome(t, b, name); (refusal == "") != cases[name].works {
			t.Errorf("%s: the controller's refusal is %q", name, refusal)
		} else {
			t.Logf("%s: %s", name, refusal)
		}
	}
	saved := b.Save()
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		answer := b.Why("machineset/"+name, saved...)
		failed := slices.ContainsFunc(answer.Findings, func(f why.Finding) bool { return f.Outcome == v1alpha1.Fail && f.Role != why.Unrelated })
		if failed == cases[name].works {
			t.Errorf("%s: Steward says %s: %s", name, answer.Conclusion, answer.Verdict)
		}
	}
	b.AwaitAgreement()
}
