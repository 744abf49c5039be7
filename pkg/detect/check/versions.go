package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// The minimums of the vSphere CSI driver operator. The versions are API versions.
var (
	driverMinimum      = version.MustParseGeneric("6.7.3")
	upgradeMinimum     = version.MustParseGeneric("7.0.2")
	manyVolumesMinimum = version.MustParseGeneric("8.0.0")
)

// documentedMinimum is what the documentation of current OpenShift asks for.
var documentedMinimum = version.MustParseGeneric("8.0.1")

const (
	minimumHardware = 15
	manyVolumes     = 59
	blocksUpgrade   = "this blocks the next OpenShift upgrade"
)

func checkVersions(r *recorder) {
	for _, v := range r.vcenters() {
		r.judgeVersion(ofVCenter(v), "vCenter "+v.Server, v.Product)
	}
	for _, h := range r.hosts() {
		if !r.Cluster.Preflight && !slices.ContainsFunc(h.Nodes, func(n *site.Node) bool { return !n.Windows }) {
			continue
		}
		api := r.judgeVersion(ofHost(h), describe(h.Ref), h.Product)
		if limit := r.Cluster.MaxVolumesPerNode; limit > manyVolumes && api != nil && api.LessThan(manyVolumesMinimum) {
			r.fail(ofHost(h), "TooOldForVolumeLimit",
				fmt.Sprintf("Host %s has API version %s, and a limit of %d volumes for each node needs %s", h.Path, api, limit, manyVolumesMinimum),
				inVSphere(fmt.Sprintf("Upgrade the host to ESXi 8, or have maxAllowedBlockVolumesPerNode of the ClusterCSIDriver lowered to %d.", manyVolumes)))
		}
	}
	for _, n := range r.Placed {
		if n.Windows || n.VM.Problem != nil {
			continue
		}
		switch hardware, err := strconv.Atoi(strings.TrimPrefix(n.VM.Hardware, "vmx-")); {
		case err != nil:
			r.unknownVersion(ofNode(n), describe(n.VM.Ref), n.VM.Hardware)
		case hardware < minimumHardware:
			r.fail(ofNode(n), "HardwareTooOld",
				fmt.Sprintf("VM %s has hardware version %s and the CSI driver needs vmx-%d; %s", n.VM.Path, n.VM.Hardware, minimumHardware, blocksUpgrade),
				inVSphere(fmt.Sprintf("Have the node drained, power the VM off and run %s. Upgrade its template too.", r.govcVM(n.VM, "vm.upgrade", "-version", strconv.Itoa(minimumHardware)))))
		}
	}
}

// judgeVersion returns the product's API version, or nil if it is not one.
func (r *recorder) judgeVersion(s subject, what string, product snapshot.Product) *version.Version {
	api, err := version.ParseGeneric(product.APIVersion)
	upgrade := inVSphere("Upgrade it to vSphere 8.0 Update 1 or later.")
	if s.kind != KindVCenter {
		what = sentence(what)
	}
	switch {
	case err != nil:
		r.unknownVersion(s, what, product.APIVersion)
		return nil
	case api.LessThan(driverMinimum):
		r.fail(s, "VersionUnsupported", fmt.Sprintf("%s has API version %s and the CSI driver needs %s; %s", what, product.APIVersion, driverMinimum, blocksUpgrade), upgrade)
	case api.LessThan(upgradeMinimum):
		r.warn(s, "VersionBlocksUpgrade", fmt.Sprintf("%s has API version %s, which is below %s; %s", what, product.APIVersion, upgradeMinimum, blocksUpgrade), upgrade)
	case api.LessThan(documentedMinimum):
		r.warn(s, "VersionBelowDocumented", fmt.Sprintf("%s has API version %s, and current OpenShift asks for vSphere 8.0 Update 1", what, product.APIVersion), upgrade)
	}
	return api
}

func (r *recorder) unknownVersion(s subject, what, given string) {
	r.unknown(s, "VersionUnreadable", fmt.Sprintf("%s reports %q, which is not a version", what, given),
		inVSphere("Look at the object in the vSphere Client: it may be inaccessible or orphaned."))
}
