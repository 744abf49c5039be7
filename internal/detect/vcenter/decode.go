package vcenter

import (
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

func decodeVM(content types.ObjectContent) *snapshot.VM {
	ctk, _ := value[types.OptionValue](content, ctkEnabled).Value.(string)
	vm := &snapshot.VM{
		Name:               value[string](content, "name"),
		UUID:               strings.ToLower(value[string](content, "config.uuid")),
		Host:               value[ref](content, "runtime.host").Value,
		Datastores:         ids(value[types.ArrayOfManagedObjectReference](content, "datastore").ManagedObjectReference),
		Hardware:           value[string](content, "config.version"),
		DiskUUID:           value[bool](content, "config.flags.diskUuidEnabled"),
		CTKEnabled:         strings.EqualFold(ctk, "true"),
		ChangeTracking:     value[bool](content, "config.changeTrackingEnabled"),
		GuestHostName:      value[string](content, "guest.hostName"),
		ToolsRunning:       value[string](content, "guest.toolsRunningStatus") == string(types.VirtualMachineToolsRunningStatusGuestToolsRunning),
		Snapshots:          flatten(value[types.VirtualMachineSnapshotInfo](content, "snapshot").RootSnapshotList),
		NeedsConsolidation: value[bool](content, "runtime.consolidationNeeded"),
		MemoryMiB:          int64(value[int32](content, "config.hardware.memoryMB")),
		BalloonedMiB:       int64(value[int32](content, "summary.quickStats.balloonedMemory")),
		SwappedMiB:         int64(value[int32](content, "summary.quickStats.swappedMemory")),
		OutOfSpace: slices.ContainsFunc(value[types.VirtualMachineQuestionInfo](content, "runtime.question").Message,
			func(m types.VirtualMachineMessage) bool { return strings.Contains(strings.ToLower(m.Id), "outofspace") }),
	}
	// -1 means no limit.
	if limit := value[int64](content, "config.memoryAllocation.limit"); limit > 0 {
		vm.MemoryLimitMiB = &limit
	}
	return vm
}

func flatten(snapshots []types.VirtualMachineSnapshotTree) []snapshot.VMSnapshot {
	var all []snapshot.VMSnapshot
	for _, s := range snapshots {
		all = append(append(all, snapshot.VMSnapshot{Name: s.Name, Created: s.CreateTime.UTC()}), flatten(s.ChildSnapshotList)...)
	}
	return all
}

func productOf(about types.AboutInfo) snapshot.Product {
	return snapshot.Product{Version: about.Version, APIVersion: about.ApiVersion, Build: about.Build}
}

func decodeHost(content types.ObjectContent) *snapshot.Host {
	host := &snapshot.Host{
		ConnectionState: string(value[types.HostSystemConnectionState](content, "runtime.connectionState")),
		Maintenance:     value[bool](content, "runtime.inMaintenanceMode"),
		Product:         productOf(value[types.AboutInfo](content, "summary.config.product")),
		Networks:        ids(value[types.ArrayOfManagedObjectReference](content, "network").ManagedObjectReference),
	}
	if parent := value[ref](content, "parent"); parent.Type == kindCluster {
		host.Cluster = parent.Value
	}
	services := value[types.HostServiceInfo](content, "config.service").Service
	running := func(key string) bool {
		return slices.ContainsFunc(services, func(s types.HostService) bool { return s.Key == key && s.Running })
	}
	// The time zone is a required field, so it tells an unset property from an empty one.
	if info := value[types.HostDateTimeInfo](content, "config.dateTimeInfo"); info.TimeZone.Key != "" && len(services) > 0 {
		host.Time = &snapshot.TimeSource{
			NTPServers: len(ptr.Deref(info.NtpConfig, types.HostNtpConfig{}).Server),
			NTPRunning: running("ntpd"),
			PTPRunning: running("ptpd"),
		}
	}
	return host
}

func decodeCluster(config types.ClusterConfigInfoEx) *snapshot.ComputeCluster {
	cluster := &snapshot.ComputeCluster{DRS: ptr.Deref(config.DrsConfig.Enabled, false), HostGroups: map[string][]string{}, VMGroups: map[string][]string{}}
	for _, group := range config.Group {
		switch group := group.(type) {
		case *types.ClusterHostGroup:
			cluster.HostGroups[group.Name] = ids(group.Host)
		case *types.ClusterVmGroup:
			cluster.VMGroups[group.Name] = ids(group.Vm)
		}
	}
	for _, info := range config.Rule {
		rule := snapshot.Rule{Name: info.GetClusterRuleInfo().Name, Enabled: ptr.Deref(info.GetClusterRuleInfo().Enabled, false)}
		switch info := info.(type) {
		case *types.ClusterAntiAffinityRuleSpec:
			rule.Apart = ids(info.Vm)
		case *types.ClusterVmHostRuleInfo:
			rule.VMGroup, rule.HostGroup = info.VmGroupName, info.AffineHostGroupName
		}
		cluster.Rules = append(cluster.Rules, rule)
	}
	return cluster
}

func decodeDatastore(content types.ObjectContent) *snapshot.Datastore {
	summary := value[types.DatastoreSummary](content, "summary")
	var hosts []ref
	for _, mount := range value[types.ArrayOfDatastoreHostMount](content, "host").DatastoreHostMount {
		// Both count as true when unset.
		if ptr.Deref(mount.MountInfo.Mounted, true) && ptr.Deref(mount.MountInfo.Accessible, true) {
			hosts = append(hosts, mount.Key)
		}
	}
	return &snapshot.Datastore{
		Type:        strings.ToLower(summary.Type),
		Accessible:  summary.Accessible,
		Capacity:    summary.Capacity,
		Free:        summary.FreeSpace,
		Uncommitted: summary.Uncommitted,
		Hosts:       ids(hosts),
	}
}
