package snapshot

import (
	"encoding/json"
	"slices"
)

// Unrecorded names the true-or-false facts of an object that a saved snapshot left out. They are unknown, not false.
type Unrecorded []Fact

// Fact is the JSON name of a true-or-false field whose being false is a finding.
type Fact string

// The values of Fact.
const (
	FactDiskUUID      Fact = "diskUUID"
	FactCTKEnabled    Fact = "ctkEnabled"
	FactAccessible    Fact = "accessible"
	FactUserHasDomain Fact = "userHasDomain"
)

// Has reports whether the fact is unknown.
func (u Unrecorded) Has(fact Fact) bool { return slices.Contains(u, fact) }

func (u *Unrecorded) note(fact Fact, value *bool) {
	if value == nil && !u.Has(fact) {
		*u = append(*u, fact)
	}
}

// markUnrecorded looks for the facts that the file left out. Revision 1 left out exactly those that were false.
func (s *Snapshot) markUnrecorded(data []byte) error {
	if s.Revision < 2 {
		return nil
	}
	var saved struct {
		VCenters []struct {
			UserHasDomain *bool
			VMs           []struct{ DiskUUID, CTKEnabled *bool }
			Datastores    []struct{ Accessible *bool }
		}
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	for i, facts := range saved.VCenters {
		v := &s.VCenters[i]
		v.Unrecorded.note(FactUserHasDomain, facts.UserHasDomain)
		for j, vm := range facts.VMs {
			v.VMs[j].Unrecorded.note(FactDiskUUID, vm.DiskUUID)
			v.VMs[j].Unrecorded.note(FactCTKEnabled, vm.CTKEnabled)
		}
		for j, datastore := range facts.Datastores {
			v.Datastores[j].Unrecorded.note(FactAccessible, datastore.Accessible)
		}
	}
	return nil
}
