package check

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	kindMachineSet      = "MachineSet"
	kindControlPlaneSet = "ControlPlaneMachineSet"
)

// cloner is a MachineSet, or a ControlPlaneMachineSet in one of its failure domains.
type cloner struct {
	snapshot.MachineSet
	kind string
}

func (c cloner) String() string {
	if c.Spec != nil && c.Spec.Domain != "" {
		return fmt.Sprintf("%s %s in failure domain %s", c.kind, c.Name, c.Spec.Domain)
	}
	return c.kind + " " + c.Name
}

func (c cloner) subject() subject { return subject{server: c.Server, kind: c.kind, name: c.Name} }

// edit is the command that changes what it clones.
func (c cloner) edit() string {
	return ocOn("edit", strings.ToLower(c.kind)+"s.machine.openshift.io", c.Name)
}

func (r *recorder) cloners() (all []cloner) {
	if r.listed(r.Cluster.MachineSets.Problem) {
		for _, set := range r.Cluster.MachineSets.Value {
			all = append(all, cloner{set, kindMachineSet})
		}
	}
	if sets := r.Cluster.ControlPlaneSets; sets != nil && r.listed(sets.Problem) {
		for _, set := range sets.Value {
			all = append(all, cloner{set, kindControlPlaneSet})
		}
	}
	return all
}

func checkMachineSets(r *recorder) {
	if r.Cluster.ControlPlaneSets == nil {
		r.couldNotLookIn("", "the ControlPlaneMachineSet was not read")
	}
	all := r.cloners()
	for _, c := range all {
		r.judgeCloner(c)
	}
	if len(all) == 0 && r.Cluster.ControlPlaneSets != nil {
		r.skip("There is no vSphere MachineSet, and no active ControlPlaneMachineSet")
	}
}

// refuses reports why no machine can be cloned. Nothing is broken yet for a set that wants none.
func (r *recorder) refuses(c cloner, why, problem, advice string) {
	where := c.edit()
	if c.Spec.Domain != "" && c.Server != "" {
		where = "`oc edit infrastructure cluster` for the failure domain, " + where + " for the rest"
	}
	report, message := r.fail, fmt.Sprintf("%s cannot clone a machine: %s", c, problem)
	if c.Spec.Replicas == 0 {
		report, message = r.warn, fmt.Sprintf("%s could not clone a machine if it were scaled up: %s", c, problem)
	}
	report(c.subject(), why, message, inCluster(advice+": "+where+"."))
}

// mayClone is mayDo, with only a warning for a set that wants no machine.
func (r *recorder) mayClone(c cloner, v *site.VCenter, object snapshot.Ref, privileges []string) {
	outcome := v1alpha1.Fail
	if c.Spec.Replicas == 0 {
		outcome = v1alpha1.Warn
	}
	if missing, _ := r.missing(v, object, object.ID, privileges); len(missing) > 0 {
		r.lacking(outcome, v, object, missing, "")
	}
}

// judgeCloner follows the Machine API's own steps in cloning a VM.
func (r *recorder) judgeCloner(c cloner) {
	switch {
	case c.Spec == nil:
		r.couldNotLook("the snapshot does not say what " + c.String() + " clones")
		return
	case c.Spec.Domain != "" && c.Server == "":
		r.refuses(c, "FailureDomainNotFound", "Infrastructure has no such failure domain", "Name one that exists")
		return
	case c.Template == "":
		r.refuses(c, "NoTemplate", "it names no template", "Name the RHCOS template")
		return
	case c.Spec.NoUserData || c.Spec.NoCredentials:
		r.refuses(c, "NoSecret", "its userDataSecret or its credentialsSecret has no name", "Name the same Secrets as in a machine set that works")
	}
	if c.kind == kindMachineSet {
		r.machineSetTemplate(c.MachineSet)
	}
	for _, v := range r.vcenters() {
		if place, ok := v.MachinePlaces[c.Key()]; ok {
			r.judgePlace(c, v, place)
			return
		}
	}
	if r.AllRead() {
		r.couldNotLook("the vCenter of " + c.String() + " is not in the cloud config")
	}
}

func (r *recorder) judgePlace(c cloner, v *site.VCenter, place snapshot.MachinePlace) {
	if _, ok := r.named(c, v, "Datacenter", place.Datacenter); !ok {
		return
	}
	folder, hasFolder := r.named(c, v, "Folder", place.Folder)
	if hasFolder {
		r.mayClone(c, v, folder, roles.Folder.Needed)
	}
	if datastore, ok := r.named(c, v, "Datastore", place.Datastore); ok {
		r.mayClone(c, v, datastore, roles.Datastore.Needed)
		if d := v.Datastore(datastore.ID); d != nil && takesNoDisk(d) {
			r.datastoreState(d)
		}
	}
	if pool, ok := r.named(c, v, "ResourcePool", place.Pool); ok {
		r.judgeCompute(c, v, pool, place)
	}
	// CheckMachineTemplates has reported a MachineSet's template that is not found.
	if c.kind == kindControlPlaneSet {
		r.named(c, v, "Template", place.Template)
	}
	if template := place.TemplateVM; template != nil && r.templateAvailable(c, v, template) {
		r.judgeTemplate(c, v, template)
		// What the account lacks on the folder, it lacks on a template in there for the same reason.
		needed := []string{"VirtualMachine.Provisioning.Clone", "VirtualMachine.Provisioning.DeployTemplate"}
		if hasFolder && within(template.Ref, folder) {
			needed = slices.DeleteFunc(needed, func(p string) bool { return !slices.Contains(v.Privileges.Value[folder.ID], p) })
		}
		r.mayClone(c, v, template.Ref, needed)
	}
}

// named returns the one object that a field means. what is a key of fields. An empty field means "the only one".
func (r *recorder) named(c cloner, v *site.VCenter, what string, target snapshot.Target) (snapshot.Ref, bool) {
	object, ok := target.One()
	switch noun := fields[what]; {
	case ok:
	case target.Wanted == "":
		r.refuses(c, what+"NotNamed", fmt.Sprintf("it names no %s, which works only where there is exactly one, and there are %d", noun, len(target.Found)), "Name the "+noun)
	case c.Spec.Domain != "" && domainLacks(v, c.Spec.Domain, target.Wanted):
		r.couldNotLook(fmt.Sprintf("%s %q of failure domain %s was not found", noun, target.Wanted, c.Spec.Domain))
	case len(target.Found) > 1:
		r.refuses(c, what+"Ambiguous", fmt.Sprintf("its %s %q matches several objects: %s", noun, target.Wanted, list(paths(target.Found))), "Give its full inventory path")
	default:
		r.refuses(c, what+"NotFound", fmt.Sprintf("its %s %q %s", noun, target.Wanted, absence(target.Others, noun)), "Name a "+noun+" that exists and that the account can see")
	}
	return object, ok
}

// domainLacks reports whether the name is one that the failure domain itself has a finding for.
func domainLacks(v *site.VCenter, domain, name string) bool {
	return slices.ContainsFunc(v.Domains, func(fd *site.Domain) bool {
		targets := append([]snapshot.Target{fd.Datacenter, fd.Cluster, fd.Datastore, fd.Pool, fd.Folder, fd.Template}, fd.Networks...)
		return fd.Domain.Name == domain && slices.ContainsFunc(targets, func(t snapshot.Target) bool {
			return t.Wanted != "" && len(t.Found) != 1 && (path.Base(t.Wanted) == path.Base(name) || strings.HasPrefix(name, t.Wanted+"/"))
		})
	})
}

func (r *recorder) judgeCompute(c cloner, v *site.VCenter, pool snapshot.Ref, place snapshot.MachinePlace) {
	// A root pool has the permissions of its cluster.
	if path.Dir(pool.Path) == place.Cluster.Path {
		pool = place.Cluster
	}
	r.mayClone(c, v, pool, roles.Pool.Needed)
	for _, network := range place.Networks {
		switch {
		// The Machine API takes the first of that name.
		case len(network.Found) > 0:
			r.mayClone(c, v, network.Found[0], roles.PortGroup.Needed)
		case c.Spec.Domain != "" && domainLacks(v, c.Spec.Domain, network.Wanted):
			r.couldNotLook(fmt.Sprintf("port group %q of failure domain %s was not found", network.Wanted, c.Spec.Domain))
		default:
			r.refuses(c, "NetworkNotFound", fmt.Sprintf("%s has no port group named %q", describe(place.Cluster), network.Wanted), "Give the bare name, with no path, of a port group on that cluster's hosts")
		}
	}
	group := c.Spec.VMGroup
	if group == "" || slices.ContainsFunc(v.Domains, func(fd *site.Domain) bool { return fd.Domain.VMGroup == group }) {
		return
	}
	if cluster := r.cluster(v, place.Cluster.ID); cluster != nil {
		if _, ok := cluster.VMGroups[group]; !ok {
			r.refuses(c, "VMGroupNotFound", fmt.Sprintf("%s has no VM group %q", describe(cluster.Ref), group), "Name the VM group of its failure domain")
		}
	}
}

// templateAvailable refuses a template that vCenter cannot open, unless its host or its datastore has the finding,
// or its host is being patched.
func (r *recorder) templateAvailable(c cloner, v *site.VCenter, template *snapshot.VM) bool {
	if template.State == nil || template.State.Connection == snapshot.Connected {
		return true
	}
	state, host := template.State.Connection, v.Host(template.Host)
	if host != nil && host.Lost() && (len(host.Nodes) > 0 || host.Maintenance) || state == snapshot.Inaccessible && r.storageIsDown(v) {
		r.keepEarlier(Gap{Object: c.Name})
		r.keepEarlier(Gap{VCenter: v.Server, Object: template.Path})
		r.couldNotLook("vCenter cannot open template " + template.Path)
	} else {
		r.refuses(c, "TemplateUnavailable", fmt.Sprintf("its template %s is %s", template.Path, state), "Have the template registered on a host that works, or name another")
	}
	return false
}

func (r *recorder) judgeTemplate(c cloner, v *site.VCenter, template *snapshot.VM) {
	if template.Problem != nil {
		r.keepEarlier(Gap{Object: c.Name})
		r.objectReadFailed(v, template.Ref, "the configuration of template "+template.Path, template.Problem)
		return
	}
	if hardware, err := strconv.Atoi(strings.TrimPrefix(template.Hardware, "vmx-")); err != nil || hardware < minimumHardware {
		r.refuses(c, "TemplateHardwareTooOld", fmt.Sprintf("its template %s has hardware version %s, and vmx-%d is needed", template.Path, template.Hardware, minimumHardware),
			"Have the template's hardware upgraded, or import a current RHCOS OVA and name that")
	}
	// A linked clone keeps the template's disk. Without the snapshot that it asks for, it is a full clone.
	linked := c.Spec.Linked && slices.ContainsFunc(template.Snapshots, func(s snapshot.VMSnapshot) bool { return c.Spec.Snapshot == "" || s.Name == c.Spec.Snapshot })
	if template.State == nil {
		return
	}
	switch disks := template.State.Disks; {
	case len(disks) == 0, len(disks) > 1 && !linked:
		r.refuses(c, "TemplateDiskCount", fmt.Sprintf("its template %s has %s, and must have one", template.Path, count(len(disks), "disk")), "Import the RHCOS OVA again and name that")
	case !linked && int64(c.Spec.DiskGiB)<<30 < disks[0].Bytes:
		r.refuses(c, "DiskSmallerThanTemplate", fmt.Sprintf("its diskGiB is %d, and the disk of template %s, which cannot be shrunk, has %s", c.Spec.DiskGiB, template.Path, size(disks[0].Bytes)),
			"Raise diskGiB; OpenShift asks for 120")
	}
}
