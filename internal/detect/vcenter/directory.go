package vcenter

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// rescanEvery is how many rounds a directory serves before every VM is listed again.
	rescanEvery = 4
	// maxLookups is how many VMs are looked up one by one, rather than by listing them all.
	maxLookups = 10
)

// search is the VMs that a cluster needs found.
type search struct {
	// uuids are nodes' BIOS UUIDs; hostNames the short names of nodes with none; templates the last element of each template's path.
	uuids, hostNames, templates sets.Set[string]
}

func searchFor(cluster *snapshot.Cluster, server string) search {
	s := search{uuids: sets.New[string](), hostNames: sets.New[string](), templates: sets.New[string]()}
	for _, node := range cluster.Nodes.Value {
		if uuid := node.UUID(); uuid != "" {
			s.uuids.Insert(uuid)
		} else if node.Judged() {
			s.hostNames.Insert(snapshot.ShortName(node.Name))
		}
	}
	for _, set := range cluster.MachineSets.Value {
		if strings.EqualFold(cmp.Or(set.Server, server), server) {
			s.templates.Insert(lastElement(set.Template))
		}
	}
	for _, domain := range cluster.FailureDomains {
		if strings.EqualFold(domain.Server, server) {
			s.templates.Insert(lastElement(domain.Template))
		}
	}
	s.templates.Delete("")
	return s
}

func lastElement(name string) string {
	if name == "" {
		return ""
	}
	return path.Base(canonical(name))
}

// directory is the only place where other teams' VMs are read: a few words about each, and not on every round.
type directory struct {
	entries map[ref]listed
	// served is the search that the entries are known to answer.
	served search
	rounds int
}

type listed struct{ name, uuid, hostName, instanceUUID string }

func (l listed) isNode(s search) bool {
	return s.uuids.Has(l.uuid) || len(s.hostNames) > 0 && (s.hostNames.Has(snapshot.ShortName(l.name)) || s.hostNames.Has(snapshot.ShortName(l.hostName)))
}

func (l listed) isTemplate(s search) bool {
	return len(s.templates) > 0 && (s.templates.Has(lastElement(l.name)) || s.templates.Has(l.instanceUUID))
}

// update makes the directory answer the search, as cheaply as it can.
func (d *directory) update(ctx context.Context, s *session, wanted search, query Query) error {
	if query.Full {
		d.rounds++
	}
	lookups := wanted.uuids.Difference(d.served.uuids).Insert(query.Lost...)
	if d.entries == nil || d.rounds >= rescanEvery || query.Rescan || len(lookups) > maxLookups ||
		!d.served.hostNames.IsSuperset(wanted.hostNames) || !d.served.templates.IsSuperset(wanted.templates) {
		return d.scan(ctx, s, wanted)
	}
	for uuid := range lookups {
		found, err := methods.FindAllByUuid(ctx, s.client, &types.FindAllByUuid{This: *s.client.ServiceContent.SearchIndex, Uuid: uuid, VmSearch: true})
		if err != nil {
			return err
		}
		for _, vm := range found.Returnval {
			d.entries[vm] = listed{uuid: uuid}
		}
	}
	d.served = wanted
	return nil
}

// correct replaces an entry with what was just read of its VM, and adds to the query what it no longer answers for.
func (d *directory) correct(vm ref, o *object, query *Query) {
	was, now := d.entries[vm], listed{}
	switch {
	case o == nil:
		delete(d.entries, vm)
	case o.problem != nil:
		return
	default:
		now = listed{name: o.name, uuid: o.vm.UUID, hostName: o.vm.GuestHostName, instanceUUID: was.instanceUUID}
		d.entries[vm] = now
	}
	if d.served.uuids.Has(was.uuid) && now.uuid != was.uuid {
		query.Lost = append(query.Lost, was.uuid)
	}
	query.Rescan = query.Rescan || was.isTemplate(d.served) && now.name != was.name
}

func (d *directory) scan(ctx context.Context, s *session, wanted search) error {
	properties := []string{"config.uuid"}
	if len(wanted.hostNames)+len(wanted.templates) > 0 {
		properties = append(properties, "name")
	}
	if len(wanted.hostNames) > 0 {
		properties = append(properties, "guest.hostName")
	}
	// A MachineSet may name its template by instance UUID.
	if slices.ContainsFunc(slices.Collect(maps.Keys(wanted.templates)), looksLikeUUID) {
		properties = append(properties, "config.instanceUuid")
	}
	entries := map[ref]listed{}
	err := s.retrieveAll(ctx, &s.vmView, []string{kindVM}, []types.PropertySpec{{Type: kindVM, PathSet: properties}}, func(content types.ObjectContent) {
		entry := listed{
			name:         value[string](content, "name"),
			uuid:         strings.ToLower(value[string](content, "config.uuid")),
			hostName:     value[string](content, "guest.hostName"),
			instanceUUID: value[string](content, "config.instanceUuid"),
		}
		// A VM on a lost host has no config, but it is still the VM that it was.
		if entry.uuid == "" {
			entry.uuid = d.entries[content.Obj].uuid
		}
		if entry.isNode(wanted) || entry.isTemplate(wanted) {
			entries[content.Obj] = entry
		}
	})
	if err == nil {
		*d = directory{entries: entries, served: wanted}
	}
	return err
}

func looksLikeUUID(name string) bool { return len(name) == 36 && strings.Count(name, "-") == 4 }

// candidates returns the VMs that are worth reading in detail.
func (d *directory) candidates(wanted search) []ref {
	found := sets.New[ref]()
	for vm, entry := range d.entries {
		if entry.isNode(wanted) || entry.isTemplate(wanted) {
			found.Insert(vm)
		}
	}
	return sortedRefs(found)
}
