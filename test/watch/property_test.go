package watch

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/test/framework/vcenter"
)

// changer makes random changes of every kind that vCenter notifies, and of those that the cluster does.
type changer struct {
	rig
	random *rand.Rand
	serial int
	// These hold current names.
	vms, hosts, datastores, places []string
	networks                       []string
}

func (c *changer) name(prefix string) string {
	c.serial++
	return fmt.Sprint(prefix, "-n", c.serial)
}

func (c *changer) any(names []string) *string { return &names[c.random.IntN(len(names))] }

func (c *changer) flip() bool { return c.random.IntN(2) == 0 }

// rename also takes names back, so that what the configuration names comes and goes.
func (c *changer) rename(names []string) {
	name := c.any(names)
	to, renamed := strings.CutSuffix(*name, " renamed")
	if !renamed {
		to += " renamed"
	}
	c.Rename(*name, to)
	*name = to
}

type change struct {
	name string
	make func()
}

func (c *changer) changes() []change {
	vm, host, datastore := func() string { return *c.any(c.vms) }, func() string { return *c.any(c.hosts) }, func() string { return *c.any(c.datastores) }
	return []change{
		{"disk UUID", func() { c.SetDiskUUID(vm(), c.flip()) }},
		{"tracking", func() { c.SetChangeTracking(vm(), c.flip()) }},
		{"memory limit", func() { c.SetMemoryLimit(vm(), []int64{-1, 4096}[c.random.IntN(2)]) }},
		{"snapshot", func() { c.AddSnapshot(vm(), c.name("snapshot"), time.Unix(1e9, 0)) }},
		{"no snapshots", func() { c.RemoveSnapshots(vm()) }},
		{"question", func() { c.SetOutOfSpace(vm(), c.flip()) }},
		{"power", func() { c.SetPower(vm(), []string{"poweredOn", "poweredOff", "suspended"}[c.random.IntN(3)]) }},
		{"VM's connection", func() { c.SetConnection(vm(), []string{"connected", "orphaned"}[c.random.IntN(2)]) }},
		{"adapter", func() { c.SetAdapter(vm(), 0, c.flip(), c.flip()) }},
		{"adapter's network", func() { c.SetAdapterNetwork(vm(), 0, *c.any(c.networks)) }},
		{"guest's address", func() { c.SetGuestAddresses(vm(), vcenter.AddressOf(c.name("lease"))) }},
		{"disk attached", func() { c.AttachDisk("pv-0", vm()) }},
		{"disk detached", func() { c.DetachDisk("pv-0", vm()) }},
		{"alarm", func() { c.RaiseAlarm([]string{host(), datastore()}[c.random.IntN(2)], c.name("alarm"), "") }},
		{"alarms acknowledged", func() { c.AcknowledgeAlarms(host()) }},
		{"datastore's maintenance", func() { c.SetDatastoreMaintenance(datastore(), []string{"", "inMaintenance"}[c.random.IntN(2)]) }},
		{"vMotion", func() { c.Migrate(vm(), host()) }},
		{"storage vMotion", func() { c.MigrateStorage(vm(), datastore()) }},
		{"VM renamed", func() { c.rename(c.vms) }},
		{"host renamed", func() { c.rename(c.hosts) }},
		{"datastore renamed", func() { c.rename(c.datastores) }},
		{"network renamed", func() { c.rename(c.networks) }},
		{"place renamed", func() { c.rename(c.places) }},
		{"VM in a new folder", func() {
			folder := c.name("folder")
			c.Move(vm(), c.Path(c.places[0])+"/vm/"+folder)
			c.places = append(c.places, folder)
		}},
		{"VM in a new pool", func() {
			pool := c.name("pool")
			c.AddPool(c.Path(c.places[1]) + "/Resources/" + pool)
			c.SetPool(vm(), pool)
			c.places = append(c.places, pool)
		}},
		{"VM on a new datastore", func() {
			name := c.name("ds")
			c.AddDatastore(c.Path(c.places[0])+"/datastore/"+name, host())
			c.MigrateStorage(vm(), name)
			c.datastores = append(c.datastores, name)
		}},
		{"VM registered again", func() {
			name, uuid := vm(), ""
			c.EditVM(name, func(vm *mo.VirtualMachine) { uuid = vm.Config.Uuid })
			at := c.Path(name)
			c.Rename(name, "unregistered")
			c.CloneVM("unregistered", at)
			c.Remove("unregistered")
			c.EditVM(name, func(vm *mo.VirtualMachine) { vm.Config.Uuid = uuid })
		}},
		{"template replaced", func() {
			at := c.Path("rhcos-a")
			c.Remove("rhcos-a")
			if c.flip() {
				c.read(false)
			}
			c.CloneVM(vm(), at)
		}},
		{"new host", func() {
			name := c.name("esx")
			c.AddHost(name, host())
			c.hosts = append(c.hosts, name)
		}},
		{"host's connection", func() { c.SetHostConnection(host(), []string{"connected", "notResponding"}[c.random.IntN(2)]) }},
		{"NTP", func() { c.SetNTP(host(), c.flip(), "ntp.example.test") }},
		{"host's network", func() { c.SetHostNetwork(host(), *c.any(c.networks), c.flip()) }},
		{"mount", func() { c.SetMounted(datastore(), host(), c.flip()) }},
		{"space", func() { c.SetSpace(datastore(), 1<<40, c.random.Int64N(1<<40), 0) }},
		{"DRS", func() {
			on := c.flip()
			c.EditCluster(c.places[1], func(config *types.ClusterConfigInfoEx) { config.DrsConfig.Enabled = &on })
		}},
		{"node joins", func() {
			name := c.name("worker")
			c.AddNode(name)
			c.vms = append(c.vms, name)
			c.notify()
		}},
		{"node leaves", func() {
			if len(c.Nodes) > 2 {
				c.RemoveNode(c.Nodes[c.random.IntN(len(c.Nodes))].Name)
				c.notify()
			}
		}},
		{"login expires", c.ExpireLogins},
		{"restart", c.Restart},
		{"a read in between", func() { c.read(false) }},
		{"a full round", func() { c.read(true) }},
	}
}

func TestWatchedEqualsFresh(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c := &changer{
				rig: newRig(t, vcenter.Spec{Nodes: 5, Zones: 2, Hosts: 2, OtherVMs: 3, HostGroups: seed%2 == 1}, time.Minute), random: rand.New(rand.NewPCG(seed, 0)),
				vms:   []string{"master-0", "master-1", "master-2", "worker-0", "worker-1", "other-0"},
				hosts: []string{"esx-1", "esx-2", "esx-3", "esx-4"}, datastores: []string{"ds-a"}, networks: []string{"net-a"}, places: []string{"dc-a", "cl-a"},
			}
			changes := c.changes()
			for range 20 {
				var made []string
				for range 1 + c.random.IntN(5) {
					change := changes[c.random.IntN(len(changes))]
					// Some changes land in the middle of a read.
					if made = append(made, change.name); c.random.IntN(4) == 0 && !strings.HasPrefix(change.name, "a ") && change.name != "template replaced" {
						c.during(change.make)
					} else {
						change.make()
					}
				}
				c.untilFresh(strings.Join(made, ", "))
			}
		})
	}
}

func (c *changer) during(change func()) {
	in, done := c.Input(), make(chan struct{})
	go func() {
		defer close(done)
		time.Sleep(time.Duration(c.random.IntN(5000)) * time.Microsecond)
		change()
	}()
	c.readInput(in, true)
	<-done
}
