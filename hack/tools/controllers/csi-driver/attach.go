package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/container-storage-interface/spec/lib/go/csi"
	"github.com/davecgh/go-spew/spew"
	cnstypes "github.com/vmware/govmomi/cns/types"
	"github.com/vmware/govmomi/fault"
	"github.com/vmware/govmomi/vim25/types"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func vmNotFound(node string, err error) error {
	return status.Errorf(codes.Internal, "failed to find VirtualMachine for node:%q. Error: %v", node, err)
}

func attachSpec(volume string, vm *nodeVM) []cnstypes.CnsVolumeAttachDetachSpec {
	return []cnstypes.CnsVolumeAttachDetachSpec{{VolumeId: cnstypes.CnsVolumeId{Id: volume}, Vm: vm.Self}}
}

func (c *controller) ControllerPublishVolume(ctx context.Context, request *csi.ControllerPublishVolumeRequest) (*csi.ControllerPublishVolumeResponse, error) {
	vm, err := c.vcenter.findVM(ctx, request.NodeId)
	if err != nil {
		return nil, vmNotFound(request.NodeId, err)
	}
	if err := c.vcenter.attach(ctx, request.VolumeId, vm); err != nil {
		return nil, status.Errorf(codes.Internal, "failed to attach disk: %+q with node: %q err %+v", request.VolumeId, request.NodeId, err)
	}
	return &csi.ControllerPublishVolumeResponse{PublishContext: map[string]string{"type": "vSphere CNS Block Volume"}}, nil
}

// attach takes a disk that is in use on the same VM for attached. Its error holds the whole fault, dumped as a Go value.
func (v *vcenter) attach(ctx context.Context, volume string, vm *nodeVM) error {
	task, err := v.cns.AttachVolume(ctx, attachSpec(volume, vm))
	outcome, operation, err := result(ctx, task, err)
	if err != nil {
		return err
	}
	failed := outcome.GetCnsVolumeOperationResult().Fault
	if failed == nil || fault.Is(failed, &types.ResourceInUse{}) && slices.Contains(vm.disks(), volume) {
		return nil
	}
	return fmt.Errorf("failed to attach cns volume: %q to node vm: %q. fault: %q. opId: %q", volume, vm.String(), spew.Sdump(failed), operation)
}

// ControllerUnpublishVolume never looks at the power state. A VM that is not found counts as detached.
func (c *controller) ControllerUnpublishVolume(ctx context.Context, request *csi.ControllerUnpublishVolumeRequest) (*csi.ControllerUnpublishVolumeResponse, error) {
	switch vm, err := c.vcenter.findVM(ctx, request.NodeId); {
	case errors.Is(err, errNoVM):
	case err != nil:
		return nil, vmNotFound(request.NodeId, err)
	default:
		if err := c.vcenter.detach(ctx, request.VolumeId, vm); err != nil {
			return nil, status.Errorf(codes.Internal, "failed to detach disk: %+q from node: %q err %+v", request.VolumeId, request.NodeId, err)
		}
	}
	return &csi.ControllerUnpublishVolumeResponse{}, nil
}

func (v *vcenter) detach(ctx context.Context, volume string, vm *nodeVM) error {
	task, err := v.cns.DetachVolume(ctx, attachSpec(volume, vm))
	outcome, _, err := result(ctx, task, err)
	if err != nil {
		return fmt.Errorf("failed to detach cns volume:%q from node vm: %+v. err: %w", volume, vm, err)
	}
	failed := outcome.GetCnsVolumeOperationResult().Fault
	if failed == nil || fault.Is(failed, &types.NotFound{}) {
		return nil
	}
	return fmt.Errorf("failed to detach cns volume: %q, Error: %s,", volume, failed.LocalizedMessage)
}

// ListVolumes tells the attacher which disks the nodes' VMs really have. It attaches again what it misses.
func (c *controller) ListVolumes(ctx context.Context, _ *csi.ListVolumesRequest) (*csi.ListVolumesResponse, error) {
	vms, err := c.nodeVMs(ctx)
	if err != nil {
		return nil, status.Errorf(codes.Internal, "failed to get nodes(node vms) in the vanilla cluster. Error: %v", err)
	}
	response := &csi.ListVolumesResponse{}
	for _, vm := range vms {
		for _, id := range vm.disks() {
			response.Entries = append(response.Entries, &csi.ListVolumesResponse_Entry{
				Volume: &csi.Volume{VolumeId: id}, Status: &csi.ListVolumesResponse_VolumeStatus{PublishedNodeIds: []string{vm.uuid}}})
		}
	}
	return response, nil
}
