package text

import (
	"cmp"
	"strings"
)

// nouns are the words of the vSphere Client for its kinds of object, and everyday ones for some of Kubernetes'.
var nouns = map[string]string{
	"ClusterComputeResource":         "cluster",
	"ComputeResource":                "host",
	"Datacenter":                     "datacenter",
	"Datastore":                      "datastore",
	"DistributedVirtualPortgroup":    "port group",
	"DistributedVirtualSwitch":       "distributed switch",
	"Folder":                         "folder",
	"HostSystem":                     "host",
	"Network":                        "port group",
	"OpaqueNetwork":                  "network",
	"ResourcePool":                   "resource pool",
	"Role":                           "role",
	"StoragePod":                     "datastore cluster",
	"VCenter":                        "vCenter",
	"VirtualApp":                     "vApp",
	"VirtualMachine":                 "VM",
	"VmwareDistributedVirtualSwitch": "distributed switch",

	"ClusterID":             "cluster id",
	"FailureDomain":         "failure domain",
	"Machine":               "machine",
	"Node":                  "node",
	"PersistentVolume":      "volume",
	"PersistentVolumeClaim": "claim",
	"Pod":                   "pod",
}

// Noun returns what a sentence calls an object of that kind. Most of Kubernetes' kinds keep their own names.
func Noun(kind string) string { return cmp.Or(nouns[kind], Clean(kind)) }

// Label returns what a heading or a table calls an object of that kind. Kubernetes' kinds are spelt as oc takes them.
func Label(kind string) string {
	if strings.HasPrefix(kind, "PersistentVolume") {
		return Clean(kind)
	}
	return Sentence(Noun(kind))
}

// Sentence gives a clause a capital letter, unless it begins with a word such as vSphere.
func Sentence(clause string) string {
	if clause == "" || clause[0] < 'a' || clause[0] > 'z' || secondIsCapital(clause) {
		return clause
	}
	return strings.ToUpper(clause[:1]) + clause[1:]
}

// Clause undoes Sentence. It leaves a word such as DRS alone.
func Clause(sentence string) string {
	if sentence == "" || sentence[0] < 'A' || sentence[0] > 'Z' || secondIsCapital(sentence) {
		return sentence
	}
	return strings.ToLower(sentence[:1]) + sentence[1:]
}

func secondIsCapital(s string) bool { return len(s) > 1 && s[1] >= 'A' && s[1] <= 'Z' }
