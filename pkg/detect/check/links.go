package check

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// identity tells one link from another. with narrows a host to the VMs that use a port group of that name on it.
type identity struct{ server, kind, name, with string }

// link is an object that a node, an attach, a claim or a Machine uses.
type link struct {
	identity
	// traits returns what it can be compared by.
	traits func() []trait
}

// trait has no value where that was not read.
type trait struct{ name, value string }

func (l link) traitsOf() []trait {
	if l.traits == nil {
		return nil
	}
	return l.traits()
}

func (l link) String() string {
	if l.with != "" {
		return fmt.Sprintf("port group %s on host %s", l.with, l.name)
	}
	return text.Noun(l.kind) + " " + l.name
}

func linkOf(v *site.VCenter, object snapshot.Ref, traits func() []trait) link {
	return link{identity{server: v.Server, kind: object.Kind, name: object.Path}, traits}
}

func linksOfNode(n *site.Node) []link {
	return slices.Concat(linksOfVM(n.VM, n.Adapter()), linksOfDatastores(n.Datastores...))
}

// linksOfVM has its host first, and then its port group, if that is known.
func linksOfVM(vm *site.VM, adapter *snapshot.Adapter) []link {
	links := linksOfPlace(vm)
	if adapter == nil || adapter.Network == "" || vm.RunsOn == nil {
		return links
	}
	network, onHost := vm.VCenter.Network(adapter.Network), links[0]
	onHost.with = path.Base(network.Path)
	return append(slices.Insert(links, 1, linkOf(vm.VCenter, network, nil)), onHost)
}

func linksOfPlace(vm *site.VM) (links []link) {
	v := vm.VCenter
	if h := vm.RunsOn; h != nil {
		links = append(links, linkOf(v, h.Ref, func() []trait { return hostTraits(h) }))
		if c := h.ComputeCluster; c != nil {
			links = append(links, linkOf(v, c.Ref, nil))
		}
	}
	if vm.Pool.ID != "" {
		links = append(links, linkOf(v, vm.Pool, nil))
	}
	version := func() []trait { return []trait{{"build", v.Product.Build}} }
	return append(links, link{identity{server: v.Server, kind: KindVCenter, name: v.Server}, version})
}

func hostTraits(h *site.Host) []trait {
	var datastores []string
	for _, d := range h.VCenter.Datastores {
		if slices.Contains(d.Hosts, h.ID) && len(d.Hosts) > 1 {
			datastores = append(datastores, path.Base(d.Path))
		}
	}
	traits := []trait{
		{"ESXi", strings.TrimSuffix(h.Product.Version+" build "+h.Product.Build, " build ")},
		{"number of port groups", strconv.Itoa(len(h.Networks))},
		{"list of shared datastores", "[" + list(datastores) + "]"},
	}
	if h.Network == nil {
		return traits
	}
	linked := map[string]int{}
	for _, uplink := range h.Network.Uplinks {
		working := linked[uplink.Switch]
		if uplink.Up {
			working++
		}
		linked[uplink.Switch] = working
	}
	for _, name := range slices.Sorted(maps.Keys(linked)) {
		traits = append(traits, trait{"number of working uplinks on switch " + name, strconv.Itoa(linked[name])})
	}
	for _, group := range h.Network.PortGroups {
		traits = append(traits, trait{"VLAN for port group " + group.Name, fmt.Sprint(group.VLAN)})
	}
	return traits
}

func linksOfDatastores(datastores ...*site.Datastore) (links []link) {
	for _, d := range datastores {
		if d != nil {
			links = append(links, linkOf(d.VCenter, d.Ref, func() []trait {
				return []trait{{"type", d.Type}, {"number of hosts", strconv.Itoa(len(d.Hosts))}}
			}))
		}
	}
	return links
}

func linkOfClass(class snapshot.StorageClass) link {
	return link{identity{kind: kindClass, name: class.Name}, func() []trait {
		return []trait{{"storage policy", strconv.Quote(class.Policy)}, {"datastore", strconv.Quote(classDatastore(class))}}
	}}
}

// linksOfMachine returns those of its VM, if it has one, and what its set clones from and to.
func linksOfMachine(m *site.Model, machine *site.Machine) (links []link) {
	if len(machine.VMs) == 1 {
		var adapter *snapshot.Adapter
		if state := machine.VMs[0].State; state != nil && len(state.Adapters) > 0 {
			adapter = &state.Adapters[0]
		}
		links = linksOfVM(machine.VMs[0], adapter)
	}
	for _, v := range m.Up {
		place := v.MachinePlaces[machine.Set]
		for _, target := range append([]snapshot.Target{place.Template, place.Datastore, place.Pool}, place.Networks...) {
			object, ok := target.One()
			if l := linkOf(v, object, nil); ok && !slices.ContainsFunc(links, func(other link) bool { return other.identity == l.identity }) {
				links = append(links, l)
			}
		}
	}
	return links
}
