package history

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// settingsOf says what a reconfiguration changed, of what bears on a node. Attaching or detaching a disk is none of that.
func settingsOf(spec types.VirtualMachineConfigSpec, changes *types.ChangesInfoEventArgument) []snapshot.Setting {
	// A client may send a setting that it leaves as it is. vCenter's own list of the properties that differ tells.
	var differing string
	if changes != nil {
		differing = strings.ToLower(changes.Modified + changes.Added + changes.Deleted)
	}
	var settings []snapshot.Setting
	note := func(sent bool, property string, setting snapshot.Setting) {
		if sent && (differing == "" || strings.Contains(differing, strings.ToLower(property))) && !slices.Contains(settings, setting) {
			settings = append(settings, setting)
		}
	}
	if flags := spec.Flags; flags != nil && flags.DiskUuidEnabled != nil {
		note(true, "diskUuidEnabled", either(*flags.DiskUuidEnabled, snapshot.SettingDiskUUIDOn, snapshot.SettingDiskUUIDOff))
	}
	for _, option := range spec.ExtraConfig {
		key, value := option.GetOptionValue().Key, fmt.Sprint(option.GetOptionValue().Value)
		on := strings.EqualFold(value, "true") || value == "1"
		for _, property := range []string{key, "diskUuidEnabled"} {
			note(strings.EqualFold(key, "disk.EnableUUID"), property, either(on, snapshot.SettingDiskUUIDOn, snapshot.SettingDiskUUIDOff))
		}
	}
	note(spec.ChangeTrackingEnabled != nil, "changeTrackingEnabled", snapshot.SettingChangeTracking)
	note(spec.NumCPUs != 0, "numCPU", snapshot.SettingCPUs)
	note(spec.MemoryMB != 0, "memoryMB", snapshot.SettingMemory)
	if cpu := spec.CpuAllocation; cpu != nil && cpu.Limit != nil {
		note(true, "cpuAllocation.limit", either(*cpu.Limit < 0, snapshot.SettingCPUUnlimited, snapshot.SettingCPULimited))
	}
	if memory := spec.MemoryAllocation; memory != nil && memory.Limit != nil {
		note(true, "memoryAllocation.limit", either(*memory.Limit < 0, snapshot.SettingMemoryUnlimited, snapshot.SettingMemoryLimited))
	}
	for _, change := range spec.DeviceChange {
		edit := change.GetVirtualDeviceConfigSpec()
		if card, ok := edit.Device.(types.BaseVirtualEthernetCard); ok {
			adapter, property := card.GetVirtualEthernetCard(), ""
			if edit.Operation == types.VirtualDeviceConfigSpecOperationEdit {
				property = fmt.Sprintf("device(%d)", adapter.Key)
			}
			cut := edit.Operation == types.VirtualDeviceConfigSpecOperationRemove ||
				edit.Operation == types.VirtualDeviceConfigSpecOperationEdit && adapter.Connectable != nil && !adapter.Connectable.Connected
			note(true, property, either(cut, snapshot.SettingAdapterDisconnected, snapshot.SettingAdapterChanged))
		}
	}
	return settings
}

// changedLimit matches a line such as "config.cpuAllocation.limit: -1 -> 500;".
var changedLimit = regexp.MustCompile(`(cpu|memory)Allocation\.limit: *-?\d+ *-> *(-?)\d`)

// limitsOf reads the event of a change to a VM's resources, which has no spec.
func limitsOf(changes *types.ChangesInfoEventArgument) (settings []snapshot.Setting) {
	if changes == nil {
		return nil
	}
	for _, match := range changedLimit.FindAllStringSubmatch(changes.Modified, 2) {
		if lifted := match[2] != ""; match[1] == "cpu" {
			settings = append(settings, either(lifted, snapshot.SettingCPUUnlimited, snapshot.SettingCPULimited))
		} else {
			settings = append(settings, either(lifted, snapshot.SettingMemoryUnlimited, snapshot.SettingMemoryLimited))
		}
	}
	return settings
}

func either(first bool, a, b snapshot.Setting) snapshot.Setting {
	if first {
		return a
	}
	return b
}
