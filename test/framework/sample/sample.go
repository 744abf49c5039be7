// Package sample makes up reports, with their snapshots, for the tests of the output formats.
package sample

import (
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Server is the vCenter of every sample.
const Server = "vc1.example.test"

func found(kind, id, path string) snapshot.Target {
	return snapshot.Target{Wanted: path, Found: []snapshot.Ref{{Kind: kind, ID: id, Path: path}}}
}

// Snapshot returns a cluster in the failure domains zone-0 and zone-1. Host h is in zone h%2, and node n on host n%hosts.
// The first three nodes are master-0 to master-2, and the others worker-3 and up.
func Snapshot(nodes, hosts int) *snapshot.Snapshot {
	s := &snapshot.Snapshot{Time: time.Date(2026, 3, 9, 8, 30, 0, 0, time.UTC),
		Cluster: snapshot.Cluster{Name: "prod-x7k2p", Platform: snapshot.PlatformVSphere}}
	v := snapshot.VCenter{Server: Server, Port: 443, Product: snapshot.Product{Version: "8.0.3"}}
	for z := range 2 {
		zone := fmt.Sprint("zone-", z)
		domain := snapshot.FailureDomain{Name: zone, Region: "east", Zone: zone, Server: Server}
		s.Cluster.FailureDomains = append(s.Cluster.FailureDomains, domain)
		v.Sites = append(v.Sites, snapshot.Site{Domain: domain, Datacenter: found("Datacenter", "datacenter-1", "/dc"),
			Cluster:   found("ClusterComputeResource", fmt.Sprint("domain-c", z), fmt.Sprint("/dc/host/rack-", z)),
			Datastore: found("Datastore", fmt.Sprint("datastore-", z), fmt.Sprint("/dc/datastore/ssd-", z)),
			Networks:  []snapshot.Target{found("Network", "network-1", "/dc/network/nodes")}})
	}
	for h := range hosts {
		v.Hosts = append(v.Hosts, snapshot.Host{
			Ref:     snapshot.Ref{Kind: "HostSystem", ID: fmt.Sprint("host-", h), Path: fmt.Sprintf("/dc/host/rack-%d/esx-%d", h%2, h)},
			Cluster: fmt.Sprint("domain-c", h%2), ConnectionState: "connected", Product: snapshot.Product{Version: "8.0.3"}})
	}
	for n := range nodes {
		name, uuid := fmt.Sprint("worker-", n), fmt.Sprint("4210-", n)
		if n < 3 {
			name = fmt.Sprint("master-", n)
		}
		s.Cluster.Nodes.Value = append(s.Cluster.Nodes.Value, snapshot.Node{
			Name: name, ProviderID: "vsphere://" + uuid, Region: "east", Zone: fmt.Sprint("zone-", n%hosts%2), ControlPlane: n < 3})
		v.VMs = append(v.VMs, snapshot.VM{Ref: snapshot.Ref{Kind: "VirtualMachine", ID: fmt.Sprint("vm-", n), Path: "/dc/vm/" + name},
			Name: name, UUID: uuid, Host: fmt.Sprint("host-", n%hosts)})
	}
	s.VCenters = []snapshot.VCenter{v}
	return s
}

// DiskUUIDOff returns a failure of a node, whose fix has a command of its own.
func DiskUUIDOff(node string) v1alpha1.Finding {
	f := v1alpha1.Finding{Check: "CheckNodeDiskUUID", Outcome: v1alpha1.Fail, Reason: "DiskUUIDOff", VCenter: Server,
		Object: v1alpha1.ObjectReference{Kind: "Node", Name: node}, Message: "disk.EnableUUID is off on VM /dc/vm/" + node}
	change := fix.Command{"govc", "vm.change", "-vm", "/dc/vm/" + node, "-e", "disk.EnableUUID=TRUE"}
	fix.InVSphere(fix.Run("Turn it on", change).If("the VM is off")).ApplyTo(&f)
	return f
}

// Report returns a report on Snapshot(10, 4) or a larger one, with every outcome, both actors, a silence and a grant.
func Report() v1alpha1.Report {
	finding := func(check string, outcome v1alpha1.Outcome, reason, kind, name, message, advice string) v1alpha1.Finding {
		return v1alpha1.Finding{Check: check, Outcome: outcome, Reason: reason, VCenter: Server,
			Object: v1alpha1.ObjectReference{Kind: kind, Name: name}, Message: message, Fix: advice, Actor: v1alpha1.VSphereAdministrator}
	}
	noClock := func(host string) v1alpha1.Finding {
		return finding("CheckHostTime", v1alpha1.Warn, "NoTimeSource", "HostSystem", host, "Host "+host+" has no time source", "Give the host an NTP server, and start its NTP service.")
	}
	datastore := v1alpha1.ObjectReference{Kind: "Datastore", Name: "/dc/datastore/ssd-1"}
	class := finding("CheckStorageClasses", v1alpha1.Fail, "PolicyNotFound", "StorageClass", "gold", `No storage policy is named "Gold"`, "")
	fix.InCluster(fix.Run("Find the name", fix.Command{"govc", "storage.policy.ls"}), fix.Do("Create the class again")).ApplyTo(&class)
	silenced := finding("CheckNodeSnapshots", v1alpha1.Warn, "HasSnapshot", "Node", "worker-7", "VM /dc/vm/worker-7 has 1 snapshot", "Delete the snapshot.")
	silenced.Silenced = "Backup trial"
	changed := DiskUUIDOff("worker-4")
	then := metav1.NewTime(Snapshot(0, 0).Time.Add(-18 * time.Minute))
	changed.Since, changed.Affects = &then, &v1alpha1.Affects{Nodes: []string{"worker-4"}, Claims: []string{"shop/db", "shop/logs"}}
	changed.LastChange = &v1alpha1.Change{Time: then, User: `CORP\backup`, Message: "Reconfigured worker-4"}
	return v1alpha1.Report{
		LastRoundTime: metav1.NewTime(Snapshot(0, 0).Time),
		Summary:       v1alpha1.Summary{Pass: 2, Warn: 1, Fail: 3, Unknown: 2, Skipped: 1},
		Checks: []v1alpha1.CheckResult{
			{Name: "CheckVCenterConnection", Outcome: v1alpha1.Pass},
			{Name: "CheckHostGroups", Outcome: v1alpha1.Skipped, Message: "No failure domain is a host group"},
			{Name: "CheckAccountPermissions", Outcome: v1alpha1.Fail},
			{Name: "CheckFolderPermissions", Outcome: v1alpha1.Unknown, Incomplete: true, Message: "Could not look: the account lacks Datastore.Browse on datastore /dc/datastore/ssd-1"},
			{Name: "CheckStorageClasses", Outcome: v1alpha1.Fail},
			{Name: "CheckNodeDiskUUID", Outcome: v1alpha1.Fail},
			{Name: "CheckNodeSnapshots", Outcome: v1alpha1.Pass, Silenced: 1},
			{Name: "CheckNodePerf", Outcome: v1alpha1.Unknown},
			{Name: "CheckHostTime", Outcome: v1alpha1.Warn},
		},
		Findings: []v1alpha1.Finding{
			finding("CheckAccountPermissions", v1alpha1.Fail, "MissingPrivileges", datastore.Kind, datastore.Name,
				"The account lacks Datastore.Browse on datastore "+datastore.Name, "Add what is missing to the account's role."),
			class, changed, DiskUUIDOff("worker-5"), noClock("/dc/host/rack-0/esx-2"), noClock("/dc/host/rack-1/esx-3"),
			finding("CheckNodePerf", v1alpha1.Unknown, "Timeout", "VCenter", Server, "Could not read the performance counters: no answer in time", "Check the health of vCenter's services."),
			silenced,
		},
		MissingPrivileges: []v1alpha1.Grant{{VCenter: Server, Object: datastore, Privileges: []string{"Datastore.Browse"}, Commands: []string{
			"govc role.create openshift-datastore-1 Datastore.AllocateSpace Datastore.Browse",
			`govc permissions.set -principal "$PRINCIPAL" -role openshift-datastore-1 /dc/datastore/ssd-1`}}},
	}
}

// Planted returns Snapshot(10, 4) and Report with the text added to every name and sentence.
func Planted(text string) (*snapshot.Snapshot, v1alpha1.Report) {
	s, r := Snapshot(10, 4), Report()
	v := &s.VCenters[0]
	fields := []*string{&s.Cluster.Name, &v.Server, &v.Product.Version}
	for i := range v.Sites {
		site := &v.Sites[i]
		fields = append(fields, &site.Domain.Name, &site.Domain.Region, &site.Datastore.Found[0].Path, &site.Networks[0].Found[0].Kind)
	}
	for i := range v.Hosts {
		fields = append(fields, &v.Hosts[i].Path, &v.Hosts[i].Product.Version)
	}
	for i := range v.VMs {
		fields = append(fields, &v.VMs[i].Path, &s.Cluster.Nodes.Value[i].Name)
	}
	for i := range r.Checks {
		fields = append(fields, &r.Checks[i].Name, &r.Checks[i].Message)
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		fields = append(fields, &f.Check, &f.Reason, &f.VCenter, &f.Object.Name, &f.Message, &f.Fix)
		for j := range f.Steps {
			step := &f.Steps[j]
			fields = append(fields, &step.When, &step.Checked, &step.Text)
			for k := range step.Command {
				fields = append(fields, &step.Command[k])
			}
		}
	}
	changed := r.Findings[2]
	fields = append(fields, &changed.Affects.Nodes[0], &changed.Affects.Claims[0], &changed.LastChange.User, &changed.LastChange.Message)
	grant := &r.MissingPrivileges[0]
	fields = append(fields, &r.Findings[len(r.Findings)-1].Silenced, &grant.VCenter, &grant.Object.Kind, &grant.Object.Name, &grant.Privileges[0], &grant.Commands[0])
	for _, field := range fields {
		*field += text
	}
	return s, r
}
