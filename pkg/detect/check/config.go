package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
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
	r.ignoredKeys(configMap, config.Ignored)
	if len(domains) == 0 {
		r.skip(noFailureDomains)
		return
	}

	for _, domain := range domains {
		if _, ok := declared(r.Cluster.VCenters, domain.Server); !ok {
			r.fail(subject{server: domain.Server, kind: kindDomain, name: domain.Name}, "ServerNotListed",
				fmt.Sprintf("Failure domain %s is in vCenter %s, which is not among the vcenters", domain.Name, domain.Server),
				r.vCenterListFix("Correct the failure domain's server in "+r.infrastructure(), "add the server to vcenters"))
		}
	}
	for _, v := range r.Cluster.VCenters {
		s := subject{server: v.Server, kind: KindVCenter, name: v.Server}
		switch other, ok := declared(config.VCenters, v.Server); {
		case !ok:
			r.fail(s, "NotInCloudConfig", fmt.Sprintf("vCenter %s is in Infrastructure but not in the cloud config, so nothing connects to it", v.Server),
				r.vCenterListFix("Add it to "+r.cloudConfig()+", or spell the server alike in both", "remove it from vcenters"))
		case v.Port != 0 && other.Port != 0 && v.Port != other.Port:
			r.warn(s, "PortsDiffer", fmt.Sprintf("vCenter %s has port %d in Infrastructure and %d in the cloud config", v.Server, v.Port, other.Port),
				inCluster("Give the same port in "+r.infrastructure()+" and "+r.cloudConfig()+"."))
		}
		if !slices.ContainsFunc(domains, func(d snapshot.FailureDomain) bool { return strings.EqualFold(d.Server, v.Server) }) {
			r.fail(s, "NoFailureDomain", fmt.Sprintf("No failure domain is in vCenter %s", v.Server),
				r.vCenterListFix("Add a failure domain for it in "+r.infrastructure(), "remove it from vcenters"))
		}
	}
	for _, v := range config.VCenters {
		if _, ok := declared(r.Cluster.VCenters, v.Server); !ok {
			r.fail(subject{server: v.Server, kind: KindVCenter, name: v.Server}, "NotInInfrastructure",
				fmt.Sprintf("vCenter %s is in the cloud config but not in Infrastructure", v.Server),
				r.vCenterListFix("Remove it from "+r.cloudConfig()+", or spell the server alike in both", "add it to vcenters"))
		}
	}
}

// vCenterListFix offers to change the number of vCenters only before an installation. Infrastructure refuses that afterwards.
func (r *recorder) vCenterListFix(always, beforeInstalling string) fix {
	if r.Cluster.Preflight {
		return inCluster(always + ", or " + beforeInstalling + ".")
	}
	return inCluster(always + ".")
}

func (r *recorder) ignoredKeys(configMap subject, keys []snapshot.IgnoredKey) {
	if keys == nil && !r.Cluster.Preflight {
		r.couldNotLook("the cloud config was not searched for keys that have no effect")
	}
	var named []string
	for _, key := range keys {
		if key.Meant != "" {
			key.Key += " (it reads " + key.Meant + ")"
		}
		named = append(named, key.Key)
	}
	if len(named) > 0 {
		r.warn(configMap, "KeyIgnored", fmt.Sprintf("The cloud config has %s that the cloud provider ignores: %s", count(len(named), "key"), list(named)),
			inCluster("Correct the spelling, or remove what is not needed, in "+r.cloudConfig()+"."))
	}
}

// listedDatacenters fails a name in a vCenter's list that finds nothing, unless a failure domain has the same finding.
func (r *recorder) listedDatacenters(v *site.VCenter) {
	if config, _ := declared(r.Cluster.Config.Value.VCenters, v.Server); v.Listed == nil && len(config.Datacenters) > 0 {
		r.couldNotLookIn(v.Server, "the datacenters that are listed for vCenter "+v.Server+" were not looked up")
	}
	for _, listed := range v.Listed {
		if len(listed.Found) > 0 || slices.ContainsFunc(v.Domains, func(fd *site.Domain) bool { return fd.Datacenter.Wanted == listed.Wanted }) {
			continue
		}
		place := r.infrastructure()
		if config, _ := declared(r.Cluster.Config.Value.VCenters, v.Server); slices.Contains(config.Datacenters, listed.Wanted) {
			place = r.cloudConfig()
		}
		r.fail(ofVCenter(v), "DatacenterNotFound",
			fmt.Sprintf("Datacenter %q, which is listed for vCenter %s, %s. The account sees: %s", listed.Wanted, v.Server, absence(listed.Others, "datacenter"), list(paths(v.Datacenters))),
			inCluster("Correct the name in "+place+". If the name is right, have the account granted System.Read on the datacenter."))
	}
}

func checkDatacenters(r *recorder) {
	for _, v := range r.vcenters() {
		r.listedDatacenters(v)
	}
	if len(r.Cluster.FailureDomains) == 0 {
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
