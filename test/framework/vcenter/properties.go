package vcenter

import (
	"cmp"
	"crypto/rand"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// unaskedPage is vCenter's page when none is asked for.
const unaskedPage = 100

type page struct {
	size    int
	objects []types.ObjectContent
}

// Asked is what clients have put in their requests.
type Asked struct {
	// VMProperties is the longest list of properties that has been read of VMs.
	VMProperties []string
	// WaitSeconds is how long the last request for updates was willing to wait.
	WaitSeconds int32
}

// Asked returns what clients have asked for so far.
func (v *VCenter) Asked() Asked {
	v.bookkeeping.Lock()
	defer v.bookkeeping.Unlock()
	return v.asked
}

// SetPageSize caps the pages of property reads and of volume queries, whatever the client asks for.
func (v *VCenter) SetPageSize(size int) {
	defer v.change()()
	v.pageSize = size
}

// collect is the simulator's property read, less what the account may not see.
func (v *VCenter) collect(ctx *simulator.Context, specs []types.PropertyFilterSpec) ([]types.ObjectContent, soap.HasFault) {
	body := new(simulator.PropertyCollector).RetrievePropertiesEx(ctx, &types.RetrievePropertiesEx{SpecSet: specs})
	if body.Fault() != nil {
		return nil, body
	}
	named := sets.New[ref]()
	for _, spec := range specs {
		for _, object := range spec.ObjectSet {
			named.Insert(object.Obj)
		}
	}
	var visible []types.ObjectContent
	for _, content := range body.(*methods.RetrievePropertiesExBody).Res.Returnval.Objects {
		if v.hidden[content.Obj] {
			// A view leaves such an object out. Asked for by name, it has every property withheld.
			if !named.Has(content.Obj) {
				continue
			}
			for _, property := range content.PropSet {
				content.MissingSet = append(content.MissingSet, types.MissingProperty{Path: property.Name,
					Fault: types.LocalizedMethodFault{Fault: &types.NoPermission{Object: &content.Obj, PrivilegeId: "System.Read"}}})
			}
			content.PropSet = nil
		}
		visible = append(visible, content)
	}
	return visible, nil
}

func (l *login) turn(p page) types.RetrieveResult {
	if len(p.objects) <= p.size {
		return types.RetrieveResult{Objects: p.objects}
	}
	token := rand.Text()
	l.pages[token] = page{size: p.size, objects: p.objects[p.size:]}
	return types.RetrieveResult{Objects: p.objects[:p.size], Token: token}
}

func (o *overrides) RetrievePropertiesEx(ctx *simulator.Context, request *types.RetrievePropertiesEx) soap.HasFault {
	objects, fault := o.v.collect(ctx, request.SpecSet)
	if fault != nil {
		return fault
	}
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		for _, spec := range request.SpecSet {
			for _, properties := range spec.PropSet {
				if properties.Type == "VirtualMachine" && len(properties.PathSet) > len(o.v.asked.VMProperties) {
					o.v.asked.VMProperties = properties.PathSet
				}
			}
		}
		response := &types.RetrievePropertiesExResponse{}
		if len(objects) > 0 {
			response.Returnval = ptr.To(l.turn(page{size: min(cmp.Or(int(request.Options.MaxObjects), unaskedPage), o.v.pageSize), objects: objects}))
		}
		return &methods.RetrievePropertiesExBody{Res: response}
	})
}

func (o *overrides) RetrieveProperties(ctx *simulator.Context, request *types.RetrieveProperties) soap.HasFault {
	objects, fault := o.v.collect(ctx, request.SpecSet)
	if fault != nil {
		return fault
	}
	return &methods.RetrievePropertiesBody{Res: &types.RetrievePropertiesResponse{Returnval: objects}}
}

func (o *overrides) ContinueRetrievePropertiesEx(ctx *simulator.Context, request *types.ContinueRetrievePropertiesEx) soap.HasFault {
	return o.v.withLogin(ctx, func(l *login) soap.HasFault {
		rest, ok := l.pages[request.Token]
		if !ok {
			return refuse(&types.InvalidArgument{InvalidProperty: "token"})
		}
		delete(l.pages, request.Token)
		return &methods.ContinueRetrievePropertiesExBody{Res: &types.ContinueRetrievePropertiesExResponse{Returnval: l.turn(rest)}}
	})
}
