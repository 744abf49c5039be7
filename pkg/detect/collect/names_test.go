package collect_test

import (
	"errors"
	"fmt"
	"net/url"
	"testing"

	"github.com/vmware/govmomi"
	"github.com/vmware/govmomi/find"
	"github.com/vmware/govmomi/vim25/mo"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func outcomeOf(target snapshot.Target) string {
	if one, ok := target.One(); ok {
		return one.ID
	}
	return map[bool]string{true: "none", false: "several"}[len(target.Found) == 0]
}

func finderOutcome[T mo.Reference](found T, err error) string {
	var (
		several        *find.MultipleFoundError
		severalDefault *find.DefaultMultipleFoundError
	)
	switch {
	case err == nil:
		return found.Reference().Value
	case errors.As(err, &several), errors.As(err, &severalDefault):
		return "several"
	}
	return "none"
}

// The Machine API resolves names with govmomi's finder, so the finder says what is right.
func TestAMachinesPlaceIsWhatTheFinderFinds(t *testing.T) {
	t.Parallel()
	r, ctx := newRig(t, vcenter.Spec{Zones: 2}), t.Context()
	r.AddDatastoreCluster("/dc-a/datastore/pod")
	r.AddDatastore("/dc-a/datastore/pod/member")
	r.AddDatastore("/dc-a/datastore/db[1]")
	r.AddCluster("/dc-a/host/row/cl-x")
	r.AddPool("/dc-a/host/cl-a/Resources/team")
	r.CloneVM("worker-1", "/dc-a/vm/team/prod/rhcos-twin")
	r.CloneVM("worker-1", "/dc-a/vm/rhcos-twin")
	// The certificate is the test's own.
	client, err := govmomi.NewClient(ctx, &url.URL{Scheme: "https", Host: r.Address(), Path: "/sdk", User: url.UserPassword(vcenter.User, vcenter.Password)}, true)
	world.Must(t, err)
	finder := find.NewFinder(client.Client, false)
	datacenter, err := finder.Datacenter(ctx, "dc-a")
	world.Must(t, err)
	finder.SetDatacenter(datacenter)

	spellings := []string{"", "nothing", "/dc-a/vm", "./vm/prod", "vm/prod", "/dc-a/vm/prod/", "prod", "team/prod", "team", "/dc-b/vm/prod", r.id("/dc-a/vm/prod"),
		"ds-a", "ds-b", "ds-*", "./ds-a", "datastore/ds-a", "/dc-a/datastore/ds-a", "dc-a/datastore/ds-a", " ds-a", "DS-A", "Datastore:" + r.id("ds-a"),
		"pod", "member", "pod/member", "/dc-a/datastore/member", "db[1]", "/dc-a/datastore/db[1]",
		"Resources", "cl-a", "/dc-a/host/cl-a", "/dc-a/host/cl-a//Resources", "cl-a/Resources/team", "Resources/team", "/dc-a/host/row/cl-x/Resources", "/dc-a/host/*/Resources",
		"rhcos-a", "rhcos-b", "rhcos-twin", "/dc-a/vm/rhcos-a", "prod/rhcos-a", "/dc-a/vm/prod/rhcos-a", "./rhcos-twin", "rhcos-?", r.id("rhcos-a")}
	in := r.Input()
	in.Cluster.MachineSets.Value = nil
	for _, name := range spellings {
		in.Cluster.MachineSets.Value = append(in.Cluster.MachineSets.Value, snapshot.MachineSet{Name: "set " + name, Datacenter: "dc-a", Template: name,
			Spec: &snapshot.MachineSpec{Folder: name, Datastore: name, ResourcePool: name}})
	}
	places := r.collector.Collect(ctx, in, collect.Round{Timeout: patience}).VCenters[0].MachinePlaces
	for _, name := range spellings {
		place := places["set "+name]
		equal(t, fmt.Sprintf("folder %q", name), outcomeOf(place.Folder), finderOutcome(finder.FolderOrDefault(ctx, name)))
		equal(t, fmt.Sprintf("datastore %q", name), outcomeOf(place.Datastore), finderOutcome(finder.DatastoreOrDefault(ctx, name)))
		equal(t, fmt.Sprintf("pool %q", name), outcomeOf(place.Pool), finderOutcome(finder.ResourcePoolOrDefault(ctx, name)))
		equal(t, fmt.Sprintf("template %q", name), outcomeOf(place.Template), finderOutcome(finder.VirtualMachine(ctx, name)))
	}
}

func TestWhatANameFindsInPlaceOfWhatItMeans(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.AddDatastoreCluster("/dc-a/datastore/pod")
	r.AddNetwork("/dc-a/network/unused")
	in := r.Input()
	domain := &in.Cluster.FailureDomains[0]
	domain.Datastore, domain.Folder, domain.ResourcePool, domain.Template = "/dc-a/datastore/pod", "/dc-a/vm/prod/new/deeper", "/dc-a/host/cl-a", "/dc-a/vm/prod"
	in.Cluster.VCenters[0].Datacenters = []string{"./dc-a", "nowhere"}
	in.Cluster.StorageClasses.Value = []snapshot.StorageClass{{Name: "old", Datastore: "pod", InTree: true}}
	in.Cluster.MachineSets.Value[0].Spec.Networks = []string{"net-a", "/dc-a/network/net-a", "unused"}

	v := r.collector.Collect(t.Context(), in, collect.Round{Timeout: patience}).VCenters[0]
	site, pod, dc := v.Sites[0], []snapshot.Ref{r.ref("pod")}, []snapshot.Ref{r.ref("dc-a")}
	same(t, "datastore", site.Datastore, snapshot.Target{Wanted: domain.Datastore, Others: pod})
	same(t, "the class's datastore", v.ClassOthers, map[string][]snapshot.Ref{"old": pod})
	same(t, "template", site.Template.Others, []snapshot.Ref{r.ref("prod")})
	same(t, "the folder's parent", site.FolderParent, r.ref("prod"))
	same(t, "a cluster's path is its root pool", site.Pool, snapshot.Target{})
	same(t, "listed", v.Listed, []snapshot.Target{{Wanted: "./dc-a", Found: dc}, {Wanted: "nowhere"}, {Wanted: "dc-a", Found: dc}})
	place := v.MachinePlaces[in.Cluster.MachineSets.Value[0].Key()]
	same(t, "a machine's networks", place.Networks, []snapshot.Target{{Wanted: "net-a", Found: []snapshot.Ref{r.ref("net-a")}}, {Wanted: "/dc-a/network/net-a"}, {Wanted: "unused"}})
	for _, named := range []snapshot.Ref{place.Cluster, place.Pool.Found[0], place.Folder.Found[0], place.Networks[0].Found[0], place.TemplateVM.Ref} {
		equal(t, "privileges were asked on "+named.Path, len(v.Privileges.Value[named.ID]) > 0, true)
	}
}
