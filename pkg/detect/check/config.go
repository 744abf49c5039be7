package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const noFailureDomains = "Infrastructure has no failure domain"

func declared(vcenters []snapshot.DeclaredVCenter, server string) (snapshot.DeclaredVCenter, bool) {
	i := slices.IndexFunc(vcenters, func(v snapshot.DeclaredVCenter) bool { return strings.EqualFold(v.Server, server) })
	if i < 0 {
		return snapshot.DeclaredVCenter{}, false
	}
	return vcenters[i], true
}

func checkInfraConfig(r *recorder) {
	if r.Cluster.Config.Problem != nil {
		r.vcenters()
		return
	}
	config, domains := r.Cluster.Config.Value, r.Cluster.FailureDomains
	configMap := subject{kind: "ConfigMap", name: config.Source}
	if workspace := config.Workspace; workspace != nil {
		if _, ok := declared(config.VCenters, workspace.Server); !ok {
			r.fail(configMap, "WorkspaceServerUnknown", fmt.Sprintf("The cloud config's [Workspace] is in vCenter %s, which has no [VirtualCenter] section", workspace.Server),
				inCluster("Spell the server the same way in both sections of "+r.cloudConfig()+"."))
		}
	}
	if len(domains) == 0 {
		r.skip(noFailureDomains)
		return
	}

	for _, domain := range domains {
		if _, ok := declared(r.Cluster.VCenters, domain.Server); !ok {
			r.fail(subject{server: domain.Server, kind: "FailureDomain", name: domain.Name}, "ServerNotListed",
				fmt.Sprintf("Failure domain %s is in vCenter %s, which is not among the vcenters", domain.Name, domain.Server),
				inCluster("Correct the server, or add it to vcenters, in "+r.infrastructure()+"."))
		}
	}
	for _, v := range r.Cluster.VCenters {
		s := subject{server: v.Server, kind: KindVCenter, name: v.Server}
		switch other, ok := declared(config.VCenters, v.Server); {
		case !ok:
			r.fail(s, "NotInCloudConfig", fmt.Sprintf("vCenter %s is in Infrastructure but not in the cloud config, so nothing connects to it", v.Server),
				inCluster("Add it to "+r.cloudConfig()+", or remove it from Infrastructure."))
		case v.Port != 0 && other.Port != 0 && v.Port != other.Port:
			r.warn(s, "PortsDiffer", fmt.Sprintf("vCenter %s has port %d in Infrastructure and %d in the cloud config", v.Server, v.Port, other.Port),
				inCluster("Give the same port in "+r.infrastructure()+" and "+r.cloudConfig()+"."))
		}
		if !slices.ContainsFunc(domains, func(d snapshot.FailureDomain) bool { return strings.EqualFold(d.Server, v.Server) }) {
			r.fail(s, "NoFailureDomain", fmt.Sprintf("No failure domain is in vCenter %s", v.Server),
				inCluster("Add a failure domain for it, or remove it from vcenters, in "+r.infrastructure()+"."))
		}
	}
	for _, v := range config.VCenters {
		if _, ok := declared(r.Cluster.VCenters, v.Server); !ok {
			r.fail(subject{server: v.Server, kind: KindVCenter, name: v.Server}, "NotInInfrastructure",
				fmt.Sprintf("vCenter %s is in the cloud config but not in Infrastructure", v.Server),
				inCluster("Add it to "+r.infrastructure()+", or remove it from the cloud config."))
		}
	}
}

func checkDatacenters(r *recorder) {
	if len(r.Cluster.FailureDomains) == 0 {
		r.skip(noFailureDomains)
		return
	}
	for _, fd := range r.domains(required) {
		lacks := func(vcenters []snapshot.DeclaredVCenter) bool {
			v, ok := declared(vcenters, fd.VCenter.Server)
			return ok && fd.Domain.Name != "" && !slices.ContainsFunc(v.Datacenters, func(name string) bool { return slices.Contains(fd.Spellings, name) })
		}
		report := func(reason, where, place string) {
			r.fail(r.ofDomain(fd), reason, fmt.Sprintf("Datacenter %q of %s is not among the datacenters of vCenter %s in %s", fd.Domain.Datacenter, fd, fd.VCenter.Server, where),
				inCluster("Add it to that vCenter's datacenters in "+place+"."))
		}
		if r.Cluster.Preflight {
			if lacks(r.Cluster.VCenters) {
				report("DatacenterNotInInstallConfig", "the install-config", r.infrastructure())
			}
			continue
		}
		if lacks(r.Cluster.Config.Value.VCenters) {
			report("DatacenterNotInCloudConfig", "the cloud config", r.cloudConfig())
		}
		if lacks(r.Cluster.VCenters) {
			report("DatacenterNotInInfrastructure", "Infrastructure", r.infrastructure())
		}
	}
}

func checkTemplates(r *recorder) {
	checked := 0
	if slices.ContainsFunc(r.Cluster.FailureDomains, func(d snapshot.FailureDomain) bool { return d.Template != "" }) {
		checked++
		for _, fd := range r.domains(assumed) {
			if fd.Domain.Template != "" {
				r.resolve(fd, "Template", fd.Template, required)
			}
		}
	}
	if r.listed(r.Cluster.MachineSets.Problem) {
		for _, set := range r.Cluster.MachineSets.Value {
			if set.Template != "" {
				checked++
				r.machineSetTemplate(set)
			}
		}
	}
	if checked == 0 {
		r.skip("No MachineSet or failure domain names a template")
	}
}

func (r *recorder) machineSetTemplate(set snapshot.MachineSet) {
	var found []snapshot.Ref
	asked := false
	for _, v := range r.vcenters() {
		target, ok := v.MachineSetTemplates[set.Name]
		found, asked = append(found, target.Found...), asked || ok
	}
	namespace, name, _ := strings.Cut(set.Name, "/")
	s, edit := subject{server: set.Server, kind: "MachineSet", name: set.Name}, command("oc", "edit", "machinesets.machine.openshift.io", "-n", namespace, name)
	switch {
	case len(found) == 1, !r.AllRead() && (!asked || set.Server == ""):
	case !asked:
		r.fail(s, "ServerNotListed", fmt.Sprintf("MachineSet %s is in vCenter %s, which is not in the cloud config", set.Name, set.Server),
			inCluster("Correct its workspace: "+edit+"."))
	case len(found) == 0:
		r.fail(s, "TemplateNotFound", fmt.Sprintf("Template %q of MachineSet %s does not exist, or the account cannot see it; no new machine can be cloned", set.Template, set.Name),
			inCluster("Import the RHCOS OVA again under that name, or name a template that exists: "+edit+"."))
	default:
		r.fail(s, "TemplateAmbiguous", fmt.Sprintf("Template %q of MachineSet %s matches several objects: %s", set.Template, set.Name, list(paths(found))),
			inCluster("Give the template's full inventory path: "+edit+"."))
	}
}
