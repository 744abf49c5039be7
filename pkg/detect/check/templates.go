package check

import (
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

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
	var found, others []snapshot.Ref
	asked := false
	for _, v := range r.vcenters() {
		target, ok := v.MachineSetTemplates[set.Name]
		found, others, asked = append(found, target.Found...), append(others, target.Others...), asked || ok
	}
	c := cloner{set, kindMachineSet}
	s, edit := c.subject(), c.edit()
	switch {
	case len(found) == 1, !r.AllRead() && (!asked || set.Server == ""):
	case !asked:
		r.fail(s, "ServerNotListed", fmt.Sprintf("MachineSet %s is in vCenter %s, which is not in the cloud config", set.Name, set.Server),
			inCluster("Correct its workspace: "+edit+"."))
	case len(found) == 0:
		r.fail(s, "TemplateNotFound", fmt.Sprintf("Template %q of MachineSet %s %s; no new machine can be cloned", set.Template, set.Name, absence(others, "template")),
			inCluster("Import the RHCOS OVA again under that name, or name a template that exists: "+edit+"."))
	default:
		r.fail(s, "TemplateAmbiguous", fmt.Sprintf("Template %q of MachineSet %s matches several objects: %s", set.Template, set.Name, list(paths(found))),
			inCluster("Give the template's full inventory path: "+edit+"."))
	}
}
