package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/container-storage-interface/spec/lib/go/csi"
	"github.com/davecgh/go-spew/spew"
	cnstypes "github.com/vmware/govmomi/cns/types"
	"github.com/vmware/govmomi/fault"
	"github.com/vmware/govmomi/object"
	"github.com/vmware/govmomi/view"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// class is what the driver reads of a StorageClass's parameters. Their names may be in any letter case.
type class struct{ policy, datastoreURL string }

func parseClass(parameters map[string]string) (class, error) {
	var c class
	unknown := map[string]string{}
	for name, value := range parameters {
		switch name = strings.ToLower(name); name {
		case "storagepolicyname":
			c.policy = value
		case "datastoreurl":
			c.datastoreURL = value
		case "fstype":
		default:
			unknown[name] = value
		}
	}
	if len(unknown) > 0 {
		return c, fmt.Errorf("invalid parameters :%v", unknown)
	}
	return c, nil
}

func wantsFileShare(capability *csi.VolumeCapability) bool {
	return capability.GetMount() != nil && slices.Contains([]csi.VolumeCapability_AccessMode_Mode{
		csi.VolumeCapability_AccessMode_MULTI_NODE_READER_ONLY, csi.VolumeCapability_AccessMode_MULTI_NODE_MULTI_WRITER,
	}, capability.GetAccessMode().GetMode())
}

func (c *controller) CreateVolume(ctx context.Context, request *csi.CreateVolumeRequest) (*csi.CreateVolumeResponse, error) {
	class, err := parseClass(request.Parameters)
	if err != nil {
		return nil, status.Errorf(codes.InvalidArgument, "parsing storage class parameters failed with error: %+v", err)
	}
	if slices.ContainsFunc(request.VolumeCapabilities, wantsFileShare) {
		return nil, status.Error(codes.FailedPrecondition, "no datastores found to create file volume, vSAN file service may be disabled")
	}
	bytes := request.GetCapacityRange().GetRequiredBytes()
	cluster := cnstypes.CnsContainerCluster{ClusterType: string(cnstypes.CnsClusterTypeKubernetes), ClusterId: c.clusterID, VSphereUser: c.vcenter.user}
	spec := cnstypes.CnsVolumeCreateSpec{
		Name: request.Name, VolumeType: string(cnstypes.CnsVolumeTypeBlock), Metadata: cnstypes.CnsVolumeMetadata{ContainerCluster: cluster},
		BackingObjectDetails: &cnstypes.CnsBlockBackingDetails{CnsBackingObjectDetails: cnstypes.CnsBackingObjectDetails{CapacityInMb: bytes >> 20}},
	}
	if class.policy != "" {
		id, err := c.vcenter.pbm.ProfileIDByName(ctx, class.policy)
		if err != nil {
			return nil, status.Errorf(codes.Internal, "failed to get policy ID for storage policy name %q. Error: %+v", class.policy, err)
		}
		spec.Profile = []types.BaseVirtualMachineProfileSpec{&types.VirtualMachineDefinedProfileSpec{ProfileId: id}}
	}
	shared, err := c.sharedDatastores(ctx)
	if err != nil {
		return nil, status.Errorf(codes.Internal, "failed to get shared datastores in kubernetes cluster. Error: %+v", err)
	}
	id, err := c.create(ctx, spec, class, shared)
	if err != nil {
		return nil, status.Errorf(codes.Internal, "failed to create volume. Error: %+v", err)
	}
	volume := &csi.Volume{VolumeId: id, CapacityBytes: bytes, VolumeContext: map[string]string{"type": "vSphere CNS Block Volume"}}
	return &csi.CreateVolumeResponse{Volume: volume}, nil
}

// create offers vCenter the shared datastores that the account may write to, or the one of them that the class names.
// vCenter matches them against the policy.
func (c *controller) create(ctx context.Context, spec cnstypes.CnsVolumeCreateSpec, class class, shared []mo.Datastore) (string, error) {
	writable, err := c.vcenter.writable(ctx, shared)
	if err != nil {
		return "", err
	}
	for _, d := range writable {
		if class.datastoreURL == "" || d.Summary.Url == strings.TrimSpace(class.datastoreURL) {
			spec.Datastores = append(spec.Datastores, d.Self)
		}
	}
	if len(spec.Datastores) == 0 {
		return "", fmt.Errorf("%s: %s specified in the storage class is not accessible to all nodes in vCenter %q",
			"Datastore", class.datastoreURL, c.vcenter.host)
	}
	// The driver trims the URL for the comparison above, but not when it then looks the datastore up.
	if class.datastoreURL != strings.TrimSpace(class.datastoreURL) {
		return "", fmt.Errorf("failed to get datastore object in vCenter %q for datastoreURL: %s specified in the storage class",
			c.vcenter.host, class.datastoreURL)
	}
	task, err := c.vcenter.cns.CreateVolume(ctx, []cnstypes.CnsVolumeCreateSpec{spec})
	outcome, _, err := result(ctx, task, err)
	if err != nil {
		return "", err
	}
	created := outcome.GetCnsVolumeOperationResult()
	if created.Fault != nil {
		return "", fmt.Errorf("failed to create volume with fault: %q", spew.Sdump(created.Fault))
	}
	return created.VolumeId.Id, nil
}

// sharedDatastores returns those that the host of every node has. It fails if it may not read one of the hosts.
func (c *controller) sharedDatastores(ctx context.Context) (shared []mo.Datastore, err error) {
	vms, err := c.nodeVMs(ctx)
	if err != nil {
		return nil, err
	}
	all, err := view.NewManager(c.vcenter.Client.Client).CreateContainerView(ctx, c.vcenter.ServiceContent.RootFolder, []string{"Datastore"}, true)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(all.Retrieve(ctx, []string{"Datastore"}, []string{"summary", "host"}, &shared), all.Destroy(ctx)); err != nil {
		return nil, err
	}
	for _, vm := range vms {
		var host mo.HostSystem
		if err := c.vcenter.RetrieveOne(ctx, *vm.Runtime.Host, []string{"name"}, &host); err != nil {
			return nil, err
		}
		shared = slices.DeleteFunc(shared, func(d mo.Datastore) bool {
			return !slices.ContainsFunc(d.Host, func(mount types.DatastoreHostMount) bool { return mount.Key == host.Self })
		})
	}
	if len(shared) == 0 {
		return nil, errors.New("no shared datastores found among given NodeVMs")
	}
	return shared, nil
}

// writable silently leaves out the datastores on which the account lacks a privilege.
func (v *vcenter) writable(ctx context.Context, datastores []mo.Datastore) (kept []mo.Datastore, err error) {
	manager := object.NewAuthorizationManager(v.Client.Client)
	for _, d := range datastores {
		held, err := manager.HasUserPrivilegeOnEntities(ctx, []types.ManagedObjectReference{d.Self}, v.user,
			[]string{"Datastore.FileManagement", "System.Read"})
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(held[0].PrivAvailability, func(p types.PrivilegeAvailability) bool { return !p.IsGranted }) {
			kept = append(kept, d)
		}
	}
	if len(kept) == 0 {
		return nil, errors.New("auth service could not find datastore for block volume provisioning")
	}
	return kept, nil
}

func (c *controller) DeleteVolume(ctx context.Context, request *csi.DeleteVolumeRequest) (*csi.DeleteVolumeResponse, error) {
	task, err := c.vcenter.cns.DeleteVolume(ctx, []cnstypes.CnsVolumeId{{Id: request.VolumeId}}, true)
	outcome, operation, err := result(ctx, task, err)
	if err == nil {
		if failed := outcome.GetCnsVolumeOperationResult().Fault; failed != nil && !fault.Is(failed, &types.NotFound{}) {
			err = fmt.Errorf("failed to delete volume: %q, fault: %q, opID: %q", request.VolumeId, spew.Sdump(failed), operation)
		}
	}
	if err != nil {
		return nil, status.Errorf(codes.Internal, "failed to delete volume: %q. Error: %+v", request.VolumeId, err)
	}
	return &csi.DeleteVolumeResponse{}, nil
}
