package render

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/finding"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// maxNamedNodes is how many nodes the picture names. The others are squares.
const maxNamedNodes = 60

// picture is where the nodes run, and how each thing there fared.
type picture struct {
	VCenters []*vcenterBox
	// Elsewhere holds the nodes that have no known host.
	Elsewhere    []*hostBox
	Nodes, Hosts int
}

// mark is one object in the picture.
type mark struct {
	Kind, Label, Tip string
	// Outcome is that of its worst finding, and Anchor leads to that finding if the page has it.
	Outcome v1alpha1.Outcome
	Anchor  string
	// Square is true for a node that is drawn without its name.
	Square       bool
	ControlPlane bool
}

type vcenterBox struct {
	mark
	Detail  string
	Domains []*domainBox
}

type domainBox struct {
	mark
	Detail string
	Uses   []mark
	Hosts  []*hostBox
}

type hostBox struct {
	mark
	Detail string
	Nodes  []*mark
}

// slot is a host as it stands in one failure domain. A host may be in several.
type slot struct {
	domain snapshot.FailureDomain
	box    *hostBox
}

// located is a VM with the slots of its host.
type located struct {
	snapshot.VM
	server string
	slots  []slot
	// inside is whether it is in a datacenter of the cluster. A replica elsewhere is not the node.
	inside bool
}

type painter struct {
	picture
	cluster *snapshot.Cluster
	worst   map[finding.Place]mark
	vms     map[string][]located
}

func (p Page) picture() *picture {
	if p.Snapshot == nil || len(p.Snapshot.VCenters) == 0 {
		return nil
	}
	d := &painter{cluster: &p.Snapshot.Cluster, worst: map[finding.Place]mark{}, vms: map[string][]located{}}
	for i, f := range p.Report.Findings {
		d.note(f, anchor(i))
	}
	if p.Baseline != nil {
		for _, f := range p.Baseline.Standing {
			d.note(f, "")
		}
	}
	for i := range p.Snapshot.VCenters {
		d.VCenters = append(d.VCenters, d.vcenter(&p.Snapshot.VCenters[i]))
	}
	d.nodes()
	return &d.picture
}

func anchor(index int) string { return fmt.Sprintf("finding-%d", index+1) }

func (d *painter) note(f v1alpha1.Finding, anchor string) {
	at := finding.At(f.VCenter, f.Object)
	if f.Object.Kind == "Node" || f.Object.Kind == "FailureDomain" {
		at.VCenter = ""
	}
	if known, ok := d.worst[at]; !ok || finding.Weight(f) > finding.Severity(known.Outcome) {
		m := mark{Outcome: f.Outcome, Tip: clean(f.Message), Anchor: anchor}
		if f.Silenced != "" {
			m.Outcome = v1alpha1.Skipped
		}
		d.worst[at] = m
	}
}

// mark colours an object by its worst finding. One that was not read is never shown as healthy.
func (d *painter) mark(server, kind, name, label string, read bool) mark {
	m, found := d.worst[finding.At(server, v1alpha1.ObjectReference{Kind: kind, Name: name})]
	switch {
	case found:
	case read:
		m.Outcome = v1alpha1.Pass
	default:
		m.Outcome = v1alpha1.Unknown
	}
	m.Kind, m.Label, m.Tip = kindName(kind), clean(label), join(": ", clean(name), m.Tip)
	return m
}

// inherit takes on the finding of a part, if that is worse.
func (m *mark) inherit(part mark) {
	if finding.Severity(part.Outcome) > finding.Severity(m.Outcome) || part.Outcome == m.Outcome && m.Anchor == "" && part.Anchor != "" {
		m.Outcome, m.Anchor, m.Tip = part.Outcome, part.Anchor, part.Tip
	}
}

func (d *painter) ref(server string, object snapshot.Ref, read bool) mark {
	// An inventory path escapes these characters in a name.
	name := strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", `\`, "%5C", `\`, "%25", "%").Replace(path.Base(object.Path))
	return d.mark(server, object.Kind, object.Path, name, read)
}

func (d *painter) vcenter(v *snapshot.VCenter) *vcenterBox {
	box := &vcenterBox{mark: d.mark(v.Server, "VCenter", v.Server, v.Server, v.Problem == nil), Detail: clean(v.Product.Version)}
	if v.Problem != nil {
		box.Detail = "could not be read"
		for _, domain := range d.cluster.Domains() {
			if strings.EqualFold(domain.Server, v.Server) {
				box.Domains = append(box.Domains, d.domain(domain, false))
			}
		}
		return box
	}
	for _, site := range v.Sites {
		domain := d.domain(site.Domain, true)
		domain.Uses = d.uses(v, site)
		for _, used := range domain.Uses {
			domain.inherit(used)
		}
		box.Domains = append(box.Domains, domain)
	}
	outside := &domainBox{mark: mark{Label: "Outside the failure domains", Outcome: v1alpha1.Skipped}}
	slots := map[string][]slot{}
	hosts := slices.SortedFunc(slices.Values(v.Hosts), func(a, b snapshot.Host) int { return byName(a.Path, b.Path) })
	for _, h := range hosts {
		add := func(to *domainBox, domain snapshot.FailureDomain) {
			drawn := d.host(v.Server, h)
			to.Hosts, slots[h.ID] = append(to.Hosts, drawn), append(slots[h.ID], slot{domain, drawn})
		}
		for i, site := range v.Sites {
			if len(v.Sites) == 1 && !d.cluster.Zoned() || holds(v, site, h) {
				add(box.Domains[i], site.Domain)
			}
		}
		if len(slots[h.ID]) == 0 {
			add(outside, snapshot.FailureDomain{})
		}
	}
	if len(outside.Hosts) > 0 {
		box.Domains = append(box.Domains, outside)
	}
	d.Hosts += len(hosts)
	for _, vm := range v.VMs {
		inside := slices.ContainsFunc(v.Sites, func(site snapshot.Site) bool {
			datacenter, ok := site.Datacenter.One()
			return ok && strings.HasPrefix(vm.Path, datacenter.Path+"/")
		})
		if vm.UUID != "" {
			d.vms[vm.UUID] = append(d.vms[vm.UUID], located{vm, v.Server, slots[vm.Host], inside})
		}
	}
	return box
}

func (d *painter) domain(domain snapshot.FailureDomain, read bool) *domainBox {
	name := cmp.Or(domain.Name, "[Workspace]")
	return &domainBox{mark: d.mark("", "FailureDomain", name, name, read), Detail: clean(join(" / ", domain.Region, domain.Zone))}
}

// uses marks the objects that a failure domain names.
func (d *painter) uses(v *snapshot.VCenter, site snapshot.Site) []mark {
	var marks []mark
	for _, target := range append([]snapshot.Target{site.Datacenter, site.Cluster, site.Pool, site.Folder, site.Datastore}, site.Networks...) {
		if object, ok := target.One(); ok {
			unread := slices.ContainsFunc(v.Datastores, func(s snapshot.Datastore) bool { return s.ID == object.ID && s.Problem != nil }) ||
				slices.ContainsFunc(v.Clusters, func(c snapshot.ComputeCluster) bool { return c.ID == object.ID && c.Problem != nil })
			marks = append(marks, d.ref(v.Server, object, !unread))
		}
	}
	return marks
}

func (d *painter) host(server string, h snapshot.Host) *hostBox {
	box := &hostBox{mark: d.ref(server, h.Ref, h.Problem == nil && h.Connected())}
	switch {
	case h.Problem != nil:
		box.Detail = "could not be read"
	case !h.Connected():
		box.Detail = "not connected"
	case h.Maintenance:
		box.Detail = "in maintenance"
	case h.Product.Version != "":
		box.Detail = "ESXi " + clean(h.Product.Version)
	}
	return box
}

func holds(v *snapshot.VCenter, site snapshot.Site, h snapshot.Host) bool {
	cluster, ok := site.Cluster.One()
	inCluster := ok && (h.Cluster == cluster.ID || strings.HasPrefix(h.Path, cluster.Path+"/"))
	return inCluster && (site.Domain.ZoneAffinity != snapshot.AffinityHostGroup || slices.ContainsFunc(v.Clusters, func(c snapshot.ComputeCluster) bool {
		return c.ID == cluster.ID && slices.Contains(c.HostGroups[site.Domain.HostGroup], h.ID)
	}))
}

func (d *painter) nodes() {
	nodes := slices.SortedFunc(slices.Values(d.cluster.Nodes.Value), func(a, b snapshot.Node) int { return byName(a.Name, b.Name) })
	var marks []*mark
	troubled := 0
	for _, n := range nodes {
		box, m := d.node(n)
		m.ControlPlane = n.ControlPlane
		box.Nodes, marks = append(box.Nodes, &m), append(marks, &m)
		if finding.Severity(m.Outcome) > 0 {
			troubled++
		}
	}
	d.Nodes = len(marks)
	for _, m := range marks {
		m.Square = len(marks) > maxNamedNodes && !m.ControlPlane && (finding.Severity(m.Outcome) == 0 || troubled > maxNamedNodes)
	}
}

func (d *painter) node(n snapshot.Node) (*hostBox, mark) {
	vms := d.vms[n.UUID()]
	if inside := slices.DeleteFunc(slices.Clone(vms), func(vm located) bool { return !vm.inside }); len(inside) > 0 {
		vms = inside
	}
	m := d.mark("", "Node", n.Name, n.Name, len(vms) == 1 && vms[0].Problem == nil)
	switch {
	case n.Foreign:
		m.Outcome = v1alpha1.Skipped
		return d.elsewhere("Not vSphere VMs"), m
	case n.Joining:
		m.Outcome = v1alpha1.Skipped
		return d.elsewhere("Still joining"), m
	case len(vms) != 1:
		return d.elsewhere("VM not identified"), m
	}
	vm := vms[0]
	m.inherit(d.ref(vm.server, vm.Ref, true))
	if len(vm.slots) == 0 {
		return d.elsewhere("Host not known"), m
	}
	labelled := slices.IndexFunc(vm.slots, func(s slot) bool { return s.domain.Zone == n.Zone && s.domain.Region == n.Region })
	return vm.slots[max(labelled, 0)].box, m
}

func (d *painter) elsewhere(label string) *hostBox {
	i := slices.IndexFunc(d.Elsewhere, func(box *hostBox) bool { return box.Label == label })
	if i < 0 {
		i, d.Elsewhere = len(d.Elsewhere), append(d.Elsewhere, &hostBox{mark: mark{Label: label, Outcome: v1alpha1.Skipped}})
	}
	return d.Elsewhere[i]
}

// byName puts worker-2 before worker-10.
func byName(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
