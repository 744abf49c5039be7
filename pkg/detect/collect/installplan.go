package collect

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// The installer's defaults.
const (
	defaultReplicas       = 3
	defaultCPUs           = 4
	defaultMemoryMiB      = 16384
	defaultDiskGiB        = 120
	defaultClusterNetwork = "10.128.0.0/14"
	defaultServiceNetwork = "172.30.0.0/16"
)

// Limits on an install-config. They are far above what the installer can make, and keep sums of sizes from overflowing.
const (
	maxPools          = 16
	maxFailureDomains = 256
	maxAddresses      = 10_000
	maxNetworks       = 256
	maxReplicas       = 10_000
	maxDataDisks      = 64
	maxMemoryMiB      = 1 << 30
	maxDiskGiB        = 1 << 20
)

type installPool struct {
	Replicas *int64 `json:"replicas"`
	Platform struct {
		VSphere installMachine `json:"vsphere"`
	} `json:"platform"`
}

type installMachine struct {
	CPUs     int32 `json:"cpus"`
	MemoryMB int64 `json:"memoryMB"`
	OSDisk   struct {
		DiskSizeGB int64 `json:"diskSizeGB"`
	} `json:"osDisk"`
	DataDisks []struct {
		SizeGiB          int64  `json:"sizeGiB"`
		ProvisioningMode string `json:"provisioningMode"`
	} `json:"dataDisks"`
	Zones []string `json:"zones"`
}

type installNetworking struct {
	MachineNetwork []installCIDR `json:"machineNetwork"`
	ClusterNetwork []installCIDR `json:"clusterNetwork"`
	ServiceNetwork []string      `json:"serviceNetwork"`
	// MachineCIDR is the older spelling of MachineNetwork.
	MachineCIDR string `json:"machineCIDR"`
}

type installCIDR struct {
	CIDR string `json:"cidr"`
}

type installHost struct {
	FailureDomain string `json:"failureDomain"`
	NetworkDevice struct {
		IPAddrs []string `json:"ipAddrs"`
	} `json:"networkDevice"`
}

// plan returns the machines and addresses that the file asks for.
func (file *installConfig) plan() (*snapshot.Install, error) {
	p, n := file.Platform.VSphere, file.Networking
	plan := &snapshot.Install{
		DiskType: strings.TrimSpace(p.DiskType), Addresses: p.addresses(), ExternalLoadBalancer: strings.EqualFold(p.LoadBalancer.Type, "UserManaged"),
		MachineNetworks: orOne(cidrs(n.MachineNetwork), n.MachineCIDR),
		ClusterNetworks: orOne(cidrs(n.ClusterNetwork), defaultClusterNetwork),
		ServiceNetworks: orOne(n.ServiceNetwork, defaultServiceNetwork),
	}
	switch {
	case len(file.Compute) > maxPools:
		return nil, fmt.Errorf("compute lists %d machine pools, and the limit is %d", len(file.Compute), maxPools)
	case len(plan.Addresses) > maxAddresses:
		return nil, fmt.Errorf("platform.vsphere lists %d addresses, and the limit is %d", len(plan.Addresses), maxAddresses)
	case len(plan.MachineNetworks)+len(plan.ClusterNetworks)+len(plan.ServiceNetworks) > maxNetworks:
		return nil, fmt.Errorf("networking lists more than the limit of %d networks", maxNetworks)
	}

	plan.Pools = append(plan.Pools, file.ControlPlane.pool("controlPlane", p.DefaultMachinePlatform))
	plan.Pools[0].ControlPlane = true
	if len(file.Compute) == 0 {
		file.Compute = []installPool{{}}
	}
	for i, pool := range file.Compute {
		plan.Pools = append(plan.Pools, pool.pool(fmt.Sprintf("compute[%d]", i), p.DefaultMachinePlatform))
	}
	for _, pool := range plan.Pools {
		if err := validatePool(pool); err != nil {
			return nil, fmt.Errorf("%s: %w", pool.Field, err)
		}
	}
	return plan, nil
}

// pool lets the pool's own settings win over defaultMachinePlatform, and those over the installer's.
func (p installPool) pool(field string, common installMachine) snapshot.MachinePool {
	own := p.Platform.VSphere
	if len(own.Zones) == 0 {
		own.Zones = common.Zones
	}
	if len(own.DataDisks) == 0 {
		own.DataDisks = common.DataDisks
	}
	pool := snapshot.MachinePool{Field: field, Replicas: ptr.Deref(p.Replicas, defaultReplicas), Zones: own.Zones,
		CPUs: cmp.Or(own.CPUs, common.CPUs, defaultCPUs), MemoryMiB: cmp.Or(own.MemoryMB, common.MemoryMB, defaultMemoryMiB),
		DiskGiB: cmp.Or(own.OSDisk.DiskSizeGB, common.OSDisk.DiskSizeGB, defaultDiskGiB)}
	for _, disk := range own.DataDisks {
		pool.DataDisks = append(pool.DataDisks, snapshot.DataDisk{GiB: disk.SizeGiB, Mode: disk.ProvisioningMode})
	}
	return pool
}

func validatePool(pool snapshot.MachinePool) error {
	type bound struct {
		name         string
		value, limit int64
	}
	bounds := []bound{
		{"replicas", pool.Replicas, maxReplicas}, {"cpus", int64(pool.CPUs), 1 << 20}, {"memoryMB", pool.MemoryMiB, maxMemoryMiB},
		{"osDisk.diskSizeGB", pool.DiskGiB, maxDiskGiB}, {"the number of dataDisks", int64(len(pool.DataDisks)), maxDataDisks},
		{"the number of zones", int64(len(pool.Zones)), maxFailureDomains},
	}
	for _, disk := range pool.DataDisks {
		bounds = append(bounds, bound{"sizeGiB", disk.GiB, maxDiskGiB})
	}
	for _, b := range bounds {
		if b.value < 0 || b.value > b.limit {
			return fmt.Errorf("%s must be from 0 to %d", b.name, b.limit)
		}
	}
	return nil
}

func (p *installPlatform) addresses() (all []snapshot.PlannedAddress) {
	vips := func(field string, list []string, single string) {
		for i, address := range list {
			all = append(all, snapshot.PlannedAddress{Field: fmt.Sprintf("platform.vsphere.%ss[%d]", field, i), Address: strings.TrimSpace(address), VIP: true})
		}
		if len(list) == 0 && single != "" {
			all = append(all, snapshot.PlannedAddress{Field: "platform.vsphere." + field, Address: strings.TrimSpace(single), VIP: true})
		}
	}
	vips("apiVIP", p.APIVIPs, p.APIVIP)
	vips("ingressVIP", p.IngressVIPs, p.IngressVIP)
	for i, host := range p.Hosts {
		for j, address := range host.NetworkDevice.IPAddrs {
			all = append(all, snapshot.PlannedAddress{Field: fmt.Sprintf("platform.vsphere.hosts[%d].networkDevice.ipAddrs[%d]", i, j),
				Address: strings.TrimSpace(address), Zone: host.FailureDomain})
		}
	}
	return all
}

func cidrs(entries []installCIDR) (all []string) {
	for _, entry := range entries {
		all = append(all, entry.CIDR)
	}
	return all
}

func orOne(list []string, fallback string) []string {
	if len(list) == 0 && fallback != "" {
		return []string{fallback}
	}
	return list
}

// withVCenterAddresses returns a copy of the cluster's plan that says what the vCenters' names resolve to.
func withVCenterAddresses(ctx context.Context, cluster snapshot.Cluster) *snapshot.Install {
	if cluster.Install == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	found := make([]snapshot.Section[[]string], len(cluster.VCenters))
	var resolving sync.WaitGroup
	for i, v := range cluster.VCenters {
		resolving.Go(func() {
			var err error
			if found[i].Value, err = net.DefaultResolver.LookupHost(ctx, v.Server); err != nil {
				found[i].Problem = &snapshot.Problem{Reason: snapshot.ReasonDNS, Message: "its name does not resolve"}
			}
		})
	}
	resolving.Wait()

	plan := *cluster.Install
	plan.VCenterAddresses = map[string]snapshot.Section[[]string]{}
	for i, v := range cluster.VCenters {
		plan.VCenterAddresses[v.Server] = found[i]
	}
	return &plan
}
