package check

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// maxListed is how many names one message gives.
const maxListed = 10

func list(names []string) string { return text.List(names, maxListed) }

func count(n int, noun string) string { return text.Count(n, noun) }

// sentence gives a clause a capital letter.
func sentence(clause string) string {
	if clause == "" || clause[0] < 'a' || clause[0] > 'z' {
		return clause
	}
	return strings.ToUpper(clause[:1]) + clause[1:]
}

// describe names an object as the vSphere Client does.
func describe(object snapshot.Ref) string {
	if object.Path == "/" {
		return "the vCenter root folder"
	}
	return cmp.Or(nouns[object.Kind], object.Kind) + " " + object.Path
}

var nouns = map[string]string{
	"ClusterComputeResource": "cluster", "ComputeResource": "host", "Datacenter": "datacenter", "Datastore": "datastore",
	"DistributedVirtualPortgroup": "port group", "Folder": "folder", "HostSystem": "host", "Network": "port group",
	"OpaqueNetwork": "network", "ResourcePool": "resource pool", "VirtualApp": "vApp", "VirtualMachine": "VM",
	"StoragePod": "datastore cluster", "DistributedVirtualSwitch": "distributed switch", "VmwareDistributedVirtualSwitch": "distributed switch",
}

// absence ends a sentence about a name that finds nothing, or only an object of another type than wanted.
func absence(others []snapshot.Ref, wanted string) string {
	if len(others) == 0 {
		return "does not exist, or the account cannot see it"
	}
	return fmt.Sprintf("is the %s, and not a %s", describe(others[0]), wanted)
}

func paths(objects []snapshot.Ref) []string {
	all := make([]string, len(objects))
	for i, object := range objects {
		all[i] = object.Path
	}
	return all
}

func hostPaths(hosts []*site.Host) []string {
	all := make([]string, len(hosts))
	for i, h := range hosts {
		all[i] = h.Path
	}
	return all
}

// span words a length of time in its largest fitting unit.
func span(d time.Duration) string {
	const day = 24 * time.Hour
	switch d = d.Abs(); {
	case d >= 2*day:
		return count(int(d/day), "day")
	case d >= 2*time.Hour:
		return count(int(d/time.Hour), "hour")
	case d >= 2*time.Minute:
		return count(int(d.Round(time.Minute)/time.Minute), "minute")
	}
	return count(int(d/time.Second), "second")
}

func size(bytes int64) string { return text.Bytes(bytes) }
