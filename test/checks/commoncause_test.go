package checks_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/types"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
)

func TestCommonCause(t *testing.T) { play(t, commonCauseScenarios()) }

func commonCauseScenarios() []scenario {
	const shared = "CheckCommonCause Warn SharedByFailing "
	silence := func(s site, nodes ...string) {
		for _, node := range nodes {
			s.SetReady(node, corev1.ConditionUnknown)
		}
	}
	failAttach := func(s site, volume, node string) {
		s.AddAttachment(volume, node, time.Hour).Status.AttachError = &storagev1.VolumeError{Message: "a general system error"}
	}
	attachFailing := []string{"CheckVolumeAttachments Fail AttachFailing pv-0", "CheckVolumeAttachments Fail AttachFailing pv-1"}
	return []scenario{
		{name: "just the nodes of one host are NotReady", plant: func(s site) { silence(s, "master-1", "worker-1") },
			want: []string{shared + esx2}, affects: "master-1 worker-1", says: []string{"An inference", "no way in which it differs"}, never: []string{"without cause"}},
		{name: "that host runs another build", plant: func(s site) { silence(s, "master-1", "worker-1"); s.SetHostVersion("esx-2", "8.0.2") },
			want: []string{shared + esx2}, says: []string{"its ESXi is 8.0.2"}},
		{name: "that host has another VLAN on a standard port group", plant: func(s site) {
			silence(s, "master-1", "worker-1")
			s.EditHostNetwork("esx-2", func(n *types.HostNetworkInfo) { n.Portgroup[0].Spec.VlanId = 7 })
		}, want: []string{shared + esx2}, says: []string{"its VLAN for port group Management Network is 7, and theirs 0"}},
		{name: "another node is down for a cause of its own", plant: func(s site) { silence(s, "master-1", "worker-1", "worker-0") },
			want: []string{shared + esx2}, says: []string{"down without cause: worker-0."}},
		{name: "one node is down", plant: func(s site) { silence(s, "worker-1") }, says: []string{"down without cause: worker-1."}},
		{name: "two are down, each beside one that works", plant: func(s site) { silence(s, "worker-0", "worker-1") },
			says: []string{"down without cause: worker-0 worker-1."}},
		{name: "all are down", spec: vcenter.Spec{Nodes: 3}, plant: func(s site) { silence(s, "master-0", "master-1", "master-2") }},
		{name: "they are cordoned", plant: func(s site) { silence(s, "master-1", "worker-1"); cordon(s, "master-1"); cordon(s, "worker-1") },
			never: []string{"without cause"}},
		{name: "another finding explains one of them", plant: func(s site) { silence(s, "master-1", "worker-1"); s.SetPower("worker-1", snapshot.PoweredOff) },
			want: []string{"CheckNodeState Fail VMPoweredOff worker-1"}, says: []string{"down without cause: master-1."}},
		{name: "they alone lie on one datastore", plant: func(s site) {
			s.AddDatastore("/dc-a/datastore/slow", s.Zones[0].Hosts...)
			s.MigrateStorage("worker-0", "slow")
			s.MigrateStorage("worker-1", "slow")
			silence(s, "worker-0", "worker-1")
		}, want: []string{shared + "/dc-a/datastore/slow"}},
		{name: "attaches fail on the nodes of one host", plant: func(s site) {
			s.Attach("pv-2", "worker-0")
			failAttach(s, "pv-0", "master-1")
			failAttach(s, "pv-1", "worker-1")
		}, want: append(attachFailing, shared+esx2)},
		{name: "the attaches of one node are one witness", plant: func(s site) {
			s.Attach("pv-2", "worker-0")
			failAttach(s, "pv-0", "worker-1")
			failAttach(s, "pv-1", "worker-1")
		}, want: attachFailing},
		{name: "the claims of one class wait", plant: func(s site) {
			s.AddStorageClass("other", map[string]string{"storagepolicyname": vcenter.Policy})
			for i := range 2 {
				s.AddClaim(fmt.Sprint("apps/new-", i), "other", "1Gi", corev1.ReadWriteOnce).CreationTimestamp = metav1.NewTime(time.Now().Add(-time.Hour))
			}
		}, want: []string{shared + "other"}, affects: "apps/new-0 apps/new-1"},
		{name: "new Machines on one host never join", plant: func(s site) {
			s.AddHost("esx-9", "esx-1")
			for _, name := range []string{"new-0", "new-1"} {
				s.AddMachine(name, s.Zones[0], time.Hour)
				s.CloneVM("worker-0", "/dc-a/vm/prod/"+name)
				s.Migrate(name, "esx-9")
				s.SetGuestAddresses(name)
			}
		}, want: []string{"CheckMachines Fail MachineHasNoAddress openshift-machine-api/new-0", "CheckMachines Fail MachineHasNoAddress openshift-machine-api/new-1",
			shared + "/dc-a/host/cl-a/esx-9"}},
	}
}
