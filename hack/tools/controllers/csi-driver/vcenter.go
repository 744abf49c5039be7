package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	"github.com/vmware/govmomi"
	"github.com/vmware/govmomi/cns"
	cnstypes "github.com/vmware/govmomi/cns/types"
	"github.com/vmware/govmomi/object"
	"github.com/vmware/govmomi/pbm"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type vcenter struct {
	*govmomi.Client
	cns        *cns.Client
	pbm        *pbm.Client
	host, user string
}

func login(ctx context.Context, address, user, password string) (*vcenter, error) {
	at := &url.URL{Scheme: "https", Host: address, Path: vim25.Path, User: url.UserPassword(user, password)}
	client, err := govmomi.NewClient(ctx, at, false)
	if err != nil {
		return nil, err
	}
	v := &vcenter{Client: client, host: at.Hostname(), user: user}
	if v.cns, err = cns.NewClient(ctx, client.Client); err != nil {
		return nil, err
	}
	v.pbm, err = pbm.NewClient(ctx, client.Client)
	return v, err
}

// result waits for a task of Cloud Native Storage. It returns what became of the one volume, and the operation's ID.
func result(ctx context.Context, task *object.Task, err error) (cnstypes.BaseCnsVolumeOperationResult, string, error) {
	if err != nil {
		return nil, "", err
	}
	info, err := cns.GetTaskInfo(ctx, task)
	if err != nil {
		return nil, "", err
	}
	outcome, err := cns.GetTaskResult(ctx, info)
	return outcome, info.ActivationId, err
}

var errNoVM = errors.New("virtual machine wasn't found")

// nodeVM is a node's VM. A node's ID is its VM's BIOS UUID.
type nodeVM struct {
	mo.VirtualMachine
	uuid, vcenter string
	datacenter    types.ManagedObjectReference
}

func (vm *nodeVM) String() string {
	return fmt.Sprintf("%v [VirtualCenterHost: %[2]v, UUID: %[3]v, Datacenter: Datacenter [Datacenter: %[4]v, VirtualCenterHost: %[2]v]]",
		vm.Self, vm.vcenter, vm.uuid, vm.datacenter)
}

// disks returns the IDs of the volumes that are attached to it.
func (vm *nodeVM) disks() (ids []string) {
	if vm.Config == nil {
		return nil
	}
	for _, device := range vm.Config.Hardware.Device {
		if disk, ok := device.(*types.VirtualDisk); ok && disk.VDiskId != nil {
			ids = append(ids, disk.VDiskId.Id)
		}
	}
	return ids
}

func (v *vcenter) findVM(ctx context.Context, uuid string) (*nodeVM, error) {
	found, err := object.NewSearchIndex(v.Client.Client).FindByUuid(ctx, nil, uuid, true, new(false))
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, errNoVM
	}
	ancestors, err := mo.Ancestors(ctx, v.Client, v.ServiceContent.PropertyCollector, found.Reference())
	if err != nil {
		return nil, err
	}
	vm := &nodeVM{uuid: uuid, vcenter: v.host}
	for _, ancestor := range ancestors {
		if ancestor.Self.Type == "Datacenter" {
			vm.datacenter = ancestor.Self
		}
	}
	return vm, v.RetrieveOne(ctx, found.Reference(), []string{"runtime.host", "config.hardware.device"}, &vm.VirtualMachine)
}

// nodeVMs returns the VMs of the nodes on which the driver is registered, less those that no longer exist.
func (c *controller) nodeVMs(ctx context.Context) (vms []*nodeVM, err error) {
	nodes, err := c.kube.StorageV1().CSINodes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	for _, node := range nodes.Items {
		for _, driver := range node.Spec.Drivers {
			switch vm, err := c.vcenter.findVM(ctx, driver.NodeID); {
			case err == nil:
				vms = append(vms, vm)
			case !errors.Is(err, errNoVM):
				return nil, err
			}
		}
	}
	return vms, nil
}
