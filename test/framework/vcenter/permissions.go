package vcenter

import (
	"slices"
	"strings"

	"github.com/vmware/govmomi/object"
	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// Accounts other than the login have just what roles and permissions give them, by the rules of VMware's security guide.

// SetEntityPermissions replaces only the permissions of the principals that it names. The simulator's replaces all.
func (o *overrides) SetEntityPermissions(request *types.SetEntityPermissions) soap.HasFault {
	o.v.bookkeeping.Lock()
	defer o.v.bookkeeping.Unlock()
	e := o.v.entity(request.Entity).Entity()
	for _, permission := range request.Permission {
		if permission.Principal == "" {
			return refuse(&types.UserNotFound{})
		}
		permission.Entity = &request.Entity
		e.Permission = append(slices.DeleteFunc(slices.Clone(e.Permission), isFor(permission.Principal)), permission)
	}
	return &methods.SetEntityPermissionsBody{Res: &types.SetEntityPermissionsResponse{}}
}

// RetrieveEntityPermissions lists those that SetEntityPermissions has made. Only one that propagates is inherited.
func (o *overrides) RetrieveEntityPermissions(request *types.RetrieveEntityPermissions) soap.HasFault {
	o.v.bookkeeping.Lock()
	defer o.v.bookkeeping.Unlock()
	e := o.v.entity(request.Entity).Entity()
	found := slices.Clone(e.Permission)
	for request.Inherited && e.Parent != nil {
		e = o.v.entity(*e.Parent).Entity()
		found = append(found, slices.DeleteFunc(slices.Clone(e.Permission), func(p types.Permission) bool { return !p.Propagate })...)
	}
	return &methods.RetrieveEntityPermissionsBody{Res: &types.RetrieveEntityPermissionsResponse{Returnval: found}}
}

func isFor(user string) func(types.Permission) bool {
	return func(p types.Permission) bool { return strings.EqualFold(p.Principal, user) }
}

// granted returns the privileges of the user's own permission on the object, or else those of the nearest one above it
// that propagates. A VM inherits from its resource pool as well as from its folder.
func (v *VCenter) granted(user string, at ref, inherited bool) (privileges []string) {
	e := v.entity(at)
	own := e.Entity().Permission
	if i := slices.IndexFunc(own, isFor(user)); i >= 0 && (own[i].Propagate || !inherited) {
		manager := v.registry.Get(*v.instance.Content.AuthorizationManager).(*simulator.AuthorizationManager)
		privileges = slices.Clone(object.AuthorizationRoleList(manager.RoleList).ById(own[i].RoleId).Privilege)
	} else if parent := e.Entity().Parent; parent != nil {
		privileges = v.granted(user, *parent, true)
		if vm, ok := e.(*mo.VirtualMachine); ok && vm.ResourcePool != nil {
			privileges = append(privileges, v.granted(user, *vm.ResourcePool, true)...)
		}
	}
	slices.Sort(privileges)
	return slices.Compact(privileges)
}

// Privileges returns all that an account other than the login may do, by inventory path.
func (v *VCenter) Privileges(user string) map[string][]string {
	defer v.change()()
	all := map[string][]string{}
	for _, e := range v.registry.All("") {
		if held := v.granted(user, e.Reference(), false); len(held) > 0 {
			all[v.path(e)] = held
		}
	}
	return all
}

// SetPoolLimit limits the memory of a resource pool.
func (v *VCenter) SetPoolLimit(pool string, mib int64) {
	edit(v, pool, func(p *mo.ResourcePool) { p.Config.MemoryAllocation.Limit = &mib })
}
