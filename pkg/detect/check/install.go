package check

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// ofField is the subject of a finding about one field of the install-config.
func ofField(field string) subject { return subject{kind: "InstallConfig", name: field} }

// install returns what the install-config asks for, or nil if the snapshot has none.
func (r *recorder) install() *snapshot.Install {
	switch {
	case !r.Cluster.Preflight:
		r.skip("It applies only before an installation")
		return nil
	case r.Cluster.Install == nil:
		r.couldNotLook("the snapshot does not hold the install-config's machines and addresses")
	}
	return r.Cluster.Install
}

func checkInstallConfig(r *recorder) {
	plan := r.install()
	if plan == nil {
		return
	}
	r.lessToCheck()
	for _, field := range plan.Unquoted {
		r.warn(ofField(field), "ValueNotQuoted", "YAML does not take the value of "+field+" for text, so the installer will read it otherwise than it is typed",
			inCluster("Put the value in quotes."))
	}
	if !slices.Contains([]string{"", "thin", "thick", "eagerZeroedThick"}, plan.DiskType) {
		r.fail(ofField("platform.vsphere.diskType"), "DiskTypeInvalid", fmt.Sprintf("diskType is %q, which the installer does not accept", plan.DiskType),
			inCluster("Write thin, thick or eagerZeroedThick."))
	}

	var names []string
	for _, domain := range r.Cluster.FailureDomains {
		if slices.Contains(names, domain.Name) {
			r.fail(ofField("platform.vsphere.failureDomains"), "FailureDomainRepeated", fmt.Sprintf("Several failure domains are named %q", domain.Name),
				inCluster("Give each failure domain a name of its own."))
		}
		names = append(names, domain.Name)
	}
	defined := func(field, zone string) {
		if !slices.Contains(names, zone) {
			r.fail(ofField(field), "ZoneNotDefined", fmt.Sprintf("%s names zone %q, and no failure domain has that name", field, zone), r.zoneFix(names, zone))
		}
	}
	for _, pool := range plan.Pools {
		for _, zone := range pool.Zones {
			defined(pool.Field, zone)
		}
	}
	for _, address := range plan.Addresses {
		if host, _, _ := strings.Cut(address.Field, ".networkDevice"); address.Zone != "" {
			defined(host, address.Zone)
		}
	}
}

func (r *recorder) zoneFix(names []string, zone string) fix {
	for _, domain := range r.Cluster.FailureDomains {
		if domain.Zone == zone {
			return inCluster(fmt.Sprintf("Write %q. A machine pool's zones are the names of failure domains, not their zone tags.", domain.Name))
		}
	}
	if len(names) == 0 {
		return inCluster("Define it in platform.vsphere.failureDomains, or leave the zones out.")
	}
	return inCluster("Name one of platform.vsphere.failureDomains: " + list(names) + ".")
}

// lessToCheck says what a valid file has left out, so that a short report is not taken for a clean one.
func (r *recorder) lessToCheck() {
	const method = "That is valid if you make the machines yourself, as in a user-provisioned or agent-based installation. Otherwise, or to have more checked, "
	switch {
	case len(r.Cluster.VCenters) == 0:
		r.unknown(ofField("platform.vsphere"), "NoVCenterNamed", "The install-config names no vCenter, so there is less to check: only its addresses and zones",
			inCluster(method+"set vcenters and failureDomains."))
	case len(r.Cluster.FailureDomains) == 0:
		r.unknown(ofField("platform.vsphere"), "NoFailureDomainNamed",
			"The install-config names no datacenter or compute cluster, so there is less to check: no host, datastore, port group or privilege", inCluster(method+"set failureDomains."))
	}
	for _, domain := range r.Cluster.FailureDomains {
		if domain.ComputeCluster == "" {
			r.unknown(subject{server: domain.Server, kind: kindDomain, name: domain.Name}, "NoClusterNamed",
				"Failure domain "+domain.Name+" names no compute cluster, so there is less to check: no host, and not whether the machines fit", inCluster(method+"name the compute cluster."))
		}
	}
}
