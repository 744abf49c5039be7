package snapshot

import (
	"bytes"
	"encoding/json"
	"slices"
)

// Earlier revisions left out some facts that they knew to be false or empty. Today what is left out is unknown, so the
// conversions write those facts in. A fact that a revision never recorded needs no conversion.

func (s *Snapshot) convertRevision1() {
	for i := range s.VCenters {
		v := &s.VCenters[i]
		if v.Problem != nil {
			continue
		}
		falseIfAbsent(&v.UserHasDomain)
		for j := range v.VMs {
			if vm := &v.VMs[j]; vm.Problem == nil {
				falseIfAbsent(&vm.DiskUUID)
				falseIfAbsent(&vm.CTKEnabled)
			}
		}
		for j := range v.Datastores {
			if d := &v.Datastores[j]; d.Problem == nil {
				falseIfAbsent(&d.Accessible)
			}
		}
		for _, class := range s.Cluster.StorageClasses.Value {
			// It looked for a datastore's bare name only where the cloud config had a [Workspace].
			if class.DatastoreURL != "" || class.Datastore != "" && s.Cluster.Config.Value.Workspace != nil {
				v.markLookedUp(class)
			}
		}
	}
}

func (s *Snapshot) convertRevision2(data []byte) error {
	if s.Cluster.Config.Problem == nil {
		emptyIfAbsent(&s.Cluster.Config.Value.Ignored)
	}
	for i := range s.Cluster.StorageClasses.Value {
		emptyIfAbsent(&s.Cluster.StorageClasses.Value[i].Rejected)
	}
	for i := range s.VCenters {
		v := &s.VCenters[i]
		if v.Problem != nil {
			continue
		}
		for _, cluster := range v.Clusters {
			for j := range cluster.Rules {
				falseIfAbsent(&cluster.Rules[j].Mandatory)
			}
		}
		for _, class := range s.Cluster.StorageClasses.Value {
			if class.NamesDatastore() {
				v.markLookedUp(class)
			}
		}
	}
	return s.dropUnrecorded(data)
}

// dropUnrecorded handles the facts that revision 2 wrote as false and then listed, beside them, as unknown.
func (s *Snapshot) dropUnrecorded(data []byte) error {
	if !bytes.Contains(data, []byte(`"unrecorded"`)) {
		return nil
	}
	type object struct{ Unrecorded []string }
	var saved struct {
		VCenters []struct {
			object
			VMs, Datastores []object
		}
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	drop := func(from object, name string, fact **bool) {
		if slices.Contains(from.Unrecorded, name) {
			*fact = nil
		}
	}
	for i, listed := range saved.VCenters {
		v := &s.VCenters[i]
		drop(listed.object, "userHasDomain", &v.UserHasDomain)
		for j, vm := range listed.VMs {
			drop(vm, "diskUUID", &v.VMs[j].DiskUUID)
			drop(vm, "ctkEnabled", &v.VMs[j].CTKEnabled)
		}
		for j, datastore := range listed.Datastores {
			drop(datastore, "accessible", &v.Datastores[j].Accessible)
		}
	}
	return nil
}

// markLookedUp records that the class's datastore was looked for, whether or not it was found.
func (v *VCenter) markLookedUp(class StorageClass) {
	if v.ClassDatastores == nil {
		v.ClassDatastores = map[string][]Ref{}
	}
	if v.ClassDatastores[class.Name] == nil {
		v.ClassDatastores[class.Name] = []Ref{}
	}
}

func falseIfAbsent(fact **bool) {
	if *fact == nil {
		*fact = new(false)
	}
}

func emptyIfAbsent[T any](list *[]T) {
	if *list == nil {
		*list = []T{}
	}
}
