package site

import (
	"slices"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// StandardPortGroup returns the host's copy of the standard port group with that ID.
func (h *Host) StandardPortGroup(id string) (snapshot.HostPortGroup, bool) {
	if h.Network != nil && id != "" {
		for _, group := range h.Network.PortGroups {
			if group.Network == id {
				return group, true
			}
		}
	}
	return snapshot.HostPortGroup{}, false
}

// UplinksOf returns those that the adapter's port group may use on the host, with a link or without.
// Where the port group's own choice is not known, as on a segment of NSX, they are all those of its switch.
func (h *Host) UplinksOf(a snapshot.Adapter) (uplinks []snapshot.Uplink, known bool) {
	standard, isStandard := h.StandardPortGroup(a.Network)
	if h.Network == nil || !isStandard && a.SwitchUUID == "" {
		return nil, false
	}
	distributed := h.VCenter.PortGroups[a.Network]
	return slices.DeleteFunc(slices.Clone(h.Network.Uplinks), func(u snapshot.Uplink) bool {
		if isStandard {
			return !slices.Contains(standard.Uplinks, u.Device)
		}
		chooses := !distributed.NSX && len(distributed.Uplinks) > 0 && u.Port != ""
		return u.SwitchUUID != a.SwitchUUID || chooses && !slices.Contains(distributed.Uplinks, u.Port)
	}), true
}
